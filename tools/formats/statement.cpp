#include "tools/formats/statement.hpp"

#include <cmark.h>
#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::formats {
namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::string rendered(const Tree& tree) {
  const std::unique_ptr<char, decltype(&std::free)> tex(cmark_render_latex(tree.get(), CMARK_OPT_DEFAULT, 0),
                                                        std::free);
  return tex.get();
}

std::string escaped(const std::string& text) {
  const Tree tree(cmark_node_new(CMARK_NODE_TEXT), cmark_node_free);
  cmark_node_set_literal(tree.get(), text.c_str());
  return std::string(trimmed(rendered(tree)));
}

std::string mark_of(std::size_t formula) { return fmt::format("RULEFUZZFORMULA{}X", formula); }

// Where the formula or the code that starts at `at` ends. As in Pandoc, "$5 and $6" holds no formula.
std::size_t end_of_span(std::string_view text, std::size_t at) {
  const std::string_view fence = text.substr(at, text.find_first_not_of(text[at], at) - at);
  const std::size_t close = text.find(fence, at + fence.size());
  if (close == std::string_view::npos) return at + fence.size();
  const std::string_view inner = text.substr(at + fence.size(), close - at - fence.size());
  const bool is_price = fence == "$" && (trimmed(inner) != inner || contains(inner, "\n\n") ||
                                         text.find_first_of("0123456789", close) == close + 1);
  return (is_price ? at : close) + fence.size();
}

// CommonMark knows no formulas, so marks stand in for them.
std::string tex_of_markdown(std::string_view markdown) {
  std::vector<std::string_view> formulas;
  std::string text;
  for (std::size_t at = 0; at < markdown.size();) {
    const char sign = markdown[at];
    const std::size_t end = sign == '$' || sign == '`' ? end_of_span(markdown, at) : at + (sign == '\\' ? 2 : 1);
    const std::string_view span = markdown.substr(at, end - at);
    const bool is_formula = sign == '$' && span.size() > 2;
    // A bare < would start HTML, which LaTeX drops.
    text += is_formula ? mark_of(formulas.size()) : sign == '<' ? "&lt;" : std::string(span);
    if (is_formula) formulas.push_back(span);
    at = end;
  }
  std::string tex = rendered(Tree(cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free));
  for (const char* heading : {"\\section{", "\\subsection{"}) tex = replaced(tex, heading, "\\section*{");
  tex = replaced(replaced(tex, "\\subsubsection{", "\\subsection*{"), "&lt;", "<");
  for (std::size_t i = 0; i < formulas.size(); ++i) tex = replaced(tex, mark_of(i), formulas[i]);
  return tex;
}

}  // namespace

std::string plain_statement(const Specification& spec) {
  if (!spec.statement.empty()) return spec.statement;
  return "This problem has no statement yet.\n" +
         (spec.input.empty() ? "" : "\n# Input\n\n```\n" + std::string(trimmed(spec.input)) + "\n```\n");
}

std::string tex_statement(const Specification& spec) {
  std::string statement = spec.statement_is_tex ? spec.statement : tex_of_markdown(plain_statement(spec));
  if (contains(statement, "\\problemname")) return statement;
  const std::string title = printable(spec.title, true);
  const std::string plain_name = escaped(title) == title ? "" : "%% plainproblemname: " + title + "\n";
  return "\\problemname{" + escaped(title) + "}\n" + plain_name + "\n" + statement;
}

}  // namespace rulefuzz::formats
