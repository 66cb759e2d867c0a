#include "tests/common/harness.hpp"
#include "tools/formats/manifest.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/zip.hpp"

namespace rulefuzz::test {
namespace {

class Suites : public Workspace {
 protected:
  [[nodiscard]] Words names_in(const std::string& folder) const {
    Words names;
    for (const fs::path& file : files_below(path(folder), [](const fs::path&) { return false; }))
      names.push_back(file.lexically_relative(path(folder)));
    return names;
  }

  void gen(const std::string& format, const std::string& folder) const {
    ASSERT_EQ(rulefuzz({"gen", "14499", "--random", "--count", "2", "--format", format, "-o", folder}).code, 0);
  }
};

TEST_F(Suites, TwentyCasesRejectTheCatalogWhateverTheJobs) {
  for (const std::string problem : {"12100", "14499"}) {
    for (const std::string jobs : {"1", "3"})
      ASSERT_EQ(rulefuzz({"gen", problem, "-j", jobs, "-o", problem + jobs}).code, 0);
    EXPECT_EQ(read(problem + "1/manifest.json"), read(problem + "3/manifest.json"));
    const formats::Manifest manifest = formats::read_manifest(path(problem + "1")).value();
    EXPECT_EQ(std::ranges::count_if(manifest.cases,
                                    [](const auto& listed) { return listed.notes.confirmed_by == "reference"; }),
              20);
    const Finished score = rulefuzz({"score", problem, problem + "1"});
    EXPECT_EQ(score.code, 0);
    EXPECT_EQ(lines_of(score.out).size(), 1) << score.out;
  }
}

TEST_F(Suites, EachFormatHasItsLayout) {
  for (const std::string format : {"plain", "oj", "dmoj", "qduoj", "domjudge"}) gen(format, format);
  EXPECT_THAT(names_in("plain"), ElementsAre("1.in", "1.out", "2.in", "2.out", "manifest.json"));
  EXPECT_THAT(names_in("oj"), ElementsAre("manifest.json", "test/1.in", "test/1.out", "test/2.in", "test/2.out"));
  EXPECT_THAT(read("dmoj/init.yml"), HasSubstr("{in: 2.in, out: 2.out}"));
  unzip(path("qduoj/14499.zip"), path("q"));
  EXPECT_THAT(names_in("q"), ElementsAre("1.in", "1.out", "2.in", "2.out"));
  unzip(path("domjudge/14499.zip"), path("d"));
  EXPECT_THAT(names_in("d"), ::testing::IsSupersetOf({".timelimit", "data/sample/1.ans", "data/secret/002.in",
                                                      "problem.txt", "problem.yaml"}));
  gen("kattis", "My Suite");
  EXPECT_TRUE(fs::exists(path("My Suite/14499/problem.yaml")));
}

TEST_F(Suites, TheEditorsOwnTestsAreKept) {
  const std::string file = ".cph/.a.py_" + md5(path(write("a.py", "print(7)")).string()) + ".prob";
  write(file, R"({"name": "mine", "tests": [{"id": 5, "input": "my input", "output": ""}]})");
  EXPECT_EQ(rulefuzz({"check", "12100", "a.py", "--format", "cph"}).code, 1);
  EXPECT_THAT(read(file), HasSubstr(R"("my input","output":""},{"id":6,"input":"1\n2\n","output":"2\n"})"));
}

TEST_F(Suites, APythonCheckerGoesWhereTheJudgeRunsOne) {
  write("right.py", "print(input())");
  write("near.py",
        "import sys\n_, got, want = (int(open(name).read()) for name in sys.argv[1:4])\n"
        "print('ok' if abs(got - want) < 2 else 'wrong')\n");
  write("problem.toml", "reference = 'right.py'\nchecker = 'near.py'\ninput = 'n = 5..5'\n");
  for (const char* format : {"oj", "dmoj"})
    rulefuzz({"gen", "problem.toml", "--count", "1", "--format", format, "-o", format});
  EXPECT_EQ(rulefuzz({"gen", "problem.toml", "--count", "1", "--format", "cph", "--source", "right.py"}).code, 0);
  EXPECT_THAT(read("dmoj/init.yml"), HasSubstr("- checker.py"));
  const std::string hash = md5(path("right.py").string());
  const std::string editors = path(".cph/" + hash + "-checker/check_output.py");
  EXPECT_THAT(read(".cph/.right.py_" + hash + ".prob"), HasSubstr(editors));
  for (const auto& [output, code] : {std::pair("6", 0), {"7", 1}}) {
    write("out", output);
    EXPECT_EQ(run({"python3", "oj/checker/check_output.py", "oj/test/1.in", "out", "oj/test/1.out"}).code, code);
    EXPECT_EQ(run({"python3", editors, "oj/test/1.in", "out"}).code, code);
  }
  EXPECT_EQ(result({"check", "right.py", write("next.py", "print(int(input()) + 1)"), "--samples", ".cph"}).verdict,
            Verdict::AC);
}

TEST_F(Suites, TheKattisValidatorAndSubmissionsBehaveOnTheData) {
  for (const std::string problem : {"12100", "14499"}) {
    ASSERT_EQ(rulefuzz({"gen", problem, "--count", "12", "--format", "kattis", "-o", problem}).code, 0);
    EXPECT_GE(words_of(read(problem + "/data/sample/1.in")).size(), 10);
    EXPECT_NE(read(problem + "/data/sample/1.ans"), "");
    ASSERT_EQ(run({"g++", "-std=c++17", problem + "/input_validators/validate.cpp", "-o", "validate"}).err, "");
    for (const TestFiles& test : StoredSuite(path(problem)).tests) {
      const std::string input = read_file(test.input);
      EXPECT_EQ(run({"./validate"}, input).code, 42);
      for (const std::string& spoiled :
           Words{"", input + "\n", "0" + input, replaced(input, "\n", " \n"), input + "junk"})
        EXPECT_EQ(run({"./validate"}, spoiled).code, 43);
    }
    const report::Report judged = report({"check", problem, problem + "/submissions", "--tests", problem, "--strict"});
    EXPECT_EQ(judged.results.size(), 4);
    for (const report::Result& one : judged.results)
      EXPECT_EQ(one.verdict, contains(one.subject, "/accepted/") ? Verdict::AC : Verdict::WA) << one.subject;
  }
}

TEST_F(Suites, OnlyAnEarlierSuiteIsEverReplaced) {
  gen("plain", "s");
  write("s/notes.txt", "mine");
  const Words again{"gen", "14499", "--random", "--count", "1", "--seed", "2", "-o", "s", "--force"};
  EXPECT_EQ(rulefuzz({again.begin(), again.end() - 1}).code, 2);
  EXPECT_EQ(rulefuzz(again).code, 0);
  EXPECT_THAT(names_in("s"), ElementsAre("1.in", "1.out", "manifest.json", "notes.txt"));
  write("s/1.in", "edited");
  EXPECT_THAT(rulefuzz(again).err, HasSubstr("was changed"));
  fs::remove(path("s/manifest.json"));
  EXPECT_THAT(rulefuzz(again).err, HasSubstr("in the way"));
  EXPECT_EQ(read("s/1.in"), "edited");
}

TEST_F(Suites, AFailedExportLeavesTheOldSuiteWhole) {
  gen("plain", "s");
  const std::string before = read("s/manifest.json") + read("s/1.in");
  EXPECT_EQ(run({"prlimit", "--fsize=900", RULEFUZZ_PROGRAM, "gen", "14499", "--random", "--count", "30", "-o", "s",
                 "--force"})
                .code,
            3);
  EXPECT_EQ(read("s/manifest.json") + read("s/1.in"), before);
  EXPECT_EQ(names_in("s").size(), 5);
}

TEST_F(Suites, WhatAKilledRunLeftIsCompletedOrCleared) {
  gen("plain", "s");
  write("s/mine/notes.txt", "mine");
  ASSERT_EQ(rulefuzz({"gen", "14499", "--random", "--count", "3", "--seed", "2", "-o", "next"}).code, 0);
  fs::rename(path("next"), path("s/.rulefuzz-incoming"));
  fs::rename(path("s/.rulefuzz-incoming/1.in"), path("s/1.in"));
  write(".rulefuzz-draft-abcdef/suite/1.in", "half");
  for (const std::string folder : {"s", "."}) {
    const Words again{
        "env",  "-C",     folder == "." ? "s" : ".", RULEFUZZ_PROGRAM, "gen", "14499", "--random", "--count", "1", "-o",
        folder, "--force"};
    EXPECT_EQ(run(again).err, "");
    EXPECT_THAT(names_in("."), ElementsAre("s/1.in", "s/1.out", "s/manifest.json", "s/mine/notes.txt"));
  }
}

TEST_F(Suites, ACounterexampleIsAppendedOnceToAnySuite) {
  gen("qduoj", "ours");
  write("theirs/data/a.in", "1 2 0 0 1\n0 0\n1\n");
  write("theirs/data/a.ans", "0\n");
  for (const std::string folder : {"ours", "ours", "theirs"})
    EXPECT_EQ(rulefuzz({"check", "14499", write("a.py", "print(7)"), "--export", folder}).code, 1);
  EXPECT_EQ(StoredSuite(path("ours/14499.zip")).tests.size(), 3);
  EXPECT_THAT(names_in("theirs/data"), ElementsAre("2.ans", "2.in", "a.ans", "a.in"));
}

TEST_F(Suites, RealSubmissionsGetACaseThatRejectsThem) {
  write("rare.cpp", replaced(example_text("14499/right.cpp"), "die[0]);", "rows == 13 && die[0] == 7 ? 1 : die[0]);"));
  ASSERT_EQ(rulefuzz({"gen", "14499", "--against", "rare.cpp", "-o", "s"}).code, 0);
  EXPECT_EQ(result({"check", "14499", "rare.cpp", "--tests", "s"}).verdict, Verdict::WA);
}

TEST_F(Suites, ScoreNamesAllThatIsWrongWithASuite) {
  const std::string input = "1 2 0 0 1\n0 0\n1\n";
  write_files(path("s"),
              {{"a/1.in", input}, {"a/1.ans", "5\n"}, {"b/2.IN", replaced(input, "\n", "\r\n")}, {"3.in", "0"}});
  const Finished score = rulefuzz({"score", "14499", "s"});
  EXPECT_EQ(score.code, 1);
  for (const char* part : {"3.in:1:1: N must", "Wrong answers (1)\n  a/1.in", "b/2.IN repeats a/1.in", "K = 1000",
                           "prints_when_blocked", "1 1 0 0 1 / 0 / 1"}) {
    EXPECT_THAT(score.out, HasSubstr(part));
  }
  fs::remove(path("s/3.in"));
  EXPECT_THAT(rulefuzz({"check", "14499", example("14499/right.py"), "--tests", "s"}).err,
              HasSubstr("answer to a/1.in is wrong"));
}

TEST_F(Suites, AZipCannotLeadOutsideOrUnpackWithoutEnd) {
  const char* const script =
      "import struct, zipfile\nfor name, entry in (('up.zip', '../1.in'), ('bomb.zip', '1.in')):\n"
      "  with zipfile.ZipFile(name, 'w') as z: z.writestr(entry, '1')\n"
      "data = bytearray(open('bomb.zip', 'rb').read())\n"
      "struct.pack_into('<I', data, data.index(b'PK\\1\\2') + 24, 2**31)\nopen('bomb.zip', 'wb').write(data)";
  ASSERT_EQ(run({"python3", "-c", script}).code, 0);
  EXPECT_THAT(rulefuzz({"score", "14499", "up.zip"}).err, HasSubstr("leads outside"));
  EXPECT_THAT(rulefuzz({"score", "14499", "bomb.zip"}).err, HasSubstr("limit of 1024 MiB"));
}

}  // namespace
}  // namespace rulefuzz::test
