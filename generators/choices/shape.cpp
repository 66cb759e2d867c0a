#include "generators/choices/shape.hpp"

#include <set>
#include <unordered_map>
#include <unordered_set>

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

void observe(const Tape& tape, Table& lists, Table& indices, Table& twins) {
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
      if (choice.role != Role::size || label == choice.label) continue;
      Evidence& likeness = twins[{label, choice.label}];
      likeness.holds = likeness.holds && choice.value == count;
      if (likeness.seen.size() < 2) likeness.seen.insert(count);
    }
    if (choice.role == Role::size) latest[choice.label] = choice.value;
  }
}

void add_run(const std::vector<Choice>& choices, std::size_t first, std::size_t end, std::vector<List>& lists) {
  const auto add = [&](Label label, std::size_t from, std::size_t to, std::size_t step) {
    lists.push_back({label, {}});
    for (std::size_t bound = from; bound <= to; bound += step)
      lists.back().bounds.push_back(static_cast<std::uint32_t>(bound));
  };
  const Label label = choices[first].label;
  const std::size_t columns = row_length(choices, first, end - first);
  add(columns == 0 ? label : label + 1, first, end, columns == 0 ? 1 : columns);
  for (std::size_t row = first; columns > 0 && row < end; row += columns) add(label + 2, row, row + columns, 1);
}

void add_lists(const std::vector<Choice>& choices, std::size_t first, std::size_t end, int depth,
               std::vector<List>& lists) {
  if (end - first < 2 || depth > 8) return;
  std::unordered_map<Label, std::size_t> last;
  for (std::size_t at = first; at < end; ++at) last[choices[at].label] = at;
  for (std::size_t head = first; head < end;) {
    const Label label = choices[head].label;
    if (last[label] == head) {
      ++head;
      continue;
    }
    List list{label, {}};
    std::unordered_set<Label> inside;
    std::size_t at = head;
    // The last span ends at the first label that no other had.
    for (; at <= last[label] || (at < end && inside.contains(choices[at].label)); ++at) {
      if (choices[at].label == label) list.bounds.push_back(static_cast<std::uint32_t>(at));
      if (at == head || choices[at].label != choices[at - 1].label) inside.insert(choices[at].label);
    }
    list.bounds.push_back(static_cast<std::uint32_t>(at));
    if (inside.size() == 1) {
      add_run(choices, head, at, lists);
    } else {
      lists.push_back(list);
      for (std::size_t span = 0; span < list.size(); ++span)
        add_lists(choices, list.bounds[span] + 1, list.bounds[span + 1], depth + 1, lists);
    }
    head = at;
  }
}

}  // namespace

std::size_t row_length(const std::vector<Choice>& choices, std::size_t first, std::size_t length) {
  constexpr std::size_t kLookBack = 6;
  const auto cells = static_cast<Number>(length);
  Number columns = 0;
  for (std::size_t at = first - std::min(first, kLookBack); at < first; ++at) {
    const Number side = choices[at].value;
    if (distance_between(side, cells) <= 1) return 0;
    if (side < 2 || cells % side != 0) continue;
    if (side == cells / side || (at > 0 && choices[at - 1].value == cells / side)) columns = side;
  }
  return static_cast<std::size_t>(columns);
}

std::vector<List> lists_among(const std::vector<Choice>& choices) {
  std::vector<List> lists;
  add_lists(choices, 0, choices.size(), 0, lists);
  return lists;
}

Shape learn_shape(const std::vector<Tape>& tapes) {
  Table lists;
  Table indices;
  Table twins;
  for (const Tape& tape : tapes) observe(tape, lists, indices, twins);
  Shape shape;
  for (const auto& [labels, evidence] : lists) {
    if (evidence.convinces()) shape[labels.first].lists[labels.second] = evidence.offset;
  }
  for (const auto& [labels, evidence] : twins) {
    if (evidence.convinces()) shape[labels.first].twins.insert(labels.second);
  }
  const Shape counts = shape;
  for (const auto& [labels, evidence] : indices) {
    if (evidence.convinces() && !counts.contains(labels.second))
      shape[labels.first].indices[labels.second] = std::min<Number>(evidence.offset, 1);
  }
  return shape;
}

}  // namespace rulefuzz::choices
