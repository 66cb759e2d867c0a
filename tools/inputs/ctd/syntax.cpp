#include "tools/inputs/ctd/syntax.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "tools/support/text.hpp"

namespace rulefuzz::ctd {
namespace {

using enum Kind;

constexpr int kDeepest = 200;

struct Form {
  Kind kind;
  std::size_t fewest = 0;
  std::size_t most = 0;
  int variable_at = -1;  // The operand that must be a variable, if it is given.
};

const std::map<std::string_view, Form> kFunctions{
    {"STRLEN", {length, 1, 1}},       {"ISEOF", {is_end}}, {"MATCH", {match, 1, 1}}, {"UNIQUE", {unique, 1, 99, 0}},
    {"INARRAY", {in_array, 2, 2, 1}}, {"FIXED", {option}}, {"SCIENTIFIC", {option}}};

const std::map<std::string_view, Form> kCommands{{"SPACE", {space}},
                                                 {"NEWLINE", {newline}},
                                                 {"EOF", {end_of_file}},
                                                 {"INT", {read_integer, 2, 3, 2}},
                                                 {"FLOAT", {read_real, 2, 4, 2}},
                                                 {"FLOATP", {read_places, 4, 6, 4}},
                                                 {"STRING", {read_text, 1, 1}},
                                                 {"REGEX", {read_regex, 1, 2, 1}},
                                                 {"ASSERT", {assertion, 1, 1}},
                                                 {"SET", {set, 2, 99, 0}},
                                                 {"UNSET", {unset, 1, 99, 0}},
                                                 {"REP", {repeat, 1, 2}},
                                                 {"REPI", {repeat_counting, 2, 3, 0}},
                                                 {"WHILE", {loop, 1, 2}},
                                                 {"WHILEI", {loop_counting, 2, 3, 0}},
                                                 {"IF", {branch, 1, 1}}};

// From the loosest to the tightest. A longer sign stands before one that it starts with.
const std::vector<std::vector<std::pair<std::string_view, Kind>>> kOperators{
    {{"&&", both}, {"||", either}},
    {{"<=", at_most}, {">=", at_least}, {"==", equal}, {"!=", unequal}, {"<", less}, {">", greater}},
    {{"+", add}, {"-", subtract}},
    {{"*", multiply}, {"/", divide}, {"%", remainder}},
    {{"^", power}}};
constexpr std::size_t kComparisons = 1;
constexpr std::size_t kPowers = 4;

class Parser {
 public:
  explicit Parser(std::string_view script) : script_(script) {}

  Syntax parse() {
    std::vector<Node> commands = block();
    if (!rest().empty()) fail("expected a command");
    return {std::move(commands), slots_.size()};
  }

 private:
  [[noreturn]] void fail(const std::string& why) const {
    throw ParseError(Position{}.after(script_.substr(0, at_)), why);
  }

  std::string_view rest() {
    while (at_ < script_.size() && (script_[at_] == '#' || std::isspace(script_[at_] & 0x7F) != 0))
      at_ = script_[at_] == '#' ? std::min(script_.find('\n', at_), script_.size()) : at_ + 1;
    return script_.substr(at_);
  }

  bool accept(std::string_view sign) {
    const bool is_there = rest().starts_with(sign);
    at_ += is_there ? sign.size() : 0;
    return is_there;
  }

  void expect(std::string_view sign) {
    if (!accept(sign)) fail("expected " + std::string(sign));
  }

  std::string_view next_word() {
    const std::string_view ahead = rest();
    const auto is_letter = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
    return ahead.substr(0, std::ranges::find_if_not(ahead, is_letter) - ahead.begin());
  }

  Node node(Kind kind, std::string_view word = {}) {
    if (++nodes_ > 20000) fail("the script has more than the limit of 20,000 parts");
    position_ = position_.after(script_.substr(counted_, at_ - counted_));
    counted_ = at_;
    return {.kind = kind, .word = std::string(word), .label = nodes_ * kLabelsOfANode, .at = position_};
  }

  std::vector<Node> block() {
    if (++depth_ > kDeepest) fail("this is nested too deep");
    std::vector<Node> commands;
    while (kCommands.contains(next_word())) commands.push_back(command());
    --depth_;
    return commands;
  }

  Node command() {
    Node made = call(kCommands.at(next_word()));
    if (made.kind < repeat) return made;
    made.body = block();
    if (made.kind == branch && accept("ELSE")) made.otherwise = block();
    expect("END");
    return made;
  }

  Node call(const Form& form) {
    Node made = node(form.kind, next_word());
    at_ += made.word.size();
    if (form.most == 0) return made;
    if (++depth_ > kDeepest) fail("this is nested too deep");
    expect("(");
    do {
      // A loop's last operand may be a command, which it runs between rounds.
      const bool separates = form.kind >= repeat && made.operands.size() == form.fewest;
      if (separates && !kCommands.contains(next_word())) fail("expected a command");
      made.operands.push_back(separates ? command() : expression());
    } while (accept(",") || (form.kind == set && accept("=")));
    const std::size_t count = made.operands.size();
    if (count < form.fewest || count > form.most || (form.kind == set && count % 2 != 0))
      fail(made.word + " does not take " + std::to_string(count) + " arguments");
    if (form.variable_at >= 0 && std::ssize(made.operands) > form.variable_at &&
        made.operands[form.variable_at].kind != variable)
      fail(made.word + " needs a variable as its argument " + std::to_string(form.variable_at + 1));
    expect(")");
    --depth_;
    return made;
  }

  Node expression(std::size_t level = 0) {
    if (level == kOperators.size()) return operand();
    const int depth = depth_;
    Node left = expression(level + 1);
    while (true) {
      const auto sign = std::ranges::find_if(kOperators[level], [&](const auto& entry) { return accept(entry.first); });
      if (sign == kOperators[level].end()) break;
      if (++depth_ > kDeepest) fail("this is nested too deep");
      Node joined = node(sign->second);
      joined.operands.push_back(std::move(left));
      joined.operands.push_back(expression(level + 1));
      left = std::move(joined);
    }
    depth_ = depth;
    return left;
  }

  Node operand() {
    if (++depth_ > kDeepest) fail("this is nested too deep");
    Node made = node(integer);
    const std::string_view word = next_word();
    if (accept("(")) {
      made = expression();
      expect(")");
    } else if (const bool is_minus = accept("-"); is_minus || accept("!")) {
      made.kind = is_minus ? negate : negation;
      made.operands.push_back(expression(is_minus ? kPowers : kComparisons));
    } else if (accept("\"")) {
      made.kind = text;
      made.word = quoted();
    } else if (kFunctions.contains(word)) {
      made = call(kFunctions.at(word));
    } else if (!word.empty() && std::isdigit(word[0]) != 0) {
      number(made);
    } else if (!word.empty() && std::islower(word[0]) != 0) {
      name(made);
    } else {
      fail("expected a value");
    }
    --depth_;
    return made;
  }

  void number(Node& made) {
    double ignored = 0;
    const std::string_view ahead = rest();
    made.word = {ahead.data(), std::from_chars(ahead.data(), ahead.data() + ahead.size(), ignored).ptr};
    made.kind = made.word.find_first_of(".eE") == std::string::npos ? integer : real;
    at_ += made.word.size();
  }

  void name(Node& made) {
    made.kind = variable;
    made.word = next_word();
    made.slot = slots_.emplace(made.word, slots_.size()).first->second;
    at_ += made.word.size();
    if (!accept("[")) return;
    do made.operands.push_back(expression());
    while (accept(","));
    expect("]");
  }

  std::string quoted() {
    const std::map<char, std::string> escapes{{'n', "\n"}, {'t', "\t"},  {'r', "\r"}, {'b', "\b"},
                                              {'"', "\""}, {'\\', "\\"}, {'\n', ""}};
    std::string content;
    for (; at_ < script_.size() && script_[at_] != '"'; ++at_) {
      const std::string_view escaped = script_[at_] == '\\' ? script_.substr(at_ + 1, 3) : "";
      unsigned char code = 0;
      const char* const end = std::from_chars(escaped.data(), escaped.data() + escaped.size(), code, 8).ptr;
      if (end != escaped.data()) {
        content += static_cast<char>(code);
        at_ += end - escaped.data();
      } else if (!escaped.empty() && escapes.contains(escaped[0])) {
        content += escapes.at(script_[++at_]);
      } else {
        content += script_[at_];
      }
    }
    expect("\"");
    return content;
  }

  std::string_view script_;
  std::size_t at_ = 0;
  std::size_t counted_ = 0;  // `position_` is that of this offset.
  Position position_;
  int depth_ = 0;
  choices::Label nodes_ = 0;
  std::map<std::string, std::size_t> slots_;
};

}  // namespace

Syntax parse(std::string_view script) { return Parser(script).parse(); }

}  // namespace rulefuzz::ctd
