// Fuzzes the search at every depth, and lifts a difference in either 2048 rule to judge input.
#include "generators/tiles/board_codec.hpp"
#include "reference/faults/faulty_search.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tools/games/tiles/tile_rules.hpp"
#include "tools/search/program_search.hpp"
#include "tools/search/shrinking.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::catalog {
namespace {

using namespace fuzzing;
using namespace jobs;
using Depths = std::function<std::vector<int>(const Board&)>;
using SearchSubject = Subject<Board, std::vector<Tile>>;  // A tile for each depth.

const Function kSearch{"rulefuzz_search", "int rulefuzz_search(const int *board, int n, int moves);"};

constexpr Tile kLargestOptimizedTile = Tile{1} << 36;
constexpr std::uint64_t kLiftingCases = 4000;

std::vector<int> every_depth(const Board& /*board*/) { return {0, 1, 2, 3, 4, 5}; }

// Beyond five moves the optimized search takes another path. The reference can follow it on a share of the boards.
std::vector<int> deeper_too(const Board& board) {
  std::vector<int> depths = every_depth(board);
  std::uint64_t hash = board.size();
  for (const Tile tile : board.back()) hash = mix(hash, tile);
  for (const Tile tile : board.front()) hash = mix(hash, tile);
  if (hash % 8 == 0) depths.push_back(6);
  if (hash % 128 == 1) depths.push_back(7);
  if (hash % 4096 == 2 && board.size() <= 5) depths.push_back(10);
  return depths;
}

SearchSubject each_depth(const std::function<Tile(const Board&, int)>& search, const Depths& depths) {
  return in_process<Board, std::vector<Tile>>([search, depths](const Board& board) {
    std::vector<Tile> tiles;
    for (const int depth : depths(board)) tiles.push_back(search(board, depth));
    return tiles;
  });
}

SearchSubject subject_of(const Plan& plan, const Depths& depths) {
  if (plan.is_ours()) return each_depth(optimized::search, depths);
  if (!plan.impl)
    return each_depth([mistake = injected_mistake(plan)](
                          const Board& board, int moves) { return faulty_search(mistake, board, moves).value(); },
                      depths);
  const auto encode = [depths, function = plan.impl->number_of(kSearch)](const Board& board, Calls& calls) {
    for (const int depth : depths(board))
      calls.begin(function, 3).grid(kInput, board).size(std::ssize(board)).number(depth);
  };
  const auto decode = [depths](const Board& board, Results& results) {
    std::vector<Tile> tiles(depths(board).size());
    for (Tile& tile : tiles) tile = results.next();
    return tiles;
  };
  return batched<Board, std::vector<Tile>>(plan.impl, encode, decode);
}

// The rule is not held to boards on which it would make a tile above its limit.
bool stays_within(const Board& board, Tile max_tile) { return optimized::search(board, kMoves) <= max_tile; }

}  // namespace

generators::BoardLimits limits_of(const Plan& plan) {
  return {plan.min_size, plan.max_size,
          plan.max_value.value_or(plan.is_ours() ? kLargestOptimizedTile : kLargestReachableTile)};
}

faults::TileMistake injected_mistake(const Plan& plan) {
  const auto& all = faults::tile_faults();
  const auto found = std::ranges::find_if(all, [&](const auto& known) { return known.name == plan.inject; });
  return found != all.end() ? found->mistake : faults::TileMistake::none;
}

void lift_to_judge_input(const Subject<Board, Tile>& solver, const std::vector<Board>& clues, const Plan& plan,
                         report::Result& result) {
  generators::BoardLimits limits = limits_of(plan);
  const Tile most_answer = std::exchange(limits.max_tile, std::min(limits.max_tile, kMaxInputTile));
  BuiltIn problem = tile_problem(kMoves, limits, most_answer);
  const Jury jury(std::move(problem.spec), std::move(problem.game));
  const Referee referee(jury, conductor_of_runs([&solver, wanted = result.verdict](const Input& input) {
                          Outcome<std::string> outcome =
                              converted<std::string>(solver()->run(generators::board_of(input)), reference::tile_text);
                          // Another kind of failure is another bug.
                          if (outcome.status != wanted && (outcome.status != Verdict::AC || wanted != Verdict::WA))
                            outcome.status = Verdict::SKIP;
                          return outcome;
                        }));
  std::vector<Input> first;
  std::ranges::transform(clues, std::back_inserter(first), generators::board_codec(limits).encode);
  const ReduceOptions reducing = plan.search.for_reducing("judge input");
  const CampaignOptions options{plan.search.seed, plan.search.jobs, kLiftingCases, reducing.seconds};
  const TextFinding finding = search_subject(referee, {.options = options, .first = first}).finding;
  if (!finding.failure) return;

  report::Counterexample lifted = counterexample_of(jury, shrink_failure(referee, *finding.failure, reducing));
  const report::Counterexample& of_rule = result.counterexample.value();
  lifted.runs += of_rule.runs;
  lifted.rule_case = of_rule.rule_case;
  lifted.rule_expected = of_rule.rule_expected;
  lifted.rule_actual = of_rule.rule_actual;
  // The proof covers only the boards that the rule handles.
  if (lifted.minimality == Minimality::proven && (limits.min_side > 1 || most_answer < 4 * kMaxInputTile))
    lifted.minimality = Minimality::local;
  result.counterexample = lifted;
}

static report::Result fuzz_search(const Plan& plan) {
  const Depths depths = plan.is_ours() ? deeper_too : every_depth;
  const Tile max_tile = limits_of(plan).max_tile;
  generators::BoardLimits given = limits_of(plan);
  given.max_tile = std::max(given.max_tile >> kMoves, std::min(std::max<Tile>(2, given.max_tile / 4), kMaxInputTile));
  const auto within_limit = [&](Runner<Board, std::vector<Tile>>& runner, const Board& board) {
    return stays_within(board, max_tile) ? runner.run(board) : Outcome<std::vector<Tile>>{Verdict::SKIP};
  };
  const SearchSubject oracle =
      each_depth([](const Board& board, int moves) { return reference::search(board, moves); }, depths);
  // No five moves can pass a limit this far above the tiles given, and then the oracle needs no help from the subject.
  const bool cannot_pass_limit = given.max_tile << kMoves <= max_tile;
  Trial<Board, std::vector<Tile>> trial{
      generators::board_domain(kMoves, given),
      cannot_pass_limit ? oracle : built_on<Board, std::vector<Tile>>(oracle, within_limit), subject_of(plan, depths)};
  trial.answer_text = [](const std::vector<Tile>& tiles) { return reference::line_text(tiles); };
  CampaignOptions options = plan.for_campaign("search", 1);
  if (!cannot_pass_limit)
    options.block = 1;  // Or the subject would be run on a batch with boards that it need not handle.
  const auto finding = campaign(trial, options);
  if (!finding.failure) return result_without_failure("search", finding.cases, finding.unanswered, finding.ending);

  if (plan.is_a_probe) return result_for("search", finding.cases, *finding.failure);
  const auto failure = reduce(trial, *finding.failure, plan.search.for_reducing("search"));
  report::Result result = result_for("search", finding.cases, failure);
  const auto at = failure.verdict == Verdict::WA
                      ? std::ranges::mismatch(failure.expected, failure.actual.result).in1 - failure.expected.begin()
                      : kMoves;
  result.counterexample->rule_case = trimmed(reference::board_text(failure.input));
  result.counterexample->rule_expected = std::to_string(failure.expected[at]);
  if (failure.verdict == Verdict::WA) {
    result.counterexample->rule_actual = std::to_string(failure.actual.result[at]);
    result.observations.push_back(
        counted(depths(failure.input)[at], "the search differs at {0} move", "the search differs at {0} moves"));
  }
  const auto five_moves = [](Runner<Board, std::vector<Tile>>& runner, const Board& board) {
    return converted<Tile>(runner.run(board), [](const std::vector<Tile>& tiles) { return tiles.front(); });
  };
  const SearchSubject judged = subject_of(plan, [](const Board&) { return std::vector{kMoves}; });
  lift_to_judge_input(built_on<Board, Tile>(judged, five_moves), {failure.input, finding.failure->input}, plan, result);
  return result;
}

Rule search_rule() {
  Rule rule{"search",
            "12100",
            {kSearch},
            {},
            [](const Plan& plan) { return on_every_target(plan, fuzz_search); },
            kLargestReachableTile};
  for (const auto& known : faults::tile_faults()) rule.faults.emplace_back(known.name);
  return rule;
}

}  // namespace rulefuzz::catalog
