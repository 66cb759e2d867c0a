// Problems whose own programs are faulty, as users meet them. The problem is to double a number.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class FaultyProblem : public Workspace {
 protected:
  void SetUp() override {
    write("right.py", "print(2 * int(input()))");
    write("alike.py", "n = int(input())\nprint(n + n)");
    write("wrong.py", "print(int(input()))");
  }

  [[nodiscard]] report::Report checked(const std::string& reference, const std::string& subject, Words more) const {
    more.insert(more.begin(), {"check", reference, subject, "--cases", "40"});
    return report(more);
  }
  static std::string remarks_of(const report::Report& report) { return joined(report.remarks, "\n"); }
};

TEST_F(FaultyProblem, AReferenceThatPrintsNanGivesNoAnswer) {
  write("nan.py", "n = int(input())\nprint(float('nan') if n == 3 else 2 * n)");
  const report::Report found = checked("nan.py", "right.py", {"--input", "n = 1..9"});
  EXPECT_EQ(found.results.at(0).verdict, Verdict::AC);
  EXPECT_THAT(remarks_of(found), HasSubstr("it prints nan"));
}

TEST_F(FaultyProblem, AReferenceWithSixDigitsAccusesNoExactOutputButStillAWrongOne) {
  write("coarse.py", "print('%g' % int(input()) ** 0.5)");
  write("exact.py", "print(int(input()) ** 0.5)");
  const Words flags{"--input", "n = {2, 51488, 206479, 490001}", "--tolerance", "1e-9"};
  const report::Report found = checked("coarse.py", "exact.py", flags);
  EXPECT_EQ(found.results.at(0).verdict, Verdict::SKIP);
  EXPECT_THAT(remarks_of(found), HasSubstr("too few digits"));
  EXPECT_EQ(checked("coarse.py", "wrong.py", flags).results.at(0).verdict, Verdict::WA);
}

TEST_F(FaultyProblem, AValidatorThatCrashesOnAnInputRefusesIt) {
  write("valid.py", "import os\nif int(input()) == 3: os.kill(os.getpid(), 11)");
  write("three.py", "n = int(input())\nprint(0 if n == 3 else 2 * n)");
  EXPECT_EQ(checked("right.py", "three.py", {"--input", "n = 1..9", "--validator", "valid.py"}).results.at(0).verdict,
            Verdict::AC);
}

TEST_F(FaultyProblem, InputsWithTheSameDigitsHaveTheirOwnAnswers) {
  write("echo.py", "print(input())");
  write("same.py", "print(input().strip())");
  EXPECT_EQ(checked("echo.py", "same.py", {"--input", R"(x = {"1.25", "12.5"})"}).results[0].verdict, Verdict::AC);
}

TEST_F(FaultyProblem, TheTimeLimitReachesTheReference) {
  write("slow.c",
        "#include <time.h>\n#include <stdio.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 2); puts(\"2\"); }");
  const Words flags{"--input", "n = 1..1", "--time-limit", "0.1"};
  EXPECT_THAT(checked("slow.c", "right.py", flags).results[0].message, HasSubstr("no answer was compared"));
}

TEST_F(FaultyProblem, SilenceOnBothSidesIsNoPass) {
  write("quiet.py", "def main(): print(1)");
  write("mute.py", "def solve(): print(2)");
  const report::Result judged = checked("quiet.py", "mute.py", {"--input", "n = 1..99"}).results[0];
  EXPECT_EQ(judged.verdict, Verdict::SKIP);
  EXPECT_THAT(judged.message, HasSubstr("printed anything"));
}

TEST_F(FaultyProblem, ACheckerThatTakesAnythingPassesNobody) {
  const report::Report judged =
      checked("right.py", "wrong.py", {"--input", "n = 1..99", "--checker", write("lax.py", "import sys")});
  EXPECT_EQ(judged.results[0].verdict, Verdict::SKIP);
  EXPECT_THAT(remarks_of(judged), HasSubstr("takes anything"));
}

TEST_F(FaultyProblem, AValidatorThatAdmitsAnythingVouchesForNoGuess) {
  write("s/1.in", "5\n");
  write("big.py", "n = int(input())\nprint(2 * n if n == 5 else 0)");
  const report::Report judged =
      checked("right.py", "big.py", {"--samples", "s", "--validator", write("lax.py", "import sys")});
  EXPECT_TRUE(judged.results[0].is_unsure());
  EXPECT_THAT(remarks_of(judged), HasSubstr("admits anything"));
}

TEST_F(FaultyProblem, AReferenceWithUndefinedBehaviourAccusesNobody) {
  write("overflows.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }");
  const report::Report judged = checked("overflows.c", "right.py", {"--input", "n = 1..1200000000"});
  EXPECT_FALSE(judged.results[0].has_failed());
  EXPECT_THAT(remarks_of(judged), HasSubstr("undefined behaviour"));
}

TEST_F(FaultyProblem, TheOthersOutvoteAWrongAcceptedSolutionAndGoOnJudging) {
  write("problem.toml", "reference = 'right.py'\ninput = 'n = 1..99'\naccepted = ['alike.py', 'wrong.py']");
  const report::Report judged = checked("problem.toml", write("zero.py", "print(0)"), {});
  EXPECT_EQ(judged.results[0].verdict, Verdict::WA);
  EXPECT_THAT(remarks_of(judged), HasSubstr("wrong.py is outvoted"));
}

TEST_F(FaultyProblem, AClassThatContradictsItsModelAlikeIsNotSurelyWrong) {
  for (const std::string name : {"a", "b", "c"}) write("class/" + name + ".py", read("right.py") + "  # " + name);
  const report::Report judged = checked("wrong.py", "class", {"--input", "n = 1..99"});
  for (const report::Result& result : judged.results) EXPECT_TRUE(result.is_unsure()) << result.subject;
  EXPECT_THAT(remarks_of(judged), HasSubstr("3 of 3 submissions print 2 where the reference prints 1"));
}

TEST_F(FaultyProblem, AnUnsureFailureIsMarkedInEveryReportAndNotExported) {
  write("s/1.in", "5\n");
  write("big.py", "n = int(input())\nprint(2 * n if n == 5 else 0)");
  const Finished finished = rulefuzz({"check", "right.py", "big.py", "--samples", "s", "--export", "suite", "--csv",
                                      "r.csv", "--junit", "r.xml", "--html", "r.html"});
  for (const std::string& text : {finished.out, read("r.csv"), read("r.xml"), read("r.html")})
    EXPECT_THAT(text, HasSubstr("if this input is legal"));
  EXPECT_FALSE(fs::exists(path("suite/1.in")));
}

TEST_F(FaultyProblem, AMendedGeneratorsOldCaseAccusesNobody) {
  write("positive.py", "print(2 * abs(int(input())))");
  write("gen.py", "import random\nprint(random.randint(-9, 9))");
  EXPECT_EQ(checked("right.py", "positive.py", {"--generator", "gen.py"}).results[0].verdict, Verdict::WA);
  write("gen.py", "import random\nprint(random.randint(1, 999))");
  EXPECT_EQ(checked("right.py", "positive.py", {"--generator", "gen.py"}).results[0].verdict, Verdict::AC);
}

TEST_F(FaultyProblem, SamplesThatDrawWithSpacesAreComparedByLines) {
  write("s/1.in", "2\n");
  write("s/1.out", "  *\n");
  write("draws.py", "print(' ' * int(input()) + '*')");
  write("flat.py", "print('*')");
  EXPECT_EQ(checked("draws.py", "flat.py", {"--samples", "s"}).results[0].verdict, Verdict::WA);
  EXPECT_EQ(checked("draws.py", "flat.py", {"--samples", "s", "--compare", "tokens"}).results[0].verdict, Verdict::AC);
}

TEST_F(FaultyProblem, ACheckerThatLeansOnAnOldCompilersHeadersStillBuilds) {
  write("old.cpp",
        "#include <fstream>\nint main(int, char** v) { std::set<int> both; for (int i : {2, 3}) { int x = i;"
        " std::ifstream(v[i]) >> x; both.insert(x); } return both.size() - 1; }");
  EXPECT_EQ(checked("right.py", "wrong.py", {"--input", "n = 1..99", "--checker", "old.cpp"}).results[0].verdict,
            Verdict::WA);
}

TEST_F(FaultyProblem, ACrashIsPlacedInTheFileAsItIsSaved) {
  write("bundled.c", "#line 70 \"lib.h\"\nint main() {\n  return *(volatile int*)0;\n}");
  EXPECT_EQ(checked("right.py", "bundled.c", {"--input", "n = 1..99"}).results[0].suspects.value().at(0).line, 3);
}

TEST_F(FaultyProblem, CodeThatDependsOnTheOrderOfASetFails) {
  write("sorted.py", "input()\nprint('L R')");
  write("set.py", "input()\nprint(*{'L', 'R'})");
  const report::Result judged = checked("sorted.py", "set.py", {"--input", "n = 1..99"}).results[0];
  EXPECT_EQ(judged.verdict, Verdict::WA);
  EXPECT_THAT(judged.warnings, ElementsAre(HasSubstr("PYTHONHASHSEED=")));
}

}  // namespace
}  // namespace rulefuzz::test
