#include "tools/report/contrast.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

TEST(Contrast, OutputsThatDifferNeverLookTheSame) {
  const std::string row(5000, '7');
  const std::vector<std::pair<std::string, std::string>> pairs{
      {" *\n", "*\n"},     {"1\n", "1 \n"},        {"1\n", "1"},           {"1\n", "1\r\n"},
      {"a\n", "\u0430\n"}, {"12\n", "1\u200b2\n"}, {row + "1", row + "2"}, {row + " 1 " + row, row + " 2 " + row}};
  for (const auto& [expected, actual] : pairs) {
    const report::Counterexample example{.expected = expected, .actual = actual};
    for (const report::Contrast& shown : {contrast_of(example, 100), brief_contrast_of(example, 100)}) {
      EXPECT_FALSE(same_words(shown.expected, shown.actual)) << shown.expected;
      EXPECT_TRUE(!contains_any(shown.actual, {"\u0430", "\u200b", "\r"})) << shown.actual;
      EXPECT_LT(shown.actual.size(), 120);
    }
  }
}

TEST(Contrast, TheFirstWrongLineIgnoresSpacingWhereWordsDiffer) {
  EXPECT_EQ(report::first_wrong_line({.expected = "1 2\n3\n", .actual = "1  2\n4\n"}), 1);
  EXPECT_EQ(report::first_wrong_line({.expected = "1 2\n3\n", .actual = "1  2\n3\n"}), 0);
}

}  // namespace
}  // namespace rulefuzz::test
