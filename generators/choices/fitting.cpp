#include "generators/choices/fitting.hpp"

#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::choices {
namespace {

constexpr Number kStepDown = 4;
constexpr Work kCostOfARefusal = 500;
constexpr std::size_t kMostLabelsKept = 4;

Number choices_in(const Input& input) { return input ? std::ssize(input.tape().choices) : 0; }

}  // namespace

bool Fitting::accepts(const Input& input, Number size) {
  throw_if_interrupted();
  if (input && is_legal_(input)) return true;
  cost_ += kCostOfARefusal + static_cast<Work>(input ? choices_in(input) : designer_.length_at(size));
  return false;
}

Input Fitting::largest(const std::function<Input(Number)>& at, Sizes sizes) {
  for (Number size = sizes.most; size >= std::max<Number>(1, sizes.least);) {
    Input input = at(size);
    if (accepts(input, size)) {
      if (size == sizes.most) return input;
      Input larger = at(2 * size);
      return accepts(larger, 2 * size) ? larger : input;
    }
    size = std::min(size, input ? choices_in(input) : designer_.length_at(size)) / kStepDown;
  }
  return {};
}

Input Fitting::of(const Design& design, Sizes sizes, const Input& known) {
  const Number known_length = choices_in(known);
  const Number least = std::min(sizes.most, std::max(sizes.least, known_length / 2));
  Input whole = largest([&](Number size) { return designer_.make(design, size); }, {sizes.most, least});
  return whole || !known ? whole : laid_over(design, known);
}

// First all labels but one take the design, and then only one.
Input Fitting::laid_over(const Design& design, const Input& known) {
  std::vector<Label> labels = labels_with_values(known.tape().choices);
  Rng(design.seed).shuffle(labels);
  std::vector<std::set<Label>> choices_to_keep;
  for (std::size_t i = 0; labels.size() > 1 && i < std::min(labels.size(), kMostLabelsKept); ++i)
    choices_to_keep.push_back({labels[i]});
  if (labels.size() > 2) choices_to_keep.emplace_back(labels.begin() + 1, labels.end());
  for (const std::set<Label>& kept : choices_to_keep) {
    if (Input mixed = with_design(known, design, kept); accepts(mixed, choices_in(known))) return mixed;
  }
  return {};
}

}  // namespace rulefuzz::choices
