// The one order in which a case is "smaller".
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace rulefuzz {

/// Members compare from the top down. Cases may have the same measure only if their domain has an `identity`.
struct Measure {
  std::size_t values = 0;  // A word of text is one value.
  std::size_t letters = 0;
  std::size_t non_zero = 0;
  std::uint64_t magnitude_overflows = 0;
  std::uint64_t magnitude = 0;
  std::vector<std::int64_t> dictionary;

  /// A size or a position: its being zero means nothing.
  void add_header(std::int64_t value) {
    ++values;
    weigh(value);
  }
  void add_cell(std::int64_t value) {
    add_header(value);
    non_zero += value != 0 ? 1 : 0;
  }
  /// A letter of a word, by its place in the alphabet.
  void add_letter(std::int64_t place) {
    ++letters;
    non_zero += place != 0 ? 1 : 0;
    weigh(place);
  }
  template <class Cells>
  void add_cells(const Cells& cells) {
    for (const auto cell : cells) add_cell(cell);
  }

  /// With each letter of a word counted too.
  [[nodiscard]] std::size_t length() const { return values + letters; }
  [[nodiscard]] std::uint64_t hash() const;
  auto operator<=>(const Measure&) const = default;

 private:
  void weigh(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    const std::uint64_t size = value < 0 ? 0 - bits : bits;
    magnitude += size;
    magnitude_overflows += magnitude < size ? 1 : 0;
    dictionary.push_back(value);
  }
};

/// The measure of a case that is known only by how it prints: its numbers, words and quoted letters.
Measure measure_text(std::string_view text);

}  // namespace rulefuzz
