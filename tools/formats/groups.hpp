// A problem's groups, in the formats that have them.
#pragma once

#include "tools/formats/manifest.hpp"

namespace rulefuzz::formats {

/// None unless each is all or nothing, as the cases of a suite have no points of their own.
std::vector<const Group*> exported_groups(const Specification& spec);

/// The place among those of a case's group. A case that names none goes to the last.
std::size_t group_of(const CaseNotes& notes, const std::vector<const Group*>& groups);

/// Below data/secret of a Kattis package. They sort as the groups do.
std::string folder_of_group(std::size_t place, const std::vector<const Group*>& groups);

/// The places of the groups that one needs, whether at first hand or not.
std::set<std::size_t> needed_by(std::size_t place, const std::vector<const Group*>& groups);

/// The testdata.yaml files of a Kattis package whose cases are below `root`. The format has no dependencies, so a group
/// gets a copy of the cases of those that it needs.
void lay_out_kattis_groups(const Specification& spec, const fs::path& root);

}  // namespace rulefuzz::formats
