#include "tools/spec/statement/comparing.hpp"

#include <cmath>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// What follows the first sign that the text has. Empty if it has none.
std::string after_any(const std::string& text, std::initializer_list<std::string_view> signs) {
  std::size_t first = text.size();
  for (const std::string_view sign : signs) first = std::min(first, text.find(sign));
  return text.substr(first);
}

// As in 10^{-6}, 1e-6, and the 10-6 that pasting makes of the first.
std::optional<double> small_power_of_ten_in(const std::string& paragraph) {
  constexpr int kMostPlaces = 15;
  std::string text = '.' + replaced(replaced(paragraph, "−", "-"), "–", "-");
  std::erase_if(text, [](char letter) { return contains("{}() ^", {&letter, 1}); });
  for (const std::string_view start : {"10-", "1e-"}) {
    for (std::size_t at = 0; (at = text.find(start, at + 1)) != std::string::npos;) {
      const int places = std::atoi(text.c_str() + at + start.size());
      if (std::isdigit(text[at - 1] & 0x7F) == 0 && places > 0 && places <= kMostPlaces) return std::pow(10.0, -places);
    }
  }
  return std::nullopt;
}

// Only the output's section is sure to speak of the answer, so less is asked of it.
std::optional<double> tolerance_in(const std::string& paragraph, Section section) {
  const bool is_of_the_output = section == Section::output;
  if (!contains_any(paragraph, {"error", "within", "toleran", "precision", "오차"}) &&
      !(is_of_the_output && contains_any(paragraph, {"deviat", "differs", "погрешн"})))
    return std::nullopt;
  if (const std::optional<double> power = small_power_of_ten_in(paragraph)) return power;
  const double fraction = std::atof(after_any(paragraph, {" 0.0"}).c_str());
  return is_of_the_output && fraction > 0 ? std::optional(fraction) : std::nullopt;
}

// "If there are several, print one of them" does, unless it goes on to say which.
bool leaves_the_choice_open(const std::string& sentence) {
  const std::string rest = after_any(sentence, {"several", "multiple", "more than one", "many ", "not unique", "여러",
                                                "여럿", "둘 이상", "개 이상", "가지 이상", "하나 이상"});
  const bool takes_one =
      contains_any(rest, {" any one", " any of th", "only one of", "one of them", "any valid", "arbitrary",
                          "하나만 출력", "하나만을 출력", "하나를 출력", "한 가지만", "한 명만", "한 곳", "한 방법",
                          "임의의 하나", "임의의 한", "어떤 것", "아무 "});
  return takes_one && !contains_any(rest, {"lexicograph", "smallest", "largest", "first", "least", "minim", "maxim",
                                           "사전", "가장", "제일", "먼저", "앞서", "작은", "큰 "});
}

// "Do not print any zeros" and "if there is not any such path" say no such thing. Nor does "print any letter in any
// case".
bool lets_any_answer_do(const std::string& sentence, Section section) {
  if (contains_any(sentence, {"not print", "not output", "n't print", "n't output", "never print", "never output",
                              "any letter", "arranged in any order", "performed in any order", "visited in any order"}))
    return false;
  if (section != Section::output)
    return section == Section::story && contains_any(sentence, {"print", "output", "return", "출력"}) &&
           (leaves_the_choice_open(sentence) || contains(sentence, "return any valid"));
  const bool asks_for_no_best_one =
      contains_any(sentence, {"not need to minimi", "not have to minimi", "n't need to minimi", "n't have to minimi",
                              "output a sequence of moves", "print a sequence of moves", "may output at most",
                              "of your sequence", "your construction", "output a possible", "print a possible",
                              "output one possible", "print one possible"});
  return asks_for_no_best_one ||
         contains_any(sentence, {"print any", "output any", "must contain any", "give any", "of any such",
                                 "any suitable", "any valid solution", "any valid answer", "any optimal",
                                 "in any order", "in arbitrary order"}) ||
         contains_any(sentence, {"아무거나", "아무 거나", "아무것이나", "아무 것이나", "임의의 순서로 출력",
                                 "순서는 임의", "순서와 상관없", "순서는 상관", "답은 여러"}) ||
         contains_any(after_any(' ' + sentence, {" any "}),
                      {"be accepted", "will do", "is fine", "will suffice", "is accepted", "is acceptable",
                       "be considered correct"}) ||
         contains_any(after_any(sentence, {"the order"}),
                      {"not important", "not matter", "n't matter", "irrelevant"}) ||
         leaves_the_choice_open(sentence);
}

bool lets_any_case_do(const std::string& sentence) {
  return contains_any(
      sentence, {"in any case (", "in any case you", "letter in any case", "answer in any case", "output in any case",
                 "\" in any case", "arbitrary case", "any register", "case insensitive", "case-insensitive",
                 "\"yes\" 또는 \"yes\"", "출력은 대소문자를 구분하지", "대소문자 구분 없이 출력"});
}

}  // namespace

Comparing comparing_in(const Statement& statement) {
  Comparing comparing;
  for (const auto& [section, paragraph] : statement.paragraphs) {
    const std::string text = lower_case(paragraph);
    if (!comparing.tolerance) comparing.tolerance = tolerance_in(text, section);
    comparing.allows_any_order |= contains(text, "in any order") && contains_any(text, {"return", "answer"});
    comparing.is_interactive |=
        contains_any(text, {"this is an interactive", "problem is interactive", "인터랙티브 문제"});
    comparing.ignores_case |= section == Section::output && lets_any_case_do(text);
    const std::string sentences = replaced(paragraph, ". ", ".\n");
    for (const std::string_view sentence : lines_of(sentences)) {
      if (comparing.on_several_answers.empty() && lets_any_answer_do(lower_case(std::string(sentence)), section))
        comparing.on_several_answers = trimmed(sentence);
    }
  }
  constexpr std::string_view kSpecialJudge = "스페셜 저지";
  if (comparing.on_several_answers.empty() && contains(statement.labels, kSpecialJudge))
    comparing.on_several_answers = kSpecialJudge;
  comparing.is_interactive |= contains(statement.labels, "인터랙티브");
  return comparing;
}

}  // namespace rulefuzz::statement
