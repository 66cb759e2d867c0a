#include <fmt/format.h>

#include <deque>

#include "tools/spec/packages/format.hpp"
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

void take_a_jurys_conventions(Specification& spec) {
  Conventions& conventions = spec.conventions;
  conventions.works_round_faults = true;
  conventions.tests_are_of_many_kinds = true;
  conventions.validator_may_be_loose = true;
  conventions.reference_is_fast = std::ranges::count(spec.accepted(), spec.reference.file, &ProgramFile::file) > 0;
  conventions.reference_takes_time_bonus = true;
  conventions.reference_time_factor = 2;  // It is right, though this machine be slower than the judge.
  conventions.limit_is_the_judges = !conventions.time_rule;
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

void supply_header_file(const fs::path& file, Specification& spec) {
  // A compiler's message shows what it reads, so a link may lead only to another header.
  if (!fs::is_regular_file(file) || fs::canonical(file).extension() != file.extension()) return;
  supply_header(file.filename(), read_file(file), spec);
}

void supply_header(const std::string& name, const std::string& text, Specification& spec) {
  FileSet headers = spec.house.headers ? *spec.house.headers : FileSet{};
  headers[name] = decode_text(text);
  spec.house.headers = std::make_shared<const FileSet>(std::move(headers));
}

fs::path free_name(const fs::path& folder, const std::string& pattern) {
  std::set<fs::path> taken;
  for (const fs::path& entry : entries_of(folder)) taken.insert(entry.stem());
  for (std::size_t number = 1;; ++number) {
    if (fs::path path = folder / fmt::format(fmt::runtime(pattern), number); !taken.contains(path.stem())) return path;
  }
}

void take_statement(const fs::path& file, Specification& spec) {
  if (!spec.statement.empty() || !fs::is_regular_file(file)) return;
  require_inside(spec.origin.folder, file);
  spec.statement = decode_text(read_start(file, kMiB));
  spec.statement_is_tex = file.extension() == ".tex";
}

std::optional<Specification> open(const fs::path& path) {
  Origin origin{.folder = path.has_filename() ? path : path.parent_path()};
  std::string name = fs::weakly_canonical(fs::absolute(origin.folder)).filename();
  if (is_zip(path)) {
    origin.unpacked = std::make_shared<const TempFolder>();
    name = path.stem();
    unzip(path, origin.unpacked->path() / name);
    origin.folder = top_of(origin.unpacked->path() / name);
  }
  const std::optional<Format> format = format_in(origin.folder);
  if (!format) return std::nullopt;
  origin.format = format->name;
  Specification spec{.name = name, .title = name, .origin = origin};
  try {
    require_settings_inside(origin.folder);
    format->read(origin.folder, spec);
    require_files_inside(spec);
  } catch (const InputError& error) {
    throw InputError(replaced(error.what(), origin.folder.string(), path.string()));
  }
  if (spec.accepted().empty() && spec.reference.empty())
    refuse(path, "has no accepted solution to give the right answers");
  if (spec.reference.empty()) spec.reference = fastest_among(spec.accepted());
  for (Labelled& solution : spec.solutions) solution.name = solution.program.file.lexically_relative(origin.folder);
  take_a_jurys_conventions(spec);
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

std::vector<fs::path> add_tests(const Specification& package, const std::vector<NewTest>& tests,
                                const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) refuse(folder, "is no folder; tests cannot be added to a zip");
  require_settings_inside(folder);
  std::set<std::uintmax_t> sizes;
  for (const NewTest& test : tests) sizes.insert(test.input.size());
  std::set<std::string> known;
  for (const fs::path& file : files_below(folder, is_clutter)) {
    std::error_code error;
    if (sizes.contains(fs::file_size(file, error)) && !is_one_of(file.extension().string(), ".ans .out .a"))
      known.insert(sha256(read_file(file)));
  }
  const std::vector<Format> all = formats();
  const Format& format = *std::ranges::find(all, package.origin.format, &Format::name);
  std::vector<fs::path> added;
  for (const NewTest& test : tests) {
    if (known.insert(sha256(test.input)).second) added.push_back(format.add_test(package, test, folder));
  }
  return added;
}

}  // namespace rulefuzz::packages
