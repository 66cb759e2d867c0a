#include "tools/inputs/guess/relations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "generators/language/constructs.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

// Fewer values are in order, or differ, by chance.
constexpr std::size_t kFewestToTell = 3;

bool is_sorted(const Column& column) {
  return column.longest_group() >= kFewestToTell && column.is_numbers() &&
         column.always([](const Words& words, const Scope&) { return std::ranges::is_sorted(words, {}, number_of); });
}

bool is_distinct(const Column& column) {
  return column.longest_group() >= kFewestToTell && column.always([](const Words& words, const Scope&) {
    return std::set(words.begin(), words.end()).size() == words.size();
  });
}

bool are_rows_distinct(const std::vector<Column>& columns) {
  for (std::size_t group = 0; group < columns[0].groups.size(); ++group) {
    std::vector<Words> rows(columns[0].groups[group].words.size());
    for (const Column& column : columns) {
      for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column.groups[group].words[row]);
    }
    if (std::set(rows.begin(), rows.end()).size() < rows.size()) return false;
  }
  return columns[0].longest_group() >= kFewestToTell;
}

std::optional<std::string> comparison_of(const Column& left, const Column& right) {
  if (!left.is_numbers() || !right.is_numbers()) return std::nullopt;
  const std::vector<std::int64_t> a = left.numbers();
  const std::vector<std::int64_t> b = right.numbers();
  if (std::ranges::max(a) < std::ranges::min(b) && a.size() > kFewestToTell)
    return std::nullopt;  // Their ranges say so.
  if (std::ranges::equal(a, b, std::less{})) return "<";
  if (std::ranges::equal(a, b, std::less_equal{}) && a != b) return "<=";
  return a.size() >= kFewestToTell && std::ranges::equal(a, b, std::not_equal_to{}) ? std::optional("!=")
                                                                                    : std::nullopt;
}

// A board that is all but empty has an empty border by chance. So a fifth of the inner cells must be of other kinds.
bool is_a_wall(std::ptrdiff_t like_the_border, std::size_t rows, std::size_t columns) {
  const std::size_t inner = (rows - 2) * (columns - 2);
  return 5 * (rows * columns - static_cast<std::size_t>(like_the_border)) >= inner;
}

}  // namespace

std::vector<std::string> order_of(const Column& column) {
  std::vector<std::string> traits;
  if (column.is_numbers() && is_distinct(column)) traits.emplace_back("distinct");
  if (is_sorted(column)) traits.emplace_back("sorted");
  return traits;
}

bool refers_to(const Column& column, const Column& earlier) {
  if (column.words().empty() || column.is_numbers() || column.groups.size() != earlier.groups.size()) return false;
  for (std::size_t group = 0; group < column.groups.size(); ++group) {
    const Words& names = earlier.groups[group].words;
    const std::set<std::string_view> known(names.begin(), names.end());
    const auto is_known = [&](std::string_view word) { return known.contains(word); };
    if (known.size() < names.size() || !std::ranges::all_of(column.groups[group].words, is_known)) return false;
  }
  return earlier.longest_group() >= 2;
}

std::optional<std::int64_t> permutation_base(const Column& column) {
  if (!column.is_numbers() || !is_distinct(column)) return std::nullopt;
  for (const std::int64_t base : {1, 0}) {
    const auto fills_range = [&](const Words& words, const Scope&) {
      return std::ranges::all_of(words, [&](std::string_view word) {
        return number_of(word) >= base && number_of(word) < base + std::ssize(words);
      });
    };
    if (column.always(fills_range)) return base;
  }
  return std::nullopt;
}

std::vector<std::string> conditions_in_line(const std::vector<Column>& columns, const std::vector<std::string>& names) {
  std::vector<std::string> conditions;
  // Four values are mostly two points.
  const std::size_t step = columns.size() == 4 ? 2 : 1;
  for (std::size_t i = 0; i + step < columns.size(); ++i) {
    if (const auto op = comparison_of(columns[i], columns[i + step]))
      conditions.push_back(fmt::format("{} {} {}", names[i], *op, names[i + step]));
  }
  return conditions;
}

std::vector<std::string> conditions_on_references(const std::vector<Item>& items, const std::vector<Column>& columns) {
  const bool is_pair = items.size() == columns.size() && items.size() >= 2 && items[0].kind == Item::Kind::earlier &&
                       items[0].source == items[1].source;
  if (!is_pair || !std::ranges::equal(columns[0].words(), columns[1].words(), std::not_equal_to{})) return {};
  return {items[0].name + " != " + items[1].name};
}

std::vector<std::string> conditions_over_rows(const std::vector<Column>& columns,
                                              const std::vector<std::string>& names) {
  std::vector<std::string> conditions;
  if (columns.empty()) return conditions;
  const std::size_t keys = std::min<std::size_t>(2, columns.size());
  if (is_distinct(columns[0])) {
    conditions.push_back("distinct(" + names[0] + ")");
  } else if (are_rows_distinct({columns.begin(), columns.begin() + static_cast<std::ptrdiff_t>(keys)})) {
    conditions.push_back("distinct(" + names[0] + ", " + names[keys - 1] + ")");
  }
  if (is_sorted(columns[0])) conditions.push_back("sorted(" + names[0] + ")");
  return conditions;
}

std::vector<std::string> conditions_on_letters(const Column& rows, const std::string& name, const std::string& height,
                                               const std::string& width) {
  std::vector<std::string> conditions;
  const Words all = rows.words();
  const char wall = all.front().front();
  const auto count_in = [](const Words& grid, char letter) {
    return std::accumulate(grid.begin(), grid.end(), std::ptrdiff_t{0},
                           [&](auto sum, std::string_view row) { return sum + std::ranges::count(row, letter); });
  };
  const auto has_wall = [&](const Words& grid, const Scope&) {
    const auto is_wall = [&](std::string_view row) { return row.find_first_not_of(wall) == std::string_view::npos; };
    return grid.size() > 2 && grid[0].size() > 2 && is_wall(grid.front()) && is_wall(grid.back()) &&
           std::ranges::all_of(grid,
                               [&](std::string_view row) { return row.starts_with(wall) && row.ends_with(wall); }) &&
           is_a_wall(count_in(grid, wall), grid.size(), grid[0].size());
  };
  if (rows.always(has_wall) && wall != '\'') conditions = border_of(name, height, width, fmt::format("'{}'", wall));
  for (char letter = '!'; letter <= '~' && all.size() * all[0].size() >= 6; ++letter) {
    const auto comes_once = [&](const Words& grid, const Scope&) { return count_in(grid, letter) == 1; };
    if (letter != '\'' && rows.always(comes_once))
      conditions.push_back(fmt::format("count({}, '{}') == 1", name, letter));
  }
  // Many letters that come once are a text, and no marks on a map.
  if (conditions.size() > 6) conditions.clear();
  return conditions;
}

std::vector<std::string> conditions_on_border(const Column& cells, const Size& columns, const std::string& name,
                                              const std::string& height, const std::string& width) {
  if (!cells.is_numbers() || cells.words().empty()) return {};
  const std::string_view wall = cells.words().front();
  const auto has_wall = [&](const Words& grid, const Scope& scope) {
    const auto row = static_cast<std::size_t>(columns.in(scope));
    if (row < 3 || grid.size() < 3 * row) return false;
    for (std::size_t at = 0; at < grid.size(); ++at) {
      if (grid[at] != wall && (at < row || at + row >= grid.size() || (at + 1) % row < 2)) return false;
    }
    return is_a_wall(std::ranges::count(grid, wall), grid.size() / row, row);
  };
  return cells.always(has_wall) ? border_of(name, height, width, wall) : std::vector<std::string>{};
}

std::vector<std::string> conditions_on_square(const Column& cells, const std::string& name, const std::string& side) {
  const auto in_every_pair = [&](const auto& holds) {
    return cells.always([&](const Words& words, const Scope&) {
      const auto size = static_cast<std::size_t>(std::lround(std::sqrt(words.size())));
      for (std::size_t at = 0; at < size * size; ++at) {
        if (!holds(words[at], words[at % size * size + at / size], at / size == at % size)) return false;
      }
      return true;
    });
  };
  std::vector<std::string> conditions;
  if (!cells.is_numbers() || cells.longest_group() < kFewestToTell * kFewestToTell) return conditions;
  if (in_every_pair([](auto cell, auto, bool is_diagonal) { return !is_diagonal || cell == "0"; }))
    conditions.push_back(diagonal_of(name, side, "0"));
  if (in_every_pair([](auto cell, auto mirrored, bool) { return cell == mirrored; }))
    conditions.push_back(symmetry_of(name, side));
  return conditions;
}

std::optional<GraphShape> graph_in(const std::vector<Column>& columns, std::size_t variables) {
  if (columns.size() < 2 || columns.size() > 3 || !std::ranges::all_of(columns, &Column::is_numbers) ||
      columns[0].longest_group() < 2)
    return std::nullopt;
  const std::int64_t first =
      std::min<std::int64_t>({std::ranges::min(columns[0].numbers()), std::ranges::min(columns[1].numbers()), 1});
  for (Variable variable = 0; variable < variables && first >= 0; ++variable) {
    bool holds = true;
    for (std::size_t group = 0; group < columns[0].groups.size() && holds; ++group) {
      const Words& from = columns[0].groups[group].words;
      const Words& to = columns[1].groups[group].words;
      const std::int64_t vertices = number_of((*columns[0].groups[group].scope)[variable]);
      std::set<language::Edge> seen;
      for (std::size_t edge = 0; edge < from.size(); ++edge) {
        const language::Edge ends = std::minmax({number_of(from[edge]) - first, number_of(to[edge]) - first});
        holds = holds && ends.second < vertices && ends.first != ends.second && seen.insert(ends).second;
      }
      holds = holds && vertices > 0 &&
              language::joins_all({seen.begin(), seen.end()}, static_cast<std::uint64_t>(vertices - 1));
    }
    if (holds) return GraphShape{variable, first};
  }
  return std::nullopt;
}

}  // namespace rulefuzz::guess
