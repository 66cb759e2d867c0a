#include "generators/choices/reshape.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "generators/choices/divisors.hpp"
#include "generators/choices/draft.hpp"

namespace rulefuzz::choices {
namespace {

std::vector<Counted> growable_in(const Input& input) {
  std::vector<Counted> all;
  for (const std::size_t at : sizes_in(input)) {
    const Choice& size = input.tape().choices[at];
    if (size.value > 0 && size.value < size.high) all.emplace_back(input, at);
  }
  return all;
}

class Renumberer {
 public:
  Renumberer(const Input& input, Rng& rng) : draft(input), choices_(input.tape().choices), rng_(rng) {
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      if (choices_[at].role == Role::number && choices_[at].low < choices_[at].high) places.push_back(at);
    }
  }

  void change(const std::vector<Number>& constants) {
    const std::size_t index = rng_.below(places.size());
    const std::size_t at = places[index];
    const std::uint64_t one = bits_of(rng_.pick(places));
    const std::uint64_t other = bits_of(rng_.pick(places));
    switch (rng_.below(constants.empty() ? 10 : 13)) {
      case 0:
      case 1: return set(at, bits_of(at) + step(distance_between(0, choices_[at].value) + 2));
      case 2: return set(at, bits_of(at) + step(distance_between(choices_[at].low, choices_[at].high)));
      case 3: return set(at, one + step(2));
      case 4: return set(at, rng_.pick(std::array{one + other, one - other, 0 - one, one * other, 2 * one}));
      case 5: return move_together(at, step(distance_between(0, choices_[at].value) + 2));
      case 6: return scale(rng_.percent(50) ? std::optional(choices_[at].label) : std::nullopt);
      case 7: return set(at, static_cast<std::uint64_t>(rng_.percent(50) ? choices_[at].high : choices_[at].low));
      case 8: return make_prime(at);
      case 9: return scale_to_the_bound(at);
      case 10: return unpack(index, constants);
      default: return set(at, static_cast<std::uint64_t>(rng_.pick(constants)) + (rng_.percent(50) ? 0 : step(1)));
    }
  }

  Draft draft;
  std::vector<std::size_t> places;

 private:
  std::uint64_t bits_of(std::size_t at) { return static_cast<std::uint64_t>(draft[at]); }
  void set(std::size_t at, std::uint64_t bits) { draft[at] = static_cast<Number>(bits); }

  // Up or down, and of any magnitude within reach.
  std::uint64_t step(std::uint64_t reach) {
    const std::uint64_t size = std::uint64_t{1} << rng_.below(std::bit_width(reach | 1));
    const std::uint64_t amount = size + rng_.below(size);
    return rng_.percent(50) ? amount : 0 - amount;
  }

  void make_prime(std::size_t at) {
    const Number high = choices_[at].high;
    draft[at] = prime_at_most(rng_.percent(50) ? rng_.between(high / 2, std::max(high, high / 2)) : draft[at]);
  }

  // Equal values stay equal.
  void move_together(std::size_t at, std::uint64_t by) {
    const bool moves_label = rng_.percent(30);
    for (const std::size_t place : places) {
      if (moves_label ? choices_[place].label == choices_[at].label : choices_[place].value == choices_[at].value)
        set(place, bits_of(place) + by);
    }
  }

  void scale(std::optional<Label> label) {
    const Number factor = rng_.pick(std::array{2, 2, 3, 10, 1000});
    const bool grows = rng_.percent(60);
    for (const std::size_t at : places) {
      if (label.value_or(choices_[at].label) == choices_[at].label)
        set(at,
            grows ? bits_of(at) * static_cast<std::uint64_t>(factor) : static_cast<std::uint64_t>(draft[at] / factor));
    }
  }

  // All numbers with this one's bound grow by one factor, so they keep their order and their ratios.
  void scale_to_the_bound(std::size_t at) {
    const Number high = choices_[at].high;
    std::vector<std::size_t> alike = places;
    std::erase_if(alike, [&](std::size_t place) { return choices_[place].high != high; });
    std::uint64_t largest = 1;
    for (const std::size_t place : alike) largest = std::max(largest, distance_between(0, draft[place]));
    for (const std::size_t place : alike) set(place, bits_of(place) * (distance_between(0, high) / largest));
  }

  // Programs pack two values into one as x * base + y.
  void unpack(std::size_t index, const std::vector<Number>& constants) {
    for (int tries = 0; tries < 20 && index + 1 < places.size(); ++tries) {
      const Number packed = rng_.pick(constants);
      const Number base = rng_.pick(constants);
      const Number high = choices_[places[index]].high;
      if (base < 2 || packed <= high || packed / base > high) continue;
      draft[places[index]] = packed / base;
      draft[places[index + 1]] = packed % base;
      return;
    }
  }

  const std::vector<Choice>& choices_;
  Rng& rng_;
};

}  // namespace

Input stretched(const Input& input, Rng& rng) {
  const std::vector<Counted> sizes = growable_in(input);
  if (sizes.empty()) return {};
  const Counted counted = rng.pick(sizes);
  const auto room = static_cast<std::size_t>(counted.choice.high - counted.choice.value);
  Draft draft(input);
  if (room >= counted.size() && rng.percent(50)) {
    for (std::size_t span = counted.size(); span-- > 0;) draft.repeat(counted, span);
  } else {
    const std::size_t span = rng.below(counted.size());
    draft.repeat(counted, span, std::min(room, rng.between<std::size_t>(1, 8)));
  }
  return draft.make(Mix{.seed = rng.next()});
}

Input inflated(const Input& input, Number values, Rng& rng) {
  Input large = input;
  std::set<Label> done;
  for (std::size_t round = 0; large && round < 3; ++round) {
    std::vector<std::size_t> places = sizes_in(large);
    std::erase_if(places, [&](std::size_t at) { return done.contains(large.tape().choices[at].label); });
    if (places.empty()) break;
    const Counted counted(large, rng.pick(places));
    done.insert(counted.choice.label);
    const std::size_t span = rng.below(std::max<std::size_t>(1, counted.size()));
    Number each = 1;
    for (const Counted::Member& member : counted.members) {
      const List& list = *member.list;
      each += (list.bounds.back() - list.bounds.front()) / std::max<Number>(1, std::ssize(list));
    }
    const Number room = counted.is_square() ? std::lround(std::sqrt(static_cast<double>(values))) : values / each;
    const Number copies = std::min(counted.choice.high - counted.choice.value, room);
    if (copies <= 0 || counted.size() == 0) continue;
    Draft draft(large);
    const std::size_t each_span = static_cast<std::size_t>(copies) / counted.size();
    switch (counted.is_square() ? 0 : rng.below(3)) {
      case 0: draft.repeat(counted, span, static_cast<std::size_t>(copies)); break;
      case 1: draft.repeat_whole(counted, each_span); break;
      default:
        for (std::size_t next = counted.size(); next-- > 0;) draft.repeat(counted, next, each_span);
    }
    large = draft.make(Mix{.seed = rng.next()});
  }
  return large;
}

Input spliced(const Input& input, const Input& other, Rng& rng) {
  if (input.maker() != other.maker() || input.tape().lists.empty()) return {};
  const List own = rng.pick(input.tape().lists);
  std::vector<const List*> alike;
  for (const List& list : other.tape().lists) {
    if (list.label == own.label && list.size() > 0) alike.push_back(&list);
  }
  if (alike.empty() || own.size() == 0) return {};
  const List& theirs = *rng.pick(alike);
  const std::size_t from = rng.below(theirs.size());
  const std::size_t to = rng.below(own.size());
  Script script{.given = input.tape().choices, .mix = Mix{.seed = rng.next()}};
  bool is_added = false;
  if (rng.percent(50)) {
    for (const std::size_t at : sizes_in(input)) {
      const Counted counted(input, at);
      const auto is_own = [&](const Counted::Member& member) { return member.list->bounds == own.bounds; };
      if (counted.choice.value == counted.choice.high || std::ranges::none_of(counted.members, is_own)) continue;
      ++script.given[at].value;
      is_added = true;
    }
  }
  const auto place = script.given.erase(script.given.begin() + own.bounds[is_added ? to + 1 : to],
                                        script.given.begin() + own.bounds[to + 1]);
  script.given.insert(place, other.tape().choices.begin() + theirs.bounds[from],
                      other.tape().choices.begin() + theirs.bounds[from + 1]);
  return input.maker()->make(script);
}

Input renumbered(const Input& input, const std::vector<Number>& constants, Rng& rng) {
  Renumberer edits(input, rng);
  if (edits.places.empty()) return {};
  do edits.change(constants);
  while (rng.percent(35));
  return edits.draft.make(Mix{.seed = rng.next()});
}

Input with_small_numbers(const Input& input, Rng& rng) {
  if (input.maker() == nullptr) return {};
  constexpr Number kNear = 64;
  const Number modulus = rng.pick(std::array<Number, 3>{7, 17, 61});
  Draft draft(input);
  bool is_changed = false;
  for (std::size_t at = 0; const Choice& choice : input.tape().choices) {
    if (choice.role == Role::number && distance_between(choice.value, choice.simplest()) > kNear) {
      draft[at] = shifted(choice.simplest(), choice.value % modulus);
      is_changed = true;
    }
    ++at;
  }
  return is_changed ? draft.make(Mix{.seed = rng.next()}) : input;
}

Input halved(const Input& input) {
  std::vector<std::size_t> places = sizes_in(input);
  std::ranges::stable_sort(places, std::greater{}, [&](std::size_t at) { return input.tape().choices[at].value; });
  places.resize(std::min<std::size_t>(places.size(), 3));
  for (const std::size_t at : places) {
    const Counted counted(input, at);
    if (counted.members.empty()) continue;
    Draft draft(input);
    draft.cut(counted, {.first = counted.size() - counted.size() / 2, .count = counted.size() / 2});
    if (Input half = draft.make()) return half;
  }
  return {};
}

}  // namespace rulefuzz::choices
