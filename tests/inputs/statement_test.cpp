// What is read from a statement.
#include "tests/common/harness.hpp"
#include "tools/inputs/guessing.hpp"

namespace rulefuzz::test {
namespace {

statement::StatedForm stated_by(const std::string& text, const Words& samples) {
  const Specification spec{.statement = text};
  return statement::corrected_by_statement(plain_guess(spec, samples).value(), spec, samples);
}

TEST(Statements, BoundsAreReadHoweverTheyAreWritten) {
  for (const char* text :
       {"Input\nAn integer n (1 ≤ n ≤ 2·10^5), and n integers a_i (0 ≤ a_i ≤ 10^9).",
        "\\section*{Input}\n$n$ ($1 \\le n \\le 200\\,000$), and $n$ integers $a_i$ ($0 \\le a_i \\le 10^{9}$).",
        "<h2>Input</h2><p>n (1 &lt;= n &lt;= 2 * 10<sup>5</sup>), then n integers a<sub>i</sub> (0 &le; a<sub>i</sub> "
        "&le; 10<sup>9</sup>).</p>",
        "### 입력\n첫째 줄에 n이 주어진다. n은 200,000 이하의 자연수이다. 둘째 줄에 n개의 수 a_i가 주어진다. a_i는 0 "
        "이상 10억 이하이다."}) {
    EXPECT_EQ(stated_by(text, {"3\n4 1 4\n", "2\n7 5\n"}).form.text(), "n = 1..200000\na[n] = 0..1000000000\n") << text;
  }
}

TEST(Statements, WhatASampleContradictsIsListedAndNotTaken) {
  const statement::StatedForm stated = stated_by(
      "Input\nAn integer n (1 ≤ n ≤ 9), and n integers. All of them are distinct.", {"3\n4 1 4\n", "2\n7 5\n"});
  EXPECT_THAT(stated.form.text(), Not(HasSubstr("distinct")));
  EXPECT_THAT(stated.unread, ElementsAre("All of them are distinct."));
}

TEST(Statements, TheyChooseAmongLayoutsThatASampleLeavesOpen) {
  const statement::StatedForm stated = stated_by(
      "Input\nN (1 ≤ N ≤ 50) and M (1 ≤ M ≤ 90). Then M lines follow, each with x (10 ≤ x ≤ 99).", {"2 2\n11\n30\n"});
  EXPECT_THAT(stated.form.text(), HasSubstr("repeat M"));
}

using StatementFiles = Workspace;

TEST_F(StatementFiles, InitWritesOutWhatWasRead) {
  write("page.txt",
        "time limit per test\n3 seconds\nInput\nOne integer n (1 ≤ n ≤ 500).\nOutput\nIts double.\nSample "
        "Input\n4\nSample Output\n8\n");
  ASSERT_EQ(rulefuzz({"init", "made", "--statement", "page.txt"}).code, 0);
  EXPECT_THAT(read("made/problem.toml"), ::testing::AllOf(HasSubstr("n = 1..500"), HasSubstr("time_limit = 3")));
  const report::Result crashed =
      result({"check", "made", write("a.py", "n = int(input())\nassert n < 500\nprint(2 * n)\n")});
  EXPECT_EQ(crashed.counterexample.value().input, "500\n");
}

}  // namespace
}  // namespace rulefuzz::test
