// The whole table of rulings, with no process and no clock.
#include "rulefuzz/engine/ruling.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

struct RulingRow {
  const char* what;
  Seen seen;
  Decided decided;
};

TEST(Rule, HasTheseRows) {
  using enum Decision;
  using enum Comparison;
  using enum Verdict;
  const std::vector<RulingRow> rows{
      {"a right output", {.output = right}, {pass, AC}},
      {"a right output on a guess", {.output = right, .doubt = Doubt::guessed_input}, {pass, AC}},
      {"a wrong output", {.output = wrong}, {fail, WA}},
      {"a wrong output on a guess", {.output = wrong, .doubt = Doubt::guessed_input}, {fail, WA, Doubt::guessed_input}},
      {"an output that crashes the checker", {.output = trips_the_checker}, {fail, WA, Doubt::checker_tripped}},
      {"a crash that needs an unlikely repeat",
       {.run = RE, .doubt = Doubt::unlikely_repeat},
       {undecided, SKIP, Doubt::unlikely_repeat}},
      {"a checker at fault", {.output = checker_at_fault}, {problem_at_fault}},
      {"no comparison", {}, {undecided}},
      {"a declined case", {.run = SKIP}, {undecided}},
      {"a crash", {.run = RE}, {fail, RE}},
      {"too much output", {.run = OLE}, {fail, OLE}},
      {"as much as the answer may be", {.run = OLE, .answer_may_be_long = true}, {undecided}},
      {"a crash where the answer may be long", {.run = RE, .answer_may_be_long = true}, {fail, RE}},
      {"a crash that right solutions share", {.run = RE, .accepted_fail_alike = true}, {problem_at_fault}},
      {"a time-out that they share", {.run = TLE, .accepted_fail_alike = true}, {fail, TLE, Doubt::accepted_fail_too}},
      {"an illegal input", {.is_legal = false, .run = RE}, {problem_at_fault}},
      {"a reference that fails", {.answer = AnswerState::failed, .run = TLE}, {problem_at_fault}},
      {"an output beyond the reach", {.answer = AnswerState::beyond_reach}, {undecided}},
      {"one that the checker rejects there", {.answer = AnswerState::beyond_reach, .output = wrong}, {fail, WA}},
      {"a time-out there", {.answer = AnswerState::beyond_reach, .run = TLE}, {fail, TLE}},
      {"a time-out where the input is suspect",
       {.answer = AnswerState::beyond_reach, .counts_beyond_reach = false, .run = TLE},
       {undecided}},
  };
  for (const RulingRow& row : rows) EXPECT_TRUE(rule(row.seen) == row.decided) << row.what;
}

template <class Value>
std::vector<Seen> with_each(const std::vector<Seen>& all, Value Seen::*field, std::initializer_list<Value> values) {
  std::vector<Seen> more;
  for (Seen seen : all) {
    for (const Value value : values) {
      seen.*field = value;
      more.push_back(seen);
    }
  }
  return more;
}

std::vector<Seen> all_that_can_be_seen() {
  using enum Comparison;
  using enum Verdict;
  std::vector<Seen> all(1);
  all = with_each(all, &Seen::is_legal, {true, false});
  all = with_each(all, &Seen::answer, {AnswerState::known, AnswerState::beyond_reach, AnswerState::failed});
  all = with_each(all, &Seen::counts_beyond_reach, {true, false});
  all = with_each(all, &Seen::run, {AC, TLE, MLE, OLE, RE, SKIP});
  all = with_each(all, &Seen::output, {not_made, right, wrong, trips_the_checker, checker_at_fault});
  all = with_each(all, &Seen::accepted_fail_alike, {true, false});
  all = with_each(all, &Seen::answer_may_be_long, {true, false});
  return with_each(all, &Seen::doubt, {Doubt::none, Doubt::guessed_input, Doubt::disputed_answer});
}

TEST(Rule, PassesOnlyACleanRunWhoseOutputWasFoundRight) {
  for (const Seen& seen : all_that_can_be_seen()) {
    const bool is_earned = is_worth_a_run(seen) && seen.run == Verdict::AC && seen.output == Comparison::right;
    EXPECT_EQ(rule(seen).passes(), is_earned);
    EXPECT_EQ(rule(seen).verdict == Verdict::AC, is_earned);
  }
}

TEST(Rule, NeverAccusesOnTheProblemsFaultAndNeverLosesADoubt) {
  for (const Seen& seen : all_that_can_be_seen()) {
    const Decided decided = rule(seen);
    if (!decided.fails()) continue;
    EXPECT_TRUE(seen.is_legal && seen.answer != AnswerState::failed);
    EXPECT_EQ(decided.verdict, seen.run == Verdict::AC ? Verdict::WA : seen.run);
    EXPECT_TRUE(seen.doubt == Doubt::none || decided.doubt == seen.doubt);
  }
}

Ruling<int> ruling_on_run(Verdict verdict, int result, bool is_warm = false) {
  const Verdict status = verdict == Verdict::WA ? Verdict::AC : verdict;
  return {rule({.run = status, .output = verdict == Verdict::WA ? Comparison::wrong : Comparison::right}),
          0,
          {.status = status, .result = result, .provisional = is_warm}};
}

TEST(ASecondRun, OverrulesAWarmRunAndATimeOut) {
  EXPECT_TRUE(after_a_second_run(ruling_on_run(Verdict::WA, 1, true), ruling_on_run(Verdict::AC, 0)).passes());
  EXPECT_TRUE(after_a_second_run(ruling_on_run(Verdict::TLE, 0), ruling_on_run(Verdict::AC, 0)).passes());
}

TEST(ASecondRun, OnlyAddsItsOutputToAColdFailure) {
  const Ruling<int> changing = after_a_second_run(ruling_on_run(Verdict::WA, 1), ruling_on_run(Verdict::AC, 0));
  EXPECT_EQ(changing.verdict, Verdict::WA);
  EXPECT_EQ(changing.other_result, 0);
  EXPECT_FALSE(after_a_second_run(ruling_on_run(Verdict::WA, 1), ruling_on_run(Verdict::WA, 1)).other_result);
}

}  // namespace
}  // namespace rulefuzz::test
