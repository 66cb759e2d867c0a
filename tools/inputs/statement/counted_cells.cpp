#include "tools/inputs/statement/counted_cells.hpp"

#include <fmt/core.h>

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
         (sentence.section == Section::input || sentence.section == Section::constraints) &&
         has_any(lower_case(sentence.text), kSignsOfACountOfThings);
}

// The relation, with that kind's count in place of what it bounds.
Relation of_cell(Relation relation, const std::vector<std::string>& subjects, const std::string& cell) {
  for (Term* side : {&relation.left, &relation.right}) {
    if (side->subjects == subjects) *side = {"count({}, " + cell + ")", {kTheGrid}};
  }
  return relation;
}

}  // namespace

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
