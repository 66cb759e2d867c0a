// A user's rule as a subject: many cases to a process, and a failure confirmed in a process of its own.
#pragma once

#include <mutex>
#include <span>

#include "tools/fuzz/earlier_calls.hpp"
#include "tools/fuzz/impl.hpp"

namespace rulefuzz::fuzzing {

/// The calls that a failure was found to need. From then on they come before every case, on every worker.
class Prelude {
 public:
  [[nodiscard]] CallWords calls() const {
    const std::lock_guard lock(mutex_);
    return calls_;
  }
  void set_once(CallWords calls) {
    const std::lock_guard lock(mutex_);
    if (calls_.empty()) calls_ = std::move(calls);
  }

 private:
  mutable std::mutex mutex_;
  CallWords calls_;
};

template <class Case, class Result>
class BatchRunner final : public Runner<Case, Result> {
 public:
  using Encode = std::function<void(const Case&, Calls&)>;
  using Decode = std::function<Result(const Case&, Results&)>;

  BatchRunner(std::shared_ptr<const Impl> impl, std::shared_ptr<Prelude> prelude, Encode encode, Decode decode)
      : impl_(std::move(impl)), prelude_(std::move(prelude)), encode_(std::move(encode)), decode_(std::move(decode)) {}

  Outcome<Result> run(const Case& input) override {
    Outcome<Result> outcome = run_batch({&input, 1}).front();
    // Only the hunt for a known hang may take a suspicion for one.
    return outcome.status == Verdict::TLE && !impl_->has_hung(calls_) ? run_batch({&input, 1}, Patience::full).front()
                                                                      : outcome;
  }

  Outcome<Result> confirm(const Case& input, const Outcome<Result>& suspected) override {
    Outcome<Result> outcome = run_batch({&input, 1}, Patience::full).front();
    if (outcome.status == Verdict::TLE) return outcome;
    if (suspected.provisional && (outcome.status != suspected.status || !(outcome.result == suspected.result))) {
      look_for_a_prelude(input);
      outcome = run_batch({&input, 1}, Patience::full).front();
    }
    const std::string dependence = dependence_among(*impl_, {calls_.words.begin() + 1, calls_.words.end()});
    outcome.detail += (outcome.detail.empty() || dependence.empty() ? "" : "\n") + dependence;
    return outcome;
  }

  std::vector<Outcome<Result>> run_all(const std::vector<Case>& inputs) override {
    std::vector<Outcome<Result>> batch = run_batch(inputs);
    std::swap(calls_, last_batch_);
    last_starts_ = starts_;
    if (batch.front().status == Verdict::AC) return batch;
    // Some case stopped the worker, and running them singly shows which.
    std::vector<Outcome<Result>> singles;
    for (const Case& input : inputs) {
      singles.push_back(run(input));
      if (singles.back().status != Verdict::AC) return singles;
    }
    if (batch.front().status != Verdict::RE) return singles;
    // None does by itself, so it is the last of the shortest start that crashes.
    std::size_t sound = 0;
    for (std::size_t crashing = inputs.size(); sound + 1 < crashing;) {
      const std::size_t middle = (sound + crashing) / 2;
      (run_batch({inputs.data(), middle}).front().status == Verdict::AC ? sound : crashing) = middle;
    }
    singles.resize(sound);
    singles.push_back(batch.front());
    return singles;
  }

 private:
  void look_for_a_prelude(const Case& input) {
    Calls own;
    encode_(input, own);
    const CallWords wanted(own.words.begin() + 1, own.words.end());
    std::vector<CallWords> earlier;
    for (std::size_t i = 0; i + 1 < last_starts_.size(); ++i) {
      CallWords calls(last_batch_.words.begin() + last_starts_[i], last_batch_.words.begin() + last_starts_[i + 1]);
      // The same case may come twice, and fail only the second time.
      if (const auto found = calls == wanted && i > 0 ? calls_that_change(*impl_, wanted, earlier) : std::nullopt)
        return prelude_->set_once(*found);
      earlier.push_back(std::move(calls));
    }
  }

  // An outcome for each case, or one for the batch if that failed.
  std::vector<Outcome<Result>> run_batch(std::span<const Case> inputs, Patience patience = Patience::scaled) {
    const CallWords prelude = prelude_->calls();
    calls_.words.resize(1);
    calls_.words.insert(calls_.words.end(), prelude.begin(), prelude.end());
    starts_.assign(1, std::ssize(calls_.words));
    for (const Case& input : inputs) {
      encode_(input, calls_);
      starts_.push_back(std::ssize(calls_.words));
    }
    const bool is_shared = inputs.size() > 1;
    const Outcome<std::string> reply = impl_->run(calls_, patience);
    if (reply.status != Verdict::AC)
      return {{.status = reply.status, .detail = reply.detail, .provisional = is_shared}};
    std::vector<Outcome<Result>> outcomes;
    outcomes.reserve(inputs.size());
    Results results(std::string_view(reply.result).substr(std::min(reply.result.size(), reply_bytes_of(prelude))));
    try {
      for (const Case& input : inputs)
        outcomes.push_back({.result = decode_(input, results), .provisional = is_shared});
    } catch (const std::length_error& error) {
      return {{.status = Verdict::RE, .detail = error.what(), .provisional = is_shared}};
    }
    return outcomes;
  }

  std::shared_ptr<const Impl> impl_;
  std::shared_ptr<Prelude> prelude_;
  Encode encode_;
  Decode decode_;
  Calls calls_;
  std::vector<std::ptrdiff_t> starts_;  // Of each case among its words, and then their end.
  Calls last_batch_;
  std::vector<std::ptrdiff_t> last_starts_;
};

/// `encode(case, calls)` makes the calls for one case, and `decode(case, results)` takes their results.
template <class Case, class Result, class Encode, class Decode>
Subject<Case, Result> batched(const std::shared_ptr<const Impl>& impl, Encode encode, Decode decode) {
  return [=, prelude = std::make_shared<Prelude>()] {
    return std::make_unique<BatchRunner<Case, Result>>(impl, prelude, encode, decode);
  };
}

}  // namespace rulefuzz::fuzzing
