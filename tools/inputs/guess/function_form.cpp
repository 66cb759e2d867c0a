#include "tools/inputs/guess/function_form.hpp"

#include <deque>
#include "generators/language/described.hpp"
#include "tools/inputs/calling.hpp"
#include "tools/inputs/guess/relations.hpp"
#include "tools/inputs/guess/seen_values.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

using Lengths = std::vector<std::int64_t>;  // One for each sample, or -1 where it does not show.

struct Formless {};

// Sizes come first, then the other single numbers, and then the lists.
class ArgumentWriter {
 public:
  ArgumentWriter(const judge::Function& function, const std::vector<std::vector<Value>>& samples, bool keeps_relations)
      : function_(function), keeps_relations_(keeps_relations), scopes_(samples.size()) {
    form_.calling = calling_of(function);
    for (const std::string& name : form_.calling->parameters) {
      SeenValues& seen = arguments_.emplace_back(SeenValues{.meaning = name});
      for (std::size_t sample = 0; sample < samples.size(); ++sample)
        seen.groups.push_back({&scopes_[sample], {&samples[sample][names_.size()]}});
      names_.insert(name);
    }
  }

  Form write() {
    const std::vector<judge::Parameter>& parameters = function_.entry().parameters;
    for (const SeenValues& seen : arguments_) {
      if (counts_vertices(seen)) declare_count(seen);
    }
    for (std::size_t place = 0; place < parameters.size(); ++place) {
      if (arguments_[place].are_all(Value::Kind::list)) write_list(arguments_[place], parameters[place].type);
      if (arguments_[place].are_all(Value::Kind::text)) write_string(arguments_[place]);
    }
    if (function_.is_a_stream) write_calls(arguments_.back());
    write_singles();
    form_.steps.insert(form_.steps.begin(), head_.begin(), head_.end());
    return form_;
  }

 private:
  std::string new_name(std::string_view stems) {
    for (std::size_t round = 1;; ++round) {
      for (const std::string_view stem : words_of(stems)) {
        std::string name = std::string(stem) + (round > 1 ? std::to_string(round) : "");
        if (names_.insert(name).second) return name;
      }
    }
  }

  Item item_of(const SeenValues& seen, const std::string& name, bool is_count = false) const {
    std::optional<Item> item = seen.item(counts_, is_count);
    if (!item) throw Formless{};
    item->name = name;
    return *item;
  }

  void add(std::vector<Item> items, std::size_t depth = 0) {
    form_.steps.push_back({.depth = depth, .items = std::move(items)});
  }

  void require(std::vector<Step>& steps, const std::vector<std::string>& conditions, std::size_t depth) const {
    for (const std::string& condition : conditions) {
      if (keeps_relations_) steps.push_back({.kind = Step::Kind::condition, .depth = depth, .condition = condition});
    }
  }

  [[nodiscard]] bool is_declared(const SeenValues& seen) const {
    return std::ranges::count(counts_, seen.meaning, &Known::name) > 0;
  }

  void declare_count(const SeenValues& seen, const std::string& meaning = "") {
    // One count seldom bounds another.
    Item item = *seen.item({}, true);
    item.name = seen.meaning;
    if (!meaning.empty()) item.meanings = {meaning};
    counts_.push_back({item.name, true, number_of(item.range.low.number)});
    head_.push_back({.items = {item}});
    for (std::size_t sample = 0; sample < scopes_.size(); ++sample)
      scopes_[sample].emplace_back(seen.groups[sample].values.front()->text);
  }

  // The rows of another argument start with numbers that are never above it.
  [[nodiscard]] bool counts_vertices(const SeenValues& seen) const {
    const auto is_bounded = [&](const SeenValues& other) {
      const SeenValues rows = other.items();
      for (std::size_t sample = 0; sample < scopes_.size(); ++sample) {
        const std::int64_t count = number_of(seen.groups[sample].values.front()->text);
        const auto is_a_vertex = [&](const Value& value) {
          return value.is_whole() && !value.text.starts_with('-') && number_of(value.text) <= count;
        };
        const auto is_an_edge = [&](const Value* row) {
          return row->items.size() > 1 && is_a_vertex(row->items[0]) && is_a_vertex(row->items[1]);
        };
        if (!std::ranges::all_of(rows.groups[sample].values, is_an_edge)) return false;
      }
      return rows.are_all(Value::Kind::list);
    };
    return is_a_whole_number(seen) && std::ranges::any_of(arguments_, is_bounded);
  }

  static bool is_a_whole_number(const SeenValues& seen) {
    return seen.are_all(Value::Kind::number) && seen.column().is_numbers();
  }

  [[nodiscard]] static bool follows(const Lengths& lengths, const Lengths& counts, std::int64_t offset) {
    // One short sample fits by chance.
    return (lengths.size() > 1 || lengths[0] > 2) &&
           std::ranges::equal(lengths, counts, [&](std::int64_t length, std::int64_t count) {
             return length < 0 || length == count + offset;
           });
  }

  // An expression for a size: by a parameter, by an earlier size, or by a new name.
  std::string size_for(const Lengths& lengths, const std::string& meaning, bool may_be_edges = false) {
    for (const SeenValues& seen : arguments_) {
      const bool is_named_as_one = is_one_of(lower_case(seen.meaning), "n m") ||
                                   contains_any(lower_case(seen.meaning), {"len", "size", "count", "num"});
      if (is_a_whole_number(seen) && !is_declared(seen) && (is_named_as_one || lengths.size() > 2) &&
          follows(lengths, seen.column().numbers(), 0))
        declare_count(seen);
    }
    for (const int offset : {0, -1}) {
      for (std::size_t count = 0; count < counts_.size(); ++count) {
        Lengths values;
        for (const Scope& scope : scopes_) values.push_back(number_of(scope[count]));
        const bool is_a_parameter = std::ranges::count(form_.calling->parameters, counts_[count].name) > 0;
        if (!follows(lengths, values, offset) ||
            (offset != 0 && !is_a_parameter && (lengths.size() < 2 || !may_be_edges)))
          continue;
        if (offset == 0) head_[count].items.front().meanings.push_back(meaning);
        return counts_[count].name + (offset != 0 ? "-1" : "");
      }
    }
    SeenValues seen{.meaning = new_name("n m q")};
    const std::int64_t longest = std::max<std::int64_t>(0, std::ranges::max(lengths));
    for (std::size_t sample = 0; sample < scopes_.size(); ++sample)
      seen.groups.push_back(
          {&scopes_[sample],
           {&sizes_.emplace_back(
               Value{Value::Kind::number, std::to_string(lengths[sample] < 0 ? longest : lengths[sample])})}});
    declare_count(seen, meaning);
    return seen.meaning;
  }

  std::string size_of(const SeenValues& seen, bool may_be_edges = false) {
    return size_for(seen.common_lengths().value(), seen.meaning + ".length", may_be_edges);
  }

  void write_string(const SeenValues& seen) {
    Item item = item_of(seen, seen.meaning);
    if (item.kind == Item::Kind::word) item.range = Range::exactly(size_of(seen));
    item.length_meanings.clear();
    add({item});
  }

  void write_singles() {
    std::vector<Column> columns;
    std::vector<std::string> names;
    for (const SeenValues& seen : arguments_) {
      if (seen.are_all(Value::Kind::list) || seen.are_all(Value::Kind::text) || is_declared(seen)) continue;
      head_.push_back({.items = {item_of(seen, seen.meaning)}});
      columns.push_back(seen.column());
      names.push_back(seen.meaning);
    }
    require(head_, conditions_in_line(columns, names), 0);
  }

  // An item of one line, with a `list` for each level of lists that it has.
  void write_nested(const SeenValues& seen, std::size_t depth) {
    if (!seen.are_all(Value::Kind::list)) return add({item_of(seen, new_name("x y z"))}, depth);
    if (!seen.items().are_all(Value::Kind::list)) return add({field_of(seen, "x y z")}, depth);
    form_.steps.push_back({.kind = Step::Kind::repeat, .depth = depth, .rounds = seen.lengths()});
    write_nested(seen.items(), depth + 1);
  }

  Item field_of(const SeenValues& seen, std::string_view stems) {
    if (!seen.are_all(Value::Kind::list)) return item_of(seen, new_name(stems));
    Item item = item_of(seen.items(), new_name(stems));
    item.times = seen.lengths();
    if (item.kind != Item::Kind::word) item.length_meanings = {seen.meaning + ".length"};
    return item;
  }

  void write_list(const SeenValues& seen, const judge::Type& type) {
    const SeenValues items = seen.items();
    const bool is_of_lists = items.are_all(Value::Kind::list);
    const std::optional<Lengths> widths =
        is_of_lists || items.are_all(Value::Kind::text) ? items.common_lengths() : std::nullopt;
    const std::string size = size_of(seen, is_of_lists);
    if (is_of_lists) return write_lists(seen, size, widths);
    Item item = item_of(items, seen.meaning);
    if (type.kind == judge::Type::Kind::tree) item.kind = Item::Kind::binary_tree;
    if (item.kind == Item::Kind::word && widths && items.column().longest_group() > 2 &&
        std::ranges::max(*widths) > 1) {
      item.range = Range::exactly(size_for(*widths, items.meaning + ".length"));
      item.length_meanings.clear();
    }
    if (item.kind == Item::Kind::word) {
      item.times = Range::exactly(size);
    } else {
      item.sizes = {size};
    }
    if (keeps_relations_ && item.kind == Item::Kind::number) {
      item.traits = order_of(items.column());
      if (const std::optional<std::int64_t> base = permutation_base(items.column()))
        std::tie(item.traits, item.first) = std::pair(std::vector<std::string>{"permutation", "distinct"}, *base);
    }
    add({item});
  }

  void write_lists(const SeenValues& seen, const std::string& size, const std::optional<Lengths>& widths) {
    const SeenValues rows = seen.items();
    const std::int64_t widest = widths ? std::ranges::max(*widths) : 0;
    const bool is_one_width =
        widths && std::ranges::all_of(*widths, [&](std::int64_t width) { return width < 0 || width == widest; });
    const bool is_square = widths && *widths == seen.common_lengths();
    const bool is_named_as_a_grid = contains_any(lower_case(seen.meaning), {"grid", "board", "mat", "map", "image"});
    const bool are_cells_plain = rows.items().item({}).has_value();
    if (is_one_width && widest >= 2 && widest <= 5 &&
        (!are_cells_plain || (!is_named_as_a_grid && !(is_square && widest > 2))))
      return write_rows(rows, seen.meaning, size, static_cast<std::size_t>(widest));
    if (widths && widest > 0 && are_cells_plain) {
      Item cell = item_of(rows.items(), seen.meaning);
      cell.sizes = {size, size_for(*widths, rows.meaning + ".length")};
      if (cell.kind == Item::Kind::word && cell.range.high.number == "1" && !contains(cell.letters, " ")) {
        cell.kind = Item::Kind::choice;
        for (const char letter : cell.letters) cell.words.push_back({letter});
      }
      if (cell.kind != Item::Kind::word) return write_grid(cell, rows);
    }
    form_.steps.push_back({.kind = Step::Kind::repeat, .rounds = Range::exactly(size), .argument = seen.meaning});
    write_nested(rows, 1);
  }

  void write_grid(const Item& cell, const SeenValues& rows) {
    add({cell});
    Column cells;
    for (const SeenValues::Group& grid : rows.groups)
      cells.groups.push_back({grid.scope, SeenValues{{grid}}.items().column().words()});
    if (cell.sizes[0] == cell.sizes[1]) require(form_.steps, conditions_on_square(cells, cell.name, cell.sizes[0]), 0);
  }

  void write_rows(const SeenValues& rows, const std::string& argument, const std::string& size, std::size_t width) {
    std::vector<Item> items;
    std::vector<Column> columns;
    std::vector<std::string> names;
    for (std::size_t place = 0; place < width; ++place) {
      Item& item = items.emplace_back(field_of(rows.at(place), "x y z w"));
      item.meanings.push_back(rows.meaning + "[]");
      columns.push_back(rows.at(place).column());
      names.push_back(item.name);
    }
    if (const std::optional<GraphShape> graph = keeps_relations_ ? graph_in(columns, counts_.size()) : std::nullopt) {
      Item item{
          .kind = Item::Kind::tree, .name = argument, .source = counts_[graph->vertices].name, .first = graph->first};
      if (size != item.source + "-1")
        item = {.kind = Item::Kind::graph,
                .name = argument,
                .source = item.source,
                .sizes = {size},
                .traits = {"simple", "connected"},
                .first = graph->first};
      if (width == 3)
        std::tie(item.range, item.meanings) = std::pair(values_of(columns[2], {}, false).range, items[2].meanings);
      return add({item});
    }
    form_.steps.push_back({.kind = Step::Kind::repeat, .rounds = Range::exactly(size), .argument = argument});
    add(items, 1);
    require(form_.steps, conditions_in_line(columns, names), 1);
    if (std::ranges::none_of(items, [](const Item& item) { return item.times.is_given(); }))
      require(form_.steps, conditions_over_rows(columns, names), 0);
  }

  void write_calls(const SeenValues& calls) {
    form_.steps.push_back({.kind = Step::Kind::repeat,
                           .rounds = Range::between(1, 2 * number_of(calls.lengths().high.number)),
                           .argument = kCalls});
    const std::size_t first_branch = form_.steps.size();
    for (const judge::Method& method : function_.methods) {
      SeenValues own = calls.items();
      for (SeenValues::Group& group : own.groups)
        std::erase_if(group.values, [&](const Value* row) { return row->items.front().text != method.name; });
      if (own.all().empty()) continue;
      std::vector<Item> items{{.kind = Item::Kind::literal, .words = {method.name}}};
      std::vector<Column> columns;
      std::vector<std::string> names;
      for (const judge::Parameter& parameter : method.parameters) {
        SeenValues seen = own.at(items.size());
        seen.meaning = parameter.name;
        names.push_back(items.emplace_back(field_of(seen, parameter.name)).name);
        columns.push_back(seen.column());
      }
      form_.steps.push_back(
          {form_.steps.size() == first_branch ? Step::Kind::first_branch : Step::Kind::other_branch, 1});
      add(items, 2);
      require(form_.steps, conditions_in_line(columns, names), 2);
    }
  }

  const judge::Function& function_;
  bool keeps_relations_;

  std::vector<Scope> scopes_;  // The values of the counts, for each sample.
  std::vector<SeenValues> arguments_;
  std::deque<Value> sizes_;
  std::vector<Known> counts_;
  std::vector<Step> head_;  // It starts with a step for each count.
  std::set<std::string> names_;
  Form form_;
};

// Whether a binary tree is ordered shows only as it is read.
void keep_the_order_that_trees_have(Form& form, const std::vector<std::string>& samples) {
  for (const std::vector<std::string>& traits :
       std::vector<std::vector<std::string>>{{"distinct", "sorted"}, {"sorted"}, {"distinct"}, {}}) {
    for (Item* item : form.items()) {
      if (item->kind == Item::Kind::binary_tree) item->traits = traits;
    }
    if (form.reads(samples)) return;
  }
}

}  // namespace

std::optional<Form> form_of(const judge::Function& function, const std::vector<std::string>& samples) {
  try {
    std::vector<std::vector<Value>> values;
    values.reserve(samples.size());
    for (const std::string& sample : samples) values.push_back(argument_values(function, sample));
    for (const bool keeps_relations : {true, false}) {
      Form form = ArgumentWriter(function, values, keeps_relations).write();
      if (keeps_relations && function.uses(judge::Type::Kind::tree)) keep_the_order_that_trees_have(form, samples);
      if (form.reads(samples) && form.can_be_drawn()) return form;
      log::debug("this guess does not fit the samples:\n{}", form.text());
    }
  } catch (const Formless&) {
    log::debug("a place in the arguments holds values of several kinds");
  } catch (const ParseError& error) {
    log::debug("a sample is no input for the function: {}", error.what());
  }
  return std::nullopt;
}

}  // namespace rulefuzz::guess
