// edges = tree(n), edges[m] = simple connected graph(n) weights 1..9: a line for each edge.
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

// Paths, stars, bushy and deep trees.
std::vector<Edge> spanning_tree(Number vertices, Rng& rng) {
  const int shape = rng.below(6);
  std::vector<Edge> edges;
  for (Number child = 1; child < vertices; ++child) {
    const Number parents[] = {child - 1, 0, (child - 1) / 2, rng.between(std::max<Number>(0, child - 3), child - 1),
                              rng.below(child)};
    edges.emplace_back(parents[std::min(shape, 4)], child);
  }
  return edges;
}

bool has_one_parent_each(const std::vector<Edge>& edges) {
  std::unordered_set<Number> children{0};
  return std::all_of(edges.begin(), edges.end(), [&](Edge edge) { return children.insert(edge.second).second; });
}

bool reaches_all_from_the_first(const std::vector<Edge>& edges, std::uint64_t last) {
  if (last > edges.size()) return false;
  std::vector<std::vector<Number>> next(last + 1);
  for (const auto& [from, to] : edges) next[from].push_back(to);
  std::vector<Number> reached{0};
  std::vector<bool> is_reached(last + 1);
  is_reached[0] = true;
  for (std::size_t taken = 0; taken < reached.size(); ++taken) {
    for (const Number vertex : next[reached[taken]]) {
      if (!is_reached[vertex]) reached.push_back(vertex);
      is_reached[vertex] = true;
    }
  }
  return reached.size() > last;
}

// Takes away the vertices that no edge leads to, for as long as there are any.
bool has_a_cycle(const std::vector<Edge>& edges) {
  struct Vertex {
    std::size_t edges_in = 0;
    std::vector<Number> next;
  };
  std::unordered_map<Number, Vertex> vertices;
  for (const auto& [from, to] : edges) {
    vertices[from].next.push_back(to);
    ++vertices[to].edges_in;
  }
  std::vector<Number> free;
  for (const auto& [number, vertex] : vertices) {
    if (vertex.edges_in == 0) free.push_back(number);
  }
  for (std::size_t taken = 0; taken < free.size(); ++taken) {
    for (const Number next : vertices[free[taken]].next) {
      if (--vertices[next].edges_in == 0) free.push_back(next);
    }
  }
  return free.size() < vertices.size();
}

// Each edge follows one order of the vertices: that of their numbers, or a random one.
void orient(std::vector<Edge>& edges, Rng& rng) {
  const std::uint64_t salt = rng.percent(30) ? 0 : rng.between<std::uint64_t>(1, UINT32_MAX);
  const auto rank_of = [salt](Number vertex) { return salt == 0 ? vertex : mix(salt, vertex); };
  for (auto& [from, to] : edges) {
    if (rank_of(from) > rank_of(to)) std::swap(from, to);
  }
}

class Graph final : public Construct {
 public:
  void run(Medium& medium) const override {
    const auto [low, high] = medium.bounds(vertices, name);
    const std::uint64_t last = choices::distance_between(low, high);
    const std::size_t edge_count = medium.size(count, name);
    const std::size_t columns = 2 + weights.size();
    medium.choices.expect(edge_count * columns);
    std::vector<Edge> wished =
        medium.choices.draws(from_label) ? draw(last, edge_count, medium.choices.rng()) : std::vector<Edge>{};
    if (is_acyclic && !is_rooted && !wished.empty()) orient(wished, medium.choices.rng());
    if (is_ascending) {
      for (Edge& edge : wished) edge = canonical(edge);
    }
    const std::size_t first = medium.choices.tape.choices.size();
    const std::size_t list = medium.choices.open_list(from_label);
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < edge_count; ++i) {
      const auto end = [&, lowest = low, highest = high](Label label, Number Edge::*which) {
        const Number vertex = medium.value(label, lowest, highest,
                                           wished.empty() ? std::nullopt : std::optional(lowest + wished[i].*which));
        return static_cast<Number>(choices::distance_between(lowest, vertex));
      };
      const Number from = end(from_label, &Edge::first);
      const Number to = end(to_label, &Edge::second);
      if (is_loopless && from == to) medium.reject(name + " may not join a vertex to itself");
      if (is_ascending && from > to) medium.reject(name + " must give the lower end of each edge first");
      for (const auto& [range, label] : weights) {
        const auto [lightest, heaviest] = medium.bounds(range, name);
        medium.value(label, lightest, heaviest);
      }
      edges.emplace_back(from, to);
      medium.end_line();
      medium.choices.end_span(list);
    }
    medium.scope.note(column, {first, edge_count * columns, columns});
    if (is_acyclic && has_a_cycle(edges)) medium.reject(name + " may not hold a cycle");
    if (is_rooted && is_tree && !has_one_parent_each(edges))
      medium.reject(name + " must give each vertex but the first one parent");
    if (is_rooted && !is_tree && !reaches_all_from_the_first(edges, last))
      medium.reject(name + " must lead from the first vertex to every other");
    for (Edge& edge : edges) edge = canonical(edge);
    if (is_simple) std::sort(edges.begin(), edges.end());
    if (is_simple && std::adjacent_find(edges.begin(), edges.end()) != edges.end())
      medium.reject(name + " may not hold an edge twice");
    if (is_connected && !joins_all(edges, last))
      medium.reject(name + (is_tree ? " must be a tree" : " must be connected"));
  }

  struct Weight {
    Range range;
    Label label = 0;
  };

  std::string name;
  Expression count;
  Range vertices;
  std::vector<Weight> weights;
  bool is_tree = false;
  bool is_simple = false;
  bool is_loopless = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_ascending = false;
  bool is_acyclic = false;
  bool is_rooted = false;
  Label from_label = 0;
  Label to_label = 0;
  std::size_t column = 0;

 private:
  [[nodiscard]] Edge canonical(Edge edge) const {
    return is_directed || edge.first < edge.second ? edge : Edge{edge.second, edge.first};
  }

  // Vertices count from 0. None if there is no such graph.
  std::vector<Edge> draw(std::uint64_t last, std::size_t edge_count, Rng& rng) const {
    const Wide most = static_cast<Wide>(last) * (static_cast<Wide>(last) + 1) / (is_directed ? 1 : 2);
    if (last >> 62 != 0 || (is_connected && last > edge_count) || (is_simple && edge_count > most)) return {};
    if (is_loopless && last == 0) return {};
    const auto size = static_cast<Number>(last) + 1;
    std::vector<Edge> edges = is_connected ? spanning_tree(size, rng) : std::vector<Edge>{};
    add_edges(size, edge_count, is_simple && edge_count > most / 2, edges, rng);
    if (is_rooted && is_acyclic) {
      for (Edge& edge : edges) edge = canonical(edge);
    }
    if (rng.percent(20)) return edges;
    if (is_rooted) return with_children_shuffled(std::move(edges), last, rng);
    std::vector<Number> renamed(is_connected ? last + 1 : 0);
    std::iota(renamed.begin(), renamed.end(), 0);
    rng.shuffle(renamed);
    for (Edge& edge : edges) {
      if (is_connected) edge = {renamed[edge.first], renamed[edge.second]};
      if ((!is_directed || is_tree) && rng.percent(50)) std::swap(edge.first, edge.second);
    }
    rng.shuffle(edges);
    return edges;
  }

  // The root keeps its number, and where edges ascend all vertices do.
  std::vector<Edge> with_children_shuffled(std::vector<Edge> edges, std::uint64_t last, Rng& rng) const {
    std::vector<Number> renamed(last);
    std::iota(renamed.begin(), renamed.end(), 1);
    if (!is_ascending) rng.shuffle(renamed);
    renamed.insert(renamed.begin(), 0);
    for (Edge& edge : edges) edge = {renamed[edge.first], renamed[edge.second]};
    rng.shuffle(edges);
    return edges;
  }

  void add_edges(Number size, std::size_t edge_count, bool is_dense, std::vector<Edge>& edges, Rng& rng) const {
    if (edges.size() == edge_count) return;
    std::unordered_set<std::uint64_t> taken;
    const auto is_new = [&](Edge edge) {
      if (is_loopless && edge.first == edge.second) return false;
      return !is_simple || taken.insert(mix(mix(0, canonical(edge).first), canonical(edge).second)).second;
    };
    std::for_each(edges.begin(), edges.end(), is_new);
    // Drawing at random would crawl once most pairs are taken.
    std::vector<Edge> rest;
    for (Number pair = 0; is_dense && pair < size * size; ++pair) {
      if (is_new({pair / size, pair % size})) rest.emplace_back(pair / size, pair % size);
    }
    rng.shuffle(rest);
    for (; !rest.empty() && edges.size() < edge_count; rest.pop_back()) edges.push_back(rest.back());
    while (edges.size() < edge_count) {
      const Edge edge{rng.below(size), rng.below(size)};
      if (is_new(edge)) edges.push_back(edge);
    }
  }
};

}  // namespace

bool joins_all(const std::vector<Edge>& edges, std::uint64_t last) {
  if (last > edges.size()) return false;
  std::vector<std::size_t> leader(last + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](Number vertex) {
    auto at = static_cast<std::size_t>(vertex);
    while (leader[at] != at) at = leader[at] = leader[leader[at]];
    return at;
  };
  std::size_t joins = 0;
  for (const auto& [from, to] : edges) {
    const std::size_t a = root(from);
    const std::size_t b = root(to);
    joins += a != b ? 1 : 0;
    leader[a] = b;
  }
  return joins == last;
}

Item parse_graph(Parser& parser, LineParser& line, Block& block, const Heading& heading) {
  auto graph = std::make_unique<Graph>();
  const Position at = heading.name.at;
  const auto flag = [&](const char* word, bool& is_set) { return line.accept_keyword(word) && (is_set = true); };
  while (flag("simple", graph->is_simple) || flag("connected", graph->is_connected) ||
         flag("directed", graph->is_directed) || flag("ascending", graph->is_ascending) ||
         flag("acyclic", graph->is_acyclic) || flag("rooted", graph->is_rooted) ||
         flag("loopless", graph->is_loopless)) {
  }
  const bool joins_a_pair_one_way = graph->is_ascending || graph->is_acyclic;
  graph->is_directed = (graph->is_directed || graph->is_rooted) && !joins_a_pair_one_way;
  graph->is_simple = graph->is_simple || graph->is_acyclic;
  graph->is_connected = graph->is_connected || graph->is_rooted;
  if (!flag("tree", graph->is_tree) && !line.accept_keyword("graph")) {
    if (graph->is_simple || graph->is_loopless || graph->is_connected || graph->is_directed || graph->is_ascending)
      throw DescriptionError(at,
                             "simple, loopless, connected, directed, rooted, acyclic and ascending describe a graph");
    return Item::none;
  }
  if (heading.order.is_distinct || heading.order.is_sorted)
    throw DescriptionError(at, "distinct and sorted describe an array, such as a[n]");
  if (!graph->is_tree && (heading.dimensions.size() != 1 || heading.dimensions[0].longest))
    throw DescriptionError(at, "a graph needs its count of edges, as in edges[m] = graph(n)");
  line.expect("(");
  const Expression size = line.whole_number();
  line.expect(")");
  const Expression last = operation(Op::subtract, at, {size, constant(1, at)});
  const Expression first = line.accept("from") ? line.whole_number() : constant(1, at);
  graph->name = heading.name.text;
  graph->vertices = {first, operation(Op::add, at, {first, last})};
  for (bool more = line.accept("weights"); more; more = line.accept("and")) graph->weights.push_back({line.range()});
  graph->count = graph->is_tree ? last : heading.dimensions[0].size;
  parser.note_structure(size);
  if (graph->is_tree) parser.note_size(graph->count, 0);
  if (!graph->is_tree) {
    const Expression pairs = operation(
        Op::divide, at, {operation(Op::multiply, at, {size, last}), constant(graph->is_directed ? 1 : 2, at)});
    const std::string why = graph->name + " has a count of edges that no such graph has";
    if (graph->is_connected) add_wish(parser, block, operation(Op::at_least, at, {graph->count, last}), why);
    if (graph->is_simple) add_wish(parser, block, operation(Op::at_most, at, {graph->count, pairs}), why);
    if (graph->is_loopless && !graph->is_simple) {
      const Expression none_on_one_vertex = operation(Op::multiply, at, {graph->count, last});
      add_wish(parser, block, operation(Op::at_most, at, {graph->count, none_on_one_vertex}), why);
    }
  }
  graph->is_simple = graph->is_simple || graph->is_tree;
  graph->is_loopless = graph->is_loopless || graph->is_simple;
  graph->is_connected = graph->is_connected || graph->is_tree;
  graph->from_label = parser.new_label({graph->name});
  graph->to_label = parser.new_label({graph->name});
  for (auto& [range, label] : graph->weights)
    label = parser.new_label({"a weight of " + graph->name, Role::number, range.low.unit});
  graph->column = parser.declare(heading.name, 2, 1, {&block});
  parser.add(block, at, std::move(graph));
  return Item::rows;
}

}  // namespace rulefuzz::language
