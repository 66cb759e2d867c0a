#include "generators/language/distinct_rounds.hpp"

namespace rulefuzz::language {
namespace {

constexpr std::size_t kTriesAtAFreeValue = 4;
constexpr std::size_t kTriesAtOneSize = 8;
constexpr std::size_t kMostCollisions = 1500000;  // Enough to fill 100,000 places.

}  // namespace

std::vector<Wide> key_since(const Medium& medium, const Expression& call, const Medium::Mark& start) {
  std::vector<std::vector<Wide>> tuples = medium.scope.tuples(call, {start.time});
  return tuples.empty() ? std::vector<Wide>{} : std::move(tuples.front());
}

bool DistinctRounds::admit(const Medium::Mark& start, std::size_t tries) {
  std::vector<std::uint64_t> hashes;
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    const std::optional<std::uint64_t> hash = hash_since(rule, start);
    if (has_seen(hash)) {
      help_the_next_try(start, tries);
      return false;
    }
    if (hash) hashes.push_back(*hash);
  }
  seen_.insert(hashes.begin(), hashes.end());
  return true;
}

std::optional<std::uint64_t> DistinctRounds::hash_since(std::size_t rule, const Medium::Mark& start) const {
  const std::vector<Wide> key = key_since(medium_, rules_[rule], start);
  std::uint64_t hash = mix(0, rule);
  for (const Wide value : key) hash = mix(hash, static_cast<std::uint64_t>(value));
  return key.empty() ? std::nullopt : std::optional(hash);
}

// Once most values are taken, drawing again would crawl. So a single number is given a free value and words get longer,
// and any other case is given up for a smaller one.
void DistinctRounds::help_the_next_try(const Medium::Mark& start, std::size_t tries) {
  if (tries > kTriesAtAFreeValue && ++medium_.collisions > kMostCollisions)
    throw Refusal{.why = "so many rounds are too slow to make distinct", .is_too_large = true};
  if (tries == kTriesAtOneSize) ++added_scale_;
  // The lowest free value may break some other rule, so every second try is left to chance.
  if (tries < kTriesAtAFreeValue || tries % 2 == 1) return;
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    if (const std::optional<Choice> free = free_value_for(rule, start)) dictated_.push_back(*free);
  }
}

// Nothing unless the rule is of one number.
std::optional<Choice> DistinctRounds::free_value_for(std::size_t rule, const Medium::Mark& start) {
  const std::vector<Expression>& key = rules_[rule].operands;
  if (key.size() > 1 || key[0].op != Op::whole || key[0].name.dimensions > 0) return std::nullopt;
  const Scope::Entries entries = medium_.scope.entries_of(key[0].name, {start.time});
  if (entries.first == entries.last || entries.first->computed) return std::nullopt;
  Choice& choice = medium_.choices.tape.choices[entries.first->first];
  if (!has_seen(hash_since(rule, start))) return choice;
  for (std::uint64_t& taken = taken_from_below_[rule]; taken <= choices::distance_between(choice.low, choice.high);
       ++taken) {
    choice.value = choices::shifted(choice.low, taken);
    if (!has_seen(hash_since(rule, start))) return choice;
  }
  return std::nullopt;
}

}  // namespace rulefuzz::language
