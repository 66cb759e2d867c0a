#include "common/harness.hpp"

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
  for (const auto& [name, words] :
       {std::pair("23288", 7), {"brackets", 1}, {"range-sums", 8}, {"shortest-path", 11}, {"tree-diameter", 7}}) {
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
  EXPECT_THAT(found.remarks, ElementsAre(HasSubstr("cases stay at or below"), HasSubstr("AssertionError")));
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

TEST_F(OwnProblem, TestlibPiecesPlugInAndExport) {
  write("lib.h", "#include <fstream>\n#include <iostream>\n");
  write("check.cpp",
        "#include \"lib.h\"\nint main(int, char** v) { int n, out = 1, jury; std::ifstream(v[1]) >> n; "
        "std::ifstream(v[2]) >> out;"
        " std::ifstream(v[3]) >> jury; if (jury != 2 * n) return 3; if (out % 2) return 1; }");
  write("valid.cpp", "#include \"lib.h\"\nint main() { int n; std::cin >> n; if (n == 1) return 3; }");
  const std::string problem = describe("input = 'n = 1..99'\nchecker = 'check.cpp'\nvalidator = 'valid.cpp'");
  EXPECT_EQ(result({"check", problem, write("even.py", "print(0)"), "--cases", "10"}).verdict, Verdict::AC);
  EXPECT_EQ(result({"check", problem, write("echo.py", "print(input())")}).counterexample.value().input, "3\n");

  ASSERT_EQ(rulefuzz({"gen", problem, "--count", "3", "--format", "kattis", "-o", "k"}).code, 0);
  const std::string folder = "k/output_validators/checker/";
  ASSERT_EQ(run({"g++", folder + "program.cpp", folder + "adapter.cpp", "-o", "checker"}).err, "");
  const Words checker{"./checker", "k/data/sample/1.in", "k/data/sample/1.ans", "."};
  EXPECT_EQ(run(checker, "8").code, 42);
  EXPECT_EQ(run(checker, "7").code, 43);

  write("right.py", "print(1)");
  EXPECT_EQ(result({"check", problem, "even.py"}).verdict, Verdict::SKIP);
}

TEST_F(OwnProblem, AGeneratorAloneGivesASmallerCaseThatIsNotCalledMinimal) {
  write("gen.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { printf(\"%d\\n\", atoi(v[1]) + "
        "atoi(v[2]) % 50); }");
  const report::Result judged = result({"check", describe("generator = 'gen.c'\ngenerator_arguments = ['100']"),
                                        write("a.py", "print(0)"), "--shrink-seconds", "100"});
  EXPECT_EQ(judged.counterexample.value().input, "100\n");
  EXPECT_EQ(judged.counterexample->minimality, Minimality::budget);
  EXPECT_THAT(judged.message, HasSubstr("not minimal"));
}

}  // namespace
}  // namespace rulefuzz::test
