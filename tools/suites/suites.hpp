// `gen` and `score`: makes strong suites, and measures anyone's.
#pragma once

#include "tools/formats/suite.hpp"
#include "tools/report/listings.hpp"
#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

inline constexpr std::size_t kMostChosenCases = 1000;

/// What a suite should reject: the catalog, the problem's own wrong programs, and any others. Where there is no
/// catalog, and no others are named, small mutants of the reference too.
struct Targets {
  /// Throws InputError for a program that does not build.
  Targets(const Jury& jury, const std::vector<std::string>& more_programs, unsigned jobs);
  explicit Targets(std::vector<Fault> given) : faults(std::move(given)) {}

  std::vector<Fault> faults;
  std::map<std::string, SourceFile> sources;  // Of the programs, by name.
  std::set<std::string> listed;               // The names of those that the problem lists as wrong.
};

struct SuiteOptions {
  std::uint64_t seed = 1;
  unsigned jobs = 1;
  std::size_t count = 20;
  std::optional<int> max_size = {};  // No size goes above it, as in a subtask.
  bool may_fall_short = false;       // Of the count, as a small group may have few cases.
};

struct ChosenSuite {
  formats::Suite suite;
  std::vector<std::string> survivors;  // Targets that no case rejects.
  std::size_t targets = 0;             // A mutant counts only if some input exposes it.
};

ChosenSuite choose_suite(const Jury& jury, const Targets& targets, const SuiteOptions& options);

/// Each of the problem's groups gets its share of the cases, chosen against every target that can fail within it.
ChosenSuite choose_suite_by_groups(const Jury& jury, const Targets& targets, const SuiteOptions& options);

/// The suite and these inputs, which the reference answers. Throws InputError for one that is illegal, or has no
/// answer.
formats::Suite with_handmade_cases(formats::Suite suite, const Jury& jury, const std::vector<fs::path>& paths);
/// The suite refers to `jury`.
formats::Suite random_suite(const Jury& jury, const RandomShape& shape, const SuiteOptions& options);

/// The setter's own.
std::vector<formats::TestCase> samples_with_answers(const Jury& jury);
/// Throws InputError if one of the problem's `accepted` programs fails a case.
void verify_accepted(const Jury& jury, const formats::Suite& suite);

report::Score score_suite(const Jury& jury, const Targets& targets, const fs::path& path, const SuiteOptions& options);

}  // namespace rulefuzz::jobs
