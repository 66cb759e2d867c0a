// Users' files and findings survive a run. The problem is to double a number.
#include <csignal>

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class NothingIsLost : public Workspace {
 protected:
  void SetUp() override {
    write("wrong.py", "n = int(input())\nprint(2 * n if n < 7 else 0)");
    write("k/problem.yaml", "name: Double\nlimits: {time_limit: 30}\n");
    write("k/input_validators/v.ctd", "INT(1, 99) NEWLINE");
    write("k/data/sample/1.in", "2\n");
    write("k/data/sample/1.ans", "4\n");
    write("k/submissions/accepted/a.py", "print(2 * int(input()))");
  }
};

TEST_F(NothingIsLost, AnEditedReportIsReplacedOnlyByForce) {
  for (const std::string format : {"csv", "html", "junit"}) {
    Words check{"check", "k", "wrong.py", "--shrink-seconds", "0", "--" + format, "report." + format};
    ASSERT_EQ(rulefuzz(check).code, 1);
    EXPECT_EQ(rulefuzz(check).code, 1);
    const std::string edited = replaced(read(check.back()), "wrong.py", "late");
    write(check.back(), edited);
    EXPECT_THAT(rulefuzz(check).err, HasSubstr("--force"));
    EXPECT_EQ(read(check.back()), edited);
    check.emplace_back("--force");
    EXPECT_EQ(rulefuzz(check).code, 1);
  }
}

TEST_F(NothingIsLost, AnExportWritesThroughNoLink) {
  write("notes.txt", "mine");
  fs::create_directories(path("k/data/secret"));
  fs::create_symlink(path("notes.txt"), path("k/data/secret/rulefuzz-001.ans"));
  rulefuzz({"check", "k", "wrong.py", "--export", "k"});
  EXPECT_EQ(read("notes.txt"), "mine");
  EXPECT_EQ(read("k/data/secret/rulefuzz-002.in"), "7\n");
}

TEST_F(NothingIsLost, APackageReadsNoFileOutsideItself) {
  write("private.txt", "8 secret");
  fs::create_symlink(path("private.txt"), path("k/data/sample/0.in"));
  const Finished finished = rulefuzz({"check", "k", "wrong.py"});
  EXPECT_EQ(finished.code, 2);
  EXPECT_THAT(finished.out + finished.err, ::testing::AllOf(HasSubstr("0.in is a link"), Not(HasSubstr("secret"))));
}

TEST_F(NothingIsLost, AFailureOutlastsAnInterruptWhileItIsConfirmed) {
  write("k/submissions/accepted/b.py", "import time\nn = int(input())\ntime.sleep(50 * (n == 7))\nprint(2 * n)");
  write("k/data/sample/2.in", "50\n");
  write("k/data/sample/2.ans", "100\n");
  const pid_t process = start({RULEFUZZ_PROGRAM, "check", "k", "wrong.py"});
  EXPECT_TRUE(await_output("WA on"));
  kill(process, SIGINT);
  const Finished finished = finish(process);
  EXPECT_EQ(finished.code, 130);
  EXPECT_THAT(finished.out, ::testing::AllOf(HasSubstr("WA (wrong answer)"), HasSubstr("Saved in")));
}

TEST_F(NothingIsLost, ATimeOutCostsOnlyItsOwnTest) {
  for (const std::string number : {"1", "2", "3"}) write("tests/" + number + ".in", number + "\n");
  write("hangs.c",
        "#include <stdio.h>\nint main() { volatile int n; scanf(\"%d\", &n); while (n == 1); printf(\"%d\", 2 * n); }");
  EXPECT_EQ(result({"check", "k", "hangs.c", "--tests", "tests", "--time-limit", "0.1"}).tests_passed(), 2);
}

TEST_F(NothingIsLost, ADamagedCacheIsBuiltAgain) {
  write("right.py", "print(2 * int(input()))  # cached");
  const Words check{
      "env", "XDG_CACHE_HOME=" + path("cache").string(), RULEFUZZ_PROGRAM, "check", "k", "right.py", "--cases", "5"};
  ASSERT_EQ(run(check).code, 0);
  int damaged = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path("cache"))) {
    if (entry.path().filename() != "Main.py" && entry.path().filename() != "warden") continue;
    fs::resize_file(entry.path(), 5);
    ++damaged;
  }
  EXPECT_GE(damaged, 3);
  EXPECT_EQ(run(check).code, 0);
}

TEST_F(NothingIsLost, SettingsThatWouldRunAwayAreRefused) {
  std::string aliases = "a: &a " + std::string(400000, 'x') + "\nvalidator_flags: [*a";
  for (int i = 0; i < 1000; ++i) aliases += ",*a";
  write("k/problem.yaml", aliases + "]\n");
  EXPECT_THAT(rulefuzz({"check", "k", "wrong.py"}).err, HasSubstr("with its aliases written out"));
  write("problem.toml", joined(Words(100000, "a"), ".") + " = 1");
  EXPECT_THAT(rulefuzz({"check", "problem.toml", "wrong.py"}).err, HasSubstr("more than 2,000 dots"));
}

}  // namespace
}  // namespace rulefuzz::test
