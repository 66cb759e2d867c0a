// A trial: a subject held against an oracle over a domain.
#pragma once

#include <algorithm>

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/judge.hpp"

namespace rulefuzz {

template <class Case, class Result>
struct Trial {
  Domain<Case> domain;
  Subject<Case, Result> oracle;
  Subject<Case, Result> subject;
  std::function<bool(const Case&, const Result& expected, const Result& actual)> agree =
      [](const Case&, const Result& expected, const Result& actual) { return expected == actual; };
  /// Optional. It lets a strategy prefer the cases whose answers are unusual.
  std::function<std::string(const Result&)> answer_text = {};
  /// Optional. It calls `run`, and tells what that showed.
  std::function<void(const std::function<void()>& run, Revealed&)> watch = {};
};

/// The judge of a trial, with one worker's runners.
template <class Case, class Result>
class Examiner final : public Judge<Case, Result> {
 public:
  explicit Examiner(const Trial<Case, Result>& trial)
      : trial_(trial), oracle_(trial.oracle()), subject_(trial.subject()) {}

  Ruling<Result> try_case(const Case& input) override {
    Outcome<Result> expected = oracle_->run(input);
    if (expected.status != Verdict::AC) return unanswered();
    return ruling_on(input, std::move(expected.result), subject_->run(input));
  }

  Ruling<Result> try_watched(const Case& input, Revealed& revealed) override {
    Ruling<Result> ruling;
    const auto run = [&] { ruling = try_case(input); };
    trial_.watch ? trial_.watch(run, revealed) : run();
    if (trial_.answer_text && ruling.expected) revealed.answer = trial_.answer_text(*ruling.expected);
    return ruling;
  }

  std::vector<Ruling<Result>> try_batch(const std::vector<Case>& inputs) override {
    std::vector<Outcome<Result>> expected = oracle_->run_all(inputs);
    const auto is_answer = [](const Outcome<Result>& outcome) { return outcome.status == Verdict::AC; };
    if (std::none_of(expected.begin(), expected.end(), is_answer))
      return std::vector<Ruling<Result>>(expected.size(), unanswered());
    std::vector<Outcome<Result>> actual = subject_->run_all(inputs);
    std::vector<Ruling<Result>> rulings;
    rulings.reserve(actual.size());
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
      rulings.push_back(is_answer(expected[i])
                            ? ruling_on(inputs[i], std::move(expected[i].result), std::move(actual[i]))
                            : unanswered());
    }
    return rulings;
  }

  Ruling<Result> confirm(const Case& input, Ruling<Result> suspected) override {
    Ruling<Result> again = ruling_on(input, *suspected.expected, subject_->confirm(input, suspected.actual));
    return after_a_second_run(std::move(suspected), std::move(again));
  }

  [[nodiscard]] std::unique_ptr<Judge<Case, Result>> for_another_worker() const override {
    return std::make_unique<Examiner>(trial_);
  }

 private:
  static Ruling<Result> unanswered() { return {rule({.answer = AnswerState::failed})}; }

  [[nodiscard]] Ruling<Result> ruling_on(const Case& input, Result expected, Outcome<Result> actual) const {
    Seen seen{.run = actual.status};
    if (actual.status == Verdict::AC)
      seen.output = trial_.agree(input, expected, actual.result) ? Comparison::right : Comparison::wrong;
    return {rule(seen), std::move(expected), std::move(actual)};
  }

  const Trial<Case, Result>& trial_;
  std::unique_ptr<Runner<Case, Result>> oracle_;
  std::unique_ptr<Runner<Case, Result>> subject_;
};

}  // namespace rulefuzz
