#include "tools/inputs/guess/seen_values.hpp"

#include <algorithm>
#include <set>

#include "generators/language/calling.hpp"

namespace rulefuzz::guess {
namespace {

std::int64_t length_of(const Value* value) {
  if (!value->is_list()) return std::ssize(language::letters_of(value->text));
  return std::ssize(value->items) - std::ranges::count(value->items, Value::Kind::null, &Value::kind);
}

Item item_of_strings(const SeenValues& seen) {
  const Words words = seen.column().words();
  const std::set<std::string_view> different(words.begin(), words.end());
  const auto is_a_name = [](std::string_view word) {
    return !word.empty() &&
           std::ranges::all_of(word, [](char letter) { return letter > ' ' && letter <= '~' && letter != '"'; });
  };
  const bool are_few = different.size() <= 6 && words.size() >= 2 * different.size();
  if (are_few && std::ranges::all_of(different, is_a_name) &&
      std::ranges::any_of(words, [](std::string_view word) { return word.size() > 1; }))
    return {.kind = Item::Kind::choice, .words = {different.begin(), different.end()}};
  const std::string letters = alphabet_of(words);
  return {.kind = Item::Kind::word, .range = seen.lengths(), .letters = letters.empty() ? "ab" : letters};
}

}  // namespace

std::vector<const Value*> SeenValues::all() const {
  std::vector<const Value*> values;
  for (const Group& group : groups) values.insert(values.end(), group.values.begin(), group.values.end());
  return values;
}

bool SeenValues::are_all(Value::Kind kind) const {
  const std::vector<const Value*> values = all();
  return !values.empty() && std::ranges::all_of(values, [kind](const Value* value) { return value->kind == kind; });
}

Column SeenValues::column() const {
  Column made;
  for (const Group& group : groups) {
    Words& words = made.groups.emplace_back(Column::Group{group.scope}).words;
    for (const Value* value : group.values) words.emplace_back(value->text);
  }
  return made;
}

SeenValues SeenValues::items() const {
  SeenValues inner{.meaning = meaning + "[]"};
  for (const Group& group : groups) {
    for (const Value* list : group.values) {
      Group& own = inner.groups.emplace_back(Group{group.scope});
      for (const Value& item : list->items) {
        if (item.kind != Value::Kind::null) own.values.push_back(&item);
      }
    }
  }
  return inner;
}

SeenValues SeenValues::at(std::size_t place) const {
  SeenValues part{groups, meaning + "[" + std::to_string(place) + "]"};
  for (Group& group : part.groups) {
    for (const Value*& value : group.values) value = &value->items.at(place);
  }
  return part;
}

std::optional<std::vector<std::int64_t>> SeenValues::common_lengths() const {
  std::vector<std::int64_t> lengths;
  for (const Group& group : groups) {
    lengths.push_back(group.values.empty() ? -1 : length_of(group.values.front()));
    if (std::ranges::any_of(group.values, [&](const Value* value) { return length_of(value) != lengths.back(); }))
      return std::nullopt;
  }
  return lengths;
}

Range SeenValues::lengths() const {
  const auto [shortest, longest] = std::ranges::minmax(all(), {}, length_of);
  return Range::between(length_of(shortest), length_of(longest));
}

std::optional<Item> SeenValues::item(const std::vector<Known>& variables, bool is_count) const {
  std::optional<Item> made;
  if (are_all(Value::Kind::boolean)) made = {.kind = Item::Kind::truth};
  if (are_all(Value::Kind::text)) made = item_of_strings(*this);
  if (are_all(Value::Kind::number) || all().empty())
    made = column().is_numbers() ? numbers_of(column(), variables, is_count) : values_of(column(), {}, false);
  if (made) made->meanings = {meaning};
  if (made && are_all(Value::Kind::text)) made->length_meanings = {meaning + ".length"};
  return made;
}

}  // namespace rulefuzz::guess
