// Our stand-ins for validators' headers and for random numbers mean what the real ones do.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class StandIn : public Workspace {
 protected:
  void SetUp() override { write("echo.py", "import sys\nprint(sys.stdin.read())"); }

  void write_with_testlib(const std::string& body) const {
    write("t.cpp", "#include \"testlib.h\"\nint main(int c, char** v) {" + body + "}");
  }
  [[nodiscard]] Words drawn_by(Words source, const std::string& count) const {
    source.insert(source.begin(), {"gen", "--random", "--count", count, "-o", "drawn", "--force"});
    const Finished finished = rulefuzz(source);
    EXPECT_EQ(finished.code, 0) << finished.err;
    Words inputs;
    for (int number = 1; number <= std::stoi(count); ++number)
      inputs.push_back(read("drawn/" + std::to_string(number) + ".in"));
    return inputs;
  }
  // `holds` is Python, over the list of the input's words.
  [[nodiscard]] report::Result checked_that(const std::string& holds, const std::string& generator) const {
    write("a.py", "import sys\ntext = sys.stdin.read()\nwords = text.split()\nassert " + holds + "\nprint(text)");
    return result({"check", "echo.py", "a.py", "--generator", generator, "--cases", "300"});
  }
  void write_package(const std::string& header, const std::string& source, const std::string& flags) const {
    write("k/problem.yaml", "limits: {time_limit: 5}");
    write("k/data/testdata.yaml", "input_validator_flags: " + flags);
    write("k/submissions/accepted/a.py", read("echo.py"));
    write("k/input_validators/v/v.cpp", "#include \"" + header + "\"\n" + source);
  }
};

TEST_F(StandIn, TestlibReadsNumbersAsTheRealHeaderDoes) {
  write_with_testlib(
      "registerValidation(c, v); inf.readDouble(0, 1); inf.readSpace(); inf.readUnsignedLong(1ULL, ~0ULL);"
      "inf.readSpace(); inf.readStrictDouble(-0.0005, 0.5, 2, 6); inf.readEoln(); inf.readEof();");
  for (const auto& [line, code] : {std::pair("1e-3 18446744073709551615 0.50", 0),
                                   {"+.5 9223372036854775808 -0.0001", 0},
                                   {"0x1 1 0.50", 1},
                                   {"1 18446744073709551616 0.50", 1},
                                   {"1 01 0.50", 1},
                                   {"1 1 -0.00", 1},
                                   {"1 1 00.50", 1},
                                   {"1 1 0.5", 1},
                                   {"1 1 0.1234567", 1}})
    EXPECT_EQ(rulefuzz({"validate", "echo.py", write("1.in", line + std::string("\n")), "--validator", "t.cpp"}).code,
              code)
        << line;
}

TEST_F(StandIn, RealsAreDrawnWithEveryNumberOfPlacesThatIsAllowed) {
  write("v.ctd", "FLOATP(0, 9, 1, 4) NEWLINE");
  write_with_testlib("registerValidation(c, v); inf.readStrictDouble(0, 9, 1, 4); inf.readEoln(); inf.readEof();");
  for (const std::string validator : {"v.ctd", "t.cpp"}) {
    std::set<std::size_t> places;
    for (const std::string& input : drawn_by({"echo.py", "--validator", validator}, "60"))
      places.insert(input.size() - 3);
    EXPECT_THAT(places, ElementsAre(1, 2, 3, 4)) << validator;
  }
}

TEST_F(StandIn, TestlibTakesOptionsAndMixedBoundsAndRepeatsASeed) {
  write_with_testlib(
      "registerGen(c, v, 1); suppressEnsureNoUnusedOpts();"
      "println(opt<int>(\"n\"), opt<int>(\"m\"), opt<bool>(\"no\"), opt(\"word\"));"
      "long long seed = rnd.next(1000); rnd.setSeed(seed); int x = rnd.next(1, 1000000); rnd.setSeed(seed);"
      "bool repeats = x == rnd.next(1, 1000000); println(repeats, rnd.next(1, 1000000000000LL) > 0, x);");
  write("problem.toml",
        "reference = 'echo.py'\ngenerator = 't.cpp'\ngenerator_arguments = ['-n', '1e6', '--word=a b', '-m25']");
  EXPECT_THAT(drawn_by({"."}, "20"), ::testing::Each(::testing::StartsWith("1000000 25 0 a b\n1 1 ")));
}

TEST_F(StandIn, AnOlympiadsValidatorIsRunBackwardWithItsFlags) {
  write_package("validator.h",
                "void run() { int n = Int(2, Arg(\"most\")); Space(); Float(0.5, 0.6, 3); Endl();"
                " AssertUnique(SpacedInts(n, 10, 15)); }",
                "most=3");
  for (const std::string& input : drawn_by({"k"}, "30"))
    EXPECT_THAT(input, ::testing::MatchesRegex("[23] 0\\.[56]([0-9]?[1-9])?\n1[0-5] 1[0-5]( 1[0-5])?\n"));
}

TEST_F(StandIn, AValidatorOfBapcToolsIsRunBackward) {
  write_package(
      "validation.h",
      "int main(int c, char** a) { InputValidator v(c, a); v.test_strings({\"up\", \"a|b\"}); v.space();"
      " v.read_string(\"s\", 1, 2, \"]-\"); v.newline(); v.read_integers(\"x\", 8, 1, 9, StrictlyIncreasing); }",
      "''");
  for (const std::string& input : drawn_by({"k"}, "20")) {
    EXPECT_THAT(input, ::testing::MatchesRegex("(up|a\\|b) []-]{1,2}\n([1-9] ){7}[89]\n"));
    const std::vector<std::string_view> words = words_of(input);
    EXPECT_EQ(std::adjacent_find(words.begin() + 2, words.end(), std::greater_equal{}), words.end()) << input;
  }
}

TEST_F(StandIn, ARerunGeneratorDrawsWhatAForkedOneDoes) {
  const std::string source =
      "from random import *\nimport sys\nprint(sys.argv[1], gauss(0, 1), choices('abc', [1, 2, 3]))\n"
      "seed(7)\nprint(*(randint(1, 99) for _ in range(randint(1, 30))))\nsys.argv.clear()\n";
  const Words rerun = drawn_by({"echo.py", "--generator", write("plain.py", source)}, "60");
  EXPECT_EQ(rerun, drawn_by({"echo.py", "--generator", write("forked.py", source + "import os\n")}, "60"));
}

TEST_F(StandIn, ASteeredGeneratorRepeatsASeedAndNeverDrawsZero) {
  write("g.py",
        "import math, random, sys\nfor _ in 1, 2:\n  random.seed(sys.argv[1])\n  print(random.randint(1, 50))\n"
        "print(math.ceil(random.random() * 9), end='')");
  EXPECT_EQ(checked_that("words[0] == words[1] and words[2] != '0' and text[-1] == '\\n'", "g.py").verdict,
            Verdict::AC);
  EXPECT_EQ(checked_that("False", "g.py").counterexample.value().input, "1\n1\n1\n");
}

TEST_F(StandIn, AFailureThatNeedsARepeatWhichIsNeverDrawnIsAWarning) {
  write("wide.py", "import random\nfor _ in range(random.randint(2, 5)): print(random.randint(1, 10**18))");
  const report::Result warned = checked_that("len(set(words)) == len(words)", "wide.py");
  EXPECT_EQ(warned.verdict, Verdict::AC);
  EXPECT_THAT(warned.warnings, ElementsAre(HasSubstr("where a value is repeated")));
  EXPECT_EQ(checked_that("False", "wide.py").counterexample.value().input, "1\n2\n");
  write("long.py", "import random\nfor _ in range(random.randint(2, 5000)): print(random.randint(1, 10**9))");
  EXPECT_EQ(checked_that("len(set(words)) == len(words)", "long.py").verdict, Verdict::RE);
}

TEST_F(StandIn, AGeneratorThatIsSeededByTheClockFollowsTheSeed) {
  write("g.c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() { srand(time(0)); printf(\"%d\", "
        "rand()); }");
  const Words first = drawn_by({"echo.py", "--generator", "g.c"}, "20");
  EXPECT_EQ(drawn_by({"echo.py", "--generator", "g.c"}, "20"), first);
}

}  // namespace
}  // namespace rulefuzz::test
