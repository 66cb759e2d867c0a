#include "tools/inputs/guess/guess.hpp"

#include <fmt/core.h>

#include <array>
#include <set>
#include <span>

#include "generators/language/described.hpp"
#include "tools/inputs/guess/blank_lines.hpp"
#include "tools/inputs/guess/relations.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

// Writes the form of a layout, part by part.
class Writer {
 public:
  Writer(const Layout& layout, const std::vector<Sample>& samples, bool keeps_relations)
      : layout_(layout), keeps_relations_(keeps_relations), by_part_(layout.parts.size()), blanks_(layout) {
    for (const Sample& sample : samples) {
      const std::vector<Sighting> sightings = sightings_in(sample, layout).value();
      for (const Sighting& sighting : sightings) by_part_[sighting.part].push_back(sighting);
      blanks_.note(sightings);
      most_tests_ =
          std::max<std::size_t>(most_tests_, std::ranges::count(sightings, layout.first_of_test, &Sighting::part));
    }
    if (layout.tests == Layout::Tests::counted) counts_.insert(layout.test_count);
    for (std::size_t index = 0; index < layout.parts.size(); ++index) note_counts(index);
  }

  Form write() {
    for (std::size_t index = 0; index < layout_.parts.size(); ++index) {
      if (layout_.tests != Layout::Tests::none && index == layout_.first_of_test) {
        open_repeat(layout_.tests == Layout::Tests::counted
                        ? Range::exactly(variables_[layout_.test_count].name)
                        : Range::between(1, static_cast<std::int64_t>(most_tests_)));
      }
      if (blanks_.before(index) == BlankLines::Before::the_part) add_a_blank_line();
      const std::size_t first_step = form_.steps.size();
      layout_.parts[index].rows ? write_rows(index) : write_line(index);
      for (Step& step : std::span(form_.steps).subspan(first_step)) step.part = index;
    }
    if (blanks_.part_the_tests()) add_a_blank_line();
    depth_ = 0;
    if (!layout_.closing_line.empty()) add({{.kind = Item::Kind::literal, .words = layout_.closing_line}});
    return form_;
  }

  [[nodiscard]] std::vector<std::string> names_of_variables() const {
    std::vector<std::string> names;
    std::ranges::transform(variables_, std::back_inserter(names), &Known::name);
    return names;
  }

 private:
  static constexpr std::size_t kRest = SIZE_MAX;
  static constexpr std::size_t kLast = kRest - 1;

  void add_a_blank_line() { add({{.kind = Item::Kind::literal, .words = {""}}}); }

  // The words at one place of the part's lines of one kind: with kRest those of their arrays, and with kLast those
  // after.
  [[nodiscard]] Column column_of(std::size_t index, const Line& line, std::size_t place) const {
    const std::optional<Size>& rows = layout_.parts[index].rows;
    Column column{.has_neighbours = line.singles > 1 || place >= kLast,
                  .count_of_rows = rows ? rows->variable : std::nullopt};
    if (layout_.tests == Layout::Tests::counted) column.count_of_tests = layout_.test_count;
    for (const Sighting& sighting : by_part_[index]) {
      Words& words = column.groups.emplace_back(Column::Group{&sighting.scope}).words;
      for (const Words* row = sighting.first_line; row != sighting.first_line + sighting.line_count; ++row) {
        if (kind_of(*row, layout_.parts[index], sighting.scope) != &line) continue;
        const auto rest = std::span(*row).first(row->size() - line.last_values).subspan(line.singles);
        if (place == kRest) words.insert(words.end(), rest.begin(), rest.end());
        if (place != kRest) words.push_back(place == kLast ? row->back() : (*row)[place]);
      }
    }
    return column;
  }

  void note_counts(std::size_t index) {
    const Part& part = layout_.parts[index];
    const std::size_t variables = by_part_[index].front().scope.size();
    if (part.rows && part.rows->variable) counts_.insert(*part.rows->variable);
    if (part.rows && part.rows->second) counts_.insert(*part.rows->second);
    for (const Line& line : part.lines) {
      if (line.array && line.array->variable) counts_.insert(*line.array->variable);
      if (line.array && line.array->second) counts_.insert(*line.array->second);
      if (line.counts_itself && !part.rows) counts_.insert(variables - 1);
      for (std::size_t place = 0; place < line.singles; ++place) {
        const auto variable =
            column_of(index, line, place).length_variable(part.rows ? variables : variables - line.singles + place);
        if (variable) counts_.insert(*variable);
      }
    }
    const auto graph =
        part.rows && part.lines.size() == 1 ? graph_in(singles_of(index, part.lines[0]), variables) : std::nullopt;
    if (graph) counts_.insert(graph->vertices);
  }

  [[nodiscard]] std::vector<Column> singles_of(std::size_t index, const Line& line) const {
    std::vector<Column> columns;
    for (std::size_t place = line.kind.empty() ? 0 : 1; place < line.singles; ++place)
      columns.push_back(column_of(index, line, place));
    return columns;
  }

  std::string new_name(std::string_view letters) {
    for (std::size_t round = 1;; ++round) {
      for (const char letter : letters) {
        std::string name = letter + (round > 1 ? std::to_string(round) : "");
        if (names_.insert(name).second) return name;
      }
    }
  }

  [[nodiscard]] std::string text_of(const Size& size) const {
    if (!size.variable) return std::to_string(size.offset);
    if (size.second) return variables_[*size.variable].name + size.sign + variables_[*size.second].name;
    return size.text_with(variables_[*size.variable].name);
  }

  void add(std::vector<Item> items) { form_.steps.push_back({.depth = depth_, .items = std::move(items)}); }

  void open_repeat(const Range& rounds) {
    form_.steps.push_back({.kind = Step::Kind::repeat, .depth = depth_++, .rounds = rounds});
  }

  void require(const std::vector<std::string>& conditions) {
    if (!keeps_relations_) return;
    for (const std::string& condition : conditions)
      form_.steps.push_back({.kind = Step::Kind::condition, .depth = depth_, .condition = condition});
  }

  [[nodiscard]] Item item_of(const Column& column, bool is_count = false) const {
    for (const auto& [name, names] : lists_of_words_) {
      if (refers_to(column, names)) return {.kind = Item::Kind::earlier, .source = name};
    }
    return values_of(column, variables_, is_count);
  }

  Item array_of(const Column& column, const Range& length, bool is_alone) {
    Item item = item_of(column);
    item.name = new_name("abcdef");
    if (item.kind == Item::Kind::word || item.kind == Item::Kind::earlier || length.low != length.high) {
      item.times = length;
      if (is_alone && item.kind == Item::Kind::word) lists_of_words_.emplace_back(item.name, column);
      return item;
    }
    item.sizes = {length.text()};
    if (!is_alone || !keeps_relations_) return item;
    const std::optional<std::int64_t> base = permutation_base(column);
    item.traits = order_of(column);
    if (base) item.traits = {"permutation", "distinct"};
    item.first = base.value_or(1);
    return item;
  }

  // A list, and for a line with a mark, that and another list.
  std::vector<Item> ragged_items(std::size_t index, const Line& line) {
    std::array<Column, 2> sides;
    for (const Sighting& sighting : by_part_[index]) {
      for (const Words& row : std::span(sighting.first_line, sighting.line_count)) {
        const auto mark = std::ranges::find(row, line.mark);
        sides[0].groups.push_back({&sighting.scope, {row.begin(), mark}});
        if (mark != row.end()) sides[1].groups.push_back({&sighting.scope, {mark + 1, row.end()}});
      }
    }
    const auto list_of = [&](const Column& side) {
      const auto [shortest, longest] =
          std::ranges::minmax(side.groups, {}, [](const Column::Group& group) { return group.words.size(); });
      Item item = values_of(side, variables_, false);
      item.name = new_name("abcdef");
      item.times = Range::between(std::ssize(shortest.words), std::ssize(longest.words));
      return item;
    };
    if (line.mark.empty()) return {list_of(sides[0])};
    return {list_of(sides[0]), {.kind = Item::Kind::literal, .words = {line.mark}}, list_of(sides[1])};
  }

  // Adds the line, and returns the names of its single values.
  std::vector<std::string> add_line(std::size_t index, const Line& line) {
    const bool are_variables = !layout_.parts[index].rows;
    std::vector<Item> items = line.is_ragged ? ragged_items(index, line) : std::vector<Item>{};
    if (!line.kind.empty()) items.push_back({.kind = Item::Kind::literal, .words = {line.kind}});
    const std::vector<Column> columns = singles_of(index, line);
    std::vector<std::string> names;
    for (const Column& column : columns) {
      const bool is_count =
          are_variables ? counts_.contains(variables_.size()) : line.counts_itself && &column == &columns.back();
      const bool counts_tests =
          are_variables && layout_.tests == Layout::Tests::counted && layout_.test_count == variables_.size();
      Item& item = items.emplace_back(item_of(column, is_count));
      item.name = new_name(counts_tests ? "t" : is_count ? "nmkq" : item.kind == Item::Kind::word ? "s" : "xyzuvw");
      names.push_back(item.name);
      const bool is_no_bound = counts_tests || item.kind != Item::Kind::number;
      if (are_variables) variables_.push_back({item.name, is_count, number_of(item.range.low.number), is_no_bound});
    }
    if (line.array || line.counts_itself) {
      const Range length =
          Range::exactly(line.array ? text_of(*line.array) : Formula{line.values_each}.text_with(names.back()));
      items.push_back(array_of(column_of(index, line, kRest), length, are_variables));
    }
    if (line.last_values > 0) {
      Item& last = items.emplace_back(item_of(column_of(index, line, kLast)));
      last.name = new_name(last.kind == Item::Kind::word ? "s" : "xyzuvw");
    }
    add(std::move(items));
    return names;
  }

  void write_line(std::size_t index) {
    const Line& line = layout_.parts[index].lines.front();
    const std::vector<std::string> names = add_line(index, line);
    const auto is_count = [&](const std::string& name) {
      return std::ranges::find(variables_, name, &Known::name)->is_count;
    };
    if (std::ranges::none_of(names, is_count)) require(conditions_in_line(singles_of(index, line), names));
  }

  bool write_graph(std::size_t index) {
    const Part& part = layout_.parts[index];
    const std::vector<Column> columns = singles_of(index, part.lines[0]);
    const std::optional<GraphShape> graph = keeps_relations_ && !part.lines[0].array && !part.lines[0].counts_itself
                                                ? graph_in(columns, variables_.size())
                                                : std::nullopt;
    // After another value, the count of edges is that of the vertices only by chance.
    if (!graph || (part.rows->variable == graph->vertices && part.rows->offset == 0 && graph->vertices > 0 &&
                   !variables_[graph->vertices - 1].is_no_bound))
      return false;
    Item item{.kind = Item::Kind::tree,
              .name = new_name("e"),
              .source = variables_[graph->vertices].name,
              .first = graph->first};
    if (part.rows->variable != graph->vertices || part.rows->offset != -1) {
      item.kind = Item::Kind::graph;
      item.sizes = {text_of(*part.rows)};
      item.traits = {"simple", "connected"};
    }
    if (std::ranges::equal(columns[0].numbers(), columns[1].numbers(), std::less{})) {
      if (item.kind == Item::Kind::tree && std::ranges::count(order_of(columns[1]), "distinct") > 0)
        item.traits.emplace_back("rooted");
      item.traits.emplace_back("ascending");
    }
    if (columns.size() == 3) item.range = values_of(columns[2], {}, false).range;
    add({item});
    return true;
  }

  bool write_grid(std::size_t index) {
    const Part& part = layout_.parts[index];
    const Line& line = part.lines[0];
    if (line.last_values > 0) return false;
    const std::string height = text_of(*part.rows);
    const bool is_of_cells = line.singles == 0;
    const Column cells = column_of(index, line, is_of_cells ? kRest : 0);
    Item item = item_of(cells);
    const bool is_of_letters = line.singles == 1 && !line.array && !line.counts_itself &&
                               item.kind == Item::Kind::word && item.range.low == item.range.high;
    if (is_of_cells ? item.kind == Item::Kind::word || item.kind == Item::Kind::earlier : !is_of_letters) return false;
    item.name = new_name("g");
    item.sizes = {height};
    if (is_of_cells) item.sizes.push_back(text_of(*line.array));
    add({item});
    if (is_of_letters) require(conditions_on_letters(cells, item.name, height, item.range.text()));
    if (is_of_cells) require(conditions_on_border(cells, *line.array, item.name, height, item.sizes[1]));
    if (is_of_cells && height == item.sizes[1]) require(conditions_on_square(cells, item.name, height));
    return true;
  }

  void write_rows(std::size_t index) {
    const Part& part = layout_.parts[index];
    const bool has_kinds = part.lines.size() > 1;
    const bool has_gaps = blanks_.before(index) == BlankLines::Before::each_row;
    if (!has_kinds && !has_gaps && !part.lines[0].is_ragged && (write_grid(index) || write_graph(index))) return;
    const std::size_t outer = depth_;
    open_repeat(Range::exactly(text_of(*part.rows)));
    if (has_gaps) add_a_blank_line();
    std::vector<std::string> names;
    for (const Line& line : part.lines) {
      depth_ = outer + 1;
      if (has_kinds)
        form_.steps.push_back(
            {&line == part.lines.data() ? Step::Kind::first_branch : Step::Kind::other_branch, depth_++});
      names = add_line(index, line);
      require(conditions_on_references(form_.steps.back().items, singles_of(index, line)));
      require(conditions_in_line(singles_of(index, line), names));
    }
    depth_ = outer;
    if (has_kinds || part.lines[0].counts_itself) return;
    const std::vector<Column> columns = singles_of(index, part.lines[0]);
    require(conditions_over_rows(columns, names));
    if (!columns.empty() && !columns[0].is_numbers()) lists_of_words_.emplace_back(names[0], columns[0]);
  }

  const Layout& layout_;
  bool keeps_relations_;
  std::vector<std::vector<Sighting>> by_part_;
  BlankLines blanks_;
  std::size_t most_tests_ = 1;
  std::set<Variable> counts_;
  std::vector<Known> variables_;
  std::set<std::string> names_;
  std::vector<std::pair<std::string, Column>> lists_of_words_;  // Later words may be taken from them.
  std::size_t depth_ = 0;
  Form form_;
};

}  // namespace

std::vector<Candidate> candidates_for(const std::vector<std::string>& samples, int slack, const Hints& hints) {
  constexpr std::size_t kMostCandidates = 24;
  std::vector<std::string> plain;
  std::ranges::transform(samples, std::back_inserter(plain), with_plain_spaces);
  std::vector<Sample> split(plain.size());
  for (std::size_t i = 0; i < plain.size(); ++i) {
    for (const std::string_view line : lines_of(plain[i])) {
      if (!trimmed(line).empty()) split[i].push_back(words_of(line));
    }
  }
  std::vector<Candidate> candidates;
  for (const Layout& layout : find_layouts(split, slack, hints)) {
    for (const bool keeps_relations : {true, false}) {
      Writer writer(layout, split, keeps_relations);
      Form form = writer.write();
      if (!form.reads(plain) || !form.can_be_drawn()) continue;
      candidates.push_back({std::move(form), layout, writer.names_of_variables()});
      break;
    }
    if (candidates.size() == kMostCandidates) break;
  }
  return candidates;
}

std::optional<Form> form_of(const std::vector<std::string>& samples) {
  constexpr int kSlackOfASecondTry = 40;
  std::vector<Candidate> candidates = candidates_for(samples, 0);
  // The simplest layout may be one that the language cannot say.
  if (candidates.empty()) candidates = candidates_for(samples, kSlackOfASecondTry);
  return candidates.empty() ? std::nullopt : std::optional(std::move(candidates.front().form));
}

}  // namespace rulefuzz::guess
