#include "tools/inputs/statement/indices.hpp"

#include <fmt/core.h>

#include "tools/inputs/statement/open_items.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

using guess::Item;

bool stands_like_an_index(const Item& item, const Corrector& corrector, const Facts& facts) {
  const std::vector<Item>& line = corrector.form.steps[corrector.step_of(item.name)].items;
  if (item.sizes.size() == 1 && !corrector.is_bounded(item))
    return !contains(item.range.low.number, ".") && !guess::uses_name(item.range.high.expression, item.sizes.front()) &&
           facts.the_input_speaks_of(kSignsOfAnIndex);
  const auto values = std::ranges::count(line, Item::Kind::number, &Item::kind);
  const bool may_end_a_pair = values % 2 == 0 && !corrector.is_bounded(item);
  const bool is_a_weight = line.size() > 2 && line.back().name == item.name && !may_end_a_pair;
  const auto is_an_index = [](const Item& other) {
    return other.kind == Item::Kind::number && other.range.high.number.empty() && !other.is_a_count;
  };
  const bool is_beside_one = values == 2 && std::ranges::any_of(line, is_an_index);
  return line.size() > 1 && !is_a_weight && !item.is_a_count && !contains_any(item.range.low.number, {"-", "."}) &&
         (is_beside_one || facts.the_input_speaks_of(kSignsOfAnIndex));
}

// A bound with no name, as that of a road's length, is easily given to the road's ends as well.
bool may_be_an_index(const Item& item, const Corrector& corrector, const Facts& facts) {
  const Mention* const unnamed = item.meanings.empty() ? nullptr : facts.mention_of({name_in(item.meanings.back())});
  const Item& first = corrector.form.steps[corrector.step_of(item.name)].items.front();
  const bool follows_an_amount = first.name != item.name && !first.is_a_count && first.meanings == item.meanings &&
                                 first.range.high.expression.empty();
  return unnamed != nullptr && !unnamed->has_a_name() && !follows_an_amount &&
         stands_like_an_index(item, corrector, facts);
}

// The samples name only a few of the vertices.
void open_to_every_index(const std::string& name, Corrector& corrector) {
  corrector.attempt([&] {
    guess::Range& range = corrector.item_named(name).range;
    range.high.number.clear();
    if (number_in<double>(range.low.number) > 1) range.low.number = "1";
  });
}

// A value that never passes several sizes may be an index into any of them.
void keep_below(const std::string& size, const Item& known, Corrector& corrector) {
  if (guess::uses_name(corrector.item_named(known.name).range.high.expression, size)) return;
  for (const std::string& top : {size + "-1", size}) {
    const auto bound = [&] {
      std::string& expression = corrector.item_named(known.name).range.high.expression;
      expression = expression.empty() ? top : fmt::format("min({}, {})", top, expression);
    };
    if ((top == size || known.range.low.number == "0") && corrector.attempt(bound)) return;
  }
}

// Whether it counts a graph's edges, or the rows that the item is in.
bool counts_edges_or_rows(const std::string& size, const std::string& name, Corrector& corrector) {
  const auto counts_it = [&](const Item* item) {
    return item->kind == Item::Kind::graph && item->sizes.front() == size;
  };
  return corrector.rounds_of(name) == size || std::ranges::any_of(corrector.form.items(), counts_it);
}

// Such a count serves only where no other size does.
void keep_below_its_sizes(const Item& known, const std::vector<std::string>& sizes, Corrector& corrector) {
  if (is_open(known, corrector) && known.range.high.expression == corrector.rounds_of(known.name))
    corrector.item_named(known.name).range.high.expression.clear();
  for (const bool takes_any : {false, true}) {
    if (takes_any && !corrector.item_named(known.name).range.high.expression.empty()) return;
    for (const std::string& size : sizes) {
      if (counts_edges_or_rows(size, known.name, corrector) == takes_any) keep_below(size, known, corrector);
    }
  }
}

}  // namespace

void treat_as_an_index(const Item& known, const std::vector<std::string>& sizes, Corrector& corrector,
                       const Facts& facts) {
  if (corrector.is_bounded(known) ? !may_be_an_index(known, corrector, facts) : known.range.high.expression.empty())
    return;
  keep_below_its_sizes(known, sizes, corrector);
  if (is_open(known, corrector) && stands_like_an_index(known, corrector, facts))
    open_to_every_index(known.name, corrector);
}

}  // namespace rulefuzz::statement
