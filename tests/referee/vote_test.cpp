#include "tools/referee/vote.hpp"

#include "tests/common/harness.hpp"
#include "tools/referee/reach.hpp"

namespace rulefuzz::test {
namespace {

// The first is the reference's, and the files are named 0, 1 and so on.
std::vector<Ballot> ballots_for(const Words& outputs) {
  std::vector<Ballot> ballots;
  for (const std::string& output : outputs) {
    const Verdict status = output == "crash" ? Verdict::RE : Verdict::AC;
    ballots.push_back({std::to_string(ballots.size()), ballots.empty(), {status, output}});
  }
  return ballots;
}

Vote vote_among(const std::vector<Ballot>& ballots, const fs::path& audited = {}) {
  return vote_on(Input({.text = "3\n"}), ballots, Comparator({}), audited);
}

TEST(Vote, AMajorityOutvotesEvenTheReference) {
  const Vote vote = vote_among(ballots_for({"7", "6", "6"}));
  EXPECT_EQ(vote.answer.text, "6");
  ASSERT_EQ(vote.faults.size(), 1);
  EXPECT_THAT(vote.faults[0].text(),
              ::testing::AllOf(HasSubstr("the reference 0 is outvoted"), HasSubstr("input:\n3")));
}

TEST(Vote, ATieGivesNoAnswer) {
  const Vote vote = vote_among(ballots_for({"7", "6"}));
  EXPECT_EQ(vote.answer.state, AnswerState::failed);
  EXPECT_THAT(vote.answer.reason, HasSubstr("disagrees with"));
}

TEST(Vote, InAnAuditATieIsADoubtedFailure) {
  const Answer answer = vote_among(ballots_for({"7", "6"}), "0").answer;
  EXPECT_EQ(answer.text, "6");
  EXPECT_EQ(answer.doubt, Doubt::disputed_answer);
}

TEST(Vote, AnUnsoundOutputCountsOnlyWhereAnotherSolutionGivesItToo) {
  for (const auto& [others, answer] : {std::pair("6", "6"), {"7", "7"}}) {
    std::vector<Ballot> ballots = ballots_for({"7", others});
    ballots[0].objection = [] { return std::optional<std::string>("has undefined behaviour"); };
    const Vote vote = vote_among(ballots);
    EXPECT_EQ(vote.answer.text, answer);
    EXPECT_EQ(vote.faults.size(), vote.answer.text == "6" ? 1 : 0);
  }
}

TEST(Vote, ACrashIsUsualWhereAsManyCrashAsAnswer) {
  EXPECT_THAT(vote_among(ballots_for({"7", "crash"})).answer.usual_failures, ElementsAre(Verdict::RE));
  EXPECT_THAT(vote_among(ballots_for({"7", "7", "crash"})).answer.usual_failures, IsEmpty());
}

TEST(Vote, OnlyASoundSolutionsDissentIsNoted) {
  EXPECT_EQ(vote_among(ballots_for({"7", "7", "6"})).answer.dissents.at(0).file, "2");
  EXPECT_TRUE(vote_among(ballots_for({"7", "7", "crash"}), "0").answer.dissents.at(0).crashes);
  EXPECT_THAT(vote_among(ballots_for({"7", "7", "6"}), "2").answer.dissents, IsEmpty());
  std::vector<Ballot> ballots = ballots_for({"7", "7", "crash"});
  ballots[2].solves_it_all = [] { return false; };
  EXPECT_THAT(vote_among(ballots).answer.dissents, IsEmpty());
}

TEST(Vote, AnOutvotedReferenceDissentsThoughItMayBePartial) {
  std::vector<Ballot> ballots = ballots_for({"6", "7", "7"});
  ballots[0].solves_it_all = [] { return false; };
  EXPECT_EQ(vote_among(ballots).answer.dissents.at(0).file, "0");
}

TEST(Vote, ASolutionThatTheCheckerRejectsDissentsToo) {
  const Comparator only_sevens({}, [](const Input&, const std::string&, const std::string& output) {
    return Opinion{output == "7" ? Opinion::accepts : Opinion::rejects};
  });
  const Answer answer = vote_on(Input({.text = "3\n"}), ballots_for({"7", "6"}), only_sevens, {}).answer;
  EXPECT_EQ(answer.text, "7");
  EXPECT_EQ(answer.dissents.at(0).file, "1");
}

TEST(Reach, EndsBetweenWhatWasAnsweredAndWhatWasTooSlowAfterOneTimeOut) {
  std::vector<InputSize> sizes;
  for (std::uint64_t values = 1024; values >= 1; values /= 2) sizes.push_back({values, 5 * values});
  int time_outs = 0;
  const Reach reach = calibrated(sizes, [&](std::size_t index) { return sizes[index].values > 20 && ++time_outs > 0; });
  EXPECT_TRUE(reach.covers({16, 1000000}));
  EXPECT_FALSE(reach.covers({32, 1}));
  EXPECT_EQ(time_outs, 1);
}

TEST(Reach, TellsSlownessByMagnitudeFromSlownessByCount) {
  const std::vector<InputSize> sizes{{1, 50}, {1, 1000}, {1, 1000000000}};
  const Reach reach = calibrated(sizes, [](std::size_t index) { return index == 2; });
  EXPECT_TRUE(reach.covers({500, 1000}));
  EXPECT_FALSE(reach.covers({1, 1000000}));
}

}  // namespace
}  // namespace rulefuzz::test
