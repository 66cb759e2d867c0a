#include "rulefuzz/described/sites.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "rulefuzz/described/reader.hpp"

namespace rulefuzz::described {
namespace {

// Prints, and evaluates the sizes that empty rows cannot show.
class Printer {
 public:
  explicit Printer(const Description& description) : scope_(description.id_count) {}

  void print(const Item& item, const Value& value) {
    scope_[item.id] = &value;
    if (item.kind == Item::Kind::repeat || item.kind == Item::Kind::require) return;
    std::size_t rows = item.kind == Item::Kind::edges || item.sizes.size() == 2 ? value.rows() : 1;
    if (item.sizes.size() == 2 && value.columns == 0)
      rows = static_cast<std::size_t>(evaluate(item.sizes[0], scope_).value_or(0));
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < value.columns; ++column) {
        if (!text.empty() && text.back() != '\n' && (column == 0 || item.kind != Item::Kind::letters)) text += ' ';
        print_cell(item, value.cells[row * value.columns + column]);
      }
      if (item.ends_line) text += '\n';
    }
  }

  std::string text;

 private:
  void print_cell(const Item& item, Number cell) {
    if (item.kind == Item::Kind::letters) {
      text += static_cast<char>(cell);
    } else if (!item.words.empty()) {
      text += item.words.at(static_cast<std::size_t>(cell));
    } else {
      std::array<char, 24> digits{};
      text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), cell).ptr);
    }
  }

  Scope scope_;
};

}  // namespace

std::string print_input(const Description& description, const Block& block) {
  Printer printer(description);
  visit_values(description.items, block, [&](const Item& item, const Value& value) { printer.print(item, value); });
  return std::move(printer.text);
}

Measure measure_input(const Description& description, const Block& block) {
  Measure measure;
  std::vector<Number> lengths;
  visit_values(description.items, block, [&](const Item& item, const Value& value) {
    if (item.kind == Item::Kind::letters) {
      measure.values += value.rows();
      for (const Number letter : value.cells)
        measure.add_letter(std::ranges::find(item.choices, letter) - item.choices.begin());
      if (item.longest) lengths.push_back(std::ssize(value.cells));
    } else if (item.sizes.empty()) {
      for (const Number cell : value.cells) measure.add_header(cell);
    } else {
      measure.add_cells(value.cells);
    }
  });
  measure.dictionary.insert(measure.dictionary.end(), lengths.begin(), lengths.end());
  return measure;
}

bool is_legal_input(const Description& description, const Block& block) {
  const std::string text = print_input(description, block);
  try {
    TextReader reader(text, Spacing::strict);
    read_input(description, reader);
    return reader.at_end();
  } catch (const DescriptionError&) {
    throw;
  } catch (const ParseError&) {
    return false;
  }
}

}  // namespace rulefuzz::described
