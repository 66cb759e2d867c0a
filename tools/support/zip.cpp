#include "tools/support/zip.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <sys/stat.h>

#include <memory>
#include <set>

#include "rulefuzz/engine/workers.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

struct Entry {
  std::string name;
  unz_file_info64 info{};
};

// A name may be too long for the file system, lead outside, or be that of a file already there.
fs::path usable_path(fs::path folder, const fs::path& name) {
  constexpr std::size_t kLongestName = 200;
  for (auto next = name.begin(); next != name.end();) {
    fs::path part = *next++;
    if (part == "/" || part == "." || part == "..") continue;
    if (part.string().size() > kLongestName) {
      const std::string start = replaced(valid_utf8(part.string().substr(0, kLongestName / 2)), "\xEF\xBF\xBD", "");
      part = start + "~" + sha256(part.string()).substr(0, 6) + part.extension().string().substr(0, 20);
    }
    const auto is_taken = [&](const fs::path& path) {
      return fs::exists(path) && (next == name.end() || !fs::is_directory(path));
    };
    fs::path free = part;
    for (int copy = 2; is_taken(folder / free); ++copy)
      free = fmt::format("{} ({}){}", part.stem().string(), copy, part.extension().string());
    folder /= free;
  }
  return folder;
}

// The file holds the link's target. That is written with no ".." after a name, so no chain of links can lead outside.
bool restore_link(const fs::path& file, const fs::path& folder) {
  const fs::path target = (file.parent_path() / read_start(file, PATH_MAX)).lexically_normal();
  if (!is_within(target, folder.lexically_normal())) return false;
  fs::remove(file);
  std::error_code error;
  fs::create_symlink(target.lexically_relative(file.parent_path().lexically_normal()), file, error);
  return !error;
}

class Unzipper {
 public:
  explicit Unzipper(const fs::path& archive) : archive_(archive), zip_(unzOpen64(archive.c_str()), unzClose) {
    if (!zip_) refuse("is not a zip file, or is cut short");
  }

  std::map<fs::path, std::string> unpack_into(const fs::path& folder) {
    std::map<fs::path, std::string> failures;
    std::vector<fs::path> links;
    // Sizes are checked first, so that a bomb is refused before anything is written.
    std::size_t entries = 0;
    std::uint64_t bytes = 0;
    for (int step = unzGoToFirstFile(zip_.get()); step == UNZ_OK; step = unzGoToNextFile(zip_.get())) {
      bytes += std::min<std::uint64_t>(current().info.uncompressed_size, kMaxUnpackedBytes + 1);
      if (bytes > kMaxUnpackedBytes)
        refuse(fmt::format("unpacks to more than the limit of {} MiB", kMaxUnpackedBytes / kMiB));
      if (++entries > kMaxZipEntries) refuse(fmt::format("has more than the limit of {} entries", kMaxZipEntries));
    }
    for (int step = unzGoToFirstFile(zip_.get()); entries-- > 0; step = unzGoToNextFile(zip_.get())) {
      if (step != UNZ_OK) refuse("is damaged");
      const Entry entry = current();
      if (entry.name.ends_with('/')) continue;
      const fs::path path = usable_path(folder, entry.name);
      try {
        unpack(entry, path);
        if (S_ISLNK(entry.info.external_fa >> 16)) links.push_back(path);
      } catch (const InputError& error) {
        failures[path] = error.what();
      }
    }
    for (const fs::path& link : links) {
      if (!restore_link(link, folder))
        failures[link] =
            archive_.string() + " holds a link that leads outside it: " + link.lexically_relative(folder).string();
    }
    return failures;
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const { throw InputError(archive_.string() + " " + why); }

  Entry current() {
    Entry entry{std::string(4096, '\0')};
    if (unzGetCurrentFileInfo64(zip_.get(), &entry.info, entry.name.data(), entry.name.size(), nullptr, 0, nullptr,
                                0) != UNZ_OK ||
        entry.info.size_filename >= entry.name.size()) {
      refuse("is damaged");
    }
    entry.name.resize(entry.info.size_filename);
    entry.name = replaced(to_utf8(entry.name), "\\", "/");
    std::erase(entry.name, '\0');
    return entry;
  }

  // Links are plain files until all is unpacked, so no later entry can be written through one.
  void unpack(const Entry& entry, const fs::path& path) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    const mode_t mode = (entry.info.external_fa >> 16 & 0100) != 0 ? 0700 : 0600;
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file) refuse(with_errno("cannot be unpacked at " + entry.name));
    if (entry.name.starts_with('/') || contains("/" + entry.name + "/", "/../"))
      refuse("holds a name that leads outside it: " + entry.name);
    if ((entry.info.flag & 1) != 0) refuse("is encrypted; unpack it first");
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) refuse("packs " + entry.name + " in an unknown way; unpack it first");
    std::string block(1 << 16, '\0');
    std::uint64_t written = 0;
    int count = 0;
    while ((count = unzReadCurrentFile(zip_.get(), block.data(), static_cast<unsigned>(block.size()))) > 0) {
      throw_if_interrupted();
      written += static_cast<unsigned>(count);
      if (written > entry.info.uncompressed_size) break;
      write_all(file.get(), {block.data(), static_cast<std::size_t>(count)}, path);
    }
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count != 0) refuse("is damaged at " + entry.name);
  }

  fs::path archive_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
};

}  // namespace

std::map<fs::path, std::string> unzip_what_can_be(const fs::path& archive, const fs::path& folder) {
  return Unzipper(archive).unpack_into(folder);
}

void unzip(const fs::path& archive, const fs::path& folder) {
  const auto failures = unzip_what_can_be(archive, folder);
  if (!failures.empty()) throw InputError(failures.begin()->second);
}

void zip_folder(const fs::path& folder, const fs::path& archive) {
  const auto close_zip = [](zipFile file) { return zipClose(file, nullptr); };
  std::unique_ptr<void, decltype(close_zip)> zip(zipOpen64(archive.c_str(), APPEND_STATUS_CREATE), close_zip);
  const auto require = [&](bool written) {
    if (!written) throw ToolError(with_errno("cannot write " + archive.filename().string()));
  };
  require(zip != nullptr);
  zip_fileinfo info{};
  info.tmz_date.tm_year = 1980;
  info.tmz_date.tm_mday = 1;
  const auto add = [&](const std::string& name, const std::string& content) {
    require(zipOpenNewFileInZip(zip.get(), name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 6) ==
                ZIP_OK &&
            zipWriteInFileInZip(zip.get(), content.data(), static_cast<unsigned>(content.size())) == ZIP_OK &&
            zipCloseFileInZip(zip.get()) == ZIP_OK);
  };
  std::set<fs::path> folders;
  for (const fs::path& file : files_below(folder, [](const fs::path&) { return false; })) {
    throw_if_interrupted();
    const fs::path name = file.lexically_relative(folder);
    // DOMjudge passes over a folder that has no entry of its own.
    fs::path outer;
    for (const fs::path& part : name.parent_path()) {
      if (folders.insert(outer /= part).second) add(outer.string() + "/", "");
    }
    add(name, read_file(file));
  }
  require(close_zip(zip.release()) == ZIP_OK);
}

}  // namespace rulefuzz
