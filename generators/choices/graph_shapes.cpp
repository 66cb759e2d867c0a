#include "generators/choices/graph_shapes.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace rulefuzz::choices {
namespace {

enum class Form {
  chain,
  hub,
  grid,
  star,
  broom,
  cliques,
  random,
  cycle,
  bipartite,
  binary,
  caterpillar,
  bushy,
  spider
};
enum class Law { heaviest, lightest, rising, falling, uniform, small };

constexpr std::array kForms{Form::chain,   Form::hub,    Form::grid,  Form::star,      Form::broom,
                            Form::cliques, Form::random, Form::cycle, Form::bipartite, Form::binary};
constexpr std::array kTrees{Form::chain,  Form::star,        Form::broom, Form::spider,
                            Form::binary, Form::caterpillar, Form::bushy};

class Builder {
 public:
  Builder(const GraphRoom& room, std::uint64_t seed) : room_(room), plan_(mix(seed, 11)), noise_(mix(seed, 12)) {
    const std::size_t forms = room.is_tree ? kTrees.size() : kForms.size();
    form_ = room.is_tree ? kTrees.at(seed % forms) : kForms.at(seed % forms);
    is_classic_ = seed < forms;
    for (Law& law : laws_) law = static_cast<Law>(plan_.below(6));
    if (is_classic_) laws_.fill(form_ == Form::chain ? Law::heaviest : Law::uniform);
    // Each later way into the hub is better than the one before.
    if (form_ == Form::hub && (is_classic_ || plan_.percent(50))) laws_ = {Law::lightest, Law::falling, Law::heaviest};
  }

  ShapedGraph build() {
    const bool shuffles = is_classic_ ? form_ == Form::chain : plan_.percent(50);
    const bool renames = !is_classic_ && plan_.percent(30);
    const bool flips = !is_classic_ && plan_.percent(25);
    lay_out(std::min(room_.vertices, room_.edges + 1));
    if (shuffles) noise_.shuffle(graph_.edges);
    std::vector<Number> names(static_cast<std::size_t>(graph_.vertices));
    std::iota(names.begin(), names.end(), 0);
    if (renames) noise_.shuffle(names);
    for (ShapedGraph::Edge& edge : graph_.edges) {
      edge = {names[edge.from], names[edge.to], edge.weight};
      if (flips && noise_.percent(50)) std::swap(edge.from, edge.to);
    }
    return std::move(graph_);
  }

 private:
  void lay_out(Number size) {
    graph_.vertices = size;
    switch (form_) {
      case Form::hub: return hub();
      case Form::grid: return grid();
      case Form::cliques: return cliques();
      case Form::bipartite: return bipartite();
      case Form::random: return random_edges(size);
      default:
        for (Number child = 1; child < size; ++child) add(parent_of(child, size), child, 0);
        if (form_ == Form::cycle && size > 2) add(size - 1, 0, 1);
    }
  }

  Number parent_of(Number child, Number size) {
    switch (form_) {
      case Form::star: return 0;
      case Form::broom: return std::min(child - 1, size / 2);
      case Form::binary: return (child - 1) / 2;
      case Form::caterpillar: return (child - 1) / 2 * 2;
      case Form::spider: return std::max<Number>(0, child - 3);
      case Form::bushy: return noise_.below(child);
      default: return child - 1;
    }
  }

  // The first vertex leads to many that lead into one, which leads to many more.
  void hub() {
    const bool is_fan = !is_classic_ && plan_.percent(50);
    const Number side = std::min((room_.vertices - 2) / 2, room_.edges / 3);
    if (side == 0) return random_edges(graph_.vertices);
    graph_.vertices = 2 * side + 2;
    for (Number i = 1; i <= side; ++i) {
      add(is_fan ? 0 : i - 1, i, 0);
      add(i, side + 1, 1);
      add(side + 1, side + 1 + i, 2);
    }
  }

  // A ladder, a long strip or a square.
  void grid() {
    const Number cells = std::min(room_.vertices, room_.edges / 2 + 2);
    const auto side = static_cast<Number>(std::sqrt(static_cast<double>(cells)));
    const Number width = std::min(side, is_classic_ ? 10 : plan_.pick(std::array<Number, 3>{2, 10, side}));
    graph_.vertices = cells / width * width;
    for (Number cell = 0; cell < graph_.vertices; ++cell) {
      if ((cell + 1) % width != 0) add(cell, cell + 1, 0);
      if (cell + width < graph_.vertices) add(cell, cell + width, 1);
    }
  }

  // The first is as large as there is room for, or else all are small.
  void cliques() {
    const Number step = plan_.between<Number>(1, 2);
    const Number most = is_classic_ || plan_.percent(50) ? room_.vertices : plan_.between<Number>(2, 8);
    for (graph_.vertices = 0;;) {
      const auto fitting = static_cast<Number>(
          (1 + std::sqrt(1 + 8.0 * static_cast<double>(room_.edges - std::ssize(graph_.edges)))) / 2);
      const Number size = std::min({most, fitting, room_.vertices - graph_.vertices}) / step * step;
      if (size < 2) break;
      for (Number to = 1; to < size; ++to) {
        for (Number from = 0; from < to; ++from) add(graph_.vertices + from, graph_.vertices + to, 0);
      }
      graph_.vertices += size;
    }
    graph_.vertices = std::max<Number>(graph_.vertices, 1);
  }

  void bipartite() {
    const auto side = static_cast<Number>(std::sqrt(static_cast<double>(room_.edges)));
    const Number left = std::max<Number>(1, std::min(plan_.percent(50) ? 2 : side, room_.vertices / 2));
    graph_.vertices = std::min(room_.vertices, left + room_.edges / left);
    for (Number from = 0; from < left; ++from) {
      for (Number to = left; to < graph_.vertices; ++to) add(from, to, from % 2);
    }
  }

  // Connected, and with no cycle if it is read as directed.
  void random_edges(Number size) {
    std::set<std::pair<Number, Number>> taken;
    for (Number tries = 1; tries <= room_.edges && size > 1; ++tries) {
      const Number to = tries < size ? tries : noise_.between<Number>(1, size - 1);
      const Number from = noise_.below(to);
      if (taken.emplace(from, to).second) add(from, to, 0);
    }
  }

  void add(Number from, Number to, std::size_t family) {
    if (std::ssize(graph_.edges) < room_.edges)
      graph_.edges.push_back({from, to, weight(laws_.at(family), counts_.at(family)++)});
  }

  Number weight(Law law, std::uint64_t place) {
    const std::uint64_t width = distance_between(room_.lightest, room_.heaviest);
    switch (law) {
      case Law::heaviest: return room_.heaviest;
      case Law::lightest: return room_.lightest;
      case Law::rising: return shifted(room_.lightest, std::min(width, place));
      case Law::falling: return shifted(room_.heaviest, 0 - std::min(width, 2 * place));
      case Law::small:
        return shifted(room_.lightest, noise_.between<std::uint64_t>(0, std::min<std::uint64_t>(width, 9)));
      case Law::uniform: break;
    }
    return noise_.between(room_.lightest, room_.heaviest);
  }

  const GraphRoom& room_;
  Rng plan_;  // Drawn from in the same way whatever the size.
  Rng noise_;
  Form form_ = Form::chain;
  bool is_classic_ = false;
  std::array<Law, 3> laws_{};  // For each family of edges.
  std::array<std::uint64_t, 3> counts_{};
  ShapedGraph graph_;
};

}  // namespace

ShapedGraph shaped_graph(const GraphRoom& room, std::uint64_t seed) { return Builder(room, seed).build(); }

}  // namespace rulefuzz::choices
