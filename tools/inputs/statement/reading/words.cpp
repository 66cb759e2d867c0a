#include "tools/inputs/statement/reading/words.hpp"

#include <cmath>

#include "generators/language/calling.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/same_names.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using WordKind = Word::Kind;

constexpr std::array<std::pair<std::string_view, std::string_view>, 13> kSpellings{{{"≤ ≦ ⩽ <= =<", "<="},
                                                                                    {"≥ ≧ ⩾ >=", ">="},
                                                                                    {"≠ != =/=", "!="},
                                                                                    {"==", "="},
                                                                                    {"＜", "<"},
                                                                                    {"＞", ">"},
                                                                                    {"**", "^"},
                                                                                    {"× · ⋅ ∙ ∗ ✕", "*"},
                                                                                    {"− – ‐ － --", "-"},
                                                                                    {"… ⋯ ... ..", "..."},
                                                                                    {"⌊ ⌈", "("},
                                                                                    {"⌋ ⌉", ")"},
                                                                                    {"∼ ～", "~"}}};

constexpr std::array<std::pair<std::string_view, long double>, 8> kKoreanFactors{
    {{"천만", 1e7}, {"백만", 1e6}, {"십만", 1e5}, {"십억", 1e9}, {"만", 1e4}, {"억", 1e8}, {"천", 1e3}, {"조", 1e12}}};

bool is_a_digit(char letter) { return letter >= '0' && letter <= '9'; }
// Latin letters with accents, and Cyrillic ones. They take two bytes.
bool starts_with_a_wide_letter(std::string_view text) {
  return text.size() > 1 && contains("\xC3\xC4\xC5\xD0\xD1", text.substr(0, 1)) && !text.starts_with("×") &&
         !text.starts_with("÷");
}
bool is_hangul(char first_byte) { return contains("\xEA\xEB\xEC\xED", {&first_byte, 1}); }

std::string with_plain_exponents(std::string text) {
  const std::vector<std::string_view> raised = language::letters_of("⁰¹²³⁴⁵⁶⁷⁸⁹");
  for (std::size_t digit = 0; digit < raised.size(); ++digit)
    text = replaced(std::move(text), raised[digit], "^\1" + std::to_string(digit) + '\2');
  text = replaced(replaced(replaced(replaced(std::move(text), "\2^\1", ""), "\1", ""), "\2", ""), "‘", "'");
  text = replaced(replaced(std::move(text), "ℓ", "l"), "ﬁ", "fi");
  text = replaced(replaced(std::move(text), "i.e.", "namely"), "e.g.", "say");  // Their letters are no names.
  text = replaced(replaced(std::move(text), "``", "\""), "''", "\"");
  return replaced(replaced(replaced(replaced(std::move(text), "’", "'"), "“", "\""), "”", "\""), "`", "'");
}

// How a statement writes its numbers.
struct Notation {
  bool has_lost_exponents;
  bool dots_part_thousands;
};

class WordReader {
 public:
  WordReader(std::string_view text, const std::set<std::string>& known, Prose& prose, Notation notation)
      : rest_(text), known_(known), prose_(prose), notation_(notation) {}

  std::vector<Word> read() {
    while (!rest_.empty()) {
      const bool is_joined = rest_.front() != ' ' && rest_.front() != '\t';
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
      if (rest_.empty()) break;
      words_.push_back(next_word());
      words_.back().is_joined = is_joined;
    }
    return std::move(words_);
  }

 private:
  std::string take(std::size_t count) {
    std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <class Is>
  std::string take_while(const Is& is) {
    return take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is) - rest_.begin()));
  }

  bool accept(std::string_view text) { return rest_.starts_with(text) && !take(text.size()).empty(); }

  Word next_word() {
    if (is_a_digit(rest_.front())) return number();
    if (is_a_letter(rest_.front()) || starts_with_a_wide_letter(rest_)) return name();
    for (const auto& [factor, size] : kKoreanFactors) {
      // A single syllable starts too many other words.
      if (factor.size() > 3 && accept(factor))
        return {.kind = WordKind::number, .text = std::string(factor), .number = size};
    }
    if (is_hangul(rest_.front())) {
      std::string text;
      while (rest_.size() > 2 && is_hangul(rest_.front())) text += take(3);
      if (!text.empty()) return {WordKind::korean, text};
    }
    const std::string_view first = language::letters_of(rest_.substr(0, 4)).front();
    if (contains("'\"", first) && rest_.size() > 2 && rest_[2] == rest_[0])
      return {WordKind::quoted, take(3).substr(1, 1)};
    for (const auto& [written, meant] : kSpellings) {
      for (const std::string_view spelling : words_of(written)) {
        if (accept(spelling)) return {WordKind::mark, std::string(meant)};
      }
    }
    return {WordKind::mark, take(first.size())};
  }

  // 100,000 and 100 000, but not the list 1, 100.
  bool accept_thousands(bool may_be_a_dot) {
    const bool has_three = rest_.size() > 3 && std::all_of(rest_.begin() + 1, rest_.begin() + 4, is_a_digit) &&
                           (rest_.size() == 4 || !is_a_digit(rest_[4]));
    if (has_three && (accept(",") || accept("'") || (may_be_a_dot && accept(".")) ||
                      ((rest_[1] == '0' || sees(words_, words_.size() - 1, "<= <")) && accept(" "))))
      return true;
    // TeX's 100\, 000 and 100 ~ 000 leave wider gaps.
    const std::size_t gap = std::min(rest_.find_first_not_of(",~ "), rest_.size());
    return rest_.substr(gap).starts_with("000") && !take(gap).empty();
  }

  Word number() {
    std::string digits = take_while(is_a_digit);
    for (const bool may_have_groups = digits.size() <= 3;
         may_have_groups && accept_thousands(notation_.dots_part_thousands && digits != "0");)
      digits += take(3);
    for (const std::string_view mark : {".", "e"}) {
      if (rest_.size() > 1 && is_a_digit(rest_[1]) && accept(mark))
        digits += std::string(mark) + take_while(is_a_digit);
    }
    long double value = std::strtold(digits.c_str(), nullptr);
    if (notation_.has_lost_exponents) {
      if ((value >= 103 && value <= 109) || (value >= 1010 && value <= 1018))
        value = std::pow(10.0L, std::stoi(digits.substr(2)));
      if (is_one_of(digits, "230 231 232 260 263")) value = std::pow(2.0L, std::stoi(digits.substr(1)));
    }
    for (const auto& [factor, size] : kKoreanFactors) {
      if (!rest_.starts_with("만큼") && !rest_.starts_with("조각") && accept(factor)) value *= size;
    }
    return {.kind = WordKind::number, .text = digits, .number = value};
  }

  std::string take_subscript() {
    if (!accept("{")) return take_while([](char letter) { return is_a_letter(letter) || is_a_digit(letter); });
    int depth = 1;
    std::string inner = take_while([&](char letter) {
      return (depth += letter == '{' ? 1 : letter == '}' ? -1 : 0) > 0;
    });
    accept("}");
    return accept("_") ? inner + take_subscript() : inner;  // Editors cut a_{n-1} in two.
  }

  Word name() {
    const auto is_in_a_name = [](char letter) { return is_a_letter(letter) || is_a_digit(letter) || letter == '_'; };
    const std::string_view before = rest_;
    Word word{WordKind::latin, take_while(is_in_a_name)};
    while (starts_with_a_wide_letter(rest_)) {
      word.text += take(2);
      word.text += take_while(is_in_a_name);
    }
    const std::size_t mark = word.text.rfind('_');
    const std::string tail = mark == std::string::npos ? "" : word.text.substr(mark + 1);
    const bool is_a_product = word.text.size() == 6 && word.text[1] == '_' && mark == 4;  // As a_ib_i is.
    if (is_a_product && !known_.contains(word.text)) {
      word.text.resize(1);
      rest_ = before.substr(2);
      note_subscript(take(1), word);
    } else if (mark != std::string::npos && !known_.contains(word.text) &&
               (tail.size() <= 1 || tail == "ij" || is_a_digit(tail[0]))) {
      rest_ = before.substr(mark + 1);
      word.text.resize(mark);
      note_subscript(replaced(take_subscript(), " ", ""), word);
    }
    while (rest_.starts_with('[') && rest_.find(']') < 12) {
      const std::string index = take(rest_.find(']') + 1);
      word.is_indexed = true;
      word.subscript += (word.subscript.empty() ? "" : ",") + index.substr(1, index.size() - 2);
      word.path += !word.path.empty() && index.size() == 3 && is_a_digit(index[1]) ? index : "[]";
      if (!is_a_digit(index[1])) prose_.indices.insert(index.substr(1, 1));
    }
    for (const std::string_view member : {".length()", ".length", ".size()", ".size"})
      word.path += accept(member) ? ".length" : "";
    if (accept(".val")) word.path += ".val";
    return word;
  }

  // x_1 is a name of its own, unless x_i shows that it is a list.
  void note_subscript(const std::string& subscript, Word& word) {
    word.subscript = subscript;
    const bool is_a_tag = subscript.size() == 1 && contains("ABCDEFGHOPRSUVWXYZ", subscript);  // As in M_W and M_B.
    if (is_a_tag || std::ranges::all_of(subscript, is_a_digit) ||
        (subscript.size() > 2 && std::ranges::all_of(subscript, is_a_letter)))
      return static_cast<void>(word.text += subscript);
    word.is_indexed = true;
    for (const char letter : subscript) {
      if (contains("ijk", {&letter, 1})) prose_.indices.insert({letter});
    }
  }

  std::string_view rest_;
  const std::set<std::string>& known_;
  Prose& prose_;
  Notation notation_;
  std::vector<Word> words_;
};

// A bracket that follows a full stop belongs to the sentence before it.
std::vector<std::string> sentences_in(const std::string& text) {
  if (std::ranges::count(text, '&') >= kCellsOfATable) return {text};
  std::vector<std::string> sentences(1);
  int brackets_after_a_stop = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string& sentence = sentences.back();
    if (text[at] == '(' && (brackets_after_a_stop > 0 || trimmed(sentence).ends_with('.'))) ++brackets_after_a_stop;
    sentence += text[at];
    const bool is_closed = text[at] == ')' && brackets_after_a_stop > 0 && --brackets_after_a_stop == 0;
    const bool is_a_stop =
        text[at] == '.' && at > 0 && text[at - 1] != '.' && !sentence.ends_with("i.e.") && !sentence.ends_with("e.g.");
    const bool ends_a_question = text[at] == '?' && at > 0 && is_a_letter(text[at - 1]);
    const bool has_more = at + 2 < text.size() && text[at + 1] == ' ';
    const bool ends_a_promise = has_more && text.compare(at + 2, kAnotherPromise.size(), kAnotherPromise) == 0 &&
                                has_any(sentence, "guaranteed that/assume that");
    if ((is_a_stop || is_closed || ends_a_question || ends_a_promise) && has_more && text[at + 2] != '(' &&
        text.compare(at + 2, 3, "≠") != 0)
      sentences.emplace_back();
  }
  return sentences;
}

// As in "each line has a and b: is a < b?", where the question promises nothing.
std::string without_a_question(const std::string& sentence) {
  const std::string_view text = trimmed(sentence);
  const bool asks = text.ends_with('?') && !text.ends_with(" ?");
  return asks ? sentence.substr(0, sentence.rfind(": ")) : sentence;
}

bool may_have_reals(const Statement& statement, const std::vector<std::string>& samples) {
  const auto has_a_real = [](const std::string& sample) {
    return std::ranges::adjacent_find(sample, [](char one, char next) { return one == '.' && is_a_digit(next); }) !=
           sample.end();
  };
  const auto speaks_of_reals = [](const auto& paragraph) {
    const auto& [section, text] = paragraph;
    return section != Section::output && has_any(lower_case(text), kSignsOfReals);
  };
  return std::ranges::any_of(samples, has_a_real) || std::ranges::any_of(statement.paragraphs, speaks_of_reals);
}

}  // namespace

bool Word::is(std::string_view any_of) const {
  return kind != Kind::quoted && is_one_of(kind == Kind::latin && text.size() > 1 ? lower_case(text) : text, any_of);
}

bool starts_with_any(const std::vector<Word>& words, std::size_t at, std::string_view stems) {
  return at < words.size() &&
         std::ranges::any_of(words_of(stems), [&](std::string_view stem) { return words[at].text.starts_with(stem); });
}

Prose prose_of(const Statement& statement, const std::set<std::string>& known,
               const std::vector<std::string>& samples) {
  constexpr std::size_t kLongestSentence = 2000;
  constexpr std::size_t kMostSentences = 400;
  const Notation notation{statement.has_lost_exponents, !may_have_reals(statement, samples)};
  Prose prose;
  for (const auto& [section, paragraph] : statement.paragraphs) {
    for (const std::string& whole : sentences_in(replaced(replaced(paragraph, ". . .", "..."), "i. e.", "i.e."))) {
      const std::string text = section == Section::input ? without_a_question(whole) : whole;
      if (section == Section::output) {
        prose.of_the_output.emplace_back(trimmed(text));
        continue;
      }
      if (trimmed(text).empty() || text.size() > kLongestSentence || prose.sentences.size() == kMostSentences) continue;
      const std::string plain = with_plain_exponents(text);
      prose.sentences.push_back(
          {section, std::string(trimmed(text)), WordReader(plain, known, prose, notation).read()});
    }
  }
  unify_names(prose, known);
  return prose;
}

}  // namespace rulefuzz::statement
