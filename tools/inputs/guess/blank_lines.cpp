#include "tools/inputs/guess/blank_lines.hpp"

#include <algorithm>

namespace rulefuzz::guess {

void BlankLines::Gaps::note_the_one_before(const Words* line) {
  ++all;
  blank += std::count((line - 1)->back().data(), line->front().data(), '\n') > 1 ? 1 : 0;
}

void BlankLines::note(const std::vector<Sighting>& sightings) {
  for (std::size_t at = 1; at < sightings.size(); ++at) {
    const Sighting& before = sightings[at - 1];
    const Sighting& own = sightings[at];
    // An empty list leaves a blank line of its own, which says nothing.
    if (before.line_count == 0 || own.line_count == 0) continue;
    (own.part > before.part ? before_parts_[own.part] : between_tests_).note_the_one_before(own.first_line);
    for (std::size_t row = 1; row < own.line_count; ++row)
      between_rows_[own.part].note_the_one_before(own.first_line + row);
  }
}

BlankLines::Before BlankLines::before(std::size_t part) const {
  if (!before_parts_[part].are_blank()) return Before::nothing;
  const Gaps& within = between_rows_[part];
  return layout_.parts[part].rows && within.blank == within.all ? Before::each_row : Before::the_part;
}

bool BlankLines::part_the_tests() const {
  return between_tests_.are_blank() && before(layout_.first_of_test) == Before::nothing;
}

}  // namespace rulefuzz::guess
