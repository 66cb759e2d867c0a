#include "tools/formats/groups.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "tools/support/text.hpp"

namespace rulefuzz::formats {
namespace {

std::string testdata_of(const Specification& spec, const std::vector<const Group*>& groups, std::size_t place,
                        double points) {
  const Group& group = *groups[place];
  judge::Arguments flags;
  for (const ProgramFile& validator : group.rules ? spec.other_rules.at(*group.rules).validators : spec.validators) {
    if (!validator.arguments.empty()) flags = validator.arguments;
  }
  if (!group.require.empty()) judge::append(flags, {"--group", folder_of_group(place, groups)});
  YAML::Node settings;
  settings["on_reject"] = "break";
  settings["grader_flags"] = "min";
  settings["accept_score"] = fmt::format("{}", points);
  settings["range"] = fmt::format("0 {}", points);
  settings["input_validator_flags"] = joined(flags, " ");
  return YAML::Dump(settings) + "\n";
}

}  // namespace

std::vector<const Group*> exported_groups(const Specification& spec) {
  const std::vector<const Group*> groups = spec.groups();
  return std::ranges::all_of(groups, &Group::is_all_or_nothing) ? groups : std::vector<const Group*>{};
}

std::size_t group_of(const CaseNotes& notes, const std::vector<const Group*>& groups) {
  return std::min<std::size_t>(std::ranges::find(groups, notes.group, &Group::name) - groups.begin(),
                               groups.size() - 1);
}

std::string folder_of_group(std::size_t place, const std::vector<const Group*>& groups) {
  return fmt::format("{:0{}}-{}", place + 1, std::to_string(groups.size()).size(), short_name(groups[place]->name));
}

std::set<std::size_t> needed_by(std::size_t place, const std::vector<const Group*>& groups) {
  std::set<std::size_t> needed;
  for (std::size_t earlier = 0; earlier < place; ++earlier) {
    if (std::ranges::count(groups[place]->after, groups[earlier]->name) == 0) continue;
    needed.insert(earlier);
    needed.merge(needed_by(earlier, groups));
  }
  return needed;
}

void lay_out_kattis_groups(const Specification& spec, const fs::path& root) {
  const std::vector<const Group*> groups = exported_groups(spec);
  const fs::path secret = root / "data/secret";
  double total = 0;
  for (std::size_t place = 0; place < groups.size(); ++place) {
    const fs::path folder = secret / folder_of_group(place, groups);
    total += groups[place]->points;
    write_file(folder / "testdata.yaml", testdata_of(spec, groups, place, groups[place]->points));
    for (const std::size_t needed : needed_by(place, groups)) {
      const fs::path copy = folder / ("0-after-" + folder_of_group(needed, groups));
      fs::create_directories(copy);
      for (const fs::path& file : entries_of(secret / folder_of_group(needed, groups))) {
        if (fs::is_regular_file(file)) fs::copy_file(file, copy / file.filename());
      }
      replace_file(copy / "testdata.yaml", testdata_of(spec, groups, needed, groups[place]->points));
    }
  }
  if (groups.empty()) return;
  const std::string whole = fmt::format("on_reject: continue\nrange: 0 {}\n", total);
  const fs::path top = root / "data/testdata.yaml";
  replace_file(top, (fs::exists(top) ? read_file(top) : "") + whole + "grader_flags: ignore_sample\n");
  write_files(root, {{"data/secret/testdata.yaml", whole + "grader_flags: first_error accept_if_any_accepted\n"},
                     {"data/sample/testdata.yaml", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n"}});
}

}  // namespace rulefuzz::formats
