#include "tools/judge/functions/drivers.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

Value text_value(std::string text) { return {Value::Kind::text, std::move(text)}; }

Value kind_value(const Type& type) {
  constexpr std::array kNames{"unknown", "none", "boolean",     "integer", "real", "letter",
                              "text",    "",     "linked_list", "tree",    ""};
  if (type.kind == Type::Kind::list) return Value::list_of({kind_value(type.item.front())});
  return text_value(kNames.at(static_cast<std::size_t>(type.kind)));
}

}  // namespace

std::vector<TokenWords> parameter_words(const std::vector<Token>& tokens, std::size_t open) {
  std::vector<TokenWords> all(1);
  int depth = 0;
  bool is_in_a_default = false;
  for (std::size_t at = open + 1; at < closing_bracket(tokens, open).value_or(0); ++at) {
    const std::string_view word = tokens[at].text;
    depth += static_cast<int>(is_one_of(word, "( [ { <")) - static_cast<int>(is_one_of(word, ") ] } >"));
    is_in_a_default = depth == 0 && is_one_of(word, ", =") ? word == "=" : is_in_a_default;
    if (depth == 0 && word == ",") {
      all.emplace_back();
    } else if (!is_in_a_default) {
      all.back().push_back(word);
    }
  }
  std::erase_if(all, [](const TokenWords& words) { return words.empty() || words == TokenWords{"void"}; });
  return all;
}

std::size_t closing_brace(const std::vector<Token>& tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < tokens.size(); ++at) {
    depth += static_cast<int>(tokens[at].text == "{") - static_cast<int>(tokens[at].text == "}");
    if (depth == 0) return at;
  }
  return tokens.size() - 1;
}

std::set<std::string> names_between(const std::vector<Token>& tokens, std::size_t first, std::size_t end) {
  std::set<std::string> names;
  for (std::size_t at = first; at < std::min(end, tokens.size()); ++at) names.emplace(tokens[at].text);
  return names;
}

bool defines_class(const std::vector<Token>& tokens, const std::string& name) {
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at].text == name && is_one_of(tokens[at - 1].text, "class struct record") && tokens[at + 1].text != "*")
      return true;
  }
  return false;
}

std::string plan_for_a_script(const Function& function) {
  const auto flag = [](bool is_set) { return Value{Value::Kind::boolean, is_set ? "true" : "false"}; };
  std::vector<Value> methods;
  for (const Method& method : function.methods) {
    std::vector<Value> kinds;
    for (const Parameter& parameter : method.parameters) kinds.push_back(kind_value(parameter.type));
    methods.push_back(Value::list_of({text_value(method.name), kind_value(method.result), Value::list_of(kinds)}));
  }
  return Value::list_of({text_value(function.owner), flag(function.is_a_stream), flag(function.has_usual_imports()),
                         Value::list_of(methods)})
      .json();
}

}  // namespace rulefuzz::judge
