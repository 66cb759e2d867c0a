#include "generators/choices/patterns.hpp"

#include <array>
#include <bit>
#include <map>

#include "generators/choices/divisors.hpp"
#include "generators/choices/links.hpp"

namespace rulefuzz::choices {
namespace {

Pattern any_pattern(Rng& rng) {
  using enum Pattern;
  return rng.percent(45) ? rng.pick(std::array{uniform, uniform, related, as_drawn})
                         : static_cast<Pattern>(rng.between(0, static_cast<int>(as_drawn)));
}

// One number has no slope. It is mostly a capacity or a count of steps, which makes work only if it is large.
Pattern for_a_lone_number(Pattern pattern) {
  using enum Pattern;
  if (pattern == falling || pattern == mountain || pattern == flawed) return highest;
  return pattern == rising || pattern == shuffled ? uniform : pattern;
}

// One label's values.
class Lane {
 public:
  Lane(const Design& design, Label label) : magnitude_(design.magnitude) {
    using enum Pattern;
    Rng shared(mix(design.seed, 25));
    Rng own(mix(mix(design.seed, 22), label));
    seed_ = own.next();
    period_ = own.between<std::uint64_t>(2, 6);
    if (design.pattern) {
      pattern_ = *design.pattern;
    } else if (design.is_plain) {
      pattern_ = own.pick(std::array{lowest, lowest, lowest, highest, uniform, uniform, uniform, rising, rising,
                                     falling, shuffled, below_top});
      is_steep_ = own.percent(70);
    } else {
      pattern_ = any_pattern(own.percent(50) ? shared : own);
      is_mirrored_ = own.percent(12);
      is_steep_ = own.percent(50);
      if (magnitude_ >> 60 == 0 && own.percent(25)) magnitude_ *= own.between(2, 6);
    }
  }

  Number next(const Choice& choice, const std::vector<Number>& earlier, Rng& noise) {
    const std::uint64_t place = made_.size();
    if (length == 1) pattern_ = for_a_lone_number(pattern_);
    return made_.emplace_back(is_mirrored_ && 2 * place >= length ? made_[length - 1 - place]
                                                                  : value(narrowed(choice), place, earlier, noise));
  }

  std::uint64_t length = 0;

 private:
  // The word goes abaababa, by the gaps between the multiples of the golden ratio.
  static std::uint64_t fibonacci_letter(std::uint64_t place) {
    constexpr double kGoldenRatio = 1.618033988749895;
    const auto steps = [](std::uint64_t count) {
      return static_cast<std::uint64_t>(static_cast<double>(count) * kGoldenRatio);
    };
    return 2 + steps(place + 1) - steps(place + 2);
  }

  [[nodiscard]] Choice narrowed(Choice choice) const {
    const Number centre = choice.simplest();
    choice.low = shifted(centre, 0 - std::min(magnitude_, distance_between(choice.low, centre)));
    choice.high = shifted(centre, std::min(magnitude_, distance_between(centre, choice.high)));
    return choice;
  }

  [[nodiscard]] Number on_slope(const Choice& choice, std::uint64_t place) const {
    const std::uint64_t width = distance_between(choice.low, choice.high);
    return shifted(choice.low,
                   width < length ? place * (width + 1) / length : place * (is_steep_ ? width / length : 1));
  }

  Number value(const Choice& choice, std::uint64_t place, const std::vector<Number>& earlier, Rng& noise) const {
    const auto nth = [&](std::uint64_t key) { return Rng(mix(seed_, key)).between(choice.low, choice.high); };
    const std::uint64_t from_an_end = std::min(2 * place, 2 * (length - 1 - place) + 1);
    switch (pattern_) {
      case Pattern::rising: return on_slope(choice, place);
      case Pattern::falling: return on_slope(choice, length - 1 - place);
      case Pattern::mountain: return on_slope(choice, std::min(from_an_end, length - 1));
      case Pattern::valley: return on_slope(choice, length - 1 - std::min(from_an_end, length - 1));
      case Pattern::highest: return choice.high;
      case Pattern::lowest: return choice.low;
      case Pattern::alternating: return place % 2 == 0 ? choice.high : choice.low;
      case Pattern::runs: return nth(place * period_ / length);
      case Pattern::periodic: return nth(place % period_);
      case Pattern::below_top:
        return shifted(choice.high, 0 - std::min(period_ - 1, distance_between(choice.low, choice.high)));
      case Pattern::halfway: return shifted(choice.low, distance_between(choice.low, choice.high) / 2);
      case Pattern::sparse: return noise.below(length) < period_ - 2 ? nth(place + 1) : nth(0);
      case Pattern::shuffled: return on_slope(choice, (place * kPrimeAboveEveryLength + seed_ % length) % length);
      case Pattern::flawed: return shifted(choice.low, place + 1 == length && length > 1 ? 1 : 0);
      case Pattern::fibonacci: return shifted(choice.low, fibonacci_letter(place));
      case Pattern::thue_morse: return shifted(choice.low, std::popcount(place) % 2);
      case Pattern::primes:
        if (place >= period_) return made_[place - period_];
        return prime_at_most(place == 0 ? choice.high : std::max(made_.back(), Number{3}) - 1);
      case Pattern::divisible: return divisible_at_most(choice.high);
      case Pattern::as_drawn:
        return choice.value >= choice.low && choice.value <= choice.high ? choice.value : nth(place);
      case Pattern::powers: {
        const auto bits = static_cast<int>(std::bit_width(distance_between(0, choice.high)));
        return (Number{1} << noise.below(std::clamp(bits, 1, 62))) + noise.between(-1, 1);
      }
      case Pattern::related:
        if (!earlier.empty() && noise.percent(75)) return related_to(earlier, noise);
        break;
      case Pattern::uniform: break;
    }
    return noise.between(choice.low, choice.high);
  }

  // Equal to one, its neighbour or its opposite, or a sum or difference of two.
  static Number related_to(const std::vector<Number>& earlier, Rng& noise) {
    const auto one = static_cast<std::uint64_t>(noise.percent(50) ? earlier.back() : noise.pick(earlier));
    const auto other = static_cast<std::uint64_t>(noise.pick(earlier));
    return static_cast<Number>(
        noise.pick(std::array{one, one, one + 1, one - 1, 0 - one, one + other, one + other, one - other}));
  }

  Pattern pattern_ = Pattern::uniform;
  std::uint64_t magnitude_;
  std::uint64_t seed_ = 0;
  std::uint64_t period_ = 2;
  bool is_mirrored_ = false;
  bool is_steep_ = false;
  std::vector<Number> made_;
};

bool is_a_value(const Choice& choice) { return choice.role == Role::number || choice.role == Role::letter; }

}  // namespace

std::vector<Label> labels_with_values(const std::vector<Choice>& choices) {
  std::vector<Label> labels;
  std::set<Label> seen;
  for (const Choice& choice : choices) {
    if (is_a_value(choice) && choice.low < choice.high && seen.insert(choice.label).second)
      labels.push_back(choice.label);
  }
  return labels;
}

bool apply_design(std::vector<Choice>& choices, const Design& design, const std::set<Label>& kept) {
  std::vector<std::size_t> free;
  std::map<Label, Lane> lanes;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const Label label = choices[at].label;
    if (!is_a_value(choices[at]) || kept.contains(label)) continue;
    free.push_back(at);
    auto lane = lanes.find(label);
    if (lane == lanes.end()) {
      const auto other = design.replanned.find(label);
      lane =
          lanes.try_emplace(label, other != design.replanned.end() ? plain_design(other->second) : design, label).first;
    }
    ++lane->second.length;
  }
  Rng noise(mix(design.seed, 23));
  std::vector<Number> earlier;
  for (const std::size_t at : free) {
    Choice& choice = choices[at];
    choice.value = lanes.at(choice.label).next(choice, earlier, noise);
    earlier.push_back(std::clamp(choice.value, choice.low, choice.high));
  }
  apply_link(choices, free, design);
  return !free.empty();
}

Input with_design(const Input& input, const Design& design, const std::set<Label>& kept) {
  Script script{.given = input.tape().choices, .mix = Mix{.seed = design.seed}};
  apply_design(script.given, design, kept);
  return input.maker()->make(script);
}

}  // namespace rulefuzz::choices
