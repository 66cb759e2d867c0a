// The reducer: one gate, and passes run to a fixed point.
//
// A pass only proposes. The gate runs a candidate only if it is legal, smaller and new, and takes it only if it fails
// with the same verdict. So a pass need not be sound, and cannot loop: it may offer anything, and end when it has
// nothing more to offer. It must offer the same for the same best case, or results would differ from run to run.
#pragma once

#include <bit>

#include "rulefuzz/engine/budget.hpp"
#include "rulefuzz/engine/lookahead.hpp"
#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/trial.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz {

/// What a pass did in one reduction.
struct PassRecord {
  std::string name;
  std::uint64_t runs = 0;
  std::uint64_t gains = 0;
  std::size_t values_removed = 0;
};

struct ReduceOptions {
  std::uint64_t seed = 1;  // That of the campaign.
  double seconds = 10;
  std::uint64_t proof_runs = 300;  // Tries every smaller case where there are no more than this.
  std::uint64_t effort = 1;        // Multiplies the domain's fresh tries.
  std::function<void(std::size_t values, std::uint64_t runs)> on_progress;
  std::function<void(const std::vector<PassRecord>&)> on_end;
  double overtime = 0;                    // At most so many seconds more, for as long as a large case keeps halving.
  unsigned jobs = 1;                      // More needs a subject and a domain that are safe on several threads.
  double seconds_worth_a_thread = 0.002;  // Spare workers run ahead only of slower runs than this.
};

/// A cheap guess at where a subject fails, made from its failure so far. Empty if there is no guess.
template <class Case, class Result>
using Guide = std::function<std::function<bool(const Case&)>(const Failure<Case, Result>&)>;

namespace detail {

template <class Case, class Result>
class Reducer final : public Gate<Case> {
 public:
  Reducer(const Domain<Case>& domain, const Judge<Case, Result>& judge, Failure<Case, Result> failure,
          const ReduceOptions& options, const Guide<Case, Result>& guide)
      : domain_(domain),
        options_(options),
        guide_(guide),
        judge_(judge.for_another_worker()),
        lookahead_(domain, options.jobs, options.seconds_worth_a_thread),
        confirmed_(std::move(failure)) {}

  Failure<Case, Result> run() {
    try {
      // Warm runs are quick but prove nothing. Mostly it is enough to confirm where they end.
      if (!reduce_and_confirm(Confirming::the_end)) reduce_and_confirm(Confirming::every_step);
    } catch (const Interrupted&) {
      if (improvements_ > 0 && !best_.actual.provisional && !best_ruling_.has_unasked_witnesses) confirmed_ = best_;
      confirmed_.minimality = Minimality::budget;
    }
    confirmed_.runs = runs_;
    if (options_.on_end) options_.on_end(records_);
    return std::move(confirmed_);
  }

  [[nodiscard]] const Case& best() const override { return best_.input; }

  bool attempt(Case candidate) override {
    check_clock();
    Measure measure = domain_.measure(candidate);
    if (!(measure < best_measure_)) return false;
    std::optional<Ruling<Result>> failure = failure_on(candidate, measure);
    if (!failure) return false;
    ++record_->gains;
    record_->values_removed += best_measure_.values - measure.values;
    if (measure.values > kLargeCase && std::bit_width(measure.values) < std::bit_width(best_measure_.values))
      deadline_ = Deadline(std::min(options_.seconds, end_of_overtime_.seconds_left()));
    take(std::move(candidate), std::move(*failure));
    best_measure_ = std::move(measure);
    ++improvements_;
    return true;
  }

  bool fails(const Case& candidate) override {
    check_clock();
    return failure_on(candidate, domain_.measure(candidate)).has_value();
  }

 private:
  struct OutOfTime {};
  enum class Confirming { the_end, every_step };

  std::optional<Ruling<Result>> failure_on(const Case& candidate, const Measure& measure) {
    const std::uint64_t identity = domain_.identity_of(candidate, measure);
    if (!tried_.insert(identity) || !domain_.is_legal(candidate)) return std::nullopt;
    ++runs_;
    ++record_->runs;
    Ruling<Result> ruling = lookahead_.probe(*judge_, candidate, identity, best_.input, offers_, tried_);
    if (options_.on_progress) options_.on_progress(best_measure_.values, runs_);
    if (ruling.verdict == confirmed_.verdict && confirming_ == Confirming::every_step)
      ruling = judge_->confirm(candidate, std::move(ruling));
    if (ruling.verdict == confirmed_.verdict) return ruling;
    if (!ruling.passes() && (!smallest_doubt_ || measure < *smallest_doubt_)) smallest_doubt_ = measure;
    return std::nullopt;
  }

  void take(Case input, Ruling<Result> ruling) {
    best_ = failure_of(std::move(input), ruling);
    best_ruling_ = std::move(ruling);
  }

  // Returns whether the step gained anything.
  template <class Step>
  bool recorded(const std::string& name, const Step& step) {
    const auto known =
        std::find_if(records_.begin(), records_.end(), [&](const PassRecord& record) { return record.name == name; });
    record_ = known != records_.end() ? &*known : &records_.emplace_back(PassRecord{name});
    const std::uint64_t before = improvements_;
    offers_ = nullptr;
    step();
    return improvements_ != before;
  }

  bool run_each(const std::vector<Pass<Case>>& passes) {
    bool gained = false;
    for (const Pass<Case>& pass : passes) {
      const auto step = [&] {
        // What a last resort offers depends on what it is told, so there is no looking ahead in it.
        if (&passes == &domain_.passes) offers_ = pass.run;
        pass.run(*this);
      };
      gained = recorded(pass.name, step) || gained;
    }
    return gained;
  }

  static constexpr std::uint64_t kGuidedTriesPerRun = 4;
  static constexpr std::uint64_t kMostDrawsAhead = 32;  // For each worker.
  static constexpr std::size_t kLargeCase = 1000;
  static constexpr int kTiniestCases = 2;
  static constexpr int kRunsToShowChance = 12;

  void check_clock() const {
    if (deadline_.has_passed()) throw OutOfTime{};
  }

  // Returns false, and keeps nothing, if the end does not hold up.
  bool reduce_and_confirm(Confirming confirming) {
    confirming_ = confirming;
    best_ = confirmed_;
    best_ruling_ = ruling_of(best_);
    best_measure_ = domain_.measure(best_.input);
    tried_ = {};
    improvements_ = 0;
    Minimality minimality = Minimality::budget;
    try {
      minimality = reduce();
    } catch (const OutOfTime&) {
      minimality = Minimality::budget;
    }
    for (int i = confirmations_due(); i > 0 && !best_.other_result; --i) {
      Ruling<Result> again = judge_->confirm(best_.input, best_ruling_);
      if (again.doubt == Doubt::confirming_cut_short) throw Interrupted{};
      if (again.verdict != confirmed_.verdict) return false;
      take(best_.input, std::move(again));
    }
    confirmed_ = best_;
    // One pass of a subject that answers by chance proves nothing.
    confirmed_.minimality = minimality == Minimality::proven && best_.other_result ? Minimality::local : minimality;
    return true;
  }

  [[nodiscard]] int confirmations_due() const {
    const bool is_unconfirmed = confirming_ == Confirming::the_end && improvements_ > 0;
    if (best_.verdict == Verdict::TLE) return is_unconfirmed ? 1 : 0;  // Too dear to repeat for nothing.
    const bool may_answer_by_chance = confirmed_.other_result || confirming_ == Confirming::every_step;
    const bool is_dear = best_.actual.usage.wall_seconds * kRunsToShowChance > options_.seconds;
    return may_answer_by_chance && !is_dear ? kRunsToShowChance : 2;
  }

  Minimality reduce() {
    const bool is_tiny = recorded("try_tiniest", [&] { try_tiniest(); });
    if (!is_tiny && confirmed_.index && domain_.generator.shrink && !domain_.fixed_cases.contains(*confirmed_.index))
      recorded("rapidcheck", [&] { domain_.generator.shrink(options_.seed, *confirmed_.index, *this); });
    while (true) {
      while (run_each(domain_.passes)) {
      }
      if (const std::optional<std::size_t> bound = bound_of_a_proof()) {
        if (recorded("try_every_smaller", [&] { try_every_below(*bound); })) continue;
        return smallest_doubt_ && *smallest_doubt_ < best_measure_ ? Minimality::local : Minimality::proven;
      }
      if (!recorded("search_afresh", [&] { search_afresh(); }) && !run_each(domain_.last_resorts))
        return Minimality::local;
    }
  }

  // A subject that always fails is done at once.
  void try_tiniest() {
    if (!domain_.enumerator.visit_below) return;
    int left = kTiniestCases;
    domain_.enumerator.visit_below(best_measure_.values,
                                   [&](Case tiny) { return !attempt(std::move(tiny)) && --left > 0; });
  }

  // A proof tries every case with fewer values, and those with as many too if they are few. It needs those where the
  // rest say little: there are none, or a value may be a long word. Nothing if they are too many.
  [[nodiscard]] std::optional<std::size_t> bound_of_a_proof() const {
    const auto& count_below = domain_.enumerator.count_below;
    if (!count_below) return std::nullopt;
    const std::size_t values = best_measure_.values;
    const std::uint64_t fewer = count_below(values, options_.proof_runs);
    if (fewer > options_.proof_runs) return std::nullopt;
    if (count_below(values + 1, options_.proof_runs) <= options_.proof_runs) return values + 1;
    return fewer > 0 && best_measure_.letters == 0 ? std::optional(values) : std::nullopt;
  }

  void try_every_below(std::size_t values) {
    domain_.enumerator.visit_below(values, [&](Case smaller) { return !attempt(std::move(smaller)); });
  }

  // Passes get stuck where no small step keeps the failure. Fresh cases of smaller sizes get round that.
  void search_afresh() {
    if (!domain_.draw_smaller) return;
    const std::uint64_t tries = domain_.fresh_tries(best_.input) * options_.effort;
    const std::function<bool(const Case&)> likely = guide_ ? guide_(best_) : nullptr;
    const std::uint64_t first = draws_;
    const std::uint64_t end = first + tries * (likely ? kGuidedTriesPerRun : 1);
    const auto fresh_case = [&](std::uint64_t draw) -> std::optional<Case> {
      check_clock();
      std::optional<Case> drawn = domain_.draw_smaller(best_.input, mix(mix(options_.seed, 1), draw));
      // The guess only adds tries: it may be wrong about this subject.
      if (drawn && likely && (draw - first) % kGuidedTriesPerRun != 0 && !likely(*drawn)) return std::nullopt;
      return drawn;
    };
    while (draws_ < end) {
      std::vector<std::optional<Case>> batch(std::min(draws_at_once(draws_ - first), end - draws_));
      parallel_for(options_.jobs, batch.size(), [&](std::size_t i) { batch[i] = fresh_case(draws_ + i); });
      if (gains_from(batch)) return;
    }
  }

  // Drawing can cost more than running, so all workers draw. Batches start small, as a gain wastes the rest of one.
  [[nodiscard]] std::uint64_t draws_at_once(std::uint64_t so_far) const {
    if (options_.jobs == 1) return 1;
    const std::uint64_t most = best_measure_.values > kLargeCase ? 1 : kMostDrawsAhead;
    return options_.jobs * std::clamp<std::uint64_t>(so_far / options_.jobs, 1, most);
  }

  bool gains_from(const std::vector<std::optional<Case>>& batch) {
    for (auto next = batch.begin(); next != batch.end(); ++next) {
      offers_ = [&batch, next](Gate<Case>& gate) {
        for (auto later = next; later != batch.end(); ++later) {
          if (*later) gate.attempt(**later);
        }
      };
      ++draws_;
      if (*next && attempt(**next)) return true;
    }
    return false;
  }

  const Domain<Case>& domain_;
  const ReduceOptions& options_;
  const Guide<Case, Result>& guide_;
  std::unique_ptr<Judge<Case, Result>> judge_;
  Lookahead<Case, Result> lookahead_;
  std::function<void(Gate<Case>&)> offers_;  // Of the pass under way, from where it can be told what comes next.
  Failure<Case, Result> confirmed_;
  Failure<Case, Result> best_ = confirmed_;
  Ruling<Result> best_ruling_;
  Measure best_measure_;
  SeenSet tried_;
  Deadline deadline_{options_.seconds};
  Deadline end_of_overtime_{options_.seconds + options_.overtime};
  std::uint64_t runs_ = 0;
  std::uint64_t draws_ = 0;
  std::uint64_t improvements_ = 0;
  Confirming confirming_ = Confirming::the_end;
  std::optional<Measure> smallest_doubt_;  // Of the cases that failed in another way, or had no answer.
  std::vector<PassRecord> records_;
  PassRecord* record_ = nullptr;  // Of the pass under way.
};

}  // namespace detail

/// Shrinks a confirmed failure. The result has the same verdict, and is confirmed too.
template <class Case, class Result>
Failure<Case, Result> reduce(const Domain<Case>& domain, const Judge<Case, Result>& judge,
                             Failure<Case, Result> failure, const ReduceOptions& options = {},
                             const Guide<Case, Result>& guide = {}) {
  return detail::Reducer<Case, Result>(domain, judge, std::move(failure), options, guide).run();
}

template <class Case, class Result>
Failure<Case, Result> reduce(const Trial<Case, Result>& trial, Failure<Case, Result> failure,
                             const ReduceOptions& options = {}, const Guide<Case, Result>& guide = {}) {
  return reduce(trial.domain, Examiner(trial), std::move(failure), options, guide);
}

}  // namespace rulefuzz
