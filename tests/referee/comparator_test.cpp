#include "tools/referee/comparator.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

TEST(Words, WhiteSpaceCountsAsTheComparisonSays) {
  struct Row {
    const char* output;
    bool by_tokens, by_lines, exactly;
  };
  for (const Row& row : {Row{" *\n* *\n", true, true, true},
                         {" *  \r\n* *\r\n\n\n", true, true, false},
                         {" *\n* *", true, true, false},
                         {"*\n* *\n", true, false, false},
                         {" *\n*  *\n", true, false, false},
                         {" *\n\n* *\n", true, false, false},
                         {" * * *\n", true, false, false},
                         {" *\n**\n", false, false, false},
                         {" *\n* *\n*", false, false, false}}) {
    EXPECT_EQ(are_alike(" *\n* *\n", row.output, {Compare::tokens}), row.by_tokens) << row.output;
    EXPECT_EQ(are_alike(" *\n* *\n", row.output, {Compare::lines}), row.by_lines) << row.output;
    EXPECT_EQ(are_alike(" *\n* *\n", row.output, {Compare::exact}), row.exactly) << row.output;
  }
}

TEST(Words, AToleranceIsAbsoluteOrRelativeAndOnlyForFiniteNumbers) {
  const WordRules rules{.tolerance = Tolerance{1e-6}};
  EXPECT_TRUE(are_alike("0", "0.000001", rules));
  EXPECT_FALSE(are_alike("0", "0.0000011", rules));
  EXPECT_TRUE(are_alike("1000000", "+1000000.9", rules));
  EXPECT_FALSE(are_alike("1.5", "nan", rules));
  EXPECT_FALSE(are_alike("1.5", "1.5x", rules));
  EXPECT_FALSE(are_alike("2.5", "2.50", {}));
  EXPECT_FALSE(are_alike("100000000000000000000001", "100000000000000000000002", {.tolerance = Tolerance{1e-6, 0}}));
}

TEST(Words, AHintNamesTheOptionThatHelps) {
  EXPECT_THAT(hint_on_form("2.5", "2.500000000", {}), HasSubstr("--tolerance"));
  EXPECT_THAT(hint_on_form("YES", "Yes", {}), HasSubstr("--ignore-case"));
  EXPECT_THAT(hint_on_form(" *", "*", {Compare::lines}), HasSubstr("--compare tokens"));
  EXPECT_THAT(hint_on_form("1 2", "2 1", {}), HasSubstr("--checker"));
  EXPECT_THAT(hint_on_form("7", "Enter n: The sum is=7", {}), HasSubstr("prompts"));
  EXPECT_EQ(hint_on_form("2.5", "2.6", {}), "");
  EXPECT_EQ(hint_on_form("7", "8 7", {}), "");
}

const Input kAnyInput({.text = "4\n"});

Compared compared_by(const std::function<Opinion(const std::string& answer, const std::string& output)>& checker,
                     const std::string& answer, const std::string& output) {
  const Comparator comparator(
      {}, [&](const Input&, const std::string& right, const std::string& given) { return checker(right, given); });
  return comparator.compare(kAnyInput, answer, output);
}

TEST(Comparing, AnAnswerWithTooFewDigitsAccusesNoOutputThatRoundsToIt) {
  using enum Comparison;
  const Comparator by_value({.tolerance = Tolerance{1e-9}});
  for (const auto& [answer, output, result] : std::vector<std::tuple<std::string, std::string, Comparison>>{
           {"Case 1: 1.414", "Case 1: 1.41421356", checker_at_fault},
           {"14142.1 2", "14142.1356 2.000", checker_at_fault},
           {"1.41421", "1.414215", checker_at_fault},
           {"454.4", "454.3996038", checker_at_fault},
           {"700", "700.0003", checker_at_fault},
           {"454.4", "454.41", wrong},
           {"141421", "141422", wrong},
           {"141421", "141421.356", checker_at_fault},
           {"1.41421e+06", "1414213.56", checker_at_fault},
           {"1.414", "1.4151", wrong},
           {"1.41421e+06", "1414221.56", wrong},
           {"1.41421356", "1.414", wrong},
           {"1.414 2", "1.4142 3", wrong},
           {"0.25", "0.252", wrong},
           {"7", "7.2", wrong}})
    EXPECT_EQ(by_value.compare(kAnyInput, answer, output).result, result) << answer << " and " << output;
  EXPECT_EQ(by_value.compare_with_stored(kAnyInput, "1.414", "1.41421356").result, wrong);
}

TEST(Comparing, WrongWhiteSpaceIsNotPutDownToTheAnswersDigits) {
  const Comparator by_lines({.compare = Compare::lines, .tolerance = Tolerance{1e-6}});
  EXPECT_EQ(by_lines.compare(kAnyInput, "1.5\n2\n", "1.5 2\n").result, Comparison::wrong);
  EXPECT_EQ(by_lines.compare(kAnyInput, "1.5\n2\n", "1.5000001 2\n").result, Comparison::wrong);
}

TEST(Comparing, MoreDigitsAreWrongWhereWordsAreCompared) {
  EXPECT_EQ(Comparator({}).compare(kAnyInput, "1.414", "1.41421356").result, Comparison::wrong);
  const auto checker_by = [](const WordRules& rules) {
    return [rules](const std::string& answer, const std::string& output) {
      return Opinion{are_alike(answer, output, rules) ? Opinion::accepts : Opinion::rejects};
    };
  };
  EXPECT_EQ(compared_by(checker_by({}), "1.414", "1.41421356").result, Comparison::wrong);
  EXPECT_EQ(compared_by(checker_by({.tolerance = Tolerance{1e-6}}), "1.414", "1.41421356").result,
            Comparison::checker_at_fault);
}

// The least number is wanted, and the checker can only hold an output against the answer.
Opinion opinion_on_the_least(const std::string& answer, const std::string& output) {
  const std::optional<int> given = number_in<int>(output);
  if (!given) return {Opinion::crashes, "no number"};
  if (*given < std::stoi(answer)) return {Opinion::gives_up, "better than the jury"};
  return {*given == std::stoi(answer) ? Opinion::accepts : Opinion::rejects, "too large"};
}

TEST(Comparator, TellsAWrongOutputFromAWrongAnswer) {
  EXPECT_EQ(compared_by(opinion_on_the_least, "5", "05").result, Comparison::right);
  EXPECT_EQ(compared_by(opinion_on_the_least, "5", "6").result, Comparison::wrong);
  EXPECT_EQ(compared_by(opinion_on_the_least, "5", "6").reason, "too large");
  EXPECT_EQ(compared_by(opinion_on_the_least, "5", "x").result, Comparison::trips_the_checker);
  const Compared better = compared_by(opinion_on_the_least, "5", "4");
  EXPECT_EQ(better.result, Comparison::checker_at_fault);
  EXPECT_TRUE(better.beats_the_answer);
}

TEST(Comparator, ACheckerThatAlwaysCrashesDecidesNothing) {
  const auto crashes = [](const std::string&, const std::string&) { return Opinion{Opinion::crashes}; };
  EXPECT_EQ(compared_by(crashes, "5", "6").result, Comparison::checker_at_fault);
}

TEST(Comparator, FullPointsAreThoseOfTheAnswer) {
  const auto scores = [](const std::string&, const std::string& output) {
    return Opinion{.kind = Opinion::gives_points, .points = std::stod(output)};
  };
  EXPECT_EQ(compared_by(scores, "30", "30.0").result, Comparison::right);
  EXPECT_EQ(compared_by(scores, "30", "29").result, Comparison::wrong);
}

TEST(Comparator, KnowsACheckerThatTakesAnything) {
  const auto takes_all = [](const Input&, const std::string&, const std::string&) { return Opinion{Opinion::accepts}; };
  EXPECT_TRUE(Comparator({}, takes_all).takes_anything(kAnyInput, "5"));
  EXPECT_FALSE(Comparator({}).takes_anything(kAnyInput, "5"));
}

TEST(Checker, ItsExitCodeIsReadByItsConvention) {
  const auto kind_of = [](int code, const std::string& said, Convention convention = Convention::testlib) {
    return opinion_in({.status = code << 8, .errors = said}, convention).kind;
  };
  EXPECT_EQ(kind_of(0, "ok"), Opinion::accepts);
  EXPECT_EQ(kind_of(2, "wrong output format"), Opinion::rejects);
  EXPECT_EQ(kind_of(0, "WRONG: too few"), Opinion::rejects);
  EXPECT_EQ(kind_of(0, "no fault was found"), Opinion::accepts);
  EXPECT_EQ(kind_of(3, "FAIL"), Opinion::gives_up);
  EXPECT_EQ(kind_of(7, "points 12.5"), Opinion::gives_points);
  EXPECT_EQ(kind_of(1, "Traceback (most recent call last):\nValueError"), Opinion::crashes);
  EXPECT_EQ(kind_of(1, "Traceback (most recent call last):\nAssertionError"), Opinion::rejects);
  EXPECT_EQ(kind_of(42, "", Convention::kattis), Opinion::accepts);
  EXPECT_EQ(kind_of(43, "", Convention::kattis), Opinion::rejects);
  EXPECT_EQ(kind_of(0, "", Convention::kattis), Opinion::crashes);
  EXPECT_EQ(kind_of(134, "void judge_error(const char*, ...): Assertion", Convention::kattis), Opinion::gives_up);
}

}  // namespace
}  // namespace rulefuzz::test
