// Arguments that are drawn from their types, and results that are compared as they are.
#include <cmath>
#include <forward_list>
#include <list>
#include <numeric>
#include <rulefuzz/generators/gtest.hpp>
#include <set>
#include <span>
#include <unordered_map>

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using Typed = Workspace;

// The smallest arguments of which the property is false.
template <class... Parts>
std::string least_refuting(const Parts&... parts) {
  // The least case must not depend on how fast the machine is.
  const std::string message = holds(parts..., AgreeOptions{.shrink_seconds = 600}).message();
  const std::size_t start = message.find("input:     ");
  return start == std::string::npos ? message : message.substr(start + 11, message.find('\n', start) - start - 11);
}

TEST_F(Typed, AFullUnsignedWordShrinksFromEitherHalf) {
  EXPECT_EQ(least_refuting([](std::uint64_t board) { return board >> 63 == 0; }), "9223372036854775808");
  EXPECT_EQ(least_refuting([](std::uint64_t board) { return board < 5000000000000000000; }), "5000000000000000000");
  EXPECT_EQ(least_refuting([](std::uint64_t board) { return ~board != 0; }), "18446744073709551615");
}

TEST_F(Typed, EdgeValuesComeEarly) {
  EXPECT_EQ(least_refuting([](double x) { return !std::isnan(x); }), "nan");
  EXPECT_EQ(least_refuting([](float x) { return x != 0 || !std::signbit(x); }), "-0");
  EXPECT_EQ(least_refuting([](double x) { return x == 0 || std::abs(x) > 6e-324 || std::isnan(x); }), "5e-324");
  EXPECT_EQ(least_refuting([](std::int16_t x) { return x != -32768; }), "-32768");
  EXPECT_EQ(least_refuting([](std::int64_t x) { return x != std::int64_t{1} << 32; }), "4294967296");
  EXPECT_EQ(least_refuting([](const std::string& text) { return text.size() < 300; }),
            '"' + std::string(300, 'a') + '"');
}

TEST_F(Typed, ARealShrinksToFewPlaces) {
  const auto reals = [](Draw& draw) { return draw.real(-10, 10); };
  EXPECT_EQ(least_refuting(reals, [](double x) { return x < 3.7; }), "4");
  EXPECT_EQ(least_refuting(reals, [](double x) { return x <= 3.7 || x >= 3.8; }), "3.71");
}

struct Cell {
  std::int8_t corners[2];
  std::optional<std::string> name;
  std::variant<bool, std::set<int>> mark;
};

struct Family {
  int age;
  std::vector<Family> children;
};

TEST_F(Typed, PlainStructsAreDrawnAndShown) {
  EXPECT_EQ(least_refuting([](const Cell& cell) { return cell.corners[1] < 7 || cell.mark.index() == 0; }),
            "{[0, 7], nullopt, {}}");
  EXPECT_EQ(least_refuting([](const Family& family) { return family.children.empty() || family.children[0].age < 3; }),
            "{0, [{3, []}]}");
  EXPECT_EQ(least_refuting([](std::string_view word, std::span<const int> all, const std::forward_list<char>& more) {
              return word.empty() || all.empty() || more.empty();
            }),
            "\"a\", [0], ['a']");
}

TEST_F(Typed, AFunctionThatReturnsNothingGivesItsArgument) {
  const auto sort = [](std::vector<int>& all) { std::ranges::sort(all); };
  EXPECT_TRUE(agree(sort, [](auto& all) { std::ranges::stable_sort(all); }, {.cases = 200}));
  EXPECT_THAT(agree(sort, [](std::vector<int>&) {}).message(),
              HasSubstr("  candidate(input);\n  EXPECT_EQ(input, expected)"));
}

TEST_F(Typed, ResultsAreNeitherNarrowedNorPrintedAlike) {
  EXPECT_FALSE(agree([](std::uint8_t x) { return int{x}; }, [](std::uint8_t x) { return x + 0.5; }));
  EXPECT_FALSE(alike(-1, 4294967295U));
  EXPECT_TRUE(alike(std::vector<int>{1, 2}, std::list<long>{1, 2}));
  const auto sum = [](bool) { return 0.1 + 0.2; };
  const auto exact = [](bool) { return 0.3; };
  EXPECT_THAT(agree(sum, exact).message(), HasSubstr("reference: 0.30000000000000004\n  candidate: 0.3\n"));
  EXPECT_TRUE(agree(sum, exact, {.tolerance = 1e-12}));
}

TEST_F(Typed, TwoNansAgreeAtAnyDepth) {
  struct Reading {
    std::unordered_map<int, std::optional<double>> by_sensor;
  };
  const double nan = std::nan("");
  EXPECT_TRUE(alike(Reading{{{1, nan}, {2, 0.5}}}, Reading{{{2, 0.5}, {1, -nan}}}));
  EXPECT_FALSE(alike(Reading{{{1, nan}}}, Reading{{{1, 0}}}, 1e300));
  EXPECT_FALSE(alike(HUGE_VAL, 1e308, 0.5));
}

TEST_F(Typed, AListReachesALargeBound) {
  const auto lists = [](Draw& draw) { return draw.list(0, 70000, [&] { return draw.boolean(); }); };
  EXPECT_FALSE(holds(lists, [](const std::vector<bool>& all) { return all.size() < 65536; }, {.shrink_seconds = 0}));
}

// Blind draws never give so many of one value.
TEST_F(Typed, ACaseWithAnUnusualAnswerIsInflated) {
  const auto lists = [](Draw& draw) { return draw.list(0, 3000, [&] { return draw.integer(0, 255); }); };
  const auto count = [](const std::vector<int>& all) { return std::ranges::count(all, 11); };
  EXPECT_FALSE(
      agree(lists, count, [&](const std::vector<int>& all) { return count(all) % 512; }, {.shrink_seconds = 0}));
}

TEST_F(Typed, APassSaysWhatItRestsOn) {
  const auto digits = [](Draw& draw) { return draw.integer(0, 9); };
  const auto reference = [](int digit) { return digit == 3 ? throw std::domain_error("three") : digit; };
  EXPECT_STREQ(agree(digits, reference, [](int digit) { return digit; }).message(),
               "9 cases agree; 1 more were passed over, as the reference threw three; they were sampled, and the "
               "largest took 1 draw");
}

class Compiling : public Workspace {
 protected:
  Finished checked(const std::string& code) {
    write("a.cpp", "#include <rulefuzz/generators/gtest.hpp>\nusing namespace rulefuzz;\n" + code);
    const std::string root = fs::path(RULEFUZZ_SOURCE).string();
    return run({"g++", "-std=c++20", "-fsyntax-only", "-I" + root + "/generators/include",
                "-I" + root + "/tools/engine/include", "a.cpp"});
  }
};

TEST_F(Compiling, AFailureCanBePasted) {
  const auto reference = [](const Cell& cell, float weight, const std::map<char, std::uint64_t>& counts) {
    return std::pair(cell, cell.name && cell.mark.index() == 1 && !counts.empty() && std::isinf(weight) ? 0.5 : 0);
  };
  const std::string message =
      agree(reference, [](const Cell& cell, auto, auto) { return std::pair(cell, 0.0); }).message();
  const Finished built = checked(
      "namespace rulefuzz::test { struct Cell { signed char corners[2]; std::optional<std::string> name; "
      "std::variant<bool, std::set<int>> mark; }; }\nusing test::Cell;\n"
      "auto candidate(Cell cell, auto, auto) { return std::pair(cell, 0.0); }\n" +
      message.substr(message.find("TEST(")));
  EXPECT_EQ(built.code, 0) << built.err;
  EXPECT_THAT(message, HasSubstr("std::numeric_limits<float>::infinity()"));
}

TEST_F(Compiling, EachMistakeGivesOneErrorThatSaysWhatToDo) {
  const std::string errors = checked(R"(
    struct Stack { void push(int); };
    void mistakes(Commands<Stack, Stack>& commands) {
      agree([](int* p) { return *p; }, [](int* p) { return *p; });
      agree([](auto x) { return x; }, [](int x) { return x; });
      agree([](int x) { return x; }, [](int x, int) { return x; });
      commands.add("push", [](auto& stack, int x) { stack.push(x); });
      commands.add("push", 3, [](auto& stack, int x) { stack.push(x); });
    })")
                                 .err;
  std::vector<std::string_view> lines = lines_of(errors);
  std::erase_if(lines, [](std::string_view line) { return !contains(line, "error: "); });
  EXPECT_THAT(lines, ::testing::UnorderedElementsAre(HasSubstr("cannot draw this type"), HasSubstr("instead of auto"),
                                                     HasSubstr("must both take"), HasSubstr("a command's action"),
                                                     HasSubstr("a command's arguments")));
}

}  // namespace
}  // namespace rulefuzz::test
