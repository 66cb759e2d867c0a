// Fuzzes the move on whole boards, and narrows a difference to its line.
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/jobs/fuzz.hpp"
#include "rulefuzz/problems/tile_play.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

using MoveRunner = Runner<MoveCase, std::vector<Board>>;
using MoveFailure = Failure<MoveCase, std::vector<Board>>;

constexpr int kClues = 300;

// A line as the only one on a board.
struct Placement {
  Direction direction;
  int index;

  [[nodiscard]] int index_within(std::size_t side) const { return std::min(index, static_cast<int>(side) - 1); }
  [[nodiscard]] MoveCase board_with(const Row& line) const {
    MoveCase placed{Board(line.size(), Row(line.size())), {direction}};
    reference::write_line(placed.board, direction, index_within(line.size()), line);
    return placed;
  }
};

// Returns false if no line fails on its own.
bool narrow_to_line(const MoveSubject& move, const FuzzPlan& plan, MoveFailure& failure,
                    report::Counterexample& example) {
  const Direction direction = failure.input.directions.front();
  const int side = static_cast<int>(failure.input.board.size());
  // Each line is tried toward the left first, as that is the easiest to read.
  for (int attempt = 0; attempt < 2 * side; ++attempt) {
    const int index = attempt % side;
    const Placement placement{attempt < side ? Direction::left : direction, index};
    const auto move_line = [placement](MoveRunner& runner, const Row& line) {
      return converted<Row>(runner.run(placement.board_with(line)), [&](const std::vector<Board>& boards) {
        return reference::read_line(boards.front(), placement.direction, placement.index_within(line.size()));
      });
    };
    const Trial<Row, Row> trial{generators::line_domain(plan.limits), in_process<Row, Row>(reference::merge_line),
                                built_on<Row, Row>(move, move_line)};
    const auto found = Examiner(trial).examine(reference::read_line(failure.input.board, direction, index));
    if (!found || found->verdict != failure.verdict) continue;
    const Failure<Row, Row> line = reduce(trial, *found, plan.search.for_reducing("merge"));
    example.rule_case = reference::line_text(line.input);
    example.rule_expected = reference::line_text(line.expected);
    example.rule_actual = reference::line_text(line.actual.result);
    example.runs += line.runs;
    failure.input = placement.board_with(line.input);
    return true;
  }
  return false;
}

// The reference search over the subject's move. The boards of each level go to the subject as one batch.
Outcome<Tile> search_over(MoveRunner& runner, const Board& start) {
  constexpr int kMoves = 5;
  std::map<Board, std::vector<Board>> moves_from;
  std::vector<Board> level{start};
  for (int depth = 0; depth < kMoves; ++depth) {
    std::vector<MoveCase> batch;
    for (Board& board : std::exchange(level, {})) {
      if (moves_from.emplace(board, std::vector<Board>{}).second)
        batch.push_back({std::move(board), {kDirections.begin(), kDirections.end()}});
    }
    if (batch.empty()) break;
    const auto outcomes = runner.run_all(batch);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (outcomes[i].status != Verdict::AC) return {outcomes[i].status, 0, outcomes[i].detail};
      moves_from[batch[i].board] = outcomes[i].result;
      level.insert(level.end(), outcomes[i].result.begin(), outcomes[i].result.end());
    }
  }
  const auto looked_up = [&](const Board& board, Direction direction) {
    return moves_from.at(board).at(static_cast<std::size_t>(direction));
  };
  return {Verdict::AC, reference::search(start, kMoves, looked_up)};
}

// Boards that hold the failing one, with a few more tiles that its result could merge with.
std::vector<Board> clues_from(const Board& failing, std::uint64_t seed) {
  std::vector<Board> clues{failing};
  Row values;
  for (const Row& row : failing)
    std::ranges::copy_if(row, std::back_inserter(values), [](Tile tile) { return tile != 0; });
  Rng rng(seed);
  while (!values.empty() && clues.size() < kClues) {
    Board& board = clues.emplace_back(failing);
    for (int extra = rng.between(1, 2 * static_cast<int>(board.size())); extra > 0; --extra) {
      Row& row = board[rng.below(board.size())];
      const Tile tile = rng.pick(values);
      Tile& cell = row[rng.below(row.size())];
      if (cell == 0) cell = std::min(tile << rng.below(5), kMaxInputTile);
    }
  }
  // Tiles above 1024 have to be made first.
  for (int side = 2; reference::largest_tile(failing) > kMaxInputTile && side <= 12; ++side)
    clues.emplace_back(side, Row(side, kMaxInputTile));
  return clues;
}

}  // namespace

report::Result fuzz_merge(const MoveSubject& move, const FuzzPlan& plan) {
  const Trial<MoveCase, std::vector<Board>> trial{generators::move_domain(plan.limits), reference_rules().move, move};
  const auto finding = campaign(trial, plan.for_campaign("merge", 16));
  if (!finding.failure) return {"merge", Verdict::AC, finding.cases};

  MoveFailure failure = reduce(trial, *finding.failure, plan.search.for_reducing("merge"));
  report::Result result = result_for("merge", finding.cases, failure);
  report::Counterexample& example = *result.counterexample;
  example.rule_case = trimmed(reference::board_text(failure.input.board));
  example.rule_expected = trimmed(reference::board_text(failure.expected.front()));
  if (failure.verdict == Verdict::WA)
    example.rule_actual = trimmed(reference::board_text(failure.actual.result.front()));
  try {
    const bool is_line = narrow_to_line(move, plan, failure, example);
    const Direction direction = failure.input.directions.front();
    result.observations.push_back({is_line && direction != Direction::left
                                       ? "the direction is {0}; the line is written from the wall that it moves toward"
                                       : "the direction is {0}",
                                   {name_of(direction)}});
    lift_to_judge_input(built_on<Board, Tile>(move, search_over), clues_from(failure.input.board, plan.search.seed),
                        plan, result);
  } catch (const Interrupted&) {
    example.minimality = Minimality::budget;
  }
  return result;
}

}  // namespace rulefuzz::jobs
