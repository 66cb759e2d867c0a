#include <csignal>

#include "tests/common/browser.hpp"
#include "tests/common/harness.hpp"
#include "tools/judge/languages.hpp"

namespace rulefuzz::test {
namespace {

class Classroom : public Workspace {
 protected:
  void SetUp() override {
    const std::string right = example_text("14499/right.cpp");
    write("class/김/Main.cpp", replaced(right, "continue;", "break;"));
    write("class/lee/Main.CPP", replaced(right, "continue;", "break;"));
    write("class/=1+1.cpp", right);
    write("class/<img src=x onerror=f()>.py", "print('</script>\\x1b[2J=1')");
    write("class/empty.py", "");
    write("class/README.md", "no submission");
  }

  [[nodiscard]] static Words gist(const report::Report& found) {
    Words lines;
    for (const report::Result& result : found.results) {
      lines.push_back(result.subject + " " + std::string(name_of(result.verdict)) + " " +
                      result.counterexample.value_or(report::Counterexample{}).input.value_or(""));
    }
    return lines;
  }
};

TEST_F(Classroom, GroupsByBugAndWritesASuiteForASecondPass) {
  const Finished finished = rulefuzz({"check", "14499", ".", "--cases", "50"});
  EXPECT_EQ(finished.code, 1);
  for (const char* part : {"stops_when_blocked (2)", "5 submissions: 1 AC, 3 WA, 1 SKIP", "not submissions: 1 file."})
    EXPECT_THAT(finished.out, HasSubstr(part));
  write("rulefuzz-out/stray.py", "print(1)");
  const report::Report second = report({"check", "14499", ".", "--tests", "rulefuzz-out/14499-class-suite"});
  ASSERT_EQ(second.results.size(), 5);
  EXPECT_EQ(std::ranges::count(second.results, Verdict::WA, &report::Result::verdict), 3);
  EXPECT_EQ(second.results[0].tests.size(), 2);
}

TEST_F(Classroom, NamesAndOutputsStayTextInEveryReport) {
  const Finished finished = rulefuzz(
      {"check", "14499", "class", "--cases", "20", "-v", "--html", "r.html", "--csv", "r.csv", "--junit", "r.xml"});
  EXPECT_THAT(finished.out, HasSubstr("\\x1b[2J"));
  EXPECT_THAT(read("r.html"), Not(HasSubstr("<img")));
  const char* const script =
      "import csv, xml.etree.ElementTree as tree\n"
      "rows = list(csv.reader(open('r.csv', encoding='utf-8-sig', newline='')))\n"
      "print(len(rows), rows[-1][0], len(tree.parse('r.xml').findall('.//failure')))";
  EXPECT_EQ(run({"python3", "-c", script}).out, "6 class/김/Main.cpp 3\n");
  fs::rename(path("class/=1+1.cpp"), path("=1+1.cpp"));
  rulefuzz({"check", "14499", "=1+1.cpp", "--cases", "1", "--csv", "r.csv"});
  EXPECT_THAT(read("r.csv"), HasSubstr("\n\"'=1+1.cpp\""));
}

TEST_F(Classroom, ThePageStepsThroughAPlayInChromium) {
  if (!judge::find_tool("chromium")) GTEST_SKIP() << "Chromium is not installed";
  rulefuzz({"check", "14499", "class", "--cases", "20", "--html", "r.html"});
  const std::string clicks =
      "<script>document.querySelector('.previous').click(); document.querySelector('.next').click(); "
      "document.querySelector('.group:last-of-type "
      "a').click();</script></body>";
  write("clicked.html", replaced(read("r.html"), "</body>", clicks));
  const std::string page = run(browser_on(path("clicked.html"))).out;
  for (const char* part : {">Yours: prints ", "cell marked", "&lt;img src=x onerror=f()&gt;.py",
                           "<pre class=\"\">&lt;/script&gt;", ">Copy input</button>"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
}

TEST_F(Classroom, ReadsAZipWithCp949Names) {
  const char* const script =
      "import zipfile\nwith zipfile.ZipFile('c.zip', 'w') as z: z.writestr('AB/a.py', 'print(1)')\n"
      "data = open('c.zip', 'rb').read()\nopen('c.zip', 'wb').write(data.replace(b'AB/', '김/'.encode('cp949')))";
  ASSERT_EQ(run({"python3", "-c", script}).code, 0);
  EXPECT_EQ(result({"check", "14499", "c.zip"}).subject, "c.zip/김/a.py");
}

TEST_F(Classroom, ShardsByGnuParallelCombineToTheWhole) {
  const Words whole = gist(report({"check", "14499", "class", "--cases", "30", "-o", "whole"}));
  const Finished parts = run({"parallel", "--will-cite", "--results", "part-{}", RULEFUZZ_PROGRAM, "check", "14499",
                              "class", "--cases", "30", "--shard", "{}/3", "--json", ":::", "1", "2", "3"});
  EXPECT_EQ(gist(report({"combine", "part-3", "part-1", "part-2"})), whole) << parts.err;
  EXPECT_THAT(rulefuzz({"combine", "part-1", "part-3"}).err, HasSubstr("shard 2/3 is missing"));
  EXPECT_THAT(rulefuzz({"combine", "part-1", "part-1"}).err, HasSubstr("given twice"));
  write("other.json", rulefuzz({"check", "14499", "class", "--cases", "31", "--shard", "2/3", "--json"}).out);
  EXPECT_THAT(rulefuzz({"combine", "part-1", "other.json", "part-3"}).err, HasSubstr("not of one run"));
}

TEST_F(Classroom, ShardsOfOneSubjectSplitItsCases) {
  for (const std::string shard : {"1", "2"})
    write(shard,
          rulefuzz({"check", "14499", "class/=1+1.cpp", "--cases", "31", "--shard", shard + "/2", "--json"}).out);
  EXPECT_EQ(result({"combine", "1", "2"}).cases, 31);
}

TEST_F(Classroom, AReportThatCannotBeWrittenLosesNothing) {
  const Finished early = rulefuzz({"check", "14499", "class", "--html", "/proc/none/r.html"});
  EXPECT_EQ(early.code, 2);
  EXPECT_EQ(early.out, "");
  EXPECT_EQ(rulefuzz({"check", "14499", "class", "--cases", "5", "--html", "/dev/full", "--csv", "r.csv"}).code, 3);
  EXPECT_THAT(read("r.csv"), HasSubstr("Main.CPP"));
  EXPECT_THAT(rulefuzz({"check", "14499", "class", "--cases", "5", "--resume"}).err,
              HasSubstr("resuming with 5 finished"));
}

TEST_F(Classroom, TheCsvSaysWhereItCuts) {
  rulefuzz({"check", "14499", write("a.py", "print('7 ' * 9000)"), "--csv", "r.csv"});
  EXPECT_THAT(read("r.csv"), HasSubstr("[cut: 6000 of 18001 bytes"));
}

TEST_F(Classroom, AKilledRunResumes) {
  write("class/zz.py", "import time\ntime.sleep(600)");
  fs::remove_all(path("class/김"));
  const pid_t process =
      start({RULEFUZZ_PROGRAM, "check", "14499", "class", "--cases", "20", "-j", "1", "--cold", "-v"});
  EXPECT_TRUE(await_output("zz.py: building"));
  kill(process, SIGKILL);
  static_cast<void>(finish(process));
  write("class/zz.py", "print(1)");
  const Finished resumed = rulefuzz({"check", "14499", "class", "--cases", "20", "--resume", "-v"});
  EXPECT_THAT(resumed.err, HasSubstr("resuming with 4 finished"));
  EXPECT_THAT(resumed.err, Not(HasSubstr("Main.CPP")));
  EXPECT_THAT(resumed.out, HasSubstr("5 submissions: 1 AC, 3 WA, 1 SKIP"));
}

}  // namespace
}  // namespace rulefuzz::test
