#include "rulefuzz/formats/suite_folder.hpp"

#include <unistd.h>

#include "rulefuzz/support/digest.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/zip.hpp"

namespace rulefuzz::formats {
namespace {

bool is_there(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

}  // namespace

std::vector<std::string> replaceable_files(const fs::path& folder, bool force) {
  if (!fs::exists(folder)) return {};
  if (!fs::is_directory(folder)) throw InputError(folder.string() + " is a file; a suite needs a folder");
  if (fs::is_empty(folder)) return {};
  if (!force)
    throw InputError(folder.string() +
                     " is not empty; with --force, the files of an earlier suite are replaced and all others kept");
  const std::optional<Manifest> earlier = read_manifest(folder);
  if (!earlier) return {};
  std::vector<std::string> names{kManifestName};
  for (const auto& [name, hash] : earlier->files) {
    if (!is_there(folder / name)) continue;
    if (sha256(read_file(folder / name, kMaxUnpackedBytes)) != hash) {
      throw InputError((folder / name).string() +
                       " was changed after rulefuzz wrote it; move it away, or choose another folder");
    }
    names.push_back(name);
  }
  return names;
}

void swap_in(const fs::path& draft, const std::vector<std::string>& new_files, const fs::path& folder,
             const std::vector<std::string>& old_files) {
  const std::set<std::string> ours(old_files.begin(), old_files.end());
  for (const std::string& name : new_files) {
    if (is_there(folder / name) && !ours.contains(name)) {
      throw InputError((folder / name).string() +
                       " is in the way, and rulefuzz did not write it; move it, or choose another folder");
    }
  }
  const TempFolder retired(folder);
  std::vector<std::pair<std::string, std::string>> moves;
  const auto move = [&](const fs::path& from, const fs::path& to) {
    fs::create_directories(to.parent_path());
    fs::rename(from, to);
    moves.emplace_back(from, to);
  };
  try {
    for (const std::string& name : old_files) move(folder / name, retired.path() / std::to_string(moves.size()));
    for (const std::string& name : new_files) move(draft / name, folder / name);
  } catch (const fs::filesystem_error&) {
    for (auto done = moves.rbegin(); done != moves.rend(); ++done) rename(done->second.c_str(), done->first.c_str());
    throw;
  }
  for (const fs::path name : old_files) {
    for (fs::path emptied = name.parent_path(); !emptied.empty() && rmdir((folder / emptied).c_str()) == 0;)
      emptied = emptied.parent_path();
  }
}

}  // namespace rulefuzz::formats
