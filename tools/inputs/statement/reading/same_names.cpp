#include "tools/inputs/statement/reading/same_names.hpp"

#include <map>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// As in v_x, where the letter is no index.
bool may_be_a_tag(const std::string& subscript) {
  return subscript.size() == 1 && is_a_letter(subscript[0]) && subscript == lower_case(subscript) &&
         !is_one_of(subscript, "i j k v");
}

// These others mostly stand for a list's last place.
bool is_a_tag(const std::string& subscript) { return may_be_a_tag(subscript) && !is_one_of(subscript, "m n q"); }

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
      if (word.is_indexed && !is_a_tag(word.subscript)) lists.insert(word.text);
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
        // Elsewhere other letters mostly do differ by their case, as in 1 <= r <= R.
        if (words[at].is("n m N M") || sentence.section == Section::subtasks) compared.push_back(&words[at]);
      } else if (sentence.section == Section::input) {
        outside_comparisons.insert(words[at].text);
      }
    }
  }
  for (Word* word : compared) {
    const std::string other_case(1, static_cast<char>(word->text.front() ^ ('a' ^ 'A')));
    if (!outside_comparisons.contains(word->text) && outside_comparisons.contains(other_case)) word->text = other_case;
  }
}

// Alone or among others, as in 1 <= a, b <= 9.
bool stands_between_bounds(const std::vector<Word>& words, std::size_t at) {
  std::size_t first = at;
  while (sees(words, first - 1, ",") && first > 1 && words[first - 2].kind == Word::Kind::latin) first -= 2;
  while (sees(words, at + 1, ",") && at + 2 < words.size() && words[at + 2].kind == Word::Kind::latin) at += 2;
  return sees(words, first - 1, "<= <") && sees(words, at + 1, "<= < !=");
}

// The count of tests t and a list t_i are two things, where each has a bound of its own.
void part_lists_from_their_namesakes(Prose& prose) {
  std::set<std::pair<std::string, bool>> bounded;
  for (const auto& [section, text, words] : prose.sentences) {
    for (std::size_t at = 0; at < words.size() && section != Section::story; ++at) {
      if (stands_between_bounds(words, at)) bounded.emplace(words[at].text, words[at].is_indexed);
    }
  }
  for (Sentence& sentence : prose.sentences) {
    for (Word& word : sentence.words) {
      if (word.is_indexed && bounded.contains({word.text, false}) && bounded.contains({word.text, true}))
        word.text += 'i';
    }
  }
}

// In a <= nm and a_ib_i <= 9, two names are multiplied.
void part_products(Prose& prose) {
  std::set<std::string> bounded;
  for (const Sentence& sentence : prose.sentences) {
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
      if (stands_between_bounds(sentence.words, at)) bounded.insert(sentence.words[at].text);
    }
  }
  for (Sentence& sentence : prose.sentences) {
    std::vector<Word>& words = sentence.words;
    for (std::size_t at = 1; at < words.size(); ++at) {
      if (words[at].is_joined && words[at].is_indexed && words[at - 1].is_indexed) {
        words.insert(words.begin() + static_cast<std::ptrdiff_t>(at), {Word::Kind::mark, "*"});
        continue;
      }
      const std::string both = words[at].text;
      if (both.size() != 2 || words[at].kind != Word::Kind::latin || words[at].is_indexed ||
          !words[at - 1].is("<= < *") || bounded.contains(both) || !bounded.contains({both[0]}) ||
          !bounded.contains({both[1]}))
        continue;
      words[at].text.pop_back();
      words.insert(words.begin() + static_cast<std::ptrdiff_t>(at) + 1,
                   {{Word::Kind::mark, "*"}, {Word::Kind::latin, {both[1]}}});
    }
  }
}

// v_x and v_y are two values, and no list, unless the input speaks of some v_i too. So h_{1,i} and h_{2,i} are two
// lists.
void part_names_by_their_tags(Prose& prose) {
  std::map<std::string, std::set<std::string>> subscripts;
  for (const Sentence& sentence : prose.sentences) {
    for (const Word& word : sentence.words) {
      if (word.is_indexed && sentence.is_about_the_input()) subscripts[word.text].insert(word.subscript);
    }
  }
  const auto starts_with_a_number = [](const std::string& subscript) {
    return subscript.find(',') == 1 && !is_a_letter(subscript[0]);
  };
  for (Sentence& sentence : prose.sentences) {
    for (Word& word : sentence.words) {
      const std::set<std::string>& all = subscripts[word.text];
      if (all.size() < 2 || !all.contains(word.subscript)) continue;
      if (std::ranges::all_of(all, starts_with_a_number)) word.text += word.subscript.front();
      if (!std::ranges::all_of(all, may_be_a_tag) || std::ranges::none_of(all, is_a_tag)) continue;
      word.text += word.subscript;
      word.is_indexed = false;
    }
  }
}

}  // namespace

void unify_names(Prose& prose, const std::set<std::string>& known) {
  join_the_items_of_lists(prose, known);
  if (!known.empty()) return;
  join_the_cases_of_names(prose);
  part_products(prose);
  part_names_by_their_tags(prose);
  part_lists_from_their_namesakes(prose);
}

}  // namespace rulefuzz::statement
