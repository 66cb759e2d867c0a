// How a subject meets an input. A conductor reports what happened, and rules on nothing.
#pragma once

#include "tools/inputs/directed.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz {

enum class Pace {
  warm,
  cold,       // As the judge would.
  impatient,  // A share of the limit raises the suspicion of an endless loop, and only confirming waits for all of it.
};

/// Safe on several threads. What it throws is rulefuzz's own trouble, and no verdict.
class Conductor {
 public:
  virtual ~Conductor() = default;

  virtual Outcome<std::string> run(const Input& input, Pace pace) = 0;
  /// Runs again with no shortcut, after `suspected` looked like a failure.
  virtual Outcome<std::string> confirm(const Input& input, const Outcome<std::string>& /*suspected*/) {
    return run(input, Pace::cold);
  }

  /// Empty unless the subject was given as a file.
  [[nodiscard]] virtual fs::path source() const { return {}; }
  /// Why the subject cannot be given this input, as where a value does not fit the type of its parameter.
  [[nodiscard]] virtual std::optional<std::string> objection_to(const Input& /*input*/) const { return std::nullopt; }
  /// From now on, the time limit is at least so many times the problem's. Returns whether it is longer.
  virtual bool allow_slack(double /*factor*/) { return false; }
  /// Runs it in another language that its judge offers, and that may help against this failure. Nothing unless there is
  /// one, and that run ends well.
  virtual std::optional<Outcome<std::string>> run_another_way(const Input& /*input*/, Verdict /*failure*/) {
    return std::nullopt;
  }
  virtual void keep_the_other_way() {}
};

/// A program that reads all of an input, and then writes its output.
class BatchConductor : public Conductor {
 public:
  explicit BatchConductor(std::shared_ptr<judge::Program> program) : program_(std::move(program)) {}

  Outcome<std::string> run(const Input& input, Pace pace) override;
  Outcome<std::string> confirm(const Input& input, const Outcome<std::string>& suspected) override;
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input) const override;
  [[nodiscard]] std::shared_ptr<judge::Program> program() const;

 protected:
  void replace_program(std::shared_ptr<judge::Program> program);

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<judge::Program> program_;
};

/// A rule in this process. It may decline an input, as one that it would take too long on.
using Solver = std::function<std::optional<std::string>(const Input&)>;

std::shared_ptr<Conductor> conductor_of(Solver solver);
std::shared_ptr<Conductor> conductor_of_runs(std::function<Outcome<std::string>(const Input&)> run);

}  // namespace rulefuzz
