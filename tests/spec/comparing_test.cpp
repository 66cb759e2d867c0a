#include "tools/spec/statement/comparing.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

statement::Comparing comparing_by(const std::string& page) {
  return statement::comparing_in(statement::statement_of(statement::page_of(page, false)));
}

TEST(StatedComparing, AToleranceIsReadHoweverItIsWritten) {
  for (const std::string written : {"10^{-4}", "10^{ - 4}", "10^{−4}", "10^(-4)", "10-4", "1e-4", "0.0001"})
    EXPECT_DOUBLE_EQ(comparing_by("Output\nThe error may be " + written + " at most.").tolerance.value_or(0), 1e-4)
        << written;
  EXPECT_DOUBLE_EQ(comparing_by("출력\n정답과의 오차는 0.05까지 허용한다.").tolerance.value_or(0), 0.05);
}

TEST(StatedComparing, OtherNumbersAreNoTolerance) {
  EXPECT_FALSE(comparing_by("Output\nThe answer is within 2^{10}-1.").tolerance);
  EXPECT_FALSE(comparing_by("The scale has an error of 0.05 kg.\nOutput\nPrint the weight.").tolerance);
  EXPECT_FALSE(comparing_by("Output\nPrint the fee, which is 0.05 of the sum.").tolerance);
}

TEST(StatedComparing, TheSentenceOnSeveralAnswersIsQuoted) {
  for (const std::string sentence :
       {"If there are several, output any.", "If there are several, any will suffice.",
        "You do not need to minimize its length.", "If many plans work, describe any one of them.",
        "Any such tour will be accepted.", "Output a possible order of the guests.",
        "First print the length of your sequence.", "List the lamps in any order.",
        "The order of the lines does not matter.", "답이 둘 이상이면 그중 하나만 출력한다.",
        "길이 여럿이면 어떤 것을 출력해도 된다."})
    EXPECT_EQ(comparing_by("Output\nPrint a plan. " + sentence).on_several_answers, sentence);
  EXPECT_THAT(comparing_by("Find a pair. If there are several, return any of them.").on_several_answers,
              HasSubstr("return"));
  EXPECT_EQ(comparing_by("Return any valid order.").on_several_answers, "Return any valid order.");
}

TEST(StatedComparing, NotEveryAnyMeansSeveralAnswers) {
  for (const std::string output :
       {"If there is not any such path, print -1. Do not print any leading zeros.",
        "You may print any letter in any case.", "A plan exists for any valid input.",
        "If there are several, print the smallest one of them.", "Print how many of the lamps will do.",
        "Print the best score if the cards may be rearranged in any order.",
        "답이 여러 개이면 사전순으로 앞서는 하나만 출력한다."})
    EXPECT_EQ(comparing_by("Output\n" + output).on_several_answers, "");
  EXPECT_EQ(comparing_by("There are several doors, and Mina may take any of them.").on_several_answers, "");
}

TEST(StatedComparing, BaekjoonsLabelsTellOfACheckerAndOfAnInteractor) {
  const auto labelled = [](const std::string& labels) {
    return comparing_by("<html><ul><li>문제</li><li>출처</li></ul><h1>등불 놓기 " + labels +
                        "</h1><table><tr><th>시간 제한</th><th>메모리 제한</th></tr></table><h2>출력</h2>"
                        "<p>등불의 위치를 출력한다.</p><ul><li>스페셜 저지</li></ul></html>");
  };
  EXPECT_EQ(labelled("<span>성공</span><span>스페셜 저지</span>").on_several_answers, "스페셜 저지");
  EXPECT_TRUE(labelled("<span>인터랙티브</span>").is_interactive);
  EXPECT_EQ(labelled("<span>성공</span>").on_several_answers, "");
  EXPECT_FALSE(labelled("<span>성공</span>").is_interactive);
  EXPECT_EQ(
      comparing_by("등불 놓기 스페셜 저지\n \n골드 III\n시간 제한\t메모리 제한\n2 초\t256 MB\n").on_several_answers,
      "스페셜 저지");
}

TEST(StatedComparing, LetterCaseMayNotCount) {
  EXPECT_TRUE(comparing_by("Output\nPrint YES or NO, each letter in any case.").ignores_case);
  EXPECT_TRUE(comparing_by("출력\n\"YES\" 또는 \"yes\"를 출력한다.").ignores_case);
  EXPECT_FALSE(comparing_by("Output\nPrint YES or NO. In any case, end the line.").ignores_case);
  EXPECT_FALSE(comparing_by("Names are case-insensitive.\nOutput\nPrint the name as it was given.").ignores_case);
}

}  // namespace
}  // namespace rulefuzz::test
