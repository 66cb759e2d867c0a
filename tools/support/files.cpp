#include "tools/support/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <sys/file.h>
#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <set>

#include "rulefuzz/engine/workers.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

std::string with_errno(const std::string& what) { return what + ": " + std::generic_category().message(errno); }

Descriptor::~Descriptor() {
  if (fd_ >= 0) close(fd_);
}

Descriptor lock_folder(const fs::path& path, int kind) {
  Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat held {};
  struct stat named {};
  const bool locked = folder && flock(folder.get(), kind) == 0 && fstat(folder.get(), &held) == 0 &&
                      stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
  return locked ? std::move(folder) : Descriptor();
}

static const std::string kDraftPrefix = ".rulefuzz-draft-";

void remove_leftovers(const fs::path& folder) {
  for (const fs::path& entry : entries_of(folder)) {
    if (!entry.filename().string().starts_with(kDraftPrefix)) continue;
    std::error_code ignored;
    if (const Descriptor unused = lock_folder(entry, LOCK_EX | LOCK_NB)) fs::remove_all(entry, ignored);
  }
}

TempFolder::TempFolder(const fs::path& parent) {
  static std::mutex mutex;
  static std::set<fs::path> swept;
  if (const std::lock_guard lock(mutex); swept.insert(parent).second) remove_leftovers(parent);
  // Another run may take the folder for a leftover before it is locked. Some file systems have no locks.
  do {
    std::string pattern = fs::absolute(parent / (kDraftPrefix + "XXXXXX"));
    if (mkdtemp(pattern.data()) == nullptr) throw ToolError(with_errno("cannot make a folder in " + parent.string()));
    path_ = pattern;
    lock_ = lock_folder(path_, LOCK_SH);
  } while (!lock_ && !fs::exists(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Descriptor open_input(const fs::path& path) {
  Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw InputError(with_errno("cannot read " + path.string()));
  return file;
}

std::size_t read_some(int fd, std::string& text, std::size_t most, const fs::path& name) {
  const std::size_t held = text.size();
  text.resize(held + most);
  ssize_t count = 0;
  while ((count = read(fd, text.data() + held, most)) < 0) {
    if (errno != EINTR) throw InputError(with_errno("cannot read " + name.string()));
    throw_if_interrupted();
  }
  text.resize(held + static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const Descriptor file = open_input(path);
  struct stat status {};
  fstat(file.get(), &status);
  const auto size = static_cast<std::size_t>(status.st_size);
  std::string text;
  if (size <= limit) text.reserve(size + (1 << 16));
  while (std::max(size, text.size()) <= limit) {
    if (read_some(file.get(), text, 1 << 16, path) == 0) return {text.data(), text.size()};
  }
  throw InputError(
      fmt::format("{} is larger than the limit of {} MiB", path == "-" ? "the input" : path.string(), limit / kMiB));
}

std::string read_start(const fs::path& path, std::size_t count) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  std::string start(count, '\0');
  start.resize(static_cast<std::size_t>(std::max<ssize_t>(0, read(file.get(), start.data(), count))));
  return start;
}

void write_all(int fd, std::string_view text, const fs::path& name) {
  while (!text.empty()) {
    const ssize_t count = write(fd, text.data(), text.size());
    if (count < 0 && errno != EINTR) throw ToolError(with_errno("cannot write " + name.string()));
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(0, count)));
  }
}

void write_file(const fs::path& path, std::string_view text) {
  const auto create = [&] { return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)); };
  Descriptor file = create();
  if (!file && errno == ENOENT) {
    fs::create_directories(path.parent_path());
    file = create();
  }
  if (!file) throw ToolError(with_errno("cannot write " + path.string()));
  write_all(file.get(), text, path);
}

void write_files(const fs::path& folder, const FileSet& files) {
  for (const auto& [name, text] : files) write_file(folder / name, text);
}

void replace_file(const fs::path& path, std::string_view text) {
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  if (fs::is_other(path) || path.parent_path() == "/dev") return write_file(path, text);
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  std::error_code ignored;
  fs::create_directories(target.parent_path(), ignored);
  try {
    const TempFolder drafts(target.parent_path());
    write_file(drafts.path() / "new", text);
    fs::rename(drafts.path() / "new", target);
  } catch (const std::runtime_error&) {
    throw ToolError(with_errno("cannot write " + path.string()));
  }
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error))
    entries.push_back(entry->path());
  std::ranges::sort(entries, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return entries;
}

std::vector<fs::path> files_below(const fs::path& folder, const std::function<bool(const fs::path&)>& skip_folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::path& entry : entries_of(folder)) {
    if (!fs::is_directory(entry, error)) {
      files.push_back(entry);
    } else if (!fs::is_symlink(entry) && !skip_folder(entry)) {
      std::ranges::move(files_below(entry, skip_folder), std::back_inserter(files));
    }
  }
  return files;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return (path / "").string().starts_with((folder / "").string());
}

std::vector<fs::path> path_list(const std::string& list) {
  const std::string lines = replaced(list, ":", "\n");
  const std::vector<std::string_view> names = lines_of(lines);
  return {names.begin(), names.end()};
}

bool is_clutter(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "node_modules" || name == "__pycache__";
}

std::uintmax_t bytes_below(const fs::path& folder) {
  constexpr std::uintmax_t kEntryBytes = 4096;  // So that empty files count too.
  std::uintmax_t total = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    struct stat status {};
    if (lstat(entry->path().c_str(), &status) == 0) total += kEntryBytes + static_cast<std::uintmax_t>(status.st_size);
  }
  return total;
}

std::string lower_extension(const fs::path& path) { return lower_case(path.extension().string()); }

}  // namespace rulefuzz
