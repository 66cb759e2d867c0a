#include "generators/strategies/growth.hpp"

#include "generators/choices/fitting.hpp"
#include "generators/choices/patterns.hpp"
#include "generators/choices/reshape.hpp"
#include "generators/choices/tiling.hpp"

namespace rulefuzz::strategies {
namespace {

using choices::Designer;
using choices::Number;

// A traced run is cut short not far above this, and then one shape looks as costly as another.
constexpr Work kWorkNearTheCap = 50000;
constexpr Number kLeastScreeningSize = 60;
constexpr std::size_t kValuesOfAScreening = 1000;  // What one costs, however short its case is.
// With so much work for each value, the time grows faster than the input, and a shorter case is enough.
constexpr double kSteepWork = 10;
constexpr Number kSizeOfASteepShape = 200000;
constexpr std::size_t kMostWaiting = 64;
// Screening is cheap beside a full-size run, and gets about half as much work.
constexpr std::size_t kGrownToScreened = 8;

std::size_t length_of(const Input& input) { return input ? input.tape().choices.size() : 0; }

}  // namespace

Round Growth::next_round() {
  keep_the_longest();
  round_.clear();
  is_screening_ = screenings_due_ > 0 || screened_.empty();
  is_screening_ ? choose_to_screen() : choose_to_grow();
  return {.cases = round_.size(), .is_watched = is_screening_};
}

void Growth::keep_the_longest() {
  Input& longest = is_screening_ ? longest_screened_ : longest_grown_;
  for (const Shape& shape : round_) {
    if (!shape.small && length_of(shape.made) > length_of(longest)) longest = shape.made;
    if (!is_screening_ && !context_->runs_are_slow)
      screenings_due_ += 1 + static_cast<int>(length_of(shape.made) / kGrownToScreened / kValuesOfAScreening);
  }
}

// The classic designs come first in every run.
Growth::Shape Growth::shape_numbered(std::uint64_t number) const {
  const std::vector<choices::Design>& classics = context_->designer.classics();
  if (number < classics.size()) return {number, classics[number]};
  Rng rng = context_->rng(2, number);
  // While no long case is legal, the plainest designs are the likeliest to be.
  const bool is_held_back =
      std::cmp_less(length_of(longest_screened_), context_->designer.length_at(screening_size_) / 2);
  if (number % 3 == 1 && !context_->corpus.empty())
    return {.number = number, .design = {.seed = rng.next()}, .small = context_->corpus.pick(rng)};
  if (number % 3 == 2 && costliest_ && !is_held_back) {
    const std::vector<choices::Label> labels = choices::labels_with_values(costliest_->made.tape().choices);
    Shape varied{number, costliest_->design};
    if (!labels.empty()) varied.design.replanned[rng.pick(labels)] = mix(number, context_->seed);
    return varied;
  }
  const bool is_plain = rng.percent(is_held_back ? 80 : 50);
  return {number, is_plain ? choices::plain_design(rng.next()) : choices::any_design(rng.next())};
}

void Growth::choose_to_screen() {
  const std::uint64_t count = next_shape_ == 0 && !context_->runs_are_slow
                                  ? context_->designer.classics().size()
                                  : std::min<std::uint64_t>(24, context_->round_size());
  while (round_.size() < count) round_.push_back(shape_numbered(next_shape_++));
  screenings_due_ = std::max(0, screenings_due_ - static_cast<int>(count));
}

// The costliest shape is grown, and beside it the earliest: work in a library is not counted.
void Growth::choose_to_grow() {
  auto costliest = screened_.extract(std::prev(screened_.end()));
  round_.push_back(costliest.mapped());
  round_.back().is_steep = costliest.key() >= kSteepWork && growths_++ % 2 == 0;
  const auto earliest = std::ranges::min_element(screened_, {}, [](const auto& entry) { return entry.second.number; });
  if (earliest != screened_.end()) round_.push_back(screened_.extract(earliest).mapped());
}

Growable Growth::growable(const Shape& shape) const {
  return [context = context_, design = shape.design, small = shape.small](Number values) {
    Rng rng(design.seed);
    if (!small) return context->designer.make(design, values);
    if (rng.percent(50)) return choices::tiled(small, context->designer.length_at(values), rng);
    return choices::inflated(small, std::min(values, Designer::kFullSize / 4), rng);
  };
}

Proposal<Input> Growth::propose(std::uint64_t place) const {
  const Shape& shape = round_[place];
  choices::Fitting fitting(context_->designer, context_->is_legal);
  const choices::Fitting::Sizes sizes{.most = is_screening_    ? screening_size_
                                              : shape.is_steep ? kSizeOfASteepShape
                                                               : Designer::kFullSize,
                                      .least = is_screening_ ? screening_size_ / 10 : screening_size_};
  shape.made = shape.small ? fitting.largest(growable(shape), sizes)
                           : fitting.of(shape.design, sizes, is_screening_ ? longest_screened_ : longest_grown_);
  return {.input = shape.made, .cost = fitting.cost()};
}

void Growth::observe(std::vector<Observed<Input>> cases) {
  const auto capped =
      std::ranges::count_if(cases, [](const auto& one) { return one.revealed.work >= kWorkNearTheCap; });
  if (4 * capped > std::ssize(cases) && screening_size_ / 4 >= kLeastScreeningSize && !context_->runs_are_slow)
    return screen_anew_at(screening_size_ / 4);
  for (const Observed<Input>& one : cases) {
    Shape shape = round_[one.place];
    const double work = static_cast<double>(one.revealed.work) / static_cast<double>(length_of(one.input) + 1);
    if (!shape.small && work > most_work_) std::tie(costliest_, most_work_) = std::pair(shape, work);
    shape.made = {};
    screened_.emplace(work, shape);
  }
  // The classics stay, whatever their work.
  for (auto next = screened_.begin(); screened_.size() > kMostWaiting;)
    next = next->second.number < context_->designer.classics().size() ? std::next(next) : screened_.erase(next);
}

void Growth::screen_anew_at(Number size) {
  screening_size_ = size;
  round_.clear();
  screened_.clear();
  costliest_.reset();
  most_work_ = 0;
  longest_screened_ = {};
  next_shape_ = 0;
  screenings_due_ = kFirstScreenings;
}

Growable Growth::shape_of(const Input& input) const {
  for (const Shape& shape : round_) {
    if (shape.made && shape.made.text() == input.text()) return growable(shape);
  }
  return nullptr;
}

}  // namespace rulefuzz::strategies
