#include "tools/inputs/statement/reading/same_names.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// Pasted text writes a_i as ai. Then a1 and an are items of that list too, as they are wherever a_i stands.
void join_the_items_of_lists(Prose& prose, const std::set<std::string>& known) {
  std::set<std::string> lists;
  for (const Sentence& sentence : prose.sentences) {
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
      const Word& word = sentence.words[at];
      const auto is_beside = [&](std::string_view marks) {
        return (at > 0 && sentence.words[at - 1].is(marks)) ||
               (at + 1 < sentence.words.size() && sentence.words[at + 1].is(marks));
      };
      if (word.kind != Word::Kind::latin || known.contains(word.text)) continue;
      if (word.is_indexed) lists.insert(word.text);
      if (word.text.size() > 1 && word.text.size() <= 3 && word.text.ends_with('i') && is_beside("<= < , |"))
        lists.insert(word.text.substr(0, word.text.size() - 1));
      if (word.text.size() == 3 && word.text.ends_with("ij")) lists.insert(word.text.substr(0, 1));
    }
  }
  for (Sentence& sentence : prose.sentences) {
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
      Word& word = sentence.words[at];
      if (word.kind != Word::Kind::latin || word.text.size() < 2 || known.contains(word.text) ||
          lists.contains(word.text))
        continue;
      const std::string stem =
          word.text.substr(0, word.text.size() - (word.text.size() == 3 && word.text.ends_with("ij") ? 2 : 1));
      const bool is_an_item = contains("ij01234", word.text.substr(word.text.size() - 1)) ||
                              (at > 0 && sentence.words[at - 1].is("...")) ||
                              (at > 1 && sentence.words[at - 2].is("..."));
      if (!is_an_item || !lists.contains(stem)) continue;
      word.is_numbered = std::isdigit(word.text.back() & 0x7F) != 0;
      std::tie(word.text, word.is_indexed) = std::pair(stem, true);
    }
  }
}

// In "N (1 <= n <= 9)", the two are one name.
void join_the_cases_of_names(Prose& prose) {
  std::set<std::string> outside_comparisons;
  std::vector<Word*> compared;
  for (Sentence& sentence : prose.sentences) {
    std::vector<Word>& words = sentence.words;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (words[at].kind != Word::Kind::latin || words[at].text.size() > 1 || words[at].is_indexed) continue;
      if (sees(words, at - 1, "<= <") || sees(words, at + 1, "<= <")) {
        compared.push_back(&words[at]);
      } else if (sentence.section == Section::input) {
        outside_comparisons.insert(words[at].text);
      }
    }
  }
  for (Word* word : compared) {
    const std::string other_case(1, static_cast<char>(word->text.front() ^ ('a' ^ 'A')));
    if (word->is("n m N M") && !outside_comparisons.contains(word->text) && outside_comparisons.contains(other_case))
      word->text = other_case;
  }
}

}  // namespace

void unify_names(Prose& prose, const std::set<std::string>& known) {
  join_the_items_of_lists(prose, known);
  if (known.empty()) join_the_cases_of_names(prose);
}

}  // namespace rulefuzz::statement
