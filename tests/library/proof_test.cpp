// prove(): over all that is drawn, over all pairs of states, and on the optimized rules.
#include <list>
#include <rulefuzz/generators/gtest.hpp>

#include "tests/common/harness.hpp"
#include "tools/games/proofs.hpp"

namespace rulefuzz::test {
namespace {

std::vector<int> few_digits(Draw& draw) {
  return draw.list(0, 4, [&] { return draw.integer(-1, 2); });
}

int always_zero(const std::vector<int>& /*digits*/) { return 0; }

TEST(Proof, EachCaseIsTriedOnce) {
  int calls = 0;
  const ::testing::AssertionResult result =
      prove(few_digits, always_zero, [&](const std::vector<int>&) { return ++calls * 0; });
  EXPECT_TRUE(result);
  EXPECT_THAT(result.message(), HasSubstr("341 cases"));
  EXPECT_EQ(calls, 1 + 4 + 16 + 64 + 256);
}

TEST(Proof, TheFailureIsTheShortestOfAll) {
  const auto draw_one = [](Draw& draw) { return draw.integer(-5000, 5000); };
  EXPECT_THAT(prove(
                  draw_one, [](int) { return false; }, [](int x) { return x == -4999 || x == 3137; })
                  .message(),
              HasSubstr("of all:\n  input:     3137\n"));
}

TEST(Proof, TooManyAreRefusedBeforeAnyIsTried) {
  int calls = 0;
  const auto counting = [&](std::uint16_t, std::uint16_t) { return ++calls; };
  const ::testing::AssertionResult result = prove(counting, counting);
  EXPECT_FALSE(result);
  EXPECT_THAT(result.message(), HasSubstr("too many"));
  EXPECT_EQ(calls, 0);
  EXPECT_TRUE(prove(few_digits, always_zero, always_zero, {.most = 341}));
  EXPECT_FALSE(prove(few_digits, always_zero, always_zero, {.most = 340}));
}

// A copy of it would still point into the original's list.
template <int kForgetsAt>
class Tally {
 public:
  int add(int amount) { return *last_ = (*last_ + amount) % 50 == kForgetsAt ? 0 : (*last_ + amount) % 50; }
  [[nodiscard]] int total() const { return totals_.back(); }

 private:
  std::list<int> totals_{0};
  std::list<int>::iterator last_ = totals_.begin();
};

template <int kForgetsAt>
Commands<Tally<-1>, Tally<kForgetsAt>> tallying() {
  Commands<Tally<-1>, Tally<kForgetsAt>> commands;
  commands.add(
      "add", [](Draw& draw) { return draw.integer(1, 2); }, [](auto& tally, int amount) { return tally.add(amount); });
  commands.state([](const auto& tally) { return tally.total(); });
  commands.most_steps = 3;
  return commands;
}

TEST(Proof, StatesAreReachedWithoutCopyingAClassAndBeyondTheMostSteps) {
  EXPECT_THAT(prove(tallying<-1>()).message(), HasSubstr("any length: 50 pairs of states"));
  EXPECT_THAT(prove(tallying<41>()).message(), HasSubstr("the shortest failure of all has 21 steps"));
  EXPECT_THAT(prove(tallying<-1>(), {.most = 49}).message(), HasSubstr("too many"));
}

TEST(Proof, ACommandThatNeverRunsIsNoPass) {
  auto commands = tallying<-1>();
  commands.add("never", [](auto& tally) { return tally.total(); }).when([](const auto& model) {
    return model.total() < 0;
  });
  for (const ::testing::AssertionResult& result : {prove(commands), agree(commands)}) {
    EXPECT_FALSE(result);
    EXPECT_THAT(result.message(), HasSubstr("never ran, so nothing is known of them: never"));
  }
}

TEST(Proof, NothingComparedIsNoPass) {
  Commands<Tally<-1>, Tally<1>> commands;
  commands.add("add", [](auto& tally) { tally.add(1); });
  EXPECT_THAT(agree(commands, {.cases = 20}).message(), HasSubstr("nothing was compared"));
  EXPECT_THAT(prove(commands).message(), HasSubstr("needs commands.state"));
}

TEST(Proof, TheOptimizedDieAgreesOnStreamsOfAnyLength) {
  for (const detail::Settled& proof :
       {catalog::prove_the_die(2, 2, 1), catalog::prove_the_die(1, 4, 2), catalog::prove_the_die(4, 1, 2)})
    EXPECT_TRUE(proof.holds) << proof.message;
}

TEST(Proof, TheOptimizedMergeAgreesOnEveryShortLine) {
  const detail::Settled proof = catalog::prove_the_merge(7, 16);
  EXPECT_TRUE(proof.holds) << proof.message;
  EXPECT_THAT(proof.message, HasSubstr("97655 cases"));
}

}  // namespace
}  // namespace rulefuzz::test
