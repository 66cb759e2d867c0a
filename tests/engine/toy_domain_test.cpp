// The engine on a domain that is no grid: lists of numbers.
#include <gmock/gmock.h>

#include <numeric>
#include <set>
#include <thread>

#include "rulefuzz/engine/gtest.hpp"

namespace rulefuzz {
namespace {

using List = std::vector<int>;
using ::testing::HasSubstr;

int sum(const List& list) { return std::accumulate(list.begin(), list.end(), 0); }
int sum_without_repeats(const List& list) {
  const std::set<int> unique(list.begin(), list.end());
  return std::accumulate(unique.begin(), unique.end(), 0);
}

Domain<List> lists() {
  Domain<List> domain = domain_of(rc::gen::container<List>(rc::gen::inRange(0, 1000)));
  domain.passes.push_back({"drop", [](Gate<List>& gate) {
                             delete_adaptively(
                                 [&] { return gate.best().size(); },
                                 [&](std::size_t first, std::size_t count) {
                                   return gate.attempt_edit([&](List& list) { erase_run(list, first, count); });
                                 });
                           }});
  domain.passes.push_back({"lower_all", [](Gate<List>& gate) {
                             gate.attempt_edit(
                                 [](List& list) { std::ranges::for_each(list, [](int& value) { value /= 2; }); });
                           }});
  return domain;
}

template <class Function>
Trial<List, int> trial_of(Function candidate, Domain<List> domain = lists()) {
  return {std::move(domain), in_process<List, int>(sum), in_process<List, int>(candidate)};
}

Failure<List, int> shrunk(const Trial<List, int>& trial, const List& start, const ReduceOptions& options = {}) {
  return reduce(trial, Examiner(trial).examine(start).value(), options);
}

TEST(Campaign, GivesOneFindingWhateverTheJobsAndBlocks) {
  const auto trial = trial_of([](const List& list) { return sum(list) + (sum(list) % 97 == 96 ? 1 : 0); });
  const Finding<List, int> alone = campaign(trial, {.seed = 7, .cases = 5000});
  ASSERT_TRUE(alone.failure);
  for (const std::size_t block : {1, 16}) {
    const Finding<List, int> together = campaign(trial, {.seed = 7, .jobs = 8, .cases = 5000, .block = block});
    EXPECT_EQ(together.cases, alone.cases);
    EXPECT_EQ(together.failure.value().input, alone.failure->input);
  }
}

TEST(Campaign, AvoidsRepeatsAndEndsWhenTheDomainIsExhausted) {
  const auto trial = trial_of(sum, domain_of(rc::gen::container<List>(2, rc::gen::element(1, 2, 3))));
  EXPECT_EQ(campaign(trial, {.jobs = 3, .cases = kUnlimited}).cases, 9);
}

TEST(Campaign, RunsNoIllegalCase) {
  auto trial = trial_of([](const List& list) { return list.size() == 1 ? -1 : sum(list); });
  trial.domain.is_legal = [](const List& list) { return list.size() != 1; };
  const Finding<List, int> finding = campaign(trial, {.cases = 200});
  EXPECT_FALSE(finding.failure);
  EXPECT_EQ(finding.cases, 200);
}

TEST(Campaign, NeverBlamesTheSubjectForTheOracle) {
  auto trial = trial_of(sum);
  trial.oracle = in_process<List, int>(
      [](const List& list) { return list.size() > 3 ? throw std::runtime_error("too long") : sum(list); });
  const Finding<List, int> finding = campaign(trial, {.cases = 200});
  EXPECT_FALSE(finding.failure);
  EXPECT_GT(finding.unanswered, 0);
  EXPECT_EQ(finding.cases + finding.unanswered, 200);
}

TEST(Reduce, ReachesTheExactMinimum) {
  EXPECT_EQ(shrunk(trial_of(sum_without_repeats), {9, 500, 3, 77, 500, 8}).input, (List{1, 1}));
}

TEST(Reduce, KeepsTheVerdictAndTheInputLegal) {
  auto trial = trial_of([](const List& list) { return list.size() < 3 ? throw std::runtime_error("short") : -1; });
  trial.domain.is_legal = [](const List& list) { return sum(list) >= 4; };
  const Failure<List, int> failure = shrunk(trial, {8, 8, 8, 8, 8, 8});
  EXPECT_EQ(failure.verdict, Verdict::WA);
  EXPECT_EQ(failure.input, (List{2, 2, 2}));
  EXPECT_EQ(failure.minimality, Minimality::local);
}

TEST(Reduce, UsesEveryWorkerAndEndsAlike) {
  auto trial = trial_of(sum_without_repeats);
  int runners = 0;
  trial.subject = [&runners, subject = trial.subject] { return ++runners, subject(); };
  const List start{9, 500, 3, 77, 4, 6, 1, 2, 500, 8, 11, 12, 13};
  const Failure<List, int> alone = shrunk(trial, start, {.seconds = kForever});
  const int for_one_worker = std::exchange(runners, 0);
  const Failure<List, int> together =
      shrunk(trial, start, {.seconds = kForever, .jobs = 4, .seconds_worth_a_thread = 0});
  EXPECT_EQ(runners, for_one_worker + 3);
  EXPECT_EQ(std::tie(together.input, together.runs), std::tie(alone.input, alone.runs));
}

TEST(Reduce, TakesTheFirstFreshFailureWhateverTheJobs) {
  // No pass gets from one failure to another.
  auto trial = trial_of([](const List& list) { return sum(list) + (sum(list) % 101 == 100 ? 1 : 0); });
  trial.domain.passes.clear();
  trial.domain.fresh_tries = [](const List&) { return 1000; };
  trial.domain.draw_smaller = [](const List& best, std::uint64_t seed) -> std::optional<List> {
    if (best.size() == 1) return std::nullopt;
    return List(best.size() - 1, static_cast<int>(seed % 100000));
  };
  const List start{25, 25, 25, 25};
  const Failure<List, int> alone = shrunk(trial, start, {.seconds = kForever});
  EXPECT_EQ(alone.input.size(), 1);
  const Failure<List, int> together = shrunk(trial, start, {.seconds = kForever, .jobs = 5});
  EXPECT_EQ(std::tie(together.input, together.runs), std::tie(alone.input, alone.runs));
}

TEST(Reduce, SaysWhenTimeRanOut) {
  const Failure<List, int> failure = shrunk(trial_of(sum_without_repeats), {5, 5, 5}, {.seconds = 0});
  EXPECT_EQ(failure.minimality, Minimality::budget);
  EXPECT_EQ(failure.input, (List{5, 5, 5}));
}

TEST(Reduce, ShowsBothAnswersOfASubjectThatGivesTwo) {
  int calls = 0;
  const Failure<List, int> failure = shrunk(trial_of([&calls](const List&) { return --calls; }), {5, 6});
  ASSERT_TRUE(failure.other_result);
  EXPECT_NE(*failure.other_result, failure.actual.result);
}

TEST(Measure, OrdersByCountThenNonZerosThenSumThenDictionary) {
  const std::vector<std::string> rising{"9", "0 0", "0 9", "1 1", "1 2", "2 1", "0 0 0"};
  for (std::size_t i = 1; i < rising.size(); ++i)
    EXPECT_LT(measure_text(rising[i - 1]), measure_text(rising[i])) << rising[i];
}

TEST(Assertion, PassesRightCodeAndPrintsAReadyTestForWrongCode) {
  EXPECT_TRUE(agree(lists(), sum, sum));
  const ::testing::AssertionResult result = agree(lists(), sum, sum_without_repeats, {.candidate_name = "fast_sum"});
  ASSERT_FALSE(result);
  for (const char* part : {"input:     [1, 1]", "reference: 2", "candidate: 1", "RULEFUZZ_SEED=1", "input = {1, 1};",
                           "EXPECT_EQ(fast_sum(input), expected);"}) {
    EXPECT_THAT(result.message(), HasSubstr(part));
  }
}

}  // namespace
}  // namespace rulefuzz
