// Runs cases a round at a time, on any number of workers, and takes in what they show in order.
#pragma once

#include "rulefuzz/engine/campaign.hpp"
#include "tools/referee/tally.hpp"
#include "tools/search/corpus.hpp"

namespace rulefuzz::search {

/// Makes cases of one shape, with about so many values.
using Growable = std::function<Input(choices::Number values)>;

/// A case, and what came of it.
struct Attempt {
  Input input;
  Growable shape = {};  // If it can be had at other sizes.
  bool is_legal = false;
  bool is_run = false;
  TextRuling ruling = {};
  Paths paths = {};
  std::uint64_t work = 0;    // The subject's, or else the reference's.
  std::uint64_t cost = 0;    // Both programs' work.
  std::uint64_t probes = 0;  // The reference's runs that went into making it.

  /// Whether the subject ran to its end, on a case that nothing speaks against.
  [[nodiscard]] bool has_run_through() const {
    return ruling.passes() || (ruling.decision == Decision::undecided && ruling.actual.status == Verdict::AC);
  }
};

enum class Build { plain, traced };

class Rounds {
 public:
  /// Without a referee, the reference runs alone.
  Rounds(const Jury& jury, const std::optional<Referee>& referee, CampaignOptions options);

  /// Illegal cases and repeats are not run, and the first failure ends the round.
  std::vector<Attempt> run(std::size_t count, Build build, const std::function<Attempt(std::size_t)>& draw);
  /// For a case that is not counted. `is_needed` is asked before a time-out is waited for again.
  void try_traced(Attempt& attempt, const std::function<bool()>& is_needed = {}) const;

  /// Until this call, the limit is that for the core cases.
  void start_clock() { std::tie(clock_, seconds_) = std::pair(Stopwatch(), options.seconds); }
  /// The time that this takes is not counted.
  void pause_for(const std::function<void()>& work);
  [[nodiscard]] bool is_out_of_time() const;
  [[nodiscard]] bool is_over() const;

  const CampaignOptions options;
  std::shared_ptr<judge::Tracer> subject_tracer;  // Where one is null, the plain build runs.
  std::shared_ptr<judge::Tracer> reference_tracer;
  Finding<Input, std::string> finding;
  Growable failing_shape;
  Tally tally;
  std::vector<Input> large_cases;  // A few of the largest that did not fail.
  std::uint64_t cost = 0;          // Of all rounds, in microseconds as reckoned from counts.

 private:
  void try_plainly(Attempt& attempt, const std::function<bool()>& is_needed) const;
  void take_in(Attempt& attempt);

  const Jury& jury_;
  const bool has_subject_;
  const Referee referee_;
  std::size_t most_values_ = 0;
  SeenSet seen_;
  Stopwatch clock_;
  double seconds_ = options.core_cases > 0 ? options.core_seconds : kForever;
  std::atomic<bool> has_run_{false};  // At least one case is run, however short the time.
  double paused_seconds_ = 0;
  double slowest_seconds_ = 0;
  std::uint64_t traced_work_ = 0;  // On cases that are not tiny. It tells what a long one costs where it runs plain.
  std::uint64_t traced_bytes_ = 1;
  std::uint64_t barren_draws_ = 0;  // Since the last new case.
};

}  // namespace rulefuzz::search
