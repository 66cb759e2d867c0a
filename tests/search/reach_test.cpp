// Faults that only large or special inputs show.
#include "tests/common/harness.hpp"
#include "tools/judge/wider_integers.hpp"

namespace rulefuzz::test {
namespace {

class Reaching : public Workspace {
 protected:
  void problem(const std::string& reference, const std::string& input) const {
    write("problem.toml", "reference = '" + reference + "'\ntime_limit = 0.4\ninput = '''\n" + input + "\n'''\n");
  }
  [[nodiscard]] report::Result checked(const std::string& file, const std::string& cases,
                                       const Words& more = {}) const {
    Words arguments{"check", "problem.toml", file, "--shrink-seconds", "0", "--cases", cases};
    arguments.insert(arguments.end(), more.begin(), more.end());
    fs::remove_all(path("rulefuzz-out"));
    return result(arguments);
  }
  // Reads n and then each x.
  std::string summing(const std::string& name, const std::string& declarations, const std::string& step,
                      const std::string& ending) const {
    return write(name, "#include <stdio.h>\nint main() {\nint n, x;\n" + declarations +
                           "\nscanf(\"%d\", &n);\nfor (int i = 0; i < n; i++) {\nscanf(\"%d\", &x);\n" + step +
                           "\n}\n" + ending + "\n}\n");
  }
  void slow_sum() const {
    summing("slow.c", "long long sum = 0;", "sum += x; for (volatile int spin = n > 500; spin;) {}",
            "printf(\"%lld\\n\", sum);");
    problem("slow.c", "n = 1..20000\na[n] = 1..10^6");
  }
};

TEST_F(Reaching, AnOverflowBeyondTheReferencesReachIsAWrongAnswer) {
  slow_sum();
  const report::Result judged =
      checked(summing("narrow.c", "int sum = 0;", "sum += x;", "printf(\"%d\\n\", sum);"), "100");
  ASSERT_EQ(judged.verdict, Verdict::WA);
  const report::Counterexample& example = judged.counterexample.value();
  EXPECT_EQ(example.confirmed_by, "wider_integers");
  EXPECT_THAT(judged.message, ::testing::AllOf(HasSubstr("narrow.c:8"), HasSubstr("signed integer overflow")));
  std::istringstream numbers(example.input.value());
  std::int64_t sum = 0;
  numbers.ignore(20, '\n');
  for (std::int64_t number = 0; numbers >> number;) sum += number;
  EXPECT_EQ(example.expected, std::to_string(sum) + "\n");
}

TEST_F(Reaching, AWiderBuildThatIsItselfWrongAccusesNobody) {
  slow_sum();
  // Each overflows harmlessly. The first is wrong everywhere once it is wide, and the second only on long inputs.
  summing("sized.c", "long long sum = sizeof(int) - 4; volatile int idle = 0;", "sum += x; idle += x;",
          "printf(\"%lld\\n\", sum);");
  EXPECT_EQ(checked("sized.c", "100").verdict, Verdict::AC);
  summing("clean.c", "long long sum = 0;", "sum += x + (n > 500) * (sizeof(int) - 4);", "printf(\"%lld\\n\", sum);");
  EXPECT_EQ(checked("clean.c", "100").verdict, Verdict::AC);
}

TEST(WiderIntegers, LeaveAloneWhatMustStay) {
  const std::string source =
      "int main(int c) { unsigned int u; long int l; int x = max(0, c) + 1e-9 + 2.5; printf(\"%3d%%d%s %lld\", x); }";
  EXPECT_EQ(judge::with_wider_integers(source).front(),
            "int main(int c) { unsigned int u; long int l; long long x = max(0LL, c) + 1e-9 + 2.5; "
            "printf(\"%3lld%%d%s %lld\", x); }");
  EXPECT_THAT(judge::with_wider_integers("#define int long long\nint x;"), ::testing::IsEmpty());
}

TEST_F(Reaching, HashTablesAreDrivenToTheirWorstCase) {
  const auto counting = [&](const std::string& name, const std::string& container) {
    return write(name, "#include <cstdio>\n#include <" + container + ">\nint main() { int n, x; std::" + container +
                           "<int> seen; scanf(\"%d\", &n); while (n--) scanf(\"%d\", &x), seen.insert(x); "
                           "printf(\"%zu\\n\", seen.size()); }");
  };
  problem(counting("sorted.cpp", "set"), "n = 1..400000\na[n] = 1..10^9");
  write("problem.toml", "reference_time_limit = 30\n" + read("problem.toml"));
  write("dict.py", "input()\nprint(len(dict.fromkeys(map(int, input().split()))))");
  write("set.py", "input()\nprint(len(set(map(int, input().split()))))");
  const Words only_collisions{"--without", "designs,mutation,edges,growth,coverage", "--time-limit", "0.5"};
  for (const std::string& file :
       {counting("hashed.cpp", "unordered_set"), std::string("dict.py"), std::string("set.py")}) {
    const report::Result judged = checked(file, "600", only_collisions);
    EXPECT_EQ(judged.verdict, Verdict::TLE) << file;
    EXPECT_THAT(judged.observations, ElementsAre(::testing::Field(&Note::format, HasSubstr("collide")))) << file;
  }
}

TEST_F(Reaching, ASlowProgramsFewCasesAreNotAllTiny) {
  problem(summing("right.c", "long long sum = 0;", "sum += x;", "printf(\"%lld\\n\", sum);"),
          "n = 1..20000\na[n] = 1..10^6");
  summing("slow.c", "long long sum = 0; for (volatile int spin = 0; spin < 60000000; spin++) {}",
          "sum += i < 1000 ? x : 0;", "printf(\"%lld\\n\", sum);");
  EXPECT_EQ(checked("slow.c", "10", {"--time-limit", "5"}).verdict, Verdict::WA);
}

TEST_F(Reaching, AValidatorThatOnlyFiltersIsWidenedToDistinctValuesAndThenToMany) {
  summing("right.c", "", "", "printf(\"%d\\n\", n);");
  summing("wrong.c", "", "", "printf(\"%d\\n\", n % 900);");
  write("legal.py",
        "n = int(input())\na = [*map(int, input().split())]\n"
        "assert 1 <= n == len(a) == len({*a}) <= 1000 and 0 <= min(a) and max(a) <= 10**6");
  write("samples/1.in", "3\n4 1 2\n");
  write("samples/2.in", "2\n5 3\n");
  EXPECT_EQ(result({"check", "right.c", "wrong.c", "--validator", "legal.py", "--samples", "samples", "--cases", "600",
                    "--shrink-seconds", "0"})
                .verdict,
            Verdict::WA);
}

TEST_F(Reaching, NumbersThatAValidatorReadsAsTextStayNumbers) {
  write("legal.cpp",
        "#include \"testlib.h\"\n#include <cstdio>\nint main(int c, char** v) { registerValidation(c, v); int a, b;"
        "ensure(sscanf(inf.readLine().c_str(), \"%d %d\", &a, &b) == 2 && a > 100 && a < 900 && b > a && b < 900);"
        "inf.readEof(); }");
  write("lenient.c", "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }");
  write("strict.py", "a, b = map(int, input().split())\nprint(a + b)");
  write("samples/1.in", "120 345\n");
  write("samples/2.in", "670 898\n");
  const report::Result judged =
      result({"check", "lenient.c", "strict.py", "--validator", "legal.cpp", "--samples", "samples", "--cases", "200"});
  EXPECT_EQ(judged.verdict, Verdict::AC);
  EXPECT_EQ(judged.cases, 200);
}

TEST_F(Reaching, AGameGetsCoverageAndMutationToo) {
  write("wrong.py", replaced(example_text("14499/right.py"), "die = [0] * 6",
                             "if rows == 7:\n  if columns == 13:\n    if row == 5:\n      if column == 11:\n"
                             "        print(0)\ndie = [0] * 6"));
  const Words command{"check", "14499", "wrong.py", "--shrink-seconds", "0", "--cases"};
  const auto with = [&](const Words& more) {
    Words arguments = command;
    arguments.insert(arguments.end(), more.begin(), more.end());
    fs::remove_all(path("rulefuzz-out"));
    return result(arguments);
  };
  const report::Result found = with({"8000"});
  ASSERT_EQ(found.verdict, Verdict::WA);
  EXPECT_EQ(with({std::to_string(found.cases), "--without", "mutation,designs"}).basis.value().ended_by,
            Ending::budget);
}

TEST_F(Reaching, ASuiteHoldsTheLargestAnswerThoughItNeedsOneListHighAndOneLow) {
  write("right.py", "input()\na, b = (sum(map(int, input().split())) for _ in 'ab')\nprint(max(0, a - b))");
  write("problem.toml",
        "reference = 'right.py'\nwrong = ['zero.py']\ninput = '''\nn = 1..3000\na[n] = 1..1000\nb[n] = 1..1000\n'''");
  write("zero.py", "print(0)");
  ASSERT_EQ(rulefuzz({"gen", "problem.toml", "--count", "6", "-o", "suite"}).code, 0);
  Words answers;
  for (int number = 1; number <= 6; ++number) answers.push_back(read("suite/" + std::to_string(number) + ".out"));
  EXPECT_THAT(answers, ::testing::Contains("2997000\n"));
}

}  // namespace
}  // namespace rulefuzz::test
