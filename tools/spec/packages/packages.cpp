#include <bit>

#include "tools/spec/packages/format.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::packages {
namespace {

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

std::vector<Format> formats() {
  return {kattis_format(), polygon_format(), library_checker_format(), testcase_format()};
}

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

std::vector<ProgramFile> spread_over(const std::vector<ProgramFile>& commands) {
  std::vector<ProgramFile> some;
  for (std::size_t i = 0; i < commands.size(); i += 1 + (commands.size() - 1) / kMostGenerators) {
    if (std::ranges::count(some, commands[i]) == 0) some.push_back(commands[i]);
  }
  return some;
}

TestRules rules_of_the_largest(const std::vector<RuledTest>& tests) {
  // One that is generated may be of any size.
  const auto rank = [](const RuledTest& one) {
    const std::uintmax_t bytes = one.test.input.empty() ? UINTMAX_MAX : fs::file_size(one.test.input);
    return std::tuple(!one.test.is_sample, std::bit_width(bytes), &one);
  };
  return std::ranges::max_element(tests, {}, rank)->rules;
}

std::vector<std::size_t> take_tests(const std::vector<RuledTest>& tests, const TestRules& own, Specification& spec) {
  spec.take_rules(own);
  std::multimap<fs::path, std::pair<const TestRules*, std::size_t>> taken;
  std::vector<std::size_t> places;
  for (const auto& [test, rules] : tests) {
    if (rules == own && !test.is_sample) spec.origin.last_test_of_its_rules = test.name;
    if (!test.input.empty()) {
      const fs::path file = fs::canonical(test.input);
      const auto [first, last] = taken.equal_range(file);
      const auto same = std::find_if(
          first, last, [wanted = &rules](const auto& entry) { return entry.second.first->compares_like(*wanted); });
      if (same != last) {
        places.push_back(same->second.second);
        continue;
      }
      taken.emplace(file, std::pair(&rules, spec.tests.size()));
    }
    places.push_back(spec.tests.size());
    spec.tests.emplace_back(test).rules = spec.place_of(rules);
  }
  return places;
}

void take_statement(const fs::path& file, Specification& spec) {
  if (!spec.statement.empty() || !fs::is_regular_file(file)) return;
  require_inside(spec.origin.folder, file);
  if (fs::file_size(file) < kMiB) spec.take_statement(file);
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
  const auto as_named = [&](std::string text) {
    if (spec.origin.laid_out)
      text = replaced(std::move(text), spec.origin.laid_out->path().string(), origin.folder.string());
    return replaced(std::move(text), origin.folder.string(), path.string());
  };
  try {
    require_settings_inside(origin.folder);
    format->read(origin.folder, spec);
    require_files_inside(spec);
  } catch (const InputError& error) {
    throw InputError(as_named(error.what()));
  }
  std::ranges::transform(spec.remarks, spec.remarks.begin(), as_named);
  spec.conventions.names_no_reference =
      !spec.accepted().empty() && (spec.reference.empty() || judge::guess_language(spec.reference.file) == nullptr);
  if (spec.conventions.names_no_reference) spec.reference = fastest_among(spec.accepted());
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

}  // namespace rulefuzz::packages
