#include "tests/common/harness.hpp"

#include <set>

namespace rulefuzz::test {
namespace {

class OwnProblem : public Workspace {
 protected:
  // The problem is to double a number.
  std::string describe(const std::string& rest) const {
    if (!fs::exists(path("right.py"))) write("right.py", "print(2 * int(input()))");
    return write("problem.toml", "reference = 'right.py'\n" + rest);
  }
};

TEST_F(OwnProblem, InitRunsAsItIs) {
  ASSERT_EQ(rulefuzz({"init", "p"}).code, 0);
  EXPECT_EQ(words_of(result({"check", "p", "p/wrong.py"}).counterexample.value().input.value()).size(), 4);
  EXPECT_EQ(rulefuzz({"solve", "p", "--many"}, "2\n1 5\n2\n7 3\n").out, "4\n-4\n");
  EXPECT_EQ(rulefuzz({"init", "p"}).code, 2);
  ASSERT_EQ(rulefuzz({"gen", "p", "--count", "6", "--format", "kattis", "-o", "k"}).code, 0);
  EXPECT_TRUE(fs::exists(path("k/submissions/wrong_answer/wrong.py")));
  EXPECT_EQ(rulefuzz({"score", "p", "k"}).code, 0);
}

TEST_F(OwnProblem, EachExampleShrinksToItsSmallestSize) {
  const std::string brackets = example("problems/brackets");
  EXPECT_THAT(result({"check", brackets, brackets + "/wrong.py", "--cases", "3000", "--shrink-seconds", "300"})
                  .counterexample.value()
                  .input.value(),
              ::testing::AnyOf("([)]\n", "[(])\n"));
  for (const auto& [name, words] :
       {std::pair("23288", 7), {"range-sums", 8}, {"shortest-path", 11}, {"tree-diameter", 7}}) {
    const std::string folder = example("problems/") + name;
    const report::Result judged =
        result({"check", folder, folder + "/wrong.py", "--cases", "3000", "--shrink-seconds", "300"});
    EXPECT_EQ(judged.verdict, Verdict::WA) << name;
    EXPECT_EQ(words_of(judged.counterexample.value().input.value()).size(), words) << name;
  }
}

TEST_F(OwnProblem, MistakesPointIntoTheFile) {
  EXPECT_THAT(rulefuzz({"solve", describe("input = \"\"\"\nn = 1..5\n  a[k] = 1..2\n\"\"\"")}).err,
              HasSubstr("problem.toml:4:5: unknown name 'k'"));
  EXPECT_THAT(rulefuzz({"solve", describe("input = 'n = 2..1'")}).err,
              HasSubstr("problem.toml:2:14: this range is empty"));
  EXPECT_THAT(rulefuzz({"solve", describe("input = 'n = 1'\nchecker = ''")}).err, HasSubstr("`checker` names no file"));
  EXPECT_THAT(rulefuzz({"solve", describe("imput = 'n = 1'")}).err, HasSubstr("`imput` is not a known key"));
  EXPECT_THAT(rulefuzz({"solve", describe("input = 'n = 1'\nversion = 2")}).err, HasSubstr("newer"));
}

TEST_F(OwnProblem, PastedSpacesReadAsPlainOnes) {
  EXPECT_EQ(rulefuzz({"solve", describe("input\u00A0= 'n\u00A0=\u30001..5'")}, "3").out, "6\n");
  write("a\u2005b.py", "print(0)");
  EXPECT_EQ(rulefuzz({"solve", describe("input = 'n\u00A0= 1..5'\nwrong = ['a\u2005b.py']")}, "3").out, "6\n");
}

TEST_F(OwnProblem, RandomCasesHaveTheSizeAskedFor) {
  const std::string problem = describe("input = \"n = 2..99\\na[n] = 0..9\"");
  ASSERT_EQ(rulefuzz({"gen", problem, "--random", "--size", "7", "--count", "8", "-o", "s"}).code, 0);
  for (int i = 1; i <= 8; ++i) EXPECT_EQ(read("s/" + std::to_string(i) + ".out"), "14\n");
}

TEST_F(OwnProblem, ASlowOrFailingReferenceIsNeverTheSubmissionsFault) {
  write("right.py", "n = int(input())\nassert n != 2\nprint(sum(2 for _ in range(n)))");
  const report::Report found = report({"check", describe("input = 'n = 1..1e12'\nreference_time_limit = 0.2"),
                                       write("a.py", "print(2 * int(input()))"), "--cases", "40"});
  EXPECT_EQ(found.results.at(0).verdict, Verdict::AC);
  EXPECT_THAT(found.remarks, ElementsAre(HasSubstr("compared only at or below"), HasSubstr("AssertionError")));
}

TEST_F(OwnProblem, AReferenceThatIsTooSlowForEveryInputIsSaidToBe) {
  write("right.py", "while True: pass");
  const std::string problem = describe("input = 'a[200000] = 0..9'\nreference_time_limit = 0.1");
  for (const Words& command :
       {Words{"gen", problem, "-o", "s"}, Words{"gen", problem, "-o", "s", "--random", "--count", "100000"}}) {
    const Finished refused = rulefuzz(command);
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr("the reference passes its limit"));
    EXPECT_THAT(refused.err, HasSubstr("only 0 different cases"));
  }
  EXPECT_THAT(rulefuzz({"check", problem, write("a.py", "print(1)"), "--cases", "2"}).out,
              HasSubstr("no answer was compared"));
}

TEST_F(OwnProblem, AReferenceThatMostlyFailsOrIsContradictedJudgesNobody) {
  write("right.py", "n = int(input())\nassert n < 3\nprint(2 * n)");
  const std::string same = write("a.py", "print(2 * int(input()))");
  Finished finished = rulefuzz({"check", describe("input = 'n = 1..99'"), same, "--cases", "30", "--csv", "r.csv"});
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.err, HasSubstr("fails on most inputs"));
  EXPECT_THAT(finished.err, HasSubstr("on the input:\n"));
  EXPECT_FALSE(fs::exists(path("r.csv")));

  write("right.py", "n = int(input())\nprint(2 * n + (n == 77))");
  finished = rulefuzz({"check", describe("input = 'n = 1..99'\naccepted = ['a.py']"), same, "--cases", "99"});
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.out, HasSubstr("It prints 154, and the reference 155\non the input:\n77"));
}

TEST_F(OwnProblem, ACheckersReasonIsReportedAndOnlyFullMarksPass) {
  const std::string problem = describe("input = 'n = 1..9'\nchecker = '" + write("check.py", "") + "'");
  for (const std::string checker :
       {"import sys\nprint('partially correct (0) too low', file=sys.stderr)", "assert False, 'too low'",
        "import os\ntry: open('in.txt')\nexcept OSError: raise SystemExit('too low')"}) {
    write("check.py", "import sys\nif open(sys.argv[2]).read() == open(sys.argv[3]).read(): sys.exit(0)\n" + checker);
    const report::Result judged = result({"check", problem, write("a.py", "print(0)")});
    EXPECT_EQ(judged.verdict, Verdict::WA);
    EXPECT_THAT(judged.message, HasSubstr("too low"));
  }
}

TEST_F(OwnProblem, RandomCasesPassTheValidatorAndHaveAnswers) {
  write("right.py", "n = int(input())\nassert n != 4\nprint(2 * n)");
  const std::string problem =
      describe("input = 'n = 1..12'\nvalidator = '" + write("even.py", "assert int(input()) % 2 == 0") + "'");
  ASSERT_EQ(rulefuzz({"gen", problem, "--random", "--count", "5", "-o", "s"}).code, 0);
  Words inputs;
  for (int i = 1; i <= 5; ++i) inputs.push_back(read("s/" + std::to_string(i) + ".in"));
  EXPECT_THAT(inputs, ::testing::UnorderedElementsAre("2\n", "6\n", "8\n", "10\n", "12\n"));
}

TEST_F(OwnProblem, ARunIsToldFromAnotherByEveryFileThatCounts) {
  write_files(path(), {{"right.py", "import two\nprint(two.TWO * int(input()))"},
                       {"two.py", "TWO = 2"},
                       {"check.py", "pass"},
                       {"valid.py", "pass"},
                       {"s/1.in", "1\n"},
                       {"t/1.in", "2\n"}});
  const Words check{"check",
                    describe("input = 'n = 1..9'\nchecker = 'check.py'\nvalidator = 'valid.py'\nsamples = 's'"),
                    write("a.py", "print(1)"), "--tests", "t"};
  std::set<std::string> runs{report(check).run};
  for (const std::string file : {"two.py", "check.py", "valid.py", "s/1.in", "t/1.in"}) {
    write(file, file.ends_with(".in") ? "3\n" : read(file) + "\n");
    EXPECT_TRUE(runs.insert(report(check).run).second) << file;
  }
}

TEST_F(OwnProblem, ToleranceAndSamplesAreHonoured) {
  const std::string problem = describe("input = 'n = 1..1000'\ntolerance = 1e-3\nsamples = 's'");
  write_files(path("s"), {{"1.in", "777\n"}, {"1.out", "1554\n"}});
  EXPECT_EQ(result({"check", problem, write("a.py", "print(2.0001 * int(input()))"), "--cases", "30"}).verdict,
            Verdict::AC);
  EXPECT_EQ(result({"check", problem, write("b.py", "n = int(input())\nprint('nan' if n == 777 else 2 * n)")}).cases,
            1);
  write("s/1.out", "5\n");
  EXPECT_THAT(rulefuzz({"check", problem, "a.py"}).err, HasSubstr("does not give the answer"));
}

TEST_F(OwnProblem, AnExportNamesTheValidatorThatItCannotCarry) {
  write("valid.c", "int main() { return 0; }");
  const std::string problem = describe("input = 'n = 1..99'\nvalidator = 'valid.c'");
  const Finished finished = rulefuzz({"gen", problem, "--count", "3", "--random", "--format", "kattis", "-o", "k"});
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.err, HasSubstr("valid.c is not in the package"));
}

TEST_F(OwnProblem, TestlibPiecesPlugInAndExport) {
  write("lib.h", "#include <fstream>\n#include <iostream>\n");
  write("check.cpp",
        "#include \"lib.h\"\nint main(int, char** v) { int n, out = 1, problem; std::ifstream(v[1]) >> n; "
        "std::ifstream(v[2]) >> out;"
        " std::ifstream(v[3]) >> problem; if (problem != 2 * n) return 3; if (out % 2) return 1; }");
  write("valid.cpp", "#include \"lib.h\"\nint main() { int n; std::cin >> n; if (n == 1) return 3; }");
  const std::string problem = describe("input = 'n = 1..99'\nchecker = 'check.cpp'\nvalidator = 'valid.cpp'");
  EXPECT_EQ(result({"check", problem, write("even.py", "print(0)"), "--cases", "10"}).verdict, Verdict::AC);
  EXPECT_EQ(result({"check", problem, write("echo.py", "print(input())")}).counterexample.value().input, "3\n");

  ASSERT_EQ(rulefuzz({"gen", problem, "--count", "3", "--format", "kattis", "-o", "k"}).code, 0);
  const std::string folder = "k/output_validators/check/";
  ASSERT_EQ(run({"g++", folder + "check.cpp", "-o", "checker"}).err, "");
  const Words checker{"./checker", "k/data/sample/1.in", "k/data/sample/1.ans", "."};
  EXPECT_EQ(run(checker, "8").code, 42);
  EXPECT_EQ(run(checker, "7").code, 43);

  write("right.py", "print(1)");
  const Finished refused = rulefuzz({"check", problem, "even.py", "--cases", "10"});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.out, HasSubstr("takes none of the reference's own outputs"));
}

}  // namespace
}  // namespace rulefuzz::test
