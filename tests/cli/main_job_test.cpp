// check, shrink, solve and validate, as users run them.
#include <csignal>

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using Cli = Workspace;

std::string wrong_dice() { return replaced(example_text("14499/right.cpp"), "cell = 0;", ""); }

TEST_F(Cli, AClassShowsItsFirstFailureAtOnceAndNoOther) {
  const Finished finished = rulefuzz({"check", "14499", write("ann.cpp", wrong_dice()),
                                      write("bob.cpp", wrong_dice() + "\n"), "--shrink-seconds", "0", "-j1"});
  EXPECT_THAT(finished.err, HasSubstr("ann.cpp: WA on "));
  EXPECT_THAT(finished.err, Not(HasSubstr("bob.cpp")));
}

TEST_F(Cli, CatchesShrinksExplainsAndSaves) {
  const Finished finished = rulefuzz({"check", "2048", example("12100/double_merge.py"), "--shrink-seconds", "300"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(lines_of(finished.err), ElementsAre(::testing::EndsWith("); looking for a smaller input")));
  for (const char* part : {"Input (10 numbers; as small as it could be made)", "Expected\n", "Diagnosis: double_merge",
                           "; yours gives ", "The right play"})
    EXPECT_THAT(finished.out, HasSubstr(part));
  EXPECT_THAT(finished.out, Not(HasSubstr("\x1b")));
  const fs::path folder(lines_of(finished.out.substr(finished.out.find("Saved in ") + 9)).front());
  EXPECT_EQ(rulefuzz({"validate", "12100", folder / "counterexample.in", "--strict"}).code, 0);
  EXPECT_EQ(rulefuzz({"solve", "12100", folder / "counterexample.in"}).out, read(folder / "counterexample.out"));
}

TEST_F(Cli, OneSeedGivesOneResultAndTheSavedFailureIsReplayed) {
  const auto check = [&](const std::string& jobs, const std::string& folder) {
    return result({"check", "dice", write("a.cpp", wrong_dice()), "-j", jobs, "-o", folder, "--shrink-seconds", "300"});
  };
  const report::Result alone = check("1", "one");
  const report::Result together = check("4", "four");
  EXPECT_GT(alone.cases, 1);
  EXPECT_EQ(together.cases, alone.cases);
  EXPECT_EQ(together.counterexample.value().input, alone.counterexample.value().input);
  EXPECT_EQ(check("1", "one").cases, 1);

  write(alone.counterexample->folder + "/counterexample.out", "my notes");
  static_cast<void>(check("1", "one"));
  EXPECT_EQ(read(alone.counterexample->folder + "/kept-1-counterexample.out"), "my notes");
}

TEST_F(Cli, ShrinksAGivenInputOrSaysThatItPasses) {
  const std::string source = example("14499/start_swapped.js");
  EXPECT_EQ(result({"shrink", "14499", source, write("big.in", "2 3 0 2 4\r\n1 2 0\r\n4 5 6\r\n1 2 4 4")})
                .counterexample.value()
                .input,
            "1 2 0 1 1\n0 0\n2\n");
  const Finished passes = rulefuzz({"shrink", "14499", source, "-"}, "1 1 0 0 1 0 1");
  EXPECT_EQ(passes.code, 0);
  EXPECT_THAT(passes.out, HasSubstr("nothing to shrink"));
}

TEST_F(Cli, SaysWhichMovesLeadToTheLineThatParts) {
  const Words shrink{"shrink", "12100", example("12100/double_merge.py"), "-", "--shrink-seconds", "0"};
  const std::string board = "3\n0 0 0\n0 2 4\n8 16 2\n";
  EXPECT_THAT(rulefuzz(shrink, board).out, HasSubstr("after up, left, up: 8 4 4 moved right gives 0 8 8"));
  Words in_korean = shrink;
  in_korean.emplace_back("--locale=ko");
  EXPECT_THAT(rulefuzz(in_korean, board).out, HasSubstr("위, 왼쪽, 위 순서로 움직인 뒤: 8 4 4"));
}

TEST_F(Cli, SpeaksKoreanButNotInJson) {
  const Words check{"check", "14499", write("a.cpp", wrong_dice()), "--locale", "ko"};
  const std::string text = rulefuzz(check).out;
  for (const char* part : {"틀렸습니다", "진단: cell_not_cleared. 주사위로", "번째 명령"})
    EXPECT_THAT(text, HasSubstr(part));
  EXPECT_THAT(result(check).diagnosis.value().description, HasSubstr("A cell keeps"));
}

TEST_F(Cli, SolvesManyInOrderAndLocatesAnErrorFarIn) {
  std::string inputs;
  std::string answers;
  for (int i = 0; i < 30000; ++i) {
    const std::string tile = std::to_string(2 << i % 10);
    inputs +=
        i % 997 == 0 ? "2\r\n" + tile + "\t0\r\n0\xC2\xA0" + tile + "\r\n" : "2\n" + tile + " 0\n0 " + tile + "\n";
    answers += std::to_string(4 << i % 10) + "\n";
  }
  for (const std::string jobs : {"1", "4"}) {
    SCOPED_TRACE(jobs);
    EXPECT_TRUE(rulefuzz({"solve", "12100", "--many", "-j", jobs}, inputs).out == answers);
    const Finished broken = rulefuzz({"solve", "12094", "--many", "-j", jobs}, inputs + "2\n2 2\n2 -2\n1\n2\n");
    EXPECT_EQ(broken.code, 2);
    EXPECT_TRUE(broken.out == answers);
    EXPECT_THAT(broken.err, HasSubstr("<stdin>:90003:3: board must be one of 0, 2, 4"));
  }
}

TEST_F(Cli, ExplainsThePlay) {
  EXPECT_THAT(rulefuzz({"solve", "12100", "--explain"}, "2 0 2 2 0").out, HasSubstr("2. up"));
  EXPECT_THAT(rulefuzz({"solve", "12100", "--explain"}, "2 0 2 2 0").out, HasSubstr("4*"));
  EXPECT_THAT(rulefuzz({"solve", "14499", "--explain"}, "1 2 0 0 2 0 5 2 1").out, HasSubstr("blocked"));
}

TEST_F(Cli, WrongCallsGetExitTwoAndACause) {
  fs::resize_file(path(write("huge.in", "")), 65 * kMiB);
  write("notes.csv", "my own marks");
  const std::string right = example("14499/right.py");
  for (const auto& [arguments, cause] :
       std::vector<std::pair<Words, std::string>>{{{}, "a command is needed"},
                                                  {{"solve", "999"}, "unknown problem"},
                                                  {{"solve", "12100", "huge.in"}, "64 MiB"},
                                                  {{"solve", "12100", "missing.in"}, "No such file"},
                                                  {{"check", "14499", "missing.py"}, "missing.py"},
                                                  {{"check", "14499", right, "--seed", "-1"}, "--seed"},
                                                  {{"check", "14499", right, "--shard", "0/2"}, "--shard"},
                                                  {{"check", "14499", right, "--seconds", "nan"}, "--seconds"},
                                                  {{"check", "14499", right, "--lang", "cobol"}, "unknown language"},
                                                  {{"check", "14499", right, "--csv", "notes.csv"}, "--force"},
                                                  {{"fuzz", "--inject", "nothing"}, "unknown fault"},
                                                  {{"fuzz", "sideways"}, "merge, search, dice"},
                                                  {{"gen", "12100"}, "-o DIR"}}) {
    const Finished finished = rulefuzz(arguments);
    EXPECT_EQ(finished.code, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
  EXPECT_EQ(read("notes.csv"), "my own marks");
  const Finished illegal = rulefuzz({"validate", "12100", write("bad.in", "1\n3\n")});
  EXPECT_EQ(illegal.code, 1);
  EXPECT_THAT(illegal.out, HasSubstr("bad.in:2:1:"));
}

TEST_F(Cli, HelpShowsAnExampleOfEachCommandAndCompletionFollowsIt) {
  for (const std::string command :
       {"check", "shrink", "fuzz", "solve", "validate", "gen", "score", "combine", "faults", "init", "doctor"}) {
    EXPECT_THAT(rulefuzz({command, "--help"}).out, HasSubstr("as in:\n  rulefuzz " + command));
  }
  const std::string script =
      R"(source "$1"; COMP_WORDS=("$2" check --wa); COMP_CWORD=2; _rulefuzz; echo "${COMPREPLY[@]}")";
  const fs::path completion = fs::path(RULEFUZZ_SOURCE) / "tools/cli/completion.bash";
  EXPECT_EQ(run({"bash", "-c", script, "test", completion, RULEFUZZ_PROGRAM}).out, "--watch\n");
}

TEST_F(Cli, CtrlCPrintsTheBestSoFar) {
  const std::string slow = write("a.py", "import time\ntime.sleep(0.2)\n" + example_text("14499/cell_not_cleared.py"));
  const pid_t process = start({RULEFUZZ_PROGRAM, "check", "14499", slow, "--shrink-seconds", "600", "-v"});
  EXPECT_TRUE(await_output("cases, run"));
  kill(process, SIGINT);
  const Finished finished = finish(process);
  EXPECT_EQ(finished.code, 130);
  EXPECT_THAT(finished.out, ::testing::AnyOf(HasSubstr("as it was found"), HasSubstr("a smaller one may exist")));
  EXPECT_THAT(finished.out, HasSubstr("Saved in"));
}

TEST_F(Cli, WatchChecksAgainOnSaving) {
  const pid_t process =
      start({RULEFUZZ_PROGRAM, "check", "14499", write("a.py", "print(9)"), "--watch", "--cases", "5"});
  EXPECT_TRUE(await_output("watching"));
  replace_file(path("a.py"), example_text("14499/right.py"));
  EXPECT_TRUE(await_output("a.py: AC"));
  kill(process, SIGINT);
  EXPECT_THAT(finish(process).out, HasSubstr("a.py: WA"));
}

}  // namespace
}  // namespace rulefuzz::test
