#include "generators/strategies/corpus.hpp"

#include <bit>
#include <cmath>
#include <iterator>
#include <set>
#include <sstream>

namespace rulefuzz::strategies {
namespace {

constexpr std::size_t kMostFeatures = 12000;
constexpr std::uint64_t kCheapCost = 2000;

// 0 to 7 each have their own, and each doubling after that has two.
std::uint64_t bucket_of(std::uint64_t count) {
  const auto bits = static_cast<std::uint64_t>(std::bit_width(count));
  return count < 8 ? count : 2 * bits + (count >> (bits - 2) & 1);
}

// A word's length, or a number's sign and magnitude. In a long answer, only whether it is small.
std::uint64_t kind_of_word(const std::string& word, bool is_in_a_long_answer) {
  char* end = nullptr;
  const double number = std::abs(std::strtod(word.c_str(), &end));
  const bool is_number = *end == 0 && number < 1e18;
  const std::uint64_t size = is_number ? bucket_of(static_cast<std::uint64_t>(std::ceil(number))) : word.size();
  return 4 * (is_in_a_long_answer ? std::min<std::uint64_t>(size, 2) : size) + (is_number ? 2 : 0) +
         (word[0] == '-' ? 1 : 0);
}

// What kind of answer it is: how long, and the words or the magnitudes that it starts and ends with.
Feature kind_of(const std::string& answer) {
  std::istringstream text(answer);
  const std::vector<std::string> words{std::istream_iterator<std::string>(text), {}};
  if (words.empty()) return 0;
  const bool is_long = words.size() > 2;
  return mix(mix(bucket_of(words.size()), kind_of_word(words.front(), is_long)), kind_of_word(words.back(), is_long));
}

}  // namespace

Novelty Corpus::Table::add(Feature feature, const Input& input, std::uint64_t cost) {
  const auto known = places.find(feature);
  if (known == places.end()) {
    if (entries.size() == kMostFeatures) return Novelty::none;
    places.emplace(feature, entries.size());
    entries.push_back({input, input, cost, 1});
    return Novelty::first;
  }
  Entry& entry = entries[known->second];
  ++entry.hits;
  const std::size_t length = input.tape().choices.size();
  const std::size_t least = entry.smallest.tape().choices.size();
  if (length < least) std::tie(entry.smallest, entry.cost) = std::pair(input, cost);
  if (length <= 2 * least) entry.latest = input;
  return length < least ? Novelty::smaller : Novelty::none;
}

void Corpus::Table::settle() {
  running_weights.clear();
  std::uint64_t total = 0;
  for (const Entry& entry : entries) {
    const std::uint64_t burden = 1 + entry.cost / kCheapCost + entry.smallest.tape().choices.size() / 32;
    running_weights.push_back(total += 1 + (std::uint64_t{1} << 24) / (entry.hits + 3) / burden);
  }
}

const Input& Corpus::Table::pick(Rng& rng) const {
  const Entry& entry =
      entries[std::ranges::upper_bound(running_weights, rng.below(running_weights.back())) - running_weights.begin()];
  return rng.percent(50) ? entry.smallest : entry.latest;
}

Novelty Corpus::add(const Input& input, const Revealed& revealed) {
  ++cases_;
  Novelty novelty = answers_.add(kind_of(revealed.answer), input, revealed.cost);
  for (const auto& [site, times, difference] : revealed.visits) {
    if (difference) near_misses.add(site, *difference, input);
    // A float's exponent tells how close a comparison came.
    const std::uint64_t grade = difference ? std::bit_cast<std::uint32_t>(*difference) >> 23 & 0xFF : bucket_of(times);
    novelty = std::max(novelty, paths_.add(site << 8 | grade, input, revealed.cost));
  }
  return novelty;
}

void Corpus::settle() {
  paths_.settle();
  answers_.settle();
  near_misses.settle();
}

const Input& Corpus::pick(Rng& rng) const {
  return (paths_.running_weights.empty() || rng.percent(35) ? answers_ : paths_).pick(rng);
}

bool Corpus::is_usual(const std::string& answer) const {
  constexpr std::uint64_t kFairShare = 5;  // One in so many.
  const auto known = answers_.places.find(kind_of(answer));
  return known != answers_.places.end() && kFairShare * answers_.entries[known->second].hits >= cases_;
}

std::vector<Input> Corpus::all() const {
  std::vector<Input> inputs;
  std::set<const std::string*> seen;
  for (const Table* table : {&answers_, &paths_}) {
    for (const Entry& entry : table->entries) {
      if (seen.insert(&entry.smallest.text()).second) inputs.push_back(entry.smallest);
    }
  }
  return inputs;
}

}  // namespace rulefuzz::strategies
