#include "tools/inputs/statement/slots.hpp"

#include "tools/inputs/guess/column.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// Its values were taken for numbers, or for one of a few words.
void make_a_word_of(guess::Item& item, guess::Form& form) {
  const auto is_a_word = [](const guess::Item* other) {
    return other->kind == guess::Item::Kind::word && !number_in<double>(other->letters.substr(0, 1));
  };
  if (item.kind == guess::Item::Kind::number && std::ranges::any_of(form.items(), is_a_word)) return;
  const bool may_be_a_word =
      item.kind == guess::Item::Kind::choice || (item.kind == guess::Item::Kind::number && !item.is_a_count);
  if (!may_be_a_word || item.is_a_list() || item.seen.empty()) return;
  const guess::Words words(item.seen.begin(), item.seen.end());
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  if (item.kind == guess::Item::Kind::choice && longest.size() == 1) return;
  item.kind = guess::Item::Kind::word;
  item.range = guess::Range::between(std::ssize(shortest), std::ssize(longest));
  item.letters = guess::alphabet_of(words);
  for (guess::Step& step : form.steps) {
    if (guess::uses_name(step.condition, item.name) && !step.condition.starts_with("distinct")) step.condition.clear();
  }
  for (guess::Item* other : form.items()) {
    if (guess::uses_name(other->range.high.expression, item.name) && !other->range.high.number.empty())
      other->range.high.expression.clear();
  }
}

}  // namespace

Slots::Slots(const Facts& facts, guess::Form& form, const Pairing& pairing, const std::vector<std::string>& samples)
    : facts_(facts), form_(form), samples_(samples) {
  for (std::size_t step = 0; step < form.steps.size(); ++step) {
    for (std::size_t place = 0; place < form.steps[step].items.size(); ++place) add_slots(step, place);
  }
  for (std::size_t index = 0; index < slots_.size(); ++index) {
    Slot& slot = slots_[index];
    slot.clause = pairing.clause_of(form.steps[slot.step].part);
    slot.rank = index > 0 && slots_[index - 1].step == slot.step ? slots_[index - 1].rank + 1 : 0;
  }
  named_.resize(slots_.size());
}

guess::Item& Slots::item_of(guess::Form& form, const Slot& slot) { return form.steps[slot.step].items[slot.item]; }

void Slots::give_name(guess::Form& form, const Slot& slot, const Mention& mention) const {
  guess::Item& item = item_of(form, slot);
  if (slot.is_an_end) return;
  const bool has_a_length = has_a_top_on(".length", mention);
  const bool is_a_text = item.kind == guess::Item::Kind::choice ? !are_listed(item.words) : mention.is_a_text;
  const bool is_a_keyword = item.seen.size() == 1 && item.times_seen > 2 && form.steps[slot.step].items.size() > 1;
  if (!is_a_keyword && (mention.is_only_a_length || (is_a_text && (has_a_length || has_a_top_on("|", mention)))))
    make_a_word_of(item, form);
  item.meanings.push_back(mention.name);
  // As in "the length of the rod".
  const auto bounds_its_length = [&](const Relation& relation) {
    return relation.left.subjects == std::vector{mention.name + ".length"};
  };
  const bool speaks_of_a_length =
      has_a_length || (!mention.has_a_name() && std::ranges::any_of(facts_.relations, bounds_its_length));
  if (speaks_of_a_length && !(mention.has_a_name() && slot.is_a_list) && item.kind != guess::Item::Kind::word &&
      !item.times.is_given())
    item.meanings.push_back(mention.name + ".length");
  if (item.kind != guess::Item::Kind::word) return;
  // As in "three letters", where some size is 3 in every sample too.
  if (const std::vector<Relation> bounds = bounds_of(mention);
      has_a_length && bounds.size() == 2 && bounds[0].left.value && bounds[0].left.value == bounds[1].right.value)
    item.range = {{bounds[0].left.text}, {bounds[0].left.text}};
  // Nothing but its length can be bounded.
  item.length_meanings.insert(item.length_meanings.end(), {mention.name + ".length", mention.name});
}

bool Slots::has_a_top_on(std::string_view part, const Mention& mention) const {
  return std::ranges::any_of(bounds_of(mention), [&](const Relation& relation) {
    return relation.right.value && contains(relation.left.subjects.front(), part);
  });
}

bool Slots::has_a_top(const Mention& mention) const {
  return std::ranges::any_of(facts_.relations, [&](const Relation& relation) {
    return relation.kind != Relation::Kind::unequal && relation.left.is_a_subject() &&
           name_in(relation.left.subjects.front()) == mention.name;
  });
}

std::vector<Relation> Slots::bounds_of(const Mention& mention) const {
  std::vector<Relation> bounds;
  std::ranges::copy_if(facts_.relations, std::back_inserter(bounds), [&](const Relation& relation) {
    const Term& own = relation.left.value ? relation.right : relation.left;
    const bool is_an_order = relation.kind == Relation::Kind::at_most || relation.kind == Relation::Kind::less;
    return is_an_order && (relation.left.value || relation.right.value) && own.is_a_subject() &&
           name_in(own.subjects.front()) == mention.name && !own.is_a_sum();
  });
  return bounds;
}

std::pair<int, int> Slots::bounds_kept(const Slot& slot, const Mention& mention) const {
  const std::vector<Relation> bounds = bounds_of(mention);
  const auto is_kept = [&](const Relation& relation) {
    Corrector trial({form_.steps}, samples_);
    for (guess::Item* item : trial.form.items()) item->meanings = item->length_meanings = {};
    give_name(trial.form, slot, mention);
    return slot.is_an_end || trial.take(relation);
  };
  return {static_cast<int>(std::ranges::count_if(bounds, is_kept)), static_cast<int>(bounds.size())};
}

bool Slots::lacks_only_its_blanks(const Slot& slot, int bounds_kept, int bounds) const {
  const guess::Item& item = item_of(form_, slot);
  return item.sizes.size() == 2 && is_one_of(item.range.low.number, "0 -1") && bounds_kept == 1 && bounds == 2;
}

void Slots::add_slots(std::size_t step, std::size_t place) {
  const guess::Item& item = form_.steps[step].items[place];
  const bool is_a_graph = item.is_of_edges();
  if (is_a_graph) slots_.insert(slots_.end(), 2, {.step = step, .item = place, .is_an_end = true, .is_repeated = true});
  if (item.kind == guess::Item::Kind::literal || (is_a_graph && !item.range.is_given())) return;
  slots_.push_back({.step = step,
                    .item = place,
                    .is_repeated = is_a_graph || form_.steps[step].depth > 0 || item.is_a_list(),
                    .is_a_count = item.is_a_count,
                    .is_a_list = item.kind == guess::Item::Kind::word
                                     ? item.range.low == item.range.high && !item.range.low.expression.empty()
                                     : !is_a_graph && item.is_a_list()});
}

bool Slots::are_listed(const std::vector<std::string>& words) const {
  return std::ranges::all_of(words, [&](const std::string& word) {
    return std::ranges::any_of(facts_.sentences, [&](const Sentence& sentence) {
      return sentence.section != Section::story && contains(sentence.text, word);
    });
  });
}

}  // namespace rulefuzz::statement
