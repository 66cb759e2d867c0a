#include "tools/inputs/guess/widen.hpp"

#include "generators/choices/draft.hpp"
#include "generators/choices/patterns.hpp"
#include "generators/language/described.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

using namespace choices;
using Gate = std::function<bool(const Input&)>;

constexpr Number kLargestSize = 1000000;
constexpr Number kSizeOnTrust =
    300;  // Where no larger case could be made, which says little. The validator still gates.
constexpr std::uint64_t kTries = 4;

// One end of a range.
struct End {
  std::size_t start;
  std::size_t length;
  Number value;
  bool is_high;
  bool has_a_name = false;  // As in min(6, n). A small sample suggests such a name by chance.
};

std::optional<End> end_at(std::string_view description, std::size_t dots, bool is_high) {
  constexpr std::string_view kNumber = "-0123456789";
  const bool has_a_name = is_high && description.substr(dots + 2).starts_with("min(");
  const std::size_t start = is_high ? dots + (has_a_name ? 6 : 2) : description.find_last_not_of(kNumber, dots - 1) + 1;
  const std::size_t stop = is_high ? description.find_first_not_of(kNumber, start) : dots;
  const std::optional<Number> value = number_in<Number>(description.substr(start, stop - start));
  if (!value || !contains(is_high ? "\n],: " : " [", description.substr(is_high ? stop : start - 1, 1)))
    return std::nullopt;
  if (has_a_name) return End{dots + 2, description.find(')', stop) - dots - 1, *value, true, true};
  return End{start, stop - start, *value, is_high};
}

std::shared_ptr<const language::Described> maker_of(const std::string& description) {
  try {
    return std::make_shared<const language::Described>(description);
  } catch (const language::DescriptionError&) {
    return nullptr;
  }
}

// Asks the validator about one end.
class Prober {
 public:
  Prober(const std::string& description, const End& end, const std::vector<std::string>& samples, const Gate& is_legal)
      : description_(description), end_(end), samples_(samples), is_legal_(is_legal) {
    // An odd bound shows which choices this range gives.
    const Number mark = end.is_high ? 987654321987 : -987654321987;
    const auto maker = maker_of(text_with(std::to_string(mark)));
    if (!maker) return;
    for (const std::string& sample : samples) {
      const Input input = maker->read_or_empty(sample);
      if (!input) continue;
      for (const Choice& choice : input.tape().choices) {
        if ((end.is_high ? choice.high : choice.low) == mark) own = choice;
      }
    }
  }

  [[nodiscard]] std::string text_with(const std::string& bound) const {
    return std::string(description_).replace(end_.start, end_.length, bound);
  }

  [[nodiscard]] bool allows(Number bound) const {
    const auto maker = maker_of(text_with(std::to_string(bound)));
    for (std::uint64_t i = 0; maker && i < kTries; ++i) {
      if (proves(edited(maker->read_or_empty(samples_[i % samples_.size()]), bound, i), bound)) return true;
      if (proves(maker->make({.given = {{.value = bound, .label = own->label}}, .mix = small_mix(i)}), bound))
        return true;
    }
    return maker && own->role == Role::size && end_.is_high && allows_a_design(*maker, bound);
  }

  /// The first earlier number that these choices may go up to, when that is raised beyond the samples.
  [[nodiscard]] std::optional<std::string> bounding_name() const {
    const auto before = maker_of(description_);
    const Number raised = 2 * end_.value + 9;
    for (Label label = 0; label < own->label; ++label) {
      const std::string& name = before->description.fields[label].name;
      const auto maker = maker_of(text_with(name));
      const auto reads = [&](const std::string& sample) { return static_cast<bool>(maker->read_or_empty(sample)); };
      for (std::uint64_t i = 0; maker && i < 2 * kTries && std::ranges::all_of(samples_, reads); ++i) {
        Script script{.given = {{.value = raised, .label = label}, {.value = raised, .label = own->label}},
                      .mix = small_mix(i / 2)};
        script.mix->least = i % 2 == 0 ? 1 : raised;
        script.mix->scale += script.mix->least;
        if (proves(maker->make(script), raised)) return name;
      }
    }
    return std::nullopt;
  }

  std::optional<Choice> own;  // One of the choices that the range gives.

 private:
  static Mix small_mix(std::uint64_t seed) {
    return {.seed = seed,
            .scale = static_cast<Number>(seed),
            .flavour = seed % 2 == 0 ? Flavour::uniform : Flavour::shuffled};
  }

  [[nodiscard]] bool proves(const Input& input, Number bound) const {
    const auto is_there = [&](const Choice& choice) { return choice.label == own->label && choice.value == bound; };
    return input && std::ranges::any_of(input.tape().choices, is_there) && is_legal_(input);
  }

  // A condition on a whole list, such as a cap on its sum, may hold only if each column has a pattern of its own.
  [[nodiscard]] bool allows_a_design(const Maker& maker, Number bound) const {
    constexpr Number kMostValuesToTry = 400000;
    const auto tries =
        static_cast<std::uint64_t>(std::clamp<Number>(kMostValuesToTry / std::max<Number>(bound, 1), 4, 40));
    const Input drawn = maker.make({.given = {{.value = bound, .label = own->label}}, .mix = small_mix(0)});
    for (std::uint64_t seed = 0; drawn && seed < tries; ++seed) {
      if (proves(with_design(drawn, plain_design(seed), {}), bound)) return true;
    }
    return false;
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
  const Gate& is_legal_;
};

// From the nearest to the furthest.
std::vector<Number> bounds_beyond(const End& end, bool is_size, const std::vector<Number>& hints) {
  std::set<Number> sizes{0, 2, 3, 20, 50, 1};
  for (Number power = 1; power < 1000000000000000000;) sizes.insert(power *= 10);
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

std::string furthest_bound(const Prober& prober, const End& end, const std::vector<Number>& hints) {
  if (const std::optional<std::string> name = end.has_a_name ? prober.bounding_name() : std::nullopt) return *name;
  const bool is_size = prober.own->role == Role::size;
  const std::vector<Number> bounds = bounds_beyond(end, is_size, hints);
  const auto refused =
      std::partition_point(bounds.begin(), bounds.end(), [&](Number bound) { return prober.allows(bound); });
  const Number bound = refused == bounds.begin() ? end.value : refused[-1];
  const auto beyond_trust = std::ranges::upper_bound(hints, kSizeOnTrust);
  const bool takes_on_trust =
      is_size && end.is_high && !std::ranges::binary_search(hints, bound) && beyond_trust != hints.begin();
  return std::to_string(takes_on_trust ? std::max(bound, beyond_trust[-1]) : bound);
}

}  // namespace

std::string widened(std::string description, const std::vector<std::string>& samples, const std::vector<Number>& hints,
                    const Gate& is_legal) {
  // The high ends first, as a size can fall only once its indices follow it. A list of distinct values can grow only
  // once their range has.
  for (const auto& [is_high, is_size] :
       {std::pair(true, false), std::pair(false, false), std::pair(true, true), std::pair(false, true)}) {
    for (std::size_t dots = 0; (dots = description.find("..", dots)) != std::string::npos; dots += 2) {
      const std::optional<End> end = end_at(description, dots, is_high);
      if (!end) continue;
      const Prober prober(description, *end, samples, is_legal);
      if (prober.own && (prober.own->role == Role::size) == is_size)
        description = prober.text_with(furthest_bound(prober, *end, hints));
      dots = description.find("..", std::min(dots, end->start));
    }
  }
  return description;
}

}  // namespace rulefuzz::guess
