// fmt is compiled into this one file, and the others link to it.
#define FMT_HEADER_ONLY

#include "tools/support/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>

#include "tools/support/text.hpp"

namespace rulefuzz::log {
namespace {

[[gnu::used]] std::string (*const kKeepsFormatting)(fmt::string_view, fmt::format_args) = fmt::vformat;

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("rulefuzz", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%n: %l: %v");
    return made;
  }();
  return instance;
}

spdlog::level::level_enum spdlog_level(Level level) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  return kLevels.at(static_cast<std::size_t>(level));
}

}  // namespace

void set_level(Level lowest) { logger().set_level(spdlog_level(lowest)); }

void share_terminal() { logger().set_pattern("\r\x1b[K%n: %l: %v"); }

void write(Level level, const std::string& message) {
  if (logger().should_log(spdlog_level(level)))
    logger().log(spdlog_level(level), spdlog::string_view_t(printable(message)));
}

}  // namespace rulefuzz::log
