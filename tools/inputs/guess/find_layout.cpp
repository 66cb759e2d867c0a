// Searches for the layout that explains the samples at the least cost. All samples are walked in step.
#include <algorithm>
#include <map>

#include "tools/inputs/guess/layout.hpp"
#include "tools/inputs/guess/layout_cost.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

constexpr std::size_t kMostParts = 12;
constexpr std::size_t kMostPartsBeforeTests = 2;
constexpr std::size_t kMostSingles = 8;
constexpr std::size_t kMostKinds = 8;
constexpr std::size_t kMostClosingLines = 5;
constexpr std::size_t kMostWork = 1000000;  // In lines looked at.

struct Cursor {
  const Sample* sample;
  std::size_t next = 0;
  Scope scope = {};

  [[nodiscard]] std::size_t left() const { return sample->size() - next; }
};

bool look_alike(const Words& a, const Words& b) {
  return a.size() == b.size() && number_in<double>(a[0]).has_value() == number_in<double>(b[0]).has_value();
}

bool is_mark(std::string_view word) {
  return word.find_first_not_of("-=<>:|") == std::string_view::npos && word.size() == 2;
}

bool is_closing(const Words& line) {
  const auto is_marker = [](std::string_view word) {
    return is_one_of(lower_case(std::string(word)), "0 -1 0.0 -1.0 # . * end eof");
  };
  return std::ranges::all_of(line, is_marker);
}

std::vector<Size> joined_sizes_in(const Scope& scope, const std::set<char>& signs) {
  std::vector<Size> sizes;
  for (Variable second = 1; second < scope.size(); ++second) {
    for (const char sign : signs) sizes.push_back({{}, second - 1, second, sign});
  }
  return sizes;
}

// Two counts that are equal in every sample are likeliest to share the work, and to be used in their order.
std::pair<std::ptrdiff_t, bool> oddity_of(const Layout& layout) {
  std::vector<Variable> used;
  std::ptrdiff_t repeats = 0;
  for (const Part& part : layout.parts) {
    for (const std::optional<Size>& size : {part.rows, part.lines.front().array}) {
      if (!size || !size->variable) continue;
      repeats += std::ranges::count(used, *size->variable);
      used.push_back(*size->variable);
    }
  }
  return {repeats, !std::ranges::is_sorted(used)};
}

class Search {
 public:
  Search(const std::vector<Sample>& samples, int slack, const Hints& hints)
      : samples_(samples), slack_(slack), hints_(hints), signs_of_rows_(hints.joining_signs) {
    signs_of_rows_.insert('+');  // As where updates and queries are counted apart, and come mixed.
    for (const Formula& formula : hints.formulas) {
      if (std::ranges::count(formulas_, formula) == 0) formulas_.push_back(formula);
    }
  }

  std::vector<Layout> best() {
    std::vector<Cursor> cursors;
    for (const Sample& sample : samples_) cursors.push_back({&sample});
    // Cheap layouts first, lest the work run out among costly ones.
    for (const int bound : {50, 80, 110, 150, 200, 1000}) {
      if (!found_.empty()) break;
      best_cost_ = bound + slack_;
      // Each has work of its own, as a small count fits so many runs of lines by chance that either could use it up.
      for (const bool seeks_tests : {false, true}) {
        std::tie(seeks_tests_, work_) = std::pair(seeks_tests, 0);
        extend({}, cursors, 0);
      }
    }
    std::ranges::stable_sort(found_, {},
                             [](const Layout& layout) { return std::pair(layout.cost, oddity_of(layout)); });
    const int most = found_.empty() ? 0 : found_.front().cost + slack_;
    std::erase_if(found_, [&](const Layout& layout) { return layout.cost > most; });
    return found_;
  }

 private:
  int doubt_of(const Layout& layout, bool is_whole) {
    work_ += hints_.doubt ? layout.parts.size() : 0;
    return hints_.doubt ? hints_.doubt(layout, is_whole) : 0;
  }

  void consider(const Layout& layout, int cost) {
    cost += cost_of_chance(layout, samples_.size());
    if (cost >= best_cost_) return;
    std::vector<std::vector<Sighting>> all;
    for (const Sample& sample : samples_) {
      auto sightings = sightings_in(sample, layout);
      work_ += sightings ? sample.size() : 20;
      if (!sightings) return;
      all.push_back(std::move(*sightings));
    }
    const std::optional<int> more = cost_of_what_is_not_shown(layout, all);
    if (!more) return;
    cost += *more + doubt_of(layout, true);
    if (cost >= best_cost_) return;
    found_.emplace_back(layout).cost = cost;
    best_cost_ = std::min(best_cost_, cost + slack_);
  }

  void extend(const Layout& layout, const std::vector<Cursor>& cursors, int cost) {
    if (work_ > kMostWork) return;
    const int least = cost + doubt_of(layout, false);
    if (least >= best_cost_) return;
    const bool is_before_the_tests = seeks_tests_ && layout.tests == Layout::Tests::none;
    if (!is_before_the_tests && layout.parts.size() > layout.first_of_test) consider(layout, cost);
    if (layout.parts.size() == kMostParts || least + kCostOfAPart >= best_cost_) return;
    if (is_before_the_tests) start_tests(layout, cursors, cost);
    if (is_before_the_tests && layout.parts.size() == kMostPartsBeforeTests) return;
    std::vector<Part> parts = next_parts(cursors);
    if (layout.tests == Layout::Tests::counted) {
      add_unshown_parts(cursors, parts);
      std::erase_if(parts, [&](const Part& part) { return is_sized_by(part, layout.test_count); });
    }
    std::erase_if(parts, [&](const Part& part) { return least + cost_of(part, samples_.size()) >= best_cost_; });
    std::ranges::stable_sort(parts, {}, [this](const Part& part) { return cost_of(part, samples_.size()); });
    for (const Part& part : parts) {
      if (least + cost_of(part, samples_.size()) >= best_cost_) break;
      std::vector<Cursor> moved = cursors;
      if (!std::ranges::all_of(moved, [&](Cursor& cursor) { return advance(cursor, part); })) continue;
      Layout longer = layout;
      longer.parts.push_back(part);
      extend(longer, moved, cost + cost_of(part, samples_.size()));
    }
  }

  // The first test of each sample shows what a test is.
  void start_tests(Layout layout, const std::vector<Cursor>& cursors, int cost) {
    layout.first_of_test = layout.parts.size();
    layout.tests = Layout::Tests::counted;
    // Their count mostly stands alone.
    const bool has_a_lone_first_value = !layout.parts.empty() && layout.parts[0].lines[0].singles == 1;
    for (layout.test_count = 0; layout.test_count < cursors[0].scope.size(); ++layout.test_count)
      extend(layout, cursors, cost + (layout.test_count == 0 && has_a_lone_first_value ? 4 : 4 + kCostOfAPart));
    layout.tests = Layout::Tests::to_the_end;
    // A statement may say that any other line closes the input.
    layout.closing_line.assign(samples_[0].back().begin(), samples_[0].back().end());
    if (is_closing(samples_[0].back()) || hints_.doubt)
      extend(layout, cursors, cost + (is_closing(samples_[0].back()) ? 8 : 50));
    layout.closing_line = {};
    // Any lines at all could be that, so it comes after all that explains them.
    extend(layout, cursors, cost + (layout.parts.empty() ? 44 : 60));
  }

  bool advance(Cursor& cursor, const Part& part) {
    const Line& line = part.lines.front();
    if (line.is_blank_in(cursor.scope)) return true;
    const std::int64_t rows = part.rows ? part.rows->in(cursor.scope) : 1;
    if (rows < 0 || static_cast<std::size_t>(rows) > cursor.left()) return false;
    for (std::int64_t row = 0; row < rows; ++row) {
      ++work_;
      const Words& words = (*cursor.sample)[cursor.next++];
      if (kind_of(words, part, cursor.scope) == nullptr) return false;
      if (!part.rows)
        cursor.scope.insert(cursor.scope.end(), words.begin(),
                            words.begin() + static_cast<std::ptrdiff_t>(line.singles));
    }
    return true;
  }

  [[nodiscard]] std::vector<Size> sizes_in(const Scope& scope) const {
    std::vector<Size> sizes;
    for (Variable variable = 0; variable < scope.size(); ++variable) {
      for (const Formula& formula : formulas_) sizes.push_back({formula, variable});
    }
    return sizes;
  }

  // Samples alone show these too often by chance.
  static void add_shapes_with_a_last_value(const Words& words, const Scope& scope, std::vector<Line>& shapes) {
    for (Variable variable = scope.size(); variable-- > 0;) {
      const Size size{{}, variable};
      if (size.in(scope) + 1 == std::ssize(words)) shapes.push_back({.array = size, .last_values = 1});
    }
    if (words.size() > 1 && number_in<std::size_t>(words[0]) == words.size() - 2)
      shapes.push_back({.singles = 1, .counts_itself = true, .last_values = 1});
  }

  // The shapes that this line may have. For rows of one length, a later count is more often that of the columns.
  [[nodiscard]] std::vector<Line> shapes_of(const Words& words, const Scope& scope) const {
    const auto length = static_cast<std::int64_t>(words.size());
    std::vector<Line> shapes;
    if (words.size() <= kMostSingles) shapes.push_back({words.size()});
    const std::vector<Size> sizes = sizes_in(scope);
    for (auto size = sizes.rbegin(); size != sizes.rend(); ++size) {
      for (const std::size_t singles : {0, 1}) {
        if (size->in(scope) + static_cast<std::int64_t>(singles) == length) shapes.push_back({singles, *size});
      }
    }
    for (const Size& size : joined_sizes_in(scope, hints_.joining_signs)) {
      if (size.in(scope) == length) shapes.push_back({0, size});
    }
    for (std::size_t singles = 1; singles <= std::min<std::size_t>(3, words.size()); ++singles) {
      if (number_in<std::size_t>(words[singles - 1]) == words.size() - singles)
        shapes.push_back({singles, std::nullopt, true});
    }
    if (length > 1 && length % 2 == 1 && number_in<std::int64_t>(words[0]) == length / 2)
      shapes.push_back({.singles = 1, .counts_itself = true, .values_each = 2});
    if (hints_.doubt) add_shapes_with_a_last_value(words, scope, shapes);
    if (words.size() > 4) shapes.push_back({0, Size::fixed(words.size())});
    if (length > 2 && length <= 4 && hints_.counts.contains(length)) shapes.push_back({0, Size::told(length)});
    const auto mark = std::ranges::find_if(words, is_mark);
    shapes.push_back({.is_ragged = true, .mark = std::string(mark != words.end() ? *mark : "")});
    return shapes;
  }

  // Lines that their first word tells apart. None if one shape serves them all.
  [[nodiscard]] std::vector<Line> kinds_among(const std::vector<Cursor>& cursors, const Size& rows) const {
    std::map<std::string_view, Line> kinds;
    std::size_t count = 0;
    for (const Cursor& cursor : cursors) {
      for (std::int64_t row = 0; row < rows.in(cursor.scope) && static_cast<std::size_t>(row) < cursor.left();
           ++row, ++count) {
        const Words& words = (*cursor.sample)[cursor.next + row];
        const Line& line =
            kinds.try_emplace(words[0], Line{.singles = words.size(), .kind = std::string(words[0])}).first->second;
        if (line.singles != words.size() || words.size() > kMostSingles || kinds.size() > kMostKinds) return {};
      }
    }
    // Many first words that never come again are those of a text.
    const auto is_a_digit = [](const auto& kind) { return kind.first.size() == 1 && number_in<int>(kind.first); };
    if (count == kinds.size() && count > 2 && !std::ranges::all_of(kinds, is_a_digit)) return {};
    const auto is_a_name = [](const auto& kind) { return kind.first.size() > 1 && !number_in<double>(kind.first); };
    if (std::ranges::any_of(kinds, is_a_digit) && std::ranges::any_of(kinds, is_a_name)) return {};
    std::vector<Line> lines;
    lines.reserve(kinds.size());
    for (const auto& entry : kinds) lines.push_back(entry.second);
    const bool are_alike =
        std::ranges::all_of(lines, [&](const Line& line) { return line.singles == lines[0].singles; });
    const bool are_told = lines.size() > 1 && std::ranges::all_of(lines, [&](const Line& line) {
                            return std::ranges::count(hints_.kinds, line.kind) > 0;
                          });
    return are_alike && !are_told ? std::vector<Line>{} : lines;
  }

  // The first test is often the smallest, with no edges. Only the later ones can bear such a part out.
  void add_unshown_parts(const std::vector<Cursor>& cursors, std::vector<Part>& parts) const {
    constexpr std::size_t kWidestRow = 3;
    for (const Size& size : sizes_in(cursors.front().scope)) {
      if (std::ranges::any_of(cursors, [&](const Cursor& cursor) { return size.in(cursor.scope) != 0; })) continue;
      parts.push_back({{{0, size}}});
      for (std::size_t singles = 1; singles <= kWidestRow; ++singles) parts.push_back({{{singles}}, size});
    }
  }

  std::vector<Part> next_parts(const std::vector<Cursor>& cursors) {
    const Cursor& lead = *std::ranges::max_element(cursors, {}, &Cursor::left);
    if (lead.left() == 0) return {};
    const std::vector<Line> shapes = shapes_of((*lead.sample)[lead.next], lead.scope);
    std::vector<Size> counts = sizes_in(lead.scope);
    std::ranges::copy(joined_sizes_in(lead.scope, signs_of_rows_), std::back_inserter(counts));
    for (const std::int64_t count : hints_.counts) counts.push_back(Size::told(count));
    std::erase_if(counts, [&](const Size& count) {
      return count.in(lead.scope) < 1 || static_cast<std::size_t>(count.in(lead.scope)) > lead.left();
    });
    std::size_t run = 0;
    while (run < lead.left() && look_alike((*lead.sample)[lead.next + run], (*lead.sample)[lead.next])) ++run;
    if (run >= 3) counts.push_back(Size::fixed(run));
    if (lead.left() > std::max<std::size_t>(run, 1) && lead.left() <= kMostClosingLines)
      counts.push_back(Size::fixed(lead.left()));
    work_ += run + 10 * counts.size();
    std::vector<Part> parts;
    parts.reserve(shapes.size() * (counts.size() + 1));
    for (const Line& shape : shapes) parts.push_back({{shape}});
    for (const Size& count : counts) {
      for (const Line& shape : shapes) parts.push_back({{shape}, count});
      if (std::vector<Line> kinds = kinds_among(cursors, count); !kinds.empty() && count.variable)
        parts.push_back({kinds, count});
    }
    return parts;
  }

  const std::vector<Sample>& samples_;
  int slack_;
  const Hints& hints_;
  std::set<char> signs_of_rows_;
  std::vector<Formula> formulas_{{}, {1, -1}, {1, 1}, {2, 0}};
  std::vector<Layout> found_;
  bool seeks_tests_ = false;
  int best_cost_ = 0;
  std::size_t work_ = 0;
};

}  // namespace

std::vector<Layout> find_layouts(const std::vector<Sample>& samples, int slack, const Hints& hints) {
  if (samples.empty() || std::ranges::any_of(samples, &Sample::empty)) return {};
  return Search(samples, slack, hints).best();
}

}  // namespace rulefuzz::guess
