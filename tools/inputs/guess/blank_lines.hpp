// Where the samples always have a blank line. A program that reads by lines relies on those.
#pragma once

#include "tools/inputs/guess/layout.hpp"

namespace rulefuzz::guess {

class BlankLines {
 public:
  enum class Before { nothing, the_part, each_row };

  /// `layout` must outlive this.
  explicit BlankLines(const Layout& layout)
      : layout_(layout), before_parts_(layout.parts.size()), between_rows_(layout.parts.size()) {}

  /// Those of one sample, whose words are views into one text.
  void note(const std::vector<Sighting>& sightings);

  [[nodiscard]] Before before(std::size_t part) const;
  /// Whether one stands between two tests, but not before the first.
  [[nodiscard]] bool part_the_tests() const;

 private:
  struct Gaps {
    std::size_t all = 0;
    std::size_t blank = 0;

    void note_the_one_before(const Words* line);
    [[nodiscard]] bool are_blank() const { return blank == all && all > 0; }
  };

  const Layout& layout_;
  std::vector<Gaps> before_parts_;
  std::vector<Gaps> between_rows_;
  Gaps between_tests_;
};

}  // namespace rulefuzz::guess
