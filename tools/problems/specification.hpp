// A problem as plain data. Every way of naming a problem ends in one of these.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rulefuzz/reference/text_reader.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz {

/// How a validator or checker is called, and how it answers.
enum class Convention { testlib, kattis };

/// The exit codes of Kattis's convention.
inline constexpr int kKattisAccepts = 42;
inline constexpr int kKattisRejects = 43;

struct ProgramFile {
  fs::path file;  // Empty if there is no such program.
  judge::Arguments arguments = {};
  std::string language = {};          // Empty: told by the file.
  std::optional<fs::path> home = {};  // As in BuildOptions.
  Convention convention = Convention::testlib;

  [[nodiscard]] bool empty() const { return file.empty(); }
  [[nodiscard]] const judge::Adapter& adapter() const;
};

/// A solution whose verdict is known.
struct Labelled {
  ProgramFile program;
  std::string label = "accepted";
  std::set<Verdict> earns = {Verdict::AC};  // Any one of these bears the label out.
  std::set<Verdict> passes_over = {};       // It may get these on the way.

  [[nodiscard]] bool is_right() const { return earns == std::set{Verdict::AC}; }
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
};

/// The time limit is the slowest run of a right solution, times `factor`, rounded up to a multiple of `step`.
struct TimeRule {
  double factor = 5;
  double step = 1;
};

struct Package {
  std::string format;
  fs::path folder;
  std::vector<StoredTest> tests = {};
  std::optional<TimeRule> time_rule = {};     // Where it states no limit.
  bool has_judges_limit = true;               // The time limit was set for the judge's machine, and not for this one.
  bool lacks_checker = false;                 // It says that there are several right answers, but not which.
  std::shared_ptr<TempFolder> unpacked = {};  // Holds the files of a zip.
  bool is_audited = false;                    // Its own solutions are judged, so the reference may be found wrong.
  std::set<fs::path> passing = {};            // Solutions that passed every test just now, as they were timed.
};

/// Reals agree within either error.
struct Tolerance {
  double absolute = 0;
  double relative = absolute;
};

struct Specification {
  std::string name;
  std::string title;
  std::string statement;  // Markdown, or LaTeX if `statement_is_tex`.
  bool statement_is_tex = false;
  judge::Limits limits = {2, 256};
  judge::HouseRules house;

  // Where inputs come from. An empty one is not given.
  std::string input;       // In the input language.
  std::string input_file;  // Where that stands, for messages.
  Position input_start;
  bool is_input_guessed = false;  // It was guessed from samples, and nobody has checked it yet.
  std::vector<ProgramFile> generators;
  std::vector<ProgramFile> validators;
  fs::path samples;

  // What is right.
  ProgramFile reference;
  std::optional<double> reference_seconds;
  ProgramFile checker;
  std::optional<Tolerance> tolerance;
  bool ignores_case = false;
  bool minds_spacing = false;
  std::vector<Labelled> solutions;

  std::optional<Package> package;

  [[nodiscard]] std::vector<ProgramFile> accepted() const;
  [[nodiscard]] std::vector<ProgramFile> wrong() const;
  /// Whether the reference is one of a jury's accepted solutions, and no brute force.
  [[nodiscard]] bool has_fast_reference() const;
  /// Covers all that a verdict depends on, but the samples.
  [[nodiscard]] std::string digest() const;
};

/// Throws InputError, with the line and column of the mistake.
Specification read_problem_toml(const fs::path& file);

}  // namespace rulefuzz
