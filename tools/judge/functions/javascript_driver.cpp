// The classes and functions of a JavaScript source, and their driver.
#include <fmt/core.h>

#include "tools/judge/embedded.hpp"
#include "tools/judge/functions/drivers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr int kExactBits = 54;  // Of a Number, with its sign.

// The types after each such tag of a comment, in order.
std::vector<Type> documented_types(std::string_view comment, std::string_view tag) {
  std::vector<Type> types;
  for (std::size_t at = 0; (at = comment.find(tag, at)) != std::string_view::npos; ++at) {
    const std::string_view line = comment.substr(at, comment.find('\n', at) - at);
    const std::size_t open = line.find('{');
    TokenWords words;
    for (const Token& token : tokens_of(open < line.rfind('}') ? line.substr(open + 1, line.find('}') - open - 1) : ""))
      words.push_back(token.text);
    types.push_back(Type::spelled(words, kExactBits));
  }
  return types;
}

void limit_numbers(Type& type) {
  type.bits = kExactBits;
  for (Type& item : type.item) limit_numbers(item);
}

class ScriptReader {
 public:
  explicit ScriptReader(const std::string& source) : source_(source), tokens_(tokens_of(source)) {
    for (std::size_t at = 0; at + 2 < tokens_.size(); ++at) at = read_statement(at);
    // A function with methods on its prototype is their constructor.
    std::vector<Method>& loose = definitions.units.front().methods;
    for (Unit& unit : definitions.units) {
      if (const auto made = std::ranges::find(loose, unit.name, &Method::name); made != loose.end()) {
        unit.methods.push_back(*made);
        loose.erase(made);
      }
    }
    definitions.does_input = contains_any(source, {"/dev/stdin", "process.stdin"}) ||
                             find_tokens(tokens_, "readFileSync") || find_tokens(tokens_, "createInterface");
  }

  Definitions definitions{.units = {{}}, .takes_any_top_level_function = true};

 private:
  // Returns the last token that it took.
  std::size_t read_statement(std::size_t at) {
    const std::string_view word = tokens_[at].text;
    if (word == "class") return read_class(at);
    if (word == "function" && matches(tokens_, at + 2, "(")) return read_function("", at, at + 1, at + 2);
    const bool is_a_method = matches(tokens_, at + 1, ". prototype .");
    const std::size_t name = is_a_method ? at + 4 : is_one_of(word, "var let const") ? at + 1 : at;
    if (!matches(tokens_, name + 1, "=") || (name == at && at > 0 && tokens_[at - 1].text == "."))
      return word == "{" ? closing_brace(tokens_, at) : at;
    std::size_t open = name + 2;
    const bool has_the_keyword = matches(tokens_, open, "function");
    if (has_the_keyword) open += matches(tokens_, open + 1, "(") ? 1 : 2;
    const std::size_t close = matches(tokens_, open, "(") ? closing_bracket(tokens_, open).value_or(open) : open;
    if (!has_the_keyword && !matches(tokens_, close + 1, "= >")) return at;
    return read_function(is_a_method ? word : "", at, name, open);
  }

  std::size_t read_class(std::size_t keyword) {
    std::size_t at = keyword;
    while (at + 1 < tokens_.size() && tokens_[at].text != "{") ++at;
    const std::size_t close = closing_brace(tokens_, at);
    const std::string_view name =
        tokens_[matches(tokens_, keyword + 1, "{") && keyword > 1 ? keyword - 2 : keyword + 1].text;
    while (++at < close) {
      const bool has_a_body =
          matches(tokens_, at + 1, "(") && matches(tokens_, closing_bracket(tokens_, at + 1).value_or(at) + 1, "{");
      if (has_a_body) at = read_function(name, at, at, at + 1);
      if (tokens_[at].text == "{") at = closing_brace(tokens_, at);
    }
    return close;
  }

  [[nodiscard]] bool returns_a_value(std::size_t body, std::size_t end) const {
    for (std::size_t at = body + 1; at < end; ++at) {
      if (tokens_[at].text == "function" || matches(tokens_, at, "= > {")) {
        while (at < end && tokens_[at].text != "{") ++at;
        at = closing_brace(tokens_, at);
      } else if (tokens_[at].text == "return" && !is_one_of(tokens_[at + 1].text, "; }") &&
                 source_.find('\n', tokens_[at].offset) > tokens_[at + 1].offset) {
        return true;
      }
    }
    return false;
  }

  // `open` is its bracket, or else its one parameter.
  std::size_t read_function(std::string_view owner, std::size_t start, std::size_t name, std::size_t open) {
    const bool has_brackets = matches(tokens_, open, "(");
    std::size_t body = (has_brackets ? closing_bracket(tokens_, open).value_or(open) : open) + 1;
    body += matches(tokens_, body, "= >") ? 2 : 0;
    if (body >= tokens_.size()) return start;
    const bool has_braces = matches(tokens_, body, "{");
    std::size_t end = has_braces ? closing_brace(tokens_, body) : body;
    while (!has_braces && end + 1 < tokens_.size() && tokens_[end].text != ";" &&
           source_[tokens_[end + 1].offset - 1] != '\n')
      end = tokens_[end + 1].text == "{" ? closing_brace(tokens_, end + 1) : end + 1;
    Method method{.name = std::string(tokens_[name].text == "constructor" ? owner : tokens_[name].text),
                  .is_public = !tokens_[name].text.starts_with('_') && (name == 0 || tokens_[name - 1].text != "#"),
                  .returns_a_value = !has_braces || returns_a_value(body, end),
                  .mentions = names_between(tokens_, body, end + 1)};
    const std::size_t after_the_last = start == 0 ? 0 : tokens_[start - 1].offset;
    std::string_view comment = std::string_view(source_).substr(after_the_last, tokens_[start].offset - after_the_last);
    comment.remove_prefix(contains(comment, "/**") ? comment.rfind("/**") : comment.size());
    const std::vector<TokenWords> parameters =
        has_brackets ? parameter_words(tokens_, open) : std::vector<TokenWords>{{tokens_[open].text}};
    std::vector<Type> types = documented_types(comment, "@param");
    if (types.size() != parameters.size()) types.assign(parameters.size(), {});
    for (std::size_t place = 0; place < parameters.size(); ++place) {
      limit_numbers(types[place]);
      const bool is_a_name = parameters[place].size() == 1;
      method.parameters.push_back(
          {is_a_name ? std::string(parameters[place].front()) : fmt::format("argument{}", place + 1), types[place]});
    }
    if (const std::vector<Type> results = documented_types(comment, "@return"); !results.empty())
      method.result = results.front();
    if (std::ranges::count(definitions.units, owner, &Unit::name) == 0)
      definitions.units.push_back({std::string(owner)});
    std::ranges::find(definitions.units, owner, &Unit::name)->methods.push_back(std::move(method));
    return end;
  }

  const std::string& source_;
  std::vector<Token> tokens_;
};

}  // namespace

Definitions javascript_definitions(const std::string& source) { return ScriptReader(source).definitions; }

void drive_javascript(const Function& function, Recipe& recipe) {
  std::string& source = recipe.files.at(recipe.language.source);
  const std::vector<Token> tokens = tokens_of(source);
  std::string nodes;
  for (const auto& [name, definition] :
       {std::pair<std::string, std::string>(
            "ListNode", "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }\n"),
        {"TreeNode",
         "function TreeNode(val = 0, left = null, right = null) { this.val = val; this.left = left; this.right = "
         "right; }\n"}}) {
    if (!defines_class(tokens, name) && !find_tokens(tokens, "function " + name) && !find_tokens(tokens, name + " ="))
      nodes += definition;
  }
  const std::string quiet = find_tokens(tokens, "process . stdout")
                                ? "const console = rulefuzzQuiet(), process = console; "
                                : "const console = rulefuzzQuiet(); ";
  source =
      fmt::format("{}{}\n;{}{}rulefuzzDrive({}, {}, ListNode, TreeNode);\n", quiet,
                  source.starts_with("#!") ? "//" + source : source, nodes, embedded("tools/judge/inside/function.js"),
                  plan_for_a_script(function), function.owner.empty() ? function.entry().name : function.owner);
}

}  // namespace rulefuzz::judge
