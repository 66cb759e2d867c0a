#include "generators/choices/shape.hpp"

#include <set>

namespace rulefuzz::choices {
namespace {

constexpr Number kMostOffset = 3;
constexpr std::size_t kLongestExample = 20000;

// What was seen of a list, or of a number's range, beside the latest value of some earlier label.
struct Evidence {
  bool holds = true;
  Number offset = 0;
  std::set<Number> seen;  // A relation that never had to change proves nothing.

  [[nodiscard]] bool convinces() const { return holds && seen.size() > 1; }
};

using Table = std::map<std::pair<Label, Label>, Evidence>;

void observe(const Tape& tape, Table& lists, Table& indices) {
  std::map<Label, Number> latest;
  auto list = tape.lists.begin();
  for (std::size_t at = 0; at <= std::min(tape.choices.size(), kLongestExample); ++at) {
    for (; list != tape.lists.end() && list->bounds.front() <= at; ++list) {
      for (const auto& [label, count] : latest) {
        Evidence& evidence = lists[{label, list->label}];
        const Number offset = shifted(static_cast<Number>(list->size()), 0 - static_cast<std::uint64_t>(count));
        if (evidence.seen.empty()) evidence.offset = offset;
        evidence.holds = evidence.holds && offset == evidence.offset && distance_between(offset, 0) <= kMostOffset;
        if (evidence.seen.size() < 2) evidence.seen.insert(count);
      }
    }
    if (at == tape.choices.size()) break;
    const Choice& choice = tape.choices[at];
    for (const auto& [label, count] : latest) {
      Evidence& evidence = indices[{label, choice.label}];
      evidence.offset = evidence.seen.empty() ? choice.low : std::min(evidence.offset, choice.low);
      evidence.holds = evidence.holds && choice.high <= count && choice.low >= 0;
      if (evidence.seen.size() < 2) evidence.seen.insert(choice.high);
    }
    if (choice.role == Role::size) latest[choice.label] = choice.value;
  }
}

}  // namespace

Shape learn_shape(const std::vector<Tape>& tapes) {
  Table lists;
  Table indices;
  for (const Tape& tape : tapes) observe(tape, lists, indices);
  Shape shape;
  for (const auto& [labels, evidence] : lists) {
    if (evidence.convinces()) shape[labels.first].lists[labels.second] = evidence.offset;
  }
  const Shape counts = shape;
  for (const auto& [labels, evidence] : indices) {
    if (evidence.convinces() && !counts.contains(labels.second))
      shape[labels.first].indices[labels.second] = std::min<Number>(evidence.offset, 1);
  }
  return shape;
}

}  // namespace rulefuzz::choices
