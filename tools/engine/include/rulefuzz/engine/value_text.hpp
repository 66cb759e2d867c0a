// A value as text: to read, and to paste into a test.
#pragma once

#include <sstream>
#include <string_view>

#include "rulefuzz/engine/value_kinds.hpp"

namespace rulefuzz::detail {

inline constexpr std::string_view kUnprintable = "<\?\?\?>";

/// The shortest text that reads back as this value.
std::string real_text(float value);
std::string real_text(double value);
std::string real_text(long double value);

/// As C++ writes it between these quotes.
std::string quoted_text(std::string_view text, char quote = '"');

/// The name of T, out of what the compiler calls type_name<T>().
std::string type_name_in(std::string_view signature);

/// `text` is from real_text().
std::string real_literal(const std::string& text, const std::string& type);

/// A long text is cut down to the part around `place`.
std::string abridged(const std::string& text, std::size_t place = 0);

template <class T>
std::string type_name() {
  return type_name_in(__PRETTY_FUNCTION__);
}

template <class T>
std::string integer_text(T value) {
  if constexpr (sizeof(T) > sizeof(long long)) {
    const auto last = static_cast<int>(value % 10);
    return value / 10 == 0 ? std::to_string(last) : integer_text(value / 10) + std::to_string(last < 0 ? -last : last);
  } else {
    return std::to_string(+value);
  }
}

/// With a comma between what `text_of` gives for each part.
template <class T, class TextOf>
std::string parts_text(const T& value, const TextOf& text_of) {
  std::string text;
  for_each_part(value, [&](const auto& part) { text.append(text.empty() ? "" : ", ").append(text_of(part)); });
  return text;
}

template <class T>
std::string shown(const T& value) {
  const auto show = [](const auto& part) -> std::string { return shown(part); };
  if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    return quoted_text({&value, 1}, '\'');
  } else if constexpr (std::is_integral_v<T>) {
    return integer_text(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    return real_text(value);
  } else if constexpr (Text<T> || std::is_same_v<T, std::string_view>) {
    return quoted_text(value);
  } else if constexpr (ShownByName<T>) {
    std::ostringstream text;
    showValue(value, text);
    return text.str();
  } else if constexpr (Streamed<T>) {
    std::ostringstream text;
    text << value;
    return text.str();
  } else if constexpr (std::is_enum_v<T>) {
    return integer_text(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (Optional<T>) {
    return value ? shown(*value) : "nullopt";
  } else if constexpr (Variant<T>) {
    return std::visit(show, value);
  } else if constexpr (Record<T> || requires {
                         requires Container<T>;
                         typename T::key_type;
                       }) {
    return '{' + parts_text(value, show) + '}';
  } else if constexpr (Sequence<T>) {
    return '[' + parts_text(value, show) + ']';
  } else if constexpr (Compound<T>) {
    return '(' + parts_text(value, show) + ')';
  } else {
    return std::string(kUnprintable);
  }
}

/// A C++ expression for a value with no opaque part. Within another, all but numbers name their type, as bare braces
/// may be ambiguous.
template <class T>
std::string literal(const T& value, bool is_inner = false) {
  const auto inner = [](const auto& part) -> std::string { return literal(part, true); };
  if constexpr (std::is_floating_point_v<T>) {
    return real_literal(real_text(value), type_name<T>());
  } else if constexpr (std::is_integral_v<T> && sizeof(T) == sizeof(long long)) {
    // The lowest long has no literal of its own.
    const bool is_lowest = std::is_signed_v<T> && value == static_cast<T>(1ULL << 63);
    return is_lowest ? shown(value + 1) + " - 1" : shown(value) + (std::is_signed_v<T> ? "" : "U");
  } else if constexpr (std::is_integral_v<T>) {
    return shown(value);
  } else if constexpr (std::is_enum_v<T>) {
    return "static_cast<" + type_name<T>() + ">(" + integer_text(static_cast<std::underlying_type_t<T>>(value)) + ')';
  } else if constexpr (Text<T>) {
    if (value.find('\0') != std::string::npos) return "std::string(" + shown(value) + ", " + shown(value.size()) + ')';
    return is_inner ? "std::string(" + shown(value) + ')' : shown(value);
  } else if constexpr (Optional<T>) {
    return value ? "std::optional<" + type_name<ItemOf<T>>() + ">(std::in_place, " + inner(*value) + ')'
                 : "std::nullopt";
  } else if constexpr (Variant<T>) {
    return type_name<T>() + "(std::in_place_index<" + shown(value.index()) + ">, " + std::visit(inner, value) + ')';
  } else {
    const std::string parts = parts_text(value, inner);
    const bool names_its_type = (is_inner || parts.empty()) && !std::is_array_v<T>;
    return (names_its_type ? type_name<T>() : "") + '{' + parts + '}';
  }
}

}  // namespace rulefuzz::detail
