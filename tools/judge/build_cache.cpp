#include "tools/judge/build_cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "tools/judge/embedded.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

fs::path writable_root() {
  const std::string cache = from_environment("XDG_CACHE_HOME");
  const fs::path root = fs::path(cache.empty() ? from_environment("HOME") + "/.cache" : cache) / "rulefuzz";
  std::error_code error;
  if (root.is_absolute() && root.parent_path() != "/.cache") {
    fs::create_directories(root, error);
    if (access(root.c_str(), W_OK) == 0) return fs::canonical(root);
  }
  static const TempFolder kForThisRun;
  return fs::canonical(kForThisRun.path());
}

const std::string kSealFile = ".rulefuzz-seal";

// Covers every file's name, content and whether it can be run.
std::string seal_of(const fs::path& folder) {
  constexpr std::size_t kBlockBytes = kMiB;
  std::string all;
  for (const fs::path& file : files_below(folder, [](const fs::path&) { return false; })) {
    const fs::file_status status = fs::symlink_status(file);
    if (file == folder / kSealFile || !fs::is_regular_file(status)) continue;
    all += file.lexically_relative(folder).string() +
           std::to_string(static_cast<int>(status.permissions() & fs::perms::owner_exec));
    const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    for (std::string block; opened && read_some(opened.get(), block, kBlockBytes, file) > 0; block.clear())
      all += " " + std::to_string(std::hash<std::string>{}(block));
  }
  return sha256(all);
}

void discard(const fs::path& folder) {
  const TempFolder bin(folder.parent_path());
  std::error_code ignored;
  fs::rename(folder, bin.path() / "old", ignored);
}

}  // namespace

BuildCache::BuildCache(fs::path root, std::uintmax_t most_bytes) : root_(std::move(root)), most_bytes_(most_bytes) {}

CachedFolder BuildCache::get(const std::string& key, const std::function<void(const fs::path&)>& fill) const {
  const fs::path path = root_ / sha256(key).substr(0, 32);
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (Descriptor lock = lock_folder(path, LOCK_SH)) {
      futimens(lock.get(), nullptr);
      if (read_start(path / kSealFile, 64) == seal_of(path)) return {path, std::move(lock)};
      log::debug("{} is damaged, so it is made again", path.string());
      discard(path);
    }
    const TempFolder draft(root_);
    Descriptor lock = lock_folder(draft.path(), LOCK_SH);
    fill(draft.path());
    fs::remove_all(draft.path() / kSealFile);  // A build may have left a link there.
    write_file(draft.path() / kSealFile, seal_of(draft.path()));
    // If this fails, another run has built the same thing meanwhile.
    if (rename(draft.path().c_str(), path.c_str()) != 0) continue;
    if (is_due_for_a_trim(path)) trim();
    return {path, std::move(lock)};
  }
  throw ToolError(with_errno("cannot use the build cache " + root_.string()));
}

// A trim walks the whole cache. So a new folder's name draws lots for one, with odds that go by its size.
bool BuildCache::is_due_for_a_trim(const fs::path& added) const {
  constexpr std::uintmax_t kTrimsToAFill = 64;
  return fs::hash_value(added.filename()) % most_bytes_ < kTrimsToAFill * bytes_below(added);
}

// Removes the folders used longest ago, until the rest fit.
void BuildCache::trim() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> folders;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_, error))
    folders.emplace_back(entry.last_write_time(error), entry.path());
  std::ranges::sort(folders, std::greater{});
  std::uintmax_t kept = 0;
  for (const auto& [used, path] : folders) {
    kept += bytes_below(path);
    if (kept <= most_bytes_) continue;
    if (const Descriptor unused = lock_folder(path, LOCK_EX | LOCK_NB)) discard(path);
  }
}

const BuildCache& build_cache() {
  static const BuildCache kCache(writable_root(), 1024 * kMiB);
  return kCache;
}

const fs::path& kit_folder() {
  static const CachedFolder kKit = [] {
    FileSet files;
    for (const std::string name :
         {"warden", "fork_server.o", "local_files.o", "coverage.o", "variants.o", "function_io.o"})
      files[name] = embedded(name);
    for (const std::string name :
         {"boot.py", "rulefuzz_tracing.py", "rulefuzz_reruns.py", "local_files.js", "serve.js", "world.js",
          "visual_studio.h", "rulefuzz_function.py", "function_io.h", "function.h", "list_node.h", "tree_node.h"}) {
      files[name] = embedded("tools/judge/inside/" + name);
    }
    // Headers that only Windows has. What they offer is in visual_studio.h.
    for (const std::string_view name :
         words_of("stdafx StdAfx pch conio windows Windows tchar intrin crtdbg io process")) {
      files["windows/" + std::string(name) + ".h"] = "";
    }
    files["windows/bits\\stdc++.h"] = "#include <bits/stdc++.h>\n";
    files["package.json"] = "{}";  // Keeps node from reading one further up.
    std::string key;
    for (const auto& [name, content] : files) key += name + std::to_string(std::hash<std::string>{}(content));
    return build_cache().get(key, [&](const fs::path& folder) {
      write_files(folder, files);
      fs::permissions(folder / "warden", fs::perms::owner_exec, fs::perm_options::add);
    });
  }();
  return kKit.path;
}

}  // namespace rulefuzz::judge
