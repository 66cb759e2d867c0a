// Files and folders: read within limits, written whole or not at all.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rulefuzz {

namespace fs = std::filesystem;

inline constexpr std::size_t kMiB = std::size_t{1} << 20;
inline constexpr std::size_t kMaxInputBytes = 64 * kMiB;

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_;
};

/// A new private folder, removed with all that it holds. Those that killed runs left in `parent` are removed too.
class TempFolder {
 public:
  explicit TempFolder(const fs::path& parent = fs::temp_directory_path());
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;  // Tells other runs that the folder is in use.
};

/// Removes the temporary folders in `folder` that no living run holds.
void remove_leftovers(const fs::path& folder);
/// Nothing if the folder is missing, is locked against this `kind` of flock(), or was taken away meanwhile.
Descriptor lock_folder(const fs::path& path, int kind);

/// "-" is standard input. These throw InputError.
Descriptor open_input(const fs::path& path);
/// What messages call that input.
inline std::string input_name(const fs::path& path) { return path == "-" ? "<stdin>" : path.string(); }
/// Appends up to `most` bytes, and returns how many: 0 at the end.
std::size_t read_some(int fd, std::string& text, std::size_t most, const fs::path& name);
std::string read_file(const fs::path& path, std::size_t limit = kMaxInputBytes);
/// The first bytes of a file, or nothing if it cannot be read.
std::string read_start(const fs::path& path, std::size_t count);

/// These throw ToolError. write_file() makes the parent folders, and is for folders that nobody reads yet.
void write_all(int fd, std::string_view text, const fs::path& name);
void write_file(const fs::path& path, std::string_view text);
void write_files(const fs::path& folder, const FileSet& files);
void replace_file(const fs::path& path, std::string_view text);

/// What lies directly in a folder, in name order with numbers compared by value. Nothing if it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);
/// All but the folders below a folder, in that order. Links to folders are not followed.
std::vector<fs::path> files_below(const fs::path& folder, const std::function<bool(const fs::path&)>& skip_folder);
/// Whether `path` is `folder` or lies below it, going by the names alone.
bool is_within(const fs::path& path, const fs::path& folder);
/// The paths in a list such as PATH.
std::vector<fs::path> path_list(const std::string& list);
/// What version control, editors and archivers leave behind.
bool is_clutter(const fs::path& path);
std::uintmax_t bytes_below(const fs::path& folder);
std::string lower_extension(const fs::path& path);

}  // namespace rulefuzz
