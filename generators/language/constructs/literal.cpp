// "push", 0: an item that is always this word or number. "" stands for a blank line.
#include <sstream>

#include "generators/language/constructs.hpp"

namespace rulefuzz::language {
namespace {

class Literal final : public Construct {
 public:
  void run(Medium& medium) const override {
    for (const std::string& word : words) medium.literal(word, is_text);
  }

  std::vector<std::string> words;
  bool is_text = false;
};

std::vector<std::string> take_literal(LineParser& line) {
  const bool is_negative = line.sees("-") && line.peek(1).kind == Token::Kind::number && line.accept("-");
  if (line.peek().kind == Token::Kind::number) return {(is_negative ? "-" : "") + line.take().text};
  if (!line.peek().is_quoted() || line.peek().text.empty()) return {};
  std::vector<std::string> words;
  std::istringstream quoted(line.peek().text);
  for (std::string word; quoted >> word;) words.push_back(word);
  const auto is_visible = [](char c) { return c >= ' ' && c <= '~'; };
  if (words.empty() || !std::all_of(line.peek().text.begin(), line.peek().text.end(), is_visible))
    line.fail("a quoted ASCII word");
  line.take();
  return words;
}

}  // namespace

bool parse_literal(Parser& parser, LineParser& line, Block& block) {
  const Position at = line.peek().at;
  auto literal = std::make_unique<Literal>();
  literal->is_text = line.peek().is_quoted();
  literal->words = take_literal(line);
  if (literal->words.empty() && !line.peek().is_quoted()) return false;
  if (literal->words.empty()) line.take();
  if (parser.arguments && parser.repeat_depth == 0)
    throw DescriptionError(at, "a function's argument needs its name, as in k = 3");
  parser.add(block, at, std::move(literal));
  return true;
}

std::vector<std::string> literal_words(const SourceLine& source) {
  const Glossary none;
  LineParser line(source, none);
  std::vector<std::string> all;
  do {
    const std::vector<std::string> words = take_literal(line);
    if (words.empty()) return {};
    all.insert(all.end(), words.begin(), words.end());
  } while (line.accept(","));
  return all;
}

}  // namespace rulefuzz::language
