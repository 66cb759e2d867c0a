#include "contest_solution.hpp"

#include <algorithm>

namespace rulefuzz::bench {
namespace {

struct Solver {
  int side;
  int best = 0;

  // Returns the largest tile, or 0 if nothing moved.
  int slide(const int* from, int* to, int wall, int along, int across) const {
    int largest = 0;
    int differences = 0;
    for (int line = 0; line < side; ++line, wall += across) {
      int out = wall;
      const auto place = [&](int tile) {
        differences |= from[out] ^ tile;
        largest = std::max(largest, to[out] = tile);
        out += along;
      };
      int held = 0;
      for (int k = 0; k < side; ++k) {
        const int tile = from[wall + k * along];
        if (tile == 0) continue;
        if (held != 0) place(tile == held ? 2 * held : held);
        held = tile == held ? 0 : tile;
      }
      if (held != 0) place(held);
      for (; out != wall + side * along; out += along) to[out] = 0;
    }
    return differences != 0 ? largest : 0;
  }

  void explore(const int* cells, int largest, int moves) {
    best = std::max(best, largest);
    if (largest << moves <= best) return;
    int next[400];
    explore(next, slide(cells, next, 0, 1, side), moves - 1);
    explore(next, slide(cells, next, side - 1, -1, side), moves - 1);
    explore(next, slide(cells, next, 0, side, 1), moves - 1);
    explore(next, slide(cells, next, side * (side - 1), -side, 1), moves - 1);
  }
};

}  // namespace

int contest_search(const int* cells, int side, int moves) {
  Solver solver{side};
  const int area = side * side;
  solver.explore(cells, *std::max_element(cells, cells + area), moves);
  return solver.best;
}

}  // namespace rulefuzz::bench
