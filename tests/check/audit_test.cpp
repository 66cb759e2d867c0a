// The audit of a problem's checker and validator, and what a setter adds to a suite.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class Audit : public Workspace {
 protected:
  void SetUp() override {
    write("right.py", "print(input())\n");
    write("samples/1.in", "4\n");
    write("page.txt", "Input\nOne integer n (1 ≤ n ≤ 50).\n");
    write("problem.toml",
          "name = 'echo'\nreference = 'right.py'\naccepted = ['right.py']\nchecker = 'check.py'\nvalidator = "
          "'valid.py'\nsamples = 'samples'\nstatement = 'page.txt'\n");
    checker("said == wanted");
    validator(50, "sys.stdin.read()");
  }
  void checker(const std::string& condition) const {
    write("check.py", "import sys\nsaid, wanted = (open(name).read().split() for name in sys.argv[2:4])\nassert " +
                          condition + "\n");
  }
  void validator(int most, const std::string& text) const {
    write("valid.py",
          "import sys\nassert " + text + " in [f'{n}\\n' for n in range(1, " + std::to_string(most + 1) + ")]\n");
  }
  [[nodiscard]] report::Report audited() const { return report({"check", "problem.toml", "--cases", "5"}); }
};

TEST_F(Audit, SoundProgramsHaveNoFault) { EXPECT_THAT(audited().judge_faults, IsEmpty()); }

TEST_F(Audit, ACheckerThatDiesOrTakesNothingAsAnAnswerFailsIt) {
  checker("said and int(said[0]) == int(wanted[0])");
  const report::Report dying = audited();
  EXPECT_EQ(dying.judge_faults.at(0).kind, "crashes");
  EXPECT_THAT(words_of(dying.judge_faults.at(0).text), ::testing::SizeIs(1));
  EXPECT_EQ(report::exit_code(dying), 1);
  checker("all(a == b for a, b in zip(said, wanted))");
  EXPECT_EQ(audited().judge_faults.at(0).kind, "accepts_anything");
}

TEST_F(Audit, AnInputThatCrashesAnAcceptedSolutionAccusesNobodyElse) {
  write("pkg/problem.yaml", "limits: {time_limit: 2}\n");
  write("pkg/input_validators/v.ctd", "INT(0, 9) NEWLINE EOF\n");
  write("pkg/data/secret/1.in", "9\n");
  write("pkg/data/secret/1.ans", "9\n");
  write("pkg/submissions/accepted/a.py", "print(input())\n");
  write("pkg/submissions/accepted/b.py", "n = int(input())\nassert n > 0\nprint(n)\n");
  EXPECT_EQ(result({"check", "pkg", write("c.py", "print(max(int(input()), 1))\n"), "--cases", "30"}).verdict,
            Verdict::AC);
}

TEST_F(Audit, ALaxValidatorIsAWarning) {
  validator(51, "sys.stdin.readline()");
  const report::Report lax = audited();
  ASSERT_EQ(lax.judge_faults.size(), 2);
  EXPECT_EQ(lax.judge_faults[0].text, "51\n");
  EXPECT_THAT(lax.judge_faults[1].text, HasSubstr("junk"));
  EXPECT_EQ(report::exit_code(lax), 0);
}

TEST_F(Audit, AnExportCarriesPythonProgramsAndHandMadeInputs) {
  write("mine/edge.in", "50\n");
  ASSERT_EQ(
      rulefuzz({"gen", "problem.toml", "--count", "2", "--handmade", "mine", "--format", "kattis", "-o", "echo"}).code,
      0);
  EXPECT_EQ(read("echo/data/secret/003.ans"), "50\n");
  EXPECT_EQ(result({"check", "echo", "right.py", "--cases", "5"}).verdict, Verdict::AC);
  EXPECT_EQ(result({"check", "echo", write("zero.py", "print(0)\n")}).verdict, Verdict::WA);
  write("mine/edge.in", "51\n");
  EXPECT_THAT(rulefuzz({"gen", "problem.toml", "--count", "2", "--handmade", "mine", "-o", "other"}).err,
              HasSubstr("edge.in"));
}

}  // namespace
}  // namespace rulefuzz::test
