#include "tools/inputs/statement/reading/format_block.hpp"

#include <span>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using Lines = Clause::Lines;

struct Symbol {
  Word* word;
  std::size_t place;

  [[nodiscard]] std::string stem() const {
    const bool holds_its_subscript = !word->is_indexed && word->text.ends_with(word->subscript);
    return word->text.substr(0, word->text.size() - (holds_its_subscript ? word->subscript.size() : 0));
  }
};

// With no symbols, it is a line of dots.
struct Row {
  std::vector<Symbol> symbols = {};
  bool has_dots = false;
  bool stands_for_many = false;  // As "line 2 + i:" does.
  bool follows_prose = false;

  [[nodiscard]] std::vector<std::string> stems() const {
    std::vector<std::string> all;
    for (const Symbol& symbol : symbols) {
      if (std::ranges::count(all, symbol.stem()) == 0) all.push_back(symbol.stem());
    }
    return all;
  }

  // As "query_1" is. Later lines say what it stands for.
  [[nodiscard]] bool is_a_placeholder() const {
    return symbols.size() == 1 && has_any(lower_case(symbols.front().stem()), kPlaceholders);
  }
};

std::optional<Row> row_in(Sentence& sentence, std::size_t first_place) {
  std::vector<Word>& words = sentence.words;
  Row row;
  std::size_t at = 0;
  if (sees(words, 0, "line lines") && words.size() > 1 && words[1].kind == Word::Kind::number) {
    for (at = 1; at < words.size() && !words[at].is(":"); ++at)
      row.stands_for_many = row.stands_for_many || words[at].is("i j k to -");
    if (++at >= words.size()) return std::nullopt;
  }
  const bool is_labelled = at > 0;
  if (std::ranges::all_of(words, [](const Word& word) { return word.is("... : . ⋮"); })) return Row{.has_dots = true};
  for (; at < words.size() && !(is_labelled && words[at].is(":")); ++at) {
    Word& word = words[at];
    const bool is_a_symbol = word.kind == Word::Kind::quoted ||
                             (word.kind == Word::Kind::latin && (word.is_a_name || !word.subscript.empty() ||
                                                                 (word.text.size() <= 2 && !word.is(kSmallWords))));
    if (!is_a_symbol && !word.is("... }")) return std::nullopt;
    if (is_a_symbol) row.symbols.push_back({&word, first_place + at});
    row.has_dots = row.has_dots || word.is("...");
  }
  return row;
}

std::vector<Row> rows_in(std::vector<Sentence>& sentences) {
  std::vector<Row> rows;
  std::size_t place = 0;
  bool follows_prose = false;
  for (Sentence& sentence : sentences) {
    const std::optional<Row> row = sentence.section == Section::input ? row_in(sentence, place) : std::nullopt;
    if (row) rows.emplace_back(*row).follows_prose = follows_prose;
    follows_prose = !row && !rows.empty();
    place += sentence.words.size();
  }
  return rows;
}

// From 0 to N-1 is N.
std::optional<Term> count_between(std::string_view first, std::string_view last) {
  const std::optional<int> start = number_in<int>(trimmed(first));
  const std::string end = replaced(replaced(replaced(std::string(last), " ", ""), "{", ""), "}", "");
  if (!start || end.empty()) return std::nullopt;
  if (const std::optional<int> number = number_in<int>(end)) return Term::of_number(1.0L + *number - *start);
  const std::size_t name_start = std::min(end.find_first_not_of("0123456789^"), end.size());
  const std::size_t name_end = std::min(end.find_first_of("+-"), end.size());
  const std::string name = end.substr(name_start, name_end - name_start);
  const std::optional<int> offset =
      name_end == end.size() ? 0 : number_in<int>(replaced(end.substr(name_end), "+", ""));
  if (!offset || name.empty() || std::ranges::any_of(name, is_a_mark)) return std::nullopt;
  const std::int64_t more = std::int64_t{*offset} + 1 - *start;
  const std::string factor = end.substr(0, name_start);
  const auto kind = factor.ends_with('^') ? guess::Formula::Kind::power : guess::Formula::Kind::linear;
  const guess::Formula formula{number_in<int>(replaced(factor, "^", "")).value_or(1), more, kind};
  return Term{formula.text_with("{}"), {name}};
}

// In A_{2,W}, the first index counts rows and the last counts columns. After A_{11}, A_{2W} is the same.
std::optional<Term> count_between(const Symbol& first, const Symbol& last, bool is_of_rows) {
  const auto index_of = [&](std::string_view indices) {
    const bool is_packed = is_one_of(first.word->subscript, "00 11") && indices.size() == 2;
    return is_packed    ? indices.substr(is_of_rows ? 0 : 1, 1)
           : is_of_rows ? indices.substr(0, indices.find(','))
                        : indices.substr(indices.rfind(',') + 1);
  };
  return count_between(index_of(first.word->subscript), index_of(last.word->subscript));
}

void take_the_list(const Row& row, Clause& clause) {
  const Symbol& last = row.symbols.back();
  const auto first = std::ranges::find(row.symbols, last.stem(), &Symbol::stem);
  const std::optional<Term> length = count_between(*first, last, false);
  clause.has_a_list = true;
  // Pairs in one line are no list of one name.
  clause.is_drawn = std::all_of(first, row.symbols.end(), [&](const Symbol& one) { return one.stem() == last.stem(); });
  if (!length || length->value) return;
  clause.length_of_list = length->subjects.front();
  clause.formula_of_list = formula_of(*length);
}

// One line, or a run with dots between its first and its last.
Clause clause_of(std::span<const Row> run) {
  const Row& row = run.front();
  const bool is_many = run.size() > 1 || row.stands_for_many;
  Clause clause{
      .first_place = row.symbols.front().place, .lines = is_many ? Lines::many : Lines::one, .is_drawn = true};
  if (run.size() > 1 && !run.back().symbols.empty())
    clause.count = count_between(row.symbols.front(), run.back().symbols.front(), true);
  if (clause.count) clause.counted_by = clause.count->subjects;
  if (row.has_dots) take_the_list(row, clause);
  const bool are_items = row.has_dots || (is_many && row.stems().size() == row.symbols.size());
  for (const Row& one : run) {
    for (const Symbol& symbol : one.symbols) {
      Word& word = *symbol.word;
      if (are_items && !word.subscript.empty()) std::tie(word.text, word.is_indexed) = std::pair(symbol.stem(), true);
      word.is_a_name = !row.is_a_placeholder() && &one == &row;
      const bool is_new = !row.has_dots || std::ranges::count(clause.given, word.text, &Clause::Given::name) == 0;
      if (word.is_a_name && is_new) clause.given.push_back({word.text, symbol.place, !are_items && word.is_numbered});
    }
  }
  return clause;
}

// The rows from the first on that show the same names. One, unless dots stand among them.
std::span<const Row> run_at(std::span<const Row> rows) {
  std::size_t end = 1;
  while (end < rows.size() && !rows[end].follows_prose &&
         (rows[end].symbols.empty() || rows[end].stems() == rows.front().stems())) {
    const bool closes_it = rows[end - 1].symbols.empty() && !rows[end].symbols.empty();
    if (++end; closes_it) return rows.first(end);
  }
  return rows.first(rows[end - 1].symbols.empty() ? end : 1);
}

bool gives_a_count_again(const Row& row, const std::vector<Clause>& clauses) {
  const Word& first = *row.symbols.front().word;
  return first.subscript.empty() && std::ranges::any_of(clauses, [&](const Clause& clause) {
           return clause.lines == Lines::one && !clause.given.empty() && clause.given.front().name == first.text;
         });
}

}  // namespace

std::vector<Clause> clauses_of_a_format_block(std::vector<Sentence>& sentences) {
  const std::vector<Row> all = rows_in(sentences);
  std::vector<Clause> clauses;
  bool has_tests = false;
  bool awaits_a_block = false;
  for (std::span<const Row> rows = all; !rows.empty();) {
    const Row& row = rows.front();
    if (row.symbols.empty() || (row.follows_prose && !awaits_a_block)) break;
    if (gives_a_count_again(row, clauses)) {
      has_tests = true;  // The block shows the second test too.
      break;
    }
    const std::span<const Row> run = run_at(rows);
    rows = rows.subspan(run.size());
    const Clause clause = clause_of(run);
    if (row.is_a_placeholder() && has_any(lower_case(row.symbols.front().stem()), kPlaceholdersOfTests)) {
      has_tests = true;
    } else if (awaits_a_block && row.follows_prose && !clauses.empty() && clauses.back().given.empty()) {
      if (rows.empty()) clauses.back().given = clause.given;
      break;
    } else {
      clauses.push_back(clause);
    }
    awaits_a_block = row.is_a_placeholder();
  }
  for (Clause& clause : clauses) (&clause == &clauses.front() ? clause.counts_tests : clause.is_of_a_test) = has_tests;
  return clauses;
}

}  // namespace rulefuzz::statement
