// Samples allow several layouts, and a validator can tell which is meant.
#include "generators/choices/mutate.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/guess.hpp"
#include "tools/inputs/guess/widen.hpp"

namespace rulefuzz::guess {
namespace {

constexpr int kTrials = 24;

// Half are drawn, and half are samples with a part more or less.
int accepted_cases_of(const Form& form, const Inquiry& inquiry, int enough) {
  const auto maker = form.maker();
  std::set<std::string> seen(inquiry.samples.begin(), inquiry.samples.end());
  int accepted = 0;
  for (std::uint64_t seed = 0; seed < kTrials && accepted < enough; ++seed) {
    Rng rng(seed);
    const choices::Input input =
        seed % 2 == 0 ? maker->make({.mix = choices::Mix{.seed = seed, .scale = 5}})
                      : choices::mutate(maker->read_or_empty(rng.pick(inquiry.samples)),
                                        seed % 4 == 1 ? choices::Growth::more : choices::Growth::less, rng);
    accepted += input && seen.insert(input.text()).second && inquiry.is_legal(input) ? 1 : 0;
  }
  return accepted;
}

}  // namespace

Form with_accepted_layout(Form guessed, const Inquiry& inquiry) {
  constexpr int kEnough = kTrials / 6;
  constexpr int kSlack = 40;
  int best = accepted_cases_of(guessed, inquiry, kEnough);
  if (best == kEnough) return guessed;
  for (Candidate& other : candidates_for(inquiry.samples, kSlack)) {
    const int accepted = accepted_cases_of(other.form, inquiry, kTrials);
    if (accepted >= kEnough && accepted > 2 * best)
      std::tie(guessed, best) = std::pair(std::move(other.form), accepted);
  }
  return guessed;
}

}  // namespace rulefuzz::guess
