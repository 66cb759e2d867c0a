// spdlog, behind a light header. Lines go to standard error, with control codes escaped.
#pragma once

#include <fmt/core.h>

#include <string>

namespace rulefuzz::log {

enum class Level { debug, info, warning, error };

void set_level(Level lowest);
/// Starts each line by erasing a progress line.
void share_terminal();
void write(Level level, const std::string& message);

template <class... Arguments>
void debug(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::debug, fmt::format(format, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
void info(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::info, fmt::format(format, std::forward<Arguments>(arguments)...));
}

template <class... Arguments>
void warning(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  write(Level::warning, fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace rulefuzz::log
