// A problem: a run-time value that hides its case type.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/engine/trial.hpp"
#include "rulefuzz/judge/program.hpp"
#include "rulefuzz/problems/explanation.hpp"
#include "rulefuzz/problems/input.hpp"
#include "rulefuzz/reference/text_reader.hpp"
#include "rulefuzz/support/errors.hpp"

namespace rulefuzz {

using Solver = Subject<Input, std::string>;

/// A known wrong solution: a rule of the catalog, or a program.
struct Fault {
  std::string name;
  std::string family;
  std::string description;
  Solver solver;  // Its status is SKIP where it cannot answer in reasonable time.
  /// Where its play first parts from the right one. Optional.
  std::function<std::optional<Note>(const Input&)> parting = {};
  /// For a mistake with no one output: whether `actual` shows it. Optional.
  std::function<bool(const std::string& expected, const std::string& actual)> shows_in = {};
};

struct Trait {
  std::string name;
  std::function<bool(const Input&)> holds;
};

/// For `gen --random`.
struct RandomShape {
  int min_size = 1;
  int max_size = 0;  // 0: the problem's own.
  std::string mix = "swarm";
};

/// For `solve --many`.
struct Bulk {
  /// The length of the longest prefix that holds only whole inputs, `most` of them at most.
  std::function<std::size_t(std::string_view text, std::size_t most)> whole_inputs;
  /// Answers a prefix faster than read() and the oracle would, and returns its length. Optional.
  std::function<std::size_t(std::string_view text, std::string& answers)> solve_prefix;
  std::size_t batch = 1;  // Inputs worth handing to a worker at once.
};

struct SourceFile {
  std::string name;
  std::string text;
};

/// What a judge's package needs beyond the tests.
struct Package {
  std::string statement;  // Plain text, or LaTeX if `statement_is_tex`.
  bool statement_is_tex = false;
  std::string description;  // In the input language of problem.toml; may be empty.
  std::vector<SourceFile> accepted;
  std::map<std::string, SourceFile> wrong;  // By the name of the fault that each has.
  fs::path reference;
  fs::path validator;
  fs::path checker;
  std::optional<double> tolerance;
};

struct Problem {
  std::string name;
  std::string title;
  std::string fingerprint;  // Changes when the problem does.
  judge::Limits limits;
  Domain<Input> domain;
  std::function<Input(TextReader&)> read;
  Solver oracle;
  std::function<bool(const Input&, const std::string& expected, const std::string& actual)> agree;

  /// The slow and sure answer, and a machine-independent estimate of its cost in milliseconds.
  Solver reference;
  std::function<std::uint64_t(const Input&)> reference_cost;

  // The rest is optional.
  std::vector<Fault> faults;
  std::vector<fs::path> wrong_programs;
  std::vector<fs::path> accepted_programs;
  std::vector<Trait> bounds;                            // A suite should reach each.
  std::vector<Trait> traits;                            // Worth mentioning if a submission fails only there.
  std::function<std::uint64_t(const Input&)> features;  // A bit for each way in which a case is of interest.
  std::function<std::uint64_t(const Input&)> cost;      // For a typical solution.
  std::function<Input(const Input&, Rng&)> vary;        // A legal case much like this one.
  std::function<Input(const RandomShape&, Rng&)> random;
  /// The right play, up to where `actual` goes wrong if that is given.
  std::function<Play(const Input&, const std::optional<std::string>& actual)> play;
  /// What users should know about the oracle's work so far.
  std::function<std::vector<std::string>()> remarks;
  bool can_shrink = true;
  std::size_t pool = 1000;               // How many cases `gen` chooses among.
  std::uint64_t largest_size = 1000000;  // That a RandomShape may ask for.
  Bulk bulk;
  Package package;

  [[nodiscard]] Trial<Input, std::string> trial(Solver subject) const {
    return {domain, oracle, std::move(subject), agree};
  }
};

class IllegalInput : public InputError {
 public:
  IllegalInput(const std::string& file, Position where, const std::string& broken);
  Position position;
  std::string rule;
};

/// A whole input, however it was saved. Throws IllegalInput.
Input parse_input(const Problem& problem, std::string_view bytes, const std::string& file,
                  Spacing spacing = Spacing::lenient);

/// Throws ToolError if the solver has no answer.
std::string answer_of(const Solver& solver, const Input& input);

Solver solver_from_outcomes(std::function<Outcome<std::string>(const Input&)> function);
/// No answer is a SKIP.
Solver solver_from(std::function<std::optional<std::string>(const Input&)> function);
Solver solver_from(std::shared_ptr<judge::Program> program, std::function<std::string(const Input&)> print);

}  // namespace rulefuzz
