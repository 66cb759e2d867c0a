// What may hold between the values of an array, or of rows. Each is kept if it holds in every sample.
#pragma once

#include "tools/inputs/guess/column.hpp"

namespace rulefuzz::guess {

/// `distinct`, `sorted`, both or neither, for the groups of numbers.
std::vector<std::string> order_of(const Column& column);
/// The first value of the permutation that each group is.
std::optional<std::int64_t> permutation_base(const Column& column);

/// Conditions among the items of one line, which `names` names.
std::vector<std::string> conditions_in_line(const std::vector<Column>& columns, const std::vector<std::string>& names);
/// Two earlier words that stand side by side are seldom the same one.
std::vector<std::string> conditions_on_references(const std::vector<Item>& items, const std::vector<Column>& columns);
/// Conditions over all rows.
std::vector<std::string> conditions_over_rows(const std::vector<Column>& columns,
                                              const std::vector<std::string>& names);
/// For a grid of letters: a wall round it, and letters that come a fixed number of times.
std::vector<std::string> conditions_on_letters(const Column& rows, const std::string& name, const std::string& height,
                                               const std::string& width);

/// A zero diagonal, and symmetry.
std::vector<std::string> conditions_on_square(const Column& cells, const std::string& name, const std::string& side);

/// Whether it holds words, each of which stood in the earlier column of the same test.
bool refers_to(const Column& column, const Column& earlier);

struct GraphShape {
  Variable vertices;
  std::int64_t first;
};
/// If the first two columns are the edges of a simple graph that joins all the vertices that a variable counts.
std::optional<GraphShape> graph_in(const std::vector<Column>& columns, std::size_t variables);

/// For a grid of numbers whose rim has one value.
std::vector<std::string> conditions_on_border(const Column& cells, const Size& columns, const std::string& name,
                                              const std::string& height, const std::string& width);

}  // namespace rulefuzz::guess
