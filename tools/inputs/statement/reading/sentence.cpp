#include "tools/inputs/statement/reading/sentence.hpp"

#include <span>

#include "tools/inputs/statement/reading/caps.hpp"
#include "tools/inputs/statement/reading/chains.hpp"
#include "tools/inputs/statement/reading/numerals.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using Subjects = std::vector<std::string>;

constexpr std::string_view kLengthUnits = "글자 자리 자";
constexpr std::string_view kOtherUnits = "개 명 원 장 번 초 분 년 일 층 칸 점 마리";

// The noun before a topic's particle. Empty for any other word, such as a verb that ends alike.
std::string_view topic_noun(std::string_view word) {
  for (const std::string_view verb :
       {"지는", "있는", "없는", "않는", "하는", "되는", "내는", "루는", "또는", "에는", "서는", "로는",
        "다는", "터는", "같은", "작은", "많은", "적은", "않은", "오는", "가는", "주는", "갖는", "넘는"}) {
    if (word.ends_with(verb)) return "";
  }
  return word.ends_with("은") || word.ends_with("는") || word == "길이가" || word.ends_with("값이")
             ? word.substr(0, word.size() - 3)
             : "";
}

// As in "if it is odd" and "whether it is odd".
bool is_a_supposition(const Word& word) { return word.text.ends_with("면") || word.text.ends_with("인지"); }

class BoundReader : ChainReader {
 public:
  using ChainReader::ChainReader;

  void read() {
    while (at_ < words_.size()) {
      note_the_length_of_a_word();
      if (!read_the_name_of_a_sum() && !read_unequal_points() && !read_chain() && !read_cap() &&
          !read_a_cap_on_products() && !read_phrase())
        read_other();
    }
  }

 private:
  // As in "a string s of length n" and "a word of 6 letters".
  void note_the_length_of_a_word() {
    if (!words_[at_].is("string word") || !facts_.sentences[at_hand_.index].is_about_the_input()) return;
    const bool has_a_name = terms_.is_a_variable(at_ + 1);
    std::size_t next = at_ + (has_a_name ? 2 : 1);
    bool is_a_length = false;
    for (; terms_.sees(next, ", consisting of with having length size exactly"); ++next)
      is_a_length = is_a_length || terms_.sees(next, "length size");
    const std::optional<Term> length = terms_.sees(next - 1, "of length size exactly") ? bound_at(next) : std::nullopt;
    const bool is_only_an_end = terms_.sees(next, "to or - ... ~ <= <");
    if (!length || is_only_an_end || !(is_a_length || terms_.sees(next, kUnitsOfText)) ||
        !(has_a_name || length->value))
      return;
    const Term subject = Term::of_subject(has_a_name ? words_[at_ + 1].text + ".length" : unnamed(true));
    if (!length->value) return relate(subject, Relation::Kind::equal, *length, true);
    relate(*length, Relation::Kind::at_most, subject, true);
    relate(subject, Relation::Kind::at_most, *length, true);
  }

  // As in "let S be the sum of all k" and "where S is the total length of the words".
  bool read_the_name_of_a_sum() {
    if (!terms_.sees(at_, "let where") || !terms_.is_a_variable(at_ + 1) ||
        !terms_.sees(at_ + 2, "be denote is denotes") || !terms_.sees(at_ + 3, "the"))
      return false;
    const std::optional<Cap> total = total_at(terms_, at_ + 4);
    if (!total || (total->sums.empty() ? !total->is_of_lengths : !total->sums.front().is_a_sum())) return false;
    facts_.names_of_sums[words_[at_ + 1].text] =
        total->sums.empty() ? sum_of(unnamed(true)) : total->sums.front().subjects.front();
    facts_.definitions.insert(at_hand_.index);
    at_ = total->end;
    return true;
  }

  bool read_cap() {
    std::optional<Cap> cap = cap_at(words_, terms_, at_);
    if (!cap) return false;
    if (cap->sums.empty()) cap->sums = {Term::of_subject(sum_of(unnamed(cap->is_of_lengths)))};
    for (const Term& sum : cap->sums) bound(sum, cap->is_strict ? below : at_most, {cap->top});
    at_ = cap->end;
    return true;
  }

  // As in "N×M의 합은 10^6 이하".
  bool read_a_cap_on_products() {
    std::size_t end = at_;
    const std::optional<Term> product = terms_.sees(at_ + 1, "*") ? terms_.term(end) : std::nullopt;
    if (!product || product->value || !terms_.sees(end, "의") || !starts_with_any(words_, end + 1, "합 총합"))
      return false;
    const std::optional<Term> top = terms_.term(end += 2);
    if (!top || !(starts_with_any(words_, end, "이하") || starts_with_any(words_, end + 1, "넘지 초과하지")))
      return false;
    bound({"sum(" + product->text + ")", product->subjects}, at_most, {*top});
    at_ = end;
    return true;
  }

  struct Match {
    Terms terms;
    std::size_t end;
    bool is_of_a_length = false;
  };

  // What is left of a word that starts with a unit, such as "개를".
  static std::optional<std::string_view> after_a_unit(std::string_view word, Match& match) {
    for (const std::string_view units : {kLengthUnits, kOtherUnits}) {
      for (const std::string_view unit : words_of(units)) {
        if (!word.starts_with(unit) || word.starts_with("자연")) continue;
        match.is_of_a_length = match.is_of_a_length || units == kLengthUnits;
        return word.substr(unit.size());
      }
    }
    return std::nullopt;
  }

  // In "at least one query", the number is of things that the input does not count.
  std::optional<Term> bound_at(std::size_t& at) const {
    std::size_t end = at;
    const std::optional<long double> number = spelled_number_at(words_, end);
    const bool is_before_a_noun = end < words_.size() && words_[end].kind == Word::Kind::latin &&
                                  !words_[end].is("and to or inclusive") && !words_[end].is(kUnitsOfText);
    if (!number || (is_before_a_noun && number < 3)) return terms_.term(at);
    at = end;
    return Term::of_number(*number);
  }

  [[nodiscard]] std::optional<Match> match_of(std::string_view pattern) const {
    Match match{.end = at_};
    bool follows_a_term = false;
    for (std::string_view part = take_word(pattern); !part.empty(); part = take_word(pattern)) {
      if (part == "#") {
        const std::optional<Term> term = bound_at(match.end);
        if (!term) return std::nullopt;
        match.terms.push_back(*term);
        follows_a_term = true;
        continue;
      }
      if (follows_a_term && terms_.sees(match.end, "cm km kg mm m g")) ++match.end;
      std::string_view text = match.end < words_.size() ? std::string_view(words_[match.end].text) : "";
      if (const auto rest = std::exchange(follows_a_term, false) ? after_a_unit(text, match) : std::nullopt)
        text = !rest->empty() ? *rest : ++match.end < words_.size() ? std::string_view(words_[match.end].text) : "";
      // A name's last word, such as "길이보다", may hold the phrase's first.
      for (const std::string_view noun : {"길이", "크기"})
        text.remove_prefix(text.starts_with(noun) && !match.terms.empty() ? noun.size() : 0);
      const auto fits = [&](std::string_view way) {
        return (way.front() & 0x80) != 0 ? text.starts_with(way) : lower_case(std::string(text)) == way;
      };
      if (!is_any_part(part, fits)) return std::nullopt;
      ++match.end;
    }
    if (follows_a_term && match.end < words_.size()) after_a_unit(words_[match.end].text, match);
    match.is_of_a_length =
        match.is_of_a_length || terms_.sees(match.end, kUnitsOfText) || terms_.sees(at_, "length lengths") ||
        (terms_.sees(at_, "maximum maximal") && terms_.sees(at_ + 1, "length")) ||
        words_[match.end - 1].is("empty nonempty character letter") || words_[match.end - 1].is(kUnitsOfText);
    return match;
  }

  // In "100 이하의 자연수 N" and "a positive integer n", the name comes after the bound.
  [[nodiscard]] Subjects subjects_after(std::size_t at) const {
    constexpr std::size_t kMostBetween = 10;
    for (const std::size_t last = at + kMostBetween; at < last && at < words_.size(); ++at) {
      const auto is_a_kind = [&](std::size_t place) {
        return terms_.sees(
            place, "integer integers number numbers string strings word 정수 자연수 양수 실수 짝수 홀수 수 문자열");
      };
      const bool is_a_count = at + 1 < words_.size() && words_[at + 1].text.starts_with("개");
      if (terms_.is_a_variable(at) && is_a_count) break;
      if (terms_.is_a_variable(at) && is_a_kind(at - 1)) return subjects_at(at).first;
      if (terms_.is_a_variable(at) || words_[at].text.ends_with("다") || words_[at].is("( ) . ; and")) break;
    }
    return {};
  }

  // Names with commas or "and" between them, and the particle of the last. `at` is moved past them.
  std::pair<Subjects, std::string> subjects_at(std::size_t& at) const {
    std::pair<Subjects, std::string> found;
    for (std::size_t next = at; const std::optional<std::string> subject = terms_.subject(next, false, found.second);) {
      found.first.push_back(*subject);
      at = next;
      if (!terms_.sees(next, ", and 과 와 및 그리고") && !is_one_of(found.second, "과 와")) break;
      while (terms_.sees(++next, "... , and 그리고")) {
      }
    }
    // In "A와 B의 길이", both have a length.
    const bool are_lengths = found.first.size() > 1 && found.first.back().ends_with(".length") && !found.second.empty();
    for (std::string& subject : found.first) subject += are_lengths && !contains(subject, ".") ? ".length" : "";
    return found;
  }

  // As in "if n is odd" and "n or m is odd".
  [[nodiscard]] bool is_only_supposed() const {
    const std::size_t name = at_ - (terms_.sees(at_ - 1, "is") ? 2 : 1);
    const bool is_one_of_two = terms_.sees(name - 1, "or") && terms_.is_a_variable(name - 2);
    return at_ > 1 && terms_.is_a_variable(name) && (terms_.sees(name - 1, "if when whether") || is_one_of_two);
  }

  // As in "no item costs more than 9".
  [[nodiscard]] BoundPhrase::Says unless_denied(BoundPhrase::Says says) const {
    std::size_t start = at_;
    while (start > 0 && !terms_.sees(start - 1, ", ; ( and but that which if")) --start;
    const auto denies = [](const Word& word) {
      return word.is("no not never none neither cannot") || (word.is("t") && word.is_joined);
    };
    const bool is_denied = std::ranges::any_of(std::span(words_).subspan(start, at_ - start), denies);
    return !is_denied ? says : says == above ? at_most : says == below ? at_least : says;
  }

  bool read_phrase() {
    for (const BoundPhrase& phrase : kBoundPhrases) {
      std::optional<Match> match = match_of(phrase.pattern);
      // "Between a and b" is mostly said of a place.
      const bool has_two_ends = phrase.says == between || phrase.says == either;
      if (!match || (has_two_ends && !match->terms.front().value && !match->terms.back().value)) continue;
      if (terms_.sees(match->end, "decimal decimals") || terms_.sees(match->end + 1, "after") ||
          terms_.sees(match->end, "번째 경우 경우에 때 때는 순서대로 차례대로 차례로 각 각각의") ||
          is_a_supposition(words_[match->end - 1]) || is_only_supposed()) {
        at_ = match->end;  // It says how a real is written, or is of places in a list, or of some cases only.
        return true;
      }
      const bool is_of_a_remainder = phrase.says == multiple_of || phrase.says == no_multiple_of;
      if (is_of_a_remainder && has_any(lower_case(facts_.sentences[at_hand_.index].text), kDenials)) continue;
      if (match->terms.empty()) match->terms = {Term::of_number(phrase.implied)};
      Subjects subjects = subjects_after(match->end);
      if (subjects.empty() && topic_.empty()) topic_ = {unnamed(match->is_of_a_length)};
      if (subjects.empty()) subjects = topic_;
      const bool is_of_a_size =
          is_of_a_size_ || (terms_.sees(match->end + 1, "absolute") && terms_.sees(match->end, "in by"));
      for (std::string& subject : subjects) {
        if (match->is_of_a_length && !subject.ends_with(".length")) subject += ".length";
        bound(Term::of_subject(is_of_a_size && phrase.says <= below ? "|" + subject + "|" : subject),
              unless_denied(phrase.says), match->terms);
      }
      at_ = match->end;
      return true;
    }
    return false;
  }

  void bound(const Term& subject, BoundPhrase::Says says, const Terms& terms) {
    if (says == either && terms.back().value != terms.front().value.value_or(0) + 1) {
      return facts_.promises.push_back(
          {.kind = Promise::Kind::words, .sentence = at_hand_.index, .words = {terms.front().text, terms.back().text}});
    }
    if (says == either) says = between;
    if (says == equal_to) {
      // Of a single value, that is mostly said of some cases only.
      if (subject.is_a_sum()) relate(subject, Relation::Kind::equal, terms.front());
      return;
    }
    if (says == other_than) return relate(subject, Relation::Kind::unequal, terms.front());
    if (says == divisor_of) return bound(terms.front(), multiple_of, {subject});
    // A multiple of the value before it, which no condition can say.
    if (says == multiple_of && terms.front().subjects == subject.subjects) return;
    if (says == multiple_of || says == no_multiple_of)
      return relate(remainder_of(subject, terms.front()),
                    says == multiple_of ? Relation::Kind::equal : Relation::Kind::unequal, Term::of_number(0));
    const Relation::Kind kind = says == below || says == above ? Relation::Kind::less : Relation::Kind::at_most;
    if (says == at_least || says == above || says == between) relate(terms.front(), kind, subject);
    if (says == at_most || says == below || says == between) relate(subject, kind, terms.back());
  }

  void take_topic(Subjects subjects) {
    topic_ = std::move(subjects);
    is_of_a_size_ = false;
  }

  Subjects subjects_of_topic(std::string_view noun, std::size_t at) {
    const std::string before = at > 0 ? words_[at - 1].text : "";
    if (noun == "길이" && !topic_.empty() && !before.ends_with("의")) return {name_in(topic_.front()) + ".length"};
    if (is_one_of(noun, "합 총합")) return {sum_of(unnamed(before.starts_with("길이")))};
    return subjects_of_noun(noun);
  }

  // As in "and the digit is", "followed by", and "중앙 2×2는".
  [[nodiscard]] bool starts_another_topic(std::size_t at) const {
    const bool follows_a_number = at > 0 && words_[at - 1].kind == Word::Kind::number;
    return (follows_a_number && words_[at].is("은 는")) || words_[at].is("followed") ||
           (words_[at].is("and") && terms_.sees(at + 1, "the each"));
  }

  // As in "a_1 + ... + a_n is".
  bool read_a_dotted_sum() {
    std::size_t end = at_;
    const std::optional<Term> sum = terms_.sees(at_ + 1, "+") ? terms_.term(end) : std::nullopt;
    if (!sum || !sum->is_a_subject()) return false;
    take_topic(sum->subjects);
    at_ = end + (terms_.sees(end, "은 는") ? 1 : 0);
    return true;
  }

  // Notes what the sentence is about from here on.
  void read_other() {
    const std::size_t start = at_;
    const Word& word = words_[start];
    if (read_a_dotted_sum()) return;
    if (auto [subjects, particle] = subjects_at(at_); !subjects.empty())
      return read_names(start, std::move(subjects), particle);
    const bool is_a_size = word.text.starts_with("절댓값") || word.text.starts_with("절대값") || word.is("absolute");
    if (const std::string_view noun = word.kind == Word::Kind::korean ? topic_noun(word.text) : "";
        !noun.empty() && !is_a_size) {
      take_topic(subjects_of_topic(noun, start));
    } else if (word.text.ends_with("줄에는") || starts_another_topic(start)) {
      take_topic({});
    } else if (word.is("nodes") && start > 1 && terms_.sees(start - 2, "number")) {
      take_topic({"Node.length"});
    } else if (word.is("length lengths long") && topic_.empty() && !terms_.sees(start + 1, "of")) {
      take_topic({unnamed(true)});
    }
    is_of_a_size_ = is_of_a_size_ || is_a_size;
    ++at_;
  }

  void read_names(std::size_t start, Subjects subjects, const std::string& particle) {
    const auto is_after = [&](std::string_view noun) {
      for (std::size_t back = 2; back <= 5 && back <= start; ++back) {
        if (terms_.sees(start - back, noun) && terms_.sees(start - back + 1, "of")) return true;
      }
      return false;
    };
    const bool is_a_korean_sum = particle == "의" && at_ + 1 < words_.size() &&
                                 (has_any(words_[at_ + 1].text, "합은/합이") || words_[at_ + 1].is("합 합과"));
    const bool counts_the_noun = at_ < words_.size() && has_any(words_[at_].text.substr(0, 3), "개/명");
    if (start > 0 && words_[start - 1].kind == Word::Kind::korean && !counts_the_noun &&
        !words_[start - 1].is("수 개수 정수 자연수 값 숫자 크기"))
      at_hand_.names_of_nouns.emplace(words_[start - 1].text, subjects);
    const bool is_a_topic =
        is_one_of(particle, "은 는 이 가 의") || is_a_korean_sum ||
        terms_.sees(at_, "is are does do will has have satisfies can must ( over across in ∈ between") ||
        is_after("sum length");
    if (!is_a_topic) return;
    for (std::string& subject : subjects)
      subject = is_a_korean_sum || is_after("sum") ? sum_of(subject + (is_after("length lengths") ? ".length" : ""))
                : is_after("length")               ? subject + ".length"
                                                   : subject;
    // As in "p의 합, q의 합".
    if (is_a_korean_sum && (terms_.sees(start - 1, "합과") || terms_.sees(start - 2, "합")))
      subjects.insert(subjects.end(), topic_.begin(), topic_.end());
    const bool keeps_the_size = is_of_a_size_ && is_after("value values");
    take_topic(std::move(subjects));
    is_of_a_size_ = keeps_the_size;
    at_ += is_a_korean_sum ? 2 : particle.empty() ? 0 : 1;
  }

  Subjects topic_;
  bool is_of_a_size_ = false;  // The topic's absolute value is meant.
};

}  // namespace

bool has_any(std::string_view text, std::string_view parts) {
  constexpr std::string_view kGap = "…";
  return is_any_part(parts, [&](std::string_view part) {
    const std::size_t gap = part.find(kGap);
    const std::size_t start = text.find(part.substr(0, gap));
    return start != text.npos && (gap == part.npos || contains(text.substr(start), part.substr(gap + kGap.size())));
  });
}

bool speaks_of_a_text(const std::string& text) {
  return has_any(lower_case(text), kSignsOfAText) && !has_any(text, kSignsOfDecimals);
}

void add_relations(const SentenceAtHand& sentence, Facts& facts) { BoundReader(sentence, facts).read(); }

}  // namespace rulefuzz::statement
