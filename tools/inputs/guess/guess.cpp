#include "tools/inputs/guess/guess.hpp"

#include <fmt/core.h>

#include <set>

#include "generators/choices/draw.hpp"
#include "generators/language/described.hpp"
#include "tools/inputs/guess/relations.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

// Writes the description of a layout, part by part.
class Writer {
 public:
  Writer(const Layout& layout, const std::vector<Sample>& samples, bool keeps_relations)
      : layout_(layout), keeps_relations_(keeps_relations), by_part_(layout.parts.size()) {
    for (const Sample& sample : samples) {
      const std::vector<Sighting> sightings = sightings_in(sample, layout).value();
      for (const Sighting& sighting : sightings) by_part_[sighting.part].push_back(sighting);
      most_tests_ =
          std::max<std::size_t>(most_tests_, std::ranges::count(sightings, layout.first_of_test, &Sighting::part));
    }
    if (layout.tests == Layout::Tests::counted) counts_.insert(layout.test_count);
    for (std::size_t index = 0; index < layout.parts.size(); ++index) note_counts(index);
  }

  std::string write() {
    for (std::size_t index = 0; index < layout_.parts.size(); ++index) {
      if (layout_.tests != Layout::Tests::none && index == layout_.first_of_test) {
        add("repeat " +
            (layout_.tests == Layout::Tests::counted ? variables_[layout_.test_count].name
                                                     : fmt::format("1..{}", most_tests_)) +
            ":");
        indent_ = "  ";
      }
      layout_.parts[index].rows ? write_rows(index) : write_line(index);
    }
    indent_ = "";
    std::vector<std::string> closing;
    std::ranges::transform(layout_.closing_line, std::back_inserter(closing), in_quotes);
    if (!closing.empty()) add(joined(closing, ", "));
    return text_;
  }

 private:
  static constexpr std::size_t kRest = SIZE_MAX;

  // The words at one place of the part's lines of one kind, or with kRest those of their arrays.
  [[nodiscard]] Column column_of(std::size_t index, const Line& line, std::size_t place) const {
    Column column;
    for (const Sighting& sighting : by_part_[index]) {
      Words& words = column.groups.emplace_back(Column::Group{&sighting.scope}).words;
      for (const Words* row = sighting.first_line; row != sighting.first_line + sighting.line_count; ++row) {
        if (kind_of(*row, layout_.parts[index], sighting.scope) != &line) continue;
        if (place != kRest) words.push_back((*row)[place]);
        if (place == kRest)
          words.insert(words.end(), row->begin() + static_cast<std::ptrdiff_t>(line.singles), row->end());
      }
    }
    return column;
  }

  void note_counts(std::size_t index) {
    const Part& part = layout_.parts[index];
    const std::size_t variables = by_part_[index].front().scope.size();
    if (part.rows && part.rows->variable) counts_.insert(*part.rows->variable);
    for (const Line& line : part.lines) {
      if (line.array && line.array->variable) counts_.insert(*line.array->variable);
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
    return (size.factor != 1 ? std::to_string(size.factor) + "*" : "") + variables_[*size.variable].name +
           (size.offset != 0 ? fmt::format("{:+}", size.offset) : "");
  }

  static std::string item(const std::string& name, const Values& values, const std::string& sizes = "",
                          const std::string& order = "") {
    return name + sizes + (values.length.empty() ? "" : "[" + values.length + "]") + " = " + order + values.range;
  }

  void add(const std::string& line) { text_ += indent_ + line + "\n"; }

  void require(const std::vector<std::string>& conditions) {
    if (!keeps_relations_) return;
    for (const std::string& condition : conditions) add("require " + condition);
  }

  // Arrays hold no words of letters, so such words are taken as they are.
  [[nodiscard]] Values cells_of(const Column& column) const {
    if (Values values = values_of(column, variables_, false); values.length.empty()) return values;
    std::set<std::string> members;
    std::ranges::transform(column.words(), std::inserter(members, members.end()), in_quotes);
    return {"", "{" + joined({members.begin(), members.end()}, ", ") + "}"};
  }

  std::string array_of(std::size_t index, const Line& line, const std::string& size, bool is_alone) {
    const Column column = column_of(index, line, kRest);
    const std::string name = new_name("abcdef");
    const std::optional<std::int64_t> base = is_alone && keeps_relations_ ? permutation_base(column) : std::nullopt;
    if (base) return item(name, {"", *base == 1 ? "permutation" : "permutation from 0"}, "[" + size + "]");
    return item(name, cells_of(column), "[" + size + "]", is_alone && keeps_relations_ ? order_of(column) : "");
  }

  // Returns the items, and adds the names of the single ones.
  std::string items_of(std::size_t index, const Line& line, std::vector<std::string>& names) {
    const bool are_variables = !layout_.parts[index].rows;
    std::vector<std::string> items;
    if (!line.kind.empty()) items.push_back(in_quotes(line.kind));
    const std::vector<Column> columns = singles_of(index, line);
    for (const Column& column : columns) {
      const bool is_count =
          are_variables ? counts_.contains(variables_.size()) : line.counts_itself && &column == &columns.back();
      const Values values = values_of(column, variables_, is_count);
      const bool counts_tests =
          are_variables && layout_.tests == Layout::Tests::counted && layout_.test_count == variables_.size();
      names.push_back(new_name(counts_tests ? "t" : is_count ? "nmkq" : values.length.empty() ? "xyzuvw" : "s"));
      items.push_back(item(names.back(), values));
      if (are_variables) variables_.push_back({names.back(), is_count, values.lowest, counts_tests});
    }
    if (line.array || line.counts_itself)
      items.push_back(array_of(index, line, line.array ? text_of(*line.array) : names.back(), are_variables));
    return joined(items, ", ");
  }

  void write_line(std::size_t index) {
    const Line& line = layout_.parts[index].lines.front();
    std::vector<std::string> names;
    add(items_of(index, line, names));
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
    if (!graph) return false;
    const bool is_tree = part.rows->variable == graph->vertices && part.rows->offset == -1;
    const bool is_ascending = std::ranges::equal(columns[0].numbers(), columns[1].numbers(), std::less{});
    add(fmt::format("{}{} = {}{}({}){}{}", new_name("e"), is_tree ? "" : "[" + text_of(*part.rows) + "]",
                    is_ascending ? "ascending " : "", is_tree ? "tree" : "simple connected graph",
                    variables_[graph->vertices].name, graph->first == 1 ? "" : " from 0",
                    columns.size() == 3 ? " weights " + values_of(columns[2], {}, false).range : ""));
    return true;
  }

  bool write_grid(std::size_t index) {
    const Part& part = layout_.parts[index];
    const Line& line = part.lines[0];
    const std::string height = text_of(*part.rows);
    if (line.singles == 0) {
      const Column cells = column_of(index, line, kRest);
      const std::string name = new_name("g");
      add(item(name, cells_of(cells), "[" + height + "][" + text_of(*line.array) + "]"));
      if (height == text_of(*line.array)) require(conditions_on_square(cells, name, height));
      return true;
    }
    const Column rows = column_of(index, line, 0);
    const Values values = values_of(rows, variables_, false);
    if (line.singles > 1 || line.array || line.counts_itself || values.length.empty() || contains(values.length, ".."))
      return false;
    const std::string name = new_name("g");
    add(item(name, values, "[" + height + "]"));
    require(conditions_on_letters(rows, name, height, values.length));
    return true;
  }

  void write_rows(std::size_t index) {
    const Part& part = layout_.parts[index];
    if (part.lines.size() == 1 && (write_grid(index) || write_graph(index))) return;
    add("repeat " + text_of(*part.rows) + ":");
    const std::string outer = indent_;
    std::vector<std::string> names;
    for (const Line& line : part.lines) {
      indent_ = outer + "  ";
      if (part.lines.size() > 1) add(&line == part.lines.data() ? "either:" : "or:");
      if (part.lines.size() > 1) indent_ += "  ";
      names.clear();
      add(items_of(index, line, names));
      require(conditions_in_line(singles_of(index, line), names));
    }
    indent_ = outer;
    if (part.lines.size() == 1 && !part.lines[0].counts_itself)
      require(conditions_over_rows(singles_of(index, part.lines[0]), names));
  }

  const Layout& layout_;
  bool keeps_relations_;
  std::vector<std::vector<Sighting>> by_part_;
  std::size_t most_tests_ = 1;
  std::set<Variable> counts_;
  std::vector<Known> variables_;
  std::set<std::string> names_;
  std::string indent_;
  std::string text_;
};

bool serves(const std::string& description, const std::vector<std::string>& samples) {
  try {
    const auto maker = std::make_shared<const language::Described>(description);
    return std::ranges::all_of(
               samples, [&](const std::string& sample) { return static_cast<bool>(maker->read_or_empty(sample)); }) &&
           !draw(*maker, {}).refusal;
  } catch (const language::DescriptionError&) {
    return false;  // The samples hold what the language cannot say, such as words that are not ASCII.
  }
}

}  // namespace

std::string without_conditions(const std::string& description) {
  std::string text;
  for (const std::string_view line : lines_of(description)) {
    if (!trimmed(line).starts_with("require ")) text.append(line) += '\n';
  }
  for (const char* word : {"distinct ", "sorted ", "simple connected ", "ascending "}) text = replaced(text, word, "");
  return text;
}

std::optional<std::string> description_of(const std::vector<std::string>& samples) {
  std::vector<std::string> plain;
  std::ranges::transform(samples, std::back_inserter(plain), with_plain_spaces);
  std::vector<Sample> split(plain.size());
  for (std::size_t i = 0; i < plain.size(); ++i) {
    for (const std::string_view line : lines_of(plain[i])) {
      if (!trimmed(line).empty()) split[i].push_back(words_of(line));
    }
  }
  const std::optional<Layout> layout = find_layout(split);
  for (const bool keeps_relations : {true, false}) {
    std::string description = layout ? Writer(*layout, split, keeps_relations).write() : "";
    if (layout && serves(description, plain)) return description;
  }
  return std::nullopt;
}

}  // namespace rulefuzz::guess
