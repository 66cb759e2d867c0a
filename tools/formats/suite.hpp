// Test suites: reading anyone's, and writing them in the formats that judges import.
#pragma once

#include "tools/spec/specification.hpp"
#include "tools/spec/stored_suite.hpp"

namespace rulefuzz::formats {

enum class Format { plain, oj, kattis, domjudge, qduoj, dmoj, cph };
/// Their names, in that order.
inline const std::vector<std::string> kFormats{"plain", "oj", "kattis", "domjudge", "qduoj", "dmoj", "cph"};

/// Throws InputError for an unknown name.
Format format_named(const std::string& name);
inline const std::string& name_of(Format format) { return kFormats.at(static_cast<std::size_t>(format)); }

/// What the manifest says of a case.
struct CaseNotes {
  std::string purpose;
  std::optional<std::vector<std::string>> rejects;  // Nothing where that was not worked out.
  std::string confirmed_by;
  std::string group = {};  // By name.
};

struct TestCase {
  std::string input;
  std::string answer;
  CaseNotes notes;
};

struct Solution {
  SourceFile source;
  Verdict verdict;  // AC for one that earns some of the points.
};

/// Cases are made on demand, on several threads, so that a large suite never stands in memory.
struct Suite {
  std::uint64_t seed = 1;
  std::size_t size = 0;
  std::function<TestCase(std::size_t)> case_at;
  std::vector<Solution> rejected = {};  // Users' programs that these cases reject.
  std::vector<TestCase> samples = {};   // The setter's own. Without them, a package shows one of the cases.
};

struct ExportOptions {
  Format format = Format::plain;
  fs::path folder;
  fs::path source;  // For cph.
  bool force = false;
  unsigned jobs = 1;
  bool is_for_a_judge = true;  // So that what the format cannot carry is worth a warning.
};

/// Throws InputError at once if write_suite() would refuse.
void check_destination(const Specification& spec, const ExportOptions& options);
/// Returns where the suite is. An earlier suite stays whole unless all of the new one is written.
fs::path write_suite(const Specification& spec, const Suite& suite, const ExportOptions& options);
/// Adds the cases that the folder lacks, in the format that it has, or starts a suite there.
fs::path append_to_suite(const Specification& spec, const std::vector<TestCase>& cases, std::uint64_t seed,
                         ExportOptions options);

}  // namespace rulefuzz::formats
