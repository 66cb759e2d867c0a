#include <bit>

#include "rulefuzz/generators/function_claims.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/merge.hpp"
#include "tools/games/proofs.hpp"

namespace rulefuzz::catalog {

detail::Settled prove_the_merge(int longest, Tile highest_tile) {
  const int highest_rank = std::countr_zero(static_cast<std::uint64_t>(highest_tile));
  const auto lines = [=](Draw& draw) {
    return draw.list(1, longest, [&] { return Tile{1} << draw.integer(0, highest_rank) & ~Tile{1}; });
  };
  const auto plain = [](const Row& line) { return std::vector(kDirections.size(), reference::merge_line(line)); };
  const auto fast = [](const Row& line) {
    std::vector<Row> merged;
    Board board(line.size(), Row(line.size()));
    for (const Direction direction : kDirections) {
      reference::write_line(board, direction, 0, line);
      merged.push_back(
          reference::read_line(optimized::move_every_way(board).at(static_cast<std::size_t>(direction)), direction, 0));
    }
    return merged;
  };
  const ProveOptions options;
  return detail::prove(detail::agreement_claim(lines, plain, fast, options), options);
}

}  // namespace rulefuzz::catalog
