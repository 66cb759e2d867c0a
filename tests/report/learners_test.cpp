// What a learner, and a teacher, are given to act on.
#include "tests/common/harness.hpp"
#include "tools/report/bugs.hpp"

namespace rulefuzz::test {
namespace {

// Each test is a grid, and its answer the count of its # cells.
class Learners : public Workspace {
 protected:
  void SetUp() override {
    program("right.py", "count");
    write("problem.toml",
          "reference = 'right.py'\ninput = '''\nt = 1..5\nrepeat t:\n  n = 2..3\n  g[n][n] = \".#\"\n'''\n");
  }
  std::string program(const std::string& name, const std::string& answer) const {
    return write(name,
                 "for test in range(int(input())):\n    count = sum(input().count('#') for _ in range(int(input())))\n "
                 "   print(" +
                     answer + ")\n");
  }
};

TEST_F(Learners, TheFirstWrongLineIsMarkedAndTracedToItsTest) {
  write("problem.toml", replaced(read("problem.toml"), "2..3", "2..2"));
  write("problem.toml", replaced(read("problem.toml"), ".#", "."));
  program("wrong.py", "count + (test == 2)");
  const std::string text = rulefuzz({"check", "problem.toml", "wrong.py", "--shrink-seconds", "100"}).out;
  EXPECT_THAT(text,
              HasSubstr("Actual\n0\n0\n1    <-- first difference\nLine 3 of the output is the first that differs. "
                        "It answers command or test 3 of the 3 in the input."));
  EXPECT_TRUE(lines_of(text).back().starts_with("Next: "));
  EXPECT_TRUE(lines_of(rulefuzz({"check", "problem.toml", "wrong.py", "--locale", "ko"}).out)
                  .back()
                  .starts_with("다음 할 일: "));
  const report::Counterexample example = result({"check", "problem.toml", "wrong.py"}).counterexample.value();
  EXPECT_THAT(example.grids.at(0).rows, ElementsAre(Words{".", "."}, Words{".", "."}));
}

TEST_F(Learners, EachStudentGetsAPageAndAFolderOfTheirOwn) {
  program("class/alice/main.py", "count + 1");
  program("class/bob/main.py", "count");
  const report::Report graded = report({"check", "problem.toml", "class", "--cases", "20", "--feedback", "pages"});
  EXPECT_THAT(graded.results.at(0).counterexample.value().folder, HasSubstr("alice"));
  EXPECT_THAT(read("pages/alice.html"), ::testing::AllOf(HasSubstr("alice"), Not(HasSubstr("bob"))));
  EXPECT_THAT(read("pages/bob.html"), Not(HasSubstr("alice")));

  write("pages/bob.html", "my notes");
  EXPECT_EQ(rulefuzz({"check", "problem.toml", "class", "--cases", "20", "--feedback", "pages"}).code, 3);
  EXPECT_EQ(read("pages/bob.html"), "my notes");
}

TEST_F(Learners, TheTableCountsTestsPassed) {
  write("tests/1.in", "1\n2\n..\n..\n");
  write("tests/2.in", "1\n2\n.#\n..\n");
  rulefuzz({"check", "problem.toml", program("zero.py", "0"), "--tests", "tests", "--csv", "marks.csv"});
  EXPECT_THAT(read("marks.csv"),
              ::testing::AllOf(HasSubstr(",tests_passed,tests,"), HasSubstr(R"(smaller","","1","2",)")));
}

TEST_F(Learners, CrashesAreGroupedByKindAndInput) {
  program("class/a.py", "[][0]");
  program("class/b.py", "()[1]");
  program("class/c.py", "1 // 0");
  program("class/d.py", "[count][test]");
  const report::Report graded = report({"check", "problem.toml", "class", "--cases", "50"});
  const std::vector<report::Bug> groups = report::bugs_of(graded);
  ASSERT_EQ(groups.size(), 3);
  EXPECT_THAT(groups[0].members, ElementsAre(0, 1));
  EXPECT_EQ(groups[0].description, "IndexError");
  EXPECT_EQ(groups[0].example->input, "1\n2\n..\n..\n");
}

TEST_F(Learners, ANamedFaultIsShownBesideTheRightPlay) {
  const report::Result found = result({"check", "12100", example("12100/double_merge.py")});
  const Frame& last = found.counterexample.value().play.back();
  ASSERT_EQ(last.yours.size(), 1);
  EXPECT_NE(last.yours[0].grid, last.grid);
  EXPECT_THAT(last.marks, Not(IsEmpty()));
}

}  // namespace
}  // namespace rulefuzz::test
