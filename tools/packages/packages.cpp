#include <fmt/format.h>

#include <deque>

#include "tools/packages/format.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::packages {
namespace {

std::vector<Format> formats() {
  return {kattis_format(), polygon_format(), library_checker_format(), testcase_format()};
}

std::optional<Format> format_in(const fs::path& folder) {
  for (const Format& format : formats()) {
    if (format.is_in(folder)) return format;
  }
  return std::nullopt;
}

bool is_zip(const fs::path& path) { return is_one_of(lower_extension(path), ".zip .kpp") && fs::is_regular_file(path); }

// A zip holds the package's files, or its folder.
fs::path top_of(const fs::path& unpacked) {
  std::vector<fs::path> entries = entries_of(unpacked);
  std::erase_if(entries, is_clutter);
  return entries.size() == 1 && fs::is_directory(entries[0]) && !format_in(unpacked) ? entries[0] : unpacked;
}

// The fastest kind that can be run here, and among those the package's first.
ProgramFile reference_among(const std::vector<ProgramFile>& accepted) {
  const auto rank = [](const ProgramFile& program) {
    const judge::Language* language = judge::guess_language(program.file);
    const std::string name = lower_case(program.file.filename());
    return std::tuple(language == nullptr || judge::missing_tool(*language),
                      contains(name, "brute") || contains(name, "naive") || contains(name, "slow"),
                      !program.adapter().is_c_family);
  };
  return *std::ranges::min_element(accepted, {}, rank);
}

}  // namespace

void refuse(const fs::path& folder, const std::string& why) { throw InputError(folder.string() + " " + why); }

fs::path inside(const fs::path& folder, const std::string& name) {
  fs::path path = (folder / replaced(name, "\\", "/")).lexically_normal();
  if (!is_within(fs::absolute(path).lexically_normal(), fs::absolute(folder).lexically_normal()))
    refuse(folder, "names a file outside itself: " + name);
  return path;
}

std::optional<fs::path> upward(const fs::path& folder, const fs::path& relative) {
  for (fs::path outer = fs::canonical(folder);; outer = outer.parent_path()) {
    if (fs::is_regular_file(outer / relative)) return outer / relative;
    if (outer == outer.root_path()) return std::nullopt;
  }
}

void supply_header(const std::string& name, const std::string& text, Specification& spec) {
  FileSet headers = spec.house.headers ? *spec.house.headers : FileSet{};
  headers[name] = decode_text(text);
  spec.house.headers = std::make_shared<const FileSet>(std::move(headers));
}

fs::path free_name(const fs::path& folder, const std::string& pattern, std::size_t first) {
  for (std::size_t number = first;; ++number) {
    if (fs::path path = folder / fmt::format(fmt::runtime(pattern), number); !fs::exists(fs::symlink_status(path)))
      return path;
  }
}

void take_statement(const fs::path& file, Specification& spec) {
  if (!spec.statement.empty() || !fs::is_regular_file(file)) return;
  spec.statement = decode_text(read_start(file, kMiB));
  spec.statement_is_tex = file.extension() == ".tex";
}

std::optional<Specification> open(const fs::path& path) {
  Package package{.folder = path.has_filename() ? path : path.parent_path()};
  std::string name = fs::weakly_canonical(fs::absolute(package.folder)).filename();
  if (is_zip(path)) {
    package.unpacked = std::make_shared<TempFolder>();
    name = path.stem();
    unzip(path, package.unpacked->path() / name);
    package.folder = top_of(package.unpacked->path() / name);
  }
  const std::optional<Format> format = format_in(package.folder);
  if (!format) return std::nullopt;
  package.format = format->name;
  Specification spec{.name = name, .title = name, .package = package};
  try {
    format->read(package.folder, spec);
  } catch (const InputError& error) {
    throw InputError(replaced(error.what(), package.folder.string(), path.string()));
  }
  if (spec.accepted().empty() && spec.reference.empty())
    refuse(path, "has no accepted solution to give the right answers");
  if (spec.reference.empty()) spec.reference = reference_among(spec.accepted());
  return spec;
}

std::optional<fs::path> find(const std::string& name, const std::vector<fs::path>& folders) {
  constexpr int kDeepest = 5;
  // A folder this full holds problems, and looking into each would take too long.
  constexpr std::size_t kMostFolders = 1000;
  if (name.empty() || fs::path(name).is_absolute()) return std::nullopt;
  std::vector<fs::path> level = folders;
  for (int depth = 0; depth <= kDeepest; ++depth) {
    for (const fs::path& folder : level) {
      if (format_in(folder / name)) return folder / name;
      if (is_zip(folder / (name + ".zip"))) return folder / (name + ".zip");
    }
    std::vector<fs::path> next;
    for (const fs::path& folder : level) {
      std::vector<fs::path> inner;
      std::error_code error;
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.is_directory(error) && !is_clutter(entry)) inner.push_back(entry);
        if (inner.size() > kMostFolders) break;
      }
      std::ranges::sort(inner);
      if (inner.size() <= kMostFolders) next.insert(next.end(), inner.begin(), inner.end());
    }
    level = std::move(next);
  }
  return std::nullopt;
}

std::vector<fs::path> add_tests(const Package& package, const std::vector<NewTest>& tests, const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) refuse(folder, "is no folder; tests cannot be added to a zip");
  std::set<std::uintmax_t> sizes;
  for (const NewTest& test : tests) sizes.insert(test.input.size());
  std::set<std::string> known;
  for (const fs::path& file : files_below(folder, is_clutter)) {
    std::error_code error;
    if (sizes.contains(fs::file_size(file, error)) && !is_one_of(file.extension().string(), ".ans .out .a"))
      known.insert(sha256(read_file(file)));
  }
  const std::vector<Format> all = formats();
  const Format& format = *std::ranges::find(all, package.format, &Format::name);
  std::vector<fs::path> added;
  for (const NewTest& test : tests) {
    if (known.insert(sha256(test.input)).second) added.push_back(format.add_test(package, test, folder));
  }
  return added;
}

}  // namespace rulefuzz::packages
