// A built program as a subject: text in, text out, warm where that is safe.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <set>

#include "tools/judge/adapter.hpp"
#include "tools/judge/build.hpp"

namespace rulefuzz::judge {

class Program;

/// Conducts every run of a solution as a dialogue, whoever has built that solution. Safe on several threads.
class Partner {
 public:
  virtual ~Partner() = default;
  /// Builds what it needs, which cannot be done during a run.
  virtual void prepare() const = 0;
  [[nodiscard]] virtual RunRecord talk_with(Program& solution, const Request& request) const = 0;
};

struct JudgeOptions {
  std::string language;  // Empty: guess.
  BuildOptions build;
  std::optional<Confinement> confinement;  // Empty: the best that works.
  bool cold = false;
  std::function<void(Recipe&)> adapt = {};  // Changes each way of building the program.
  std::shared_ptr<const Partner> partner = {};

  [[nodiscard]] Confinement chosen_confinement() const { return confinement ? *confinement : best_confinement(); }
};

/// The limits with the bonuses that they grant this language.
Limits with_bonuses(Limits limits, const Language& language);

class Program {
 public:
  /// `limits` are those before the language's bonuses. Throws InputError or ToolError if the file cannot be built
  /// at all; a compiler's refusal is in compile_error().
  static std::shared_ptr<Program> from_file(const fs::path& file, const JudgeOptions& options, const Limits& limits);
  /// The same for a solution. One that only looks whether a local input file is there, and otherwise reads `sample`
  /// from standard input, runs as on the judge, where there is none.
  static std::shared_ptr<Program> from_solution(const fs::path& file, JudgeOptions options, const Limits& limits,
                                                std::string_view sample);
  Program(Build build, const JudgeOptions& options, const Limits& limits);
  ~Program();

  [[nodiscard]] const std::optional<std::string>& compile_error() const { return build_.compile_error; }
  [[nodiscard]] const Language& language() const { return build_.recipe.language; }
  [[nodiscard]] const Build& built() const { return build_; }
  [[nodiscard]] Leniency leniency() const { return leniency_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] bool runs_warm() const { return warm_; }
  /// The one that a run on this input gets, of the `built().recipe.hash_seeds` that there are.
  [[nodiscard]] std::size_t hash_seed_for(std::string_view input) const;
  /// Why a crash with this trace says nothing of the logic, as where a module is not installed. Empty if it does.
  [[nodiscard]] std::string excuse_for(const std::string& trace) const;
  /// From the source, and from the runs so far.
  [[nodiscard]] std::vector<std::string> warnings() const;

  /// These are safe on several threads: each borrows a pair of cells.
  Outcome<std::string> run(std::string_view input);
  Outcome<std::string> confirm(std::string_view input, const Outcome<std::string>& suspect);
  Outcome<std::string> run_cold(std::string_view input);
  /// For a program whose run decides no verdict: warm if it can be, and never checked against a cold run.
  RunRecord run_quickly(const Request& request);
  /// The same, but a run that cannot be done warm is only returned, and the next is tried warm again.
  RunRecord run_warm(const Request& request);
  RunRecord run_once(const Request& request);
  /// A cold run on the request's streams, as one side of a dialogue. The caller has its share of the machine.
  RunRecord run_connected(const Request& request);
  /// A cold run that works in `folder`, where the files that it writes stay.
  RunRecord run_in(const fs::path& folder, const Request& request);

 private:
  struct Cells;
  class Loan;

  RunRecord cold_record(Cells& cells, const Request& request);
  [[nodiscard]] Outcome<std::string> fair_outcome(RunRecord record) const;
  void go_cold(const std::string& why);

  Build build_;
  Limits limits_;
  Leniency leniency_;
  std::shared_ptr<const Partner> partner_;
  std::vector<CellPlan> cold_plans_;  // One for each hash seed.
  std::vector<CellPlan> warm_plans_;
  std::atomic<bool> warm_{false};
  std::atomic<std::size_t> largest_input_{0};

  mutable std::mutex mutex_;                               // Guards all below.
  std::vector<std::vector<std::unique_ptr<Cells>>> idle_;  // By hash seed.
  std::set<std::string> run_warnings_;
};

}  // namespace rulefuzz::judge
