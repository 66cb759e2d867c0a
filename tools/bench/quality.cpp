// How soon each catalog fault is found, how small its counterexample gets, and whether suites reject it: always
// with the fault's whole family left out of the catalog. Prints Markdown. Usage: bench_quality [SEEDS [PROBLEM]]
#include <fmt/core.h>
#include <rapidcheck.h>

#include <set>

#include "generators/dice/dice_codec.hpp"
#include "generators/tiles/board_codec.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/reference/cases.hpp"
#include "tools/games/catalog.hpp"
#include "tools/suites/suites.hpp"

namespace rulefuzz::bench {
namespace {

constexpr std::uint64_t kMostCases = 3000;
constexpr std::uint64_t kSuiteSeeds = 3;
constexpr std::uint64_t kBaselineSeeds = 3;

rc::Gen<int> between(int low, int high) { return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1)); }

// What one would write with RapidCheck alone.
rc::Gen<Board> uniform_boards() {
  return rc::gen::mapcat(between(1, kMaxSide), [](int side) {
    const auto tiles = rc::gen::map(between(0, 10), [](int rank) { return rank == 0 ? 0 : Tile{1} << rank; });
    return rc::gen::suchThat(rc::gen::container<Board>(side, rc::gen::container<Row>(side, tiles)),
                             [](const Board& board) { return board != Board(board.size(), Row(board.size())); });
  });
}

rc::Gen<DiceCase> uniform_walks() {
  return rc::gen::mapcat(rc::gen::tuple(between(1, kMaxSide), between(1, kMaxSide), between(1, kMaxCommands)),
                         [](std::tuple<int, int, int> sizes) {
                           const auto [rows, columns, commands] = sizes;
                           const auto maps = rc::gen::container<Map>(
                               rows, rc::gen::container<std::vector<int>>(columns, between(0, 9)));
                           const auto walk = [](Map map, int row, int column, std::vector<int> stream) {
                             map[row][column] = 0;
                             return DiceCase{std::move(map), row, column, std::move(stream)};
                           };
                           return rc::gen::apply(walk, maps, between(0, rows - 1), between(0, columns - 1),
                                                 rc::gen::container<std::vector<int>>(commands, between(1, 4)));
                         });
}

// Uniform cases, and RapidCheck's own shrinking of them.
template <class Case>
Domain<Input> rapidcheck_alone(const rc::Gen<Case>& gen, const choices::Codec<Case>& codec) {
  const Generator<Case> typed = from_rapidcheck(gen);
  const auto shrink = [=](std::uint64_t seed, std::uint64_t index, Gate<Input>& gate) {
    Case best;
    const auto get = [&](const Input& input) -> const Case& { return best = codec.decode(input); };
    const auto put = [&](const Input&, const Case& value) { return codec.encode(value); };
    ProjectedGate<Case, Input, decltype(get), decltype(put)> inner(gate, get, put);
    typed.shrink(seed, index, inner);
  };
  return {{[=](std::uint64_t seed, std::uint64_t index) { return codec.encode(typed.draw(seed, index)); }, shrink},
          &Input::measure};
}

// The same problem with nothing but its description to draw by.
Jury without_directed_cases(const Jury& jury) {
  Game game = jury.game;
  game.directed = nullptr;
  return Jury(jury.spec, game);
}

std::vector<Fault> without_family(std::vector<Fault> faults, const std::string& family) {
  std::erase_if(faults, [&](const Fault& fault) { return fault.family == family; });
  return faults;
}

struct Attempts {
  std::vector<std::uint64_t> cases;  // kMostCases + 1 for a miss.
  std::vector<std::uint64_t> sizes;
  std::vector<std::uint64_t> runs;

  template <class Shrink>
  void add(const Domain<Input>& domain, const Referee& referee, std::uint64_t seed, const Shrink& shrink) {
    const TextFinding finding = campaign(domain, referee, {seed, 1, kMostCases});
    cases.push_back(finding.failure ? finding.cases : kMostCases + 1);
    if (!finding.failure) return;
    const TextFailure smallest = shrink(*finding.failure);
    sizes.push_back(smallest.input.measure().values);
    runs.push_back(smallest.runs);
  }

  void add(const Jury& jury, const Fault& fault, const std::vector<Fault>& guides, const ReduceOptions& options) {
    const Referee referee(jury, fault.subject);
    add(jury.domain(), referee, options.seed,
        [&](const TextFailure& failure) { return jobs::shrink_failure(referee, failure, options, guides); });
  }
};

std::string median(std::vector<std::uint64_t> values, std::uint64_t most = kUnlimited) {
  if (values.empty()) return "-";
  std::ranges::sort(values);
  return values[values.size() / 2] > most ? "missed" : std::to_string(values[values.size() / 2]);
}

void measure_finding(const Jury& jury, std::uint64_t seeds) {
  const Domain<Input> uniform = jury.spec.name == "14499"
                                    ? rapidcheck_alone(uniform_walks(), generators::dice_codec())
                                    : rapidcheck_alone(uniform_boards(), generators::board_codec());
  const Jury described = without_directed_cases(jury);
  std::atomic<std::uint64_t> described_found{0};
  std::atomic<std::uint64_t> described_at_smallest{0};
  std::vector<std::string> rows(jury.known_faults().size());
  std::atomic<std::uint64_t> found{0};
  std::atomic<std::uint64_t> at_smallest{0};
  parallel_for(usable_cores(), rows.size(), [&](std::size_t index) {
    const Fault& fault = jury.known_faults()[index];
    Attempts ours;
    Attempts general;
    Attempts theirs;
    Attempts long_search;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      ours.add(jury, fault, without_family(jury.known_faults(), fault.family), {seed});
      if (seed > kBaselineSeeds) continue;
      general.add(described, fault, {}, {seed});
      const Referee referee(jury, fault.subject);
      theirs.add(uniform, referee, seed, [&](const TextFailure& failure) {
        return reduce(uniform, referee, failure, {seed, 1});
      });
    }
    long_search.add(jury, fault, {}, {0, 20, 100000, 10});
    for (const Attempts* other : {&ours, &general})
      long_search.sizes.insert(long_search.sizes.end(), other->sizes.begin(), other->sizes.end());
    const std::uint64_t smallest = long_search.sizes.empty() ? 0 : std::ranges::min(long_search.sizes);
    const auto hits = static_cast<std::uint64_t>(std::ranges::count(ours.sizes, smallest));
    found += ours.sizes.size();
    at_smallest += hits;
    described_found += general.sizes.size();
    described_at_smallest += static_cast<std::uint64_t>(std::ranges::count(general.sizes, smallest));
    rows[index] = fmt::format("| {} | {} | {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", fault.name,
                              median(ours.cases, kMostCases), std::ranges::max(ours.cases),
                              median(theirs.cases, kMostCases), smallest, median(ours.sizes), median(theirs.sizes),
                              hits, median(ours.runs), median(general.cases, kMostCases), median(general.sizes));
  });
  fmt::print(
      "| fault | cases | worst | uniform | smallest | size | RapidCheck | at smallest | runs | described: cases | size "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const std::string& row : rows) fmt::print("{}", row);
  fmt::print("\nOf {} attempts, {} found the fault and {} reached the smallest size.\n", rows.size() * seeds,
             found.load(), at_smallest.load());
  fmt::print("From the description alone, of {} attempts: {} and {}.\n", rows.size() * std::min(seeds, kBaselineSeeds),
             described_found.load(), described_at_smallest.load());
}

void measure_suites(const Jury& jury) {
  std::set<std::string> families;
  for (const Fault& fault : jury.known_faults()) families.insert(fault.family);
  std::size_t survivors = 0;
  std::string names;
  for (std::uint64_t seed = 1; seed <= kSuiteSeeds; ++seed) {
    for (const std::string& family : families) {
      const formats::Suite suite =
          jobs::choose_suite(jury, jobs::Targets(without_family(jury.known_faults(), family)), {seed, usable_cores()})
              .suite;
      for (const Fault& fault : jury.known_faults()) {
        bool survives = fault.family == family;
        for (std::size_t i = 0; i < suite.size && survives; ++i) {
          const formats::TestCase test = suite.case_at(i);
          survives =
              !Referee(jury, fault.subject).against(test.answer).settle(jury.inputs.parse(test.input, "")).fails();
        }
        if (survives) ++survivors, names += " " + fault.name;
      }
    }
  }
  const std::size_t total = jury.known_faults().size() * kSuiteSeeds;
  fmt::print("Suites of 20 cases, over {} seeds, rejected {} of {}. Survivors:{}\n\n", kSuiteSeeds, total - survivors,
             total, names.empty() ? " none" : names);
}

}  // namespace
}  // namespace rulefuzz::bench

int main(int argc, char** argv) {
  using namespace rulefuzz;
  for (const std::string name : {"12100", "14499"}) {
    if (argc > 2 && name != argv[2]) continue;
    catalog::BuiltIn problem = catalog::built_in(name).value();
    const Jury jury(std::move(problem.spec), std::move(problem.game));
    fmt::print("### {}\n\n", name);
    if (const std::uint64_t seeds = argc > 1 ? std::stoull(argv[1]) : 20) bench::measure_finding(jury, seeds);
    bench::measure_suites(jury);
  }
}
