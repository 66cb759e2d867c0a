#include "tools/inputs/statement/cell_habits.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/counted_kinds.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/standing.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

bool is_a_grid(const Item& item) {
  return item.kind == Item::Kind::word ? item.sizes.size() == 1 && item.range.low == item.range.high
                                       : item.sizes.size() == 2;
}

std::string width_of(const Item& grid) { return grid.kind == Item::Kind::word ? grid.range.text() : grid.sizes.back(); }

void try_corners(const Item& grid, const std::string& cell, Corrector& corrector, const Facts& facts) {
  const std::string& height = grid.sizes.front();
  const std::string width = width_of(grid);
  const auto holds = [&](const std::string& condition, bool may_be_firm = true) {
    return corrector.presume(condition, {grid.name}, may_be_firm ? kIfOftenChance : kNever);
  };
  const bool is_a_matrix = height == width && holds(guess::diagonal_of(grid.name, height, cell));
  if (is_a_matrix)
    holds(guess::symmetry_of(grid.name, height));
  else
    holds(fmt::format("{0}[0][0] == {3} and {0}[{1}-1][{2}-1] == {3}", grid.name, height, width, cell),
          facts.speaks_of(kSignsOfACorner));
}

bool has_a_wall(const Item& grid, const guess::Form& form) {
  return std::ranges::any_of(form.steps, [&](const guess::Step& step) {
    return guess::fills_a_first_side(step.condition) && guess::uses_name(step.condition, grid.name);
  });
}

// As in "the first and the last column are always empty".
void try_sides(const Item& grid, const std::string& cell, Corrector& corrector) {
  for (const std::string& side : guess::sides_of(grid.name, grid.sizes.front(), width_of(grid), cell))
    corrector.require(side, {grid.name}, false);
}

// A map has one start, and may have two of a kind. Any other count takes several samples to show.
bool try_a_fixed_count(const Item& item, const std::string& cell, bool may_be_a_pair, Corrector& corrector) {
  constexpr std::size_t kIfMostlyChance = kIfOftenChance + 1;
  const auto comes = [&](int times, std::size_t samples_to_be_firm) {
    return corrector.presume(fmt::format("count({}, {}) == {}", item.name, cell, times), {item.name},
                             samples_to_be_firm);
  };
  if (!is_a_grid(item)) return item.kind == Item::Kind::word && comes(1, kIfOftenChance);
  return std::ranges::any_of(std::array{1, 2, 3, 4, 6}, [&](int times) {
    if (times == 1 || (times == 2 && may_be_a_pair)) return comes(times, kIfSeldomChance);
    return corrector.has_several_samples() && comes(times, kIfMostlyChance);
  });
}

}  // namespace

std::vector<std::string> kinds_in(const Item& item) {
  std::vector<std::string> kinds;
  if (item.kind == Item::Kind::word) {
    for (const char letter : item.letters) {
      if (letter != '\'' && (item.letters.size() <= kMostKinds || is_a_mark(letter)))
        kinds.push_back(guess::as_a_literal(letter));
    }
  } else if (item.kind == Item::Kind::choice && !item.sizes.empty() && item.words.size() <= kMostKinds) {
    std::ranges::copy_if(item.words, std::back_inserter(kinds),
                         [](const std::string& word) { return number_in<int>(word).has_value(); });
  } else if (item.kind == Item::Kind::number && is_a_grid(item) && item.range.low.number == "-1") {
    kinds = {"-1"};
  }
  return kinds;
}

void add_habits_of_cells(const Item& item, Corrector& corrector, const Facts& facts) {
  // One word alone shows any count by chance.
  if (item.times.is_given() || (!is_a_grid(item) && item.times_seen < 2)) return;
  const std::vector<std::string> kinds = kinds_in(item);
  const bool may_have_a_pair = item.kind == Item::Kind::word && kinds.size() > 2;
  const bool may_have_a_plain_side =
      is_a_grid(item) && facts.the_input_speaks_of(kSignsOfASide) && !has_a_wall(item, corrector.form);
  for (const std::string& cell : kinds) {
    if (may_have_a_plain_side) try_sides(item, cell, corrector);
    if (is_a_grid(item)) try_corners(item, cell, corrector, facts);
    if (!try_a_fixed_count(item, cell, may_have_a_pair, corrector) && kinds.size() <= kMostKinds / 2)
      corrector.require(fmt::format("count({}, {}) > 0", item.name, cell), {item.name}, false);
  }
}

void add_habits_of_named_cells(const Item& grid, const std::vector<Item>& all, Corrector& corrector,
                               const Facts& facts) {
  const bool is_hinted_at = facts.the_input_speaks_of(kSignsOfAFixedEnd);
  const std::string width = width_of(grid);
  const std::vector<std::string> cells = cells_of(grid);
  const std::string empty = std::ranges::count(cells, "0") > 0 ? "0" : cells.front();
  const auto is_empty_at = [&](const std::string& place, const std::string& last_name, std::size_t samples_to_be_firm) {
    const std::string condition = fmt::format("{}{} == {}", grid.name, place, empty);
    return contains(corrector.form.text(), condition) ||
           corrector.presume(condition, {grid.name, last_name}, samples_to_be_firm);
  };
  if (is_hinted_at) {
    for (const std::string_view corner : {"[0][0]", "[0][{1}-1]", "[{0}-1][0]", "[{0}-1][{1}-1]"})
      is_empty_at(fmt::format(fmt::runtime(corner), grid.sizes.front(), width), grid.name, kNever);
  }
  const auto runs_along = [](const Item& item, const std::string& size) {
    const bool stays_within = number_in<int>(size) && number_in<int>(item.range.high.number) <= number_in<int>(size);
    return item.is_one_number() && !item.is_a_count &&
           (stays_within || guess::uses_name(item.range.high.expression, size));
  };
  for (std::size_t at = 0; at + 1 < all.size(); ++at) {
    const auto& [row, column] = std::tie(all[at], all[at + 1]);
    if (!runs_along(row, grid.sizes.front()) || !runs_along(column, width)) continue;
    const bool is_from_zero = row.range.low.number == "0" || column.range.low.number == "0";
    if (is_empty_at(fmt::format("[{0}{2}][{1}{2}]", row.name, column.name, is_from_zero ? "" : "-1"), column.name,
                    is_hinted_at ? kIfHintedAt : kNever))
      ++at;
  }
}

}  // namespace rulefuzz::statement
