// The reducer: one gate, and passes run to a fixed point.
#pragma once

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/trial.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz {

struct ReduceOptions {
  std::uint64_t seed = 1;  // That of the campaign.
  double seconds = 10;
  std::uint64_t proof_runs = 300;  // Tries every smaller case where there are no more than this.
  std::uint64_t effort = 1;        // Multiplies the domain's fresh tries.
  std::function<void(std::size_t values, std::uint64_t runs)> on_progress;
};

/// A cheap guess at where a subject fails, made from its failure so far. Empty if there is no guess.
template <class Case, class Result>
using Guide = std::function<std::function<bool(const Case&)>(const Failure<Case, Result>&)>;

namespace detail {

template <class Case, class Result>
class Reducer final : public Gate<Case> {
 public:
  Reducer(const Trial<Case, Result>& trial, Failure<Case, Result> failure, const ReduceOptions& options,
          const Guide<Case, Result>& guide)
      : domain_(trial.domain), options_(options), guide_(guide), examiner_(trial), confirmed_(std::move(failure)) {}

  Failure<Case, Result> run() {
    try {
      // If the end of a quick reduction does not hold up, reduce again and confirm every step.
      for (const bool careful : {false, true}) {
        careful_ = careful;
        if (reduce_and_confirm()) break;
      }
    } catch (const Interrupted&) {
      if (!best_.actual.provisional && best_.verdict == confirmed_.verdict) confirmed_ = best_;
      confirmed_.minimality = Minimality::budget;
    }
    confirmed_.runs = runs_;
    return std::move(confirmed_);
  }

  [[nodiscard]] const Case& best() const override { return best_.input; }

  bool attempt(Case candidate) override {
    check_clock();
    if (!domain_.is_legal(candidate)) return false;
    Measure measure = domain_.measure(candidate);
    if (!(measure < best_measure_) || !tried_.insert(measure.hash())) return false;
    ++runs_;
    Failure<Case, Result> failure = examiner_.probe(candidate);
    every_run_answered_ = every_run_answered_ && failure.verdict != Verdict::SKIP;
    if (options_.on_progress) options_.on_progress(best_measure_.values, runs_);
    if (failure.verdict != confirmed_.verdict) return false;
    if (careful_ && (!examiner_.confirm(failure) || failure.verdict != confirmed_.verdict)) return false;
    best_ = std::move(failure);
    best_measure_ = std::move(measure);
    ++improvements_;
    return true;
  }

 private:
  struct OutOfTime {};

  static constexpr std::uint64_t kGuidedTriesPerRun = 4;
  static constexpr int kTiniestCases = 2;
  static constexpr int kRunsToShowChance = 12;

  void check_clock() const {
    if (interrupt_requested || clock_.seconds() >= options_.seconds) throw OutOfTime{};
  }

  bool reduce_and_confirm() {
    best_ = confirmed_;
    best_measure_ = domain_.measure(best_.input);
    tried_ = {};
    improvements_ = 0;
    Minimality minimality = Minimality::budget;
    try {
      minimality = reduce();
    } catch (const OutOfTime&) {
      minimality = Minimality::budget;
    }
    // Time-outs are too dear to repeat for nothing.
    int repeats = confirmed_.other_result || careful_ ? kRunsToShowChance : 2;
    if (best_.verdict == Verdict::TLE) repeats = improvements_ > 0 && !careful_ ? 1 : 0;
    for (int i = 0; i < repeats && !best_.other_result; ++i) {
      if (!examiner_.confirm(best_) || best_.verdict != confirmed_.verdict) return false;
    }
    confirmed_ = best_;
    // One pass of a subject that answers by chance proves nothing.
    confirmed_.minimality = minimality == Minimality::proven && best_.other_result ? Minimality::local : minimality;
    return true;
  }

  Minimality reduce() {
    try_tiniest();
    if (improvements_ == 0 && confirmed_.index && domain_.generator.shrink &&
        !domain_.fixed_cases.contains(*confirmed_.index)) {
      domain_.generator.shrink(options_.seed, *confirmed_.index, *this);
    }
    while (true) {
      run_passes();
      if (can_enumerate()) {
        if (try_every_smaller()) continue;
        return every_run_answered_ ? Minimality::proven : Minimality::local;
      }
      if (!search_afresh()) return Minimality::local;
    }
  }

  // A subject that always fails is done at once.
  void try_tiniest() {
    if (!domain_.enumerator.visit_below) return;
    int left = kTiniestCases;
    domain_.enumerator.visit_below(best_measure_.values,
                                   [&](Case tiny) { return !attempt(std::move(tiny)) && --left > 0; });
  }

  void run_passes() {
    for (std::uint64_t before = improvements_ + 1; before != improvements_;) {
      before = improvements_;
      for (const Pass<Case>& pass : domain_.passes) pass.run(*this);
    }
  }

  [[nodiscard]] bool can_enumerate() const {
    const auto& count_below = domain_.enumerator.count_below;
    return count_below && count_below(best_measure_.values, options_.proof_runs) <= options_.proof_runs;
  }

  bool try_every_smaller() {
    bool found = false;
    domain_.enumerator.visit_below(best_measure_.values, [&](Case smaller) {
      found = attempt(std::move(smaller));
      return !found;
    });
    return found;
  }

  // Passes get stuck where no small step keeps the failure. Fresh cases of smaller sizes get round that.
  bool search_afresh() {
    if (!domain_.draw_smaller) return false;
    const std::uint64_t tries = domain_.fresh_tries(best_.input) * options_.effort;
    const std::function<bool(const Case&)> likely = guide_ ? guide_(best_) : nullptr;
    for (std::uint64_t i = 0; i < tries * (likely ? kGuidedTriesPerRun : 1); ++i) {
      check_clock();
      std::optional<Case> candidate = domain_.draw_smaller(best_.input, mix(mix(options_.seed, 1), draws_++));
      // The guess only adds tries: it may be wrong about this subject.
      if (!candidate || (likely && i % kGuidedTriesPerRun != 0 && !likely(*candidate))) continue;
      if (attempt(std::move(*candidate))) return true;
    }
    return false;
  }

  const Domain<Case>& domain_;
  const ReduceOptions& options_;
  const Guide<Case, Result>& guide_;
  Examiner<Case, Result> examiner_;
  Failure<Case, Result> confirmed_;
  Failure<Case, Result> best_ = confirmed_;
  Measure best_measure_;
  SeenSet tried_;
  Stopwatch clock_;
  std::uint64_t runs_ = 0;
  std::uint64_t draws_ = 0;
  std::uint64_t improvements_ = 0;
  bool careful_ = false;
  bool every_run_answered_ = true;
};

}  // namespace detail

/// Shrinks a confirmed failure. The result has the same verdict, and is confirmed too.
template <class Case, class Result>
Failure<Case, Result> reduce(const Trial<Case, Result>& trial, Failure<Case, Result> failure,
                             const ReduceOptions& options = {}, const Guide<Case, Result>& guide = {}) {
  return detail::Reducer<Case, Result>(trial, std::move(failure), options, guide).run();
}

}  // namespace rulefuzz
