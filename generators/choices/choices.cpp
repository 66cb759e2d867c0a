#include "generators/choices/choices.hpp"

#include <array>

namespace rulefuzz::choices {

Choices::Choices(const Script& script)
    : script_(script), rng_(script.mix ? script.mix->seed : script.given.size()), unused_(script.given.size()) {
  Lane* lane = nullptr;
  for (std::size_t i = 0; i < script.given.size(); ++i) {
    if (i == 0 || script.given[i].label != script.given[i - 1].label) lane = &lanes_[script.given[i].label];
    lane->given.push_back(script.given[i].value);
  }
  tape.choices.reserve(script.given.size());
}

void Choices::expect(std::size_t count) const {
  if (count > kMaxChoices - tape.choices.size()) throw Refusal{"makes more than the limit of 4,000,000 values", true};
}

void Choices::record(const Choice& choice) {
  expect(1);
  tape.choices.push_back(choice);
}

Number Choices::integer(Label label, Number low, Number high, Role role, std::optional<Number> wish) {
  const Number value = choose(lanes_[label], {0, low, high, label, role}, wish);
  record({value, low, high, label, role});
  if (role == Role::size) {
    ++sizes_drawn_;
    longest_list_ = std::max(longest_list_, distance_between(0, value));
  }
  return value;
}

void Choices::integers(Label label, std::size_t count, Number low, Number high, Role role) {
  expect(count);
  const bool is_random = draws(label);
  Lane& lane = lanes_[label];
  const std::size_t first = tape.choices.size();
  longest_list_ = std::max<std::uint64_t>(longest_list_, count);
  const Choice blank{0, low, high, label, role};
  for (std::size_t i = 0; i < count; ++i)
    tape.choices.push_back({choose(lane, blank, std::nullopt), low, high, label, role});
  if (!is_random || count < 3 || !rng_.percent(8)) return;
  const bool rises = rng_.percent(50);
  std::sort(tape.choices.begin() + static_cast<std::ptrdiff_t>(first), tape.choices.end(),
            [&](const Choice& a, const Choice& b) { return rises ? a.value < b.value : b.value < a.value; });
}

std::size_t Choices::open_list(Label label) {
  tape.lists.push_back({label, {static_cast<std::uint32_t>(tape.choices.size())}});
  return tape.lists.size() - 1;
}

void Choices::list_last(Label label, std::size_t count) {
  tape.lists.push_back({label, std::vector<std::uint32_t>(count + 1)});
  auto bound = static_cast<std::uint32_t>(tape.choices.size() - count);
  for (std::uint32_t& slot : tape.lists.back().bounds) slot = bound++;
}

bool Choices::draws(Label label) {
  const Lane& lane = lanes_[label];
  return script_.mix && lane.next == lane.given.size();
}

Number Choices::propose(Label label, Number low, Number high) { return draw(lanes_[label], {0, low, high, label}); }

Number Choices::choose(Lane& lane, const Choice& choice, std::optional<Number> wish) {
  if (lane.next == lane.given.size()) return choose_anew(lane, choice, wish);
  --unused_;
  return std::clamp(lane.given[lane.next++], choice.low, choice.high);
}

Number Choices::choose_anew(Lane& lane, Choice choice, std::optional<Number> wish) {
  if (!script_.mix) return script_.is_exact ? choice.low : choice.simplest();
  for (const Choice& told : dictated) wish = told.label == choice.label ? told.value : wish;
  if (wish) return std::clamp(*wish, choice.low, choice.high);
  const bool is_rationed = choice.role == Role::size || std::count(rationed.begin(), rationed.end(), choice.label) > 0;
  if (is_rationed && ration < distance_between(choice.low, choice.high)) choice.high = shifted(choice.low, ration);
  return choice.role == Role::size ? draw_size(choice) : draw(lane, choice);
}

Number Choices::draw_size(const Choice& choice) {
  const Mix& mix = *script_.mix;
  Number low = choice.low < -1000 ? choice.simplest() : choice.low;  // It was read with no bounds.
  const auto room = static_cast<Number>((kMaxChoices - tape.choices.size()) / 2);
  Number high = std::clamp(room, low, choice.high);
  if (std::count(mix.largest.begin(), mix.largest.end(), choice.label) > 0) return high;
  const bool is_near =
      high <= 1000 && tape.choices.size() < 1000 && static_cast<std::uint64_t>(high) * longest_list_ <= 20000;
  if (mix.reaches_near_bounds && is_near && rng_.percent(50)) return high;
  // Once an input is large, what follows stays small.
  const Number scale = added_scale + (tape.choices.size() > 200000 ? std::min<Number>(mix.scale, 2) : mix.scale);
  high = std::clamp(mix.most, low, high);
  high = shifted(low, std::min<std::uint64_t>(distance_between(low, high), scale));
  low = std::clamp(mix.least, low, high);
  const Number first = rng_.between(low, high);
  return std::max(first, rng_.percent(40) ? rng_.between(low, high) : low);
}

// It depends on the seed alone, so that a mix which suits a maker at one scale does so at another.
Flavour Choices::flavour_for(Label label) const {
  if (script_.mix->flavour) return *script_.mix->flavour;
  const auto any = [](Rng rng) {
    return rng.percent(15) ? Flavour::uniform : static_cast<Flavour>(rng.below(static_cast<int>(Flavour::lowest)));
  };
  const Flavour shared = any(Rng(mix(script_.mix->seed, 1)));
  Rng own(mix(mix(script_.mix->seed, 2), label));
  return own.percent(shared == Flavour::edges ? 90 : 40) ? shared : any(own);
}

Number Choices::around(Number centre, std::uint64_t reach, const Choice& choice) {
  centre = std::clamp(centre, choice.low, choice.high);
  return rng_.between(shifted(centre, 0 - std::min(reach, distance_between(choice.low, centre))),
                      shifted(centre, std::min(reach, distance_between(centre, choice.high))));
}

Number Choices::draw(Lane& lane, const Choice& choice) {
  const Number low = choice.low;
  const Number high = choice.high;
  if (!lane.flavour) {
    lane.flavour = flavour_for(choice.label);
    for (int count = rng_.between(1, 3); count >= 0; --count)
      lane.favourites.push_back(rng_.percent(50) ? around(0, 5, choice) : rng_.between(low, high));
  }
  if (lane.sizes_before != sizes_drawn_) lane.drawn = 0;
  lane.sizes_before = sizes_drawn_;
  const std::uint64_t place = lane.drawn++;
  switch (flavour_override.value_or(*lane.flavour)) {
    case Flavour::tiny: return around(0, 2, choice);
    case Flavour::small: return around(0, 9, choice);
    case Flavour::uniform: return rng_.between(low, high);
    case Flavour::any_magnitude:
      return around(0,
                    std::uint64_t{2} << rng_.below(std::max(1, 63 - __builtin_clzll(distance_between(low, high) | 1))),
                    choice);
    case Flavour::extremes: {
      const Number centre = rng_.pick(std::array<Number, 5>{low, low, high, high, 0});
      return around(centre, rng_.percent(25) ? 1 : 0, choice);
    }
    case Flavour::few_values: return std::clamp(rng_.pick(lane.favourites), low, high);
    case Flavour::mostly_one:
      return rng_.percent(70) ? std::clamp(lane.favourites[0], low, high) : rng_.between(low, high);
    case Flavour::near_top: return around(high, 2, choice);
    case Flavour::neighbours:
      return rng_.percent(15) ? choice.simplest() : around(lane.favourites[0], lane.favourites.size() / 2, choice);
    case Flavour::rising: return draw_distinct(place, false, choice);
    case Flavour::shuffled: return draw_distinct(place, true, choice);
    case Flavour::edges: return draw_edge_end(place, choice);
    case Flavour::lowest: return low;
    case Flavour::highest: break;
  }
  return high;
}

// The range is cut into as many parts as a list may have values, and each value takes a part of its own.
Number Choices::draw_distinct(std::uint64_t place, bool is_shuffled, const Choice& choice) {
  const std::uint64_t width = std::min(distance_between(choice.low, choice.high), ~std::uint64_t{1}) + 1;
  // The values of a whole grid may have to differ.
  const std::uint64_t parts =
      std::min(width, longest_list_ * (script_.mix->seed % 3 == 0 ? std::min<std::uint64_t>(longest_list_, 1000) : 1));
  if (place >= parts) return rng_.between(choice.low, choice.high);
  if (is_shuffled) place = (place * kPrimeAboveEveryLength + mix(script_.mix->seed, choice.label) % parts) % parts;
  return shifted(choice.low, place * (width / parts) + rng_.below(width / parts));
}

Number Choices::draw_edge_end(std::uint64_t place, const Choice& choice) {
  const std::uint64_t others = distance_between(choice.low, choice.high);
  if (others == 0) return choice.low;
  const bool ends_an_edge = edge_start_ && edge_start_->label != choice.label && edge_start_->low == choice.low &&
                            edge_start_->high == choice.high;
  if (!ends_an_edge) {
    edge_start_ = choice;
    // After the tree, higher vertices start more edges, as they have more ends to choose from.
    const std::uint64_t first = rng_.below(others);
    return edge_start_->value = shifted(choice.low, 1 + (place < others ? place : std::max(first, rng_.below(others))));
  }
  const Number start = edge_start_->value;
  edge_start_.reset();
  if (place == 0) edges_.clear();
  const std::uint64_t reach = script_.mix->seed % 3 == 0 && place < others ? 2 : others;  // Some trees are deep.
  Number end = choice.low;
  for (int tries = 0; tries < 20; ++tries) {
    end = shifted(start, ~rng_.below(std::min(reach, distance_between(choice.low, start))));
    if (edges_.emplace(start, end).second) break;
  }
  return end;
}

}  // namespace rulefuzz::choices
