#include "generators/choices/designer.hpp"

#include <cmath>

#include <map>
#include "generators/choices/draw.hpp"
#include "generators/choices/graph_shapes.hpp"
#include "generators/choices/patterns.hpp"

namespace rulefuzz::choices {
namespace {

std::set<Label> lone_labels_in(const std::vector<Choice>& choices) {
  std::map<Label, std::size_t> counts;
  for (const Choice& choice : choices) ++counts[choice.label];
  std::set<Label> lone;
  for (const Label label : labels_with_values(choices)) {
    if (counts[label] == 1) lone.insert(label);
  }
  return lone;
}

}  // namespace

Designer::Designer(std::shared_ptr<const Maker> maker, Number most)
    : maker_(std::move(maker)), most_(most), sizes_(maker_->sizes()) {
  std::vector<Tape> tapes = maker_->examples();
  learn_sizes(tapes);
  // A count of vertices lengthens nothing, so a maker need not call it a size.
  for (Tape& tape : tapes) {
    for (std::size_t at = 0; !tape.lists.empty() && at < tape.lists.front().bounds.front(); ++at) {
      if (tape.choices[at].role == Role::number) tape.choices[at].role = Role::size;
    }
  }
  const Shape shape = learn_shape(tapes);
  for (const Tape& tape : tapes) {
    if (!graph_) graph_ = graph_in(tape, shape);
  }
  degree_ = degree_given({});
  // Of nested sizes, the outer one mostly counts tests.
  is_first_size_outer_ = sizes_.size() > 1 && degree_given({{.value = 1, .label = sizes_.front()}}) < degree_;
  const double to_the_bounds = std::pow(std::max(1.0, static_cast<double>(highest_size_) / 8), degree_);
  longest_ = static_cast<Number>(std::min<double>(kFullSize, length_with(8, {}) * to_the_bounds));
  constexpr std::size_t kMostDigits = 10;
  smallest_ = draw(*maker_, {.scale = 2, .least = 2, .most = 2}).tape.choices;
  std::erase_if(smallest_, [](const Choice& choice) { return choice.low == choice.high; });
  smallest_.resize(std::min(smallest_.size(), kMostDigits));
}

double Designer::length_with(Number side, const std::vector<Choice>& given) const {
  const Mix mix{.scale = side, .least = side, .most = side};
  std::size_t length = given.empty() ? draw(*maker_, mix).tape.choices.size() : 0;
  // A case that is refused at its end still shows how the length follows the sizes.
  if (length == 0) length = maker_->run({.given = given, .mix = mix}).tape.choices.size();
  return static_cast<double>(length + 1);
}

double Designer::degree_given(const std::vector<Choice>& given) const {
  return std::clamp(std::round(std::log2(length_with(16, given) / length_with(8, given))), 1.0, 3.0);
}

void Designer::learn_sizes(const std::vector<Tape>& tapes) {
  std::size_t letters = 0;
  std::size_t numbers = 0;
  for (const Tape& tape : tapes) {
    std::set<Label> seen;
    for (const Choice& choice : tape.choices) {
      letters += choice.role == Role::letter ? 1 : 0;
      numbers += choice.role == Role::number ? 1 : 0;
      if (choice.role != Role::size) continue;
      highest_size_ = std::max(highest_size_, std::min(choice.high, most_));
      has_tests_ = has_tests_ || !seen.insert(choice.label).second;
    }
  }
  classics_ = classic_designs(letters > numbers);
}

// A list whose every span starts with two indices into the same things.
std::optional<Designer::GraphLabels> Designer::graph_in(const Tape& tape, const Shape& shape) {
  const std::vector<Choice>& all = tape.choices;
  for (const List& list : tape.lists) {
    if (list.size() == 0) continue;
    std::vector<Choice> span(all.begin() + list.bounds[0], all.begin() + list.bounds[1]);
    std::erase_if(span, [](const Choice& choice) { return choice.role == Role::kind && choice.low == choice.high; });
    if (span.size() < 2 || span[0].label == span[1].label) continue;
    for (const auto& [label, count] : shape) {
      const auto vertices = std::ranges::find(all, label, &Choice::label);
      // A guess may have tied the other end to another count.
      if (vertices == all.end() || !count.indices.contains(span[0].label) || span[1].role != Role::number) continue;
      if (std::ranges::none_of(shape, [&](const auto& any) { return any.second.indices.contains(span[1].label); }))
        continue;
      GraphLabels graph{*vertices, std::nullopt, span[0], span[1].label};
      if (span.size() > 2 && span[2].role == Role::number && !count.indices.contains(span[2].label))
        graph.weight = span[2];
      if (count.lists.contains(list.label) && count.lists.at(list.label) == -1) return graph;
      for (const auto& [other, counted] : shape) {
        if (other != label && counted.lists.contains(list.label)) graph.count = other;
      }
      if (graph.count) return graph;
    }
  }
  return std::nullopt;
}

std::vector<Choice> Designer::graph_script(std::uint64_t seed, Number side) const {
  const GraphLabels& labels = *graph_;
  Choice vertices = labels.vertices;
  vertices.value = std::clamp(side, std::max<Number>(1, vertices.low), std::max<Number>(1, vertices.high));
  GraphRoom room{.vertices = vertices.value, .edges = vertices.value - 1, .is_tree = !labels.count};
  if (labels.count) {
    // The bound on edges may depend on the vertices.
    const Tape start = maker_->run({.given = {vertices}, .mix = Mix{.scale = 0}, .most_values = 8}).tape;
    const auto count = std::ranges::find(start.choices, *labels.count, &Choice::label);
    room.edges = std::min({count != start.choices.end() ? count->high : room.edges, 3 * side, most_, kFullSize / 5});
  }
  if (labels.weight) std::tie(room.lightest, room.heaviest) = std::pair(labels.weight->low, labels.weight->high);
  const ShapedGraph graph = shaped_graph(room, seed);
  std::vector<Choice> given{{.value = graph.vertices, .label = vertices.label}};
  if (labels.count) given.push_back({.value = std::ssize(graph.edges), .label = *labels.count});
  for (const ShapedGraph::Edge& edge : graph.edges) {
    given.push_back({.value = labels.from.low + edge.from, .label = labels.from.label});
    given.push_back({.value = labels.from.low + edge.to, .label = labels.to});
    if (labels.weight) given.push_back({.value = edge.weight, .label = labels.weight->label});
  }
  return given;
}

std::optional<Choice> Designer::lesser_size(const Design& design, Number side) const {
  constexpr Number kShort = 13;
  if (sizes_.size() < 2) return std::nullopt;
  const Label label = design.pattern ? sizes_.back() : Rng(mix(design.seed, 32)).pick(sizes_);
  const Number others = std::min(side, highest_size_);
  switch (design.split) {
    case Split::even: return std::nullopt;
    case Split::half: return Choice{.value = others / 2, .label = label};
    case Split::root: return Choice{.value = std::lround(std::sqrt(others)), .label = label};
    case Split::short_one: break;
  }
  return Choice{.value = std::min(kShort, others / 3), .label = label};
}

Input Designer::make(const Design& design, Number size) const {
  const std::uint64_t seed = design.seed;
  Rng plan(mix(seed, 31));
  const bool is_classic = design.pattern || design.is_plain;
  // One long test is the hard case.
  const bool has_one_test = is_first_size_outer_ && (seed % 2 == 0 || (has_tests_ && seed % 8 != 3));
  const double degree = degree_ - (has_one_test ? 1 : 0);
  const Number side = std::min(most_, size < 16 ? size : std::lround(std::pow(static_cast<double>(size), 1 / degree)));
  const bool is_even = size > 64 && (is_classic || plan.percent(70));
  Script script{.mix = Mix{.seed = plan.next(), .scale = side, .least = is_even ? side : side / 4, .most = side}};
  if (is_classic || plan.percent(40)) script.mix->flavour = Flavour::uniform;
  if (graph_ && (is_classic || plan.percent(70))) {
    script.given = graph_script(seed, side);
  } else if (const std::optional<Choice> lesser = lesser_size(design, side)) {
    script.given = {*lesser};
  }
  if (has_one_test && (!graph_ || sizes_.front() != graph_->vertices.label))
    script.given.insert(script.given.begin(), {.value = 1, .label = sizes_.front()});
  std::set<Label> kept;
  for (const Choice& choice : script.given) kept.insert(choice.label);

  // What breaks a condition as it is drawn may meet it once it has a pattern, and the other way round.
  Made drawn = maker_->run(script);
  // A draw that is refused on the way shows too few choices to lay a pattern on.
  for (const Flavour flavour : {Flavour::shuffled, Flavour::rising, Flavour::lowest}) {
    if (!drawn.refusal || drawn.refusal->is_too_large || 4 * std::ssize(drawn.tape.choices) > length_at(size)) break;
    Script other = script;
    other.mix->flavour = flavour;
    if (Made longer = maker_->run(other); longer.tape.choices.size() > drawn.tape.choices.size())
      drawn = std::move(longer);
  }
  const auto patterned = [&] {
    script.given = drawn.tape.choices;
    return apply_design(script.given, design, kept) ? maker_->make(script) : Input();
  };
  if (Input whole = patterned()) return whole;
  // A number that stands alone, such as a k of at most n, has met its conditions as it was drawn.
  const std::size_t kept_before = kept.size();
  if (!drawn.refusal) kept.merge(lone_labels_in(drawn.tape.choices));
  if (Input of_lists = kept.size() > kept_before ? patterned() : Input()) return of_lists;
  return Input(std::move(drawn), maker_);
}

// The index's bits are dealt round among the first choices.
Input Designer::tiny(std::uint64_t index) const {
  Script script{.given = smallest_, .mix = Mix{.seed = index, .scale = 1, .flavour = Flavour::tiny, .most = most_}};
  for (Choice& choice : script.given) choice.value = choice.simplest();
  for (std::size_t bit = 0; index >> bit != 0 && !smallest_.empty(); ++bit) {
    Choice& choice = script.given[bit % smallest_.size()];
    choice.value = shifted(choice.value, (index >> bit & 1) << (bit / smallest_.size()));
    if (choice.role == Role::size) choice.value = std::min(choice.value, most_);
  }
  return maker_->make(script);
}

}  // namespace rulefuzz::choices
