// Small packages of each format. The problem is to add up an array; the wrong solution adds each value only once.
#include "tools/spec/packages/packages.hpp"

#include "tests/common/harness.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::test {
namespace {

const std::string kStart = "#include <stdio.h>\nint main() { int n, x, sum = 0, seen[1001] = {0}; scanf(\"%d\", &n);";
const std::string kRight = kStart + "while (n--) scanf(\"%d\", &x), sum += x; printf(\"%d\\n\", sum); }";
const std::string kWrong =
    kStart + "while (n--) scanf(\"%d\", &x), sum += seen[x]++ ? 0 : x; printf(\"%d\\n\", sum); }";
const std::string kScript = "INT(1, 50, n) NEWLINE\nREP(n, SPACE) INT(1, 1000) END NEWLINE\n";
const std::string kTestlibValidator =
    "#include \"testlib.h\"\nint main(int c, char** v) { registerValidation(c, v); int n = inf.readInt(1, 50);"
    "inf.readEoln(); inf.readInts(n, 1, 1000); inf.readEoln(); inf.readEof(); }";
// Kattis checkers for a problem that has no solution with one number, though its validator allows that.
const std::string kFaultsOneNumber = R"(#include <stdio.h>
int main(int c, char** v) { int n; fscanf(fopen(v[1], "r"), "%d", &n); return n == 1 ? 1 : 42; })";
const std::string kWantsNoneForOneNumber = R"(#include <stdio.h>
int main(int c, char** v) {
  int n, answer, output;
  fscanf(fopen(v[1], "r"), "%d", &n), fscanf(fopen(v[2], "r"), "%d", &answer), scanf("%d", &output);
  return n == 1 && answer != -1 ? 1 : answer == output ? 42 : 43;
})";
const std::string kSmallest = "2\n1 1\n";

class Package : public Workspace {
 protected:
  void SetUp() override {
    write("right.c", kRight);
    write("wrong.c", kWrong);
  }

  void write_kattis(const std::string& settings = "limits: {time_limit: 2}\n") const {
    write("sum/problem.yaml", "name: Sum\n" + settings);
    write("sum/input_validators/sum.ctd", kScript);
    write("sum/data/sample/1.in", "2\n3 4\n");
    write("sum/data/sample/1.ans", "7\n");
    write("sum/data/secret/big/1.in", "3\n1 2 900\n");
    write("sum/data/secret/big/1.ans", "903\n");
    write("sum/submissions/accepted/right.c", kRight);
    write("sum/submissions/wrong_answer/once.c", kWrong);
  }

  [[nodiscard]] Specification opened(const std::string& name) const { return packages::open(path(name)).value(); }
  [[nodiscard]] std::string counterexample(const std::string& problem) const {
    return result({"check", problem, "wrong.c", "--cases", "300"}).counterexample.value().input.value();
  }
  [[nodiscard]] std::string refusal(const std::string& problem) const {
    const Finished finished = rulefuzz({"check", problem, "right.c"});
    EXPECT_EQ(finished.code, 2);
    return finished.err;
  }

  // The wrong solution gets through the stored tests, until its counterexample is among them.
  void expect_export_to_close_the_gap(const std::string& package) const {
    const Finished first = rulefuzz({"check", package, "--cases", "100", "--export", package});
    EXPECT_EQ(first.code, 0) << first.out << first.err;
    EXPECT_THAT(first.out, HasSubstr("the stored tests let these through"));
    const report::Result again = report({"check", package, "--cases", "20"}).results.back();
    EXPECT_TRUE(again.as_labelled);
    EXPECT_TRUE(again.stored_tests.value().failed.has_value());
  }
};

TEST_F(Package, KattisRunsItsTestsFirstAndThenFreshCases) {
  write_kattis();
  EXPECT_EQ(counterexample("sum"), kSmallest);
  write("big.c", replaced(kRight, "sum += x", "sum += x == 900 ? 0 : x"));
  const report::Result judged = result({"check", "sum", "big.c"});
  EXPECT_EQ(judged.stored_tests.value().failed, "secret/big/1.in");
  EXPECT_EQ(judged.counterexample.value().input, "1\n900\n");
  expect_export_to_close_the_gap("sum");
  EXPECT_EQ(read("sum/data/secret/big/rulefuzz-001.in"), kSmallest);
}

TEST_F(Package, KattisHasItsOwnConventions) {
  write_kattis("validator_flags: float_absolute_tolerance 0.5\nlimits:\n  time_multiplier: 3\n  memory: 100\n");
  const Specification spec = opened("sum");
  EXPECT_TRUE(spec.ignores_case);
  EXPECT_EQ(spec.tolerance.value().absolute, 0.5);
  EXPECT_EQ(spec.tolerance->relative, 0);
  EXPECT_EQ(spec.limits.memory_mib, 100);
  EXPECT_FALSE(spec.limits.takes_time_bonus || spec.limits.takes_memory_bonus);
  EXPECT_EQ(spec.conventions.time_rule.value().factor, 3);
  EXPECT_THAT(report({"check", "sum", "--cases", "50"}).remarks, ::testing::Contains(HasSubstr("1 s was used")));
}

TEST_F(Package, KattisTakesAnyMainClassAndSeveralFiles) {
  write_kattis("limits: {time_limit: 10}\n");
  write("Sum.java",
        "package mine; public class Sum { public static void main(String[] a) {"
        "var in = new java.util.Scanner(System.in); int sum = 0;"
        "for (int n = in.nextInt(); n > 0; --n) sum += in.nextInt(); System.out.println(sum); } }");
  write("parts/body.h", kRight);
  write("parts/sum.c", "#include \"body.h\"\n");
  for (const std::string file : {"Sum.java", "parts/sum.c"}) {
    const report::Result judged = result({"check", "sum", file, "--cases", "2", "--strict"});
    EXPECT_EQ(judged.verdict, Verdict::AC) << file;
    EXPECT_THAT(judged.warnings, ::testing::IsEmpty()) << file;
  }
}

TEST_F(Package, TheCurrentKattisFormatAndItsCheckerAreRead) {
  write_kattis("problem_format_version: 2025-09\nlimits: {time_limit: 1.5}\n");
  write("sum/data/secret/test_group.yaml", "output_validator_args: [word]\n");
  write("sum/output_validator/reason.py", "TEXT = 'not the sum'");
  write(
      "sum/output_validator/main.py",
      "import sys, reason\nassert sys.argv[4] == 'word'\nif input() == open(sys.argv[2]).read().strip(): sys.exit(42)\n"
      "open(sys.argv[3] + 'judgemessage.txt', 'w').write(reason.TEXT)\nsys.exit(43)");
  EXPECT_EQ(opened("sum").limits.seconds, 1.5);
  EXPECT_EQ(result({"check", "sum", "wrong.c", "--shrink-seconds", "0"}).message, "not the sum");
}

TEST_F(Package, AnOpaqueValidatorGatesWhatIsLearntFromTheTestsAndWidensIt) {
  write_kattis();
  fs::remove(path("sum/input_validators/sum.ctd"));
  write("sum/input_validators/check.c",
        "#include <stdio.h>\nint main() { int n, x; if (scanf(\"%d\", &n) != 1 || n < 1 || n > 700) return 43;"
        "while (n--) if (scanf(\"%d\", &x) != 1 || x < 1 || x > 1000 || x == 5) return 0; return 42; }");
  write("five.c", replaced(kRight, "sum += x", "sum += x == 5 ? 0 : x"));
  EXPECT_EQ(result({"check", "sum", "five.c", "--cases", "400"}).verdict, Verdict::AC);
  write("long.c", replaced(kRight, "while (n--)", "if (n > 650) return 1; while (n--)"));
  EXPECT_EQ(result({"check", "sum", "long.c", "--cases", "1000", "--shrink-seconds", "0"}).verdict, Verdict::RE);
}

TEST_F(Package, TheAuditFindsIllegalTestsAndAWrongJury) {
  write_kattis();
  write("sum/submissions/accepted/a_reference.c", kWrong);
  write("sum/submissions/accepted/second.c", kRight + "\n");
  write("sum/data/secret/big/2.in", "1\n0\n");
  write("sum/data/secret/big/2.ans", "5\n");
  fs::remove_all(path("sum/submissions/wrong_answer"));
  const report::Report audit = report({"check", "sum", "--cases", "100"});
  EXPECT_THAT(audit.illegal_tests, ElementsAre(HasSubstr("secret/big/2.in")));
  ASSERT_EQ(audit.results.size(), 3);
  EXPECT_FALSE(audit.results[0].as_labelled);
  EXPECT_EQ(audit.results[0].counterexample.value().expected, "2\n");
  EXPECT_TRUE(audit.results[1].as_labelled && audit.results[2].as_labelled);
  EXPECT_EQ(report::exit_code(audit), 1);
}

TEST_F(Package, AnInputWithNoRightAnswerCondemnsNobody) {
  write_kattis("validation: custom\nlimits: {time_limit: 2}\n");
  write("sum/output_validators/one.c", kFaultsOneNumber);
  write("strict.c", replaced(kRight, "while (n--)", "if (n == 1) return 1; while (n--)"));
  EXPECT_EQ(result({"check", "sum", "strict.c", "--cases", "60"}).verdict, Verdict::AC);
  write("crashes.c", replaced(kRight, "while (n--)", "if (n == 4) return 1; while (n--)"));
  EXPECT_EQ(result({"check", "sum", "crashes.c", "--cases", "60"}).verdict, Verdict::RE);
}

TEST_F(Package, ACrashWhereNoSolutionExistsIsNeitherTimedNorWarnedOf) {
  write_kattis("validation: custom\nlimits: {time_limit: 2}\n");
  write("sum/output_validators/one.c", kFaultsOneNumber);
  write("slowest.c", "#include <assert.h>\n" +
                         replaced(kRight, "while (n--)",
                                  "for (volatile int i = 0; n == 1 && i < 9000000; ++i); assert(n != 1); while (n--)"));
  const report::Result passed = result({"check", "sum", "slowest.c", "--cases", "400"});
  EXPECT_EQ(passed.verdict, Verdict::AC);
  EXPECT_THAT(passed.warnings, ::testing::IsEmpty());
}

TEST_F(Package, OnlyAnAuditBlamesTheReferenceWhereTheCheckerRejectsIt) {
  write_kattis("validation: custom\nlimits: {time_limit: 2}\n");
  fs::remove_all(path("sum/submissions/wrong_answer"));
  write("sum/output_validators/none.c", kWantsNoneForOneNumber);
  const std::string says_none = replaced(kRight, "while (n--)", "if (n == 1) return !puts(\"-1\"); while (n--)");
  write("none.c", says_none);
  const Finished alone = rulefuzz({"check", "sum", "none.c", "--cases", "60"});
  EXPECT_EQ(alone.code, 0) << alone.out;
  EXPECT_THAT(alone.out, HasSubstr("some inputs were passed over"));

  write("sum/submissions/accepted/says_none.c", says_none);
  const report::Report audit = report({"check", "sum", "--cases", "60"});
  ASSERT_EQ(audit.results.size(), 2);
  EXPECT_THAT(audit.results[0].message, HasSubstr("it is the validator that is at fault"));
  EXPECT_TRUE(audit.results[1].as_labelled);
}

TEST_F(Package, TheLimitGrowsWhereTheJurysOwnSolutionNeedsIt) {
  write_kattis("limits: {time_limit: 0.1}\n");
  const std::string slow =
      "#include <time.h>\n" + replaced(kRight, "while (n--)", "while (clock() < CLOCKS_PER_SEC / 7) {} while (n--)");
  write("sum/submissions/accepted/right.c", slow);
  const report::Result judged = result({"check", "sum", write("alike.c", slow), "--cases", "1"});
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_THAT(judged.warnings, ElementsAre(HasSubstr("times as long")));
  EXPECT_EQ(result({"check", "sum", "alike.c", "--time-limit", "0.1", "--shrink-seconds", "0"}).verdict, Verdict::TLE);
}

TEST_F(Package, WhatCannotBeRunIsRefused) {
  write_kattis("type: multi-pass\n");
  EXPECT_THAT(refusal("sum"), HasSubstr("multi-pass"));
  write_kattis("limits: {memory: lots}\n");
  EXPECT_THAT(refusal("sum"), HasSubstr("problem.yaml:2:18: `memory` must be a number"));
  write_kattis();
  fs::remove_all(path("sum/submissions/accepted"));
  EXPECT_THAT(rulefuzz({"gen", "sum", "-o", "tests"}).err, HasSubstr("has no right solution"));
  EXPECT_THAT(refusal("90210"), HasSubstr("git clone"));
}

TEST_F(Package, AZipIsReadAndANameIsLookedUp) {
  write_kattis();
  fs::create_directories(path("all/2026"));
  zip_folder(path("sum"), path("all/2026/total.zip"));
  EXPECT_EQ(counterexample("all/2026/total.zip"), kSmallest);
  EXPECT_EQ(packages::find("total", {path("nowhere"), path("all")}), path("all/2026/total.zip"));
  EXPECT_EQ(packages::find("2026", {path("all")}), std::nullopt);
}

TEST_F(Package, ATestcaseFolderUsesEveryGeneratorThatWorks) {
  write("7/metadata.yaml", "title: Sum\ntimeLimitMs: 1500\n");
  write("7/validator.cpp", kTestlibValidator);
  write("7/correct.c", kRight);
  write("7/rejected_once.c", kWrong);
  write("7/sample_1.in", "2\r\n3 4\r\n");
  write("7/singlegen_long.py", "print(50)\nprint(*range(1, 51))");
  write("7/generator_a.py", "import random\nprint(1)\nprint(random.randint(1, 9))");
  write("7/generator_broken.py", "raise ValueError");
  EXPECT_EQ(opened("7").limits.seconds, 1.5);
  const report::Report judged = report({"check", "7", "right.c", "--cases", "80"});
  EXPECT_EQ(judged.results.at(0).stored_tests.value().count, 2);
  EXPECT_THAT(judged.remarks, ElementsAre(HasSubstr("generator_broken.py")));
  expect_export_to_close_the_gap("7");
}

TEST_F(Package, LibraryCheckerGetsItsParametersAndGeneratedTests) {
  write("sum/info.toml",
        "timelimit = 2.0\n[[tests]]\nname = 'one.cpp'\nnumber = 2\n[[solutions]]\nname = 'once.cpp'\nexpect = 'WA'\n"
        "[params]\nN_MAX = 50\n");
  write("sum/verifier.cpp", "#include \"params.h\"\n" + replaced(kTestlibValidator, "50", "N_MAX"));
  write("sum/gen/one.cpp",
        "#include <cstdio>\n#include \"../params.h\"\nint main(int, char** v) { printf(\"1\\n%lld\\n\", N_MAX + "
        "v[1][0]); }");
  write("sum/sol/correct.cpp", kRight);
  write("sum/sol/once.cpp", kWrong);
  expect_export_to_close_the_gap("sum");
  EXPECT_EQ(read("sum/gen/rulefuzz1_00.in"), kSmallest);
}

TEST_F(Package, PolygonGeneratesTheTestsThatItLacks) {
  write("sum/problem.xml",
        R"(<problem><judging><testset name="tests"><time-limit>1000</time-limit><test-count>2</test-count>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test method="manual" sample="true"/><test cmd="gen 7" method="generated"/></tests></testset></judging>
    <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
    <assets><checker name="std::ncmp.cpp"/><validators><validator><source path="files/val.cpp"/></validator></validators>
    <solutions><solution tag="main"><source path="solutions/right.c"/></solution>
    <solution tag="wrong-answer"><source path="solutions/once.c"/></solution></solutions></assets></problem>)");
  write("sum/tests/01", "2\n3 4\n");
  write("sum/files/gen.py", "import sys\nprint(1)\nprint(sys.argv[1])");
  write("sum/files/val.cpp", kTestlibValidator);
  write("sum/solutions/right.c", kRight);
  write("sum/solutions/once.c", kWrong);
  expect_export_to_close_the_gap("sum");
  EXPECT_EQ(read("sum/tests/03.a"), "2\n");
  EXPECT_TRUE(opened("sum").house.takes_any_main_class);
  write("sum/problem.xml", replaced(read("sum/problem.xml"), "solutions/right.c", "../right.c"));
  EXPECT_THAT(refusal("sum"), HasSubstr("outside itself"));
}

TEST_F(Package, WhatIsExportedIsImportedWhole) {
  const std::string description = "n = 1..9\na[n] = 1..1000\n";
  write("statement.md", "Print the **sum** of $a_1, \\dots, a_n$, where n<10 and it costs $5.\n\n## Input\n");
  write("gen.py", "import random\nprint(1)\nprint(random.randint(1, 9))");
  write("fast.pypy", "input()\nprint(sum(map(int, input().split())))");
  write("kim.java", "public class Main { public static void main(String[] a) { System.out.println(1); } }");
  write("problem.toml",
        "name = 'a_sum'\nreference = 'right.c'\naccepted = ['fast.pypy']\nwrong = ['wrong.c', 'kim.java']\ntolerance = "
        "1e-6\n"
        "time_limit = 3\nmemory_limit = 300\nstatement = 'statement.md'\ngenerator = 'gen.py'\n"
        "generator_arguments = ['-x', 'a b']\ninput = '''\n" +
            description + "'''\n");
  ASSERT_EQ(rulefuzz({"gen", "problem.toml", "--count", "5", "--format", "domjudge", "-o", "out"}).code, 0);
  const Specification spec = opened("out/asum.zip");
  EXPECT_EQ(std::tuple(spec.title, spec.input, spec.limits.seconds, spec.limits.memory_mib, spec.ignores_case),
            std::tuple("a_sum", description, 3, 300, false));
  EXPECT_EQ(spec.tolerance.value().relative, 1e-6);
  EXPECT_EQ(read_file(spec.reference.file), kRight);
  EXPECT_THAT(spec.generators.at(0).arguments, ElementsAre("-x", "a b"));
  EXPECT_EQ(spec.tests.size(), 5);
  EXPECT_THAT(spec.statement, HasSubstr("%% plainproblemname: a_sum"));
  EXPECT_THAT(spec.statement,
              HasSubstr("\\textbf{sum} of $a_1, \\dots, a_n$, where n\\textless{}10 and it costs \\$5."));
  EXPECT_THAT(spec.statement, HasSubstr("\\section*{Input}"));
  EXPECT_THAT(read("out/asum.zip"), HasSubstr("submissions/wrong_answer/kim/PK"));
  Words names;
  for (const report::Result& judged : report({"check", "out/asum.zip", "--cases", "10"}).results)
    names.push_back(judged.as_labelled ? judged.subject : "");
  EXPECT_THAT(names, ElementsAre("submissions/accepted/fast.py", "submissions/wrong_answer/kim/Main.java",
                                 "submissions/wrong_answer/wrong.c"));
  EXPECT_THAT(rulefuzz({"gen", "problem.toml", "--random", "--format", "oj", "-o", "oj"}).err,
              HasSubstr("oj test -e 1e-06"));
}

// Like testlib.h, this checker's own objects fail any process that ends without having judged.
TEST_F(Package, AnExportedCheckerFollowsKattissConventions) {
  write("checker.cpp",
        "#include <cstdio>\n#include <unistd.h>\nstruct Guard { ~Guard() { _exit(3); } } guard;\n"
        "int main(int, char** v) { int given = 0, right = 0; fscanf(fopen(v[2], \"r\"), \"%d\", &given);"
        "fscanf(fopen(v[3], \"r\"), \"%d\", &right); fprintf(stderr, \"off by %d\", right - given); _exit(given != "
        "right); }");
  ASSERT_EQ(rulefuzz({"gen", "right.c", "--input", "n = 1..9\\na[n] = 1..9", "--checker", "checker.cpp", "--random",
                      "--count", "2", "--format", "kattis", "-o", "sum"})
                .code,
            0);
  EXPECT_EQ(entries_of(path("sum/output_validators/checker")).size(), 1);
  EXPECT_EQ(result({"check", "sum", "wrong.c"}).message, "off by 1");
  write("spaced.c", replaced(kRight, "printf(\"", "printf(\" "));
  EXPECT_EQ(result({"check", "sum", "spaced.c", "--cases", "20"}).verdict, Verdict::AC);
}

}  // namespace
}  // namespace rulefuzz::test
