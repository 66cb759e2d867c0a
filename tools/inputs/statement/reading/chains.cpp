#include "tools/inputs/statement/reading/chains.hpp"

#include <span>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr std::string_view kComparisons = "<= < >= > = !=";

}  // namespace

void ChainReader::relate(const Term& left, Relation::Kind kind, const Term& right, bool is_implied) {
  if (kind < Relation::Kind::equal && right.least_of.size() > 1) {
    for (const Term& top : right.least_of) relate(left, kind, top, is_implied);
    return;
  }
  if (!left.value || !right.value) facts_.relations.push_back({left, kind, right, at_hand_.index, is_implied});
}

// The words that lead up to here, or the Korean ones that stand between two comparisons.
std::vector<std::string> ChainReader::nouns_at_hand() const {
  constexpr std::size_t kMostNouns = 4;
  constexpr std::size_t kShortestEnglishNoun = 5;
  std::size_t end = at_ + 1;
  if (terms_.sees(end, kComparisons) && words_[at_].kind == Word::Kind::number) {
    for (++end; end < words_.size() && words_[end].kind == Word::Kind::korean;) ++end;
  }
  std::vector<std::string> nouns;
  for (; end > 0 && words_[end - 1].kind == Word::Kind::korean && nouns.size() < kMostNouns; --end)
    nouns.push_back(words_[end - 1].text);
  for (const Word& word : std::span(words_).first(nouns.empty() ? at_ : 0)) {
    if (word.kind == Word::Kind::latin && word.text.size() >= kShortestEnglishNoun && !word.is(kWordsOfAnyLine))
      nouns.push_back(lower_case(word.text.substr(0, word.text.size() - (word.text.ends_with('s') ? 1 : 0))));
  }
  return nouns;
}

std::string ChainReader::unnamed(bool is_a_length) {
  const std::string name = "?" + std::to_string(at_hand_.first_place + at_);
  const Sentence& sentence = facts_.sentences[at_hand_.index];
  facts_.mentions.push_back({.name = name,
                             .place = at_hand_.first_place + at_,
                             .is_in_the_input = sentence.section == Section::input,
                             .is_a_text = speaks_of_a_text(sentence.text),
                             .is_of_any_line = has_any(lower_case(sentence.text), kSignsOfAllValues),
                             .nouns = nouns_at_hand()});
  return is_a_length ? name + ".length" : name;
}

std::vector<std::string> ChainReader::subjects_of_noun(std::string_view noun) {
  const auto known = at_hand_.names_of_nouns.find(std::string(noun));
  return known != at_hand_.names_of_nouns.end() ? known->second : std::vector{unnamed(noun.ends_with("길이"))};
}

// One term, or several names with commas between them. Between two comparisons, any words will do.
Terms ChainReader::side(std::size_t& at, bool may_be_several) {
  Terms all;
  std::size_t end = at;
  while (end < words_.size() && (words_[end].kind == Word::Kind::korean || (end > at && words_[end].is(",")))) ++end;
  if (end > at && at > 0 && terms_.sees(at - 1, kComparisons) && terms_.sees(end, kComparisons)) {
    at = end;
    std::ranges::transform(subjects_of_noun(words_[end - 1].text), std::back_inserter(all), Term::of_subject);
    return all;
  }
  for (std::size_t next = at; std::optional<Term> term = terms_.term(next, all.empty() || may_be_several);) {
    all.push_back(*term);
    at = next;
    while (may_be_several && terms_.sees(next, ", ... and")) ++next;
    if (may_be_several && all.size() > 1 && terms_.sees(next, "<= <")) at = next;  // A comma too many.
    if (!may_be_several || term->value || next == words_.size() ||
        (words_[next].kind != Word::Kind::latin && !words_[next].is("|")))
      break;
  }
  return all;
}

// In "N(≤ 100)", what is meant stands outside.
Terms ChainReader::first_side(std::size_t& at) {
  if (at < 2 || !terms_.sees(at - 1, "(") || !terms_.sees(at, kComparisons))
    return side(at, has_only_names_before_a_comparison());
  return {Term::of_subject(terms_.is_a_variable(at - 2) ? words_[at - 2].text : unnamed(false))};
}

// As (x, y). Empty if there is none, and otherwise `at` is moved past it.
Terms ChainReader::point_at(std::size_t& at) const {
  std::size_t next = at;
  Terms point;
  for (const std::string_view mark : {"(", ","}) {
    const std::optional<Term> term = terms_.sees(next++, mark) ? terms_.term(next, true) : std::nullopt;
    if (!term) return {};
    point.push_back(*term);
  }
  if (!terms_.sees(next, ")")) return {};
  at = next + 1;
  return point;
}

bool ChainReader::read_unequal_points() {
  std::size_t at = at_;
  const Terms one = point_at(at);
  const Terms other = !one.empty() && terms_.sees(at, "!=") ? point_at(++at) : Terms{};
  if (other.empty() || !one[0].is_a_subject() || !one[1].is_a_subject()) return false;
  at_ = at;
  if (one[0].subjects == other[0].subjects) {
    facts_.promises.push_back({Promise::Kind::distinct, {one[0].subjects[0], one[1].subjects[0]}, at_hand_.index});
    return true;
  }
  const auto distance = [&](std::size_t axis) {
    const Term difference = combined(one[axis], "-", {other[axis].bracketed(), other[axis].subjects});
    return Term{"abs(" + difference.text + ")", difference.subjects};
  };
  relate(combined(distance(0), "+", distance(1)), Relation::Kind::unequal, Term::of_number(0));
  return true;
}

bool ChainReader::read_chain() {
  std::size_t at = at_;
  std::vector<Terms> sides{first_side(at)};
  std::vector<std::string> signs;
  while (!sides.front().empty() && terms_.sees(at, kComparisons)) {
    std::size_t next = at + 1;
    Terms terms = side(next, true);
    // The names after the last side belong to what follows.
    const auto is_a_plain_name = [](const Term& term) { return term.is_a_subject() && term.subjects[0][0] != '|'; };
    const bool ends_the_chain = !terms_.sees(at, "<= <") || !std::ranges::all_of(terms, is_a_plain_name);
    // As K does in "1 <= K <= N, K <= 1000".
    const bool starts_again = terms.size() > 1 && !sides.back().empty() && !terms.back().value &&
                              terms.back().subjects == sides.back().back().subjects &&
                              terms.back().subjects != terms.front().subjects;
    if (terms.size() > 1 && (!terms_.sees(next, "<= <") || starts_again || (sides.size() > 1 && ends_the_chain)) &&
        !(sides.size() == 1 && sides[0][0].value))
      terms = side(next = at + 1, false);
    if (terms_.sees(at + 1, "...")) next = at + 2;
    if (terms.empty() && !terms_.sees(at + 1, "...")) break;
    signs.push_back(words_[at].text);
    sides.push_back(std::move(terms));
    at = next;
  }
  if (signs.empty()) return false;
  join_unequal_sides(sides, signs);
  if (!is_of_some_cases(at, signs)) relate_all(sides, signs);
  at_ = at;
  return true;
}

// As in "if t = 1", "x = 0 or x = 1" and "a_i = 0 means a wall". `end` is where the chain ends.
bool ChainReader::is_of_some_cases(std::size_t end, const std::vector<std::string>& signs) const {
  const bool introduces_a_name = signs.size() == 2 && terms_.sees(at_ - 1, "where and ,") && !terms_.sees(end, "if or");
  // As in "0 <= x <= 9 or x = -1".
  const bool has_a_stand_in =
      signs.size() == 2 && signs.front() != "=" && terms_.sees(end, "or") && terms_.sees(end + 2, "=");
  const bool follows_a_stand_in =
      signs.size() == 2 && terms_.sees(at_ - 1, "or") && (terms_.sees(at_ - 3, "=") || terms_.sees(at_ - 4, "="));
  if ((terms_.sees(at_ - 1, "if when or whether") && !follows_a_stand_in) ||
      (terms_.sees(end, kAfterASupposition) && !introduces_a_name && !has_a_stand_in))
    return true;
  const bool has_a_korean_if =
      starts_with_any(words_, end, "이면 면 이라면 라면 일때") || terms_.sees(end + 1, "경우 경우에 경우에는 때 때는");
  return signs.front() == "=" &&
         (has_a_korean_if || std::ranges::any_of(words_, [](const Word& word) { return word.is("if otherwise"); }));
}

bool ChainReader::has_only_names_before_a_comparison() const {
  std::size_t at = at_;
  while (terms_.is_a_variable(at) || terms_.sees(at, ", |")) ++at;
  return !terms_.sees(at_, ",") && terms_.sees(at, kComparisons) && !terms_.sees(at - 1, ",");
}

// In 1 <= u != v <= n, both have both bounds.
void ChainReader::join_unequal_sides(std::vector<Terms>& sides, std::vector<std::string>& signs) {
  const auto sign = std::ranges::find(signs, "!=");
  if (signs.size() != 3 || sign != signs.begin() + 1 || signs.front() == "!=" || signs.back() == "!=" ||
      sides[1].empty() || sides[2].empty())
    return;
  relate(sides[1].front(), Relation::Kind::unequal, sides[2].front());
  sides[1].insert(sides[1].end(), sides[2].begin(), sides[2].end());
  sides.erase(sides.begin() + 2);
  signs.erase(sign);
}

// Each side bounds its neighbour, and a number bounds all that lie beyond it.
void ChainReader::relate_all(const std::vector<Terms>& sides, const std::vector<std::string>& signs) {
  using enum Relation::Kind;
  // As n does l in 1 <= l <= r <= n.
  const auto bounds_from_above = [&](std::size_t first, std::size_t last, const std::set<char>& directions) {
    return directions.contains('<') ? last + 1 == signs.size() : first == 0;
  };
  for (std::size_t first = 0; first < signs.size(); ++first) {
    std::set<char> directions;
    bool is_strict = false;
    for (std::size_t last = first; last < signs.size(); ++last) {
      if (signs[last] != "=") directions.insert(signs[last].front());
      is_strict = is_strict || is_one_of(signs[last], "< >");
      if (directions.size() > 1 || (directions.contains('!') && last > first)) break;
      const Relation::Kind kind = directions.empty()         ? equal
                                  : directions.contains('!') ? unequal
                                  : is_strict                ? less
                                                             : Relation::Kind::at_most;
      for (const Term& left : sides[first]) {
        for (const Term& right : sides[last + 1]) {
          const bool has_dots_between = last == first + 1 && sides[last].empty();
          // In a_1 < a_2 <= n, the list is not below n.
          const auto repeats_an_end = [&](const Terms& side) {
            return !side.empty() && !side[0].value &&
                   (side[0].subjects == left.subjects || side[0].subjects == right.subjects);
          };
          if (std::ranges::any_of(std::span(sides).subspan(first + 1, last - first), repeats_an_end)) continue;
          if (last == first || has_dots_between || left.value || right.value || directions.empty() ||
              bounds_from_above(first, last, directions))
            directions.contains('>') ? relate(right, kind, left, last > first)
                                     : relate(left, kind, right, last > first);
        }
      }
    }
  }
}

}  // namespace rulefuzz::statement
