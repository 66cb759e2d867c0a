#include "tools/inputs/statement/reading/caps.hpp"

#include <span>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr std::string_view kFillers = "of the all values value elements strings string arrays array integers numbers";

Term total_of(Term summed, bool is_of_lengths) {
  if (!summed.is_a_subject()) return {"sum(" + summed.text + ")", summed.subjects};
  const std::string& subject = summed.subjects.front();
  return Term::of_subject(sum_of(subject + (is_of_lengths && !subject.ends_with(".length") ? ".length" : "")));
}

// As in "n and m". `at` is moved past them.
std::vector<Term> terms_at(const TermReader& terms, std::size_t& at) {
  std::vector<Term> all;
  for (std::size_t next = at; const std::optional<Term> term = terms.term(next);) {
    if (term->value) break;
    all.push_back(*term);
    at = next;
    if (!terms.sees(next, ", and")) break;
    while (terms.sees(next, ", and")) ++next;
  }
  return all;
}

// "The sums of n and m" are two, and "the sum of n and m" is one.
void add_sums(const TermReader& terms, std::size_t& at, Cap& cap) {
  const bool are_several = terms.sees(at, "sums");
  const auto counts_them = [&] {
    return terms.sees(at - 1, "the all") && terms.is_a_variable(at) && terms.sees(at + 1, "strings words names");
  };
  for (++at; terms.sees(at, kFillers) || terms.sees(at, "length lengths sum") || counts_them(); ++at)
    cap.is_of_lengths = cap.is_of_lengths || terms.sees(at, "length lengths");
  const std::vector<Term> summed = terms_at(terms, at);
  if (summed.size() > 1 && !are_several) {
    const auto part_of = [&](const Term& term) { return cap.is_of_lengths ? total_of(term, true) : term; };
    Term total = part_of(summed.front());
    for (const Term& term : std::span(summed).subspan(1)) total = combined(total, "+", part_of(term));
    cap.sums.push_back(terms.sees(at, "over across in for") && !cap.is_of_lengths ? total_of(total, false) : total);
    return;
  }
  for (const Term& term : summed) cap.sums.push_back(total_of(term, cap.is_of_lengths));
}

bool starts_a_sum(const TermReader& terms, std::size_t at) {
  return (terms.sees(at, "sum sums") && terms.sees(at + 1, "of")) ||
         (terms.sees(at, "total") && terms.sees(at + 1, "length sum of"));
}

}  // namespace

std::optional<Cap> total_at(const TermReader& terms, std::size_t at) {
  const std::size_t noun = at + (terms.sees(at, "total") ? 1 : 0);
  if (terms.sees(noun, "number") && terms.sees(noun + 1, "of") && terms.sees(noun + 2, "characters letters") &&
      (noun > at || terms.sees(noun + 4, "total all")))
    return Cap{.is_of_lengths = true, .end = noun + 3};
  if (!starts_a_sum(terms, at)) return std::nullopt;
  Cap total{.end = at};
  add_sums(terms, total.end, total);
  return total;
}

std::optional<Cap> cap_at(const std::vector<Word>& words, const TermReader& terms, std::size_t at) {
  if (!starts_a_sum(terms, at)) return std::nullopt;
  Cap cap;
  while (at < words.size() && !terms.sees(at, ". ; ( <= <")) {
    if (starts_a_sum(terms, at)) {
      add_sums(terms, at, cap);
      continue;
    }
    const bool is_denied = terms.sees(at - 2, "no not t") || (terms.sees(at - 2, "be") && terms.sees(at - 3, "not t"));
    const bool is_below = terms.sees(at, "than") && terms.sees(at - 1, "less smaller") && !is_denied;
    const bool is_at_most = terms.sees(at, "exceed exceeds exceeding most") ||
                            (terms.sees(at, "than") && terms.sees(at - 1, "more greater larger") && is_denied);
    cap.is_strict = is_below && !terms.sees(at + 1, "or");
    cap.end = at + (is_below && !cap.is_strict ? words_of("than or equal to").size() : 1);
    ++at;
    const std::optional<Term> top = is_below || is_at_most ? terms.term(cap.end) : std::nullopt;
    if (!top) continue;
    cap.top = *top;
    return cap;
  }
  return std::nullopt;
}

}  // namespace rulefuzz::statement
