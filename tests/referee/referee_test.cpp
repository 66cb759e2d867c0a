// The referee with rules in this process for its answers and its subject. The problem is to double a number.
#include "tests/common/harness.hpp"
#include "tools/referee/tally.hpp"

namespace rulefuzz::test {
namespace {

std::string doubled(const Input& input) { return std::to_string(2 * std::stoi(input.text())); }

class InProcess : public ::testing::Test {
 protected:
  using Run = std::function<Outcome<std::string>(const Input&)>;

  [[nodiscard]] Input input_of(int number) const { return jury_.inputs.parse(std::to_string(number), "input"); }
  [[nodiscard]] Referee referee_of(Run run) const { return {jury_, conductor_of_runs(std::move(run))}; }

  [[nodiscard]] report::Result conclusion_on(const std::vector<int>& numbers) const {
    const Solver declines_large_ones = [](const Input& input) {
      return std::stoi(input.text()) < 50 ? std::optional(doubled(input)) : std::nullopt;
    };
    Referee referee(jury_, conductor_of(declines_large_ones));
    Tally tally;
    for (const int number : numbers) tally.add(input_of(number), referee.settle(input_of(number)), &jury_.answers());
    report::Result result;
    tally.conclude(result);
    return result;
  }

  const Jury jury_{Specification{.name = "double", .input = "n = 1..99"},
                   Game{.solvers = {doubled, doubled, [](const Input&) { return std::uint64_t{0}; }}}};
};

TEST_F(InProcess, AWarmFailureThatDoesNotRepeatIsNone) {
  int runs = 0;
  Referee referee = referee_of([&](const Input& input) {
    const bool is_first = ++runs == 1;
    return Outcome<std::string>{.result = is_first ? "stale" : doubled(input), .provisional = is_first};
  });
  EXPECT_TRUE(referee.settle(input_of(4)).passes());
  EXPECT_EQ(runs, 2);
}

TEST_F(InProcess, BeyondTheReachACrashCountsAndAnOutputDoesNot) {
  const Referee referee = referee_of(nullptr);
  const Answer none{.state = AnswerState::beyond_reach};
  EXPECT_EQ(referee.weigh(input_of(60), none, {Verdict::RE}).verdict, Verdict::RE);
  EXPECT_EQ(referee.weigh(input_of(60), none, {Verdict::AC, "0"}).decision, Decision::undecided);
}

TEST_F(InProcess, AStoredAnswerIsFinal) {
  const Referee referee = referee_of([](const Input&) { return Outcome<std::string>{Verdict::AC, "9"}; });
  EXPECT_TRUE(referee.against("9").settle(input_of(4)).passes());
  EXPECT_EQ(referee.against("10").settle(input_of(4)).expected, "10");
}

TEST_F(InProcess, APassSaysWhatItRestsOn) {
  const report::Result result = conclusion_on({1, 2, 3, 60});
  EXPECT_EQ(result.verdict, Verdict::AC);
  EXPECT_EQ(result.basis.value().compared, 3);
  EXPECT_EQ(result.basis.value().undecided, 1);
  EXPECT_TRUE(result.basis.value().is_thin());
}

TEST_F(InProcess, UndecidedCasesAloneAreNoPass) {
  EXPECT_EQ(conclusion_on({60, 70}).verdict, Verdict::SKIP);
  EXPECT_THAT(conclusion_on({60, 70}).message, HasSubstr("no answer was compared"));
  EXPECT_EQ(conclusion_on({}).verdict, Verdict::SKIP);
}

}  // namespace
}  // namespace rulefuzz::test
