#include "generators/choices/mutate.hpp"

#include <array>

#include "generators/choices/draft.hpp"

namespace rulefuzz::choices {
namespace {

constexpr int kTriesAtAnEdit = 40;

class Mutator {
 public:
  Mutator(const Input& input, Rng& rng) : input_(input), choices_(input.tape().choices), draft_(input), rng_(rng) {
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      if (choices_[at].role != Role::size && choices_[at].low < choices_[at].high) values_.push_back(at);
    }
  }

  // The ways from 1 to 4 change the least.
  void change_a_value(bool is_slight = false) {
    if (values_.empty()) return;
    const std::size_t at = rng_.pick(values_);
    const Choice& choice = choices_[at];
    const std::size_t kin = kin_of(at);
    switch (is_slight ? rng_.between(1, 4) : rng_.below(12)) {
      case 0: draft_[at] = choice.simplest(); break;
      case 1: draft_[at] = shifted(choice.value, rng_.percent(50) ? 1 : ~std::uint64_t{0}); break;
      case 2: draft_[at] = choices_[kin].value; break;
      case 3:
      case 4: std::swap(draft_[at], draft_[kin]); break;
      case 5: rotate(std::min(at, kin), std::max(at, kin)); break;
      case 6: exchange_everywhere(choice, any_value(choice)); break;
      case 7: redraw_label(choice.label); break;
      default: draft_[at] = any_value(choice);
    }
  }

  void resize(Growth growth) {
    std::vector<std::size_t> sizes = sizes_in(input_);
    std::erase_if(sizes, [&](std::size_t at) {
      return choices_[at].value == (growth == Growth::less ? choices_[at].low : choices_[at].high);
    });
    if (sizes.empty()) return;
    const Counted counted(input_, rng_.pick(sizes));
    const std::size_t places = std::max<std::size_t>(1, counted.size());
    const std::size_t first = rng_.below(places);
    if (growth == Growth::less) draft_.cut(counted, {.first = first, .first_column = rng_.below(places)});
    if (growth == Growth::more && rng_.percent(40))
      draft_.repeat(counted, first);
    else if (growth == Growth::more)
      ++draft_[counted.at];
  }

  [[nodiscard]] Input make() const { return draft_.make(Mix{.seed = rng_.next()}); }

 private:
  // Mostly no larger than the values about it: a huge one is seldom of use in a small case.
  Number any_value(const Choice& choice) {
    const std::uint64_t reach = 9 + std::min(distance_between(choice.value, choice.simplest()), std::uint64_t{1} << 60);
    if (rng_.percent(15)) return rng_.between(choice.low, choice.high);
    const Number centre = choice.simplest();
    return rng_.between(shifted(centre, 0 - std::min(reach, distance_between(choice.low, centre))),
                        shifted(centre, std::min(reach, distance_between(centre, choice.high))));
  }

  std::size_t kin_of(std::size_t at) {
    for (int tries = 0; tries < 12; ++tries) {
      const std::size_t other = rng_.pick(values_);
      if (other != at && choices_[other].label == choices_[at].label) return other;
    }
    return at;
  }

  // Moves one value past others of its label.
  void rotate(std::size_t first, std::size_t last) {
    const std::size_t anchor = rng_.percent(50) ? first : last;
    for (std::size_t step = 1; step <= last - first; ++step) {
      const std::size_t at = anchor == first ? first + step : last - step;
      if (choices_[at].label == choices_[anchor].label) std::swap(draft_[anchor], draft_[at]);
    }
  }

  void exchange_everywhere(const Choice& choice, Number other) {
    for (const std::size_t at : values_) {
      if (choices_[at].label != choice.label) continue;
      if (choices_[at].value == choice.value) draft_[at] = other;
      if (choices_[at].value == other) draft_[at] = choice.value;
    }
  }

  void redraw_label(Label label) {
    for (const std::size_t at : values_) {
      if (choices_[at].label == label) draft_[at] = any_value(choices_[at]);
    }
  }

  const Input& input_;
  const std::vector<Choice>& choices_;
  Draft draft_;
  Rng& rng_;
  std::vector<std::size_t> values_;
};

}  // namespace

Input mutate(const Input& input, Growth growth, Rng& rng) {
  if (input.maker() == nullptr) return {};
  Mutator mutator(input, rng);
  int changes = growth == Growth::same ? 1 : 0;
  while (rng.percent(45)) ++changes;
  while (changes-- > 0) mutator.change_a_value();
  if (growth != Growth::same) mutator.resize(growth);
  return mutator.make();
}

Input neighbour_of(const Input& input, Rng& rng) {
  for (int tries = 0; tries < kTriesAtAnEdit; ++tries) {
    Mutator mutator(input, rng);
    rng.percent(20) ? mutator.resize(Growth::less) : mutator.change_a_value(true);
    if (Input next = mutator.make(); next && next.text() != input.text()) return next;
  }
  return {};
}

Input variant_of(const Input& input, Rng& rng) {
  Input variant = input;
  for (int steps = rng.between(1, 4), tries = 0; steps > 0 && tries < kTriesAtAnEdit; ++tries) {
    const Growth growth = rng.pick(std::array{Growth::same, Growth::same, Growth::more, Growth::more, Growth::less});
    if (Input next = mutate(variant, growth, rng); next && next.text() != variant.text()) {
      variant = std::move(next);
      --steps;
    }
  }
  return variant;
}

}  // namespace rulefuzz::choices
