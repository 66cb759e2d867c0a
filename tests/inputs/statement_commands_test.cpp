// The commands, given a statement.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using StatementFiles = Workspace;

constexpr const char* kPairsPage =
    "Input\nn (2 ≤ n ≤ 50), and n integers a_i (1 ≤ a_i ≤ 900).\nSample Input\n3\n40 10 70\nSample Output\n3\n";

TEST_F(StatementFiles, AFailureThatBreaksAHabitIsFoundAndSaysSo) {
  const report::Result failed = result({"check", write("right.py", "print(input())\n"),
                                        write("sets.py", "input()\nprint(len(set(input().split())))\n"), "--statement",
                                        write("page.txt", kPairsPage)});
  EXPECT_THAT(failed.counterexample.value().assumes, ElementsAre("a need not be distinct"));
}

TEST_F(StatementFiles, AReferenceThatFindsNoAnswerHasMetABrokenPromise) {
  write("always.py", "print(input())\n");
  const auto verdict_with = [&](const std::string& promise, const std::string& at_a_loss = "''") {
    write("right.py", "n = int(input())\nprint(n if n % 7 != 6 else " + at_a_loss + ")\n");
    write("page.txt", "Input\nn (1 ≤ n ≤ 500)." + promise + "\nSample Input\n4\nSample Output\n4\n");
    return result({"check", "right.py", "always.py", "--statement", "page.txt", "--cases", "60"}).verdict;
  };
  const std::string unread = " It is guaranteed to be a working day.";
  EXPECT_EQ(verdict_with(unread), Verdict::AC);
  EXPECT_EQ(verdict_with(unread, "2 ** 31 - 1"), Verdict::AC);
  EXPECT_EQ(verdict_with(unread, "0"), Verdict::WA);
  EXPECT_EQ(verdict_with(""), Verdict::WA);
}

TEST_F(StatementFiles, EditsOfASampleKeepAPromiseThatDrawsBreak) {
  // Only a word that starts with the greeting has an answer.
  write("right.py", "s = input()\nassert s.startswith('goodday')\nprint(s.count('t'))\n");
  write("wrong.py", "input()\nprint(2)\n");
  write("page.txt",
        "Input\nA word of lowercase letters s (8 ≤ |s| ≤ 30). It is guaranteed to open with the greeting.\n"
        "Sample Input\ngooddaytothemall\nSample Output\n2\n");
  const report::Result failed = result({"check", "right.py", "wrong.py", "--statement", "page.txt", "--cases", "40"});
  EXPECT_THAT(failed.counterexample.value().input.value(), ::testing::StartsWith("goodday"));
}

TEST_F(StatementFiles, ATinyInputOnWhichTheReferenceHangsAccusesNobody) {
  write("page.txt", "Input\nn (1 ≤ n ≤ 9).\nSample Input\n4\nSample Output\n4\n");
  write("right.py", "n = int(input())\nwhile n == 1: pass\nprint(n)\n");
  write("strict.py", "n = int(input())\nassert n > 1\nprint(n)\n");
  EXPECT_EQ(
      result({"check", "right.py", "strict.py", "--statement", "page.txt", "--cases", "30", "--time-limit", "0.1"})
          .verdict,
      Verdict::AC);
}

TEST_F(StatementFiles, AnInputThatTheReferenceReadsPastAccusesNobody) {
  const auto summing = [&](const std::string& name, const std::string& loop, const std::string& missing) {
    return write(name, "#include <stdio.h>\nint main() { int n, x, sum = 0; scanf(\"%d\", &n); " + loop +
                           " sum += x; printf(\"%d\", sum + " + missing + "); }");
  };
  // The first value is a price like the other three, but the sample lets it pass for their count.
  write("page.txt", "Input\nn (1 ≤ n ≤ 9).\nSample Input\n3\n40\n10\n70\nSample Output\n120\n");
  const std::string three = "for (int i = 0; i < 3; i++) if (scanf(\"%d\", &x) == 1)";
  const auto checked = [&](const std::string& right) {
    return report({"check", right, summing("other.c", three, "(n < 3)"), "--statement", "page.txt", "--cases", "80"});
  };
  const report::Report passed = checked(summing("three.c", three, "0"));
  EXPECT_EQ(passed.results.at(0).verdict, Verdict::AC);
  EXPECT_THAT(passed.remarks, Contains(HasSubstr("reads past the end")));
  EXPECT_EQ(checked(summing("all.c", "while (scanf(\"%d\", &x) == 1)", "0")).results.at(0).verdict, Verdict::WA);
}

TEST_F(StatementFiles, WhereTheReferenceFailsOnMostInputsTheGuessIsShown) {
  write("page.txt", "Input\nn (1 ≤ n ≤ 500).\nSample Input\n49\nSample Output\n7\n");
  write("root.py", "print([i * i for i in range(30)].index(int(input())))\n");
  const Finished refused = rulefuzz({"check", "root.py", write("other.py", "print(round(int(input()) ** 0.5))\n"),
                                     "--statement", "page.txt", "--cases", "100"});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, ::testing::AllOf(HasSubstr("may be illegal"), HasSubstr("n = 1..500"), HasSubstr("init")));
}

TEST_F(StatementFiles, TheLegalFewOfAGuessStillServeIfTheyAreEnough) {
  write("page.txt", "Input\nn (1 ≤ n ≤ 9000).\nSample Input\n12\nSample Output\n4\n");
  const std::string third = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n / 3); return ";
  const report::Result passed = result({"check", write("strict.c", third + "n % 3; }"), write("lax.c", third + "0; }"),
                                        "--statement", "page.txt", "--cases", "900"});
  EXPECT_EQ(passed.verdict, Verdict::AC);
  EXPECT_GT(passed.basis.value().undecided, passed.basis.value().compared);
}

TEST_F(StatementFiles, AFileAloneIsOnlyWarnedOfACrashThatMayBreakAPromise) {
  const std::string solution = write("a.py", "n = int(input())\nassert n % 7 != 6\nprint(n)\n");
  const auto result_with = [&](const std::string& promise) {
    const std::string page = "Input\nn (1 ≤ n ≤ 500)." + promise + "\nSample Input\n4\nSample Output\n4\n";
    return result({"check", solution, "--statement", write("page.txt", page), "--cases", "60"});
  };
  const report::Result warned = result_with(" It is guaranteed to be a working day.");
  EXPECT_EQ(warned.verdict, Verdict::AC);
  EXPECT_THAT(warned.warnings, Contains(HasSubstr("may break a promise")));
  EXPECT_EQ(result_with("").verdict, Verdict::RE);
}

TEST_F(StatementFiles, AFileAloneMayLoopOnABrokenPromiseButNotBeSlowOnLargeInputs) {
  const auto spinning = [&](const std::string& condition, const std::string& promise) {
    write("a.c", "#include <stdio.h>\nint main() { volatile int n; scanf(\"%d\", &n); while (" + condition +
                     ") {} printf(\"%d\", n); }");
    write("page.txt", "Input\nn (1 ≤ n ≤ 9000)." + promise + "\nSample Input\n4\nSample Output\n4\n");
    return result(
        {"check", "a.c", "--statement", "page.txt", "--cases", "60", "--time-limit", "0.1", "--shrink-seconds", "0"});
  };
  const std::string unread = " It is guaranteed to be a working day.";
  const report::Result warned = spinning("n == 1 || n == 9000", unread);
  EXPECT_EQ(warned.verdict, Verdict::AC);
  EXPECT_THAT(warned.warnings, Contains(HasSubstr("may break a promise")));
  EXPECT_EQ(spinning("n == 1 || n == 9000", "").verdict, Verdict::TLE);
  EXPECT_EQ(spinning("n == 9000", unread).verdict, Verdict::TLE);
}

TEST_F(StatementFiles, WhereAnyAnswerWillDoNoneIsAccusedWithoutAChecker) {
  write("page.txt",
        "Input\nn (2 ≤ n ≤ 50).\nOutput\nA smaller number. If there are several, print any of them.\nSample "
        "Input\n4\nSample Output\n3\n");
  write("one.py", "input()\nprint(1)\n");
  const report::Report alone = report({"check", "one.py", "--statement", "page.txt", "--cases", "20"});
  EXPECT_EQ(alone.results.at(0).verdict, Verdict::AC);
  EXPECT_THAT(alone.remarks, Contains(HasSubstr("several right answers")));
  const Finished refused =
      rulefuzz({"check", write("less.py", "print(int(input()) - 1)\n"), "one.py", "--statement", "page.txt"});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("print any of them"));
  EXPECT_EQ(result({"check", "less.py", "one.py", "--statement", "page.txt", "--compare", "tokens"}).verdict,
            Verdict::WA);
}

TEST_F(StatementFiles, LetterCaseCountsUnlessTheStatementSaysOtherwise) {
  write("loud.py", "input()\nprint('YES')\n");
  write("quiet.py", "input()\nprint('yes')\n");
  const auto verdict_with = [&](const std::string& sentence) {
    write("page.txt",
          "Input\nn (2 ≤ n ≤ 50).\nOutput\nYES or NO." + sentence + "\nSample Input\n4\nSample Output\nYES\n");
    return result({"check", "loud.py", "quiet.py", "--statement", "page.txt", "--cases", "20"}).verdict;
  };
  EXPECT_EQ(verdict_with(" You may print each letter in any case."), Verdict::AC);
  EXPECT_EQ(verdict_with(""), Verdict::WA);
}

TEST_F(StatementFiles, ALimitThatNothingStatesIsCalledADefault) {
  write("greedy.py", "data = bytearray(b'x') * (300 << 20) * 4\nprint(input())\n");
  const auto remarks_with = [&](const std::string& heading) {
    write("page.txt", heading + "Input\nn (2 ≤ n ≤ 50).\nSample Input\n4\nSample Output\n4\n");
    const report::Report found = report({"check", "greedy.py", "--statement", "page.txt", "--shrink-seconds", "0"});
    EXPECT_EQ(found.results.at(0).verdict, Verdict::MLE);
    return joined(found.remarks, "\n");
  };
  EXPECT_THAT(remarks_with(""), HasSubstr("--memory-limit sets"));
  EXPECT_THAT(remarks_with("Memory limit: 64 MB\n"), Not(HasSubstr("--memory-limit sets")));
}

TEST_F(StatementFiles, AStandInForInfinityAccusesNobodyWhereAPromiseWasNotRead) {
  write("echo.py", "print(input())\n");
  const auto verdict_with = [&](const std::string& stand_in, const std::string& promise) {
    write("search.py", "n = int(input())\nprint(" + stand_in + " if n == 3 else n)\n");
    write("page.txt", "Input\nn (2 ≤ n ≤ 9)." + promise + "\nSample Input\n4\nSample Output\n4\n");
    return result({"check", "search.py", "echo.py", "--statement", "page.txt", "--cases", "60"}).verdict;
  };
  for (const std::string stand_in : {"987654321", "-987654321"})
    EXPECT_EQ(verdict_with(stand_in, " It is guaranteed that a plan exists."), Verdict::AC);
  EXPECT_EQ(verdict_with("987654321", ""), Verdict::WA);
}

TEST_F(StatementFiles, ADialogueIsNotJudgedAsASample) {
  write("page.txt", "This is an interactive problem.\nInput\nn (2 ≤ n ≤ 50).\nSample Input\n4\nSample Output\n4\n");
  write("echo.py", "print(input())\n");
  const Finished refused = rulefuzz({"check", "echo.py", "--statement", "page.txt"});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("--interactor"));
  EXPECT_EQ(result({"check", "echo.py", "--statement", "page.txt", "--compare", "tokens", "--cases", "5"}).verdict,
            Verdict::AC);
}

TEST_F(StatementFiles, AnotherAnswerToASampleMayBeRightToo) {
  write("page.txt",
        "Input\nn (2 ≤ n ≤ 50).\nOutput\nTwo numbers with the sum n.\nSample Input\n4\nSample Output\n2 2\n");
  const auto remarks_on = [&](const std::string& source) {
    return joined(report({"check", write("split.py", source), "--statement", "page.txt", "--cases", "20"}).remarks,
                  "\n");
  };
  EXPECT_THAT(remarks_on("print(1, int(input()) - 1)\n"), HasSubstr("needs a --checker"));
  EXPECT_THAT(remarks_on("print(2, int(input()) - 2)\n"), Not(HasSubstr("--checker")));
}

TEST_F(StatementFiles, TheLargestSizeIsTriedThoughHabitsLeaveNoRoomForIt) {
  write("page.txt",
        "Input\nThe first line has n (1 ≤ n ≤ 40000). The next n lines have a and b (1 ≤ a, b ≤ 40000).\n"
        "Sample Input\n4\n11 25\n36 47\n18 29\n10 52\nSample Output\n4\n");
  const report::Result failed =
      result({"check", write("right.py", "print(input())\n"), write("a.py", "print(min(int(input()), 39999))\n"),
              "--statement", "page.txt", "--cases", "52", "--shrink-seconds", "0"});
  EXPECT_EQ(failed.verdict, Verdict::WA);
}

TEST_F(StatementFiles, ALoneFilesOtherBuildsAreMadeBeforeItsSearch) {
  write("page.txt", "Input\nn (1 ≤ n ≤ 50).\nSample Input\n4\nSample Output\n8\n");
  // It ends the search at once, and its comment keeps it out of the cache.
  write("a.c", "int main() { return 1; }  // " + path().string());
  const Finished finished = rulefuzz({"check", "a.c", "--statement", "page.txt", "--shrink-seconds", "0", "-v"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.err, ::testing::ContainsRegex(" -O0.*the search did"));
}

TEST_F(StatementFiles, ASampleIsRunAsItIsWritten) {
  write("page.txt", "Input\nA list of shelves and weights.\nSample Input\n2 0.5 7 1.5 3 2.5\nSample Output\n2\n");
  write("first.py", "print(int(input().split()[0]))\n");
  EXPECT_EQ(result({"check", "first.py", "--statement", "page.txt", "--cases", "1"}).verdict, Verdict::AC);
}

TEST_F(StatementFiles, InitWritesOutWhatWasRead) {
  write("page.txt",
        "time limit per test\n3 seconds\nInput\nOne integer n (1 ≤ n ≤ 500).\nOutput\nIts double.\nSample "
        "Input\n4\nSample Output\n8\n");
  ASSERT_EQ(rulefuzz({"init", "made", "--statement", "page.txt"}).code, 0);
  EXPECT_THAT(read("made/problem.toml"), ::testing::AllOf(HasSubstr("n = 1..500"), HasSubstr("time_limit = 3")));
  const report::Result crashed =
      result({"check", "made", write("a.py", "n = int(input())\nassert n < 500\nprint(2 * n)\n")});
  EXPECT_EQ(crashed.counterexample.value().input, "500\n");
}

}  // namespace
}  // namespace rulefuzz::test
