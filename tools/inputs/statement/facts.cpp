#include "tools/inputs/statement/facts.hpp"

#include "tools/inputs/statement/phrases.hpp"
#include "tools/inputs/statement/promises.hpp"
#include "tools/inputs/statement/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

bool is_used_as_a_count(const Sentence& sentence, const TermReader& terms, std::size_t at) {
  const std::vector<Word>& words = sentence.words;
  const auto follows = [&](std::string_view stems) {
    return at + 1 < words.size() && std::ranges::any_of(words_of(stems), [&](std::string_view stem) {
             return words[at + 1].text.starts_with(stem);
           });
  };
  const bool is_before_a_plural = at + 1 < words.size() && words[at + 1].text.size() > 3 &&
                                  words[at + 1].text.ends_with('s') && !terms.sees(at + 1, "does contains denotes");
  return follows("개 줄 명 line integer space distinct") || is_before_a_plural ||
         (at > 0 && terms.sees(at - 1, "개수 길이 length")) ||
         (at + 2 < words.size() && terms.sees(at + 2, "the") && terms.sees(at + 3, "number"));
}

// As in "M lines" and "N-1 lines", but not "N-M lines".
bool counts_lines(const Sentence& sentence, const TermReader& terms, std::size_t at) {
  const std::size_t next = at + (terms.sees(at + 1, "-") && terms.sees(at + 2, "1") ? 3 : 1);
  const std::size_t noun = next + (terms.sees(next, "개 개의") ? 1 : 0);
  return noun < sentence.words.size() && (terms.sees(noun, "lines") || sentence.words[noun].text.starts_with("줄")) &&
         !terms.sees(at - 1, "+ - *") && !sentence.words[at].is_indexed;
}

// As in "N integers".
bool counts_values(const Sentence& sentence, const TermReader& terms, std::size_t at) {
  const std::size_t noun = at + (terms.sees(at + 1, "개의") ? 2 : 1);
  return noun < sentence.words.size() && !terms.sees(at - 1, "+ - *") && !sentence.words[at].is_indexed &&
         (terms.sees(noun, "integers numbers space") || has_any(sentence.words[noun].text, "정수/자연수/숫자"));
}

void add_mentions(const Sentence& sentence, const TermReader& terms, std::size_t first_place,
                  const std::set<std::string>& indices, Facts& facts) {
  for (std::size_t at = 0; at < sentence.words.size(); ++at) {
    const Word& word = sentence.words[at];
    const auto is_compared = [&](std::size_t beside) { return terms.sees(beside, "<= < >= >"); };
    const bool is_a_name =
        terms.is_a_variable(at) || (word.kind == Word::Kind::latin && (is_compared(at + 1) || is_compared(at - 1)));
    const bool is_an_ordinal = at + 1 < sentence.words.size() && sentence.words[at + 1].text.starts_with("번째");
    const bool is_an_index =
        word.is("i j") && !word.is_indexed && (indices.contains(word.text) || has_any(sentence.text, "번째/-th"));
    // In "the length N of the sequence S", as Korean has it, S comes first though its values do not.
    const bool is_an_owner = terms.sees(at - 1, "수열 배열 집합 문자열") && terms.sees(at + 1, "의") &&
                             terms.sees(at + 2, "길이 크기 길이를 크기를");
    if (!is_a_name || is_an_ordinal || is_an_index || is_an_owner) continue;
    auto known = std::ranges::find(facts.mentions, word.text, &Mention::name);
    if (known == facts.mentions.end()) known = facts.mentions.insert(known, {word.text, first_place + at});
    const bool opens_the_input =
        sentence.section == Section::input && std::ranges::none_of(facts.mentions, &Mention::is_in_the_input);
    if (opens_the_input && has_any(lower_case(sentence.text), kSignsOfTests))
      known->is_a_count = known->counts_lines = true;
    if (sentence.section == Section::input && !std::exchange(known->is_in_the_input, true))
      known->place = first_place + at;
    known->is_indexed = known->is_indexed || word.is_indexed;
    known->counts_lines |= sentence.section == Section::input && counts_lines(sentence, terms, at);
    known->counts_values |= sentence.section == Section::input && counts_values(sentence, terms, at);
    known->is_a_count = known->is_a_count || (!word.is_indexed && is_used_as_a_count(sentence, terms, at));
  }
}

// edges[i] = [u, v], or a Korean "[x, y] 형태" after the list's name.
void add_row_names(const Sentence& sentence, const std::set<std::string>& known, Facts& facts) {
  const std::vector<Word>& words = sentence.words;
  std::string list;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (known.contains(words[at].text)) list = words[at].text;
    if (!words[at].is("[") || list.empty()) continue;
    std::size_t end = at + 1;
    while (end + 1 < words.size() && words[end].kind == Word::Kind::latin && words[end + 1].is(", ]")) end += 2;
    for (std::size_t name = at + 1; name < end && end > at + 3 && words[end - 1].is("]"); name += 2) {
      if (!known.contains(words[name].text))
        facts.row_names.emplace(words[name].text, list + "[][" + std::to_string((name - at) / 2) + "]");
    }
  }
}

// A table's rows are subtasks. Of their bounds only the loosest holds for all, and only where no other is stated.
void keep_the_loosest_of_tables(Facts& facts) {
  const auto is_a_table = [&](std::size_t index) {
    return std::ranges::count(facts.sentences[index].text, '&') >= kCellsOfATable;
  };
  std::erase_if(facts.promises, [&](const Promise& promise) { return is_a_table(promise.sentence); });
  const std::vector<Relation> all = std::exchange(facts.relations, {});
  for (Relation relation : all) {
    const auto outdoes_it = [&](const Relation& other) {
      if (other.left.subjects != relation.left.subjects || other.right.subjects != relation.right.subjects)
        return false;
      return !is_a_table(other.sentence) || other.left.value < relation.left.value ||
             other.right.value > relation.right.value;
    };
    if (is_a_table(relation.sentence)) {
      const bool is_a_bound = relation.kind < Relation::Kind::equal && (relation.left.value || relation.right.value);
      if (!is_a_bound || std::ranges::any_of(all, outdoes_it)) continue;
      relation.is_implied = true;
    }
    facts.relations.push_back(std::move(relation));
  }
}

bool is_in_a_known_language(const std::vector<Sentence>& sentences) {
  const auto is_known = [](const Word& word) {
    return word.kind == Word::Kind::korean || word.is("the and with integer integers line lines is are");
  };
  const auto is_prose = [](const Word& word) { return word.kind == Word::Kind::latin && word.text.size() > 3; };
  std::size_t known = 0;
  std::size_t prose = 0;
  for (const Sentence& sentence : sentences) {
    known += std::ranges::count_if(sentence.words, is_known);
    prose += std::ranges::count_if(sentence.words, is_prose);
  }
  return known > prose / 20 || prose < 10;
}

}  // namespace

const Mention* Facts::mention_of(const std::vector<std::string>& meanings) const {
  const auto found = meanings.empty() ? mentions.end() : std::ranges::find(mentions, meanings.front(), &Mention::name);
  return found != mentions.end() ? &*found : nullptr;
}

std::string name_in(std::string_view subject) {
  if (subject.starts_with("sum ")) subject.remove_prefix(4);
  if (subject.starts_with('|')) subject.remove_prefix(1);
  return std::string(subject.substr(0, subject.find_first_of("[.|")));
}

Facts facts_of(const Statement& statement, const std::set<std::string>& known) {
  Prose prose = prose_of(statement, known);
  Facts facts{.sentences = std::move(prose.sentences)};
  std::map<std::string, std::string> names_of_nouns;
  std::size_t place = 0;
  for (std::size_t index = 0; index < facts.sentences.size(); place += facts.sentences[index++].words.size()) {
    const Sentence& sentence = facts.sentences[index];
    const TermReader terms(sentence.words, known);
    add_mentions(sentence, terms, place, prose.indices, facts);
    add_row_names(sentence, known, facts);
    add_promises(index, terms, facts);
    add_relations({index, place, terms, names_of_nouns}, facts);
  }
  keep_the_loosest_of_tables(facts);
  facts.is_in_a_known_language = is_in_a_known_language(facts.sentences);
  std::ranges::stable_sort(facts.mentions, {}, &Mention::place);
  return facts;
}

}  // namespace rulefuzz::statement
