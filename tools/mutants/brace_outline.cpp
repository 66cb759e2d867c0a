#include "tools/mutants/outline.hpp"

namespace rulefuzz::mutants {
namespace {

using enum Region::Form;

constexpr int kDeepestNesting = 200;

// Each step takes the place where something starts, and returns the place after it.
class BraceReader {
 public:
  explicit BraceReader(const Code& code) : code_(code), is_script_(code.syntax.has_optional_semicolons) {
    outline_.scopes.resize(code.size());
  }

  Outline read() {
    for (std::size_t at = 0; at < code_.size();) at = statement_at(at, {.runs = is_script_});
    return std::move(outline_);
  }

 private:
  struct Context {
    bool runs = false;  // It is within a function.
    bool is_in_loop = false;
    bool is_lone = false;
    int depth = 0;
  };

  void add(Region::Form form, std::size_t first, std::size_t last, const Context& context) {
    if (!context.runs || first > last || last >= code_.size()) return;
    for (std::size_t at = first; form != gap && at <= last; ++at) {
      if (code_.is_directive(at) || opens_code(at)) return;
    }
    outline_.regions.push_back({form, first, last, context.is_in_loop, context.is_lone});
  }

  // A function's body, and no list of values.
  [[nodiscard]] bool opens_code(std::size_t at) const {
    if (!code_.is(at, "{")) return false;
    std::size_t before = at - 1;
    while (code_.is_word(before) || code_.is(before, ". , ::")) {
      if (code_.is(before, "throws const noexcept override")) return code_.is(before - 1, ")");
      --before;
    }
    const bool has_return_type = before + 1 < at && code_.is(before, "->") && code_.is(before - 1, ")");
    const bool is_c_literal =
        code_.syntax.has_macros_and_pointers && code_.is(code_.partner(at - 1) - 1, "= return ( ,");
    return has_return_type || (code_.is(at - 1, ") => -> static") && !is_c_literal);
  }

  std::size_t block_at(std::size_t open, Context context) {
    const std::size_t close = code_.partner(open);
    context.is_lone = false;
    if (!code_.is(open + 1, "case default super this") && !code_.is_string(open + 1)) add(gap, open, open, context);
    for (std::size_t at = open + 1; at < close;) at = statement_at(at, context);
    return close + 1;
  }

  std::size_t statement_at(std::size_t at, Context context) {
    if (++context.depth > kDeepestNesting) return code_.size();
    if (code_.is_directive(at) || code_.is(at, "; }")) return at + 1;
    const Context body{context.runs, context.is_in_loop, true, context.depth};
    if (code_.is(at, "{")) return scoped(at, block_at(at, context));
    if (code_.is(at, "else try finally")) return statement_at(at + 1, body);
    if (code_.is(at, "do")) return statement_at(at + 1, {context.runs, true, true, context.depth});
    if (code_.is(at, "case default public private protected") && (code_.is(at + 1, ":") || code_.is(at, "case"))) {
      while (at < code_.size() && !code_.is(at, ": ->")) ++at;
      return at + 1;
    }
    if (code_.is_name(at) && code_.is(at + 1, ":")) return at + 2;
    // A macro that stands for a loop is followed by a statement, and a call by no word.
    const std::size_t next = code_.after(at + 1);
    const bool is_macro =
        code_.syntax.has_macros_and_pointers && code_.is_name(at) && (code_.is_word(next) || code_.is(next, "{"));
    if (context.runs && code_.is(at + 1, "(") && (is_macro || code_.is(at, "if while for switch catch")))
      return controlled_at(at, body);
    return plain_at(at, context);
  }

  std::size_t scoped(std::size_t first, std::size_t end) {
    outline_.close_scope({first, end - 1});
    return end;
  }

  std::size_t controlled_at(std::size_t at, Context body) {
    const std::size_t close = code_.partner(at + 1);
    if (code_.is(at, "if while")) add_condition(at + 2, close - 1, body);
    if (code_.is(at, "for")) add_loop_header(at + 2, close, body);
    body.is_in_loop = body.is_in_loop || !code_.is(at, "if switch catch");
    std::size_t end = scoped(at, statement_at(close + 1, body));
    if (code_.is(at, "if") && code_.is(end, "else")) end = statement_at(end, body);
    return end;
  }

  // Java must see that `while (true)` never ends.
  void add_condition(std::size_t first, std::size_t last, const Context& context) {
    const bool has_more = find(first, last + 1, ";") <= last || declares(first);
    if (!has_more && !(first == last && code_.is(first, "true"))) add(condition, first, last, context);
  }

  void add_loop_header(std::size_t first, std::size_t close, const Context& context) {
    const std::size_t start_end = find(first, close, ";");
    if (start_end == close) return;
    const std::size_t test_end = find(start_end + 1, close, ";");
    add_values(first, start_end, context);
    add_condition(start_end + 1, test_end - 1, context);
    add_values(test_end + 1, close, context);
  }

  // What stands to the right of each assignment.
  void add_values(std::size_t first, std::size_t end, const Context& context) {
    for (std::size_t at = first; at < end; at = code_.after(at)) {
      if (!code_.is_assignment(at)) continue;
      const std::size_t stop = find(at, end, ", ;");
      const bool is_a_list = code_.syntax.has_types && (code_.is(at + 1, "{ new") || code_.is_string(at + 1));
      if (!is_a_list) add(value, at + 1, stop - 1, context);
      at = stop - 1;
    }
  }

  /// The first of `words` outside brackets, or else `end`.
  [[nodiscard]] std::size_t find(std::size_t at, std::size_t end, std::string_view words) const {
    while (at < end && !code_.is(at, words)) at = code_.after(at);
    return std::min(at, end);
  }

  [[nodiscard]] bool declares(std::size_t at) const {
    if (code_.is(at, "let var const auto using typedef import export")) return true;
    if (!code_.is_word(at) || code_.is(at, "return throw delete goto new await yield assert typeof")) return false;
    while (code_.is(at + 1, ":: .") && code_.is_word(at + 2)) at += 2;
    if (code_.is_angle_bracket(at + 1) || (code_.is(at + 1, "[") && code_.is(at + 2, "]"))) return true;
    const bool is_pointer = code_.is(at + 1, "* ** &") && code_.is_name(at + 2) && code_.is(at + 3, "= ; , [");
    return (code_.is_word(at + 1) && !code_.is(at + 1, "and or in instanceof")) ||
           (is_pointer && code_.syntax.has_macros_and_pointers);
  }

  // JavaScript needs no semicolon where the next line cannot go on from this one.
  [[nodiscard]] bool ends_with_its_line(std::size_t at) const {
    const bool is_complete =
        code_.is_word(at) || code_.is_number(at) || code_.is_string(at) || code_.is(at, ") ] } ` ++ --");
    return is_script_ && code_.line(at + 1) > code_.line(at) && is_complete &&
           (code_.is_word(at + 1) || code_.is(at + 1, "++ --"));
  }

  // A declaration, a definition or an expression.
  std::size_t plain_at(std::size_t first, const Context& context) {
    const std::size_t regions_before = outline_.regions.size();
    bool defines_a_type = false;
    bool is_a_value = false;
    std::size_t last = first;
    for (std::size_t bracket_end = first; last < code_.size(); ++last) {
      const bool is_outside = last >= bracket_end;
      defines_a_type = defines_a_type || code_.is(last, "class struct namespace interface enum union");
      is_a_value = is_a_value || (is_outside && code_.is(last, "= return") && !code_.is(last - 1, "operator"));
      if (code_.is(last, "{") && (opens_code(last) || (defines_a_type && !is_a_value))) {
        last = block_at(last, {.runs = opens_code(last), .depth = context.depth}) - 1;
        if (is_outside && !is_a_value) return scoped(first + 1, last + 1);
        const std::size_t open = code_.partner(last);
        outline_.close_scope(
            {code_.partner(open - (code_.is(open - 1, "=> ->") ? 2 : 1)), last});  // With its parameters.
      } else if (is_outside) {
        bracket_end = code_.after(last);
      }
      if (last + 1 >= bracket_end && (code_.is(last, ";") || code_.is(last + 1, "}") || ends_with_its_line(last)))
        break;
    }
    if (outline_.regions.size() == regions_before) add_plain(first, last, context);
    return last + 1;
  }

  void add_plain(std::size_t first, std::size_t last, const Context& context) {
    if (code_.is_string(first) || (code_.is(first, "super this") && code_.is(first + 1, "("))) return;
    if (!declares(first)) return add(statement, first, last, context);
    if (!code_.is(first, "static const constexpr") || is_script_) add_values(first, last + 1, context);
    if (!context.is_lone && code_.is(last, ";")) add(gap, last, last, context);
  }

  const Code& code_;
  bool is_script_;
  Outline outline_;
};

}  // namespace

Outline outline_by_braces(const Code& code) { return BraceReader(code).read(); }

}  // namespace rulefuzz::mutants
