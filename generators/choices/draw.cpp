#include "generators/choices/draw.hpp"

#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::choices {
namespace {

constexpr int kMostTries = 3000;
constexpr std::size_t kMostWork = 4 * kMaxChoices;
constexpr std::size_t kWorkOfARedraw = 30;  // In choices.
constexpr std::size_t kMostEffortToRetry = 200000;
constexpr Number kRehearsalScale = 24;

// A large case cannot be found by trying. So a seed is sought whose flavours meet the maker's conditions at once, in
// a case too large for luck.
std::uint64_t rehearsed_seed(const Maker& maker, const Mix& mix) {
  constexpr std::uint64_t kRehearsals = 60;
  for (std::uint64_t i = 0; i < kRehearsals; ++i) {
    const Mix small{.seed = mix.seed + i,
                    .scale = kRehearsalScale,
                    .flavour = i == 0 ? mix.flavour : std::nullopt,
                    .least = kRehearsalScale / 2};
    const std::optional<Refusal> refusal = maker.run({.mix = small}).refusal;
    if (!refusal || refusal->is_too_large) return small.seed;
  }
  return mix.seed;
}

// A mix may ask for the impossible, such as the largest n and m together. Later tries ask for less, or for more.
void relax(Mix& mix, int restarts, Rng& rng) {
  if (restarts >= 2) mix.flavour.reset();
  if (restarts >= 8) mix.least = 0;
  if (!mix.largest.empty()) {
    mix.largest.erase(mix.largest.begin() + rng.below(std::ssize(mix.largest)));
    if (mix.largest.empty()) mix.scale = Number{1} << 14;
  } else if (mix.scale > kRehearsalScale && mix.least <= 1) {
    mix.scale /= 3;
  } else if (restarts >= 4) {
    mix.scale = Number{1} << rng.below(std::min(3 + restarts / 8, 12));
  }
}

}  // namespace

Made draw(const Maker& maker, Mix mix) {
  if (!mix.largest.empty() || mix.scale > kRehearsalScale) {
    const std::uint64_t seed = rehearsed_seed(maker, mix);
    if (seed != mix.seed) mix.flavour.reset();
    mix.seed = seed;
  }
  Rng rng(mix.seed);
  Script script{.mix = mix};
  Made furthest;
  std::size_t work = 0;
  std::size_t frontier = 0;  // The longest tape since the last restart.
  int stalls = 0;
  int restarts = 0;
  for (int tries = 0; tries < kMostTries && work < kMostWork; ++tries) {
    throw_if_interrupted();
    Made made = maker.run(script);
    if (!made.refusal) return made;
    const std::size_t length = made.tape.choices.size();
    const std::size_t effort = length + std::min(kWorkOfARedraw * made.redraws, kMostWork / 2);
    work += effort + maker.overhead();
    stalls = length > frontier ? 0 : stalls + 1;
    frontier = std::max(frontier, length);
    // The more often it stalls, the further back it goes.
    const std::size_t redrawn = rng.between<std::size_t>(1, std::size_t{2} << std::min(stalls / 3, 20));
    const bool is_hopeless = (length > 2000 && tries % 4 == 3) || effort > kMostEffortToRetry;
    const bool starts_afresh =
        made.refusal->is_too_large || is_hopeless || (redrawn >= length && stalls > 2) || stalls > 18;
    script.given = std::move(made.tape.choices);
    script.given.resize(starts_afresh ? 0 : length - std::min(length, redrawn));
    if (starts_afresh) {
      relax(mix, ++restarts, rng);
      frontier = 0;
    }
    if (!starts_afresh || mix.scale <= kRehearsalScale || restarts > 8) mix.seed = rng.next();
    script.mix = mix;
    if (!starts_afresh) script.mix->flavour = rng.percent(50) ? std::optional(Flavour::uniform) : std::nullopt;
    if (!furthest.refusal || made.refusal->line >= furthest.refusal->line) furthest.refusal = std::move(made.refusal);
  }
  return furthest;
}

}  // namespace rulefuzz::choices
