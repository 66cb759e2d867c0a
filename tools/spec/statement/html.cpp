// The lines of an HTML page.
#include <gumbo.h>

#include <memory>
#include <span>

#include "tools/spec/statement/page.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

constexpr int kDeepestElement = 200;

std::string_view attribute_of(const GumboElement& element, const char* name) {
  const GumboAttribute* const found = gumbo_get_attribute(&element.attributes, name);
  return found != nullptr ? found->value : "";
}

std::string tag_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  GumboStringPiece name = element.original_tag;
  gumbo_tag_from_original_text(&name);
  return name.data != nullptr ? lower_case({name.data, name.length}) : "";
}

// A formula that was drawn by a script stands there two or three times. Its TeX is the one that is read.
bool is_left_out(const std::string& tag, const GumboElement& element) {
  if (tag == "script") return !attribute_of(element, "type").starts_with("math/tex");
  const auto is_a_drawing = [](std::string_view name) {
    return is_one_of(name, "katex-html MathJax MathJax_Preview MathJax_Display");
  };
  return is_one_of(tag, "head style button svg nav mjx-math mjx-assistive-mml mrow") ||
         (tag != "mjx-container" && std::ranges::any_of(words_of(attribute_of(element, "class")), is_a_drawing));
}

// BaekjoonHub saves a<b as it reads. That opens a tag, which runs on to the end of the next real one.
std::string_view text_taken_for_a_tag(const GumboNode& node) {
  const std::string_view tag(node.v.element.original_tag.data, node.v.element.original_tag.length);
  const bool is_a_copy = (node.parse_flags & GUMBO_INSERTION_BY_PARSER) != 0;
  const std::string_view text = tag.substr(0, tag.rfind('<'));
  return is_a_copy || contains(text, "=\"") ? "" : text;
}

class HtmlReader {
 public:
  std::vector<Line> read(const GumboNode& root) {
    visit(root, 0);
    end_line();
    return std::move(lines_);
  }

 private:
  void end_line() {
    if (is_in_code_) {
      if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
    } else if (!trimmed(text_).empty()) {
      lines_.push_back({with_plain_spaces(trimmed(std::exchange(text_, "")))});
    }
  }

  void add_text(std::string_view text) {
    if (is_in_code_) return static_cast<void>(text_ += text);
    for (std::size_t at = 0; at < text.size(); ++at) {
      // The rows of a Markdown table, and the parts of an example, are lines of one paragraph.
      if (text[at] == '\n' && (text.substr(at + 1).starts_with('|') || text_.starts_with("Input:"))) end_line();
      text_ += text[at] == '\n' || text[at] == '\t' ? ' ' : text[at];
    }
  }

  void visit_children(const GumboElement& element, int depth) {
    for (const void* child : std::span(element.children.data, element.children.length))
      visit(*static_cast<const GumboNode*>(child), depth + 1);
  }

  void visit(const GumboNode& node, int depth) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) return add_text(node.v.text.text);
    if (node.type != GUMBO_NODE_ELEMENT || depth > kDeepestElement) return;
    const GumboElement& element = node.v.element;
    const std::string tag = tag_of(element);
    if (is_left_out(tag, element)) return;
    if (const std::string_view text = text_taken_for_a_tag(node); !text.empty()) {
      add_text(text);
      return visit_children(element, depth);
    }
    const bool starts_code = tag == "pre" && !is_in_code_;
    const bool is_a_block = is_one_of(tag, "p div li ul ol tr table br hr pre section h1 h2 h3 h4 h5 h6 dt dd") &&
                            (cells_open_ == 0 || is_in_code_ || starts_code);
    const bool is_a_cell = tag == "td" || tag == "th";
    const bool is_a_script = !is_in_code_ && (tag == "sup" || tag == "sub");
    if (is_a_block) end_line();
    if (starts_code) text_.clear();
    if (is_a_script) text_ += tag == "sup" ? "^{" : "_{";
    is_in_code_ = is_in_code_ || starts_code;
    cells_open_ += is_a_cell ? 1 : 0;
    visit_children(element, depth);
    cells_open_ -= is_a_cell ? 1 : 0;
    if (is_a_script || is_a_cell) text_ += is_a_cell ? '\t' : '}';
    if (is_a_block) end_line();
    if (!starts_code) return;
    lines_.push_back({with_plain_spaces(std::exchange(text_, "")), true});
    is_in_code_ = false;
  }

  std::vector<Line> lines_;
  std::string text_;
  bool is_in_code_ = false;
  int cells_open_ = 0;
};

}  // namespace

std::vector<Line> lines_of_html(const std::string& html) {
  const std::unique_ptr<GumboOutput, void (*)(GumboOutput*)> parsed(
      gumbo_parse_with_options(&kGumboDefaultOptions, html.data(), html.size()),
      [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); });
  return HtmlReader().read(*parsed->root);
}

}  // namespace rulefuzz::statement
