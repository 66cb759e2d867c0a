// A problem's page as lines of plain text, whatever it was saved as.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace rulefuzz::statement {

/// A paragraph, a list's item, a heading, or a table's row with tabs between its cells. A formula has ^ and _{} as in
/// TeX, and no commands.
struct Line {
  std::string text;
  bool is_code = false;  // Then it is a whole block, as it was written.
};

struct Page {
  std::vector<Line> lines;
  bool has_lost_exponents = false;  // It was pasted as plain text, where 10^5 becomes 105.
};

/// From plain text, Markdown, HTML or TeX.
Page page_of(const std::string& saved, bool is_tex);

/// The parts of that.
std::vector<Line> lines_of_html(const std::string& html);
std::vector<Line> lines_of_tex(const std::string& tex);
std::string without_tex_commands(std::string_view text);

inline void skip_any_of(std::string_view letters, std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

}  // namespace rulefuzz::statement
