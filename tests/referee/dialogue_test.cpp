// Interactive problems.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

// The judge says n, and wants its double. Then it says "ok".
class Dialogues : public Workspace {
 protected:
  void SetUp() override {
    write("judge.py",
          "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsaid = sys.stdin.readline().strip()\n"
          "assert said == str(2 * n), 'not the double'\nprint('ok', flush=True)\n");
    write("right.py", "print(2 * int(input()))\ninput()\n");
    write("problem.toml", "name = 'twice'\nreference = 'right.py'\ninteractor = 'judge.py'\ninput = 'n = 1..4'\n");
  }
  [[nodiscard]] report::Result checked(const std::string& source) const {
    return result({"check", "problem.toml", write("a.py", "import os, sys, time\n" + source), "--cases", "4",
                   "--shrink-seconds", "1"});
  }
};

TEST_F(Dialogues, AFailureShowsTheExchange) {
  const report::Result wrong = checked("n = int(input())\nprint(2 * n + (n > 2), flush=True)\nok = input()\n");
  EXPECT_EQ(wrong.verdict, Verdict::WA);
  const std::vector<report::Turn> turns = wrong.counterexample.value().transcript.value();
  ASSERT_EQ(turns.size(), 2);
  EXPECT_EQ(turns[0].from + " " + turns[0].text + turns[1].from + " " + turns[1].text, "judge 3\nsolution 7\n");
}

TEST_F(Dialogues, TheVerdictDoesNotDependOnWhoExitsFirst) {
  EXPECT_EQ(checked("os.write(1, b'0\\n')\nos._exit(1)\n").verdict, Verdict::WA);
  EXPECT_EQ(checked("os._exit(1)\n").verdict, Verdict::RE);
  EXPECT_EQ(checked("pass\n").verdict, Verdict::WA);
}

TEST_F(Dialogues, BothWaitingIsNamedAndAPauseIsNot) {
  const report::Result silent =
      checked("sys.stdout.write(str(2 * int(sys.stdin.readline())) + '\\n')\nsys.stdin.readline()\n");
  EXPECT_EQ(silent.verdict, Verdict::TLE);
  EXPECT_THAT(silent.message, HasSubstr("has not flushed"));
  EXPECT_EQ(checked("n = int(input())\ntime.sleep(0.15)\nprint(2 * n)\n").verdict, Verdict::AC);
}

TEST_F(Dialogues, ACrashOfTheInteractorAccusesNobody) {
  write("judge.py", "1 / 0\n");
  const Finished ran = rulefuzz({"check", "problem.toml", "right.py"});
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.err, HasSubstr("judge.py is at fault"));
}

TEST_F(Dialogues, AnExportKeepsTheInteractor) {
  ASSERT_EQ(rulefuzz({"gen", "problem.toml", "--random", "--count", "3", "--format", "kattis", "-o", "twice"}).code, 0);
  EXPECT_EQ(result({"check", "twice", "right.py", "--cases", "2"}).verdict, Verdict::AC);
  EXPECT_THAT(result({"check", "twice", write("a.py", "print(0)\n"), "--shrink-seconds", "0"}).message,
              HasSubstr("not the double"));
}

}  // namespace
}  // namespace rulefuzz::test
