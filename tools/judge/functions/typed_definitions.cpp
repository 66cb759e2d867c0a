// The classes and functions of a C++ or Java source.
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr int kIntBits = 32;

std::vector<Token> tokens_without_directives(const std::string& source) {
  std::vector<Token> tokens = tokens_of(source);
  std::size_t directive_end = 0;
  std::erase_if(tokens, [&](const Token& token) {
    if (token.text == "#" && token.offset >= directive_end) {
      directive_end = source.find('\n', token.offset);
      while (directive_end != std::string::npos && source[directive_end - 1] == '\\')
        directive_end = source.find('\n', directive_end + 1);
    }
    return token.offset < directive_end;
  });
  return tokens;
}

Parameter typed_parameter(TokenWords words) {
  // In `int cells[]`, the name stands within the type.
  auto name = words.end() - 1;
  while (name - words.begin() > 2 && *name == "]") name -= 2;
  if (name == words.begin()) return {"", Type::spelled(words, kIntBits)};
  const std::string text(*name);
  words.erase(name);
  return {text, Type::spelled(words, kIntBits)};
}

class TypedReader {
 public:
  TypedReader(const std::string& source, bool is_java) : tokens(tokens_without_directives(source)), is_java_(is_java) {
    read_members(0, 0, tokens.size(), true);
  }

  const std::vector<Token> tokens;
  Definitions definitions{.units = {{}}};

 private:
  void read_members(std::size_t unit, std::size_t first, std::size_t end, bool is_public) {
    for (std::size_t at = first, start = first; at < end; ++at) {
      const std::string_view word = tokens[at].text;
      if (is_one_of(word, "public private protected") && matches(tokens, at + 1, ":")) {
        is_public = word == "public";
        start = ++at + 1;
      } else if (word == "@" && !matches(tokens, at + 2, "(")) {
        start = ++at + 1;
      } else if (word == "(") {
        at = read_method(unit, start, at, is_public);
        if (tokens[at].text == "}") start = at + 1;
      } else if (word == "{") {
        at = read_class(unit, start, at);
        start = at + 1;
      } else if (word == ";") {
        start = at + 1;
      }
    }
  }

  // Returns where the braces close.
  std::size_t read_class(std::size_t outer, std::size_t start, std::size_t open) {
    const std::size_t close = closing_brace(tokens, open);
    for (std::size_t at = open; outer == 0 && at-- > start;) {
      if (!is_one_of(tokens[at].text, "class struct") || at + 1 == open) continue;
      definitions.units.push_back({std::string(tokens[at + 1].text)});
      read_members(definitions.units.size() - 1, open + 1, close, is_java_ || tokens[at].text == "struct");
      break;
    }
    return close;
  }

  // Returns the last token that it took: the end of the body, or of the brackets where there is none.
  std::size_t read_method(std::size_t unit, std::size_t start, std::size_t open, bool is_public) {
    const std::size_t close = closing_bracket(tokens, open).value_or(open);
    TokenWords head;
    for (std::size_t at = start; at < open; ++at) head.push_back(tokens[at].text);
    std::size_t body = close + 1;
    // In a constructor's initializers, a brace that follows a name starts no body.
    const bool has_initializers = matches(tokens, body, ":");
    const auto is_the_body = [&] {
      return tokens[body].text == "{" && (!has_initializers || is_one_of(tokens[body - 1].text, ") }"));
    };
    while (body < tokens.size() && !is_the_body() && tokens[body].text != ";") ++body;
    const auto has = [&](std::string_view word) { return std::ranges::count(head, word) > 0; };
    if (head.empty() || has("=") || body == tokens.size() || tokens[body].text == ";") return close;
    const std::size_t end = closing_brace(tokens, body);
    Method method{.name = std::string(head.back()),
                  .is_public = is_public && !has("private") && !has("~") && !has("operator") && !has("template"),
                  .mentions = names_between(tokens, body, end)};
    std::ranges::transform(parameter_words(tokens, open), std::back_inserter(method.parameters), typed_parameter);
    head.pop_back();
    std::erase_if(head, [](std::string_view word) {
      return is_one_of(word, "public private protected static inline virtual constexpr explicit synchronized");
    });
    method.result = Type::spelled(head, kIntBits);
    if (!has("~")) definitions.units[unit].methods.push_back(std::move(method));
    return end;
  }

  bool is_java_;
};

}  // namespace

Definitions cpp_definitions(const std::string& source) {
  TypedReader reader(source, false);
  const std::vector<Token> tokens = tokens_of(source);
  for (const char* sign : {"cin > >", "( cin", ": cin ,", "cin . get", "cin . getline", "scanf (", "scanf_s (",
                           "getchar (", "getchar_unlocked (", "gets (", "stdin", "read ( 0"})
    reader.definitions.does_input = reader.definitions.does_input || find_tokens(tokens, sign);
  return reader.definitions;
}

Definitions java_definitions(const std::string& source) {
  TypedReader reader(source, true);
  reader.definitions.does_input =
      find_tokens(reader.tokens, "System . in") || find_tokens(reader.tokens, "FileDescriptor . in") ||
      find_tokens(reader.tokens, "FileReader") || find_tokens(reader.tokens, "FileInputStream");
  return reader.definitions;
}

}  // namespace rulefuzz::judge
