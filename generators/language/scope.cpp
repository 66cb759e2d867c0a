#include "generators/language/scope.hpp"

#include "generators/language/parents.hpp"

namespace rulefuzz::language {
namespace {

constexpr std::size_t kMostSteps = 200000000;

const Entry* first_from(const std::vector<Entry>& entries, std::size_t time) {
  return std::partition_point(entries.data(), entries.data() + entries.size(),
                              [&](const Entry& entry) { return entry.time < time; });
}

const Name* name_over_rounds(const Expression& expression) {
  return expression.latest_name([](const Expression& name) { return !name.name.repeats.empty(); });
}

bool are_balanced(const std::vector<std::vector<Wide>>& rows) {
  std::vector<std::size_t> open;
  for (const std::vector<Wide>& row : rows) {
    for (const Wide letter : row) {
      const std::size_t bracket = bracket_of(letter);
      if (bracket == kBrackets.size()) continue;
      if (bracket % 2 == 1 && (open.empty() || open.back() != bracket - 1)) return false;
      bracket % 2 == 0 ? open.push_back(bracket) : open.pop_back();
    }
  }
  return open.empty();
}

}  // namespace

void Scope::note(std::size_t column, Entry entry) {
  entry.time = clock_++;
  columns_[column].push_back(entry);
}

void Scope::forget_since(std::size_t time) {
  for (std::vector<Entry>& entries : columns_) {
    while (!entries.empty() && entries.back().time >= time) entries.pop_back();
  }
}

void Scope::spend(const Expression& where, std::size_t steps) const {
  if ((steps_ += steps) > kMostSteps)
    throw Refusal{"this takes too long to work out", true, where.at.line, where.at.column};
}

const Entry* Scope::latest(const Name& name, const View& view) const {
  const std::vector<Entry>& entries = columns_[name.column];
  const Entry* end =
      view.round && !name.repeats.empty() ? first_from(entries, *view.round + 1) : entries.data() + entries.size();
  return end == entries.data() ? nullptr : end - 1;
}

Scope::Entries Scope::entries_of(const Name& name, const View& view) const {
  if (name.repeats.empty() || view.round) {
    const Entry* entry = latest(name, view);
    return {entry, entry == nullptr ? entry : entry + 1};
  }
  const std::vector<Entry>& entries = columns_[name.column];
  const std::vector<Entry>& starts = columns_[name.repeats.front()];
  const std::size_t start = starts.empty() ? clock_ : std::max(starts.back().time, view.since);
  return {first_from(entries, start), entries.data() + entries.size()};
}

// A single value of a finished repeat takes the round as its index.
const Entry* Scope::entry_of(const Expression& cell, const View& view) const {
  if (cell.operands.size() == cell.name.dimensions) return latest(cell.name, view);
  const Entries rounds = entries_of(cell.name, {});
  const Wide round = evaluate(cell.operands[0], view).value_or(-1);
  return round >= 0 && round < rounds.last - rounds.first ? rounds.first + round : nullptr;
}

std::optional<std::size_t> Scope::place_of(const Expression& cell, const View& view) const {
  const Entry* entry = entry_of(cell, view);
  if (entry == nullptr || entry->computed) return std::nullopt;
  std::size_t index = 0;
  for (std::size_t i = 0; i < cell.name.dimensions; ++i) {
    const Wide place = evaluate(cell.operands[i], view).value_or(-1);
    if (place < 0 || place >= (i + 1 == cell.name.dimensions ? entry->columns : entry->count)) return std::nullopt;
    index = index * entry->columns + static_cast<std::size_t>(place);
  }
  return index < entry->count ? std::optional(entry->first + index) : std::nullopt;
}

bool Scope::for_each_view(const Expression& many, const View& view,
                          const std::function<bool(const Expression&, const View&)>& visit) const {
  View inner = view;
  if (many.op == Op::each) {
    const std::optional<Wide> low = evaluate(many.operands[0], view);
    const std::optional<Wide> high = evaluate(many.operands[1], view);
    if (!low || !high) return false;
    View::Binding binding{many.name.column, *low, view.bindings};
    inner.bindings = &binding;
    for (const Expression& body = many.operands[2]; binding.value <= *high; ++binding.value) {
      spend(many, 4);
      if (!(body.op == Op::each ? for_each_view(body, inner, visit) : visit(body, inner))) return false;
    }
    return true;
  }
  const Name* driver = view.round ? nullptr : name_over_rounds(many);
  if (driver == nullptr) return visit(many, view);
  for (const Entry& entry : entries_of(*driver, view)) {
    spend(many, 1);
    inner.round = entry.time;
    if (!visit(many, inner)) return false;
  }
  return true;
}

bool Scope::for_each_value(const Expression& many, const View& view, const std::function<void(Wide)>& visit) const {
  if (many.op != Op::whole) {
    return for_each_view(many, view, [&](const Expression& inner, const View& there) {
      const std::optional<Wide> value = evaluate(inner, there);
      if (value) visit(*value);
      return value.has_value();
    });
  }
  for (const Entry& entry : entries_of(many.name, view)) {
    spend(many, entry.count);
    for (std::size_t i = 0; i < entry.count; ++i) visit(entry.computed ? *entry.computed : value_at(entry.first + i));
  }
  return true;
}

std::vector<Wide> Scope::values_of(const Expression& many, const View& view) const {
  std::vector<Wide> values;
  for_each_value(many, view, [&](Wide value) { values.push_back(value); });
  return values;
}

std::vector<std::vector<Wide>> Scope::tuples(const Expression& call, const View& view) const {
  std::vector<std::vector<Wide>> tuples;
  if (const Name* driver = view.round ? nullptr : name_over_rounds(call)) {
    for (const Entry& entry : entries_of(*driver, view)) {
      std::vector<Wide>& tuple = tuples.emplace_back();
      for (const Expression& operand : call.operands) {
        for_each_value(operand, {0, entry.time, view.bindings}, [&](Wide value) { tuple.push_back(value); });
        if (&operand != &call.operands.back()) tuple.push_back(-(Wide{1} << 120));  // Ends a word.
      }
    }
    return tuples;
  }
  for (const Expression& operand : call.operands) {
    const Entry* grid = operand.op == Op::whole && operand.name.dimensions == 2 ? latest(operand.name, view) : nullptr;
    std::size_t cell = 0;
    for_each_value(operand, view, [&](Wide value) {
      const std::size_t row = cell++ / (grid != nullptr ? grid->columns : 1);
      tuples.resize(std::max(tuples.size(), row + 1));
      tuples[row].push_back(value);
    });
  }
  return tuples;
}

std::optional<std::vector<Interval>> Scope::intervals(const Expression& call, const View& view) const {
  const std::vector<Wide> firsts = values_of(call.operands[0], view);
  const std::vector<Wide> lasts = values_of(call.operands[1], view);
  if (firsts.size() != lasts.size()) return std::nullopt;
  std::vector<Interval> all(firsts.size());
  for (std::size_t at = 0; at < all.size(); ++at) all[at] = {firsts[at], lasts[at]};
  return all;
}

std::vector<Wide> Scope::sorted_values_of(const std::vector<Expression>& lists, const View& view) const {
  std::vector<Wide> values;
  for (const Expression& list : lists) for_each_value(list, view, [&](Wide value) { values.push_back(value); });
  std::sort(values.begin(), values.end());
  return values;
}

// How many values differ, or how often the commonest comes.
Wide Scope::tally(const Expression& call, const View& view) const {
  const std::vector<Wide> values = sorted_values_of(call.operands, view);
  Wide kinds = 0;
  Wide frequency = 0;
  for (std::size_t at = 0, first_equal = 0; at < values.size(); ++at) {
    if (values[at] != values[first_equal]) first_equal = at;
    kinds += first_equal == at ? 1 : 0;
    frequency = std::max<Wide>(frequency, at - first_equal + 1);
  }
  return call.op == Op::kinds ? kinds : frequency;
}

std::optional<Wide> Scope::aggregate(const Expression& call, const View& view) const {
  if (call.op == Op::kinds || call.op == Op::frequency) return tally(call, view);
  if (call.op == Op::anagram)
    return sorted_values_of({call.operands[0]}, view) == sorted_values_of({call.operands[1]}, view);
  if (call.op == Op::apart) {
    const std::optional<std::vector<Interval>> all = intervals(call, view);
    return all && are_apart(*all);
  }
  if (call.op == Op::balanced) return are_balanced(tuples(call, view));
  if (call.op == Op::distinct || call.op == Op::sorted) {
    std::vector<std::vector<Wide>> all = tuples(call, view);
    if (call.op == Op::sorted) return std::is_sorted(all.begin(), all.end());
    std::sort(all.begin(), all.end());
    return std::adjacent_find(all.begin(), all.end()) == all.end();
  }
  const Expression& many = call.operands[0];
  if (call.op == Op::length && many.op == Op::whole && many.name.repeats.empty()) {
    const Entry* entry = latest(many.name, view);
    return entry != nullptr ? entry->count : 0;
  }
  const std::optional<Wide> wanted = call.operands.size() == 2 ? evaluate(call.operands[1], view) : 0;
  if (!wanted) return std::nullopt;
  if (call.op == Op::acyclic) return grafts_for_cycles(values_of(many, view), *wanted).empty();
  const bool is_extreme = call.op == Op::minimum || call.op == Op::maximum;
  std::optional<Wide> result = is_extreme ? std::nullopt : std::optional<Wide>(call.op == Op::all);
  const bool is_defined = for_each_value(many, view, [&](Wide value) {
    switch (call.op) {
      case Op::sum: result = apply(call, Op::add, *result, value); break;
      case Op::length: ++*result; break;
      case Op::count:
        *result +=
            apply(call, Op::multiply, value, call.operands[1].unit) == apply(call, Op::multiply, *wanted, many.unit)
                ? 1
                : 0;
        break;
      case Op::all: result = *result != 0 && value != 0; break;
      default: result = apply(call, call.op == Op::minimum ? Op::smaller : Op::larger, result.value_or(value), value);
    }
  });
  return is_defined ? result : std::nullopt;
}

std::optional<Wide> Scope::evaluate(const Expression& expression, const View& view) const {
  if (expression.op == Op::constant) return expression.number;
  if (expression.op == Op::index) {
    const View::Binding* binding = view.bindings;
    while (binding != nullptr && binding->column != expression.name.column) binding = binding->outer;
    return binding != nullptr ? std::optional(binding->value) : std::nullopt;
  }
  if (expression.op == Op::cell) {
    if (const std::optional<std::size_t> place = place_of(expression, view)) return value_at(*place);
    const Entry* entry = entry_of(expression, view);
    return entry != nullptr && entry->computed ? std::optional<Wide>(*entry->computed) : std::nullopt;
  }
  if (expression.is_aggregate()) return aggregate(expression, view);
  const std::optional<Wide> a = evaluate(expression.operands[0], view);
  if (!a) return std::nullopt;
  if (expression.op == (*a == 0 ? Op::both : Op::either)) return *a != 0;
  const std::optional<Wide> b = expression.operands.size() == 2 ? evaluate(expression.operands[1], view) : a;
  return b ? apply(expression, expression.op, *a, *b) : std::nullopt;
}

}  // namespace rulefuzz::language
