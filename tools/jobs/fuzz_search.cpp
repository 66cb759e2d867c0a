// Fuzzes the search at every depth, and lifts a difference in either 2048 rule to judge input.
#include "rulefuzz/jobs/fuzz.hpp"
#include "rulefuzz/jobs/hunt.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/problems/catalog.hpp"
#include "rulefuzz/reference/judge_text.hpp"
#include "rulefuzz/reference/search.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr int kMoves = 5;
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

// The rule is not held to boards on which it would make a tile above its limit.
bool stays_within(const Board& board, Tile max_tile) { return optimized::search(board, kMoves) <= max_tile; }

}  // namespace

void lift_to_judge_input(const Subject<Board, Tile>& solver, const std::vector<Board>& clues, const FuzzPlan& plan,
                         report::Result& result) {
  generators::BoardLimits limits = plan.limits;
  limits.max_tile = std::min(limits.max_tile, kMaxInputTile);
  Problem problem = tile_problem(kMoves);
  problem.domain = hide_type(generators::board_domain(kMoves, limits));
  problem.oracle = solver_from([&](const Input& input) {
    const Tile answer = optimized::search(input.as<Board>(), kMoves);
    return answer <= plan.limits.max_tile ? std::optional(reference::tile_text(answer)) : std::nullopt;
  });
  const Solver subject =
      built_on<Input, std::string>(solver, [wanted = result.verdict](Runner<Board, Tile>& runner, const Input& input) {
        Outcome<std::string> outcome = converted<std::string>(runner.run(input.as<Board>()), reference::tile_text);
        if (outcome.status != wanted && (outcome.status != Verdict::AC || wanted != Verdict::WA))
          outcome.status = Verdict::SKIP;
        return outcome;
      });
  std::vector<Input> first;
  for (const Board& clue : clues) {
    if (problem.domain.is_legal(Input::of(clue))) first.push_back(Input::of(clue));
  }
  const ReduceOptions reducing = plan.search.for_reducing("judge input");
  const CampaignOptions options{plan.search.seed, plan.search.jobs, kLiftingCases, reducing.seconds};
  const TextFinding finding = find_failure(problem, subject, options, first);
  if (!finding.failure) return;

  report::Counterexample lifted =
      counterexample_of(problem, shrink_failure(problem, subject, *finding.failure, reducing));
  const report::Counterexample& of_rule = result.counterexample.value();
  lifted.runs += of_rule.runs;
  lifted.rule_case = of_rule.rule_case;
  lifted.rule_expected = of_rule.rule_expected;
  lifted.rule_actual = of_rule.rule_actual;
  // The proof covers only the boards that the rule handles.
  if (lifted.minimality == Minimality::proven && (limits.min_side > 1 || plan.limits.max_tile < 4 * kMaxInputTile))
    lifted.minimality = Minimality::local;
  result.counterexample = lifted;
}

report::Result fuzz_search(const std::function<SearchSubject(Depths)>& search, const FuzzPlan& plan) {
  const Depths depths = plan.tries_deep_search ? deeper_too : every_depth;
  generators::BoardLimits given = plan.limits;
  given.max_tile = std::max(given.max_tile >> kMoves, std::min(std::max<Tile>(2, given.max_tile / 4), kMaxInputTile));
  const auto within_limit = [&](Runner<Board, std::vector<Tile>>& runner, const Board& board) {
    return stays_within(board, plan.limits.max_tile) ? runner.run(board) : Outcome<std::vector<Tile>>{Verdict::SKIP};
  };
  const SearchSubject oracle = reference_rules().search(depths);
  // No five moves can pass a limit this far above the tiles given, and then the oracle needs no help from the subject.
  const bool cannot_pass_limit = given.max_tile << kMoves <= plan.limits.max_tile;
  const Trial<Board, std::vector<Tile>> trial{
      generators::board_domain(kMoves, given),
      cannot_pass_limit ? oracle : built_on<Board, std::vector<Tile>>(oracle, within_limit), search(depths)};
  CampaignOptions options = plan.for_campaign("search", 1);
  if (!cannot_pass_limit)
    options.block = 1;  // Or the subject would be run on a batch with boards that it need not handle.
  const auto finding = campaign(trial, options);
  if (!finding.failure) return {"search", Verdict::AC, finding.cases};

  const auto failure = reduce(trial, *finding.failure, plan.search.for_reducing("search"));
  report::Result result = result_for("search", finding.cases, failure);
  const auto at = failure.verdict == Verdict::WA
                      ? std::ranges::mismatch(failure.expected, failure.actual.result).in1 - failure.expected.begin()
                      : kMoves;
  result.counterexample->rule_case = trimmed(reference::board_text(failure.input));
  result.counterexample->rule_expected = std::to_string(failure.expected[at]);
  if (failure.verdict == Verdict::WA) {
    result.counterexample->rule_actual = std::to_string(failure.actual.result[at]);
    result.observations.push_back({"the search differs at {0} moves", {std::to_string(depths(failure.input)[at])}});
  }
  const auto five_moves = [](Runner<Board, std::vector<Tile>>& runner, const Board& board) {
    return converted<Tile>(runner.run(board), [](const std::vector<Tile>& tiles) { return tiles.front(); });
  };
  const SearchSubject judged = search([](const Board&) { return std::vector{kMoves}; });
  lift_to_judge_input(built_on<Board, Tile>(judged, five_moves), {failure.input, finding.failure->input}, plan, result);
  return result;
}

}  // namespace rulefuzz::jobs
