#include "tools/inputs/statement/reading/promises.hpp"

#include <span>

#include "tools/inputs/guess/form.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// As in 'a' to 'e', or A~F. Empty where no range starts at that place.
std::string range_of_letters_at(const std::vector<Word>& words, std::size_t at) {
  if (at + 2 >= words.size()) return "";
  const auto& [first, link, last] = std::tie(words[at], words[at + 1], words[at + 2]);
  const bool are_quoted = first.kind == Word::Kind::quoted && last.kind == Word::Kind::quoted;
  const bool is_opened = at > 0 && words[at - 1].is("[ between");
  const bool is_a_class =
      link.is("- ...") && link.is_joined && last.is_joined && first.is("a A 0") && first.kind == last.kind;
  const bool is_of_digits =
      link.is("to") && sees(words, at - 1, "from") && sees(words, at - 2, "digits characters letters");
  const bool is_linked = link.is("~") || is_of_digits || is_a_class || (link.is("부터") && first.kind == last.kind) ||
                         (are_quoted && (link.is("- to through ... 부터 에서") || (is_opened && link.is(", and"))));
  const bool are_ends = first.text.size() == 1 && last.text.size() == 1 && first.text < last.text &&
                        std::isalnum(first.text[0]) != 0 && last.text[0] - first.text[0] < 26;
  return is_linked && are_ends ? guess::letters_between(first.text[0], last.text[0]) : "";
}

// As in "EWSN으로만".
std::string run_of_letters_at(const std::vector<Word>& words, std::size_t at) {
  const std::string& text = words[at].text;
  const bool is_a_run = words[at].kind == Word::Kind::latin && text.size() > 2 &&
                        std::set(text.begin(), text.end()).size() == text.size();
  return is_a_run && sees(words, at + 1, "으로만 로만") ? text : "";
}

// As in "the letters s and t" or "characters W, L and ?", with no quotes.
std::string bare_letters_in(const std::vector<Word>& words) {
  std::string letters;
  std::size_t at =
      std::ranges::find_if(words, [](const Word& word) { return word.is(kNounsOfLetters); }) - words.begin();
  while (sees(words, at, kNounsOfLetters)) ++at;
  for (; at < words.size() && words[at].text.size() == 1 && !words[at].is_indexed && !words[at].is(", ("); ++at) {
    const bool is_the_full_stop = words[at].is(".") && words[at].is_joined;
    if (is_the_full_stop || words[at].kind == Word::Kind::quoted || !range_of_letters_at(words, at).empty()) break;
    letters += words[at].text;
    if (!sees(words, at + 1, ", and or 와 과 또는") && words[at].kind != Word::Kind::latin) break;
    while (sees(words, at + 1, ", and or 와 과 또는") || (sees(words, at, "and") && sees(words, at + 1, "/"))) ++at;
  }
  return letters.size() > 1 ? letters : "";
}

// As in "the capital 'T'" and "'T' (a capital)", where the class only describes that letter.
bool names_a_letter_by(std::string_view signs, const std::vector<Word>& words) {
  const auto is_the_class = [&](std::size_t at) {
    return at < words.size() && has_any(lower_case(words[at].text), signs);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at].kind == Word::Kind::quoted && !is_a_mark(words[at].text.front()) &&
        (is_the_class(at - 1) || (sees(words, at + 1, "(") && is_the_class(at + 2))))
      return true;
  }
  return false;
}

struct NamedLetters {
  std::string letters = {};
  bool is_a_legend = false;
};

NamedLetters letters_named_in(const Sentence& sentence) {
  const std::string text = replaced(lower_case(sentence.text), "대/소문자", "대소문자");
  std::string quoted = bare_letters_in(sentence.words);
  std::string ranges;
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    quoted += sentence.words[at].kind == Word::Kind::quoted ? sentence.words[at].text : "";
    ranges += range_of_letters_at(sentence.words, at) + run_of_letters_at(sentence.words, at);
    const bool is_of_bits = at + 2 < sentence.words.size() && sentence.words[at].is("0") &&
                            sentence.words[at + 1].is("과 또는 and or") && sentence.words[at + 2].is("1");
    ranges += is_of_bits ? "01" : "";
  }
  // As in "green is given as 'G', and grey as 'B'".
  const bool is_a_legend = !has_any(text, kMadeOf);
  const bool names_several =
      quoted.size() + ranges.size() > 1 && !quoted.empty() && (!ranges.empty() || sentence.section == Section::input);
  if (has_any(text, "대소문자를 구분/case sensitive/case-sensitive") || has_any(text, kSignsOfDecimals) ||
      (is_a_legend && !names_several))
    return {};
  if (ranges.empty() && quoted.empty() && has_any(text, kSignsOfBits)) return {"01"};
  std::string letters = ranges;
  for (const auto& [signs, ends] : kAlphabets) {
    const std::string whole = guess::letters_between(ends[0], ends[1]);
    const auto is_of_the_class = [&](char letter) { return contains(whole, {&letter, 1}); };
    // In "the uppercase letters 'A' and 'B'", the class is not meant whole.
    const bool is_narrowed =
        std::ranges::count_if(ranges + quoted, is_of_the_class) > 1 || names_a_letter_by(signs, sentence.words);
    letters += has_any(text, signs) && !is_narrowed ? whole : "";
  }
  if (std::ranges::none_of(letters + quoted, is_a_letter) && has_any(text, kAnyLetters))
    letters += guess::letters_between('a', 'z') + guess::letters_between('A', 'Z');
  if (contains(text, "대소문자")) letters += guess::letters_between('a', 'z');
  letters += quoted;
  std::string each_once;
  std::ranges::copy_if(letters, std::back_inserter(each_once), [&](char letter) {
    return !contains(each_once, {&letter, 1});
  });
  return {each_once, is_a_legend};
}

// As in "MON, TUE or WED". Only the samples can tell whether such a list is of an item's values.
std::vector<std::vector<std::string>> lists_of_words_in(const Sentence& sentence) {
  std::vector<std::vector<std::string>> lists(1);
  const bool is_a_choice = has_any(lower_case(sentence.text), kSignsOfAChoice);
  bool is_parted = true;
  bool was_quoted = false;
  std::string sign;
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    const Word& word = sentence.words[at];
    if (is_a_choice && is_parted && word.is("-")) {
      sign = "-";
    } else if (word.is("∈ }")) {
      lists.emplace_back();
      is_parted = true;
    } else if (word.is(", / or and 또는 혹은 과 와 나 이나")) {
      is_parted = true;
    } else if (!word.is("' \" {")) {
      const bool is_an_entry = (word.kind == Word::Kind::latin && word.text.size() > 1) ||
                               (is_a_choice && word.kind != Word::Kind::korean && word.kind != Word::Kind::mark);
      const bool is_quoted =
          word.kind == Word::Kind::quoted || (sees(sentence.words, at - 1, "' \"") && word.is_joined);
      const bool leaves_the_quotes = std::exchange(was_quoted, is_quoted) && !is_quoted && word.text.size() > 1;
      const bool leaves_the_symbols = word.text.size() > 1 && word.kind == Word::Kind::latin && !is_quoted &&
                                      !lists.back().empty() &&
                                      (number_in<double>(lists.back().back()) || lists.back().back().size() == 1);
      if (!std::exchange(is_parted, false) || !is_an_entry || leaves_the_quotes || leaves_the_symbols)
        lists.emplace_back();
      const std::string entry = std::exchange(sign, "") + word.text;
      if (is_an_entry && std::ranges::count(lists.back(), entry) == 0) lists.back().push_back(entry);
    }
  }
  std::erase_if(lists, [](const std::vector<std::string>& list) { return list.size() < 2; });
  return lists;
}

// As in "p, q and r".
std::vector<std::string> names_from(std::size_t at, const std::vector<Word>& words, const TermReader& terms) {
  std::vector<std::string> names{words[at].text + words[at].path};
  for (; terms.sees(at + 1, ", and 과 와") && terms.is_a_variable(at + 2); at += 2)
    names.push_back(words[at + 2].text + words[at + 2].path);
  return names;
}

// "Prime" is said of the name that follows it, or else of the last before it. The story mostly says the latter of
// what is to be found.
std::vector<std::string> subjects_of_an_adjective(const Sentence& sentence, const TermReader& terms,
                                                  std::string_view adjectives) {
  std::vector<std::string> latest;
  bool is_said = false;
  for (std::size_t at = 0; at < sentence.words.size() && !(is_said && !latest.empty()); ++at) {
    const Word& word = sentence.words[at];
    if (terms.is_a_variable(at)) {
      if (!terms.sees(at - 1, ", and 과 와") || !terms.is_a_variable(at - 2)) latest.clear();
      latest.push_back(word.text + word.path);
    }
    if (!has_any(lower_case(word.text), adjectives)) continue;
    is_said = true;
    const std::size_t next = at + (terms.sees(at + 1, "integer integers number numbers 정수 자연수") ? 2 : 1);
    if (terms.is_a_variable(next)) return names_from(next, sentence.words, terms);
    if (terms.is_a_variable(at - 1) || terms.sees(at - 1, "개의")) return {};  // That name counts them.
  }
  return sentence.is_about_the_input() ? latest : std::vector<std::string>{};
}

// A denial reaches as far as the commas round it.
bool affirms(std::string_view text, std::string_view signs) {
  const auto says_it = [&](std::string_view clause) { return has_any(clause, signs) && !has_any(clause, kDenials); };
  return is_any_part(text, says_it, ',');
}

// The task may be to find distinct or sorted things. That promises nothing.
std::string before_the_task(const Sentence& sentence) {
  std::string text = lower_case(sentence.text);
  const auto cut_at = [&](std::string_view sign) {
    text.resize(std::min(text.size(), text.find(sign)));
    return false;
  };
  if (sentence.section == Section::story) is_any_part(kStartsOfATask, cut_at);
  return text;
}

// As in "two distinct integers u and v". It says nothing of other rows.
bool add_unequal_pair(std::size_t index, const TermReader& terms, Facts& facts) {
  const std::vector<Word>& words = facts.sentences[index].words;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!words[at].is("two") || !sees(words, at + 1, "distinct different")) continue;
    std::size_t first = at + 2;
    while (sees(words, first, "space - separated positive integers integer numbers vertices nodes :")) ++first;
    if (!terms.is_a_variable(first) || !sees(words, first + 1, ", and") || !terms.is_a_variable(first + 2)) continue;
    facts.relations.push_back(
        {Term::of_subject(words[first].text), Relation::Kind::unequal, Term::of_subject(words[first + 2].text), index});
    return true;
  }
  return false;
}

}  // namespace

void add_promises(std::size_t index, const TermReader& terms, Facts& facts) {
  const Sentence& sentence = facts.sentences[index];
  std::vector<std::string> subjects;
  for (std::size_t at = 0; at < sentence.words.size();) {
    std::string particle;
    const std::optional<std::string> subject = terms.subject(at, false, particle);
    if (subject) subjects.push_back(*subject);
    at += subject ? 0 : 1;
  }
  const std::string text = lower_case(sentence.text);
  const std::string given = before_the_task(sentence);
  for (const auto& [signs, kind, unless] : kPromisePhrases) {
    if (!affirms(given, signs) || (!unless.empty() && has_any(text, unless))) continue;
    if (kind == Promise::Kind::distinct && add_unequal_pair(index, terms, facts)) continue;
    facts.promises.push_back(
        {kind, kind == Promise::Kind::prime ? subjects_of_an_adjective(sentence, terms, signs) : subjects, index});
    facts.promises.back().is_of_names = has_any(text, kSignsOfNames);
  }
  for (std::vector<std::string>& words : lists_of_words_in(sentence))
    facts.promises.push_back({.kind = Promise::Kind::words, .sentence = index, .words = std::move(words)});
  if (auto [letters, is_a_legend] = letters_named_in(sentence); !trimmed(letters).empty())
    facts.promises.push_back(
        {Promise::Kind::letters,
         subjects,
         index,
         std::move(letters),
         {},
         !has_any(text, kAlphabets[0].first) && !has_any(text, kAlphabets[1].first) && has_any(text, kAnyLetters),
         is_a_legend});
}

}  // namespace rulefuzz::statement
