// manifest.json: what a suite holds, and which files are rulefuzz's own.
#pragma once

#include "tools/formats/suite.hpp"

namespace rulefuzz::formats {

inline const std::string kManifestName = "manifest.json";

struct ListedCase {
  std::string name;
  std::string sha256;  // Of the input.
  CaseNotes notes;
};

struct Manifest {
  std::string problem;
  Format format = Format::plain;
  std::uint64_t seed = 1;
  std::vector<ListedCase> cases;
  std::map<std::string, std::string> files;  // The hash of each, by path within the folder.
};

std::string to_json(const Manifest& manifest);
/// Nothing if the folder has no manifest of ours. Throws InputError for one from a newer release.
std::optional<Manifest> read_manifest(const fs::path& folder);

struct EditorsPaths {
  fs::path source;
  fs::path checker;  // Empty if there is none.
};

/// The editor's test file, with these cases added to those that `existing` holds.
std::string cph_file(const Specification& spec, const EditorsPaths& paths, const Suite& suite,
                     const std::optional<std::string>& existing);

}  // namespace rulefuzz::formats
