#include "tools/inputs/statement/reading/queries.hpp"

#include <span>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

bool is_a_value_at(const std::vector<Word>& words, std::size_t at) {
  return at < words.size() && words[at].kind == Word::Kind::latin && !words[at].is_joined &&
         (words[at].text.size() <= 2 || words[at].is_a_name) && !words[at].is(kSmallWords);
}

std::optional<Query> query_in(const std::vector<Word>& words) {
  std::size_t at = sees(words, 0, "- *") ? 1 : 0;
  at += sees(words, at, "' \"") ? 1 : 0;
  if (at >= words.size() || words[at].kind == Word::Kind::korean || words[at].is("(")) return std::nullopt;
  Query query{words[at].text};
  for (++at; is_a_value_at(words, at); ++at) query.names.push_back(words[at].text);
  if (sees(words, at, "' \"")) ++at;
  return sees(words, at, ":") || (!query.names.empty() && (at == words.size() || words[at].is("- — ( , . ;")))
             ? std::optional(query)
             : std::nullopt;
}

// As in "a union is given as 0 a b".
void add_queries_within(const std::vector<Word>& words, std::vector<Query>& queries) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    const bool is_quoted = words[at].is_joined && words[at - 1].is("' \" «");
    if (!is_a_value_at(words, at + 1) ||
        !(is_quoted || (words[at].is("0 1 2 3 4") && (words[at - 1].is(":") || is_a_value_at(words, at + 2)))))
      continue;
    Query& query = queries.emplace_back(Query{words[at].text});
    while (is_a_value_at(words, at + 1)) query.names.push_back(words[++at].text);
  }
}

// As in "if t = 2, two integers l and r follow" and "if t = 2, it is followed by l and r".
std::optional<Query> query_by_what_follows(const std::vector<Word>& words) {
  const auto verb = std::ranges::find_if(words, [](const Word& word) { return word.is("= is equals ,"); });
  std::size_t kind = verb - words.begin() + 1;
  while (sees(words, kind, "of type")) ++kind;
  if (!sees(words, 0, "if when") || !sees(words, kind, "0 1 2 3 4")) return std::nullopt;
  Query query{words[kind].text};
  const auto noun = std::ranges::find_if(words, [](const Word& word) { return word.is("integer integers"); });
  const auto start = noun != words.end() ? noun : std::ranges::find(words, "by", &Word::text);
  for (const Word& word : std::span(start, words.end())) {
    if (word.is_a_name) query.names.push_back(word.text);
    if (!word.is_a_name && !word.is("integer integers by , and :")) break;
  }
  const auto gives = [](const Word& word) { return word.is("follow follows followed contains given more"); };
  return !query.names.empty() && std::ranges::any_of(words, gives) ? std::optional(query) : std::nullopt;
}

// As in "if t is 1", of rows that start with t. The other values have the same names in every kind.
void add_queries_by_a_name(const std::vector<Sentence>& sentences, const Clause& rows, std::vector<Query>& queries) {
  const auto speaks_of_queries = [](const Sentence& sentence) {
    return has_any(lower_case(sentence.text), kSignsOfQueries);
  };
  if (rows.given.size() < 2 || rows.lines == Clause::Lines::one || std::ranges::none_of(sentences, speaks_of_queries))
    return;
  const auto tells_a_kind = [&](const Sentence& sentence) {
    const std::vector<Word>& words = sentence.words;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (words[at].text == rows.given.front().name && sees(words, at + 1, "= is 가 이") &&
          sees(words, at + 2, "0 1 2") &&
          (sees(words, at - 1, "if when") || sees(words, at + 3, "인 일 이면 면 이라면 라면")))
        return true;
    }
    return false;
  };
  if (std::ranges::none_of(sentences, tells_a_kind)) return;
  for (const std::string_view kind : words_of("0 1 2 3 4")) {
    Query& query = queries.emplace_back(Query{std::string(kind)});
    std::ranges::transform(std::span(rows.given).subspan(1), std::back_inserter(query.names), &Clause::Given::name);
  }
}

}  // namespace

void add_queries(const std::vector<Sentence>& sentences, const std::vector<std::string>& samples, Outline& outline) {
  std::set<std::string_view> first_words;
  for (const std::string& sample : samples) {
    for (std::string_view line : lines_of(sample)) first_words.insert(take_word(line));
  }
  const auto is_unseen = [&](const Query& query) { return !first_words.contains(query.kind); };
  for (const Sentence& sentence : sentences) {
    if (const std::optional<Query> query = query_in(sentence.words)) outline.queries.push_back(*query);
    if (const std::optional<Query> query = query_by_what_follows(sentence.words)) outline.queries.push_back(*query);
    if (sentence.section == Section::input) add_queries_within(sentence.words, outline.queries);
    outline.may_have_kinds =
        outline.may_have_kinds ||
        has_any(lower_case(sentence.text), sentence.section == Section::story ? kSignsOfQueries : kSignsOfKinds);
  }
  std::erase_if(outline.queries, is_unseen);
  // "0: a wall" and "1: a floor" say what a cell holds.
  const auto is_a_legend = [](const Query& query) { return query.names.empty() && number_in<int>(query.kind); };
  if (std::ranges::all_of(outline.queries, is_a_legend)) outline.queries.clear();
  if (outline.queries.empty() && outline.clauses.size() > 1)
    add_queries_by_a_name(sentences, outline.clauses.back(), outline.queries);
}

}  // namespace rulefuzz::statement
