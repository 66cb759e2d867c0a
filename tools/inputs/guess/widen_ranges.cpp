// Asks the validator how far each end of each range goes.
#include <fmt/format.h>

#include <set>

#include "generators/choices/divisors.hpp"
#include "generators/choices/draft.hpp"
#include "generators/choices/patterns.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/widen.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

using namespace choices;

constexpr Number kLargestSize = 1000000;
// Where no larger case could be made, which says little. The validator still gates.
constexpr Number kSizeOnTrust = 300;
constexpr std::uint64_t kTries = 4;

// A number as a range writes it. `value` counts in its last place.
struct Written {
  explicit Written(std::string text) : places(decimal_places_of(text)) {
    std::erase(text, '.');
    value = number_in<Number>(text);
    for (std::size_t place = 0; place < places; ++place) unit *= 10;
  }

  [[nodiscard]] std::string text_of(Number other) const {
    std::string text;
    language::Field{.unit = unit}.write(other, text);
    return text;
  }

  std::size_t places;
  std::optional<Number> value;
  Number unit = 1;
};

Mix small_mix(std::uint64_t seed) {
  return {.seed = seed,
          .scale = static_cast<Number>(seed),
          .flavour = seed % 2 == 0 ? Flavour::uniform : Flavour::shuffled};
}

// Asks about one end, by changing it within the form for a moment.
class Prober {
 public:
  Prober(Form& form, Range& range, bool is_high, const Inquiry& inquiry)
      : form_(form),
        end_(is_high ? range.high : range.low),
        is_high_(is_high),
        written_(end_.number),
        inquiry_(inquiry) {
    // An odd bound shows which choices this range gives.
    const Number mark = is_high ? 987654321987 : -987654321987;
    const auto maker = written_.value ? maker_with({written_.text_of(mark)}) : nullptr;
    for (std::size_t i = 0; maker && i < inquiry.samples.size(); ++i) {
      const Input input = maker->read_or_empty(inquiry.samples[i]);
      if (!input) continue;
      for (const Choice& choice : input.tape().choices) {
        if ((is_high ? choice.high : choice.low) == mark) own_ = choice;
      }
    }
    // A count that is not written stops at 0 or 1, whatever its range says.
    if (!own_ && !is_high && written_.value) own_ = Prober(form, range, true, inquiry).own_;
  }

  [[nodiscard]] bool is_about(bool a_size) const { return own_ && (own_->role == Role::size) == a_size; }

  void widen() {
    const std::vector<Number> bounds = bounds_beyond();
    const auto refused = std::ranges::partition_point(
        bounds, [&](Number bound) { return allows(bound) || allows_a_prime_below(bound); });
    const Number bound = refused == bounds.begin() ? *written_.value : refused[-1];
    const std::optional<std::string> expression =
        written_.unit == 1 && may_follow_another(bound) ? bounding_expression() : std::nullopt;
    end_ = expression ? Bound{"", *expression} : Bound{written_.text_of(on_trust(bound))};
  }

 private:
  [[nodiscard]] std::shared_ptr<const language::Described> maker_with(Bound bound) const {
    std::swap(end_, bound);
    auto maker = form_.maker();
    end_ = std::move(bound);
    return maker;
  }

  // It stops near the samples' values, or a value goes further only in cases that are not like the samples.
  [[nodiscard]] bool may_follow_another(Number bound) const {
    if (distance_between(bound, 0) <= 2 * distance_between(*written_.value, 0) + 30) return true;
    const auto maker = maker_with({written_.text_of(bound)});
    for (std::uint64_t i = 0; own_->role != Role::size && i < kTries; ++i) {
      if (proves(edited(maker->read_or_empty(inquiry_.samples[i % inquiry_.samples.size()]), bound, i), bound))
        return false;
    }
    return own_->role != Role::size;
  }

  // From the nearest to the furthest.
  [[nodiscard]] std::vector<Number> bounds_beyond() const {
    std::set<Number> sizes{0, 2, 3, 20, 50, 1};
    for (Number power = 1; power < 1000000000000000000;) sizes.insert(power *= 10);
    for (const Number hint : inquiry_.hints.numbers) sizes.insert({hint, hint - 1});
    std::set<Number> bounds;
    for (const Number size : sizes) {
      if (size > std::numeric_limits<Number>::max() / written_.unit) continue;
      for (const Number bound : {size * written_.unit, -size * written_.unit}) {
        const bool fits = own_->role != Role::size || (bound >= 0 && bound <= kLargestSize);
        if (fits && (is_high_ ? bound > *written_.value : bound < *written_.value)) bounds.insert(bound);
      }
    }
    return is_high_ ? std::vector(bounds.begin(), bounds.end()) : std::vector(bounds.rbegin(), bounds.rend());
  }

  [[nodiscard]] Number on_trust(Number bound) const {
    const std::vector<Number>& hints = inquiry_.hints.numbers;
    const auto beyond_trust = std::ranges::upper_bound(hints, kSizeOnTrust);
    const auto is_own_word = [&](const Item* item) {
      return item->kind == Item::Kind::word && &item->range.high == &end_;
    };
    const bool is_in_doubt = own_->role == Role::size && is_high_ && !std::ranges::binary_search(hints, bound) &&
                             std::ranges::none_of(form_.items(), is_own_word);
    return is_in_doubt && beyond_trust != hints.begin() ? std::max(bound, beyond_trust[-1]) : bound;
  }

  [[nodiscard]] bool allows(Number bound) const {
    const auto maker = maker_with({written_.text_of(bound)});
    if (!maker) return false;
    const std::vector<Choice> at_the_bound{{.value = bound, .label = own_->label}};
    for (std::uint64_t i = 0; i < kTries; ++i) {
      const Input sample = maker->read_or_empty(inquiry_.samples[i % inquiry_.samples.size()]);
      if (proves(edited(sample, bound, i), bound) || proves(maker->make({at_the_bound, small_mix(i)}), bound))
        return true;
    }
    if (own_->role != Role::size || !is_high_) return false;
    // So many items may need room: edges need vertices.
    Mix roomy = small_mix(0);
    roomy.scale = roomy.least = bound;
    return proves(maker->make({.given = at_the_bound, .mix = roomy, .most_values = 4 * kLargestSize}), bound) ||
           allows_a_design(*maker, bound);
  }

  [[nodiscard]] bool allows_a_prime_below(Number bound) const {
    const bool may_have_to_be_prime = is_high_ && own_->role == Role::number && *written_.value > 2 &&
                                      prime_at_most(*written_.value) == *written_.value;
    return may_have_to_be_prime && prime_at_most(bound) > *written_.value && allows(prime_at_most(bound));
  }

  // The first earlier number that these choices can follow, when that is raised beyond the samples.
  [[nodiscard]] std::optional<std::string> bounding_expression() const {
    const auto raised = static_cast<Number>(2 * distance_between(*written_.value, 0) + 9);
    for (Item* earlier : form_.items()) {
      if (&earlier->range.low == &end_ || &earlier->range.high == &end_) break;
      if (earlier->kind != Item::Kind::number || !earlier->sizes.empty()) continue;
      const Number most = number_in<Number>(earlier->range.high.number).value_or(kLargestSize);
      // A size has yet to be widened, so it is tried beyond its range too.
      const Bound high = std::exchange(earlier->range.high, {std::to_string(std::max(raised, most))});
      std::optional<std::string> found = expression_in(earlier->name, raised);
      if (!found && most < raised && std::cmp_greater(most, distance_between(*written_.value, 0)))
        found = expression_in(earlier->name, most);
      earlier->range.high = high;
      if (found) return found;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> expression_in(const std::string& name, Number raised) const {
    const auto reaches = [&](Number slack) {
      const std::string expression = slack == 0 ? name : fmt::format("{}{:+}", name, slack);
      const std::string signed_one = is_high_ ? expression : slack == 0 ? "-" + name : "-(" + expression + ")";
      const bool does = follows(signed_one, name, raised, is_high_ ? raised + slack : -raised - slack);
      return does ? std::optional(signed_one) : std::nullopt;
    };
    std::optional<std::string> itself = reaches(0);
    if (!itself) return reaches(-1);
    if (!reaches(1)) return itself;
    // A count that passes an earlier one, and yet stops soon, counts pairs.
    const std::string pairs = fmt::format("{0}*({0}-1)/2", name);
    const bool counts_pairs = own_->role == Role::size && follows(pairs, name, raised, raised + 1);
    return counts_pairs ? std::optional(pairs) : std::nullopt;
  }

  [[nodiscard]] bool follows(const std::string& expression, const std::string& name, Number raised,
                             Number bound) const {
    const auto maker = maker_with({"", expression});
    const auto reads = [&](const std::string& sample) { return static_cast<bool>(maker->read_or_empty(sample)); };
    if (!maker || !std::ranges::all_of(inquiry_.samples, reads)) return false;
    const auto& fields = maker->description.fields;
    const auto label = static_cast<Label>(std::ranges::find(fields, name, &language::Field::name) - fields.begin());
    for (std::uint64_t i = 0; i < 2 * kTries; ++i) {
      Script script{.given = {{.value = raised, .label = label}, {.value = bound, .label = own_->label}},
                    .mix = small_mix(i / 2)};
      script.mix->least = i % 2 == 0 ? 1 : raised;
      script.mix->scale += script.mix->least;
      if (proves(maker->make(script), bound)) return true;
    }
    return false;
  }

  [[nodiscard]] bool proves(const Input& input, Number bound) const {
    const auto is_there = [&](const Choice& choice) { return choice.label == own_->label && choice.value == bound; };
    return input && std::ranges::any_of(input.tape().choices, is_there) && inquiry_.is_legal(input);
  }

  // A condition on a whole list, such as a cap on its sum, may hold only if each column has a pattern of its own.
  [[nodiscard]] bool allows_a_design(const Maker& maker, Number bound) const {
    constexpr Number kMostValuesToTry = 400000;
    const auto tries =
        static_cast<std::uint64_t>(std::clamp<Number>(kMostValuesToTry / std::max<Number>(bound, 1), 2, 40));
    const Input drawn = maker.make({.given = {{.value = bound, .label = own_->label}}, .mix = small_mix(0)});
    for (std::uint64_t seed = 0; drawn && seed < tries; ++seed) {
      if (proves(with_design(drawn, plain_design(seed), {}), bound)) return true;
    }
    return false;
  }

  // The sample with one of these choices at the bound. A list grows by copies of one item.
  [[nodiscard]] Input edited(const Input& sample, Number bound, std::uint64_t seed) const {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; sample && at < sample.tape().choices.size(); ++at) {
      if (sample.tape().choices[at].label == own_->label) places.push_back(at);
    }
    if (places.empty()) return {};
    Rng rng(seed);
    const Counted counted(sample, rng.pick(places));
    Draft draft(sample);
    if (own_->role == Role::size && bound > counted.choice.value && counted.size() > 0)
      draft.repeat(counted, rng.below(counted.size()), static_cast<std::size_t>(bound - counted.choice.value));
    draft[counted.at] = bound;
    return draft.make(Mix{.seed = seed});
  }

  Form& form_;
  Bound& end_;
  bool is_high_;
  Written written_;
  const Inquiry& inquiry_;
  std::optional<Choice> own_;  // One of the choices that the range gives.
};

// Of two values in order, neither can be moved past the other to ask about it. So they share their outer ends.
void share_ends_of_ordered_values(Form& form, const Inquiry& inquiry) {
  const std::vector<Item*> items = form.items();
  for (const Step& step : form.steps) {
    const Words words = words_of(step.condition);
    if (words.size() != 3 || !words[1].starts_with('<')) continue;
    const auto lesser = std::ranges::find(items, words[0], &Item::name);
    const auto greater = std::ranges::find(items, words[2], &Item::name);
    if (lesser == items.end() || greater == items.end()) continue;
    const Range both{(*lesser)->range.low, (*greater)->range.high};
    for (Item* item : {*lesser, *greater}) {
      const Range own = std::exchange(item->range, both);
      if (!form.reads(inquiry.samples)) item->range = own;
    }
  }
}

std::vector<Range*> ranges_of(Form& form) {
  std::vector<Range*> ranges;
  for (Step& step : form.steps) {
    ranges.push_back(&step.rounds);
    for (Item& item : step.items) ranges.insert(ranges.end(), {&item.times, &item.range});
  }
  return ranges;
}

}  // namespace

void widen_ranges(Form& form, const Inquiry& inquiry) {
  // The high ends first, as a size can fall only once its indices follow it. A list of distinct values can grow only
  // once their range has, or for words their length.
  const auto widen_all = [&](bool is_high, bool is_size, const std::vector<Range*>& ranges) {
    for (Range* range : ranges) {
      if (Prober prober(form, *range, is_high, inquiry); prober.is_about(is_size)) prober.widen();
    }
  };
  std::vector<Range*> ranges = ranges_of(form);
  widen_all(true, false, ranges);
  widen_all(false, false, ranges);
  share_ends_of_ordered_values(form, inquiry);
  const std::vector<Item*> items = form.items();
  std::stable_partition(ranges.begin(), ranges.end(), [&](const Range* range) {
    return std::ranges::any_of(
        items, [&](const Item* item) { return item->kind == Item::Kind::word && &item->range == range; });
  });
  widen_all(true, true, ranges);
  widen_all(false, true, ranges);
}

}  // namespace rulefuzz::guess
