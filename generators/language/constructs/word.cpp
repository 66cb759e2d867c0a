// s[n] = "a-z", s[1..100] = "()", grid[n][m] = ".#": a word over an alphabet, or lines of them.
#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Word final : public Construct {
 public:
  void run(Medium& medium) const override {
    const std::string& name = heading.name.text;
    const auto& dimensions = heading.dimensions;
    auto shortest = static_cast<Number>(dimensions.empty() ? 1 : medium.size(dimensions.back().size, name));
    Number longest = shortest;
    if (length_label) {
      shortest = std::max<Number>(medium.json ? 0 : 1, shortest);
      longest = medium.number(*dimensions.back().longest, name);
      if (longest < shortest) medium.reject(name + " has an empty range of lengths here");
    }
    std::size_t rows = 1;
    auto columns = static_cast<std::size_t>(shortest);
    if (dimensions.size() == 2) {
      rows = medium.size(dimensions[0].size, name);
      medium.choices.expect(rows * columns);
      medium.spend(rows);
      const std::size_t list = medium.choices.open_list(rows_label);
      for (std::size_t row = 0; row < rows; ++row) {
        medium.word(label, shortest, longest, std::nullopt, {});
        medium.end_line();
        medium.choices.end_span(list);
      }
    } else {
      columns = medium.word(label, shortest, longest, length_label, heading.order);
    }
    medium.scope.note(column, {medium.choices.tape.choices.size() - rows * columns, rows * columns, columns});
  }

  Heading heading;
  Label label = 0;
  Label rows_label = 0;
  std::optional<Label> length_label;
  std::size_t column = 0;
};

// "a-z" is a range; any other dash is a letter of the alphabet.
std::vector<Option> alphabet_of(LineParser& line, bool is_of_a_string) {
  const Position at = line.peek().at;
  std::string text;
  while (line.peek().is_quoted()) text += line.take().text;
  const auto is_range = [](char first, char last) {
    const auto within = [&](char low, char high) { return low <= first && first < last && last <= high; };
    return within('a', 'z') || within('A', 'Z') || within('0', '9');
  };
  std::vector<Option> options;
  const auto add = [&](const std::string& letter) {
    Wide value = 0;
    for (const char byte : letter) value = 256 * value + static_cast<unsigned char>(byte);
    if (std::none_of(options.begin(), options.end(), [&](const Option& known) { return known.value == value; }))
      options.push_back({letter, value});
  };
  const std::vector<std::string_view> letters = letters_of(text);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const auto first = static_cast<unsigned char>(letters[i][0]);
    if (first < ' ' || letters[i].size() > 4 || (!is_of_a_string && (first == ' ' || first > '~')))
      throw DescriptionError(at, "an alphabet holds visible ASCII characters, and no spaces");
    add(std::string(letters[i]));
    if (i + 2 >= letters.size() || letters[i + 1] != "-" || !is_range(letters[i][0], letters[i + 2][0])) continue;
    i += 2;
    for (char letter = static_cast<char>(first); letter <= letters[i][0]; ++letter) add({letter});
  }
  if (options.empty()) throw DescriptionError(at, "this alphabet is empty");
  return options;
}

}  // namespace

Item parse_word(Parser& parser, LineParser& line, Block& block, const Heading& heading) {
  if (line.peek().kind != Token::Kind::text) return Item::none;
  auto word = std::make_unique<Word>();
  word->heading = heading;
  const std::string& name = heading.name.text;
  word->label = parser.new_label({name, Role::letter, 1, alphabet_of(line, parser.arguments.has_value())});
  word->rows_label = parser.new_label({name});
  for (const Heading::Dimension& dimension : heading.dimensions) {
    if (!dimension.longest) continue;
    if (heading.dimensions.size() == 2)
      throw DescriptionError(heading.name.at, "for several words of different lengths, use repeat");
    word->length_label = parser.new_label({"the length of " + name, Role::size});
  }
  word->column = parser.declare(heading.name, heading.dimensions.size(), 1, {&block, {word->label}});
  parser.add(block, heading.name.at, std::move(word));
  return heading.dimensions.size() == 2 ? Item::lines_of_words : Item::word;
}

}  // namespace rulefuzz::language
