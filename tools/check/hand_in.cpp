#include "tools/check/hand_in.hpp"

#include <unistd.h>

#include "tools/search/store.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/notebook.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::jobs {
namespace {

using enum HandIn::Kind;

// A course site's zip may hold a zip from each student, who may have zipped twice.
constexpr int kDeepestZip = 3;

bool is_paperwork(const fs::path& file) {
  const std::string name = lower_case(file.filename());
  const std::string stem = name.substr(0, name.find_first_of("._-0123456789"));
  const bool is_text = is_one_of(lower_extension(file), ".txt .md") || !contains(name, ".");
  return is_one_of(
             lower_extension(file),
             ".md .in .out .ans .h .hpp .o .class .toml .json .yml .yaml .xml .csv .iml .sln .vcxproj .ini .db") ||
         (is_text &&
          is_one_of(stem, "readme license makefile cmakelists input output sample test requirements in out"));
}

std::string why_no_program(const fs::path& file) {
  const std::string ending = lower_extension(file);
  if (is_one_of(ending, ".7z .rar .tar .gz .tgz .xz .bz2 .alz .egg"))
    return "it is an archive that rulefuzz cannot open; unpack it, or ask for a .zip";
  if (judge::guess_language(file.parent_path() / file.stem()) != nullptr)
    return "its name ends in " + ending + "; rename it to " + to_utf8(file.stem().string());
  if (is_one_of(ending, ".pdf .doc .docx .hwp .hwpx .pptx .png .jpg .jpeg .html"))
    return "it is a document, not a source file";
  return "its language is not known; `rulefuzz doctor` lists the file endings that are";
}

class Reader {
 public:
  explicit Reader(std::list<TempFolder>& unpacked) : unpacked_(unpacked) {}

  HandIn read_zip(Submission zip, int zip_depth) {
    if (zip_depth > kDeepestZip) throw InputError("it is a zip within too many others; unpack it");
    if (unpacked_bytes_ > kMaxUnpackedBytes)
      throw InputError("the zips together unpack to more than the limit of 1024 MiB");
    const fs::path archive = std::exchange(zip.file, unpacked_.emplace_back().path());
    for (const auto& [file, why] : unzip_what_can_be(archive, zip.file))
      damaged_[file] = replaced(why, archive.string(), "its zip");
    unpacked_bytes_ += bytes_below(zip.file);
    return read_folder(zip, zip.file, zip_depth);
  }

  HandIn read_folder(const Submission& entry, const fs::path& root, int zip_depth) {
    if (access(entry.file.c_str(), R_OK | X_OK) != 0)
      throw InputError(with_errno("cannot read " + entry.file.string()));
    HandIn tree{folder, entry};
    for (const fs::path& path : entries_of(entry.file)) {
      const std::string name = path.filename();
      Submission inner{fs::path(entry.name) / to_utf8(name), fs::path(entry.identity) / name, path};
      try {
        if (auto found = read_entry(inner, root, zip_depth)) tree.inner.push_back(std::move(*found));
      } catch (const std::runtime_error& error) {
        inner.refusal = replaced(error.what(), path.string(), "it");
        tree.inner.push_back({is_meant_as_program(path) ? program : unusable, inner});
      }
    }
    return tree;
  }

 private:
  static bool is_meant_as_program(const fs::path& file) {
    return judge::guess_language(file) != nullptr || is_one_of(lower_extension(file), ".zip .ipynb");
  }

  std::optional<HandIn> read_entry(const Submission& entry, const fs::path& root, int zip_depth) {
    const fs::path& file = entry.file;
    if (fs::is_directory(fs::symlink_status(file))) {
      if (is_nobodys_work(file)) return std::nullopt;
      return read_folder(entry, root, zip_depth);
    }
    if (is_clutter(file) || (is_paperwork(file) && !is_meant_as_program(file))) return HandIn{paperwork, entry};
    if (damaged_.contains(file)) throw InputError(damaged_[file]);
    std::error_code error;
    const fs::path target = fs::canonical(file, error);
    if (error) throw InputError("it is a link that leads nowhere: " + error.message());
    // A compiler's message would show what such a link points to.
    if (!is_within(target, fs::canonical(root))) throw InputError("it is a link to a file outside the folder");
    if (!fs::is_regular_file(target)) return HandIn{paperwork, entry};
    if (lower_extension(file) == ".zip") return read_zip(entry, zip_depth + 1);
    if (lower_extension(file) == ".ipynb") return HandIn{program, with_code_of_notebook(entry, unpacked_)};
    if (judge::guess_language(file) == nullptr) throw InputError(why_no_program(file));
    return HandIn{program, entry};
  }

  std::list<TempFolder>& unpacked_;
  std::uintmax_t unpacked_bytes_ = 0;
  std::map<fs::path, std::string> damaged_;
};

}  // namespace

std::size_t HandIn::count(Kind wanted) const {
  std::size_t total = kind == wanted ? 1 : 0;
  for (const HandIn& part : inner) total += part.count(wanted);
  return total;
}

Submission with_code_of_notebook(Submission notebook, std::list<TempFolder>& unpacked) {
  const std::string code = code_of_notebook(to_utf8(read_file(notebook.file, kMaxInputBytes)));
  notebook.file = unpacked.emplace_back().path() / notebook.file.filename().replace_extension(".py");
  write_file(notebook.file, code);
  return notebook;
}

bool is_nobodys_work(const fs::path& folder) {
  const std::string name = folder.filename();
  if (is_clutter(folder) || is_output_folder(folder) || name.starts_with("cmake-build-") ||
      is_one_of(name, "site-packages CMakeFiles .ipynb_checkpoints"))
    return true;
  const auto holds = [&](std::string_view mark) { return access((folder / mark).c_str(), F_OK) == 0; };
  // A project may be built where its sources lie.
  return std::ranges::any_of(words_of("pyvenv.cfg conda-meta CACHEDIR.TAG"), holds) ||
         (holds("CMakeCache.txt") && !holds("CMakeLists.txt"));
}

HandIn read_hand_in(const Submission& given, std::list<TempFolder>& unpacked) {
  Reader reader(unpacked);
  return fs::is_directory(given.file) ? reader.read_folder(given, given.file, 0) : reader.read_zip(given, 1);
}

}  // namespace rulefuzz::jobs
