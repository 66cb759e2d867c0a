// The examples of a function, as LeetCode and Programmers show them.
#include "tools/spec/statement/statement.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr std::string_view kBetweenValues = " \t\n,|`";

std::size_t end_of_value(std::string_view text) {
  if (!contains("[\"'", text.substr(0, 1))) return std::min(text.find_first_of(kBetweenValues), text.size());
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote != 0) {
      at += letter == '\\' ? 1 : 0;
      if (letter == quote) quote = 0;
    } else {
      depth += static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
      if (letter == '"' || letter == '\'') quote = letter;
    }
    if (depth == 0 && quote == 0) return at + 1;
  }
  return text.size();
}

// Nothing is taken unless a value follows. Some pages write theirs as Python does.
std::optional<Value> take_value(std::string_view& text) {
  std::string_view rest = text;
  skip_any_of(kBetweenValues, rest);
  if (rest.empty()) return std::nullopt;
  const std::string written(rest.substr(0, end_of_value(rest)));
  std::optional<Value> value = value_in(written);
  if (!value)
    value = value_in(
        replaced(replaced(replaced(replaced(written, "'", "\""), "True", "true"), "False", "false"), "None", "null"));
  if (value) text = rest.substr(written.size());
  return value;
}

std::string take_name(std::string_view& text) {
  std::string_view rest = text;
  skip_any_of(kBetweenValues, rest);
  std::size_t end = 0;
  while (end < rest.size() && (std::isalnum(rest[end] & 0x7F) != 0 || rest[end] == '_')) ++end;
  const std::size_t sign = rest.find_first_not_of(" \n", end);
  if (end == 0 || sign == std::string_view::npos || rest[sign] != '=') return "";
  text = rest.substr(sign + 1);
  return std::string(rest.substr(0, end));
}

bool take_label(std::string_view& text, std::string_view label) {
  skip_any_of(" \t\n*`", text);
  if (!text.starts_with(label)) return false;
  text.remove_prefix(label.size());
  skip_any_of(":*", text);
  return true;
}

void add_labelled(std::string_view text, std::vector<Example>& examples) {
  for (std::size_t at = 0; (at = text.find("Input")) != std::string_view::npos;) {
    text.remove_prefix(at);
    take_label(text, "Input");
    Example example;
    for (bool has_more = true; has_more;) {
      const std::string name = take_name(text);
      std::optional<Value> value = take_value(text);
      has_more = value.has_value();
      if (value) example.arguments.push_back(std::move(*value));
      if (value && !name.empty()) example.names.push_back(name);
    }
    const bool has_an_output = take_label(text, "Output");
    if (has_an_output) example.result = take_value(text);
    if (!example.arguments.empty() && (has_an_output || text.empty() || text.starts_with("Input")))
      examples.push_back(std::move(example));
  }
}

void add_tabled(std::string_view text, std::vector<Example>& examples) {
  std::vector<std::string> names;
  for (std::string_view row : lines_of(text)) {
    const std::string spaced = replaced(replaced(std::string(row), "|", " "), "`", " ");
    const std::vector<std::string_view> cells = words_of(spaced);
    if (cells.size() > 1 && is_one_of(lower_case(std::string(cells.back())), "result return answer output 결과")) {
      names.assign(cells.begin(), cells.end() - 1);
      continue;
    }
    Example example{names};
    while (std::optional<Value> value = take_value(row)) example.arguments.push_back(std::move(*value));
    skip_any_of(kBetweenValues, row);
    if (names.empty() || !row.empty() || example.arguments.size() != names.size() + 1) continue;
    example.result = std::move(example.arguments.back());
    example.arguments.pop_back();
    examples.push_back(std::move(example));
  }
}

}  // namespace

std::vector<Example> examples_on(const Page& page) {
  std::string text;
  for (const Line& line : page.lines) text += line.text + '\n';
  text = replaced(replaced(text, "“", "\""), "”", "\"");
  std::vector<Example> examples;
  add_labelled(text, examples);
  if (examples.empty()) add_tabled(text, examples);
  return examples;
}

}  // namespace rulefuzz::statement
