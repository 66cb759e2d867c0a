// Shrinks a tree or a graph by joining the ends of its edges. So a tree stays a tree, however it is numbered.
#include <numeric>

#include "generators/choices/passes.hpp"

namespace rulefuzz::choices {
namespace {

// A size that counts vertices, and a list whose every span starts with two of them.
class Network {
 public:
  static std::optional<Network> at(const Input& input, std::size_t place) {
    if (place >= input.tape().choices.size() || input.tape().choices[place].role != Role::size) return std::nullopt;
    Network network(input, place);
    for (const List& list : input.tape().lists) {
      if (list.bounds.front() > place && network.take_edges_from(list)) return network;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::size_t edges() const { return ends_.size(); }

  /// Those that lead only to vertices which nothing else names, the outermost first.
  [[nodiscard]] std::vector<std::size_t> dead_ends() const {
    std::vector<std::size_t> mentions(vertices_.size());
    std::vector<std::size_t> edge_sum(vertices_.size());  // With one edge left, this is that edge.
    std::vector<std::size_t> degree(vertices_.size());
    for (const Counted::Index& index : vertices_.indices) ++mentions[vertex_of(index)];
    for (std::size_t edge = 0; edge < edges(); ++edge) {
      for (const std::size_t end : ends_[edge]) edge_sum[end] += edge, ++degree[end];
    }
    std::vector<std::size_t> leaves(vertices_.size() - 1);
    std::iota(leaves.begin(), leaves.end(), 1);  // The first vertex is mostly a root.
    std::erase_if(leaves, [&](std::size_t vertex) { return mentions[vertex] != 1; });
    std::vector<std::size_t> found;
    for (std::size_t next = 0; next < leaves.size(); ++next) {
      if (degree[leaves[next]] != 1) continue;
      const std::size_t edge = found.emplace_back(edge_sum[leaves[next]]);
      for (const std::size_t end : ends_[edge]) {
        edge_sum[end] -= edge;
        --degree[end];
        if (--mentions[end] == 1 && end != 0) leaves.push_back(end);
      }
    }
    return found;
  }

  [[nodiscard]] Input contracted(const std::vector<std::size_t>& gone) const {
    Draft draft(input_);
    std::vector<std::size_t> leader(vertices_.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto root = [&](std::size_t vertex) {
      while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
      return vertex;
    };
    for (const std::size_t edge : gone) {
      const auto [lower, higher] = std::minmax({root(ends_[edge][0]), root(ends_[edge][1])});
      leader[higher] = lower;
      draft.erase_span(*list_, edge);
    }
    std::vector<Number> names(leader.size());
    Number kept = 0;
    for (std::size_t vertex = 0; vertex < leader.size(); ++vertex) {
      names[vertex] = root(vertex) == vertex ? kept++ : names[root(vertex)];
      if (root(vertex) != vertex) erase_values_of(vertex, draft);
    }
    for (const Counted::Index& index : vertices_.indices) draft[index.at] = index.base + names[vertex_of(index)];
    draft[vertices_.at] = kept;
    if (edge_count_) draft[*edge_count_] -= std::ssize(gone);
    return draft.make();
  }

 private:
  Network(Input input, std::size_t place) : input_(std::move(input)), vertices_(input_, place) {}

  [[nodiscard]] std::size_t vertex_of(const Counted::Index& index) const {
    const Number vertex = input_.tape().choices[index.at].value - index.base;
    return static_cast<std::size_t>(std::clamp<Number>(vertex, 0, vertices_.choice.value - 1));
  }

  bool take_edges_from(const List& list) {
    const std::vector<Counted::Index>& indices = vertices_.indices;
    ends_.clear();
    for (std::size_t span = 0; span < list.size() && vertices_.size() > 1; ++span) {
      const auto first = std::ranges::lower_bound(indices, list.bounds[span], {}, &Counted::Index::at);
      if (indices.end() - first < 2 || first[1].at >= list.bounds[span + 1]) return false;
      ends_.push_back({vertex_of(first[0]), vertex_of(first[1])});
    }
    list_ = &list;
    for (std::size_t place = 0; !ends_.empty() && place < list.bounds.front(); ++place) {
      if (place == vertices_.at || input_.tape().choices[place].role != Role::size) continue;
      if (std::ranges::count(Counted(input_, place).members, &list, &Counted::Member::list) > 0) edge_count_ = place;
    }
    return !ends_.empty();
  }

  void erase_values_of(std::size_t vertex, Draft& draft) const {
    for (const Counted::Member& member : vertices_.members) {
      if (member.list != list_ && member.list->size() == vertices_.size()) draft.erase_span(*member.list, vertex);
    }
  }

  Input input_;
  Counted vertices_;
  const List* list_ = nullptr;
  std::vector<std::array<std::size_t, 2>> ends_;
  std::optional<std::size_t> edge_count_;  // Its place. A tree has none.
};

}  // namespace

void contract_edges(Gate<Input>& gate) {
  constexpr std::size_t kFirstPlaces = 4;  // Where the count of vertices of a large case stands.
  constexpr std::size_t kFewEdges = 20;    // These are left to merge_linked, which tries more.
  for (std::size_t place = 0; place < kFirstPlaces; ++place) {
    std::optional<Network> network = Network::at(gate.best(), place);
    if (!network || network->edges() <= kFewEdges) continue;
    const auto attempt = [&](const std::vector<std::size_t>& edges) {
      if (edges.empty() || !gate.attempt(network->contracted(edges))) return false;
      network = Network::at(gate.best(), place);
      return true;
    };
    for (std::vector<std::size_t> edges = network->dead_ends(); !edges.empty() && !attempt(edges);)
      edges.resize(edges.size() / 2);
    delete_adaptively([&] { return network ? network->edges() : 0; },
                      [&](std::size_t first, std::size_t count) {
                        std::vector<std::size_t> edges(count);
                        std::iota(edges.begin(), edges.end(), first);
                        return attempt(edges);
                      });
  }
}

}  // namespace rulefuzz::choices
