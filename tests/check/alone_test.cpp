// Judging with no right solution.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class Alone : public Workspace {
 protected:
  void SetUp() override {
    write("samples/1.in", "4\n");
    write("samples/1.out", "2\n");
  }
  std::string printing(const std::string& name, const std::string& answer) const {
    return write(name, "n = int(input())\nprint(" + answer + ")\n");
  }
  [[nodiscard]] report::Report checked(Words more) const {
    more.insert(more.begin(), "check");
    more.insert(more.end(), {"--samples", "samples", "--input", "n = -9..9", "--cases", "40"});
    return report(more);
  }
};

TEST_F(Alone, AFileIsJudgedOnItsSamplesAndItsCrashes) {
  const report::Result passed = checked({printing("a.py", "2")}).results.at(0);
  EXPECT_EQ(passed.verdict, Verdict::AC);
  EXPECT_TRUE(passed.basis.value().only_samples);
  EXPECT_EQ(checked({printing("b.py", "3")}).results.at(0).counterexample.value().confirmed_by, "samples");
  const report::Counterexample crash = checked({printing("c.py", "8 // n")}).results.at(0).counterexample.value();
  EXPECT_EQ(crash.input, "0\n");
  EXPECT_FALSE(crash.has_expected);
}

TEST_F(Alone, ALongOutputFailsOnlyOnASmallInput) {
  const auto verdict_if = [&](const std::string& condition) {
    printing("long.py", "'x' * 17_000_000 if " + condition + " else 2");
    return result({"check", "long.py", "--samples", "samples", "--input", "n = {4, 5, 9000000}", "--cases", "10"})
        .verdict;
  };
  EXPECT_EQ(verdict_if("n > 5"), Verdict::AC);
  EXPECT_EQ(verdict_if("n == 5"), Verdict::OLE);
}

TEST_F(Alone, SamplesThatAreNotAsciiAskForAGenerator) {
  write("samples/1.in", "가나\n");
  const Finished refused = rulefuzz({"check", write("a.py", "print(2)"), "--samples", "samples"});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("not ASCII"));
}

TEST_F(Alone, AReadPastAnArrayFailsAndAHarmlessOverflowDoesNot) {
  const std::string start = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); ";
  write("past.c", start + "int a[9] = {0}; printf(\"%d\\n\", 2 + a[n < 0 ? 0 : n]); }");
  write("idle.c", start + "volatile int hash = n * 400000000; printf(\"2\\n\"); }");
  EXPECT_EQ(checked({"past.c"}).results.at(0).counterexample.value().input, "9\n");
  EXPECT_EQ(checked({"idle.c"}).results.at(0).verdict, Verdict::AC);
}

TEST_F(Alone, OnlyAClearMajorityAccusesAndCopiesCountOnce) {
  printing("class/a.py", "n // 2");
  printing("class/b.py", "n >> 1");
  printing("class/c.py", "n  //  2");
  printing("class/odd.py", "int(n / 2)");
  const report::Report split = checked({"class", "--vote"});
  EXPECT_EQ(report::exit_code(split), 0);
  EXPECT_EQ(split.disputed.at(0).input, "-1\n");

  printing("class/d.py", "divmod(n, 2)[0]");
  const report::Report clear = checked({"class", "--vote"});
  EXPECT_EQ(clear.results.back().counterexample.value().confirmed_by, "majority");
  EXPECT_EQ(std::ranges::count(clear.results, Verdict::AC, &report::Result::verdict), 4);
}

}  // namespace
}  // namespace rulefuzz::test
