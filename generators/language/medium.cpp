#include "generators/language/medium.hpp"

#include <numeric>

namespace rulefuzz::language {

// Where nothing would be left, the `require` itself refuses the value.
static void narrow(const Field& field, Number& low, Number& high) {
  if (std::max(low, field.least) > std::min(high, field.most)) return;
  low = std::max(low, field.least);
  high = std::min(high, field.most);
}

void Medium::reject(const std::string& why) const {
  if (reader != nullptr) reader->reject(why);
  throw Refusal{why};
}

void Medium::spend(std::size_t steps) {
  if ((steps_ += steps) > 3 * choices::kMaxChoices)
    throw Refusal{"makes more than the limit of 4,000,000 values", true};
}

void Medium::count_values(std::size_t count) {
  values_ += count;
  if (is_full()) throw Refusal{"has too many values", true};
}

void Medium::start_word() {
  if (!text.empty() && text.back() != '\n') text += ' ';
}

void Medium::write_word(std::string_view word, bool is_text) {
  if (json) return json->write(word, is_text);
  start_word();
  text += word;
}

void Medium::write_value(Label label, Number choice) {
  const Field& field = fields[label];
  if (json && field.unit == kWordUnit) return write_word(field.options[static_cast<std::size_t>(choice)].text, true);
  json ? json->write("", false) : start_word();
  field.write(choice, text);
}

std::string_view Medium::read_word(const std::string& what) {
  if (!json) return reader->word(what);
  const Atom* const atom = json->read();
  return atom != nullptr ? atom->text : std::string_view();
}

Number Medium::read_value(const Field& field, Number low, Number high) {
  if (!json) return field.read(*reader, low, high);
  const Atom* const atom = json->read();
  if (atom == nullptr) return low;
  if ((atom->kind == Atom::Kind::text) != (field.unit == kWordUnit) || atom->text.find(' ') != std::string::npos)
    reject(field.name + " cannot be " + quoted_word(atom->text));
  TextReader word(atom->text);
  return field.read(word, low, high);
}

Number Medium::number(const Expression& expression, const std::string& what) {
  const std::optional<Wide> value = scope.evaluate(expression);
  if (!value) reject("a size or bound of " + what + " has no value here");
  if (*value != static_cast<Number>(*value)) throw DescriptionError(expression.at, "this overflows 64 bits");
  return static_cast<Number>(*value);
}

std::size_t Medium::size(const Expression& expression, const std::string& what) {
  const Number count = number(expression, what);
  if (count < 0) reject("the size of " + what + " is negative here");
  if (count > static_cast<Number>(choices::kMaxChoices)) choices.expect(static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

std::pair<Number, Number> Medium::bounds(const Range& range, const std::string& what) {
  const std::pair ends(number(range.low, what), number(range.high, what));
  if (ends.first > ends.second) reject(what + " has an empty range here");
  return ends;
}

Number Medium::value(Label label, Number low, Number high, std::optional<Number> wish) {
  const Field& field = fields[label];
  upheld = {};
  if (reader != nullptr) {
    const Number read = read_value(field, low, high);
    if (read >= field.least && read <= field.most) narrow(field, low, high);
    choices.record({read, low, high, label, field.role});
  } else {
    count_values(1);
    narrow(field, low, high);
    write_value(label, choices.integer(label, low, high, field.role, wish));
  }
  return choices.tape.choices.back().value;
}

void Medium::values(Label label, std::size_t count, Number low, Number high, Order order) {
  choices.expect(count);
  if (reader != nullptr) {
    for (std::size_t i = 0; i < count; ++i) value(label, low, high);
  } else if (count > 0) {
    count_values(count);
    narrow(fields[label], low, high);
    draw_in_order(label, count, low, high, order);
    for (auto choice = choices.tape.choices.end() - static_cast<std::ptrdiff_t>(count);
         choice != choices.tape.choices.end(); ++choice)
      write_value(label, choice->value);
  }
  check_order(label, count, order);
}

std::size_t Medium::word(Label label, Number shortest, Number longest, std::optional<Label> length_label, Order order) {
  const Field& field = fields[label];
  const auto last = static_cast<Number>(field.options.size()) - 1;
  auto length = static_cast<std::size_t>(shortest);
  // Only a string can be empty and still be there.
  const bool is_there = json || longest > 0;
  if (reader != nullptr && is_there) {
    const std::vector<std::string_view> word = letters_of(read_word(field.name));
    length = word.size();
    if (static_cast<Number>(length) < shortest || static_cast<Number>(length) > longest) {
      reject(field.name + " must have " + std::to_string(shortest) +
             (longest > shortest ? ".." + std::to_string(longest) : "") + " characters, not " + std::to_string(length));
    }
    if (length_label) choices.record({static_cast<Number>(length), shortest, longest, *length_label, Role::size});
    for (const std::string_view letter : word) {
      const auto found = std::find_if(field.options.begin(), field.options.end(),
                                      [&](const Option& option) { return option.text == letter; });
      if (found == field.options.end()) reject(field.name + " may not hold " + quoted_word(letter));
      choices.record({found - field.options.begin(), 0, last, label, field.role});
    }
  } else if (is_there) {
    count_values(1);
    if (order.is_distinct) longest = std::clamp(last + 1, shortest, longest);
    if (length_label) length = static_cast<std::size_t>(choices.integer(*length_label, shortest, longest, Role::size));
    draw_in_order(label, length, 0, last, order);
    std::string word;
    for (auto choice = choices.tape.choices.end() - static_cast<std::ptrdiff_t>(length);
         choice != choices.tape.choices.end(); ++choice)
      field.write(choice->value, word);
    write_word(word, true);
  }
  check_order(label, length, order);
  return length;
}

void Medium::draw_in_order(Label label, std::size_t count, Number low, Number high, Order order) {
  if (order.is_distinct && count - 1 > choices::distance_between(low, high))
    reject(fields[label].name + " has too few values to be distinct");
  const bool is_random = choices.draws(label);
  // Sorted draws from a range that is shorter by count - 1, each raised by its place, are distinct and in range.
  const bool spreads = order.is_distinct && is_random;
  choices.integers(label, count, low, spreads ? choices::shifted(high, 1 - count) : high, fields[label].role);
  if (!may_mend() || (!order.is_distinct && !order.is_sorted)) return;
  Choice* const cells = &choices.tape.choices[choices.tape.choices.size() - count];
  if (spreads || order.is_permutation) {
    std::vector<std::size_t> ranked(count);
    std::iota(ranked.begin(), ranked.end(), 0);
    if (spreads) choices.rng().shuffle(ranked);
    std::stable_sort(ranked.begin(), ranked.end(),
                     [&](std::size_t a, std::size_t b) { return cells[a].value < cells[b].value; });
    for (std::size_t rank = 0; rank < count; ++rank) {
      Choice& cell = cells[ranked[rank]];
      cell.value = choices::shifted(order.is_permutation ? low : cell.value, rank);
      cell.high = high;
    }
  }
  const auto is_less = [&](const Choice& a, const Choice& b) {
    return fields[label].value_of(a.value) < fields[label].value_of(b.value);
  };
  if (order.is_sorted || (spreads && choices.rng().percent(10))) std::sort(cells, cells + count, is_less);
}

void Medium::check_order(Label label, std::size_t count, Order order) {
  choices.list_last(label, count);
  upheld = {order.is_distinct};
  if (!order.is_distinct && !order.is_sorted) return;
  std::vector<Wide> cells(count);
  for (std::size_t i = 0; i < count; ++i) cells[i] = scope.value_at(choices.tape.choices.size() - count + i);
  if (!std::is_sorted(cells.begin(), cells.end())) {
    if (order.is_sorted) reject(fields[label].name + " must be sorted");
    std::sort(cells.begin(), cells.end());
  }
  if (order.is_distinct && std::adjacent_find(cells.begin(), cells.end()) != cells.end())
    reject(fields[label].name + " may not hold a value twice");
}

void Medium::literal(const std::string& word, bool is_text) {
  if (reader == nullptr) {
    count_values(1);
    write_word(word, is_text);
  } else if (const std::string_view found = read_word(word); found != word) {
    reject("expected " + quoted_word(word) + ", not " + quoted_word(found));
  }
}

void Medium::end_line() {
  if (json) return json->end_line();
  if (reader != nullptr) return reader->end_line();
  text += '\n';
}

Medium::Mark Medium::mark() const {
  return {choices.tape.choices.size(),
          choices.tape.lists.size(),
          text.size(),
          values_,
          scope.now(),
          json ? json->state : JsonSyntax::State{}};
}

void Medium::rewind(const Mark& mark) {
  spend(1 + (choices.tape.choices.size() - mark.choices) / 8);
  choices.tape.choices.resize(mark.choices);
  choices.tape.lists.resize(mark.lists);
  text.resize(mark.text);
  values_ = mark.values;
  scope.forget_since(mark.time);
  if (json) json->state = mark.json;
}

std::pair<std::size_t, bool> Medium::try_reading(const std::function<void()>& read,
                                                 const std::function<bool()>& keeps) {
  const Mark start = mark();
  TextReader ahead = reader->ahead();
  TextReader* const real = std::exchange(reader, &ahead);
  bool succeeds = true;
  try {
    read();
  } catch (const DescriptionError&) {
    reader = real;
    throw;
  } catch (const ParseError&) {
    succeeds = false;
  }
  const bool is_kept = succeeds && keeps();
  reader = real;
  is_kept ? reader->catch_up(ahead) : rewind(start);
  return {ahead.offset(), succeeds};
}

}  // namespace rulefuzz::language
