// The graphs that break solutions: chains, hubs, grids, cliques and their like, with weights in some order.
#pragma once

#include "generators/choices/tape.hpp"
#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::choices {

struct GraphRoom {
  Number vertices = 2;
  Number edges = 1;
  bool is_tree = false;
  Number lightest = 1;
  Number heaviest = 1;
};

struct ShapedGraph {
  struct Edge {
    Number from;  // Vertices count from 0.
    Number to;
    Number weight;
  };
  Number vertices = 0;
  std::vector<Edge> edges;
};

/// A simple graph that nearly fills the room. A seed gives a like graph in any room, and the first seeds the classics.
ShapedGraph shaped_graph(const GraphRoom& room, std::uint64_t seed);

}  // namespace rulefuzz::choices
