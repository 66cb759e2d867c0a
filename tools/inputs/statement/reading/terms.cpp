#include "tools/inputs/statement/reading/terms.hpp"

#include <fmt/core.h>

#include <cmath>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr int kDeepestBracket = 8;
constexpr std::int64_t kLargestFactor = 9;
constexpr std::array<std::string_view, 3> kOperatorsByLevel{"+ -", "* / x", "^"};

// What "의" may be followed by, and what that adds to a subject.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kKoreanParts{
    {{"길이 크기 개수 행 세로", ".length"},
     {"열 가로", "[].length"},
     {"원소들 원소 요소 항목", "[]"},
     {"값 범위", ""}}};

// As a_1 + a_2 is of the list a.
bool is_a_run_of(const std::string& list, const Term& term) {
  return term.text.find_first_not_of("{}+") == std::string::npos &&
         std::ranges::count(term.subjects, list) == std::ssize(term.subjects);
}

}  // namespace

std::optional<std::string_view> summed_in(std::string_view subject) {
  const std::string sign = sum_of("");
  return subject.starts_with(sign) ? std::optional(subject.substr(sign.size())) : std::nullopt;
}

Term Term::of_number(long double number) {
  constexpr long double kHighest = 9223372036854775807.0L;
  number = std::isnan(number) ? 0 : std::clamp(number, -kHighest, kHighest);
  return {number == std::trunc(number) ? std::to_string(static_cast<std::int64_t>(number))
                                       : fmt::format("{}", static_cast<double>(number)),
          {},
          number};
}

std::optional<guess::Formula> formula_of(const Term& term) {
  const std::string text =
      term.text.starts_with('(') && term.text.ends_with(')') ? term.text.substr(1, term.text.size() - 2) : term.text;
  using Kind = guess::Formula::Kind;
  if (const std::string bare = replaced(replaced(term.text, "(", ""), ")", "");
      std::set(term.subjects.begin(), term.subjects.end()).size() == 1) {
    if (is_one_of(bare, "{}^2 {}*{}")) return guess::Formula{.kind = Kind::square};
    if (bare == "{}*{}-1/2") return guess::Formula{.kind = Kind::pairs};
  }
  const std::size_t name = text.find("{}");
  if (term.subjects.size() != 1 || (name > 0 && text[name - 1] != '*' && text[name - 1] != '^')) return std::nullopt;
  const std::string rest = text.substr(name + 2);
  if (!rest.empty() && !contains("+-", rest.substr(0, 1))) return std::nullopt;
  const auto factor = name == 0 ? 1 : number_in<std::int64_t>(text.substr(0, name - 1));
  const auto offset = rest.empty() ? 0 : number_in<std::int64_t>(replaced(rest, "+", ""));
  if (!factor || !offset || factor < 1 || factor > kLargestFactor || std::abs(*offset) > kLargestFactor)
    return std::nullopt;
  return guess::Formula{*factor, *offset, name > 0 && text[name - 1] == '^' ? Kind::power : Kind::linear};
}

Term combined(Term left, std::string_view sign, const Term& right) {
  if (left.value && right.value) {
    const long double a = *left.value;
    const long double b = *right.value;
    if (left.zeros > 0) return left;
    if (sign == "^" && a == 10 && b > 18 && b < 1e8L)
      return {Term::of_number(1e19L).text, {}, 1e19L, static_cast<std::int64_t>(b)};
    switch (sign.front()) {
      case '+': return Term::of_number(a + b);
      case '-': return Term::of_number(a - b);
      case '*': return Term::of_number(a * b);
      case '/': return Term::of_number(b != 0 ? a / b : 0);
      default: return Term::of_number(std::pow(a, b));
    }
  }
  left.subjects.insert(left.subjects.end(), right.subjects.begin(), right.subjects.end());
  return {left.text + std::string(sign) + right.text, left.subjects};
}

Term remainder_of(const Term& dividend, const Term& divisor) {
  return combined(dividend, " % ", {divisor.bracketed(), divisor.subjects});
}

bool Term::is_a_remainder() const { return text.starts_with("{} % ") && subjects.size() == 1; }

bool TermReader::is_a_variable(std::size_t at) const {
  if (at >= words_.size() || words_[at].kind != Word::Kind::latin) return false;
  const Word& word = words_[at];
  if (word.is_indexed || !word.path.empty()) return true;
  // An article is followed by a plain word, and an index by "-th".
  const bool is_before_a_word =
      at + 1 < words_.size() && (words_[at + 1].kind == Word::Kind::quoted ||
                                 (words_[at + 1].kind == Word::Kind::latin && words_[at + 1].text.size() > 2 &&
                                  !sees(at + 1, "and are does will")));
  const bool is_an_ordinal = sees(at + 1, "- ' : ^") && sees(at + (sees(at + 2, "{") ? 3 : 2), "th");
  const bool is_a_class = (word.is("a A") && sees(at + 1, "-") && sees(at + 2, "z Z")) ||
                          (word.is("z Z") && sees(at - 1, "-") && sees(at - 2, "a A"));
  const bool is_a_capital_within = word.is("A") && at > 0 && words_[at - 1].kind == Word::Kind::latin;
  if ((word.is("a A I") && is_before_a_word && !is_a_capital_within) || is_a_class || is_an_ordinal ||
      (at > 0 && word.is_joined && sees(at - 1, "'")))
    return false;
  const bool is_in_korean =
      at + 1 < words_.size() && words_[at + 1].kind == Word::Kind::korean && words_[at + 1].is_joined;
  return known_.contains(word.text) || word.text.size() == 1 || is_in_korean ||
         (word.text.size() == 2 && (std::isupper(word.text[1] & 0xFF) != 0 || std::isdigit(word.text[1] & 0xFF) != 0));
}

std::optional<std::string> TermReader::subject(std::size_t& at, bool takes_any_name, std::string& particle) const {
  if (!is_a_variable(at) && !(takes_any_name && at < words_.size() && words_[at].kind == Word::Kind::latin))
    return std::nullopt;
  std::string name = words_[at].text + words_[at].path;
  ++at;
  particle = at < words_.size() && words_[at].kind == Word::Kind::korean ? words_[at].text : "";
  for (bool has_a_part = true; has_a_part && particle == "의";) {
    std::size_t next = at + 1;
    while (sees(next, "각 모든")) ++next;
    has_a_part = false;
    for (const auto& [nouns, path] : kKoreanParts) {
      for (const std::string_view noun : words_of(nouns)) {
        if (has_a_part || next >= words_.size() || !words_[next].text.starts_with(noun)) continue;
        // In "행의 길이" and "원소의 개수", the second noun only repeats the first.
        if (!(path == ".length" && name.ends_with(path)))
          name = (noun == "개수" && name.ends_with("[]") ? name.substr(0, name.size() - 2) : name) + std::string(path);
        particle = words_[at = next].text.substr(noun.size());
        has_a_part = true;
      }
    }
    if (has_a_part && particle.empty()) ++at;
  }
  return name;
}

std::optional<Term> TermReader::term(std::size_t& at, bool takes_any_name) const {
  return operation(at, takes_any_name, 0);
}

std::optional<Term> TermReader::operation(std::size_t& at, bool takes_any_name, std::size_t level) const {
  if (level == kOperatorsByLevel.size()) return factor(at, takes_any_name);
  const bool has_a_plus = sees(at, "+") && !words_[at].is_joined && at + 1 < words_.size() &&
                          words_[at + 1].is_joined && words_[at + 1].kind == Word::Kind::number;
  const bool is_negative = level == 0 && sees(at, "-");
  std::size_t start = at + (is_negative || (level == 0 && has_a_plus) ? 1 : 0);
  std::optional<Term> left = operation(start, takes_any_name, level + 1);
  if (!left) return std::nullopt;
  at = start;
  if (is_negative) left = left->value ? Term::of_number(-*left->value) : Term{"-" + left->text, left->subjects};
  while (at < words_.size()) {
    if (level == 0 && sees(at, "+") && sees(at + 1, "...") && sees(at + 2, "+") && is_a_variable(at + 3) &&
        is_a_run_of(words_[at + 3].text + words_[at + 3].path, *left)) {
      left = Term::of_subject(sum_of(left->subjects.front()));
      at += 4;
      continue;
    }
    // As in 2N and N(N-1).
    const bool is_a_unit = left->value > kLargestFactor && sees(at, "g m");  // As in 500g.
    // As in "N (N - 1)" and "2 n - 1".
    const bool is_a_spaced_factor =
        left->is_a_subject()
            ? sees(at, "(") && sees(at + 1, left->subjects.front()) && sees(at + 2, "+ -") && sees(at + 4, ")")
            : left->value == 2 && sees(at + 1, "+ -") && sees(at + 2, "1 2");
    const bool is_implied = level == 1 && (words_[at].is_joined || is_a_spaced_factor) && !sees(at, "x") &&
                            !is_a_unit &&
                            (sees(at, "(") || (left->value && is_a_variable(at) && words_[at].text.size() == 1));
    if (!is_implied && !sees(at, kOperatorsByLevel[level])) break;
    // In "the range -9 to 9", nothing is taken away.
    if (sees(at, "-") && !words_[at].is_joined && at + 1 < words_.size() && words_[at + 1].is_joined &&
        words_[at - 1].kind == Word::Kind::latin && !is_a_variable(at - 1))
      break;
    if (left->value && sees(at, "-") && sees(at + 2, kUnitsOfText)) break;  // Nor in "1-20 characters".
    const bool has_a_sign = level == 2 && sees(at + 1, "-");
    std::size_t next = at + (is_implied ? 0 : 1) + (has_a_sign ? 1 : 0);
    std::optional<Term> right = operation(next, level == 0 && sees(at, "+"), level + 1);
    // Among names, x is a sign only within a bound, as in "c x d <= 90".
    if (!right || (sees(at, "x") && !(left->value && right->value) && !sees(next, "<= <"))) break;
    if (has_a_sign) right = Term::of_number(-right->value.value_or(0));
    left = combined(*left, is_implied || sees(at, "x") ? "*" : words_[at].text, *right);
    at = next;
  }
  return left;
}

std::optional<Term> TermReader::call(std::size_t& at) const {
  const std::string name = lower_case(words_[at].text);
  std::vector<Term> arguments;
  Term all;
  std::size_t next = at + 1;
  do {
    const std::optional<Term> argument = term(++next, true);
    if (!argument) return std::nullopt;
    all = combined(all, arguments.empty() ? "" : ", ", *argument);
    arguments.push_back(*argument);
  } while (sees(next, ","));
  if (!sees(next, ") }")) return std::nullopt;
  at = next + 1;
  if (name == "min") return Term{.text = "min(" + all.text + ")", .subjects = all.subjects, .least_of = arguments};
  if (name == "max") return Term{"max(" + all.text + ")", all.subjects};
  if (!all.is_a_subject()) return std::nullopt;
  const std::string& inner = all.subjects.front();
  return Term::of_subject(name == "sum" ? sum_of(inner) : name == "abs" ? "|" + inner + "|" : inner + ".length");
}

std::optional<Term> TermReader::factor(std::size_t& at, bool takes_any_name) const {
  if (at >= words_.size() || depth_ > kDeepestBracket) return std::nullopt;
  if (words_[at].kind == Word::Kind::number) return Term::of_number(words_[at++].number);
  const std::size_t sign_of_a_sum = sees(at, "Σ ∑") ? 1 : sees(at, "sum") && sees(at + 1, "of") ? 2 : 0;  // In words.
  if (sign_of_a_sum > 0 && is_a_variable(at + sign_of_a_sum)) {
    const Word& summed = words_[at + sign_of_a_sum];
    at += sign_of_a_sum + 1;
    return Term::of_subject(sum_of(summed.text + summed.path));
  }
  if (sign_of_a_sum > 0 && sees(at + sign_of_a_sum, "|") && is_a_variable(at + sign_of_a_sum + 1) &&
      sees(at + sign_of_a_sum + 2, "|")) {
    at += sign_of_a_sum + 3;
    return Term::of_subject(sum_of("|" + words_[at - 2].text + "|"));
  }
  const bool is_a_call = sees(at, "min max len length abs sum") && sees(at + 1, "( {");
  if (!is_a_call && !sees(at, "( { |")) {
    std::string particle;
    const std::optional<std::string> name = subject(at, takes_any_name, particle);
    return name ? std::optional(Term::of_subject(*name)) : std::nullopt;
  }
  ++depth_;
  std::size_t next = at + (is_a_call ? 0 : 1);
  const std::optional<Term> inner = is_a_call ? call(next) : term(next, sees(at, "|"));
  --depth_;
  const bool is_a_size = sees(at, "|");
  if (!inner || (!is_a_call && !sees(next++, is_a_size ? "|" : ") }")) || (is_a_size && !inner->is_a_subject()))
    return std::nullopt;
  at = next;
  if (is_a_size) return Term::of_subject("|" + inner->subjects.front() + "|");
  return is_a_call ? *inner : Term{inner->bracketed(), inner->subjects, inner->value, inner->zeros};
}

}  // namespace rulefuzz::statement
