// Problems that are given as a right solution with a generator, a validator or samples.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

// The problem is to add up an array. The wrong solution adds each value only once.
class Route : public Workspace {
 protected:
  void SetUp() override {
    const std::string start =
        "#include <stdio.h>\nint main() { int n, x, sum = 0, seen[1001] = {0}; scanf(\"%d\", &n);";
    write("right.c", start + "while (n--) scanf(\"%d\", &x), sum += x; printf(\"%d\\n\", sum); }");
    write("wrong.c", start + "while (n--) scanf(\"%d\", &x), sum += seen[x]++ ? 0 : x; printf(\"%d\\n\", sum); }");
  }
  [[nodiscard]] report::Result checked(const std::string& flag, const std::string& value,
                                       const std::string& solution = "wrong.c") const {
    return result({"check", "right.c", solution, flag, value, "--shrink-seconds", "300", "--cases", "200"});
  }
  [[nodiscard]] Finished refused(const std::string& flag, const std::string& value) const {
    Finished finished = rulefuzz({"check", "right.c", "wrong.c", flag, value});
    EXPECT_EQ(finished.code, 2) << finished.out;
    return finished;
  }
  std::string validator(const std::string& reads) const {
    return write("validator.cpp",
                 "#include \"testlib.h\"\n#include <set>\nint main(int c, char** v) { registerValidation(c, v);" +
                     reads + "inf.readEof(); }");
  }
};

const std::string kSmallestArray = "2\n1 1\n";
const std::string kReadsArray =
    "int n = inf.readInt(1, 100000, format(\"n_%d\", 1)); inf.readEoln(); auto a = inf.readInts(n, 1, 1000); "
    "inf.readEoln();";

TEST_F(Route, APythonGeneratorShrinksHoweverItIsSeeded) {
  write("gen.py",
        "import random, time\nrandom.seed(time.time())\nn = random.randint(1, 50)\nprint(n)\n"
        "print(*[random.randrange(1, 1001) for _ in range(n)])");
  const report::Result judged = checked("--generator", "gen.py");
  EXPECT_EQ(judged.counterexample.value().input, kSmallestArray);
  EXPECT_EQ(judged.counterexample->doubt, Doubt::none);
}

TEST_F(Route, ATestlibGeneratorShrinks) {
  write("gen.cpp",
        "#include \"testlib.h\"\nint main(int c, char** v) { registerGen(c, v, 1); int n = rnd.next(1, 50);"
        "std::vector<int> a(n); for (int& x : a) x = rnd.next(1, 1000); println(n); println(a); }");
  EXPECT_EQ(checked("--generator", "gen.cpp").counterexample.value().input, kSmallestArray);
}

TEST_F(Route, AJavaScriptGeneratorShrinks) {
  write("gen.js",
        "const upTo = (k) => 1 + Math.floor(Math.random() * k);\nconst n = upTo(50);\nconsole.log(n);\n"
        "console.log(Array.from({length: n}, () => upTo(1000)).join(' '));");
  EXPECT_EQ(checked("--generator", "gen.js").counterexample.value().input, kSmallestArray);
}

TEST_F(Route, AnyOtherGeneratorGivesOneOfItsOwnSmallOutputs) {
  write("gen.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { srand(atoi(v[1]));"
        "int n = 1 + rand() % 40; printf(\"%d\\n\", n); while (n--) printf(\"%d \", 1 + rand() % 20); }");
  // A short input that the generator printed is worth more than a shorter one that is guessed.
  const report::Counterexample found = checked("--generator", "gen.c").counterexample.value();
  EXPECT_EQ(found.doubt, Doubt::none);
  EXPECT_LE(words_of(found.input.value()).size(), 4);
}

TEST_F(Route, ABrokenGeneratorIsNamedWithItsCause) {
  EXPECT_THAT(refused("--generator", write("same.py", "print(1)\nprint(1)")).err, HasSubstr("ignores its seed"));
  EXPECT_THAT(refused("--generator", write("crash.py", "print(1 // 0)")).err,
              ::testing::AllOf(HasSubstr("crash.py"), HasSubstr("ZeroDivisionError")));
  EXPECT_THAT(refused("--generator", write("flood.py", "while True: print('x' * 9999)")).err, HasSubstr("flood.py"));
}

TEST_F(Route, AValidatorRunsBackward) {
  EXPECT_EQ(checked("--validator", validator(kReadsArray)).counterexample.value().input, kSmallestArray);
}

TEST_F(Route, WhatAValidatorForbidsIsNeverHeldAgainstASolution) {
  validator(kReadsArray + "ensure(std::set<int>(a.begin(), a.end()).size() == a.size());");
  EXPECT_EQ(checked("--validator", "validator.cpp").verdict, Verdict::AC);
}

TEST_F(Route, AValidatorReachesLargeSizesUnderACondition) {
  validator(
      "int n = inf.readInt(1, 900); inf.readEoln(); std::set<int> seen; for (int i = 0; i < n; ++i) {"
      "if (i) inf.readSpace(); ensure(seen.insert(inf.readInt(1, 1000)).second); } inf.readEoln();");
  write("small.py", "n = int(input())\nprint(sum(map(int, input().split())) if n < 900 else 0)");
  EXPECT_EQ(result({"check", "right.c", "small.py", "--validator", "validator.cpp", "--shrink-seconds", "0.1"}).verdict,
            Verdict::WA);
}

TEST_F(Route, AValidatorsTreeIsDesignedDeep) {
  validator(
      "int n = inf.readInt(2, 3000); inf.readEoln(); std::vector<int> part(n);"
      "for (int i = 0; i < n; i++) part[i] = i;"
      "auto root = [&](int a) { while (part[a] != a) a = part[a] = part[part[a]]; return a; };"
      "for (int i = 1; i < n; i++) { int a = inf.readInt(0, n - 1); inf.readSpace(); int b = inf.readInt(0, n - 1);"
      "inf.readEoln(); ensure(root(a) != root(b)); part[root(a)] = root(b); }"
      "for (int i = 0; i < 3; i++) inf.readInt(0, 1), inf.readEoln();");
  write("right.py", "print(0)");
  write("path.py",
        "n = int(input())\nends = [end for _ in range(n - 1) for end in input().split()]\n"
        "print(int(n == 3000 and max(__import__('collections').Counter(ends).values()) == 2))");
  const Words command{"check", "right.py",         "path.py", "--validator", "validator.cpp", "--cases",
                      "1500",  "--shrink-seconds", "0"};
  EXPECT_EQ(result(command).verdict, Verdict::WA);
}

TEST_F(Route, AClosingValueIsNotTakenForASize) {
  validator(
      "for (int i = 0; inf.readLong(-1, 1000000000000LL) != -1; i++) inf.readEoln(), ensure(i < 50); inf.readEoln();");
  write("right.py", "print(0)");
  write("large.py", "print(int(max(map(int, open(0))) > 10**11))");
  const Words command{"check", "right.py",         "large.py", "--validator", "validator.cpp", "--cases",
                      "1500",  "--shrink-seconds", "0"};
  EXPECT_EQ(result(command).verdict, Verdict::WA);
}

TEST_F(Route, AValidatorsLinesEndWithTheirClosingValue) {
  validator("while (inf.readInt(-1, 1000000) != -1) inf.readEoln(); inf.readEoln();");
  const Words gen{"gen", write("a.py", "print(1)"), "--validator", "validator.cpp", "--random", "--count", "9", "-o",
                  "s"};
  ASSERT_EQ(rulefuzz(gen).code, 0);
  EXPECT_THAT(read("s/9.in"), ::testing::EndsWith("\n-1\n"));
  EXPECT_LT(lines_of(read("s/9.in")).size(), 200);
}

TEST_F(Route, SamplesAreEditedWhereAValidatorCannotBeDrawnFrom) {
  validator(kReadsArray + "ensure(n >= 3 && a[0] * 1001 + a[1] == 777 * 1001 + 123);");
  write("s/1.in", "5\n777 123 4 5 6\n");
  const Finished finished = rulefuzz(
      {"check", "right.c", "wrong.c", "--validator", "validator.cpp", "--samples", "s", "--shrink-seconds", "300"});
  EXPECT_THAT(finished.out, HasSubstr("3\n777 123 123\n"));
  EXPECT_THAT(finished.out, HasSubstr("refused most cases"));
}

TEST_F(Route, AGuessAccusesNobodyOutright) {
  write_files(path("s"), {{"1.in", "4\n3 0 0 9\n"}, {"1.out", "12\n"}, {"2.in", "3\n5 2 7\n"}});
  const report::Result judged = checked("--samples", "s");
  EXPECT_EQ(judged.counterexample.value().input, kSmallestArray);
  EXPECT_EQ(judged.counterexample->doubt, Doubt::guessed_input);
  EXPECT_THAT(rulefuzz({"check", "right.c", "wrong.c", "--samples", "s/1.in"}).out,
              HasSubstr("if this input is legal"));
}

TEST_F(Route, TheEditorsTestsAreFoundBesideTheSource) {
  write(".cph/.wrong.c_0123.prob", R"({"tests": [{"input": "4\r\n3 0 0 9\r\n", "output": "12"}]})");
  EXPECT_EQ(result({"check", "right.c", "wrong.c"}).counterexample.value().input, kSmallestArray);
}

TEST_F(Route, InitWritesTheGuessOut) {
  write("1.in", "4\n9 1 4 9\n");
  ASSERT_EQ(rulefuzz({"init", "p", "--samples", "1.in"}).code, 0);
  EXPECT_THAT(read("p/problem.toml"), ::testing::AllOf(HasSubstr("a[n] = 1..9"), HasSubstr("guessed = true")));
}

TEST_F(Route, CaseMayBeIgnored) {
  Words check{"check", write("yes.py", "print('YES')"), write("a.py", "print('Yes')"), "--input", "n = 1..3"};
  EXPECT_EQ(result(check).verdict, Verdict::WA);
  check.emplace_back("--ignore-case");
  EXPECT_EQ(result(check).verdict, Verdict::AC);
}

}  // namespace
}  // namespace rulefuzz::test
