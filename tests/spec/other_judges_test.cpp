// What the settings of Polygon, Library Checker, testcase.ac and the editor mean. The problem is to double a number.
#include "tests/common/harness.hpp"
#include "tools/judge/languages.hpp"

namespace rulefuzz::test {
namespace {

class OtherJudge : public Workspace {
 protected:
  void SetUp() override {
    write("right.py", "print(2 * int(input()))");
    write("wrong.py", "n = int(input())\nprint(2 * n * (n < 40))");
  }

  static std::string testset(const std::string& name, const std::string& tests) {
    return "<testset name='" + name + "'><time-limit>5000</time-limit><input-path-pattern>" + name +
           "/%02d</input-path-pattern><answer-path-pattern>" + name + "/%02d.a</answer-path-pattern><tests>" + tests +
           "</tests></testset>";
  }
  void write_polygon(const std::string& testsets) const {
    write("p/problem.xml", "<problem><judging>" + testsets +
                               "</judging><files><executables><executable><source path='many.py'/></executable>"
                               "</executables></files><assets><checker name='std::ncmp.cpp'/><validators><validator>"
                               "<source path='v.cpp'/></validator></validators><solutions><solution tag='main'>"
                               "<source path='main.py'/></solution></solutions></assets></problem>");
    write("p/main.py", read("right.py"));
    write("p/many.py", "for name, n in (('2', 7), ('3', 45)): print(n, file=open(name, 'w'))");
    write("p/v.cpp",
          "#include \"testlib.h\"\nint main(int c, char** v) { registerValidation(c, v);"
          " inf.readInt(1, validator.group() == \"large\" ? 50 : 9); inf.readEoln(); inf.readEof(); }");
    write("p/tests/01", "2\n");
  }
  [[nodiscard]] report::StoredTests stored_tests_of(const std::string& package) const {
    return result({"check", package, "wrong.py", "--cases", "5"}).stored_tests.value();
  }
};

TEST_F(OtherJudge, PolygonMakesTheFilesOfOneRunOnceAndValidatesEachByItsGroup) {
  write_polygon(testset("tests", "<test/><test cmd='many " + path().string() + "' from-file='2'/><test cmd='many " +
                                     path().string() + "' from-file='3' group='large'/>"));
  EXPECT_THAT(rulefuzz({"check", "p", "right.py", "--cases", "5"}).err,
              ::testing::AnyOf(HasSubstr("making"), HasSubstr("answering")));
  EXPECT_EQ(stored_tests_of("p").failed, "tests/03");
  EXPECT_THAT(rulefuzz({"check", "p", "right.py", "--cases", "5"}).err, IsEmpty());
}

TEST_F(OtherJudge, PolygonRunsEveryTestSetAndRefusesATestThatItLacks) {
  write_polygon(testset("tests", "<test/>") + testset("more", "<test group='large'/>"));
  EXPECT_THAT(rulefuzz({"check", "p", "wrong.py"}).err, HasSubstr("lists the test more/01"));
  write("p/more/01", "41\n");
  EXPECT_EQ(stored_tests_of("p").failed, "more/01");
}

TEST_F(OtherJudge, AnExportThatWasCutShortIsFinishedInTheRightGroup) {
  write_polygon(testset("tests", "<test group='large'/>"));
  write("p/tests/02.a", "80\n");
  rulefuzz({"check", "p", "wrong.py", "--export", "p"});
  EXPECT_EQ(stored_tests_of("p").failed, "tests/02");
  EXPECT_EQ(rulefuzz({"check", "p", "--cases", "5"}).code, 0);
}

TEST_F(OtherJudge, AnExportAddsToAListOfTestsThatIsWrittenInline) {
  write("l/info.toml", "tests = [{ name = 'example.in', number = 1 }]  # kept\n");
  write("l/gen/example_00.in", "2\n");
  write("l/sol/correct.cpp", "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }");
  rulefuzz({"check", "l", "wrong.py", "--input", "n = 1..50", "--export", "l"});
  EXPECT_EQ(stored_tests_of("l").failed, "rulefuzz1_00");
  EXPECT_THAT(read("l/info.toml"), HasSubstr("# kept"));
}

TEST_F(OtherJudge, TheEditorsFileBringsItsCheckerAndLimits) {
  write("check.py", "import sys\nsys.exit(abs(int(open(sys.argv[2]).read())) != 2 * int(open(sys.argv[1]).read()))");
  write(".cph/a.PROB", R"({"memoryLimit": 20, "customCheckerPath": "C:\\moved\\check.py", "tests": [{"input": "3"}]})");
  const auto verdict_on = [&](const std::string& source) {
    return result({"check", "right.py", write("a.py", source), "--samples", ".cph/a.PROB", "--cases", "3"}).verdict;
  };
  EXPECT_EQ(verdict_on("print(-2 * int(input()))"), Verdict::AC);
  EXPECT_EQ(verdict_on("held = b'1' * 150_000_000\nprint(2 * int(input()))"), Verdict::MLE);
}

TEST_F(OtherJudge, PythonThatIsTooSlowOnlyUnderCPythonIsNoTimeOut) {
  if (judge::missing_tool(judge::language_named("pypy"))) GTEST_SKIP() << "PyPy is not installed";
  write("t/metadata.yaml", "externalLink: elsewhere\ntimeLimitMs: 1000");
  write("t/correct.py", read("right.py"));
  write("t/testcase_1.txt", "2\n");
  write("slow.py", "import sys\nwhile sys.implementation.name == 'cpython': pass\n" + read("right.py"));
  const report::Result judged = result({"check", "t", "slow.py", "--cases", "3"});
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_EQ(judged.language, "pypy");
  EXPECT_THAT(judged.warnings, ElementsAre(HasSubstr("submit it as that")));
}

TEST_F(OtherJudge, FoldersOfInputsAndOfOutputsArePairs) {
  write("s/in/a.txt", "45\n");
  write("s/out/a.txt", "90\n");
  EXPECT_EQ(result({"check", "right.py", "wrong.py", "--input", "n = 1..50", "--tests", "s"}).tests.at(0).name,
            "in/a.txt");
  write("s/out/a.txt", "91\n");
  EXPECT_THAT(rulefuzz({"check", "right.py", "wrong.py", "--samples", "s"}).err, HasSubstr("does not give the answer"));
}

TEST_F(OtherJudge, AnExportedPackageShowsTheSettersOwnSamples) {
  write("s/1.in", "33\n");
  write("problem.toml", "reference = 'right.py'\ninput = 'n = 1..50'\nsamples = 's'");
  ASSERT_EQ(rulefuzz({"gen", ".", "--format", "kattis", "--random", "--count", "1", "-o", "k"}).code, 0);
  rulefuzz({"check", ".", write("odd.py", "n = int(input())\nprint(2 * n * (n != 17))"), "--export", "k"});
  EXPECT_EQ(read("k/data/secret/002.in"), "17\n");
  EXPECT_EQ(read("k/data/sample/1.in") + read("k/data/sample/1.ans"), "33\n66\n");
}

}  // namespace
}  // namespace rulefuzz::test
