// What explains a failure, as plain data that any report can draw.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace rulefuzz {

/// A sentence that can be translated: English with {0}, {1}, ... and what fills them.
struct Note {
  std::string format;
  std::vector<std::string> arguments = {};
  bool operator==(const Note&) const = default;
};

/// One step of the right play.
struct Frame {
  Note label;
  std::vector<std::vector<std::int64_t>> grid;
  std::vector<std::array<int, 2>> marks;  // Row and column of the merged tiles, or of the die.
  std::vector<int> faces = {};            // Of the die: top, bottom, east, west, north, south.
  std::optional<Note> remark = {};
  bool operator==(const Frame&) const = default;
};

using Play = std::vector<Frame>;

}  // namespace rulefuzz
