// A problem as plain data. Every way of naming a problem ends in one of these.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rulefuzz/reference/text_reader.hpp"
#include "tools/judge/program.hpp"
#include "tools/spec/group.hpp"

namespace rulefuzz {

/// How a validator or checker is called, and how it answers.
enum class Convention { testlib, kattis };

/// The exit codes of Kattis's convention.
inline constexpr int kKattisAccepts = 42;
inline constexpr int kKattisRejects = 43;

/// Stands for the seed among a generator's arguments. Without it, the seed comes after them.
inline constexpr std::string_view kSeed = "{seed}";

struct ProgramFile {
  fs::path file;  // Empty if there is no such program.
  judge::Arguments arguments = {};
  std::string language = {};          // Empty: told by the file.
  std::optional<fs::path> home = {};  // As in BuildOptions.
  Convention convention = Convention::testlib;
  bool has_scripts = false;  // Its home is built by the script `build`, if there is one, and started by `run`.

  bool operator==(const ProgramFile&) const = default;
  [[nodiscard]] bool empty() const { return file.empty(); }
  [[nodiscard]] const judge::Adapter& adapter() const;
  /// Of one that has scripts: all that its home holds.
  [[nodiscard]] FileSet scripted_files(const judge::HouseRules& house) const;
  /// Covers all that it is built from, but not its arguments.
  [[nodiscard]] std::string digest(const judge::HouseRules& house) const;
  [[nodiscard]] judge::JudgeOptions built_with(judge::JudgeOptions options) const {
    options.build.home = home;
    if (!language.empty()) options.language = language;
    return options;
  }
};

/// The fastest kind of solution that can be run here, and among those the first. There must be one.
ProgramFile fastest_among(const std::vector<ProgramFile>& accepted);

/// A solution whose verdict is known.
struct Labelled {
  ProgramFile program;
  std::string label = "accepted";
  std::set<Verdict> earns = {Verdict::AC};  // Any one of these bears the label out.
  std::set<Verdict> passes_over = {};       // It may get these on the way.
  std::string name = {};                    // As reports show it.
  bool is_partial = false;                  // Whatever its label says.
  std::vector<bool> passes_groups = {};     // Where its jury says which.
  std::string hint = {};                    // For those who make the same mistake.

  [[nodiscard]] bool is_right() const { return earns == std::set{Verdict::AC}; }
  [[nodiscard]] bool gives_answers() const { return is_right() && !is_partial; }
  [[nodiscard]] bool is_wrong() const { return !earns.contains(Verdict::AC); }
};

/// One that fails in any way.
Labelled rejected(ProgramFile program);

struct StoredTest {
  std::string name;
  fs::path input;  // Empty where `generator` prints it, and where the problem has no input.
  std::optional<fs::path> answer = {};
  ProgramFile generator = {};
  bool is_sample = false;
  std::string written_file = {};          // The generator may write the test to this file, instead of printing it.
  std::optional<std::size_t> rules = {};  // Which of the problem's `other_rules` it goes by, if not by its own.
};

/// The time limit is the slowest run of a right solution, times `factor`, rounded up to a multiple of `step`.
struct TimeRule {
  double factor = 5;
  double step = 1;
};

/// How a problem's judge, and its authors, go about things. The defaults are those of a user's own problem.
struct Conventions {
  /// A generator, a test or an accepted solution that is at fault is left out, as the user cannot be asked to mend it.
  bool works_round_faults = false;
  bool tests_are_of_many_kinds = false;  // They reach further than its generators, and may share no one layout.
  bool validator_may_be_loose = false;   // It was written to pass the jury's tests, and not to make new ones.
  bool reference_is_fast = false;        // It is an accepted solution, and no brute force.
  bool accepted_may_be_partial = false;  // One may solve only some of the subtasks.
  bool names_no_reference = false;       // Any accepted solution may be that.
  bool reference_takes_time_bonus = false;
  double reference_time_factor = 1;
  bool limit_is_the_judges = false;                  // It was set for the judge's machine, and not for this one.
  std::optional<TimeRule> time_rule = {};            // Where it states no limit.
  bool tests_are_bytes = false;                      // They reach programs as they are stored, in whatever encoding.
  bool compares_what_the_interactor_writes = false;  // Though there be no checker.
  bool needs_interactor = false;                     // The statement says that the problem is interactive.
  std::string needs_checker = {};  // What says that there are several right answers, if anything does.
};

/// The package that a specification was read from, for adding tests to it. Its format is empty if there is none.
struct Origin {
  std::string format;
  fs::path folder;
  std::shared_ptr<const TempFolder> unpacked = {};  // Holds the files of a zip.
  std::shared_ptr<const TempFolder> laid_out = {};  // Holds the tests that its settings spell out.
  std::string last_test_of_its_rules = {};          // By name. A new test belongs in that one's group.
};

struct SourceFile {
  std::string name;
  std::string text;
  std::map<std::string, std::string> parts = {};  // Its headers and modules, by their path beside it.
};

enum class Compare { tokens, lines, exact };
/// Their names, in that order.
inline const std::vector<std::string> kCompares{"tokens", "lines", "exact"};
std::optional<Compare> compare_named(const std::string& name);

/// Whether the items of a result, or a program's lines, may come in any order; and with `deep` their own items too.
enum class AnyOrder { no, items, deep };

/// Reals agree within either error.
struct Tolerance {
  double absolute = 0;
  double relative = absolute;

  bool operator==(const Tolerance&) const = default;
};

/// How a group of tests is validated and compared.
struct TestRules {
  std::vector<ProgramFile> validators = {};
  ProgramFile checker = {};
  std::optional<Tolerance> tolerance = {};
  bool ignores_case = false;
  std::optional<Compare> compare = {};
  ProgramFile interactor = {};

  bool operator==(const TestRules&) const = default;
  [[nodiscard]] bool compares_like(TestRules other) const {
    other.validators = validators;
    return *this == other;
  }
};

struct Specification {
  std::string name;
  std::string title;
  std::string statement;  // Plain text, Markdown or HTML; or LaTeX if `statement_is_tex`.
  bool statement_is_tex = false;
  judge::Limits limits = {2, 256};
  bool has_own_time_limit = true;  // Otherwise they are defaults: neither the user nor a statement gave them.
  bool has_own_memory_limit = true;
  judge::HouseRules house;

  // Where inputs come from. An empty one is not given.
  std::string input;       // In the input language.
  std::string input_file;  // Where that stands, for messages.
  Position input_start;
  bool is_input_guessed = false;  // It was guessed from samples, and nobody has checked it yet.
  std::vector<ProgramFile> generators;
  judge::Arguments generator_arguments;  // For one that a flag names instead.
  std::vector<ProgramFile> validators;
  fs::path samples;

  // What is right.
  ProgramFile reference;  // Empty for a built-in problem, and where there is no right solution.
  std::optional<double> reference_seconds;
  ProgramFile checker;
  ProgramFile interactor;
  std::optional<Tolerance> tolerance;
  bool ignores_case = false;
  std::optional<Compare> compare;  // Without it, the samples decide.
  AnyOrder any_order = AnyOrder::no;
  std::string function_name;            // As the user gave it.
  bool ignores_sample_answers = false;  // As others may be right too.
  std::vector<ProgramFile> voters;      // With no reference: the submissions, if their majority is to decide.
  std::vector<Labelled> solutions;

  std::vector<StoredTest> tests;
  std::vector<TestRules> other_rules;
  std::optional<Group> scoring;
  bool is_narrowed = false;        // To a group, so that samples and generators may give inputs that it does not admit.
  std::vector<fs::path> handmade;  // Inputs that belong in every suite.

  // The texts of a built-in problem's solutions, for a judge's package. The wrong ones go by their fault's name.
  std::vector<SourceFile> right_sources;
  std::map<std::string, SourceFile> wrong_sources;

  Conventions conventions;
  Origin origin;
  std::vector<std::string> remarks;  // What its reader met, and left out.

  /// Reads the file as the statement.
  void take_statement(const fs::path& file);

  /// Each is made once.
  void remark(const std::string& text);
  /// Those of fresh cases.
  [[nodiscard]] TestRules rules() const { return {validators, checker, tolerance, ignores_case, compare, interactor}; }
  /// Their place among the `other_rules`, which gain them if need be. Nothing for its own.
  std::optional<std::size_t> place_of(const TestRules& rules);
  [[nodiscard]] bool compares_outputs() const {
    return interactor.empty() || !checker.empty() || conventions.compares_what_the_interactor_writes;
  }
  [[nodiscard]] std::vector<const Group*> groups() const {
    return scoring ? scoring->listed() : std::vector<const Group*>{};
  }
  void take_rules(const TestRules& rules);
  /// The narrower problem that the tests with one of the `other_rules` make up.
  [[nodiscard]] Specification narrowed_to(std::size_t rules) const;
  [[nodiscard]] Specification narrowed_to(const Group& group) const;

  [[nodiscard]] std::vector<ProgramFile> accepted() const;
  [[nodiscard]] std::vector<ProgramFile> wrong() const;
  [[nodiscard]] judge::Limits reference_limits() const;
  /// Covers the programs and the description that inputs come from.
  [[nodiscard]] std::string digest_of_inputs() const;
  /// Covers all that a verdict depends on, but the samples.
  [[nodiscard]] std::string digest() const;
};

/// Throws InputError, with the line and column of the mistake.
Specification read_problem_toml(const fs::path& file);

}  // namespace rulefuzz
