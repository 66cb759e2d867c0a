// agree(): what it survives, keeps and prints.
#include <numeric>

#include "rulefuzz/engine/gtest.hpp"
#include "rulefuzz/generators/gtest.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using List = std::vector<int>;
using Agreeing = Workspace;

const auto kLists = [](Draw& draw) { return draw.list(0, 30, [&] { return draw.integer(0, 9); }); };
int count(const List& list) { return static_cast<int>(list.size()); }
bool is_unlucky(const List& list) { return list.size() > 2 && list.back() == 7; }

template <class Mishap>
std::string isolated(Mishap mishap) {
  const auto candidate = [&](const List& list) { return is_unlucky(list) ? mishap(), 0 : count(list); };
  // RapidCheck shrinks this in a few runs, and each hang is waited for.
  return agree(rc::gen::container<List>(rc::gen::inRange(0, 9)), count, candidate,
               {.shrink_seconds = 200, .isolate = true, .hang_seconds = 0.2})
      .message();
}

TEST_F(Agreeing, IsolatedMishapsShrink) {
  using ::testing::AllOf;
  EXPECT_THAT(isolated([] { std::abort(); }), AllOf(HasSubstr("[0, 0, 7]"), HasSubstr("crashed: Abort")));
  EXPECT_THAT(isolated([] { _exit(0); }), AllOf(HasSubstr("[0, 0, 7]"), HasSubstr("ended the process")));
  EXPECT_THAT(isolated([] { std::fputs("a.cpp:1: runtime error: shift", stderr); }),
              AllOf(HasSubstr("[0, 0, 7]"), HasSubstr("shift")));
  EXPECT_THAT(isolated([] {}), HasSubstr("[0, 0, 7]\n  reference: 3\n  candidate: 0"));
  EXPECT_THAT(isolated([] {
                for (volatile bool on = true; on;) {
                }
              }),
              AllOf(HasSubstr("[0, 0, 7]"), HasSubstr("did not end")));
  EXPECT_TRUE(agree(kLists, count, count, {.jobs = 2, .isolate = true}));
}

TEST_F(Agreeing, TheCandidateIsNotBlamedForTheReference) {
  const auto crashes_at_times = [](const List& list) { return is_unlucky(list) ? std::abort(), 0 : count(list); };
  EXPECT_TRUE(agree(kLists, crashes_at_times, count, {.cases = 200, .isolate = true}));
  const auto mostly_throws = [](const List& list) {
    return list.size() > 1 ? throw std::out_of_range("typo") : count(list);
  };
  for (const bool isolate : {false, true}) {
    const ::testing::AssertionResult result = agree(kLists, mostly_throws, count, {.isolate = isolate});
    EXPECT_FALSE(result);
    EXPECT_THAT(result.message(), HasSubstr("threw typo"));
  }
}

TEST_F(Agreeing, ASanitizersReportIsLaidAtTheDoorOfWhoeverCausedIt) {
  const auto reported = [](const List& list) {
    std::fprintf(stderr, "%5000d\n%s", 0, is_unlucky(list) ? "a.cpp:1: runtime error: shift\n" : "");
    return count(list);
  };
  const AgreeOptions options{.cases = 300, .isolate = true};
  EXPECT_TRUE(agree(kLists, reported, count, options));
  EXPECT_THAT(agree(kLists, count, reported, options).message(), HasSubstr("object to\na.cpp:1: runtime error"));
}

TEST_F(Agreeing, AFatalSignalInProcessPrintsTheCaseAndSeed) {
  const auto crashes = [](const List& list) { return is_unlucky(list) ? std::abort(), 0 : count(list); };
  EXPECT_DEATH(static_cast<void>(agree(kLists, count, crashes, {.seed = 5})), "7\\]\nreplay with RULEFUZZ_SEED=5");
}

struct Own {
  int value;
};
std::ostream& operator<<(std::ostream& out, const Own& own) { return out << own.value; }

template <class Case>
std::string second_run(detail::Agreement<Case> agreement, const fs::path& folder) {
  EXPECT_FALSE(detail::Settlement<Case>(agreement, {.keep = folder}, "kept").settle().holds);
  return detail::Settlement<Case>(agreement, {.cases = 1, .seed = 9, .keep = folder}, "kept").settle().message;
}

TEST_F(Agreeing, AKeptFailureComesFirst) {
  const auto check = [](const auto& fails) {
    return [=](const auto& input) { return fails(input) ? "differs\n" : ""; };
  };
  Drawing drawing(kLists);
  const auto show = [](const Drawn& drawn) { return detail::shown(drawn.value(kLists)); };
  const auto fails = [](const Drawn& drawn) { return is_unlucky(drawn.value(kLists)); };
  EXPECT_THAT(
      second_run<Drawn>({drawing.domain, check(fails), show, nullptr, Drawing::write, drawing.read}, path("drawn")),
      ::testing::StartsWith("case 1 differs"));
  const Domain<Own> owns = domain_of(rc::gen::map(rc::gen::inRange(0, 100), [](int value) { return Own{value}; }));
  EXPECT_THAT(second_run<Own>({owns, check([](Own own) { return own.value > 50; }), detail::shown<Own>}, path("own")),
              HasSubstr("51differs"));
}

TEST_F(Agreeing, PlainValuesAreShownStoredAndPastedAsTheyAre) {
  using Value = std::tuple<std::vector<std::optional<int>>, std::map<std::string, double>,
                           std::vector<std::vector<std::string>>, long>;
  const Value value{
      {1, std::nullopt}, {{std::string("a\"\n\0b", 5), 0.1}}, {{"x", "y"}, {}}, std::numeric_limits<long>::min()};
  EXPECT_EQ(detail::shown(std::get<0>(value)), "[1, nullopt]");
  std::stringstream stored;
  detail::write_words(stored, value, true);
  Value back;
  detail::read_words(stored, back);
  EXPECT_EQ(back, value);

  const std::string test = regression_test(Failure<Value, std::optional<int>>{Verdict::WA, value, 2}, "candidate");
  write("pasted.cpp",
        "#include <map>\n#include <optional>\n#include <string>\n#include <vector>\n#define TEST(a, b) int main()\n"
        "#define EXPECT_EQ(a, b) return a != b\n"
        "auto candidate = [](auto v) { return std::get<1>(v).begin()->first.size() == 5 ? std::get<2>(v)[0].size() : "
        "0; };\n" +
            test);
  const Finished built = run({"g++", "-std=c++20", "pasted.cpp", "-o", "pasted"});
  ASSERT_EQ(built.code, 0) << built.err;
  EXPECT_EQ(run({path("pasted")}).code, 0);
  EXPECT_EQ(regression_test(Failure<const Own*, int>{}), "");
}

TEST_F(Agreeing, ValuesThatDependOnEachOtherShrinkTogether) {
  const auto nested = [](Draw& draw) { return draw.list(0, 9, [&] { return kLists(draw); }); };
  const auto is_long = [](const std::vector<List>& lists) {
    return std::accumulate(lists.begin(), lists.end(), 0, [](int sum, const List& list) { return sum + count(list); }) >
           3;
  };
  EXPECT_THAT(agree(nested, is_long, [](const auto&) { return false; }).message(), HasSubstr("[[0, 0, 0, 0]]"));
  const auto counted = [](Draw& draw) {
    List list(draw.integer<std::size_t>(1, 50));
    for (int& item : list) item = draw.integer(0, 1000);
    return list;
  };
  EXPECT_THAT(
      agree(
          counted, [](const List& list) { return std::ranges::max(list) >= 900; }, [](const List&) { return false; })
          .message(),
      HasSubstr("input:     [900]"));
}

}  // namespace
}  // namespace rulefuzz::test
