#include "tools/inputs/statement/reading/facts.hpp"

#include "tools/inputs/statement/reading/mentions.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/promises.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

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
    const Sentence& sentence = facts.sentences[index];
    return sentence.section == Section::subtasks || std::ranges::count(sentence.text, '&') >= kCellsOfATable ||
           has_any(lower_case(sentence.text), kSignsOfASubtask);
  };
  std::erase_if(facts.promises, [&](const Promise& promise) { return is_a_table(promise.sentence); });
  const bool has_a_free_subtask = facts.speaks_of(kSignsOfAFreeSubtask);
  const std::vector<Relation> all = std::exchange(facts.relations, {});
  for (Relation relation : all) {
    const auto outdoes_it = [&](const Relation& other) {
      const bool caps_it_anyhow = relation.left.is_a_subject() && other.kind < Relation::Kind::equal &&
                                  std::ranges::count(other.left.subjects, relation.left.subjects.front()) > 0;
      if (has_a_free_subtask && caps_it_anyhow && facts.sentences[other.sentence].is_about_the_input() &&
          !is_a_table(other.sentence))
        return true;
      if (other.left.subjects != relation.left.subjects || other.right.subjects != relation.right.subjects)
        return false;
      return !is_a_table(other.sentence) || other.left.value < relation.left.value ||
             other.right.value > relation.right.value;
    };
    if (is_a_table(relation.sentence)) {
      const bool is_a_bound = relation.kind < Relation::Kind::equal && (relation.left.value || relation.right.value);
      const bool has_a_name = !(relation.left.value ? relation.right : relation.left).subjects.front().starts_with('?');
      if (!is_a_bound || !has_a_name || std::ranges::any_of(all, outdoes_it)) continue;
      relation.is_implied = true;
    }
    facts.relations.push_back(std::move(relation));
  }
}

// A number beyond 64 bits is a word of digits.
void count_the_digits_of_huge_numbers(Facts& facts) {
  for (Relation& relation : facts.relations) {
    if (relation.right.zeros == 0 || !relation.left.is_a_subject() || relation.kind >= Relation::Kind::equal) continue;
    const std::string name = name_in(relation.left.subjects.front());
    relation = {Term::of_subject(name + ".length"), Relation::Kind::at_most, Term::of_number(relation.right.zeros),
                relation.sentence, true};
    facts.promises.push_back({Promise::Kind::letters, {name}, relation.sentence, "0123456789"});
    for (Mention& mention : facts.mentions) mention.is_a_text = mention.is_a_text || mention.name == name;
    for (Relation& other : facts.relations) {
      if (other.left.value && other.right.subjects == std::vector{name}) other.left = Term::of_number(1);
    }
  }
}

bool is_in_a_known_language(const std::vector<Sentence>& sentences) {
  const auto is_known = [](const Word& word) {
    return word.kind == Word::Kind::korean ||
           word.is("the and with integer integers line lines is are given each that all print");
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

void Facts::rename_subjects(const std::function<std::string(const std::string&)>& rename) {
  const auto each = [&](std::vector<std::string>& subjects) {
    std::ranges::transform(subjects, subjects.begin(), rename);
  };
  for (Relation& relation : relations) {
    each(relation.left.subjects);
    each(relation.right.subjects);
  }
  for (Promise& promise : promises) each(promise.subjects);
}

bool Facts::speaks_of(std::string_view signs) const {
  return std::ranges::any_of(sentences,
                             [&](const Sentence& sentence) { return has_any(lower_case(sentence.text), signs); });
}

bool Facts::the_input_speaks_of(std::string_view signs) const {
  return std::ranges::any_of(sentences, [&](const Sentence& sentence) {
    return sentence.section != Section::story && sentence.section != Section::subtasks &&
           has_any(lower_case(sentence.text), signs);
  });
}

const Mention* Facts::mention_of(const std::vector<std::string>& meanings) const {
  const auto found = meanings.empty() ? mentions.end() : std::ranges::find(mentions, meanings.front(), &Mention::name);
  return found != mentions.end() ? &*found : nullptr;
}

std::string name_in(std::string_view subject) {
  subject = summed_in(subject).value_or(subject);
  if (subject.starts_with('|')) subject.remove_prefix(1);
  return std::string(subject.substr(0, subject.find_first_of("[.|")));
}

Facts facts_of(const Statement& statement, const std::set<std::string>& known,
               const std::vector<std::string>& samples) {
  Prose prose = prose_of(statement, known, samples);
  Facts facts{.sentences = std::move(prose.sentences), .sentences_of_the_output = std::move(prose.of_the_output)};
  std::map<std::string, std::vector<std::string>> names_of_nouns;
  std::size_t place = 0;
  for (std::size_t index = 0; index < facts.sentences.size(); place += facts.sentences[index++].words.size()) {
    const Sentence& sentence = facts.sentences[index];
    const TermReader terms(sentence.words, known);
    add_row_names(sentence, known, facts);
    add_promises(index, terms, facts);
    add_relations({index, place, terms, names_of_nouns}, facts);
  }
  keep_the_loosest_of_tables(facts);
  facts.rename_subjects([&](const std::string& subject) {
    return facts.names_of_sums.contains(subject) ? facts.names_of_sums.at(subject) : subject;
  });
  facts.is_in_a_known_language = is_in_a_known_language(facts.sentences);
  mark_names(facts, known, prose.indices, samples);
  if (facts.is_in_a_known_language) facts.outline = outline_of(facts.sentences, samples);
  add_mentions(facts);
  count_the_digits_of_huge_numbers(facts);
  return facts;
}

}  // namespace rulefuzz::statement
