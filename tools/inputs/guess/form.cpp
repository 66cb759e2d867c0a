#include "tools/inputs/guess/form.hpp"

#include <fmt/format.h>

#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

std::string in_quotes(std::string_view text) {
  if (!contains(text, "\"")) return fmt::format("\"{}\"", text);
  const std::string others = replaced(std::string(text), "\"", "");
  return contains(text, "'") ? fmt::format("\"{}\" '\"'", others) : fmt::format("'{}'", text);
}

std::string quoted_list(const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  std::ranges::transform(words, std::back_inserter(quoted), in_quotes);
  return joined(quoted, ", ");
}

bool are_plain_numbers(const std::vector<std::string>& words) {
  return std::ranges::all_of(
      words, [](const std::string& word) { return std::to_string(number_in<std::int64_t>(word).value_or(0)) == word; });
}

std::string alphabet_text(std::string letters) {
  // A dash between two letters would be a range.
  std::stable_partition(letters.begin(), letters.end(), [](char letter) { return letter != '-'; });
  for (const std::string_view range : {"a-z", "A-Z", "0-9"})
    letters = replaced(letters, letters_between(range[0], range[2]), range);
  return letters == "\"" ? "\"\" '\"'" : in_quotes(letters);
}

std::string bound_text(const Bound& bound, std::string_view tighter) {
  if (bound.number.empty() || bound.expression.empty()) return bound.number + bound.expression;
  return fmt::format("{}({}, {})", tighter, bound.number, bound.expression);
}

std::string weights_text(const Item& graph) {
  std::string text = graph.range.is_given() ? " weights " + graph.range.text() : "";
  for (const Range& range : graph.more_weights) text += " and " + range.text();
  return text;
}

std::string values_text(const Item& item) {
  const std::string from = item.first == 1 ? "" : fmt::format(" from {}", item.first);
  if (item.has("permutation")) return (item.has("sorted") ? "sorted permutation" : "permutation") + from;
  std::string traits;
  for (const std::string& trait : item.traits) traits += trait == "loopless" && item.is_simple() ? "" : trait + " ";
  switch (item.kind) {
    case Item::Kind::number: return traits + item.range.text();
    case Item::Kind::truth: return "{false, true}";
    case Item::Kind::binary_tree: return traits + "binary_tree " + item.range.text();
    case Item::Kind::word: return traits + alphabet_text(item.letters);
    case Item::Kind::earlier: return "one of " + item.source;
    case Item::Kind::tree:
    case Item::Kind::graph:
      return fmt::format("{}{}({}){}{}", traits, item.kind == Item::Kind::tree ? "tree" : "graph", item.source, from,
                         weights_text(item));
    default:
      return traits + "{" + (are_plain_numbers(item.words) ? joined(item.words, ", ") : quoted_list(item.words)) + "}";
  }
}

std::string step_text(const Step& step) {
  switch (step.kind) {
    case Step::Kind::repeat:
      return "repeat " + step.rounds.text() + (step.argument.empty() ? "" : " as " + step.argument) + ":";
    case Step::Kind::first_branch: return "either:";
    case Step::Kind::other_branch: return "or:";
    case Step::Kind::condition: return step.condition.empty() ? "" : "require " + step.condition;
    case Step::Kind::items: break;
  }
  std::vector<std::string> items;
  std::ranges::transform(step.items, std::back_inserter(items), &Item::text);
  return joined(items, ", ");
}

// Reading passes over line breaks, so it would take a triangle for one that is upside down.
std::vector<std::size_t> widths_of_lines(std::string_view text) {
  std::vector<std::size_t> widths;
  for (const std::string_view line : lines_of(text)) widths.push_back(words_of(line).size());
  std::erase(widths, 0);
  return widths;
}

}  // namespace

std::string letters_between(char first, char last) {
  std::string letters;
  for (char letter = first; letter <= last; ++letter) letters += letter;
  return letters;
}

std::string diagonal_of(const std::string& grid, const std::string& side, const std::string& cell) {
  return fmt::format("all({0}[i][i] == {2} for i in 0..{1}-1)", grid, side, cell);
}

std::string symmetry_of(const std::string& grid, const std::string& side) {
  return fmt::format("all({0}[i][j] == {0}[j][i] for i in 0..{1}-1 for j in 0..i-1)", grid, side);
}

std::vector<std::string> border_of(const std::string& grid, const std::string& height, const std::string& width,
                                   std::string_view cell) {
  return {fmt::format("all({0}[0][j] == {1} and {0}[{2}-1][j] == {1} for j in 0..{3}-1)", grid, cell, height, width),
          fmt::format("all({0}[i][0] == {1} and {0}[i][{3}-1] == {1} for i in 0..{2}-1)", grid, cell, height, width)};
}

std::array<std::string, 4> sides_of(const std::string& grid, const std::string& height, const std::string& width,
                                    std::string_view cell) {
  const auto row = [&](const std::string& place) {
    return fmt::format("all({}[{}][j] == {} for j in 0..{}-1)", grid, place, cell, width);
  };
  const auto column = [&](const std::string& place) {
    return fmt::format("all({}[i][{}] == {} for i in 0..{}-1)", grid, place, cell, height);
  };
  return {row("0"), row(height + "-1"), column("0"), column(width + "-1")};
}

bool fills_a_first_side(std::string_view condition) {
  return condition.starts_with("all(") && contains_any(condition, {"[0][j] ==", "[i][0] =="});
}

bool is_of_distinctness(std::string_view regularity) { return uses_name(regularity, "distinct"); }

std::string distinct_cells_of(const Item& grid) {
  return fmt::format("distinct({}[i][j] for i in 0..{}-1 for j in 0..{}-1)", grid.name, grid.sizes[0], grid.sizes[1]);
}

Range Range::between(std::int64_t low, std::int64_t high) { return {{std::to_string(low)}, {std::to_string(high)}}; }

std::string Range::text() const {
  const bool is_one_value = low == high && (low.number.empty() || low.expression.empty());
  return bound_text(low, "max") + (is_one_value ? "" : ".." + bound_text(high, "min"));
}

bool Item::has(std::string_view trait) const { return std::ranges::count(traits, trait) > 0; }

std::string Item::text() const {
  if (kind == Kind::literal) return quoted_list(words);
  std::string heading = (times.is_given() ? "list " + times.text() + " of " : "") + name;
  for (const std::string& size : sizes) heading += "[" + size + "]";
  if (kind == Kind::word) heading += "[" + range.text() + "]";
  return heading + " = " + values_text(*this);
}

std::string Form::text() const {
  std::string text;
  for (const Step& step : steps) {
    if (const std::string line = step_text(step); !line.empty()) text += std::string(2 * step.depth, ' ') + line + "\n";
  }
  return text;
}

std::shared_ptr<const language::Described> Form::maker() const {
  try {
    return std::make_shared<const language::Described>(text(), Position{}, "", calling);
  } catch (const language::DescriptionError&) {
    return nullptr;
  }
}

bool Form::reads(const std::vector<std::string>& samples) const {
  const auto described = maker();
  const auto is_read = [&](const std::string& sample) {
    const choices::Input read = described->read_or_empty(sample);
    return read && (calling || widths_of_lines(read.text()) == widths_of_lines(sample));
  };
  try {
    return described && std::ranges::all_of(samples, is_read);
  } catch (const language::DescriptionError&) {
    return false;  // A bound overflows.
  }
}

bool Form::can_be_drawn() const {
  const auto described = maker();
  try {
    if (!described || draw(*described, {}).refusal) return false;
    std::ignore = described->make({.mix = choices::Mix{.scale = 1, .flavour = choices::Flavour::highest}});
    return true;
  } catch (const language::DescriptionError&) {
    return false;
  }
}

std::vector<Item*> Form::items() {
  std::vector<Item*> all;
  for (Step& step : steps) {
    for (Item& item : step.items) all.push_back(&item);
  }
  return all;
}

std::vector<Regularity> Form::regularities() const {
  std::vector<Regularity> all;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    if (!steps[step].condition.empty()) all.push_back({step});
    for (std::size_t item = 0; item < steps[step].items.size(); ++item) {
      for (const std::string& trait : steps[step].items[item].traits) all.push_back({step, item, trait});
    }
  }
  return all;
}

Form Form::renamed(const std::map<std::string, std::string>& names) const {
  const auto rename = [&](std::string& text) {
    std::string result;
    for (const std::string_view word : names_and_marks_in(text)) {
      const auto known = result.ends_with('\'') ? names.end() : names.find(std::string(word));
      result += known != names.end() ? known->second : word;
    }
    text = result;
  };
  Form other = *this;
  for (Step& step : other.steps) {
    for (std::string* text : {&step.condition, &step.rounds.low.expression, &step.rounds.high.expression})
      rename(*text);
    for (Item& item : step.items) {
      for (std::string* text : {&item.name, &item.source, &item.range.low.expression, &item.range.high.expression,
                                &item.times.low.expression, &item.times.high.expression})
        rename(*text);
      std::ranges::for_each(item.sizes, rename);
      for (Range& range : item.more_weights) {
        rename(range.low.expression);
        rename(range.high.expression);
      }
    }
  }
  return other;
}

std::vector<std::string_view> names_and_marks_in(std::string_view text) {
  const auto is_in_a_name = [](char letter) { return std::isalnum(letter & 0x7F) != 0 || letter == '_'; };
  std::vector<std::string_view> parts;
  for (; !text.empty(); text.remove_prefix(parts.back().size()))
    parts.push_back(
        text.substr(0, std::max<std::size_t>(1, std::ranges::find_if_not(text, is_in_a_name) - text.begin())));
  return parts;
}

bool uses_name(std::string_view text, std::string_view name) {
  return std::ranges::count(names_and_marks_in(text), name) > 0;
}

std::string Form::text_of(const Regularity& regularity) const {
  const Step& step = steps[regularity.step];
  return regularity.trait.empty() ? step.condition : step.items[regularity.item].name + " " + regularity.trait;
}

Form Form::without(const Regularity& regularity) const {
  Form looser = *this;
  Step& step = looser.steps[regularity.step];
  step.condition.clear();
  if (!regularity.trait.empty()) std::erase(step.items[regularity.item].traits, regularity.trait);
  return looser;
}

}  // namespace rulefuzz::guess
