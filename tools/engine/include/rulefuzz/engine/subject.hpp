// A subject: anything that answers a case.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, SKIP };
std::string_view name_of(Verdict verdict);

struct Usage {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::size_t peak_kib = 0;
};

template <class Result>
struct Outcome {
  Verdict status = Verdict::AC;  // AC: it ran to its end. Whether the result is right is decided elsewhere.
  Result result{};
  std::string detail;
  Usage usage;
  bool provisional = false;  // It came by a shortcut, so it proves nothing against the subject.
};

/// Belongs to one worker. It throws for a fault of its own, which never becomes a verdict.
template <class Case, class Result>
class Runner {
 public:
  virtual ~Runner() = default;
  virtual Outcome<Result> run(const Case& input) = 0;

  /// Runs again with no shortcut, after `suspect` looked like a failure.
  virtual Outcome<Result> confirm(const Case& input, const Outcome<Result>& /*suspect*/) { return run(input); }

  /// May stop after the first outcome whose status is not AC.
  virtual std::vector<Outcome<Result>> run_all(const std::vector<Case>& inputs) {
    std::vector<Outcome<Result>> outcomes;
    outcomes.reserve(inputs.size());
    for (const Case& input : inputs) outcomes.push_back(run(input));
    return outcomes;
  }
};

template <class Case, class Result>
using Subject = std::function<std::unique_ptr<Runner<Case, Result>>()>;

/// A function as a subject. An exception that leaves it is an RE.
template <class Case, class Result, class Function>
Subject<Case, Result> in_process(Function function) {
  struct Caller final : Runner<Case, Result> {
    explicit Caller(Function given) : call(std::move(given)) {}
    Outcome<Result> run(const Case& input) override {
      Outcome<Result> outcome;
      try {
        outcome.result = call(input);
      } catch (const std::exception& error) {
        outcome.status = Verdict::RE;
        outcome.detail = error.what();
      }
      return outcome;
    }
    Function call;
  };
  return [function = std::move(function)] { return std::make_unique<Caller>(function); };
}

}  // namespace rulefuzz
