#include "rulefuzz/optimized/search.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "optimized/backend.hpp"

namespace rulefuzz::optimized {
namespace {

const std::vector<Target>& all_targets() {
  static const std::vector<Target> kTargets = [] {
    std::vector<Target> found = vector_targets();
    found.push_back({"scalar", &scalar_backend()});
    return found;
  }();
  return kTargets;
}

std::atomic<std::size_t> chosen{0};

// Lanes of one direction hold the same board with every rank raised by a different amount.
constexpr std::array<Rank, kLanes> kLaneRaise = [] {
  std::array<Rank, kLanes> raise{};
  for (int lane = 0; lane < kLanes; ++lane) raise[lane] = static_cast<Rank>(lane / 4);
  return raise;
}();

void spread(Rank rank, std::array<Rank, kLanes>& lanes) {
  const Rank is_tile = rank == 0 ? 0 : 0xFF;
  for (int lane = 0; lane < kLanes; ++lane) lanes[lane] = static_cast<Rank>(rank + (kLaneRaise[lane] & is_tile));
}

Rank lowered(Rank rank, int lane) { return rank == 0 ? 0 : static_cast<Rank>((rank - kLaneRaise[lane]) & 63); }

}  // namespace

const Backend& backend() { return *all_targets()[chosen.load(std::memory_order_relaxed)].backend; }

std::vector<std::string> targets() {
  std::vector<std::string> names;
  for (const Target& target : all_targets()) names.push_back(target.name);
  return names;
}

std::string current_target() { return all_targets()[chosen].name; }

bool use_target(const std::string& name) {
  const auto found = std::ranges::find(all_targets(), name, &Target::name);
  if (found == all_targets().end()) return false;
  chosen = static_cast<std::size_t>(found - all_targets().begin());
  return true;
}

int search_rank(const RankBoard& board, int moves) {
  if (moves < 0 || moves > kMaxMoves) throw std::invalid_argument("the search takes 0 to 12 moves");
  return backend().search(board, moves);
}

Tile search(const Board& board, int moves) { return tile_of(search_rank(to_ranks(board), moves)); }

SequenceRanks rank_every_sequence(const RankBoard& board) {
  SequenceRanks ranks;
  backend().rank_sequences(board, ranks);
  return ranks;
}

std::array<Board, 4> move_every_way(const Board& board) {
  const RankBoard start = to_ranks(board);
  LaneBoards boards;
  for (int cell = 0; cell < start.area(); ++cell) spread(start.cells[cell], boards.cells[cell]);
  backend().move_lanes(boards, start.side);

  std::array<Rank, kLanes> differs{};
  for (int cell = 0; cell < start.area(); ++cell) {
    const auto& lanes = boards.cells[cell];
    for (int lane = 4; lane < kLanes; ++lane) {
      differs[lane] |= static_cast<Rank>(lanes[lane] ^ (lanes[lane - 4] == 0 ? 0 : lanes[lane - 4] + 1));
    }
  }
  std::array<Board, 4> moved;
  RankBoard result = start;
  for (int direction = 0; direction < 4; ++direction) {
    // A break between the first two lanes alone means that the first is the odd one.
    int lane = direction;
    for (int other = direction + 8; other < kLanes && lane == direction; other += 4) {
      if (differs[other] != 0) lane = differs[other - 4] != 0 ? other - 4 : other;
    }
    for (int cell = 0; cell < start.area(); ++cell) result.cells[cell] = lowered(boards.cells[cell][lane], lane);
    moved[direction] = to_tiles(result);
  }
  return moved;
}

}  // namespace rulefuzz::optimized
