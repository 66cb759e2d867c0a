// Rows that a statement shows to be a graph.
#include "tests/inputs/stated.hpp"

namespace rulefuzz::test {
namespace {

statement::StatedForm roads(const std::string& promise, const std::string& sample) {
  return stated_by(
      "Input\nThe first line has n and m (2 ≤ n, m ≤ 90). The next m lines have u and v (1 ≤ u, v ≤ n). " + promise,
      {sample});
}

TEST(StatedGraphs, OneWithNoCycleNeedNotBeConnected) {
  const std::string sample = "6 3\n2 1\n2 3\n5 4\n";
  const statement::StatedForm promised = roads("There are no cycles.", sample);
  EXPECT_THAT(promised.form.text(), HasSubstr("acyclic graph(n)"));
  EXPECT_THAT(promised.unread, IsEmpty());
  const statement::StatedForm hinted = roads("Course u is a prerequisite of v.", sample);
  EXPECT_THAT(hinted.form.text(), HasSubstr("acyclic"));
  EXPECT_THAT(roads("They are undirected. There are no cycles.", sample).form.text(), Not(HasSubstr("acyclic")));
  EXPECT_THAT(roads("", sample).habitual.text(), Not(HasSubstr("graph")));
  EXPECT_THAT(roads("There are no cycles.", "6 3\n2 1\n1 3\n3 2\n").habitual.text(), Not(HasSubstr("acyclic")));
}

TEST(StatedGraphs, AConnectedOneMayHaveLoops) {
  EXPECT_THAT(roads("The graph is connected.", "3 4\n1 2\n2 2\n3 2\n2 1\n").form.text(),
              HasSubstr("[m] = connected graph(n)"));
}

TEST(StatedGraphs, ASimpleOneNeedNotBeConnected) {
  const statement::StatedForm stated = roads("There are no self-loops and no multiple edges.", "6 3\n2 1\n2 3\n5 4\n");
  EXPECT_THAT(stated.form.text(), HasSubstr("[m] = simple graph(n)"));
  EXPECT_THAT(stated.unread, IsEmpty());
}

TEST(StatedGraphs, OneWithNoLoopsMayHaveAnEdgeTwice) {
  EXPECT_THAT(roads("The graph is connected. There are no self-loops.", "3 4\n1 2\n2 3\n3 2\n2 1\n").form.text(),
              HasSubstr("[m] = connected loopless graph(n)"));
}

TEST(StatedGraphs, WhatIsNotPromisedIsOnlyAHabit) {
  const statement::StatedForm stated = roads("There may be multiple edges.", "5 5\n1 2\n2 3\n3 4\n4 5\n1 4\n");
  for (const char* trait : {"simple", "connected", "ascending"}) {
    EXPECT_THAT(stated.habitual.text(), HasSubstr(trait));
    EXPECT_THAT(stated.form.text(), Not(HasSubstr(trait)));
  }
}

TEST(StatedGraphs, AnyNounMayComeAtMostOnceBetweenTwoVertices) {
  EXPECT_THAT(roads("There is at most one bridge between two isles.", "6 3\n2 1\n2 3\n5 4\n").form.text(),
              HasSubstr("simple graph(n)"));
}

TEST(StatedGraphs, ARouteAlongOneWayEdgesIsHadByReachingEveryVertex) {
  const std::string promise = "You may assume that there is a route from 1 to n.";
  const std::string sample = "3 4\n1 2\n2 3\n3 2\n1 2\n";
  EXPECT_THAT(roads("The roads are one-way. " + promise, sample).form.text(), HasSubstr("rooted graph(n)"));
  EXPECT_THAT(roads(promise, sample).form.text(), HasSubstr("= connected graph(n)"));
}

TEST(StatedGraphs, ATreeMayHaveSeveralWeights) {
  EXPECT_THAT(stated_by("Input\nThe first line has n (2 ≤ n ≤ 90). The next n-1 lines have u, v, c and d (1 ≤ u, v ≤ "
                        "n, 1 ≤ c ≤ 500, 0 ≤ d ≤ 70).",
                        {"4\n1 2 300 60\n3 2 100 0\n4 3 200 50\n"})
                  .form.text(),
              HasSubstr("tree(n) weights 1..500 and 0..70"));
}

}  // namespace
}  // namespace rulefuzz::test
