// Findings as text: all that reports, exports, resuming and combining read.
#pragma once

#include <algorithm>

#include "rulefuzz/engine/finding.hpp"
#include "tools/report/explanation.hpp"

namespace rulefuzz::report {

/// A grid of the input, cell by cell.
struct Grid {
  std::string name;
  std::vector<std::vector<std::string>> rows;
};

struct LegalCase {
  std::string input;
  std::string expected;
};

struct Turn {
  std::string from;  // "judge" or "solution"
  std::string text;
};

struct Counterexample {
  std::optional<std::string> input;  // A legal judge input. A rule's difference may have none.
  std::string expected;
  std::string actual;
  std::optional<std::string> other_actual;  // Set if the subject is not deterministic.
  Minimality minimality = Minimality::budget;
  std::uint64_t runs = 0;
  std::string confirmed_by;  // As who_confirms() says.
  std::optional<std::string> rule_case;
  std::string rule_expected;
  std::string rule_actual;
  std::string folder;  // Where it is saved.
  Play play;
  Doubt doubt = Doubt::none;
  bool has_expected = true;  // A crash or a time-out beyond the reference's reach has none.
  std::vector<Grid> grids;
  std::optional<Note> origin;      // The command or test that the first wrong line answers.
  std::optional<LegalCase> legal;  // Where the input is doubted: a larger one that is surely legal, and fails too.

  std::vector<std::string> assumes;  // What a guessed input takes to be allowed, though no sample shows it.
  bool has_reference = true;
  std::optional<std::vector<Turn>> transcript;  // Of an interactive problem.

  /// Whether the verdict itself is in doubt.
  [[nodiscard]] bool is_unsure() const { return doubt != Doubt::none && !legal; }
};

/// A line of the subject's file that may hold the fault.
struct SuspectLine {
  std::uint64_t line = 0;
  std::string source;
  Note reason;
  std::optional<std::string> fix;   // The line after an edit that mends the counterexample, and survives a search.
  std::vector<std::string> before;  // The lines around it.
  std::vector<std::string> after;
};

struct Diagnosis {
  std::string name;
  std::string description;
};

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::AC;
  Usage usage;
};

/// How a submission did on its package's own tests.
struct StoredTests {
  std::uint64_t count = 0;
  std::optional<std::string> failed;
};

/// What an AC rests on.
struct Basis {
  static constexpr std::uint64_t kThinBelow = 100;

  std::uint64_t compared = 0;
  std::string against;
  std::uint64_t undecided = 0;
  std::optional<Ending> ended_by = {};  // Where there was a search.
  bool only_samples = false;            // There is no right solution, and no other answer.

  [[nodiscard]] bool is_thin() const { return compared < kThinBelow && !only_samples; }
};

/// How a subject did in one subtask.
struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::AC;
  double points = 0;
  double full_points = 0;
  std::optional<double> stored_points;  // What its stored tests alone would give.
  std::string message;
  std::optional<Counterexample> counterexample;
};

struct Result {
  std::string subject;
  Verdict verdict = Verdict::AC;
  std::uint64_t cases = 0;
  std::string language;
  std::string message;
  bool is_our_failure = false;  // The machine or rulefuzz kept it from being judged, or from being saved.
  std::vector<std::string> warnings;
  std::optional<Counterexample> counterexample;
  std::optional<Diagnosis> diagnosis;
  std::vector<Note> observations;
  std::optional<Usage> usage;  // Of the failing case, or else of the slowest.
  std::optional<std::uint64_t> slowest_values;
  std::vector<TestResult> tests;
  bool counts_lines = false;                      // Its cases are lines, many to a run.
  std::optional<std::uint64_t> largest_compared;  // In values, where nothing failed.
  std::optional<std::uint64_t> largest_run;       // Where cases beyond the reference's reach were larger.
  std::optional<StoredTests> stored_tests;
  std::optional<std::string> label;  // What its package says of it.
  bool as_labelled = false;
  std::optional<std::vector<SuspectLine>> suspects;  // Best first. Nothing if none were sought.
  std::string student;                               // In a class, what tells this subject from the others.
  std::uint64_t test_count = 0;                      // Of the suite. `tests` has those that were run.
  std::optional<Basis> basis;                        // Where nothing failed.
  std::vector<GroupResult> groups;
  std::optional<double> score;
  std::optional<double> stored_score;
  std::string hand_in;  // In a class, the folder or zip of one person that holds it.
  std::string mistake;  // In a class, the same for those that are wrong in the same way.

  [[nodiscard]] std::uint64_t tests_passed() const {
    return static_cast<std::uint64_t>(std::ranges::count(tests, Verdict::AC, &TestResult::verdict));
  }

  /// Its own, and those of its groups.
  [[nodiscard]] std::vector<const Counterexample*> counterexamples() const;
  /// Whether it is a finding: a failure, or with a label any verdict that does not bear that out.
  [[nodiscard]] bool is_amiss() const { return label ? !as_labelled && verdict != Verdict::SKIP : has_failed(); }

  [[nodiscard]] bool is_unsure() const { return counterexample && counterexample->is_unsure(); }
  [[nodiscard]] bool has_failed() const { return verdict != Verdict::AC && verdict != Verdict::SKIP; }
};

/// Adds what another share of one subject's cases rests on.
void add_basis_of(const Result& share, Result& whole);

/// An input on which the submissions differ, with no clear majority.
struct Dispute {
  struct Side {
    std::string output;
    std::vector<std::string> subjects;
  };

  std::string input;
  std::vector<Side> sides;
};

/// What is wrong with a checker or a validator.
struct JudgeFault {
  std::string program;
  std::string kind;                  // "crashes", "accepts_anything" or "lax"
  std::string text;                  // The output or input that shows it.
  std::optional<std::string> input;  // That an output belongs to.
  std::string message;

  [[nodiscard]] bool is_a_warning() const { return kind == "lax"; }
};

/// A row of a class list.
struct Enrolled {
  std::string name;
  std::vector<std::string> other_names;  // Ids, and its parts in another order.
};

struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;
  bool splits_cases = false;  // Shards split the cases of each subject, not the subjects.
};

struct Report {
  std::string command;
  std::string problem;
  std::uint64_t seed = 1;
  std::string run;  // The same for the shards of one run, and for no others.
  Shard shard;
  bool interrupted = false;
  std::uint64_t passed_over = 0;  // Files that are not submissions.
  std::vector<std::string> remarks;
  std::vector<Result> results;
  std::vector<std::string> illegal_tests;  // Of an audited package. Each is "name: why".
  std::vector<Dispute> disputed;
  std::vector<JudgeFault> judge_faults;
  std::optional<std::vector<Enrolled>> roster;

  [[nodiscard]] bool is_a_class() const { return command != "fuzz" && (results.size() > 1 || roster); }
};

/// Throws InputError for missing, doubled or mismatched shards.
Report combine(const std::vector<Report>& shards, const std::vector<std::string>& names);

int exit_code(const Report& report);

}  // namespace rulefuzz::report
