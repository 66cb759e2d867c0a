// How text looks on a terminal.
#pragma once

#include "tools/report/locale.hpp"

namespace rulefuzz::report {

enum class Tone { bold = 1, faint = 2, bad = 31, good = 32, notice = 33 };

struct Style {
  Locale locale;
  bool colour = false;
  std::size_t width = 100;

  [[nodiscard]] std::string paint(Tone tone, const std::string& text) const {
    return colour ? "\x1b[" + std::to_string(static_cast<int>(tone)) + "m" + text + "\x1b[0m" : text;
  }
};

/// The play's frames side by side, in as many rows as the width needs.
std::string draw_play(const Play& play, const Style& style);

/// Aligned columns. Cells may hold colour, and must already be printable.
std::string draw_table(const std::vector<std::vector<std::string>>& rows, const std::string& indent = "");

}  // namespace rulefuzz::report
