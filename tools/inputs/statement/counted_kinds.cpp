#include "tools/inputs/statement/counted_kinds.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/reading/numerals.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

constexpr const char* kTheGrid = "?grid";

bool is_a_cap_on_a_count(const Relation& relation, Corrector& corrector, const Facts& facts) {
  const Sentence& sentence = facts.sentences[relation.sentence];
  return relation.kind < Relation::Kind::equal && relation.left.is_a_subject() &&
         relation.left.subjects.front().starts_with('?') && !corrector.is_about_items(relation) &&
         sentence.is_about_the_input() && has_any(lower_case(sentence.text), kSignsOfACountOfThings);
}

// The relation, with that kind's count in place of what it bounds.
Relation of_cell(Relation relation, const std::vector<std::string>& subjects, const std::string& cell) {
  for (Term* side : {&relation.left, &relation.right}) {
    if (side->subjects == subjects) *side = {"count({}, " + cell + ")", {kTheGrid}};
  }
  return relation;
}

struct CountOfALetter {
  char letter;
  std::string_view sign;
  std::string times;  // A number or an item's name.
};

// The letter stands after its count, as in "exactly one character S", or before it, as in "S occurs exactly once".
std::vector<CountOfALetter> counts_of_letters_in(const std::vector<Word>& words, Corrector& corrector) {
  constexpr std::string_view kNouns =
      "character characters letter letters symbol sign cell cells square squares will contain contains digit "
      "occurrence of the";
  const auto is_a_letter_at = [&](std::size_t at) {
    return at < words.size() && words[at].text.size() == 1 && !words[at].is_a_name &&
           (words[at].kind != Word::Kind::mark || !words[at].is_joined);
  };
  std::vector<CountOfALetter> counts;
  std::string_view sign;
  std::vector<char> earlier;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool ends_a_range = sees(words, at - 1, "to -") || sees(words, at + 1, "to -");
    if (words[at].kind == Word::Kind::quoted && !ends_a_range) earlier.push_back(words[at].text.front());
    if (words[at].is("exactly only least most")) {
      sign = words[at].is("least") ? ">=" : words[at].is("most") ? "<=" : "==";
    } else if (!words[at].is("and") || counts.empty()) {
      continue;
    }
    std::size_t next = at + 1;
    for (const char letter : sees(words, next, "once") ? std::exchange(earlier, {}) : std::vector<char>{})
      counts.push_back({letter, sign, "1"});
    const std::string times = count_at(words, next, corrector);
    if (times.empty()) continue;
    while (sees(words, next, kNouns)) ++next;
    if (is_a_letter_at(next)) counts.push_back({words[next].text.front(), sign, times});
    if (sees(words, next, "ones zeros zeroes")) counts.push_back({words[next].is("ones") ? '1' : '0', sign, times});
  }
  return counts;
}

// As in "of type 2", "of the second type" and "a ? query".
bool names_the_kind(const std::vector<Word>& words, const std::string& kind) {
  constexpr std::array<std::string_view, 4> kOrdinals{"first", "second", "third", "fourth"};
  const std::size_t number = number_in<std::size_t>(kind).value_or(0);
  return std::ranges::any_of(words, [&](const Word& word) {
    return word.text == kind || (number - 1 < kOrdinals.size() && word.is(kOrdinals.at(number - 1)));
  });
}

}  // namespace

std::string count_at(const std::vector<Word>& words, std::size_t& at, Corrector& corrector) {
  if (const std::optional<long double> number = spelled_number_at(words, at)) return Term::of_number(*number).text;
  if (at >= words.size()) return "";
  if (words[at].kind == Word::Kind::number) return Term::of_number(words[at++].number).text;
  return words[at].is_a_name ? corrector.item_meant_by(words[at++].text) : "";
}

void take_needed_queries(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood) {
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    if (!has_any(lower_case(facts.sentences[index].text), kSignsOfANeededQuery)) continue;
    for (const guess::Step& step : std::vector(corrector.form.steps)) {
      const bool is_a_query = step.depth > 1 && step.items.size() > 1 && step.items[0].kind == Item::Kind::literal;
      if (is_a_query && names_the_kind(facts.sentences[index].words, step.items[0].words.front()) &&
          corrector.require("len(" + step.items[1].name + ") > 0", {step.items[1].name}, true))
        understood.insert(index);
    }
  }
}

void take_counts_of_letters(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood) {
  for (std::size_t index = 0; index < facts.sentences.size(); ++index) {
    if (!facts.sentences[index].is_about_the_input()) continue;
    for (const auto& [letter, sign, times] : counts_of_letters_in(facts.sentences[index].words, corrector)) {
      for (std::size_t place = 0; place < corrector.form.items().size(); ++place) {
        const Item item = *corrector.form.items()[place];
        const bool is_a_word = item.kind == Item::Kind::word;
        const std::string plain(1, letter);
        const bool may_hold_it =
            is_a_word ? contains(item.letters, plain)
                      : !item.sizes.empty() && number_in<int>(plain) && std::ranges::count(item.seen, plain) > 0;
        const std::string condition =
            fmt::format("count({}, {}) {} {}", item.name, is_a_word ? guess::as_a_literal(letter) : plain, sign, times);
        if (may_hold_it && corrector.require(condition, {item.name}, false)) understood.insert(index);
      }
    }
  }
}

std::vector<std::string> cells_of(const Item& grid) {
  constexpr std::size_t kMostKinds = 10;
  const bool is_of_letters = grid.kind == Item::Kind::word && grid.sizes.size() == 1 && !contains(grid.letters, "'");
  std::vector<std::string> cells = grid.sizes.size() == 2 && number_in<int>(joined(grid.seen, "").substr(0, 1))
                                       ? grid.seen
                                       : std::vector<std::string>{};
  if (is_of_letters) std::ranges::transform(grid.letters, std::back_inserter(cells), guess::as_a_literal);
  return cells.size() <= kMostKinds ? cells : std::vector<std::string>{};
}

// Which kind is meant is not read. The rarest mostly has the highest number, and is spoken of last.
void take_counts_of_cells(Corrector& corrector, const Facts& facts, std::set<std::size_t>& understood) {
  const std::vector<Item*> items = corrector.form.items();
  const auto grid = std::ranges::find_if(items, [](const Item* item) { return !cells_of(*item).empty(); });
  if (grid == items.end()) return;
  std::vector<std::string> cells = cells_of(**grid);
  const std::string description = corrector.form.text();
  std::erase_if(cells, [&](const std::string& cell) {
    return contains(description, fmt::format("count({}, {}) ==", (*grid)->name, cell));
  });
  (*grid)->meanings.emplace_back(kTheGrid);
  for (auto cap = facts.relations.rbegin(); cap != facts.relations.rend(); ++cap) {
    if (!is_a_cap_on_a_count(*cap, corrector, facts)) continue;
    const std::vector<std::string>& counted = cap->left.subjects;
    const auto takes_it = [&](const std::string& cell) { return corrector.take(of_cell(*cap, counted, cell)); };
    const auto cell = std::find_if(cells.rbegin(), cells.rend(), takes_it);
    if (cell == cells.rend()) continue;
    for (const Relation& least : facts.relations) {
      if (least.right.subjects == counted) corrector.take(of_cell(least, counted, *cell));
    }
    understood.insert(cap->sentence);
    cells.erase(std::next(cell).base());
  }
}

}  // namespace rulefuzz::statement
