// What a Kattis package's keys and files mean. The problem is to double a number.
#include "tests/common/harness.hpp"
#include "tools/spec/packages/packages.hpp"
#include "tools/support/errors.hpp"

namespace rulefuzz::test {
namespace {

class Kattis : public Workspace {
 protected:
  void SetUp() override {
    settings("");
    write("right.py", "print(2 * int(input()))");
    write("k/submissions/accepted/a.py", read("right.py"));
    write("k/input_validators/v.ctd", "INT(1, 99) NEWLINE");
    add_test("sample/1", "2", "4");
  }

  void settings(const std::string& more) const { write("k/problem.yaml", "limits: {time_limit: 5}\n" + more); }
  void add_test(const std::string& name, const std::string& input, const std::string& answer) const {
    write("k/data/" + name + ".in", input + "\n");
    write("k/data/" + name + ".ans", answer + "\n");
  }
  [[nodiscard]] Specification opened() const { return packages::open(path("k")).value(); }
  [[nodiscard]] std::string refusal() const {
    try {
      return "it opens, as " + opened().name;
    } catch (const InputError& error) {
      return error.what();
    }
  }
  [[nodiscard]] report::Result checked(const std::string& source) const {
    return result({"check", "k", write("mine.py", source), "--cases", "30"});
  }
  [[nodiscard]] Labelled solution_named(const std::string& name) const {
    const std::vector<Labelled> all = opened().solutions;
    return all.at(std::ranges::find(all, "submissions/" + name, &Labelled::name) - all.begin());
  }
};

TEST_F(Kattis, AnInputOnWhichAcceptedSolutionsPartWaysAccusesNobody) {
  write("k/submissions/accepted/b.py", "n = int(input())\nprint(n + n)");
  write("k/submissions/accepted/c.py", "n = int(input())\nprint(2 * n if n > 1 else 0)");
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n if n > 1 else -1)").verdict, Verdict::AC);
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n if n < 99 else -1)").verdict, Verdict::WA);
  EXPECT_EQ(result({"check", "k", "k/submissions/accepted/c.py", "--cases", "30"}).verdict, Verdict::WA);
}

TEST_F(Kattis, AReferenceThatFillsATableAtItsStartGivesWay) {
  const std::string doubling = "int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }";
  write("k/submissions/accepted/heavy.c",
        "#include <stdio.h>\nint main() { for (volatile int i = 0; i < 30000000; ++i); " + doubling);
  write("k/submissions/accepted/light.c", "#include <stdio.h>\nint main() { " + doubling);
  EXPECT_THAT(checked(read("right.py")).basis.value().against, HasSubstr("light.c"));
}

TEST_F(Kattis, AnAcceptedSolutionThatHangsOnSmallInputsKeepsItsReach) {
  write("k/problem.yaml", "limits: {time_limit: 1}\n");
  write("k/submissions/accepted/a.py", "n = int(input())\nwhile n == 40: pass\nprint(2 * n)");
  const report::Result late = result({"check", "k", write("mine.py", "n = int(input())\nprint(2 * n + (n == 77))"),
                                      "--input", "n = {2, 40, 77}", "--cases", "30"});
  EXPECT_EQ(late.counterexample.value().input, "77\n");
}

TEST_F(Kattis, WhatCouldChangeAVerdictIsRefusedByName) {
  for (const auto& [more, named] : {std::pair("validator_flags: float_tolerence 1e-6", "`float_tolerence`"),
                                    {"validator_flag: case_sensitive", "was `validator_flags` meant?"},
                                    {"validator_flags: float_tolerance", "no number"},
                                    {"type: multi-pass", "`multi-pass`"}}) {
    settings(more);
    EXPECT_THAT(refusal(), HasSubstr(named));
  }
  settings("");
  write("k/data/sample/1.yaml", "args: [3]");
  EXPECT_THAT(refusal(), HasSubstr("1.yaml has `args`"));
  write("k/data/sample/1.yaml", "args: []");
  write("k/data/sample/1.files/factor.txt", "3");
  EXPECT_THAT(refusal(), HasSubstr("`.files`"));
}

TEST_F(Kattis, AnythingElseThatIsNotKnownIsNamed) {
  settings("difficulty: 3\nvalidator_flags: \"float_tolerance\u00a01e6\"");
  write("k/input_validator/v.py", "");
  write("k/submissions/odd/b.py", "print(1)");
  write("k/data/secret/2.ans", "6\n");
  const std::string remarks = joined(report({"check", "k", "right.py", "--cases", "5"}).remarks, "\n");
  for (const char* named : {"`difficulty`", "`input_validator`", "odd/b.py", "secret/2.in", "nearly any number"})
    EXPECT_THAT(remarks, HasSubstr(named));
}

TEST_F(Kattis, WithNoSecretTestTheLastGroupStillGivesItsFlags) {
  const auto flags = [this] { return opened().validators.at(0).arguments; };
  write("k/data/generator.sh", "TOP=500\ngroup small 10\nlimits n=5\ngroup large 90\nlimits n=${TOP} m=7  # all\n");
  EXPECT_THAT(flags(), ElementsAre("n=500", "m=7"));
  write("k/data/generator.sh", "group large 90\nlimits n=$((2 * 250))\n");
  EXPECT_THAT(flags(), ::testing::IsEmpty());
  write("k/data/secret/g9/testdata.yaml", "input_validator_flags: n=9");
  write("k/data/secret/g10/testdata.yaml", "input_validator_flags: n=10");
  EXPECT_THAT(flags(), ElementsAre("n=10"));
}

TEST_F(Kattis, AScoringProblemsPartialSolutionsGiveWay) {
  settings("type: scoring");
  write("k/submissions/accepted/a.py", "print(0)");
  write("k/submissions/accepted/b.py", "n = int(input())\nassert n < 50\nprint(2 * n)");
  write("k/submissions/accepted/c.py", read("right.py"));
  EXPECT_EQ(checked(read("right.py")).verdict, Verdict::AC);
  const report::Result judged = checked("n = int(input())\nprint(2 * n + (n > 60))");
  EXPECT_EQ(judged.counterexample.value().input, "61\n");
}

TEST_F(Kattis, AFullSolutionsAssertionRulesAnInputOutOfAScoringProblem) {
  settings("type: scoring");
  add_test("secret/1", "98", "196");
  write("k/submissions/accepted/b.py", "n = int(input())\nassert n < 50\nprint(2 * n)");
  write("k/submissions/accepted/c.py", "n = int(input())\nassert n > 1\nprint(2 * n)");
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n + (n == 1))").verdict, Verdict::AC);
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n + (n == 99))").verdict, Verdict::WA);
}

TEST_F(Kattis, EachGroupHasItsOwnFlags) {
  fs::remove(path("k/input_validators/v.ctd"));
  write("k/input_validators/v.py", "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)");
  write("k/data/testdata.yaml", "input_validator_flags: 9");
  add_test("secret/close/1", "5000", "10000");
  write("k/data/secret/close/testdata.yaml", "input_validator_flags: 5000");
  add_test("secret/rough/1", "9000", "18000");
  write("k/data/secret/rough/testdata.yaml",
        "input_validator_flags: 9000\noutput_validator_flags: float_tolerance 0.1");
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n + (n == 9000))").verdict, Verdict::AC);
  const report::Result failed = checked("n = int(input())\nprint(2 * n + (n > 100))");
  EXPECT_EQ(failed.stored_tests.value().failed, "secret/close/1.in");
  EXPECT_LT(std::stoi(failed.counterexample.value().input.value()), 5000);
  EXPECT_THAT(report({"check", "k", "--cases", "3"}).illegal_tests, IsEmpty());
}

TEST_F(Kattis, ScriptsBuildAndStartAValidator) {
  settings("validation: custom");
  write("k/output_validators/v/build", "#!/bin/sh\ncc -o run check.c\n");
  write("k/output_validators/v/check.c",
        "#include <stdio.h>\nint main(int c, char** v) { int n, out = 1; fscanf(fopen(v[1], \"r\"), \"%d\", &n);"
        " scanf(\"%d\", &out); return out * out == 4 * n * n ? 42 : 43; }");
  EXPECT_EQ(checked("print(-2 * int(input()))").verdict, Verdict::AC);
  EXPECT_EQ(checked("print(input())").verdict, Verdict::WA);
}

TEST_F(Kattis, AnAnswerFileMayBeAHintAndNoOutput) {
  settings("validation: custom");
  add_test("sample/1", "2", "half 2");
  write("k/output_validators/v.py",
        "import sys\nhalf = int(open(sys.argv[2]).read().split()[1])\n"
        "sys.exit(42 if input() in (str(2 * half), str(-2 * half)) else 43)");
  const report::Result other = checked("print(-2 * int(input()))");
  EXPECT_EQ(other.verdict, Verdict::AC);
  EXPECT_EQ(other.basis.value().against, "stored answers");
  EXPECT_EQ(checked("print('half', input())").stored_tests.value().failed, "sample/1.in");
}

TEST_F(Kattis, AStoredAnswerThatTheAcceptedSolutionsContradictAccusesNobody) {
  fs::remove(path("k/input_validators/v.ctd"));
  add_test("secret/long", "3" + std::string(30000, ' '), "7");
  const report::Result judged = checked(read("right.py"));
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_THAT(judged.warnings, ElementsAre(HasSubstr("secret/long.in, which does not count")));
}

TEST_F(Kattis, TestsReachProgramsByteForByteUnlessTheValidatorMindsCrlf) {
  const std::string counts_bytes = "import sys\nprint(len(sys.stdin.buffer.read()))";
  write("k/submissions/accepted/a.py", counts_bytes);
  add_test("sample/1", "2\r", "2");
  EXPECT_THAT(checked(counts_bytes).warnings, IsEmpty());
  fs::remove(path("k/input_validators/v.ctd"));
  add_test("sample/1", "\xB0\xA1\r", "4");
  const report::Result judged = checked(counts_bytes);
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_THAT(judged.warnings, IsEmpty());
}

TEST_F(Kattis, LabelsComeFromFoldersSettingsAndComments) {
  using enum Verdict;
  settings("problem_format_version: 2025-09");
  for (const std::string name : {"wrong_answer/a.py", "other/b1.py", "other/c.py"})
    write("k/submissions/" + name, "pass");
  write("k/submissions/mixed/d.py", "# @EXPECTED_RESULTS@: CORRECT, TIMELIMIT");
  write("k/submissions/submissions.yaml",
        "wrong_answer: {permitted: [AC, WA, TLE]}\nother/{a,b}*.py: {required: [WA]}\nother/c.py: {permitted: [AC]}");
  EXPECT_THAT(solution_named("wrong_answer/a.py").passes_over, ElementsAre(TLE));
  EXPECT_THAT(solution_named("other/b1.py").earns, ElementsAre(WA));
  EXPECT_TRUE(solution_named("other/c.py").is_right());
  EXPECT_THAT(solution_named("mixed/d.py").earns, ::testing::IsSupersetOf({AC, TLE}));
}

TEST_F(Kattis, ConstantsAreFilledIntoThePackagesProgramsAlone) {
  settings("problem_format_version: 2025-09\nconstants: {most: 7, factor: {value: 2, word: two}}");
  write("k/input_validators/v.ctd", "INT(1, {{most}}) NEWLINE");
  write("k/submissions/accepted/a.py", "assert '{{factor.word}}' == 'two'\nprint({{factor}} * int(input()))");
  const report::Result judged = checked("n = int(input())\nassert n <= 7 and len('{{most}}') == 8\nprint(2 * n)");
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_GE(judged.basis.value().compared, 7);
}

TEST_F(Kattis, GeneratorsYamlSaysHowGeneratorsAreCalledAndStandsForTheTests) {
  write("k/generators/g.py", "import sys\nprint(int(sys.argv[1][5:]) % int(sys.argv[2]) + 1)");
  write("k/generators/file.py", "import sys\nopen('testcase.in', 'w').write(sys.argv[1] + '\\n')");
  write("k/generators/generators.yaml", R"(data:
  secret:
    test_group.yaml: {output_validator_args: [float_tolerance, "0.01"]}
    data:
      - given: {in: "50", ans: "100"}
      - drawn: g.py seed={seed:1} '9'
      - counted: {generate: "file.py {count}", count: 71..=72}
)");
  const Specification spec = opened();
  EXPECT_THAT(spec.generators.at(0).arguments, ElementsAre("seed={seed}", "9"));
  EXPECT_EQ(spec.tolerance.value().relative, 0.01);
  EXPECT_EQ(spec.tests.size(), 5);
  EXPECT_EQ(checked("n = int(input())\nprint(2 * n * (n != 72))").stored_tests.value().failed,
            "secret/3-counted-72.in");
  EXPECT_FALSE(fs::exists(path("k/data/secret")));
}

TEST_F(Kattis, AZipsLinksAreFollowedWithinItAndNoFurther) {
  const auto zip_with_link_to = [&](const std::string& target) {
    return run({"python3", "-c", R"(import os, sys, zipfile
with zipfile.ZipFile("k.zip", "w") as archive:
    for folder, _, names in os.walk("k"):
        for name in names: archive.write(os.path.join(folder, name))
    link = zipfile.ZipInfo("k/data/secret/3.in")
    link.external_attr = 0o120777 << 16
    archive.writestr(link, sys.argv[1]))",
                target})
        .code;
  };
  write("k/data/secret/3.ans", "4\n");
  ASSERT_EQ(zip_with_link_to("../sample/1.in"), 0);
  EXPECT_EQ(result({"check", "k.zip", "right.py", "--cases", "5"}).stored_tests.value().count, 1);
  ASSERT_EQ(zip_with_link_to("../../../../../right.py"), 0);
  EXPECT_THAT(rulefuzz({"check", "k.zip", "right.py"}).err, HasSubstr("holds a link that leads outside"));
}

TEST_F(Kattis, ACheckerThatOnlyDomjudgeHasIsAskedFor) {
  write("k/domjudge-problem.ini", "special_compare = 'theirs'\nspecial_run = '' ; none");
  EXPECT_THAT(rulefuzz({"check", "k", "right.py"}).err, HasSubstr("special_compare = theirs"));
}

}  // namespace
}  // namespace rulefuzz::test
