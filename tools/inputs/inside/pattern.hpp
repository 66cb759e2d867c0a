// testlib's patterns: sets of letters with counts, alternatives and brackets. They match greedily, and never go back.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace rulefuzz::testlib {

struct Pattern {
  static constexpr int kUnbounded = std::numeric_limits<int>::max();
  struct Run {
    std::string letters;  // Sorted.
    int fewest = 1;
    int most = 1;
  };

  std::vector<Run> runs;
  std::vector<Pattern> alternatives;  // One of these, if there are any, follows the runs.

  /// Nothing for an illegal one.
  static std::optional<Pattern> parse(const std::string& text);
  [[nodiscard]] bool matches(std::string_view text) const;
  /// How many letters of `text` the run takes.
  static std::size_t reach(const Run& run, std::string_view text);
};

}  // namespace rulefuzz::testlib
