#include "tools/inputs/statement/stated_graphs.hpp"

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;
using guess::Step;

// The graph, with no traits yet, that the repeat at that place may be.
std::optional<Item> graph_at(std::size_t place, const Corrector& corrector) {
  const Step& repeat = corrector.form.steps[place];
  if (repeat.kind != Step::Kind::repeat || repeat.rounds.high.expression.empty()) return std::nullopt;
  const std::vector<Item>& row = corrector.form.steps[place + 1].items;
  if (row.size() < 2 || !std::ranges::all_of(row, &Item::is_one_number)) return std::nullopt;
  if (!row[1].range.low.expression.empty()) return std::nullopt;  // The two are the ends of an interval.
  Item graph{.kind = Item::Kind::graph,
             .name = row.back().name,  // What is stated of a weight is kept under its name.
             .source = corrector.size_above_both(row[0], row[1]),
             .sizes = {repeat.rounds.high.expression},
             .first = row[0].range.low.number == "0" || row[1].range.low.number == "0" ? 0 : 1};
  if (row.size() > 2) std::tie(graph.range, graph.meanings) = std::pair(row[2].range, row[2].meanings);
  for (std::size_t more = 3; more < row.size(); ++more) graph.more_weights.push_back(row[more].range);
  // The samples alone cannot tell the count of vertices from a larger count of edges that follows it.
  if (const std::string& edges = graph.sizes.front(); graph.source == edges)
    graph.source = corrector.form.steps[corrector.step_of(edges)].items.front().name;
  return graph.source.empty() ? std::nullopt : std::optional(graph);
}

// The repeat goes, and with it what was required of its rows.
bool put_in_place(const Item& graph, std::size_t place, Corrector& corrector) {
  return corrector.attempt([&] {
    std::vector<Step>& steps = corrector.form.steps;
    const auto first = steps.begin() + static_cast<std::ptrdiff_t>(place);
    const auto is_of_the_rows = [row = first[1].items](const Step& step) {
      return std::ranges::any_of(guess::names_and_marks_in(step.condition),
                                 [&](std::string_view name) { return std::ranges::count(row, name, &Item::name) > 0; });
    };
    *first = {.depth = first->depth, .items = {graph}, .part = first->part};
    steps.erase(first + 1);
    std::erase_if(steps, is_of_the_rows);
  });
}

// The ends of an edge are no items, so what is said of the two is about no items at all.
bool relates_the_ends(std::initializer_list<Relation::Kind> kinds, Corrector& corrector, const Facts& facts) {
  return std::ranges::any_of(facts.relations, [&](const Relation& relation) {
    const auto is_an_end = [&](const Term& term) {
      return term.is_a_subject() && term.subjects.front() != "i" && !corrector.is_about_items({term});
    };
    return std::ranges::count(kinds, relation.kind) > 0 && is_an_end(relation.left) && is_an_end(relation.right);
  });
}

void try_on_each(Item::Kind kind, const std::string& trait, Corrector& corrector) {
  for (std::size_t place = 0; place < corrector.form.items().size(); ++place) {
    if (const Item& known = *corrector.form.items()[place]; known.kind == kind && !known.has(trait))
      corrector.attempt([&] { corrector.form.items()[place]->traits.push_back(trait); });
  }
}

bool may_have_no_cycle(const Facts& facts) {
  return (facts.speaks_of(kSignsOfNoCycle) || facts.speaks_of(kHintsAtNoCycle)) &&
         !facts.speaks_of(kSignsOfTwoWayEdges);
}

// None unless a route is promised.
std::optional<std::string> trait_of_a_route(const Facts& facts) {
  if (!facts.the_input_speaks_of(kSignsOfARoute)) return std::nullopt;
  return facts.speaks_of(kSignsOfOneWayEdges) ? "rooted" : "connected";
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
  if (!plain->more_weights.empty() && fits_with({"simple", "connected"})) return;
  const bool is_simple = facts.speaks_of(kSignsOfASimpleGraph);
  if (facts.speaks_of(kSignsOfAConnectedGraph) &&
      ((is_simple && fits_with({"simple", "connected"})) || fits_with({"connected"})))
    return;
  if (const auto trait = trait_of_a_route(facts)) {
    if (is_simple && (fits_with({"simple", *trait}) || fits_with({"simple", "directed", *trait}))) return;
    if (fits_with({*trait})) return;
  }
  if (may_have_no_cycle(facts) && fits_with({"simple", "acyclic"})) return;
  if (is_simple && !fits_with({"simple"}) && !facts.speaks_of(kSignsOfTwoWayEdges)) fits_with({"simple", "directed"});
}

}  // namespace

void settle_graphs(Corrector& corrector, const Facts& facts) {
  for (std::size_t place = 0; place + 1 < corrector.form.steps.size(); ++place)
    make_a_graph_at(place, corrector, facts);
  if (may_have_no_cycle(facts)) try_on_each(Item::Kind::graph, "acyclic", corrector);
  if (facts.the_input_speaks_of(kSignsOfARoot)) try_on_each(Item::Kind::tree, "rooted", corrector);
  if (const auto trait = trait_of_a_route(facts)) try_on_each(Item::Kind::graph, *trait, corrector);
  if (relates_the_ends({Relation::Kind::unequal}, corrector, facts) || facts.speaks_of(kSignsOfNoLoops))
    try_on_each(Item::Kind::graph, "loopless", corrector);
  // Statements forget to rule out loops more often than to rule out an edge twice, so a simple graph keeps that much.
  for (Item* graph : corrector.form.items()) {
    if (graph->has("simple") && !graph->has("loopless") && !facts.speaks_of(kSignsOfRepeatedEdges))
      graph->traits.emplace_back("loopless");
  }
}

std::vector<std::string> unpromised_traits_of_graphs(Corrector& corrector, const Facts& facts) {
  std::vector<std::string> traits;
  const bool is_connected = facts.speaks_of(kSignsOfAConnectedGraph) || facts.speaks_of(kSignsOfConnection) ||
                            facts.the_input_speaks_of(kSignsOfAWay) || facts.the_input_speaks_of(kSignsOfARoute);
  if (!is_connected) traits.emplace_back("connected");
  const bool may_forbid_repeats =
      facts.speaks_of(kHintsAtASimpleGraph) ||
      (facts.promises_that(Promise::Kind::distinct) && !facts.speaks_of(kSignsOfRepeatedEdges));
  if (!may_forbid_repeats && !facts.speaks_of(kSignsOfASimpleGraph)) traits.emplace_back("simple");
  if (!relates_the_ends({Relation::Kind::less, Relation::Kind::at_most}, corrector, facts))
    traits.emplace_back("ascending");
  return traits;
}

}  // namespace rulefuzz::statement
