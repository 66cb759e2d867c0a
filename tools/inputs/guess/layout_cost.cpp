#include "tools/inputs/guess/layout_cost.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace rulefuzz::guess {
namespace {

// A count that is explained costs little; a coincidence costs more.
int cost_of_size(const std::optional<Size>& size) {
  if (!size) return 0;
  if (size->is_told) return 6;
  if (!size->variable) return size->offset > 10 ? 36 : 22;
  if (!size->is_linear()) return 9;
  if (size->second)
    return size->sign == '+' ? 16 : 9;  // A sum costs more than two runs of rows do, as those may differ.
  return size->factor != 1 ? 9 : size->offset > 0 ? 12 : size->offset < 0 ? 5 : 1;
}

// One long column of numbers splits by chance into tests of a few values, or into runs of one length.
int cost_of_splitting_a_column(const Layout& layout) {
  const auto is_a_column = [](const Part& part) { return !part.lines[0].array && part.lines[0].singles == 1; };
  const auto is_one_value = [&](const Part& part) { return is_a_column(part) && !part.rows; };
  const auto are_of_one_length = [&](const Part& one, const Part& next) {
    return is_a_column(one) && is_a_column(next) && one.rows && next.rows && one.rows->variable == next.rows->variable;
  };
  if (std::ranges::adjacent_find(layout.parts, are_of_one_length) != layout.parts.end()) return 2 * kCostOfAPart;
  const auto is_counted_by_the_first = [](const Part& part) { return is_sized_by(part, 0); };
  const bool starts_idly = layout.tests == Layout::Tests::none && layout.parts.size() > 2 &&
                           is_one_value(layout.parts[0]) && std::ranges::all_of(layout.parts, is_a_column) &&
                           std::ranges::none_of(layout.parts, is_counted_by_the_first);
  if (starts_idly) return kCostOfAPart / 2;
  const auto test = std::span(layout.parts).subspan(layout.first_of_test);
  const bool counts_rows_and_tests =
      layout.tests == Layout::Tests::counted && std::ranges::any_of(layout.parts, [&](const Part& part) {
        return is_a_column(part) && is_sized_by(part, layout.test_count);
      });
  if (counts_rows_and_tests) return 2 * kCostOfAPart;
  return layout.tests != Layout::Tests::none && test.size() > 1 && std::ranges::all_of(test, is_one_value)
             ? kCostOfAPart
             : 0;
}

bool takes_any_lines(const Layout& layout) {
  const Line& last = layout.parts.back().lines.front();
  return layout.tests == Layout::Tests::to_the_end && last.is_ragged && last.mark.empty();
}

// A closing line such as "0 0" takes the place of a test's first line. It may also end one list after a header.
bool has_lost_its_first_line(const Layout& layout) {
  const bool is_a_list_after_a_header =
      layout.parts.size() == 2 && !layout.parts.back().rows && layout.closing_line.size() == 1;
  return layout.first_of_test > 0 && !is_a_list_after_a_header && !layout.closing_line.empty() &&
         layout.closing_line.size() == layout.parts.front().lines.front().singles;
}

bool looks_like_a_number(std::string_view word) {
  return std::ranges::none_of(word, [](char letter) { return std::isalpha(letter & 0x7F) != 0; }) &&
         std::isdigit(word.back() & 0x7F) != 0;
}

std::vector<const Words*> lines_of_part(std::size_t part, const std::vector<std::vector<Sighting>>& by_sample) {
  std::vector<const Words*> lines;
  for (const std::vector<Sighting>& sightings : by_sample) {
    for (const Sighting& sighting : sightings) {
      for (const Words& line : std::span(sighting.first_line, sighting.part == part ? sighting.line_count : 0))
        lines.push_back(&line);
    }
  }
  return lines;
}

// A count and the word after it are seldom one column. Nor is "3 * 2 = 6" a list, if every line has that pattern.
bool mixes_numbers_and_words(const Line& shape, const std::vector<const Words*>& lines) {
  std::set<bool> first_words;
  std::set<std::vector<bool>> lists;
  for (const Words* line : lines) {
    std::vector<bool> list;
    std::ranges::transform(std::span(*line).first(line->size() - shape.last_values).subspan(shape.singles),
                           std::back_inserter(list), looks_like_a_number);
    lists.insert(list);
    first_words.insert(looks_like_a_number(line->front()));
  }
  return first_words.size() > 1 ||
         (lists.size() == 1 && std::set(lists.begin()->begin(), lists.begin()->end()).size() > 1);
}

// Any single line or value fits such a count.
bool has_a_count_of_one(const Part& part, const Sighting& sighting) {
  const Line& line = part.lines.front();
  const auto has_one_more = [&](const Words& words) { return words.size() == line.singles + 1 + line.last_values; };
  return (part.rows && part.rows->in(sighting.scope) == 1) ||
         ((line.array || line.counts_itself) &&
          std::ranges::all_of(std::span(sighting.first_line, sighting.line_count), has_one_more));
}

}  // namespace

int cost_of(const Part& part, std::size_t samples) {
  // One sample alone does not show that a number of lines is fixed, or is twice another.
  const bool may_be_chance = samples == 1 && part.rows && !part.rows->is_told &&
                             (!part.rows->variable || part.rows->factor != 1) && part.lines[0].singles == 1;
  int cost = kCostOfAPart + cost_of_size(part.rows) + (may_be_chance ? 21 : 0);
  for (const Line& line : part.lines) {
    // Any line at all is a ragged one, unless it must have a mark.
    if (line.is_ragged) cost += line.mark.empty() ? 48 : 3;
    // Rows of two or three values are usual, even where some count happens to be that.
    const int for_singles = part.rows && line.singles <= 3 ? 2 : 4 * static_cast<int>(line.singles);
    const bool is_a_board = line.array && line.array->is_told && part.rows && part.rows->is_told;
    const int for_array = line.counts_itself ? 7 : is_a_board ? 4 : line.array ? 3 + cost_of_size(line.array) : 0;
    // One value before an array lets many a length fit by chance.
    const int for_chance = line.singles == 0 || !line.array ? 0
                           : cost_of_size(line.array) > 1   ? 14
                           : samples == 1                   ? 8
                                                            : 0;
    const int for_pairs = line.values_each == 1 ? 0 : part.rows ? 8 : 22;
    const int for_a_last_value = line.last_values == 0 ? 0 : line.singles == 0 && samples > 1 ? 6 : 16;
    cost += for_a_last_value + for_singles + for_array + for_chance + for_pairs + (line.kind.empty() ? 0 : 2);
  }
  return cost;
}

int cost_of_chance(const Layout& layout, std::size_t samples) {
  return (samples == 1 ? cost_of_splitting_a_column(layout) : 0) + (takes_any_lines(layout) ? 3 * kCostOfAPart : 0) +
         (has_lost_its_first_line(layout) ? 2 * kCostOfAPart : 0);
}

std::optional<int> cost_of_what_is_not_shown(const Layout& layout,
                                             const std::vector<std::vector<Sighting>>& by_sample) {
  std::size_t most_sightings = 0;
  std::set<std::size_t> shown_parts;
  std::set<std::size_t> telling_parts;
  for (const std::vector<Sighting>& sightings : by_sample) {
    most_sightings = std::max(most_sightings, sightings.size());
    for (const Sighting& sighting : sightings) {
      if (sighting.line_count > 0) shown_parts.insert(sighting.part);
      if (!has_a_count_of_one(layout.parts[sighting.part], sighting)) telling_parts.insert(sighting.part);
    }
  }
  if (shown_parts.size() < layout.parts.size()) return std::nullopt;
  int cost = kCostOfAPart * static_cast<int>(layout.parts.size() - telling_parts.size());
  for (std::size_t part = 0; part < layout.parts.size(); ++part) {
    const std::vector<Line>& shapes = layout.parts[part].lines;
    if (shapes.size() == 1 && mixes_numbers_and_words(shapes[0], lines_of_part(part, by_sample)))
      cost += 2 * kCostOfAPart;
  }
  if (layout.tests == Layout::Tests::none || most_sightings > layout.parts.size()) return cost;
  // Tests that never come twice are mostly no tests. A statement may say that a count of 1, or a closing line, is
  // theirs.
  const bool may_be_tests =
      layout.tests == Layout::Tests::counted ? layout.test_count == 0 : !layout.closing_line.empty();
  return may_be_tests ? std::optional(cost + kCostOfAPart) : std::nullopt;
}

}  // namespace rulefuzz::guess
