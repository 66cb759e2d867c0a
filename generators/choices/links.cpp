#include "generators/choices/links.hpp"

#include <map>
#include <span>

#include "generators/choices/shape.hpp"
#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::choices {
namespace {

using Places = std::vector<std::size_t>;

bool have_one_range(const Choice& a, const Choice& b) { return a.low == b.low && a.high == b.high; }

// The places of each label that comes more than once, in the order in which the labels first come.
std::vector<Places> columns_of(const std::vector<Choice>& choices, const Places& free) {
  std::map<Label, std::size_t> numbers;
  std::vector<Places> columns;
  for (const std::size_t at : free) {
    const std::size_t number = numbers.emplace(choices[at].label, columns.size()).first->second;
    (number == columns.size() ? columns.emplace_back() : columns[number]).push_back(at);
  }
  std::erase_if(columns, [](const Places& column) { return column.size() < 2; });
  return columns;
}

// Where the later list is longer, each value is followed by its neighbours.
void echo(std::vector<Choice>& choices, std::vector<Places> columns) {
  for (auto later = columns.begin(); later != columns.end(); ++later) {
    const auto earlier = std::find_if(columns.begin(), later, [&](const Places& column) {
      return !column.empty() && column.back() < later->front() &&
             have_one_range(choices[column.front()], choices[later->front()]);
    });
    if (earlier == later) continue;
    const std::size_t copies = (later->size() + earlier->size() - 1) / earlier->size();
    for (std::size_t place = 0; place < later->size(); ++place)
      choices[(*later)[place]].value = shifted(choices[(*earlier)[place / copies]].value, place % copies);
    earlier->clear();
  }
}

// The words and arrays of a case that have the range of its longest one. That comes first.
std::vector<std::span<Choice>> sequences_of(std::vector<Choice>& choices, const Places& free) {
  std::vector<std::span<Choice>> sequences;
  for (std::size_t first = 0, end = 1; first < free.size(); first = end++) {
    while (end < free.size() && free[end] == free[end - 1] + 1 &&
           choices[free[end]].label == choices[free[first]].label)
      ++end;
    if (end - first > 1) sequences.emplace_back(&choices[free[first]], end - first);
  }
  if (sequences.empty()) return sequences;
  std::swap(sequences.front(), *std::ranges::max_element(sequences, {}, &std::span<Choice>::size));
  std::erase_if(sequences,
                [model = sequences[0][0]](std::span<Choice> other) { return !have_one_range(other[0], model); });
  return sequences;
}

void copy_values(std::span<const Choice> from, std::span<Choice> to) {
  for (std::size_t at = 0; at < std::min(from.size(), to.size()); ++at) to[at].value = from[at].value;
}

// At an end, it misleads the longest.
void slip_in(std::span<Choice> sequence, Rng& rng) {
  Choice& choice = sequence[rng.percent(50) ? rng.below(sequence.size()) : rng.percent(50) ? 0 : sequence.size() - 1];
  const Number step = rng.between(1, 2);
  choice.value = shifted(choice.value, distance_between(choice.value, choice.high) >= 2 ? step : -step);
}

void cut(const std::vector<std::span<Choice>>& sequences, bool is_classic, Rng& rng) {
  const std::span<Choice> text = sequences.front();
  for (const std::span<Choice> piece : std::span(sequences).subspan(1)) {
    const bool is_first_classic = is_classic && piece.data() == sequences[1].data();
    copy_values(text.subspan(is_first_classic ? 0 : rng.between<std::size_t>(0, text.size() - piece.size())), piece);
    if (!is_first_classic && rng.percent(30)) slip_in(piece, rng);
  }
}

void weave(const std::vector<std::span<Choice>>& sequences, Rng& rng) {
  for (std::span<Choice> rest = sequences.front(); !rest.empty();) {
    std::span<Choice> piece = sequences[rng.between<std::size_t>(1, sequences.size() - 1)];
    const auto part = rng.between<std::size_t>(1, piece.size());
    if (rng.percent(50)) piece = rng.percent(60) ? piece.first(part) : piece.last(part);
    const std::span<Choice> written = rest.first(std::min(piece.size(), rest.size()));
    copy_values(piece, written);
    if (rng.percent(30)) slip_in(written, rng);
    rest = rest.subspan(written.size());
  }
}

// Two columns that go side by side are the ends of intervals.
void link_intervals(std::vector<Choice>& choices, const std::vector<Places>& columns, Link link, Rng& rng) {
  const bool is_spread = rng.percent(50);
  const std::uint64_t gap = rng.below(2);
  for (std::size_t column = 0; column + 1 < columns.size(); ++column) {
    const Places& starts = columns[column];
    const Places& ends = columns[column + 1];
    if (starts.size() != ends.size()) continue;
    const Number low = choices[starts.front()].low;
    const std::uint64_t width = distance_between(low, std::max(low, choices[ends.front()].high));
    const std::uint64_t points = 2 * starts.size();
    const auto point = [&](std::uint64_t place) {
      return shifted(low, width < points ? place * width / points : place * (is_spread ? width / points : 1));
    };
    for (std::uint64_t row = 0; row < starts.size(); ++row) {
      choices[starts[row]].value = point(link == Link::chain ? 2 * row : row);
      choices[ends[row]].value = point(link == Link::chain ? 2 * row + 2 - gap : points - row);
    }
    ++column;
  }
}

// A grid is one long sequence, or several of one length.
void frame(const std::vector<Choice>& choices, std::vector<std::span<Choice>> rows, Rng& rng) {
  if (rows.empty()) return;
  const std::span<Choice> longest = rows.front();
  if (const std::size_t width = row_length(choices, longest.data() - choices.data(), longest.size())) {
    rows.clear();
    for (std::size_t first = 0; first < longest.size(); first += width) rows.push_back(longest.subspan(first, width));
  }
  const Number wall = shifted(
      longest[0].low,
      rng.between<std::uint64_t>(0, std::min<std::uint64_t>(3, distance_between(longest[0].low, longest[0].high))));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].front().value = rows[row].back().value = wall;
    if (row > 0 && row + 1 < rows.size()) continue;
    for (Choice& cell : rows[row]) cell.value = wall;
  }
}

}  // namespace

void apply_link(std::vector<Choice>& choices, const std::vector<std::size_t>& free, const Design& design) {
  Rng rng(mix(design.seed, 24));
  switch (design.link) {
    case Link::none: return;
    case Link::echo: return echo(choices, columns_of(choices, free));
    case Link::chain:
    case Link::nest: return link_intervals(choices, columns_of(choices, free), design.link, rng);
    case Link::frame: return frame(choices, sequences_of(choices, free), rng);
    case Link::cut:
    case Link::woven: break;
  }
  const std::vector<std::span<Choice>> sequences = sequences_of(choices, free);
  if (sequences.size() < 2) return;
  design.link == Link::cut ? cut(sequences, design.pattern.has_value(), rng) : weave(sequences, rng);
}

}  // namespace rulefuzz::choices
