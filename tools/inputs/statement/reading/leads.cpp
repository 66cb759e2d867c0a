#include "tools/inputs/statement/reading/leads.hpp"

#include <cmath>

#include "tools/inputs/statement/reading/numerals.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using Lines = Clause::Lines;

constexpr int kMostNumberedLines = 100;
constexpr std::string_view kKoreanOrdinals = "첫 첫번째 두번째 세번째 네번째 번째 째 마지막 다음 그다음 이어지는";
constexpr std::string_view kKoreanFromTheFirst = "첫째 둘째 셋째 넷째 다섯째 여섯째 일곱째 여덟째 아홉째 열째";
constexpr std::string_view kEnglishOrdinals =
    "first second third fourth fifth sixth next last final following another one single a";

// Moves `start` back over the longest formula that ends before it.
std::optional<Term> term_before(const std::vector<Word>& words, std::size_t& start) {
  constexpr std::size_t kLongestTerm = 8;
  if (start > 0 && small_number_in(words[start - 1]) > 0) return Term::of_number(small_number_in(words[--start]));
  const std::set<std::string> none;
  const TermReader terms(words, none);
  for (std::size_t from = start - std::min(start, kLongestTerm); from < start; ++from) {
    std::size_t end = from;
    const std::optional<Term> term = words[from].is("-") ? std::nullopt : terms.term(end);
    if (term && end == start) return start = from, term;
  }
  return std::nullopt;
}

void take_count(const Term& count, Lead& lead) {
  lead.may_open = true;
  lead.lines = count.value == 1 ? Lines::one : Lines::many;
  lead.names = count.subjects;
  lead.names.erase(std::unique(lead.names.begin(), lead.names.end()), lead.names.end());
  if (count.value != 1) lead.count = count;
}

bool has_an_index(const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [](const std::string& name) { return is_one_of(name, "i j"); });
}

// "줄" may be joined to the word before it, and is to its particle.
std::optional<Lead> korean_lead_at(const std::vector<Word>& words, std::size_t at) {
  constexpr std::string_view kLine = "줄";
  const std::size_t split = words[at].text.find(kLine);
  if (split == std::string::npos) return std::nullopt;
  const std::string particle =
      words[at].text.substr(split + kLine.size()) + (sees(words, at + 1, "부터 부터는 까지") ? words[at + 1].text : "");
  const auto starts_it = [&](std::string_view way) { return particle.starts_with(way); };
  if (!particle.empty() &&
      std::ranges::none_of(words_of("에 엔 부터 까지 의 은 로 을 이 마다 과 동안 당 씩"), starts_it))
    return std::nullopt;
  Lead lead{split > 0 || at == 0 ? at : at - 1, at + 1};
  const std::string before = split > 0 ? words[at].text.substr(0, split) : words[lead.start].text;
  if (const auto place = place_among(kKoreanFromTheFirst, before)) lead.number = *place + 1;
  if (lead.number || is_one_of(before, kKoreanOrdinals)) {
    if (const auto ordinal = is_one_of(before, "번째 째") ? term_before(words, lead.start) : std::nullopt) {
      lead.names = ordinal->subjects;
      if (ordinal->value > 1 && ordinal->value <= kMostNumberedLines) lead.number = std::lround(*ordinal->value);
    }
    lead.is_of_the_first = words[lead.start].text.starts_with("첫");
    // "Line i (1 <= i <= n)" is each line.
    lead.is_an_ordinal = !has_an_index(lead.names) && !(lead.names.empty() && sees(words, lead.start - 1, ")"));
    if (starts_it("과")) lead.count = Term::of_number(2);
    lead.may_open = lead.is_an_ordinal && !starts_it("의") && !starts_it("까지");
    lead.starts_a_run = starts_it("부터") || starts_it("에서");
    lead.lines = !lead.is_an_ordinal || lead.count ? Lines::many : lead.starts_a_run ? Lines::unsaid : Lines::one;
    return lead;
  }
  const bool follows_a_count = is_one_of(before, "각 각각의") && sees(words, lead.start - 1, "개의");
  const bool has_one_each = before == "한" && at + 1 < words.size() &&
                            has_any(words[at + 1].text + (at + 2 < words.size() ? words[at + 2].text : ""), "씩");
  if (!follows_a_count && (is_one_of(before, "각 매 각각의 여러") || has_one_each)) {
    lead.lines = Lines::many;
    return lead;
  }
  if (before == "한") return lead;
  if (follows_a_count) {
    --lead.start;
  } else if (!is_one_of(before, "개 개의")) {
    if (split > 0) return std::nullopt;
    lead.start = at;
  }
  const std::optional<Term> count = term_before(words, lead.start);
  if (count && starts_it("까지") && !is_one_of(before, "개 개의")) {
    std::tie(lead.is_an_ordinal, lead.names) = std::pair(true, count->subjects);
    return lead;
  }
  // "It has three lines" only sums up what follows.
  if (count && !(count->value && starts_it("로"))) take_count(*count, lead);
  return lead;
}

// As in "Lines 2..N+1:", which are N.
std::optional<Lead> numbered_lead_at(const std::vector<Word>& words, std::size_t at) {
  const std::set<std::string> none;
  const TermReader terms(words, none);
  Lead lead{.start = at, .end = at + 1, .lines = Lines::one, .may_open = true};
  const std::optional<Term> first = terms.term(lead.end);
  const std::optional<Term> last = sees(words, lead.end, "...") ? terms.term(++lead.end) : std::nullopt;
  if (!first || !sees(words, lead.end++, ":")) return std::nullopt;
  lead.is_of_the_first = first->value == 1;
  if (!last) return lead;
  lead.lines = Lines::many;
  lead.names = last->subjects;
  for (const std::string& name : first->subjects) std::erase(lead.names, name);
  return lead;
}

std::optional<Lead> english_lead_at(const std::vector<Word>& words, std::size_t at) {
  if (!words[at].is("line lines") && !(words[at].is("row") && sees(words, at - 1, "first second next one a")))
    return std::nullopt;
  if (std::optional<Lead> numbered = numbered_lead_at(words, at)) return numbered;
  Lead lead{at, at + 1};
  while (sees(words, lead.start - 1, "input more subsequent additional further only and")) --lead.start;
  if (words[at].is("lines")) {
    if (sees(words, lead.start - 1, "following")) --lead.start;
    const std::optional<Term> count = term_before(words, lead.start);
    if (count && !sees(words, lead.start - 1, "of in on these those")) take_count(*count, lead);
    if (count && !count->value && sees(words, lead.start - 1, "of")) take_count(*count, lead);
    return lead;
  }
  if (sees(words, lead.start - 1, "per separate own each th")) lead.lines = Lines::many;
  lead.has_one_value_each = sees(words, lead.start - 1, "separate own");
  if (!sees(words, lead.start - 1, kEnglishOrdinals)) return lead;
  while (sees(words, lead.start - 1, kEnglishOrdinals)) --lead.start;
  // As in "given on a single line".
  if (sees(words, lead.start - 1, "in on") && sees(words, lead.start, "a one")) return lead;
  lead.may_open = true;
  lead.is_of_the_first = words[lead.start].is("first");
  lead.lines = sees(words, lead.start - 1, "each") ? Lines::many : Lines::one;
  return lead;
}

}  // namespace

std::vector<Lead> leads_in(const std::vector<Word>& words) {
  std::vector<Lead> leads;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::optional<Lead> lead =
        words[at].kind == Word::Kind::korean ? korean_lead_at(words, at) : english_lead_at(words, at);
    if (lead && (leads.empty() || lead->start >= leads.back().end)) leads.push_back(*lead);
  }
  return leads;
}

}  // namespace rulefuzz::statement
