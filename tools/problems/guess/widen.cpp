#include "tools/problems/guess/widen.hpp"

#include "generators/choices/designer.hpp"
#include "generators/choices/draft.hpp"
#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

using namespace choices;

constexpr Number kLargestSize = 1000000;
constexpr Number kSizeOnTrust =
    300;  // Where no larger case could be made, which says little. The validator still gates.
constexpr std::uint64_t kTries = 4;

// One end of a range, where that is a whole number.
struct End {
  std::size_t start;
  std::size_t length;
  Number value;
  bool is_high;
};

std::optional<End> end_at(const std::string& description, std::size_t dots, bool is_high) {
  constexpr std::string_view kNumber = "-0123456789";
  const std::size_t start = is_high ? dots + 2 : description.find_last_not_of(kNumber, dots - 1) + 1;
  const std::size_t stop = is_high ? description.find_first_not_of(kNumber, start) : dots;
  const std::optional<Number> value = number_in<Number>(std::string_view(description).substr(start, stop - start));
  if (!value || !contains(is_high ? "\n],: " : " [", description.substr(is_high ? stop : start - 1, 1)))
    return std::nullopt;
  return End{start, stop - start, *value, is_high};
}

class Prober {
 public:
  Prober(const std::string& description, const End& end, const std::vector<std::string>& samples,
         const std::function<bool(const Input&)>& is_legal)
      : description_(description), end_(end), samples_(samples), is_legal_(is_legal) {
    // An odd bound shows which choices this range gives.
    const Number mark = end.is_high ? 987654321987 : -987654321987;
    const auto maker = maker_with(mark);
    for (const std::string& sample : maker ? samples : std::vector<std::string>{}) {
      const Input input = maker->read_or_empty(sample);
      for (const Choice& choice : input ? input.tape().choices : std::vector<Choice>{}) {
        if ((end.is_high ? choice.high : choice.low) == mark) own = choice;
      }
    }
  }

  [[nodiscard]] std::string text_with(Number bound) const {
    return std::string(description_).replace(end_.start, end_.length, std::to_string(bound));
  }

  [[nodiscard]] bool allows(Number bound) const {
    const auto maker = maker_with(bound);
    const auto proves = [&](const Input& input) {
      const auto is_there = [&](const Choice& choice) { return choice.label == own->label && choice.value == bound; };
      return input && std::ranges::any_of(input.tape().choices, is_there) && is_legal_(input);
    };
    for (std::uint64_t i = 0; maker && i < kTries; ++i) {
      if (proves(edited(maker->read_or_empty(samples_[i % samples_.size()]), bound, i))) return true;
      const Mix mix{
          .seed = i, .scale = static_cast<Number>(i), .flavour = i % 2 == 0 ? Flavour::uniform : Flavour::shuffled};
      if (proves(maker->make({.given = {{.value = bound, .label = own->label}}, .mix = mix}))) return true;
    }
    return false;
  }

  std::optional<Choice> own;  // One of the choices that the range gives.

 private:
  [[nodiscard]] std::shared_ptr<const language::Described> maker_with(Number bound) const {
    try {
      return std::make_shared<const language::Described>(text_with(bound));
    } catch (const language::DescriptionError&) {
      return nullptr;
    }
  }

  // The sample with one of these choices at the bound. A list grows by copies of one item.
  [[nodiscard]] Input edited(const Input& sample, Number bound, std::uint64_t seed) const {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; sample && at < sample.tape().choices.size(); ++at) {
      if (sample.tape().choices[at].label == own->label) places.push_back(at);
    }
    if (places.empty()) return {};
    Rng rng(seed);
    const Counted counted(sample, rng.pick(places));
    Draft draft(sample);
    if (own->role == Role::size && bound > counted.choice.value && counted.size() > 0)
      draft.repeat(counted, rng.below(counted.size()), static_cast<std::size_t>(bound - counted.choice.value));
    draft[counted.at] = bound;
    return draft.make(Mix{.seed = seed});
  }

  const std::string& description_;
  End end_;
  const std::vector<std::string>& samples_;
  const std::function<bool(const Input&)>& is_legal_;
};

// From the nearest to the furthest.
std::vector<Number> bounds_beyond(const End& end, bool is_size, const std::vector<Number>& hints) {
  std::set<Number> sizes{0, 2, 3, 20, 50};
  for (Number power = 1; sizes.insert(power), power < 1000000000000000000;) power *= 10;
  for (const Number hint : hints) sizes.insert({hint, hint - 1});
  std::set<Number> bounds;
  for (const Number size : sizes) {
    for (const Number bound : {size, -size}) {
      if ((end.is_high ? bound > end.value : bound < end.value) && (!is_size || (bound >= 0 && bound <= kLargestSize)))
        bounds.insert(bound);
    }
  }
  return end.is_high ? std::vector(bounds.begin(), bounds.end()) : std::vector(bounds.rbegin(), bounds.rend());
}

}  // namespace

std::string widened(std::string description, const std::vector<std::string>& samples, const std::vector<Number>& hints,
                    const std::function<bool(const Input&)>& is_legal) {
  for (std::size_t dots = 0; (dots = description.find("..", dots)) != std::string::npos; dots += 2) {
    for (const bool is_high : {true, false}) {
      const std::optional<End> end = end_at(description, dots, is_high);
      if (!end) continue;
      const Prober prober(description, *end, samples, is_legal);
      if (!prober.own) continue;
      const bool is_size = prober.own->role == Role::size;
      const std::vector<Number> bounds = bounds_beyond(*end, is_size, hints);
      const auto refused =
          std::partition_point(bounds.begin(), bounds.end(), [&](Number bound) { return prober.allows(bound); });
      Number bound = refused == bounds.begin() ? end->value : refused[-1];
      if (is_size && is_high && !std::ranges::binary_search(hints, bound)) {
        const auto next_hint = std::ranges::upper_bound(hints, bound);
        if (next_hint != hints.end() && *next_hint <= kSizeOnTrust)
          bound = *std::prev(std::ranges::upper_bound(hints, kSizeOnTrust));
      }
      description = prober.text_with(bound);
      dots = description.find("..", std::min(dots, end->start));
    }
  }
  return description;
}

}  // namespace rulefuzz::guess
