// The search loop and its budget, on whole numbers and with a clock of the test's own.
#include <gmock/gmock.h>

#include "rulefuzz/engine/campaign.hpp"

namespace rulefuzz {
namespace {

constexpr int kFailing = 1000003;

Trial<int, int> numbers_trial() {
  Domain<int> domain;
  domain.generator.draw = [](std::uint64_t, std::uint64_t index) { return static_cast<int>(index); };
  domain.measure = [](int number) { return measure_text(std::to_string(number)); };
  return {domain, in_process<int, int>([](int number) { return number; }),
          in_process<int, int>([](int number) { return number == kFailing ? 0 : number; })};
}

// Each round goes on from the highest number that the last one ran.
class Climbing final : public Strategy<int> {
 public:
  explicit Climbing(int from) : highest_(from) {}
  Round next_round() override { return {.cases = 5, .is_watched = true}; }
  [[nodiscard]] Proposal<int> propose(std::uint64_t place) const override {
    return {highest_ + static_cast<int>(place)};
  }
  void observe(std::vector<Observed<int>> cases) override { highest_ = cases.back().input; }

 private:
  int highest_;
};

Finding<int, int> searched(const std::vector<Stage<int>>& stages, const SearchSettings& settings,
                           const RulingObserver<int, int>& observe = {}) {
  const Trial<int, int> trial = numbers_trial();
  return search(trial.domain, Examiner(trial), stages, settings, observe);
}

TEST(SearchLoop, AStrategyLearnsBetweenRoundsAlikeAtAnyJobs) {
  for (const unsigned jobs : {1U, 7U}) {
    const auto finding =
        searched({stage_of<int>("climbing", std::make_shared<Climbing>(kFailing - 50))}, {.jobs = jobs});
    EXPECT_EQ(finding.failure.value().input, kFailing);
    EXPECT_EQ(finding.cases, 51);  // The first case of each round is a repeat.
    EXPECT_EQ(finding.strategy, "climbing");
    EXPECT_EQ(finding.ending, Ending::failure);
  }
}

TEST(SearchLoop, WorkIsSharedByParts) {
  const Stage<int> both = [] {
    return std::vector<Share<int>>{{"low", std::make_shared<Climbing>(0), 1},
                                   {"high", std::make_shared<Climbing>(500000), 3}};
  };
  int low = 0;
  int high = 0;
  const auto finding =
      searched({both}, {.budget = {.work = 9000}, .jobs = 3},
               [&](int number, const Ruling<int>&, std::uint64_t) { ++(number < 500000 ? low : high); });
  EXPECT_EQ(finding.ending, Ending::budget);
  EXPECT_NEAR(low, 1000, 10);
  EXPECT_NEAR(high, 3000, 10);
}

TEST(SearchLoop, ASlowClockChangesNothingAndADeadlineOnlyStops) {
  const auto tried = [](double seconds_to_a_case) {
    std::vector<int> numbers;
    const auto clock = [&] { return seconds_to_a_case * static_cast<double>(numbers.size()); };
    const auto finding = searched({stage_of<int>("climbing", std::make_shared<Climbing>(0))},
                                  {.budget = {.work = 200, .seconds = 100, .clock = clock}},
                                  [&](int number, const Ruling<int>&, std::uint64_t) { numbers.push_back(number); });
    return std::pair(numbers, finding.ending);
  };
  auto [whole, ending] = tried(0.001);
  EXPECT_EQ(ending, Ending::budget);
  EXPECT_EQ(tried(1), std::pair(whole, Ending::budget));
  whole.resize(10);
  EXPECT_EQ(tried(10), std::pair(whole, Ending::deadline));
}

TEST(SearchLoop, MakingAStageUsesUpNoTime) {
  double now = 0;
  const Stage<int> slow_to_make = [&] {
    now += 1000;
    return given_cases<int>({2, kFailing})();
  };
  EXPECT_TRUE(searched({given_cases<int>({1}), slow_to_make}, {.budget = {.seconds = 1, .clock = [&] { return now; }}})
                  .failure);
}

TEST(SearchLoop, ItSaysWhenNoCaseIsLeft) {
  const auto finding = searched({given_cases<int>({1, 2, 1})}, {});
  EXPECT_EQ(finding.cases, 2);
  EXPECT_EQ(finding.ending, Ending::no_more_cases);
}

TEST(SearchLoop, ACampaignGivesTheDomainsStrategiesTheirTurn) {
  Trial<int, int> trial = numbers_trial();
  trial.domain.strategies = [](std::uint64_t) {
    return std::vector<Share<int>>{{"climbing", std::make_shared<Climbing>(kFailing - 50), kPartsOfTheStream}};
  };
  EXPECT_EQ(campaign(trial, {.cases = 2000}).strategy, "climbing");
  EXPECT_FALSE(campaign(trial, {.cases = 2000, .without = {"climbing"}}).failure);
}

}  // namespace
}  // namespace rulefuzz
