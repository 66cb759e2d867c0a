// Faults that blind drawing misses, and suites made with no wrong solution in hand.
#include "tests/common/harness.hpp"
#include "tools/inputs/constants.hpp"
#include "tools/mutants/edits.hpp"

namespace rulefuzz::test {
namespace {

// The problem is to add up an array.
class Exploring : public Workspace {
 protected:
  void SetUp() override { program("right.c", ""); }

  std::string program(const std::string& name, const std::string& step) const {
    return write(name,
                 "#include <stdio.h>\nint a[200000];\nint main() {\nint n;\nlong long sum = 0;\nscanf(\"%d\", &n);\n"
                 "for (int i = 0; i < n; i++) {\nscanf(\"%d\", a + i);\nsum += a[i];\n" +
                     step + "\n}\nprintf(\"%lld\\n\", sum);\n}\n");
  }
  void problem(const std::string& most, const std::string& keys = "reference = 'right.c'") const {
    write("problem.toml", keys + "\ntime_limit = 0.5\ninput = '''\nn = 1.." + most + "\na[n] = 1..10^9\n'''\n");
  }
  [[nodiscard]] report::Result checked(const std::string& file, const Words& more) const {
    Words arguments{"check", "problem.toml", file, "--shrink-seconds", "0"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    fs::remove_all(path("rulefuzz-out"));
    return result(arguments);
  }
};

TEST_F(Exploring, CoverageLeadsThroughNestedConditionsAlikeAtAnyJobs) {
  problem("6");
  program("wrong.c", "if (i == 1 && a[0] / 7 == 1234) if (a[1] / 3 == 55555) sum++;");
  const report::Result alone = checked("wrong.c", {"--cases", "4000", "-j1"});
  const report::Result shared = checked("wrong.c", {"--cases", "4000", "-j3"});
  ASSERT_EQ(alone.verdict, Verdict::WA);
  EXPECT_EQ(alone.cases, shared.cases);
  EXPECT_EQ(alone.counterexample.value().input, shared.counterexample.value().input);
  EXPECT_EQ(checked("wrong.c", {"--cases", std::to_string(alone.cases), "--without", "coverage"}).verdict, Verdict::AC);
}

TEST_F(Exploring, PythonsComparisonsAreSteeredToo) {
  problem("3");
  write("wrong.py", "input()\na = list(map(int, input().split()))\nprint(sum(a) + (3 * a[0] + 17 == 90000020))");
  EXPECT_EQ(checked("wrong.py", {"--cases", "2000"}).verdict, Verdict::WA);
}

TEST_F(Exploring, DeadlinesAreTightenedUntilTheyOnlyJustHold) {
  write("problem.toml", "reference = 'right.py'\ninput = '''\ntakes[5] = 1..10^6\ndue[5] = 1..10^9\n'''");
  const std::string slack =
      "from itertools import accumulate\ntakes, due = ([*map(int, input().split())] for _ in 'ab')\n"
      "due, takes = zip(*sorted(zip(due, takes)))\nslack = [d - t for d, t in zip(due, accumulate(takes))]\n";
  write("right.py", slack + "print(min(slack) >= 0)");
  write("wrong.py", slack + "print(min(slack) >= 0 and (any(slack) or len({*takes}) < 5))");
  const report::Result found = checked("wrong.py", {"--cases", "2000"});
  ASSERT_EQ(found.verdict, Verdict::WA);
  EXPECT_EQ(checked("wrong.py", {"--cases", "2000", "--without", "edges"}).verdict, Verdict::AC);
}

TEST_F(Exploring, ARootInFloatingPointIsCaughtBesideAStep) {
  write("problem.toml", "reference = 'right.py'\ninput = 'n = 1..10^18'");
  write("right.py", "import math\nprint(math.isqrt(3 * int(input())))");
  write("wrong.py", "print(int((3 * int(input())) ** 0.5))");
  const report::Result found = checked("wrong.py", {"--cases", "1000"});
  ASSERT_EQ(found.verdict, Verdict::WA);
  EXPECT_EQ(checked("wrong.py", {"--cases", std::to_string(found.cases), "--without", "edges"}).verdict, Verdict::AC);
}

TEST_F(Exploring, ASlowShapeIsGrownToTheBounds) {
  problem("200000");
  program("wrong.c", "for (volatile int k = i; k > 1 && a[k] < a[k - 1] && a[k - 1] - a[k] == 1;) k--;");
  EXPECT_EQ(checked("wrong.c", {"--cases", "2000"}).verdict, Verdict::TLE);
}

TEST_F(Exploring, AWordOfTheSourceIsTriedMisspelled) {
  write("problem.toml", "reference = 'right.py'\ninput = 's[1..12] = \"a-z\"'");
  write("right.py", "s = input(); w = 'walrus'; print(int(w[1] + w[0] + w[2:] in s))");
  EXPECT_EQ(checked(write("wrong.py", "print(0)"), {"--cases", "6000"}).verdict, Verdict::WA);
}

TEST_F(Exploring, ACrashBeyondTheReferencesReachNeedsNoAnswer) {
  program("slow.c", "for (volatile int spin = n > 500; spin;) {}");
  problem("200000", "reference = 'slow.c'");
  program("wrong.c", "if (i > 100000) return 1;");
  const Finished finished = rulefuzz({"check", "problem.toml", "wrong.c", "--json", "--shrink-seconds", "0"});
  EXPECT_THAT(finished.out, HasSubstr(R"("verdict":"RE")"));
  EXPECT_THAT(finished.out, HasSubstr(R"("expected":null)"));
  const report::Result right = checked("right.c", {"--cases", "100"});
  EXPECT_LE(right.largest_compared.value(), 501);
  EXPECT_EQ(right.largest_run, 200001);

  problem("200000", "reference = 'slow.c'\naccepted = ['right.c']");
  program("wrong.c", "if (i > 100000) sum++;");
  EXPECT_EQ(checked("wrong.c", {"--cases", "100"}).verdict, Verdict::WA);
}

TEST_F(Exploring, AnOverflowThatChangesNoOutputIsAWarning) {
  problem("1000");
  program("risky.c", "volatile int square = a[i] * a[i];");
  const report::Result judged = checked("risky.c", {"--cases", "300"});
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_THAT(judged.warnings, ElementsAre(::testing::AllOf(HasSubstr("risky.c:10"), HasSubstr("overflow"))));
}

TEST_F(Exploring, WhatFailsOneStudentIsTriedOnAll) {
  problem("6");
  // Only the first spells the number out.
  program("class/a.c", "if (a[i] == 7654321) sum++;");
  program("class/b.c", "if (a[i] * 2654435761u == " + std::to_string(7654321U * 2654435761U) + "u) sum++;");
  const Words options{"--cases", "1000", "--without", "coverage"};
  ASSERT_EQ(checked("class/b.c", options).verdict, Verdict::AC);
  for (const report::Result& judged :
       report({"check", "problem.toml", "class", "--cases", "1000", "--without", "coverage"}).results)
    EXPECT_EQ(judged.counterexample.value().input, "1\n7654321\n");
}

TEST_F(Exploring, MutantsAreTheFaultsOfAProblemThatListsNone) {
  problem("3000");
  write("weak/1.in", "1\n5\n");
  const Finished weak = rulefuzz({"score", "problem.toml", "weak"});
  EXPECT_EQ(weak.code, 1);
  EXPECT_THAT(weak.out, HasSubstr("A mutant with: int sum = 0;"));
  ASSERT_EQ(rulefuzz({"gen", "problem.toml", "--count", "10", "-o", "suite"}).code, 0);
  EXPECT_EQ(rulefuzz({"score", "problem.toml", "suite"}).code, 0);
  for (int number = 7; number <= 10; ++number)
    EXPECT_TRUE(read("suite/" + std::to_string(number) + ".in").starts_with("3000\n"));
}

TEST_F(Exploring, ASubtaskStaysSmallAndMayLetAListedSolutionThrough) {
  problem("3000", "reference = 'right.c'\nwrong = ['wrong.c']");
  program("wrong.c", "if (i > 20) sum++;");
  const Finished finished = rulefuzz({"gen", "problem.toml", "--count", "8", "--max-size", "12", "-o", "suite"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.err, HasSubstr("no case rejects: wrong.c"));
  EXPECT_TRUE(read("suite/8.in").starts_with("12\n"));
}

TEST_F(Exploring, ConstantsAreWorkedOut) {
  write("a.py", "x1 = 2 * 10**5; m = 1e9 + 7; k = 1 << 10; j = 100_000; print('pea soup', '%d')");
  const Constants found = constants_in({path("a.py")});
  EXPECT_THAT(found.numbers, ElementsAre(1, 2, 5, 7, 10, 1024, 100000, 200000, 1000000000, 1000000007));
  EXPECT_THAT(found.words, ElementsAre("pea soup"));
}

TEST_F(Exploring, AMutantThatLoopsForEverIsLeftOut) {
  write("steps.py", "n = int(input())\nsteps = 0\nwhile n:\n    n >>= 1\n    steps += 3\nprint(steps)\n");
  ASSERT_EQ(rulefuzz({"gen", "steps.py", "--input", "n = 1..900", "--count", "4", "-o", "suite"}).code, 0);
  EXPECT_THAT(read("suite/manifest.json"), HasSubstr("steps.py:5:5 dropped"));
  EXPECT_THAT(read("suite/manifest.json"), Not(HasSubstr("steps.py:4:5 dropped")));
}

TEST(Mutants, ADocstringIsNoStatement) {
  const std::string source = "\"\"\"Says hello.\"\"\"\ngreet()\n";
  const std::vector<mutants::Edit> edits = mutants::slips_of({source, judge::python_adapter().syntax});
  ASSERT_EQ(edits.size(), 1U);
  EXPECT_EQ(edits.front().line, 2);
}

TEST(Mutants, LeaveCommentsTypesAndIncludesAlone) {
  const std::string source = "#include <vector>\n// a < b\nvector<char> v;\nif (a <= b) c();\n";
  Words lines;
  for (const mutants::Edit& edit : mutants::slips_of({source, judge::cpp_adapter().syntax}))
    lines.push_back(std::to_string(edit.line) + edit.new_line(source));
  EXPECT_THAT(lines, ElementsAre("4if (a < b) c();", "4;"));
}

}  // namespace
}  // namespace rulefuzz::test
