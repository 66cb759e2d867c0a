// The classes and functions of a Python source. Its driver is inside/rulefuzz_function.py.
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

class PythonReader {
 public:
  explicit PythonReader(const std::string& source) : source_(source), tokens_(tokens_of(source, Comments::hashes)) {
    for (std::size_t at = 0; at + 2 < tokens_.size(); ++at) {
      if (tokens_[at].text == "class" && indent_at(at) == 0) {
        definitions.units.push_back({std::string(tokens_[at + 1].text)});
        class_end_ = end_of_block(at);
      } else if (tokens_[at].text == "class" && indent_at(at)) {
        at = end_of_block(at) - 1;
      } else if (tokens_[at].text == "def" && (indent_at(at) == 0 || at < class_end_)) {
        at = read_function(at) - 1;
      } else if (matches(tokens_, at + 1, "= lambda") && indent_at(at) == 0) {
        read_lambda(at);
      }
    }
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const bool is_a_call = matches(tokens_, at + 1, "(") && (at == 0 || !is_one_of(tokens_[at - 1].text, "def ."));
      definitions.does_input = definitions.does_input || is_one_of(tokens_[at].text, "stdin fileinput") ||
                               (is_a_call && is_one_of(tokens_[at].text, "input open raw_input")) ||
                               matches(tokens_, at, "os . read");
    }
  }

  Definitions definitions{.units = {{}}};

 private:
  // Nothing unless it is the first of its line.
  [[nodiscard]] std::optional<std::size_t> indent_at(std::size_t at) const {
    const std::size_t offset = tokens_[at].offset;
    const std::size_t before = offset == 0 ? std::string::npos : source_.find_last_not_of(" \t", offset - 1);
    return before == std::string::npos || source_[before] == '\n' ? std::optional(offset - before - 1) : std::nullopt;
  }

  [[nodiscard]] std::size_t end_of_block(std::size_t heading) const {
    const std::size_t indent = indent_at(heading).value_or(0);
    int depth = 0;
    std::size_t at = heading + 1;
    for (; at < tokens_.size() && (depth > 0 || indent_at(at).value_or(indent + 1) > indent); ++at)
      depth += static_cast<int>(is_one_of(tokens_[at].text, "( [ {")) -
               static_cast<int>(is_one_of(tokens_[at].text, ") ] }"));
    return at;
  }

  [[nodiscard]] bool returns_a_value(std::size_t first, std::size_t end) const {
    for (std::size_t at = first; at < end; ++at) {
      if (tokens_[at].text == "def") at = end_of_block(at) - 1;
      if (is_one_of(tokens_[at].text, "return yield") && at + 1 < end && !indent_at(at + 1) &&
          tokens_[at + 1].text != "None")
        return true;
    }
    return false;
  }

  // With no hint, the usual names of nodes tell, in a function that takes nodes apart.
  [[nodiscard]] Type type_by_name(std::string_view name) const {
    if (name.starts_with("root") && find_tokens(tokens_, ". left")) return {Type::Kind::tree};
    return {name.starts_with("head") && find_tokens(tokens_, ". next") ? Type::Kind::linked_list : Type::Kind::unknown};
  }

  // Returns the token after it.
  std::size_t read_function(std::size_t def) {
    const std::size_t end = end_of_block(def);
    const std::size_t close = closing_bracket(tokens_, def + 2).value_or(end - 1);
    Unit& unit = def < class_end_ ? definitions.units.back() : definitions.units.front();
    const std::string_view name = tokens_[def + 1].text;
    Method method{.name = name == "__init__" ? unit.name : std::string(name),
                  .is_public = !name.starts_with('_'),
                  .returns_a_value = returns_a_value(close, end),
                  .mentions = names_between(tokens_, close, end)};
    std::vector<TokenWords> parameters = parameter_words(tokens_, def + 2);
    const bool has_self = !unit.name.empty() && tokens_[def - 1].text != "staticmethod";
    if (has_self && !parameters.empty()) parameters.erase(parameters.begin());
    for (const TokenWords& words : parameters) {
      if (is_one_of(words.front(), "* /")) continue;
      method.parameters.push_back({std::string(words.front()), words.size() > 2
                                                                   ? Type::spelled({words.begin() + 2, words.end()}, 0)
                                                                   : type_by_name(words.front())});
    }
    TokenWords result;
    for (std::size_t at = close + 3; matches(tokens_, close + 1, "- >") && at < end && tokens_[at].text != ":"; ++at)
      result.push_back(tokens_[at].text);
    method.result = Type::spelled(result, 0);
    unit.methods.push_back(std::move(method));
    return end;
  }

  void read_lambda(std::size_t name) {
    Method method{.name = std::string(tokens_[name].text),
                  .mentions = names_between(tokens_, name + 1, end_of_block(name))};
    for (std::size_t at = name + 3; at < tokens_.size() && tokens_[at].text != ":"; ++at) {
      if (is_one_of(tokens_[at - 1].text, "lambda ,")) method.parameters.push_back({std::string(tokens_[at].text)});
    }
    definitions.units.front().methods.push_back(std::move(method));
  }

  const std::string& source_;
  std::vector<Token> tokens_;
  std::size_t class_end_ = 0;
};

}  // namespace

Definitions python_definitions(const std::string& source) { return PythonReader(source).definitions; }

void drive_python(const Function& function, Recipe& recipe) {
  recipe.language.environment.push_back("RULEFUZZ_FUNCTION=" + plan_for_a_script(function));
}

}  // namespace rulefuzz::judge
