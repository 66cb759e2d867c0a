// Tries every case that a function can draw.
#include "generators/choices/maker.hpp"
#include "generators/library/settling.hpp"
#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/isolation.hpp"

namespace rulefuzz::detail {
namespace {

class Proof {
 public:
  Proof(const Claim& claim, const ProveOptions& options) : claim_(claim), options_(options) {}

  Settled run() {
    if (surely_exceeds(options_.most, claim_.make)) return {false, too_many("cases", options_)};
    std::uint64_t compared = 0;
    PassedOver passed_over;
    do {
      if (++runs_ > options_.most) return {false, too_many("cases", options_)};
      const auto [run, outcome] = next_outcome();
      if (run == Odometer::Run::too_large) return {false, too_many("cases", options_)};
      if (run == Odometer::Run::given_up) continue;
      if (is_a_failure(outcome)) return {false, account_of_the_shortest_failure()};
      outcome.status == Verdict::SKIP ? passed_over.note(outcome) : static_cast<void>(++compared);
    } while (odometer_.advance());
    Settled settled = account_of_a_pass(compared, passed_over, claim_.wording);
    if (settled.holds) settled.message = "proved on all that can be drawn: " + settled.message;
    return settled;
  }

 private:
  std::pair<Odometer::Run, Outcome<std::string>> next_outcome() {
    Outcome<std::string> outcome;
    const Odometer::Run run = odometer_.run([&](Draw& draw) { outcome = judged([&] { return claim_.check(draw); }); });
    return {run, std::move(outcome)};
  }

  // The reducer gets near it at once, which leaves few cases that are no longer.
  std::string account_of_the_shortest_failure() {
    const Drawing drawing(claim_.make);
    Drawn best = reduced(drawn_from(odometer_.numbers(), drawing), claim_, drawing);
    bool is_finished = false;
    while (!(is_finished = !odometer_.advance()) && ++runs_ <= options_.most) {
      odometer_.most_choices = best.input().tape().choices.size();
      const auto [run, outcome] = next_outcome();
      if (run != Odometer::Run::made || !is_a_failure(outcome)) continue;
      const Drawn other = drawn_from(odometer_.numbers(), drawing);
      if (drawing.domain.measure(other) < drawing.domain.measure(best)) best = other;
    }
    const std::string account = account_of(best, claim_);
    if (account.empty()) return "a case failed once, and not again:\n" + best.value(claim_.show);
    return (is_finished ? "the shortest failure of all:\n" : "the shortest failure that was found:\n") + account;
  }

  const Claim& claim_;
  const ProveOptions& options_;
  Odometer odometer_;
  std::uint64_t runs_ = 0;
};

}  // namespace

Settled prove(const Claim& claim, const ProveOptions& options) { return Proof(claim, options).run(); }

}  // namespace rulefuzz::detail
