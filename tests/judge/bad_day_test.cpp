// What the machine does is never a submission's verdict.
#include <csignal>

#include "tests/common/harness.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz::test {
namespace {

class BadDay : public Workspace {
 protected:
  [[nodiscard]] Finished check_under(const std::string& limit, const std::string& file) const {
    return run({"prlimit", limit, RULEFUZZ_PROGRAM, "check", "14499", file, "--cases", "3", "--shrink-seconds", "0"});
  }
};

TEST_F(BadDay, TimeSpentPausedIsNotSleep) {
  // The wall limit is 1.2 s. The child wakes its stopped parent after 2 s.
  const auto program = judge::Program::from_file(
      path(write("a.c",
                 "#include <signal.h>\n#include <unistd.h>\nint main() { if (fork()) return raise(SIGSTOP);"
                 " sleep(2); kill(getppid(), SIGCONT); }")),
      {.confinement = judge::Confinement::none}, {0.1});
  const Outcome<std::string> outcome = program->run_cold("");
  EXPECT_EQ(outcome.status, Verdict::AC) << outcome.detail;
}

TEST_F(BadDay, ARunThatNeverGetsACpuIsNoVerdict) {
  write("a.c", "#include <signal.h>\nint main() { raise(SIGSTOP); }");
  const Finished finished = rulefuzz({"check", "14499", "a.c", "--time-limit", "0.01", "--no-sandbox", "-j", "1"});
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.out, HasSubstr("no fair run"));
}

TEST_F(BadDay, ARoomyAddressSpaceStillGivesAVerdict) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "a sanitized rulefuzz cannot start under this limit";
#endif
  const Finished finished =
      check_under("--as=17179869184", write("null.c", "int main() { return *(volatile int*)0; }"));
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, HasSubstr("SIGSEGV"));
}

TEST_F(BadDay, InheritedLimitsAreNamedAndNothingIsCached) {
  const std::string right = example_text("14499/right.cpp") + "// " + path().string();
  EXPECT_EQ(check_under("--fsize=100000", write("a.cpp", right)).code, 3);
  EXPECT_EQ(result({"check", "14499", "a.cpp", "--cases", "3"}).verdict, Verdict::AC);

  write("deep.cpp", right +
                        "\nint dive(int n) { volatile char room[999] = {}; return n ? dive(n - 1) + room[0] : 0; }\n"
                        "int depth = dive(30000);");
  EXPECT_THAT(check_under("--stack=8388608", "deep.cpp").out, HasSubstr("ulimit -s 8192"));
  EXPECT_EQ(check_under("--stack=8388608:unlimited", "deep.cpp").code, 0);
  EXPECT_THAT(check_under("--stack=8388608", write("null.c", "int main() { return *(volatile int*)0; }")).out,
              HasSubstr("RE"));
}

TEST_F(BadDay, ABrokenToolchainAccusesNobody) {
  write("mine.toml", "[c]\ncompile = ['false']\n[python]\nrun = ['false']\n");
  for (const std::string& file : {write("a.c", "int main() { return 0; }"), write("a.py", "print(1)")}) {
    const Finished finished = run({"env", "RULEFUZZ_LANGUAGES=mine.toml", RULEFUZZ_PROGRAM, "check", "12100", file});
    EXPECT_EQ(finished.code, 3);
    EXPECT_THAT(finished.out, HasSubstr("even a trivial"));
  }
}

TEST_F(BadDay, AbortIsAnAbortUnderAnOldLandlock) {
  if (judge::why_unusable(judge::Confinement::landlock)) GTEST_SKIP() << "this kernel has no Landlock";
  const judge::Build built =
      judge::build(judge::recipes_for(path(write("a.c", "#include <stdlib.h>\nint main() { abort(); }")),
                                      judge::language_named("c"), {}),
                   judge::Confinement::landlock);
  judge::CellPlan plan = built.plan(built.recipe.language.run, judge::Confinement::landlock, {10});
  plan.landlock_version = 5;
  EXPECT_EQ(judge::Cell(plan).run({}).status & 0x7F, SIGABRT);
}

// Each program behaves on 1, which is also run cold, and goes wrong on 2 in a way that a warm runner could hide.
TEST_F(BadDay, AWarmRunPassesNothingThatAColdOneFails) {
  const std::string java =
      "public class Main { public static void main(String[] a) throws Exception { int n = System.in.read(); ";
  const std::string node = "const n = +require('fs').readFileSync(0, 'utf8'); console.log(1); ";
  for (const auto& [file, source] : std::vector<std::pair<std::string, std::string>>{
           {"Main.java", java + "System.out.write('1'); if (n == '1') System.out.flush(); } }"},
           {"Main.java", java + "System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(System.out)));"
                                "System.out.print(1); if (n == '1') System.out.flush(); System.exit(0); } }"},
           {"Main.java", java + "System.in.close(); if (n == '2') System.in.read(new byte[9]); if (n == '2') "
                                "System.in.read(); System.out.println(1); } }"},
           {"a.py", "class A:\n  def __del__(self): n == 2 and print(2)\nn = int(input())\na = A()\nprint(1)"},
           {"a.py", "if input() == '1': answer = 1\nprint(answer)"},
           {"a.py",
            "import sys\nif input() == '1': sys.setrecursionlimit(9999)\nf = lambda n: n < 1 or f(n - "
            "1)\nprint(+f(2000))"},
           {"a.py", "import sys\nif input() == '1': sys.answer = 1\nprint(sys.answer)"},
           {"a.py", "import math\nif input() == '1': math.answer = 1\nprint(math.answer)"},
           {"a.py", "import decimal\nif input() == '1': decimal.getcontext().prec = 1\nprint(decimal.Decimal(4) / 3)"},
           {"a.js", node + "if (n == 2) process.stderr.write(n);"},
           {"a.js",
            "require('readline').createInterface({input: process.stdin}).on('line', async (n) => { console.log(1); "
            "if (n == 2) throw 1; }).on('close', () => process.exit(0));"}}) {
    const auto program = judge::Program::from_file(path(write(file, source)), {}, {10});
    EXPECT_EQ(trimmed(program->run("1\n").result), "1") << source;
    const Outcome<std::string> warm = program->run("2\n");
    EXPECT_TRUE(warm.status != Verdict::AC || trimmed(warm.result) != "1") << source;
  }
}

}  // namespace
}  // namespace rulefuzz::test
