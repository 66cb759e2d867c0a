// nlohmann-json, set up for text from outside. Few files include this, as it is slow to compile.
#pragma once

#include <nlohmann/json.hpp>

namespace rulefuzz {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD. An `indent` of -1 gives one line.
inline std::string json_text(const Json& value, int indent = 2) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Throws Json::exception. What is nested deep enough to exhaust the stack is dropped.
inline Json parse_json(const std::string& text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth < 32; });
}

}  // namespace rulefuzz
