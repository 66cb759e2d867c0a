#include "tools/inputs/statement/stated_graphs.hpp"

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Step;

// The name in the tops of both ends. Empty if they are no two indices into the same things.
std::string count_of_vertices(const Item& from, const Item& to, const Corrector& corrector) {
  // An end that is bounded by the other is that of an interval.
  if (!to.range.low.expression.empty()) return "";
  for (const std::string_view name : guess::names_and_marks_in(from.range.high.expression)) {
    if (corrector.step_of(std::string(name)) < corrector.form.steps.size() &&
        std::ranges::count(guess::names_and_marks_in(to.range.high.expression), name) > 0)
      return std::string(name);
  }
  return "";
}

// The graph, with no traits yet, that the repeat at that place may be.
std::optional<Item> graph_at(std::size_t place, const Corrector& corrector) {
  const Step& repeat = corrector.form.steps[place];
  if (repeat.kind != Step::Kind::repeat || repeat.rounds.high.expression.empty()) return std::nullopt;
  const std::vector<Item>& row = corrector.form.steps[place + 1].items;
  const auto is_one_number = [](const Item& item) { return item.kind == Item::Kind::number && !item.is_a_list(); };
  if (row.size() < 2 || !std::ranges::all_of(row, is_one_number)) return std::nullopt;
  Item graph{.kind = Item::Kind::graph,
             .name = "edges" + std::to_string(place),
             .source = count_of_vertices(row[0], row[1], corrector),
             .sizes = {repeat.rounds.high.expression},
             .first = row[0].range.low.number == "0" || row[1].range.low.number == "0" ? 0 : 1};
  if (corrector.step_of("edges") == corrector.form.steps.size()) graph.name = "edges";
  if (row.size() > 2) std::tie(graph.range, graph.meanings) = std::pair(row[2].range, row[2].meanings);
  for (std::size_t more = 3; more < row.size(); ++more) graph.more_weights.push_back(row[more].range);
  return graph.source.empty() ? std::nullopt : std::optional(graph);
}

// The repeat goes, and with it what was required of its rows.
bool put_in_place(const Item& graph, std::size_t place, Corrector& corrector) {
  return corrector.attempt([&] {
    std::vector<Step>& steps = corrector.form.steps;
    const auto first = steps.begin() + static_cast<std::ptrdiff_t>(place);
    const auto last = std::find_if(first + 2, steps.end(), [](const Step& step) { return step.kind != Step::Kind::condition; });
    *first = {.depth = first->depth, .items = {graph}, .part = first->part};
    steps.erase(first + 1, last);
  });
}

void make_a_graph_at(std::size_t place, Corrector& corrector, const Facts& facts) {
  const std::optional<Item> plain = graph_at(place, corrector);
  if (!plain) return;
  const auto fits_with = [&](std::vector<std::string> traits) {
    Item graph = *plain;
    graph.traits = std::move(traits);
    return put_in_place(graph, place, corrector);
  };
  Item tree = *plain;
  tree.kind = Item::Kind::tree;
  tree.sizes.clear();
  if (plain->sizes.front() == plain->source + "-1" && put_in_place(tree, place, corrector)) return;
  if (facts.speaks_of(kSignsOfAConnectedGraph) && (fits_with({"simple", "connected"}) || fits_with({"connected"}))) return;
  if (facts.speaks_of(kSignsOfNoCycle) || facts.speaks_of(kHintsAtNoCycle)) fits_with({"simple", "acyclic"});
}

}  // namespace

void settle_graphs(Corrector& corrector, const Facts& facts) {
  for (std::size_t place = 0; place + 1 < corrector.form.steps.size(); ++place) make_a_graph_at(place, corrector, facts);
  if (!facts.speaks_of(kSignsOfNoCycle) && !facts.speaks_of(kHintsAtNoCycle)) return;
  for (std::size_t place = 0; place < corrector.form.items().size(); ++place) {
    const Item& known = *corrector.form.items()[place];
    if (known.kind == Item::Kind::graph && !known.has("acyclic"))
      corrector.attempt([&] { corrector.form.items()[place]->traits.emplace_back("acyclic"); });
  }
}

}  // namespace rulefuzz::statement
