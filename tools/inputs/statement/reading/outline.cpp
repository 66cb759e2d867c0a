#include "tools/inputs/statement/reading/outline.hpp"

#include "tools/inputs/statement/reading/format_block.hpp"
#include "tools/inputs/statement/reading/leads.hpp"
#include "tools/inputs/statement/reading/numerals.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/queries.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using Lines = Clause::Lines;

bool is_a_plural_of_values(const std::vector<Word>& words, std::size_t at) {
  while (sees(words, at, "space - separated distinct positive non negative real 양의 음이 아닌 서로 다른")) ++at;
  return at < words.size() && (words[at].is("integers numbers") || has_any(words[at].text, "정수/자연수/숫자/실수") ||
                               words[at].is("수 수가 수는"));
}

// As in "contains the D prices".
bool is_a_count_of_things(const std::vector<Word>& words, std::size_t at) {
  return sees(words, at - 1, "the") && sees(words, at - 2, "contains contain holds holding containing") &&
         sees_a_plural(words, at + 1);
}

// "A number of cases" are several, and no line counts them.
bool counts_tests(const std::string& text) { return has_any(replaced(text, "of a number of", "of"), kCountsOfTests); }

// Korean may name the line last, as in "N이 첫 줄에 주어진다".
bool names_its_line_last(const std::vector<Word>& words, const std::vector<Lead>& leads) {
  const auto gives = [](const Word& word) { return has_any(word.text, "주어/입력된/입력됩"); };
  return leads.size() == 1 && leads[0].is_an_ordinal && leads[0].start > 1 &&
         std::ranges::find_if(words, gives) == words.begin() + static_cast<std::ptrdiff_t>(leads[0].end);
}

// As in "n — the length of a", "n, the length of a" and "n (the length of a)".
bool starts_a_gloss(const std::vector<Word>& words, std::size_t at) {
  const bool is_a_dash = words[at].is("-") && !words[at].is_joined && at + 1 < words.size() &&
                         words[at + 1].kind == Word::Kind::latin && words[at + 1].text.size() > 2;
  return is_a_dash || words[at].is(kStartsOfAGloss) || (words[at].is(", (") && sees(words, at + 1, "the"));
}

// As m is in "n — the rows, and m — the columns", and in "and an integer m".
bool is_introduced(const std::vector<Word>& words, std::size_t at) {
  return sees(words, at - 1, "integer integers") || (sees(words, at - 1, "and , ;") && at + 1 < words.size() &&
                                                     (words[at + 1].is("(") || starts_a_gloss(words, at + 1)));
}

// As a statement would quote it, if all samples end in one line that is a word, or a number such as 999.
std::string last_line_of(const std::vector<std::string>& samples) {
  std::set<std::string_view> last;
  for (const std::string& sample : samples) {
    const std::vector<std::string_view> lines = lines_of(trimmed(sample));
    last.insert(lines.size() > 1 ? lines.back() : "");
  }
  if (last.size() != 1 || last.begin()->empty()) return "";
  const std::string_view word = words_of(*last.begin()).front();
  if (number_in<double>(word) && !contains(word, "999")) return "";
  return (last.begin()->size() > 1 ? "" : "\"") + std::string(*last.begin());
}

class OutlineReader {
 public:
  explicit OutlineReader(const std::vector<std::string>& samples) : last_line_(last_line_of(samples)) {}

  void read(const Sentence& sentence, std::size_t first_place) {
    const std::string text = lower_case(sentence.text);
    std::vector<Lead> leads = leads_in(sentence.words);
    const bool quotes_it = quotes_the_last_line(sentence);
    const bool is_only_about_it = is_about_the_end(sentence, quotes_it);
    outline_.has_a_closing_line = outline_.has_a_closing_line || quotes_it || is_only_about_it;
    if (is_only_about_it) return;
    const bool starts_a_test =
        has_any(text, kStartsOfATest) && !has_any(text, "multiple test/several test") && !counts_tests(text);
    if (outline_.clauses.empty() || (starts_a_test && (!is_in_a_test_ || clause().counts_tests))) {
      is_in_a_test_ = starts_a_test;
      open(first_place);
    }
    if (returns_to_the_line_at_hand(leads)) leads.clear();
    if (has_content_ && !sentence.words.empty() && sentence.words.front().is(kTurns)) open(first_place);
    gives_names_ = !has_its_text_ || has_any(text, kSignsOfGiving);
    is_in_a_gloss_ = false;
    note_formulas(sentence.words);
    if (names_its_line_last(sentence.words, leads)) take(std::exchange(leads, {}).front(), first_place);
    auto lead = leads.begin();
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
      if (lead != leads.end() && at == lead->start) {
        take(*lead, first_place + at);
        at = lead++->end - 1;
      } else {
        take_word(sentence.words, at, first_place + at);
      }
    }
    has_its_names_ = !clause().given.empty();
    has_its_text_ = has_content_ = has_content_ || has_its_names_ || clause().lines != Lines::unsaid;
    note_tests();
  }

  Outline finish() {
    std::erase_if(outline_.clauses, [](const Clause& one) { return one.text.empty(); });
    std::vector<Clause> all;
    for (Clause& one : outline_.clauses) {
      one.has_a_list = one.has_a_list || (one.lines == Lines::many && one.given.size() < 2 && one.width == 0 &&
                                          has_any(lower_case(one.text), kSignsOfAGrid));
      const bool has_a_name_a_line = one.count && one.count->value == one.given.size() && !one.has_like_lines;
      if (!has_a_name_a_line) {
        all.push_back(one);
        continue;
      }
      for (const Clause::Given& given : one.given)
        all.push_back({.first_place = given.place,
                       .lines = Lines::one,
                       .given = {given},
                       .width = 1,
                       .is_of_a_test = one.is_of_a_test});
    }
    outline_.clauses = std::move(all);
    return std::move(outline_);
  }

 private:
  Clause& clause() { return outline_.clauses.back(); }

  // As in "the input ends with STOP".
  [[nodiscard]] bool quotes_the_last_line(const Sentence& sentence) const {
    return !last_line_.empty() && has_any(lower_case(sentence.text), kSignsOfAnEnding) &&
           contains(sentence.text, last_line_);
  }

  [[nodiscard]] bool is_about_the_end(const Sentence& sentence, bool quotes_it) const {
    const std::vector<Word>& words = sentence.words;
    const std::string text = lower_case(sentence.text);
    const bool names_nothing =
        std::none_of(words.begin(), std::ranges::find(words, ".", &Word::text), std::mem_fn(&Word::is_a_name));
    if (names_nothing && !outline_.clauses.empty() && quotes_it) return true;
    const bool is_of_a_last_line = has_any(text, kSignsOfALastLine) && names_nothing;
    if (!(is_of_a_last_line || (!outline_.clauses.empty() && has_any(text, kSignsOfTheEnd))) ||
        has_any(text.substr(0, text.find(". (")), "≤/</0번"))
      return false;
    return std::ranges::any_of(words, [](const Word& word) {
      return word.is("0 - # \" zero zeros zeroes negative") || word.kind == Word::Kind::quoted;
    });
  }

  // As in "the second line has n numbers. If n is 0, the second line is empty".
  [[nodiscard]] bool returns_to_the_line_at_hand(const std::vector<Lead>& leads) const {
    return has_content_ && !leads.empty() && leads.front().number > 1 && leads.front().number == number_of_the_line_;
  }

  void note_formulas(const std::vector<Word>& words) {
    const std::set<std::string> none;
    const TermReader terms(words, none);
    for (std::size_t at = 0; at < words.size();) {
      const bool is_a_length = sees(words, at - 1, "length 길이가 길이는");
      const std::optional<Term> term = terms.term(at);
      if (!term) ++at;
      const bool is_a_count = term && at < words.size() &&
                              (is_a_length || words[at].is("lines characters letters") ||
                               has_any(words[at].text, "개/줄/자리/글자") || is_a_plural_of_values(words, at));
      if (!is_a_count) continue;
      if (const auto formula = formula_of(*term)) {
        outline_.formulas.push_back(*formula);
      } else if (is_one_of(term->text, "{}+{} {}*{}")) {
        outline_.joining_signs.insert(term->text[2]);
      }
    }
  }

  void note_tests() {
    if (is_in_a_test_ || outline_.clauses.size() > 2 || clause().lines == Lines::many ||
        !counts_tests(lower_case(clause().text)))
      return;
    clause().counts_tests = is_in_a_test_ = true;
  }

  void open(std::size_t place) {
    if (!outline_.clauses.empty()) note_tests();
    outline_.clauses.push_back({.first_place = place, .is_of_a_test = is_in_a_test_});
    has_content_ = has_its_names_ = has_a_plain_name_ = has_its_text_ = is_in_a_gloss_ = false;
    gives_names_ = true;
    start_of_run_.reset();
    number_of_the_line_.reset();
  }

  // What comes before "the first line" only introduces it.
  [[nodiscard]] bool is_an_introduction(const Clause& one) const {
    const bool only_sums_up = one.count && one.count->value && one.given.empty() && one.is_of_a_test;
    return (one.lines == Lines::unsaid || only_sums_up) && !one.counts_tests;
  }

  void take(const Lead& lead, std::size_t place) {
    if (start_of_run_ && lead.is_an_ordinal && !has_content_) return take_the_last_line(lead);
    // It goes through the same lines again.
    is_explaining_ =
        is_explaining_ || (lead.is_of_the_first && clause().lines == Lines::many && has_its_names_ && !is_in_a_test_);
    if (is_explaining_) return;
    const bool replaces_it =
        is_an_introduction(clause()) && (lead.is_of_the_first || (clause().given.empty() && !clause().count));
    if (lead.may_open && has_content_) {
      if (replaces_it) outline_.clauses.pop_back();
      open(place);
    }
    Clause& own = clause();
    if (!number_of_the_line_) number_of_the_line_ = lead.number;
    // The tests' own lines are yet to be told.
    const bool counts_tests = own.is_of_a_test && lead.names.size() == 1 && is_the_count_of_tests(lead.names.front());
    // "M pairs, one on each line".
    if (own.lines == Lines::one && lead.lines == Lines::many && !lead.may_open && !has_its_text_ &&
        !own.length_of_list.empty()) {
      own.counted_by = {std::exchange(own.length_of_list, "")};
      std::tie(own.lines, own.has_a_list) = std::pair(Lines::many, false);
    }
    own.has_like_lines |= !counts_tests && lead.lines == Lines::many && !lead.count && !lead.has_one_value_each;
    if (counts_tests || (has_content_ && (own.lines != Lines::unsaid || lead.lines != Lines::many))) return;
    if (own.lines != Lines::many && lead.lines != Lines::unsaid)
      own.lines = own.lines == Lines::one && lead.lines == Lines::one ? Lines::unsaid : lead.lines;
    if (lead.lines == Lines::many && lead.may_open && own.counted_by.empty()) own.counted_by = lead.names;
    if (lead.count && !own.count) std::tie(own.count, own.counted_by) = std::pair(lead.count, lead.names);
    if (lead.starts_a_run) start_of_run_ = lead;
  }

  // "From line N+2 to line N+M+1" is M lines.
  void take_the_last_line(const Lead& lead) {
    Clause& own = clause();
    own.lines = Lines::many;
    if (!own.count) own.counted_by = lead.names;
    if (start_of_run_->number && lead.number > start_of_run_->number)
      own.count = Term::of_number(*lead.number - *start_of_run_->number + 1);
    for (const std::string& name : start_of_run_->names) std::erase(own.counted_by, name);
    start_of_run_.reset();
  }

  [[nodiscard]] bool is_the_count_of_tests(const std::string& name) const {
    return std::ranges::any_of(outline_.clauses, [&](const Clause& one) {
      return one.counts_tests && !one.given.empty() && one.given.front().name == name;
    });
  }

  // Null if none does.
  [[nodiscard]] const Clause* giver_of(const std::string& name) const {
    const auto found = std::find_if(outline_.clauses.rbegin(), outline_.clauses.rend(), [&](const Clause& one) {
      return std::ranges::count(one.given, name, &Clause::Given::name) > 0;
    });
    return found != outline_.clauses.rend() ? &*found : nullptr;
  }

  void take_word(const std::vector<Word>& words, std::size_t at, std::size_t place) {
    const Word& word = words[at];
    Clause& own = clause();
    if (!has_its_text_) {
      own.text += (word.is_joined ? "" : " ") + word.text;
      own.end_of_text = place + 1;
    }
    has_content_ = has_content_ || word.is(",") || has_any(word.text, "주어/입력된/입력됩/들어오/들어온");
    if (word.is("followed then")) is_in_a_gloss_ = false;
    is_in_a_gloss_ = is_in_a_gloss_ || (!own.given.empty() && starts_a_gloss(words, at));
    if (word.is_a_name && sees(words, at - 1, "length") && sees(words, at - 2, "of") && !own.given.empty()) return;
    const bool is_full = own.width > 0 && own.given.size() >= own.width;
    if (has_its_names_ || (is_in_a_gloss_ && (is_full || !is_introduced(words, at)))) return;
    const std::size_t noun = at + (sees(words, at + 1, "개 개의") ? 2 : 1);
    const bool is_a_count = word.is_a_name && !word.is_indexed &&
                            (starts_with_any(words, at + 1, "개 명") || is_a_plural_of_values(words, at + 1) ||
                             is_a_count_of_things(words, at));
    if (is_a_count && giver_of(word.text) != nullptr) {
      take_a_count_of_values(word.text, sees(words, at - 1, "+ - *"), is_a_plural_of_values(words, noun));
      own.has_a_list = own.has_a_list || starts_with_any(words, at + 1, "개씩");
    } else if (word.is_a_name && gives_names_ && !(is_a_count && sees(words, at + 1, "개의 integers numbers space"))) {
      take_a_name(words, at, place);
    } else if (word.kind == Word::Kind::number && sees(words, at - 1, "+ -") && is_a_plural_of_values(words, noun)) {
      own.has_a_list = own.has_a_list || own.lines == Lines::one || own.count;  // As in "N-1 numbers".
    } else if (own.width == 0 && (!has_its_text_ || word.kind == Word::Kind::number) &&
               (is_a_plural_of_values(words, noun) ||
                (own.lines == Lines::many && own.count && !has_its_text_ && word.number > 1 && noun == at + 2))) {
      own.width = word.kind == Word::Kind::number && sees(words, at + 1, "개의")
                      ? static_cast<std::size_t>(std::min(word.number, 99.0L))
                      : small_number_in(word);
    }
    const bool shows_a_list = word.is("...") || (word.is_a_name && word.is_indexed && !word.is_numbered);
    own.has_a_list = own.has_a_list ||
                     (shows_a_list && own.lines == Lines::one && !own.given.empty() && own.given.size() > own.width);
  }

  void take_a_count_of_values(const std::string& name, bool is_in_a_formula, bool is_of_numbers) {
    Clause& own = clause();
    if (has_its_text_ && !is_of_numbers) return;
    if (is_the_count_of_tests(name) || is_in_a_formula) return;
    const bool may_count_its_lines = own.lines != Lines::one && !own.count;
    if (may_count_its_lines && own.counted_by.empty() && own.lines == Lines::many && !is_of_numbers)
      own.counted_by = {name};
    if (may_count_its_lines || (!is_of_numbers && std::ranges::count(own.counted_by, name) > 0)) return;
    // "N lines with N numbers" may be one for each.
    own.has_a_list = own.has_a_list || std::ranges::count(own.counted_by, name) == 0;
    own.length_of_list = name;
  }

  void take_a_name(const std::vector<Word>& words, std::size_t at, std::size_t place) {
    const Word& word = words[at];
    const Clause* const giver = giver_of(word.text);
    const bool is_compared = sees(words, at - 1, "<= < >= > != ( |") || sees(words, at + 1, "<= < >= > != ) |");
    // As a_1, a_2, a_3 are, with no dots between them.
    const bool is_one_of_a_few =
        word.is_numbered && std::ranges::none_of(words, [](const Word& other) { return other.is("..."); });
    const bool is_given_anew = giver != &clause()
                                   ? giver == nullptr || sees(words, at - 1, "integer integers 정수") ||
                                         (giver->lines == Lines::many && !is_compared)
                                   : is_one_of_a_few && !is_compared && clause().given.back().is_numbered &&
                                         clause().given.back().place + 3 > place;
    // A bound may speak of what comes later.
    const bool is_in_a_bound = sees(words, at - 1, "<= < Σ ∑ of") || sees(words, at + 1, "<= <");
    const bool is_only_referred_to = starts_with_any(words, at + 1, kEndingsOfAReference) && words[at + 1].is_joined;
    if (!is_given_anew || is_only_referred_to || (is_in_a_bound && has_a_plain_name_)) return;
    has_a_plain_name_ = has_a_plain_name_ || !(is_compared || sees(words, at - 1, ","));
    clause().given.push_back({word.text, place, is_one_of_a_few});
    has_content_ = true;
  }

  std::string last_line_;
  Outline outline_;
  bool is_in_a_test_ = false;
  bool is_explaining_ = false;
  bool gives_names_ = true;     // The sentence at hand.
  bool is_in_a_gloss_ = false;  // It says what the line's values mean, and may name those of other lines.
  // These are of the latest clause.
  bool has_content_ = false;
  bool has_its_names_ = false;
  bool has_a_plain_name_ = false;
  bool has_its_text_ = false;
  std::optional<Lead> start_of_run_;
  std::optional<std::size_t> number_of_the_line_;
};

}  // namespace

std::optional<std::size_t> Outline::clause_at(std::size_t place) const {
  const auto begun = std::ranges::count_if(clauses, [&](const Clause& clause) { return clause.first_place <= place; });
  return begun > 0 ? std::optional(static_cast<std::size_t>(begun - 1)) : std::nullopt;
}

Outline outline_of(std::vector<Sentence>& sentences, const std::vector<std::string>& samples) {
  OutlineReader reader(samples);
  std::size_t place = 0;
  for (const Sentence& sentence : sentences) {
    if (sentence.section == Section::input) reader.read(sentence, place);
    place += sentence.words.size();
  }
  Outline outline = reader.finish();
  add_queries(sentences, samples, outline);
  // A lone formula among prose is no block.
  std::vector<Sentence> marked = sentences;
  const std::vector<Clause> drawn = clauses_of_a_format_block(marked);
  const auto told =
      std::ranges::count_if(outline.clauses, [](const Clause& one) { return one.lines != Lines::unsaid; });
  const bool lacks_a_count =
      std::ranges::any_of(drawn, [](const Clause& one) { return one.lines == Lines::many && !one.count; });
  if (drawn.empty() || std::ssize(drawn) < told || (told > 0 && lacks_a_count)) return outline;
  std::tie(sentences, outline.clauses) = std::pair(std::move(marked), drawn);
  for (const Clause& clause : drawn) {
    for (const auto& formula : {clause.formula_of_list, clause.count ? formula_of(*clause.count) : std::nullopt}) {
      if (formula) outline.formulas.push_back(*formula);
    }
  }
  return outline;
}

}  // namespace rulefuzz::statement
