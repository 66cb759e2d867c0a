#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

struct Misbehaviour {
  std::string name;
  std::string file;
  std::string source;
  Verdict verdict;
  std::string message;
};

class Verdicts : public Workspace, public ::testing::WithParamInterface<Misbehaviour> {};

TEST_P(Verdicts, NameTheirCause) {
  const Misbehaviour& given = GetParam();
  const report::Result judged =
      result({"check", "14499", write(given.file, given.source), "--time-limit", "0.3", "--memory-limit", "64"});
  EXPECT_EQ(judged.verdict, given.verdict) << judged.message;
  EXPECT_THAT(judged.message, HasSubstr(given.message));
  if (judged.counterexample) {
    EXPECT_EQ(judged.counterexample->input, "1 1 0 0 1\n0\n1\n");
  }
}

using enum Verdict;
INSTANTIATE_TEST_SUITE_P(
    Judge, Verdicts,
    ::testing::ValuesIn(std::vector<Misbehaviour>{
        {"spins", "a.c", "int main() { for (;;); }", TLE, "CPU time"},
        {"sleeps", "a.c", "#include <unistd.h>\nint main() { sleep(600); }", TLE, "asleep"},
        {"grows", "a.py", "held = []\nwhile True: held.append(b'x' * 10**7)", MLE, "memory"},
        {"asks_too_much", "a.cpp", "int main() { char* volatile p = new char[1ul << 60]; return *p; }", MLE,
         "allocation"},
        {"grows_in_java", "Main.java",
         "public class Main { public static void main(String[] a) { System.out.print(new long[1 << 28].length); } }",
         MLE, "allocation"},
        {"floods", "a.py", "while True: print('0' * 9999)", OLE, "16 MiB"},
        {"crashes", "a.c", "int main() { return *(volatile int*)0; }", RE, "SIGSEGV"},
        {"raises", "a.py", "\n[][1]", RE, "line 2"},
        {"throws", "a.js", "null.x", RE, "TypeError"},
        {"exits_with_3", "a.c", "int main() { return 3; }", RE, "exit status 3"},
        {"forks", "a.c", "#include <unistd.h>\nint main() { for (int i = 0; i < 100 && fork() > 0; i++); sleep(9); }",
         RE, "too many processes"},
        {"is_broken", "mine.cpp", "int main( {", CE, "mine.cpp:1"},
        {"lacks_a_colon", "a.py", "if 1 print(1)", CE, "SyntaxError"},
        {"is_empty", "a.py", "\r\n", SKIP, "empty"},
        {"is_commented_out", "a.java", "/* class Main {} */ // no", SKIP, "only comments"},
        {"needs_a_module", "a.py", "import no_such_module", SKIP, "no_such_module"},
        {"is_unknown", "a.xyz", "?", SKIP, "--lang"}}),
    [](const auto& info) { return info.param.name; });

using Judging = Workspace;

TEST_F(Judging, SanitizersShowWhatPassesByLuck) {
  const std::string lucky = write("a.cpp", replaced(example_text("14499/right.cpp"), "  std::array<int, 6> die{};",
                                                    "  int* spare = new int[rows];\n  [[maybe_unused]] volatile int "
                                                    "before = spare[-1];\n  std::array<int, 6> die{};"));
  EXPECT_EQ(result({"check", "14499", lucky, "--cases", "5"}).verdict, Verdict::AC);
  EXPECT_THAT(result({"check", "14499", lucky, "--cases", "5", "--sanitize"}).message,
              ::testing::AllOf(HasSubstr("heap-buffer-overflow"), HasSubstr(" in main a.cpp:")));
}

TEST_F(Judging, TwoAnswersToOneInputAreBothShown) {
  const report::Result judged =
      result({"check", "12100", write("a.py", "import random\nprint(random.getrandbits(60))")});
  EXPECT_EQ(judged.verdict, Verdict::WA);
  EXPECT_NE(judged.counterexample.value().other_actual.value(), judged.counterexample->actual);
  EXPECT_FALSE(judged.diagnosis);
}

TEST_F(Judging, WhatFailsOnlyWarmIsNeverReported) {
  const std::string source =
      "import os\nif 'RULEFUZZ_SERVE' in os.environ: print('warm')\n" + example_text("14499/right.py");
  const Finished finished = rulefuzz({"check", "14499", write("a.py", source), "--cases", "20", "-v"});
  EXPECT_EQ(finished.code, 0) << finished.out;
  EXPECT_THAT(finished.err, HasSubstr("cold from here on"));
}

TEST_F(Judging, AUsersTableAddsAndOverridesLanguages) {
  write("mine.toml",
        "[shell]\nextensions = ['.sh']\nsource = 'a.sh'\nrun = ['sh', '{box}/a.sh']\n[c]\ncompile = "
        "['no-such-cc']\npackage = 'my-cc'\n");
  const Words check{"env", "RULEFUZZ_LANGUAGES=mine.toml", RULEFUZZ_PROGRAM, "check", "12100", "--cases",
                    "3",   write("a.sh", "echo 7")};
  EXPECT_THAT(run(check).out, HasSubstr("a.sh: WA"));
  const Finished missing =
      run({"env", "RULEFUZZ_LANGUAGES=mine.toml", RULEFUZZ_PROGRAM, "check", "12100", write("a.c", "int main() {}")});
  EXPECT_EQ(missing.code, 3);
  EXPECT_THAT(missing.out, HasSubstr("apt install my-cc"));
}

TEST_F(Judging, EveryRightExamplePassesWarmAndCold) {
  for (const std::string name : {"12100/right.cpp", "12100/right.py", "14499/right.cpp", "14499/right.py",
                                 "14499/right.js", "14499/Main.java"}) {
    for (const std::string mode : {"--cold", "--strict"}) {
      const report::Result judged = result({"check", name.substr(0, 5), example(name), "--cases", "14", mode});
      EXPECT_EQ(judged.verdict, Verdict::AC) << name << judged.message;
      EXPECT_EQ(judged.cases, 14);
      EXPECT_GT(judged.usage.value().peak_kib, 0);
    }
  }
}

}  // namespace
}  // namespace rulefuzz::test
