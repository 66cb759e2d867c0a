// Subtasks, and their points.
#include "tests/common/harness.hpp"
#include "tools/spec/packages/packages.hpp"

namespace rulefuzz::test {
namespace {

class Groups : public Workspace {
 protected:
  void SetUp() override {
    printing("right.py", "n");
    write("problem.toml",
          "name = 'echo'\nreference = 'right.py'\ninput = 'n = 1..10^9'\n"
          "[[group]]\nname = 'tiny'\npoints = 10\nrequire = 'n <= 5'\n"
          "[[group]]\nname = 'narrow'\npoints = 30\nrequire = 'n >= 700 and n < 703'\n"
          "[[group]]\nname = 'large'\npoints = 60\nrequire = 'n > 1000'\nafter = ['tiny']\n");
  }
  std::string printing(const std::string& name, const std::string& answer) const {
    return write(name, "n = int(input())\nprint(" + answer + ")\n");
  }
  [[nodiscard]] double full_points_if_failing(const std::string& package, const std::string& test) const {
    const Specification spec = packages::open(path(package)).value();
    return earned_in(spec.scoring.value(),
                     [&](const Group& node) { return node.test && spec.tests[*node.test].name == test; })
        .at("")
        .points;
  }
};

TEST_F(Groups, EachHasItsOwnCounterexampleAndAFailedDependencyEarnsNothing) {
  const report::Result both =
      result({"check", "problem.toml", printing("a.py", "n + (4 <= n <= 702)"), "--cases", "90"});
  EXPECT_EQ(both.groups.at(0).counterexample.value().input, "4\n");
  EXPECT_EQ(both.groups.at(1).counterexample.value().input, "700\n");
  EXPECT_EQ(both.groups.at(2).verdict, Verdict::AC);
  EXPECT_EQ(both.score, 0);
  EXPECT_EQ(result({"check", "problem.toml", printing("b.py", "n + (n == 702)"), "--cases", "90"}).score, 70);
}

TEST_F(Groups, AnExportKeepsGroupsPointsAndDependencies) {
  ASSERT_EQ(rulefuzz({"gen", "problem.toml", "--count", "6", "--format", "kattis", "-o", "echo"}).code, 0);
  const report::Result partial = result({"check", "echo", printing("a.py", "n + (n <= 5)"), "--cases", "9"});
  EXPECT_EQ(partial.stored_score, 30);
  EXPECT_EQ(partial.score, 30);
}

TEST_F(Groups, AGroupThatNoValidatorTellsApartKeepsItsStoredPoints) {
  write("pkg/problem.yaml", "type: scoring\nlimits: {time_limit: 2}\n");
  write("pkg/data/testdata.yaml", "on_reject: continue\n");
  for (const auto& [group, number] : {std::pair("a", "1\n"), {"b", "1000000\n"}}) {
    const std::string folder = std::string("pkg/data/secret/") + group;
    write(folder + "/testdata.yaml", "accept_score: 50\ngrader_flags: min\n");
    write(folder + "/1.in", number);
    write(folder + "/1.ans", number);
  }
  printing("pkg/submissions/accepted/right.py", "n");
  const report::Report graded = report({"check", "pkg", printing("a.py", "int(n == 1)"), "--cases", "20"});
  EXPECT_EQ(graded.results.at(0).score, 50);
  EXPECT_THAT(joined(graded.remarks, "\n"), HasSubstr("only their stored tests were run: a"));
}

TEST_F(Groups, PolygonsPoliciesAndDependenciesAreFollowed) {
  for (const char* test : {"1", "2", "3", "4"}) write(std::string("pkg/tests/") + test, "1\n");
  write("pkg/problem.xml",
        "<problem><judging><testset name='tests'><input-path-pattern>tests/%d</input-path-pattern>"
        "<answer-path-pattern>tests/%d.a</answer-path-pattern><tests><test group='1' points='5'/><test group='1' "
        "points='15'/>"
        "<test group='2' points='30'/><test group='2' points='50'/></tests><groups><group name='1' "
        "points-policy='complete-group'/>"
        "<group name='2' points-policy='each-test'><dependencies><dependency "
        "group='1'/></dependencies></group></groups></testset></judging></problem>");
  EXPECT_EQ(full_points_if_failing("pkg", "tests/1"), 0);
  EXPECT_EQ(full_points_if_failing("pkg", "tests/3"), 70);
}

}  // namespace
}  // namespace rulefuzz::test
