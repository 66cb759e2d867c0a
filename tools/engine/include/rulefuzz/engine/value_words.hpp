// A value as words: for judge text, and to keep in a file.
#pragma once

#include <cstdlib>
#include <iomanip>
#include <vector>

#include "rulefuzz/engine/value_text.hpp"

namespace rulefuzz::detail {

/// Whether read_words() can take it back.
template <class T>
concept Storable = !kMakeup<T>.has_enums && !kMakeup<T>.has_structs_or_variants && !kMakeup<T>.has_opaque_parts;

/// Words with a space after each. With `counts`, a list starts with its length, so that two values never give the same.
template <class T>
void write_words(std::ostream& out, const T& value, bool counts) {
  const auto write = [&](const auto& part) -> void { write_words(out, part, counts); };
  if constexpr (Text<T>) {
    (counts ? out << std::quoted(value) : out << value) << ' ';
  } else if constexpr (std::is_integral_v<T>) {
    out << integer_text(value) << ' ';
  } else if constexpr (Optional<T>) {
    out << (value ? "1 " : "0 ");
    if (value) write(*value);
  } else if constexpr (Variant<T>) {
    if (counts) write(value.index());
    std::visit(write, value);
  } else if constexpr (Sequence<T> || Compound<T>) {
    if constexpr (Container<T>) out << (counts ? shown(std::distance(value.begin(), value.end())) + ' ' : "");
    // A struct's own text may leave a field out.
    const bool has_own_text = Streamed<T> || ShownByName<T>;
    if (has_own_text && (!counts || kMakeup<T>.has_opaque_parts)) {
      out << shown(value) << ' ';
    } else {
      for_each_part(value, write);
    }
  } else {
    out << shown(value) << ' ';
  }
}

template <class T>
std::string words_of(const T& value, bool counts = false) {
  std::ostringstream out;
  write_words(out, value, counts);
  std::string words = out.str();
  if (!words.empty()) words.pop_back();
  return words;
}

/// The stream fails if it holds no such value.
template <class T>
void read_words(std::istream& in, T& value) {
  if constexpr (Optional<T> || Container<T>) {
    std::vector<ItemOf<T>> items;
    std::size_t count = 0;
    for (in >> count; in && count > 0; --count) {
      ItemOf<T> item{};
      read_words(in, item);
      items.push_back(std::move(item));
    }
    if constexpr (Optional<T>) {
      value = items.empty() ? T() : T(std::in_place, items.front());
    } else {
      value = container_of<T>(std::move(items));
    }
  } else if constexpr (Array<T>) {
    for (auto& item : value) read_words(in, item);
  } else if constexpr (Compound<T>) {
    with_fields(value, [&](auto&... fields) { (read_words(in, fields), ...); });
  } else if constexpr (Text<T>) {
    in >> std::quoted(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    std::string word;  // A stream reads no infinity and no NaN.
    in >> word;
    value = static_cast<T>(sizeof(T) > sizeof(double) ? std::strtold(word.c_str(), nullptr)
                                                      : std::strtod(word.c_str(), nullptr));
  } else {
    decltype(+value) number{};
    in >> number;
    value = static_cast<T>(number);
  }
}

}  // namespace rulefuzz::detail
