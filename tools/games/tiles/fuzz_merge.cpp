// Fuzzes the move on whole boards, and narrows a difference to its line.
#include "reference/faults/faulty_move.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tools/games/proofs.hpp"
#include "tools/games/tiles/every_line.hpp"
#include "tools/games/tiles/tile_play.hpp"
#include "tools/games/tiles/tile_rules.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::catalog {
namespace {

using namespace fuzzing;
using generators::MoveCase;
using MoveSubject = Subject<MoveCase, std::vector<Board>>;  // A board for each direction of the case.

using MoveRunner = Runner<MoveCase, std::vector<Board>>;
using MoveFailure = Failure<MoveCase, std::vector<Board>>;

constexpr int kClues = 300;
constexpr int kLongestProved = 4;
constexpr Tile kHighestProved = 2048;
constexpr std::uint64_t kMostLinesOfASide = 1 << 17;
const Function kMerge{"rulefuzz_merge", "void rulefuzz_merge(int *line, int n);"};
const Function kMove{"rulefuzz_move", "void rulefuzz_move(int *board, int n, int direction);"};

template <class Move>
MoveSubject each_direction(Move move) {
  return in_process<MoveCase, std::vector<Board>>([move](const MoveCase& input) {
    std::vector<Board> boards;
    boards.reserve(input.directions.size());
    for (const Direction direction : input.directions) boards.push_back(move(input.board, direction));
    return boards;
  });
}

std::vector<Board> optimized_moves(const MoveCase& input) {
  std::array<Board, 4> all = optimized::move_every_way(input.board);
  std::vector<Board> boards;
  boards.reserve(input.directions.size());
  for (const Direction direction : input.directions)
    boards.push_back(std::move(all.at(static_cast<std::size_t>(direction))));
  return boards;
}

// With only a merge, a board is moved line by line.
MoveSubject users_move(const std::shared_ptr<const Impl>& impl, bool by_lines) {
  const auto encode = [by_lines, function = impl->number_of(by_lines ? kMerge : kMove)](const MoveCase& input,
                                                                                        Calls& calls) {
    const int side = static_cast<int>(input.board.size());
    for (const Direction direction : input.directions) {
      if (!by_lines)
        calls.begin(function, 3).grid(kInputAndOutput, input.board).size(side).number(static_cast<int>(direction));
      for (int index = 0; by_lines && index < side; ++index)
        calls.begin(function, 2).array(kInputAndOutput, reference::read_line(input.board, direction, index)).size(side);
    }
  };
  const auto decode = [by_lines](const MoveCase& input, Results& results) {
    std::vector<Board> boards(input.directions.size(), input.board);
    Row line(input.board.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      for (int index = 0; index < std::ssize(line); ++index) {
        if (by_lines || index == 0) results.next();  // What a void function returns.
        for (Tile& tile : line) tile = results.next();
        reference::write_line(boards[i], by_lines ? input.directions[i] : Direction::left, index, line);
      }
    }
    return boards;
  };
  return batched<MoveCase, std::vector<Board>>(impl, encode, decode);
}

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
bool narrow_to_line(const MoveSubject& move, const Plan& plan, MoveFailure& failure, report::Counterexample& example) {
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
    const Trial<Row, Row> trial{generators::line_domain(limits_of(plan)), in_process<Row, Row>(reference::merge_line),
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

// Shortest first, for as long as the lines are few. Returns the longest side that was done whole, or 0.
int try_every_line(Trial<MoveCase, std::vector<Board>> trial, const Plan& plan, bool is_bare,
                   Finding<MoveCase, std::vector<Board>>& finding) {
  const Tile max_tile = limits_of(plan).max_tile;
  const auto most_lines = static_cast<double>(std::min(kMostLinesOfASide, plan.search.cases.value_or(kUnlimited)));
  CampaignOptions options = plan.for_campaign("merge", 64);
  options.seconds = plan.search.seconds.value_or(kForever);
  options.shards = 1;
  trial.domain.is_legal = [](const MoveCase&) { return true; };
  trial.domain.fixed_cases.clear();
  const Stopwatch clock;
  int whole = 0;
  for (int side = plan.min_size; side <= plan.max_size && EveryLine::count_for(side, max_tile) <= most_lines;
       whole = side++) {
    const EveryLine lines(side, max_tile, is_bare);
    trial.domain.generator.draw = [&](std::uint64_t, std::uint64_t index) { return lines.board(index); };
    options.cases = lines.boards() * side;
    const std::uint64_t before = finding.cases;
    finding = campaign(trial, options);
    const bool is_whole = finding.cases == options.cases;
    finding.cases += before;
    if (finding.failure) finding.failure->index.reset();
    if (finding.failure || !is_whole) break;
    options.seconds = plan.search.seconds.value_or(kForever) - clock.seconds();
  }
  return whole;
}

// A rule that keeps something between calls may need the moves in other directions before the one that it gets wrong.
void put_the_wrong_move_first(MoveFailure& failure) {
  if (failure.verdict != Verdict::WA) return;
  const auto wrong = std::ranges::mismatch(failure.expected, failure.actual.result).in1 - failure.expected.begin();
  std::swap(failure.input.directions.front(), failure.input.directions.at(wrong));
  std::swap(failure.expected.front(), failure.expected.at(wrong));
  std::swap(failure.actual.result.front(), failure.actual.result.at(wrong));
}

report::Result fuzz_move(const MoveSubject& move, const Plan& plan, bool is_bare = false) {
  const Trial<MoveCase, std::vector<Board>> trial{generators::move_domain(limits_of(plan)),
                                                  each_direction(reference::move_board), move};
  const Stopwatch clock;
  Finding<MoveCase, std::vector<Board>> finding;
  const int longest = plan.impl && plan.search.shard.number == 1 ? try_every_line(trial, plan, is_bare, finding) : 0;
  if (const std::uint64_t enumerated = finding.cases; !finding.failure) {
    CampaignOptions options = plan.for_campaign("merge", 16);
    if (plan.search.seconds) options.seconds -= clock.seconds();
    finding = campaign(trial, options);
    finding.cases += enumerated;
  }
  if (!finding.failure) {
    report::Result passed = result_without_failure("merge", finding.cases, finding.unanswered, finding.ending);
    const std::string sides =
        (plan.min_size < longest ? std::to_string(plan.min_size) + ".." : "") + std::to_string(longest);
    if (longest > 0) {
      passed.observations.push_back(
          {is_bare ? "exhaustive for N = {0}: every line with tiles up to {1}"
                   : "exhaustive for N = {0}: every line with tiles up to {1}, in every direction and position",
           {sides, std::to_string(limits_of(plan).max_tile)}});
    }
    return passed;
  }

  if (plan.is_a_probe) return result_for("merge", finding.cases, *finding.failure);
  MoveFailure failure = reduce(trial, *finding.failure, plan.search.for_reducing("merge"));
  report::Result result = result_for("merge", finding.cases, failure);
  report::Counterexample& example = *result.counterexample;
  put_the_wrong_move_first(failure);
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

report::Result fuzz_users_moves(Plan plan) {
  if (!plan.impl->defines(kMerge) || !plan.impl->defines(kMove))
    return fuzz_move(users_move(plan.impl, plan.impl->defines(kMerge)), plan, plan.impl->defines(kMerge));
  plan.share_among(2);
  report::Result first = fuzz_move(users_move(plan.impl, true), plan, true);
  if (first.has_failed()) return first;
  report::Result second = fuzz_move(users_move(plan.impl, false), plan);
  second.cases += first.cases;
  report::add_basis_of(first, second);
  return second;
}

report::Result sample_merges(const Plan& plan) {
  const auto faulty = [mistake = injected_mistake(plan)](const Board& board, Direction direction) {
    return faulty_move(mistake, board, direction);
  };
  const MoveSubject own =
      plan.is_ours() ? in_process<MoveCase, std::vector<Board>>(optimized_moves) : each_direction(faulty);
  report::Result result = plan.impl ? fuzz_users_moves(plan) : fuzz_move(own, plan);
  result.counts_lines = true;
  return result;
}

report::Result fuzz_merge(const Plan& plan) {
  const int longest = std::min(kLongestProved, plan.max_size);
  return proved_and_sampled(
      plan, [longest] { return prove_the_merge(longest, kHighestProved); },
      {"proved for every line of up to {0} cells with tiles up to {1}; all else is sampled",
       {std::to_string(longest), std::to_string(kHighestProved)}},
      sample_merges);
}

}  // namespace

Rule merge_rule() {
  Rule rule{"merge",
            "12100",
            {kMerge, kMove},
            {},
            [](const Plan& plan) { return on_every_target(plan, fuzz_merge); },
            kLargestReachableTile};
  for (const auto& known : faults::tile_faults()) {
    if (is_in_the_move(known.mistake)) rule.faults.emplace_back(known.name);
  }
  return rule;
}

}  // namespace rulefuzz::catalog
