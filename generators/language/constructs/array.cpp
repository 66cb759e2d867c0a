// n = 1..9, a[n] = {1, 2}, p[n] = permutation, g[n][m] = 0..9, p[i in 2..n] = 1..i-1: a value, a row or a grid of them.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Array final : public Construct {
 public:
  void run(Medium& medium) const override {
    const std::string& name = heading.name.text;
    const auto& dimensions = heading.dimensions;
    const std::size_t first = medium.choices.tape.choices.size();
    const std::size_t columns = dimensions.empty() ? 1 : medium.size(dimensions.back().size, name);
    if (dimensions.empty()) {
      const auto [low, high] = medium.bounds(range, name);
      medium.value(label, low, high);
    } else if (dimensions.size() == 1) {
      run_row(medium, columns);
    } else {
      const std::size_t rows = medium.size(dimensions[0].size, name);
      medium.choices.expect(rows * columns);
      medium.spend(rows);
      const std::size_t list = medium.choices.open_list(rows_label);
      for (std::size_t row = 0; row < rows; ++row) {
        number_cell(medium, dimensions[0], row);
        run_row(medium, columns);
        medium.end_line();
        medium.choices.end_span(list);
      }
    }
    medium.scope.note(column, {first, medium.choices.tape.choices.size() - first, columns});
  }

  Heading heading;
  Range range;
  Label label = 0;
  Label rows_label = 0;
  std::size_t column = 0;

 private:
  void number_cell(Medium& medium, const Heading::Dimension& dimension, std::size_t place) const {
    if (dimension.index)
      medium.scope.note(*dimension.index,
                        {0, 1, 1, choices::shifted(medium.number(dimension.first_index, heading.name.text), place)});
  }

  void run_row(Medium& medium, std::size_t columns) const {
    if (!heading.dimensions.back().index) {
      const auto [low, high] = columns == 0 ? std::pair<Number, Number>() : medium.bounds(range, heading.name.text);
      return medium.values(label, columns, low, high, heading.order);
    }
    for (std::size_t cell = 0; cell < columns; ++cell) {
      number_cell(medium, heading.dimensions.back(), cell);
      const auto [low, high] = medium.bounds(range, heading.name.text);
      medium.value(label, low, high);
    }
    medium.choices.list_last(label, columns);
  }
};

void parse_words(const Parser& parser, LineParser& line, Field& field) {
  field.unit = kWordUnit;
  do {
    const std::string& word = line.peek().text;
    const auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
    if (!line.peek().is_quoted() || word.empty() || !std::all_of(word.begin(), word.end(), is_visible))
      line.fail("a quoted ASCII word");
    const auto is_same = [&](const Option& option) { return option.text == word; };
    if (std::none_of(field.options.begin(), field.options.end(), is_same))
      field.options.push_back({word, parser.glossary.value_of(word)});
    line.take();
  } while (line.accept(","));
}

void parse_truths(LineParser& line, Field& field) {
  do {
    if (!line.sees("false") && !line.sees("true")) line.fail("true or false");
    field.options.push_back({line.peek().text, line.sees("true") ? 1 : 0});
    line.take();
  } while (line.accept(","));
}

void parse_numbers(LineParser& line, Field& field) {
  std::vector<Expression> members;
  do {
    members.push_back(line.value());
    if (members.back().op != Op::constant || members.back().unit % kWordUnit == 0)
      throw DescriptionError(members.back().at, "a set holds constants of one kind");
    field.unit = std::max(field.unit, members.back().unit);
  } while (line.accept(","));
  std::set<std::pair<std::uint64_t, Number>> by_magnitude;
  for (const Expression& member : members) {
    const auto value = static_cast<Number>(in_unit(member, field.unit).number);
    by_magnitude.emplace(choices::distance_between(value, 0), value);
  }
  const Field plain = field;
  for (const auto& [magnitude, value] : by_magnitude)
    plain.write(value, field.options.emplace_back(Option{"", value}).text);
}

}  // namespace

Item parse_array(Parser& parser, LineParser& line, Block& block, const Heading& heading) {
  auto array = std::make_unique<Array>();
  array->heading = heading;
  const Position at = heading.name.at;
  Field field{heading.name.text};
  if (line.accept_keyword("permutation")) {
    if (heading.dimensions.size() != 1) throw DescriptionError(at, "permutation describes an array, such as a[n]");
    array->heading.order = {true, heading.order.is_sorted, true};
    const Expression first = line.accept("from") ? line.whole_number() : constant(1, at);
    array->range = {
        first,
        operation(Op::add, at, {heading.dimensions[0].size, operation(Op::subtract, at, {first, constant(1, at)})})};
  } else if (line.accept("{")) {
    if (line.sees("false") || line.sees("true")) {
      parse_truths(line, field);
    } else {
      line.peek().is_quoted() ? parse_words(parser, line, field) : parse_numbers(line, field);
    }
    line.expect("}");
    array->range = {constant(0, at), constant(static_cast<Number>(field.options.size()) - 1, at)};
  } else {
    array->range = line.range();
    field.unit = array->range.low.unit;
    field.has_bounds = true;
  }
  for (const Heading::Dimension& dimension : heading.dimensions) {
    if (dimension.longest)
      throw DescriptionError(at,
                             "only a word has a range of lengths, as in s[1..100] = \"a-z\"; for several, use repeat");
    if (dimension.index && (array->heading.order.is_distinct || heading.order.is_sorted))
      throw DescriptionError(
          at, "for cells that know their number, write `require distinct(...)` or `require sorted(...)`");
  }
  array->label = parser.new_label(field);
  array->rows_label = parser.new_label({field.name});
  array->column =
      parser.declare(heading.name, heading.dimensions.size(), field.unit, {&block, {array->label}, {array->range.low}});
  parser.add(block, at, std::move(array));
  return heading.dimensions.size() == 2 ? Item::rows : Item::in_line;
}

}  // namespace rulefuzz::language
