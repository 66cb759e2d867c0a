#include "tools/inputs/statement/reading/numerals.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr std::string_view kFromZero =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen";
constexpr std::string_view kTensFromTwenty = "twenty thirty forty fifty sixty seventy eighty ninety";
constexpr std::string_view kKoreanFromTwo = "두 세 네 다섯 여섯 일곱 여덟 아홉";
constexpr std::array<std::pair<std::string_view, long double>, 5> kFactors{
    {{"hundred", 1e2}, {"thousand", 1e3}, {"million", 1e6}, {"billion", 1e9}, {"trillion", 1e12}}};

std::optional<std::size_t> place_of_word(std::string_view spellings, const Word& word) {
  return word.is(spellings) ? place_among(spellings, lower_case(word.text)) : std::nullopt;
}

}  // namespace

std::optional<std::size_t> place_among(std::string_view spellings, std::string_view text) {
  const std::vector<std::string_view> all = words_of(spellings);
  const auto found = std::ranges::find(all, text);
  return found != all.end() ? std::optional<std::size_t>(found - all.begin()) : std::nullopt;
}

std::size_t small_number_in(const Word& word) {
  constexpr std::size_t kLargest = 10;
  if (const auto place = place_of_word(kKoreanFromTwo, word)) return *place + 2;
  const std::size_t number = place_of_word(kFromZero, word).value_or(0);
  return number > 1 && number <= kLargest ? number : 0;
}

std::optional<long double> spelled_number_at(const std::vector<Word>& words, std::size_t& at) {
  if (at >= words.size()) return std::nullopt;
  std::size_t end = at + 1;
  std::optional<long double> number = place_of_word(kFromZero, words[at]);
  if (const auto tens = place_of_word(kTensFromTwenty, words[at])) {
    const auto units =
        sees(words, end, "-") && end + 1 < words.size() ? place_of_word(kFromZero, words[end + 1]) : std::nullopt;
    number = 10 * (*tens + 2) + units.value_or(0);
    end += units ? 2 : 0;
  }
  const long double first = words[at].kind == Word::Kind::number ? words[at].number : 1;
  const bool may_take_a_factor = number || words[at].kind == Word::Kind::number || words[at].is("a");
  for (const auto& [factor, size] : kFactors) {
    if (!may_take_a_factor || !sees(words, end, factor)) continue;
    number = number.value_or(first) * size;
    ++end;
  }
  if (number) at = end;
  return number;
}

}  // namespace rulefuzz::statement
