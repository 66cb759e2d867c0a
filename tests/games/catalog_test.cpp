#include "generators/tiles/board_codec.hpp"
#include "reference/faults/faulty_search.hpp"
#include "rulefuzz/reference/search.hpp"
#include "tests/common/built_in.hpp"
#include "tests/common/harness.hpp"
#include "tools/check/diagnosis.hpp"
#include "tools/report/locale.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/digest.hpp"

namespace rulefuzz::test {
namespace {

class Catalog : public ::testing::TestWithParam<std::string> {
 protected:
  const Jury jury_ = built_in(GetParam());
};

const Fault& fault_named(const Jury& jury, const std::string& name) {
  return *std::ranges::find(jury.known_faults(), name, &Fault::name);
}

TextFailure first_failure(const Jury& jury, const std::shared_ptr<Conductor>& subject) {
  return campaign(jury.domain(), Referee(jury, subject), {1, 1, 3000}).failure.value();
}

std::string name_given(const Jury& jury, jobs::Diagnoser& diagnoser, const Fault& fault) {
  const TextFailure failure = first_failure(jury, fault.subject);
  jobs::Interview interview(Referee(jury, fault.subject), failure, 1, kForever);
  const Fault* const named = diagnoser.name(interview, failure);
  return named != nullptr ? named->name : "";
}

// A name is earned only where no other fault behaves alike, so this also shows that no two faults are the same.
TEST_P(Catalog, EachFaultIsExposedAndGetsItsOwnName) {
  EXPECT_GE(jury_.known_faults().size(), 20);
  jobs::Diagnoser diagnoser(jury_, jury_.known_faults());
  for (const Fault& fault : jury_.known_faults()) {
    EXPECT_EQ(name_given(jury_, diagnoser, fault), fault.name);
    if (!fault.variants.empty()) {
      EXPECT_EQ(name_given(jury_, diagnoser, fault.variants.back()), fault.name);
    }
  }
}

TEST_P(Catalog, AFaultLeftOutOfTheCatalogGetsNoName) {
  for (const Fault& fault : jury_.known_faults()) {
    std::vector<Fault> others = jury_.known_faults();
    std::erase_if(others, [&](const Fault& other) { return other.name == fault.name; });
    jobs::Diagnoser diagnoser(jury_, others);
    const TextFailure failure = first_failure(jury_, fault.subject);
    jobs::Interview interview(Referee(jury_, fault.subject), failure, 1, kForever);
    EXPECT_EQ(diagnoser.name(interview, failure), nullptr) << fault.name;
    const Note count = interview.observations().at(0);
    EXPECT_LE(std::stoul(count.arguments.at(0)), std::min(interview.failures(), std::stoul(count.arguments.at(1))))
        << fault.name;
    EXPECT_GE(std::stoul(count.arguments.at(1)), 30) << fault.name;
  }
}

TEST_P(Catalog, EveryBoundIsReachedInFiftyCases) {
  for (const Trait& bound : jury_.game.bounds) {
    std::uint64_t index = 0;
    while (index < 50 && !bound.holds(jury_.domain().case_at(9, index))) ++index;
    EXPECT_LT(index, 50) << bound.name;
  }
}

TEST_P(Catalog, EveryDescriptionHasItsKorean) {
  const report::Locale korean("ko_KR.UTF-8");
  for (const Fault& fault : jury_.known_faults()) EXPECT_NE(korean(fault.description), fault.description);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Catalog, ::testing::Values("12100", "14499"),
                         [](const auto& info) { return info.param; });

TEST(FaultySearch, ShortcutsChangeNoAnswer) {
  const Jury jury = built_in("12100");
  for (std::uint64_t index = 0; index < 24; ++index) {
    const Board board = generators::board_of(jury.domain().case_at(4, index));
    for (const auto& known : faults::tile_faults()) {
      if (!is_in_the_move(known.mistake)) continue;
      const auto move = [&](const Board& from, Direction direction) {
        return faulty_move(known.mistake, from, direction);
      };
      ASSERT_EQ(faulty_search(known.mistake, board, 5), reference::search(board, 5, move))
          << known.name << " on case " << index;
    }
  }
}

// A stream is fixed within a version. If one of these changes on purpose, raise the version too.
TEST(Streams, AreAsPinned) {
  const auto hash_of = [](const Jury& jury) {
    std::string all;
    for (std::uint64_t index = 0; index < 150; ++index) all += jury.domain().case_at(1, index).text();
    return sha256(all).substr(0, 12);
  };
  EXPECT_EQ(hash_of(built_in("12100")), "184908fac1ef");
  EXPECT_EQ(hash_of(built_in("12094")), "e462c1335fd3");
  EXPECT_EQ(hash_of(built_in("14499")), "167fc6dd9432");
  EXPECT_EQ(hash_of(Jury(read_problem_toml(example("problems/shortest-path/problem.toml")))), "d7eef77d81c9");
  EXPECT_EQ(hash_of(Jury(read_problem_toml(example("problems/range-sums/problem.toml")))), "d2162ce13621");
}

struct Minimum {
  const char* problem;
  const char* fault;
  std::size_t values;
  Minimality minimality;
  const char* input;  // Where it is known to be the very smallest.
};

TEST(ShrinkQuality, ReachesExactMinimaWithNoHelpFromTheCatalog) {
  using enum Minimality;
  for (const Minimum& minimum : std::vector<Minimum>{{"12100", "ignores_initial_tiles", 2, proven, "1\n2\n"},
                                                     {"12100", "moves_from_original_board", 5, proven, "2\n0 2\n2 0\n"},
                                                     {"12100", "double_merge", 10, local, nullptr},
                                                     {"12100", "never_repeats_direction", 10, local, nullptr},
                                                     {"14499", "prints_when_blocked", 7, proven, "1 1 0 0 1\n0\n1\n"},
                                                     {"14499", "bounds_swapped", 8, proven, "1 2 0 0 1\n0 0\n1\n"},
                                                     {"14499", "cell_not_cleared", 18, local, nullptr},
                                                     {"14499", "row_twenty_unreachable", 26, local, nullptr},
                                                     {"14499", "drops_command_1000", 1007, local, nullptr}}) {
    const Jury jury = built_in(minimum.problem);
    const std::shared_ptr<Conductor> subject = fault_named(jury, minimum.fault).subject;
    const TextFailure smallest =
        jobs::shrink_failure(Referee(jury, subject), first_failure(jury, subject), {1, kForever});
    EXPECT_EQ(smallest.input.measure().values, minimum.values) << minimum.fault;
    EXPECT_EQ(smallest.minimality, minimum.minimality) << minimum.fault;
    if (minimum.input != nullptr) {
      EXPECT_EQ(smallest.input.text(), minimum.input);
    }
  }
}

TEST(ShrinkQuality, ProvesThreeByThreeByTryingEverySmallerBoard) {
  const Jury jury = built_in("12100");
  const std::shared_ptr<Conductor> subject = fault_named(jury, "six_moves").subject;
  const TextFailure smallest =
      jobs::shrink_failure(Referee(jury, subject), first_failure(jury, subject), {1, kForever, 100000});
  EXPECT_EQ(smallest.minimality, Minimality::proven);
  EXPECT_GE(smallest.runs, 14650);
}

}  // namespace
}  // namespace rulefuzz::test
