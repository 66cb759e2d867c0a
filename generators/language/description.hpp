// A description of an input: a block of constructs. Each one writes and reads its part of the text by the same code.
#pragma once

#include <memory>

#include "generators/language/medium.hpp"

namespace rulefuzz::language {

class Construct {
 public:
  virtual ~Construct() = default;
  virtual void run(Medium& medium) const = 0;
  /// Conditions run in the order of this, after the names that they mention. 0 for all else.
  [[nodiscard]] virtual int turn() const { return 0; }

  Position at;
  std::size_t names_so_far = 0;  // The order of the next name to be described.
};

struct Block {
  std::vector<std::unique_ptr<Construct>> constructs;

  void run(Medium& medium) const;
};

struct Description {
  Block block;
  std::vector<Field> fields;  // By label.
  std::size_t columns = 0;
  /// False where a size also decides what follows in some other way, so that an odometer might skip inputs.
  bool can_be_enumerated = true;

  /// False where a function's arguments do not show the value of a name.
  bool can_be_read = true;

  /// Reads one input, and returns its choices. Throws ParseError.
  [[nodiscard]] choices::Tape read(TextReader& reader, const Calling* calling = nullptr) const;
};

/// `start` is where the text stands in its file. Throws DescriptionError.
Description parse_description(std::string_view text, Position start = {}, const Calling* calling = nullptr);

}  // namespace rulefuzz::language
