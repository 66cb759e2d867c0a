#include "tools/spec/statement/page.hpp"

#include <cmark.h>

#include <memory>

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

std::string html_of_markdown(const std::string& markdown) {
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_markdown_to_html(markdown.data(), markdown.size(), CMARK_OPT_UNSAFE), std::free);
  return html.get();
}

// A line of a grid may start with # too.
bool looks_like_markdown(const std::string& text) {
  const auto is_a_heading = [](std::string_view line) {
    const std::size_t title = line.find_first_not_of('#');
    return title > 0 && title < 7 && line.size() > title + 2 && line[title] == ' ' &&
           line.find_first_not_of("#. ") != std::string_view::npos;
  };
  return contains_any(text, {"```", "</p>", "</pre>", ":**"}) || std::ranges::any_of(lines_of(text), is_a_heading);
}

// Markdown may open with a tag too, and a whole page may hold a style sheet's # at the start of a line.
bool looks_like_html(const std::string& text) {
  const std::string opening = lower_case(std::string(trimmed(text).substr(0, 400)));
  return opening.starts_with('<') &&
         (contains_any(opening, {"<!doctype html", "<html"}) || !contains_any(text, {"\n#", "```"}));
}

}  // namespace

Page page_of(const std::string& saved, bool is_tex) {
  const std::string text = with_plain_spaces(saved);
  Page page;
  if (is_tex ||
      contains_any(text, {"\\begin{problem}", "\\begin{Input}", "\\section*{", "\\problemname{", "\\InputFile"})) {
    page.lines = lines_of_tex(text);
  } else if (looks_like_html(text)) {
    page.lines = lines_of_html(text);
  } else if (looks_like_markdown(text)) {
    page.lines = lines_of_html(html_of_markdown(text));
  } else {
    for (const std::string_view line : lines_of(text)) page.lines.push_back({std::string(line)});
    page.has_lost_exponents = !contains_any(text, {"^", "⁵", "⁹", "⁴", "⁶"});
  }
  return page;
}

}  // namespace rulefuzz::statement
