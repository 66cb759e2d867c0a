#include "tools/inputs/guess/layout.hpp"

#include <algorithm>
#include <cmath>

#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

constexpr std::int64_t kLargestCount = 4000000;

std::int64_t count_in(std::string_view word) {
  const std::int64_t count = number_in<std::int64_t>(word).value_or(-9);
  return count <= kLargestCount && count >= 0 ? count : -9;
}

bool add_sighting(const Sample& sample, const Layout& layout, std::size_t index, std::size_t& next, Scope& scope,
                  std::vector<Sighting>& sightings) {
  const Part& part = layout.parts[index];
  const Line& line = part.lines.front();
  const bool is_blank = line.is_blank_in(scope);
  const std::int64_t rows = is_blank ? 0 : part.rows ? part.rows->in(scope) : 1;
  if (rows < 0 || next + static_cast<std::size_t>(rows) > sample.size()) return false;
  for (std::int64_t row = 0; row < rows; ++row) {
    if (kind_of(sample[next + row], part, scope) == nullptr) return false;
  }
  if (!part.rows && !is_blank)
    scope.insert(scope.end(), sample[next].begin(), sample[next].begin() + static_cast<std::ptrdiff_t>(line.singles));
  sightings.push_back({index, scope, sample.data() + next, static_cast<std::size_t>(rows)});
  next += static_cast<std::size_t>(rows);
  return true;
}

}  // namespace

std::string Formula::text_with(const std::string& name) const {
  if (kind == Kind::square) return name + "^2";
  if (kind == Kind::pairs) return name + "*(" + name + "-1)/2";
  return (factor != 1 ? std::to_string(factor) + (kind == Kind::power ? "^" : "*") : "") + name +
         (offset != 0 ? (offset > 0 ? "+" : "") + std::to_string(offset) : "");
}

std::int64_t Size::in(const Scope& scope) const {
  if (!variable) return offset;
  const std::int64_t first = count_in(scope.at(*variable));
  const std::int64_t other = second ? count_in(scope.at(*second)) : 0;
  if (std::min(first, other) < 0) return -1;
  if (second) return sign == '+' ? first + other : first * other;
  if (kind == Kind::linear) return factor * first + offset;
  if (kind != Kind::power) return kind == Kind::square ? first * first : first * (first - 1) / 2;
  const double power = std::pow(factor, first);
  return power <= kLargestCount ? std::llround(power) + offset : -1;
}

bool is_sized_by(const Part& part, Variable variable) {
  const std::optional<Size>& array = part.lines.front().array;
  return (part.rows && (part.rows->variable == variable || part.rows->second == variable)) ||
         (array && (array->variable == variable || array->second == variable));
}

std::vector<std::pair<Variable, Variable>> swapped_sizes(const Layout& one, const Layout& other) {
  std::vector<std::pair<Variable, Variable>> swapped;
  const auto are_alike = [&](const std::optional<Size>& own, const std::optional<Size>& theirs) {
    if (!own || !theirs) return !own && !theirs;
    if (own->variable && theirs->variable && own->variable != theirs->variable)
      swapped.emplace_back(*own->variable, *theirs->variable);
    return own->variable.has_value() == theirs->variable.has_value() && own->text_with("") == theirs->text_with("");
  };
  const auto have_one_shape = [&](const Part& own, const Part& theirs) {
    return own.lines[0].singles == theirs.lines[0].singles && are_alike(own.rows, theirs.rows) &&
           are_alike(own.lines[0].array, theirs.lines[0].array);
  };
  if (one.tests != other.tests || !std::ranges::equal(one.parts, other.parts, have_one_shape)) swapped.clear();
  return swapped;
}

const Line* kind_of(const Words& words, const Part& part, const Scope& scope) {
  const auto fits = [&](const Line& line) {
    if (line.is_ragged) return line.mark.empty() || std::ranges::count(words, line.mark) == 1;
    if (words.size() < line.singles || (!line.kind.empty() && words[0] != line.kind)) return false;
    const std::int64_t rest = line.counts_itself ? line.values_each * count_in(words[line.singles - 1])
                              : line.array       ? line.array->in(scope)
                                                 : 0;
    return rest >= 0 && words.size() == line.singles + static_cast<std::size_t>(rest) + line.last_values;
  };
  const auto found = std::ranges::find_if(part.lines, fits);
  return found != part.lines.end() ? &*found : nullptr;
}

std::optional<std::vector<Sighting>> sightings_in(const Sample& sample, const Layout& layout) {
  std::vector<Sighting> sightings;
  Scope outer;
  std::size_t next = 0;
  const std::size_t opening = layout.tests == Layout::Tests::none ? layout.parts.size() : layout.first_of_test;
  for (std::size_t part = 0; part < opening; ++part) {
    if (!add_sighting(sample, layout, part, next, outer, sightings)) return std::nullopt;
  }
  if (!layout.closing_line.empty() &&
      (next == sample.size() || !std::ranges::equal(sample.back(), layout.closing_line)))
    return std::nullopt;
  const std::size_t end = sample.size() - (layout.closing_line.empty() ? 0 : 1);
  std::int64_t tests = 0;
  for (; layout.tests != Layout::Tests::none && next < end; ++tests) {
    Scope scope = outer;
    const std::size_t start = next;
    if (std::ranges::equal(sample[next], layout.closing_line)) return std::nullopt;
    for (std::size_t part = opening; part < layout.parts.size(); ++part) {
      if (!add_sighting(sample, layout, part, next, scope, sightings)) return std::nullopt;
    }
    if (next == start) return std::nullopt;
  }
  const bool has_its_tests = layout.tests != Layout::Tests::counted || tests == count_in(outer.at(layout.test_count));
  return next == end && has_its_tests ? std::optional(sightings) : std::nullopt;
}

}  // namespace rulefuzz::guess
