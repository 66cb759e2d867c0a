#include "tools/formats/suite_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <set>

#include "tools/formats/manifest.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::formats {
namespace {

// A whole suite whose files are being moved into the folder that holds this one.
const std::string kIncoming = ".rulefuzz-incoming";

bool is_there(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

std::vector<fs::path> names_below(const fs::path& folder) {
  std::vector<fs::path> names = files_below(folder, [](const fs::path&) { return false; });
  for (fs::path& name : names) name = name.lexically_relative(folder);
  return names;
}

// Can be cut short and begun again at any point, as the manifest goes last.
void finish_moving_in(const fs::path& folder) {
  const fs::path incoming = folder / kIncoming;
  if (const std::optional<Manifest> next = read_manifest(incoming)) {
    for (const auto& [name, hash] : read_manifest(folder).value_or(Manifest{}).files) {
      if (next->files.contains(name)) continue;
      fs::remove(folder / name);
      for (fs::path emptied = fs::path(name).parent_path(); !emptied.empty() && rmdir((folder / emptied).c_str()) == 0;)
        emptied = emptied.parent_path();
    }
    for (const auto& [name, hash] : next->files) {
      fs::create_directories((folder / name).parent_path());
      if (is_there(incoming / name)) fs::rename(incoming / name, folder / name);
    }
    fs::rename(incoming / kManifestName, folder / kManifestName);
  }
  fs::remove_all(incoming);
}

// Gives the draft a second name for each of the user's own files.
void link_others(const fs::path& folder, const fs::path& draft, const fs::path& name,
                 const std::set<fs::path>& old_files) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / name)) {
    const fs::path inner = name / entry.path().filename();
    if (old_files.contains(inner)) continue;
    if (!fs::is_directory(entry.symlink_status())) {
      fs::create_hard_link(entry, draft / inner);
      continue;
    }
    fs::create_directory(draft / inner, entry);
    link_others(folder, draft, inner, old_files);
    if (!fs::is_empty(entry)) rmdir((draft / inner).c_str());  // It held only the old suite.
  }
}

// The new folder must be the old one's like, and nobody may be standing in the old.
bool can_be_exchanged(const fs::path& folder) {
  struct stat own {};
  struct stat parent {};
  std::error_code error;
  return stat(folder.c_str(), &own) == 0 && stat(folder.parent_path().c_str(), &parent) == 0 &&
         own.st_dev == parent.st_dev && own.st_uid == geteuid() && access(folder.parent_path().c_str(), W_OK) == 0 &&
         !is_within(fs::current_path(error), folder);
}

}  // namespace

std::vector<std::string> replaceable_files(const fs::path& folder, bool force) {
  if (!fs::exists(folder)) return {};
  if (!fs::is_directory(folder)) throw InputError(folder.string() + " is a file; a suite needs a folder");
  remove_leftovers(folder);
  finish_moving_in(folder);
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

SuiteDraft::SuiteDraft(const fs::path& folder) {
  fs::create_directories(folder);
  folder_ = fs::canonical(folder);
  holder_.emplace(can_be_exchanged(folder_) ? folder_.parent_path() : folder_);
  fs::create_directory(path());
  fs::permissions(path(), fs::status(folder_).permissions());
}

void SuiteDraft::swap_in(const std::vector<std::string>& old_files) const {
  const std::set<fs::path> ours(old_files.begin(), old_files.end());
  for (const fs::path& name : names_below(path())) {
    if (is_there(folder_ / name) && !ours.contains(name)) {
      throw InputError((folder_ / name).string() +
                       " is in the way, and rulefuzz did not write it; move it, or choose another folder");
    }
  }
  if (!is_within(path(), folder_)) {
    try {
      link_others(folder_, path(), "", ours);
      if (renameat2(AT_FDCWD, path().c_str(), AT_FDCWD, folder_.c_str(), RENAME_EXCHANGE) == 0) return;
    } catch (const fs::filesystem_error&) {  // NOLINT(bugprone-empty-catch): a file system without links.
    }
  }
  fs::rename(path(), folder_ / kIncoming);
  finish_moving_in(folder_);
}

}  // namespace rulefuzz::formats
