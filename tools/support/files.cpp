#include "rulefuzz/support/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "rulefuzz/engine/workers.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {

std::string with_errno(const std::string& what) { return what + ": " + std::generic_category().message(errno); }

Descriptor::~Descriptor() {
  if (fd_ >= 0) close(fd_);
}

TempFolder::TempFolder(const fs::path& parent) {
  std::string pattern = fs::absolute(parent / ".rulefuzz-XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr) throw ToolError(with_errno("cannot make a folder in " + parent.string()));
  path_ = pattern;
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
  static std::atomic<unsigned> drafts{0};
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  const fs::path draft = target.parent_path() / fmt::format(".rulefuzz-{}-{}", getpid(), drafts++);
  try {
    write_file(draft, text);
    fs::rename(draft, target);
  } catch (const std::runtime_error& error) {
    unlink(draft.c_str());
    throw ToolError(replaced(error.what(), draft.string(), path.string()));
  }
}

std::vector<fs::path> files_below(const fs::path& folder, bool (*skip_folder)(const fs::path&)) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
       entry != end(entry); ++entry) {
    if (!entry->is_directory(error)) {
      files.push_back(entry->path());
    } else if (skip_folder(entry->path())) {
      entry.disable_recursion_pending();
    }
  }
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return files;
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
