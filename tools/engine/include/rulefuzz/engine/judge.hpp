// All that the engine knows of judging.
#pragma once

#include "rulefuzz/engine/strategy.hpp"

namespace rulefuzz {

/// Belongs to one worker. It throws for a fault of its own, which never becomes a verdict.
template <class Case, class Result = std::string>
class Judge {
 public:
  virtual ~Judge() = default;

  /// Cheap, and may take shortcuts. A failure is only a suspicion.
  virtual Ruling<Result> try_case(const Case& input) = 0;
  /// Rules on at least the first case, and may stop after any.
  virtual std::vector<Ruling<Result>> try_batch(const std::vector<Case>& inputs) { return {try_case(inputs.front())}; }
  /// As try_case(), and tells what else the run showed.
  virtual Ruling<Result> try_watched(const Case& input, Revealed& /*revealed*/) { return try_case(input); }
  /// Of a try that is not watched.
  [[nodiscard]] virtual Work cost_of(const Case& /*input*/) const { return 1; }
  /// Rules again on a suspected failure, with no shortcut. Only what fails here is reported, scored or exported.
  virtual Ruling<Result> confirm(const Case& input, Ruling<Result> suspected) = 0;
  [[nodiscard]] virtual std::unique_ptr<Judge> for_another_worker() const = 0;

  /// Tries the case, and confirms a failure.
  Ruling<Result> settle(const Case& input) {
    Ruling<Result> ruling = try_case(input);
    return ruling.fails() ? confirm(input, std::move(ruling)) : ruling;
  }

  /// The confirmed failure on this input, if there is one.
  std::optional<Failure<Case, Result>> examine(const Case& input) {
    Ruling<Result> ruling = settle(input);
    return ruling.fails() ? std::optional(failure_of(input, std::move(ruling))) : std::nullopt;
  }
};

}  // namespace rulefuzz
