#include "generators/strategies/collisions.hpp"

#include <unordered_set>

#include "generators/choices/fitting.hpp"

namespace rulefuzz::strategies {
namespace {

using choices::Choice;
using choices::Number;
using Keys = std::vector<Number>;

constexpr std::size_t kFewestKeys = 500;      // Fewer slow no program down.
constexpr std::size_t kShortestList = 10000;  // Likewise.
constexpr std::size_t kMostLists = 3;

Keys multiples_of(Number prime, Number count) {
  Keys keys;
  for (Number factor = 2; factor <= count; ++factor) keys.push_back(factor * prime);
  keys.push_back(prime);
  // A bucket is searched from its newest key, so the oldest comes first as well as last.
  keys.insert(keys.begin(), prime);
  return keys;
}

// A table that grows by itself has the library's own primes, and so has one that was told its size.
std::vector<Keys> against_prime_buckets(std::size_t count, Number highest) {
  std::vector<Keys> lists;
  std::unordered_set<std::size_t> table;
  for (std::size_t size = 1, buckets = 0; size < count; ++size) {
    table.insert(size);
    if (std::exchange(buckets, table.bucket_count()) == table.bucket_count()) continue;
    // A few places stay free for the keys that the program adds by itself.
    const Number keys =
        std::min(static_cast<Number>(std::min(buckets, count)) - 2, highest / static_cast<Number>(buckets));
    if (std::cmp_greater_equal(keys, std::max(size, kFewestKeys)))
      lists = {multiples_of(static_cast<Number>(buckets), keys)};
  }
  std::unordered_set<std::size_t> reserved;
  reserved.reserve(count);
  const auto prime = static_cast<Number>(reserved.bucket_count());
  if (const Number keys = std::min(static_cast<Number>(count) - 1, highest / prime);
      std::cmp_greater(keys, kFewestKeys))
    lists.push_back(multiples_of(prime, keys));
  return lists;
}

// Every slot that the search for the key 1 passes gets a key of its own. Small numbers lie in the slot that they name.
Keys along_the_probes(Number slots, std::size_t count, Number run) {
  Keys keys{slots + 1};
  std::vector<bool> is_taken(static_cast<std::size_t>(slots));
  is_taken[1] = true;
  for (Number slot = 1; keys.size() < count; slot = (5 * slot + 1) % slots) {
    for (Number next = slot; next <= (slot + run < slots ? slot + run : slot); ++next) {
      if (!is_taken[next]) keys.push_back(next == 0 ? slots : next);
      is_taken[next] = true;
    }
  }
  keys.push_back(1);
  return keys;
}

// The keys are just enough for the table to grow to that size, and leave half the list for slow searches.
std::vector<Keys> against_open_addressing(HashTable table, std::size_t count, Number highest) {
  constexpr Number kRunOfASet = 9;
  const bool is_dict = table == HashTable::python_dict;
  const auto keys_for = [&](Number slots) { return static_cast<std::size_t>(slots / (is_dict ? 3 : 4) + 16); };
  std::vector<Keys> lists;
  for (Number slots = 2048; slots < highest && slots <= 131072 && 2 * keys_for(slots) <= count;
       slots *= is_dict ? 2 : 4)
    lists = {along_the_probes(slots, keys_for(slots), is_dict ? 0 : kRunOfASet)};
  return lists;
}

class Collisions final : public Strategy<Input> {
 public:
  Collisions(SharedContext context, std::vector<HashTable> tables)
      : context_(std::move(context)), tables_(std::move(tables)) {}

  Round next_round() override {
    if (!tables_.empty()) plan(std::exchange(tables_, {}));
    first_ += under_way_;
    under_way_ = std::min<std::size_t>(2, attacks_.size() - first_);
    if (under_way_ == 0) base_ = {};
    return {under_way_};
  }

  [[nodiscard]] Proposal<Input> propose(std::uint64_t place) const override {
    const Attack& attack = attacks_[first_ + place];
    choices::Script script{.given = base_.tape().choices, .mix = choices::Mix{}};
    std::size_t next = 0;
    Number sum = 0;
    for (Choice& choice : script.given) {
      if (choice.label != attack.label) continue;
      const Number key = attack.keys[std::min(next++, attack.keys.size() - 1)];
      choice.value = attack.is_summed ? key - std::exchange(sum, key) : key;
      // A sum that cannot go back to a slow key goes on to new ones.
      if (attack.is_summed && choice.low >= 0) choice.value = attack.keys.front();
    }
    return {context_->maker->make(script)};
  }

 private:
  struct Attack {
    choices::Label label;
    Keys keys;
    bool is_summed;
  };

  // Single numbers are at their highest, so that a modulus spoils little.
  void plan(const std::vector<HashTable>& tables) {
    choices::Fitting fitting(context_->designer, context_->is_legal);
    for (const choices::Pattern pattern : {choices::Pattern::highest, choices::Pattern::uniform}) {
      if (!base_ && std::cmp_greater_equal(context_->designer.length_at(choices::Designer::kFullSize), kShortestList))
        base_ = fitting.of({.pattern = pattern}, {.least = kShortestList}, {});
    }
    if (!base_) return;
    std::map<choices::Label, std::pair<std::size_t, Choice>> lists;
    for (const Choice& choice : base_.tape().choices) {
      if (choice.role == choices::Role::number) ++lists.try_emplace(choice.label, 0, choice).first->second.first;
    }
    std::size_t attacked = 0;
    for (const auto& entry : lists) {
      const auto& [count, choice] = entry.second;
      if (count < kShortestList || std::cmp_less(choice.high, kShortestList) || attacked++ >= kMostLists) continue;
      for (const HashTable table : tables) plan_against(table, choice, count);
    }
  }

  void plan_against(HashTable table, const Choice& choice, std::size_t count) {
    for (Keys& keys : colliding_keys(table, count, choice.high)) {
      if (choice.low < 0) attacks_.push_back({choice.label, keys, true});
      attacks_.push_back({choice.label, std::move(keys), false});
    }
    // Sums pass the bound of a single value.
    if (table != HashTable::prime_buckets) return;
    for (Keys& keys : colliding_keys(table, count, std::numeric_limits<Number>::max())) {
      if (keys.front() <= choice.high) attacks_.push_back({choice.label, std::move(keys), true});
    }
  }

  SharedContext context_;
  std::vector<HashTable> tables_;  // Until the attacks are planned.
  Input base_;
  std::vector<Attack> attacks_;
  std::size_t first_ = 0;
  std::size_t under_way_ = 0;
};

}  // namespace

std::vector<Keys> colliding_keys(HashTable table, std::size_t count, Number highest) {
  return table == HashTable::prime_buckets ? against_prime_buckets(count, highest)
                                           : against_open_addressing(table, count, highest);
}

InputStrategy collisions(const SharedContext& context, std::vector<HashTable> tables) {
  return std::make_shared<Collisions>(context, std::move(tables));
}

}  // namespace rulefuzz::strategies
