// root[n] = binary_tree 0..9: n nodes in level order, with null for each gap. If it is sorted, it is a search tree.
#include <algorithm>
#include <array>
#include <numeric>

#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

// `gaps` has the count of nulls before each node. Returns the nodes from left to right.
std::vector<std::size_t> in_order(const std::vector<Number>& gaps) {
  constexpr std::size_t kNone = SIZE_MAX;
  std::vector<std::array<std::size_t, 2>> children(gaps.size(), {kNone, kNone});
  for (std::size_t node = 1, place = 0; node < gaps.size(); ++node, ++place) {
    place += static_cast<std::size_t>(gaps[node]);
    children[place / 2][place % 2] = node;
  }
  std::vector<std::size_t> order;
  std::vector<std::size_t> path;
  for (std::size_t node = gaps.empty() ? kNone : 0; node != kNone || !path.empty();) {
    for (; node != kNone; node = children[node][0]) path.push_back(node);
    order.push_back(path.back());
    node = children[path.back()][1];
    path.pop_back();
  }
  return order;
}

// Its choices are the gaps, and then the values: from left to right if they are sorted, and else as they are written.
class BinaryTree final : public Construct {
 public:
  void run(Medium& medium) const override {
    const std::size_t count = medium.size(heading.dimensions[0].size, heading.name.text);
    const auto [low, high] = medium.bounds(range, heading.name.text);
    medium.choices.expect(2 * count);
    std::vector<std::string> words;
    const std::vector<Number> gaps = take_gaps(medium, count, words);
    std::vector<std::size_t> nodes(count);
    std::iota(nodes.begin(), nodes.end(), 0);
    if (heading.order.is_sorted) nodes = in_order(gaps);
    if (medium.reader == nullptr) medium.draw_in_order(label, count, low, high, heading.order);
    for (std::size_t place = 0; place < words.size(); ++place) {
      TextReader word(words[nodes[place]]);
      medium.choices.record({medium.fields[label].read(word, low, high), low, high, label});
    }
    medium.check_order(label, count, heading.order);
    const std::size_t first = medium.choices.tape.choices.size() - count;
    medium.scope.note(column, {first, count, count});
    std::vector<Number> values(count);
    for (std::size_t place = 0; place < count; ++place)
      values[nodes[place]] = medium.choices.tape.choices[first + place].value;
    for (std::size_t node = 0; node < count && medium.reader == nullptr; ++node) {
      for (Number gap = 0; gap < gaps[node]; ++gap) medium.literal("null", false);
      std::string word;
      medium.fields[label].write(values[node], word);
      medium.literal(word, false);
    }
  }

  Heading heading;
  Range range;
  Label label = 0;
  Label gap_label = 0;
  std::size_t column = 0;

 private:
  // In reading, it keeps the nodes' words.
  std::vector<Number> take_gaps(Medium& medium, std::size_t count, std::vector<std::string>& words) const {
    std::vector<Number> gaps(count);
    Number open = 1;
    for (Number& gap : gaps) {
      if (medium.reader == nullptr) {
        gap = medium.choices.integer(gap_label, 0, open - 1);
      } else {
        for (words.emplace_back(); (words.back() = medium.read_word(heading.name.text)) == "null";) ++gap;
        if (gap >= open) medium.reject(heading.name.text + " has a node with no parent");
        medium.choices.record({gap, 0, open - 1, gap_label});
      }
      open += 1 - gap;
    }
    while (medium.reader != nullptr && medium.json && !medium.at_line_end()) medium.literal("null", false);
    medium.choices.list_last(gap_label, count);
    return gaps;
  }
};

}  // namespace

Item parse_binary_tree(Parser& parser, LineParser& line, Block& block, const Heading& heading) {
  if (!line.accept_keyword("binary_tree")) return Item::none;
  if (heading.dimensions.size() != 1 || heading.dimensions[0].longest || heading.dimensions[0].index)
    throw DescriptionError(heading.name.at, "a binary tree needs its count of nodes, as in root[n] = binary_tree 0..9");
  auto tree = std::make_unique<BinaryTree>();
  tree->heading = heading;
  tree->range = line.range();
  tree->label = parser.new_label({heading.name.text, Role::number, tree->range.low.unit, {}, true});
  tree->gap_label = parser.new_label({"a gap in " + heading.name.text});
  tree->column = parser.declare(heading.name, 1, tree->range.low.unit, {&block, {tree->label}, {tree->range.low}});
  parser.add(block, heading.name.at, std::move(tree));
  return Item::in_line;
}

}  // namespace rulefuzz::language
