#include "tools/inputs/statement/naming.hpp"

#include <deque>

#include "tools/inputs/guess/column.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

// A place in the input. The two ends of an edge take a name each, but no bound.
struct Slot {
  std::size_t step;
  std::size_t item;
  bool is_an_end = false;
  bool is_repeated = false;
  bool is_a_count = false;
  bool is_a_list = false;
  std::optional<std::size_t> clause = {};  // That speaks of its line.
  std::size_t rank = 0;                    // In its line.
};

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
  const auto names_it = [&](const std::string& text) {
    return std::ranges::count(guess::names_and_marks_in(text), item.name) > 0;
  };
  for (guess::Step& step : form.steps) {
    if (names_it(step.condition) && !step.condition.starts_with("distinct")) step.condition.clear();
  }
  for (guess::Item* other : form.items()) {
    if (names_it(other->range.high.expression) && !other->range.high.number.empty())
      other->range.high.expression.clear();
  }
}

class Aligner {
 public:
  Aligner(const Facts& facts, guess::Form& form, const Pairing& pairing, const std::vector<std::string>& samples)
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

  int run() {
    name_the_values_of_queries();
    for (const bool is_in_the_input : {true, false}) {
      std::vector<const Mention*> names;
      for (const Mention& mention : facts_.mentions) {
        const bool is_free = std::ranges::count(named_, &mention) == 0 && mention.has_a_name();
        if (is_free &&
            (is_in_the_input ? mention.is_in_the_input : !bounds_of(mention).empty() && !is_taken(mention.name)))
          names.push_back(&mention);
      }
      // The story has many names, and a layout with more parts must not gain by them.
      const int fit = align(names);
      fit_ += is_in_the_input ? fit : fit / 3;
    }
    name_lengths();
    name_like_lines();
    give_unnamed_bounds();
    give_unnamed_sums();
    give_unnamed_least_lengths();
    return fit_;
  }

 private:
  [[nodiscard]] bool is_taken(const std::string& name) const {
    return std::ranges::any_of(named_, [&](const Mention* one) { return one != nullptr && one->name == name; });
  }

  // In "a string s of length n", n may be given nowhere.
  void name_lengths() {
    for (const Relation& relation : facts_.relations) {
      if (relation.kind != Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject() ||
          is_taken(relation.right.subjects.front()))
        continue;
      for (guess::Item* item : form_.items()) {
        if (std::ranges::count(item->length_meanings, relation.left.subjects.front()) > 0)
          item->length_meanings.push_back(relation.right.subjects.front());
      }
    }
  }

  // As in "each of the next two lines has n integers a_ij".
  void name_like_lines() {
    for (std::size_t index = 1; index < slots_.size(); ++index) {
      const Slot& before = slots_[index - 1];
      Slot& slot = slots_[index];
      if (named_[index] != nullptr || named_[index - 1] == nullptr || slot.clause || !before.clause) continue;
      const std::optional<Term>& count = facts_.outline.clauses[*before.clause].count;
      if (!count || !count->value || item_of(form_, slot).sizes != item_of(form_, before).sizes) continue;
      slot.clause = before.clause;
      give_name(form_, slot, *(named_[index] = named_[index - 1]));
    }
  }

  void name_the_values_of_queries() {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      const std::vector<guess::Item>& line = form_.steps[slots_[index].step].items;
      for (const Query& query : facts_.outline.queries) {
        const bool is_its_kind =
            line.front().kind == guess::Item::Kind::literal && line.front().words.front() == query.kind;
        if (!is_its_kind || query.names.size() + 1 != line.size() || named_[index] != nullptr) continue;
        const std::string& name = query.names.at(slots_[index].rank);
        const Mention* const known = facts_.mention_of({name});
        // Another line may give that name too.
        named_[index] =
            known == nullptr ? &unmarked_.emplace_back(Mention{name})
            : known->rank && (facts_.outline.clauses[*known->clause].is_drawn || known->clause != slots_[index].clause)
                ? &unmarked_.emplace_back(*known)
                : known;
        give_name(form_, slots_[index], *named_[index]);
      }
    }
  }

  void add_slots(std::size_t step, std::size_t place) {
    const guess::Item& item = form_.steps[step].items[place];
    const bool is_a_graph = item.is_of_edges();
    if (is_a_graph)
      slots_.insert(slots_.end(), 2, {.step = step, .item = place, .is_an_end = true, .is_repeated = true});
    if (item.kind == guess::Item::Kind::literal || (is_a_graph && !item.range.is_given())) return;
    slots_.push_back({.step = step,
                      .item = place,
                      .is_repeated = is_a_graph || form_.steps[step].depth > 0 || item.is_a_list(),
                      .is_a_count = item.is_a_count,
                      .is_a_list = item.kind == guess::Item::Kind::word
                                       ? item.range.low == item.range.high && !item.range.low.expression.empty()
                                       : !is_a_graph && item.is_a_list()});
  }

  static guess::Item& item_of(guess::Form& form, const Slot& slot) { return form.steps[slot.step].items[slot.item]; }

  [[nodiscard]] bool are_listed(const std::vector<std::string>& words) const {
    return std::ranges::all_of(words, [&](const std::string& word) {
      return std::ranges::any_of(facts_.sentences, [&](const Sentence& sentence) {
        return sentence.section != Section::story && contains(sentence.text, word);
      });
    });
  }

  // Whether a number bounds a subject of its name that has this part.
  [[nodiscard]] bool has_a_top_on(std::string_view part, const Mention& mention) const {
    return std::ranges::any_of(bounds_of(mention), [&](const Relation& relation) {
      return relation.right.value && contains(relation.left.subjects.front(), part);
    });
  }

  void give_name(guess::Form& form, const Slot& slot, const Mention& mention) const {
    guess::Item& item = item_of(form, slot);
    if (slot.is_an_end) return;
    const bool has_a_length = has_a_top_on(".length", mention);
    const bool is_a_text = item.kind == guess::Item::Kind::choice ? !are_listed(item.words) : mention.is_a_text;
    if (mention.is_only_a_length || (is_a_text && (has_a_length || has_a_top_on("|", mention))))
      make_a_word_of(item, form);
    item.meanings.push_back(mention.name);
    // As in "the length of the rod".
    if (has_a_length && !(mention.has_a_name() && slot.is_a_list) && item.kind != guess::Item::Kind::word &&
        !item.times.is_given())
      item.meanings.push_back(mention.name + ".length");
    if (item.kind != guess::Item::Kind::word) return;
    // Nothing but its length can be bounded.
    item.length_meanings.insert(item.length_meanings.end(), {mention.name + ".length", mention.name});
  }

  // Those with a number on one side, and the name alone on the other.
  [[nodiscard]] std::vector<Relation> bounds_of(const Mention& mention) const {
    std::vector<Relation> bounds;
    std::ranges::copy_if(facts_.relations, std::back_inserter(bounds), [&](const Relation& relation) {
      const Term& own = relation.left.value ? relation.right : relation.left;
      const bool is_an_order = relation.kind == Relation::Kind::at_most || relation.kind == Relation::Kind::less;
      return is_an_order && (relation.left.value || relation.right.value) && own.is_a_subject() &&
             name_in(own.subjects.front()) == mention.name && !own.subjects.front().starts_with("sum ");
    });
    return bounds;
  }

  // How many of its bounds the slot's samples keep, and how many there are.
  [[nodiscard]] std::pair<int, int> bounds_kept(const Slot& slot, const Mention& mention) const {
    const std::vector<Relation> bounds = bounds_of(mention);
    const auto is_kept = [&](const Relation& relation) {
      Corrector trial({form_.steps}, samples_);
      for (guess::Item* item : trial.form.items()) item->meanings = item->length_meanings = {};
      give_name(trial.form, slot, mention);
      return slot.is_an_end || trial.take(relation);
    };
    return {static_cast<int>(std::ranges::count_if(bounds, is_kept)), static_cast<int>(bounds.size())};
  }

  // Not above 0 where the two do not go together.
  [[nodiscard]] int score_of(const Slot& slot, const Mention& mention) const {
    const auto [kept, all] = bounds_kept(slot, mention);
    // A sample may break a bound, as with the -1 that stands for no value.
    const bool is_in_its_place = slot.clause && slot.clause == mention.clause && slot.rank == mention.rank;
    if (2 * kept <= all && all > 0) return is_in_its_place && kept > 0 ? 3 : 0;
    const int by_bounds = all > 0 && kept == all ? 5 : 2;
    const int by_count = !mention.is_a_count ? 1 : slot.is_a_count ? 3 : 0;
    const int by_index = mention.is_indexed ? (slot.is_repeated && !slot.is_a_count ? 2 : -3) : slot.is_a_list ? -2 : 0;
    const bool is_a_number_for_a_word = item_of(form_, slot).kind == guess::Item::Kind::word && !mention.is_a_text &&
                                        all > 0 && !has_a_top_on(".length", mention) && !has_a_top_on("|", mention);
    return by_bounds + by_count + by_index + score_by_line(slot, mention) - (is_a_number_for_a_word ? 5 : 0);
  }

  [[nodiscard]] static int score_by_line(const Slot& slot, const Mention& mention) {
    if (!slot.clause || !mention.clause) return 0;
    if (!mention.rank) return slot.clause == mention.clause ? 0 : -2;
    return slot.clause != mention.clause ? -8 : slot.rank == mention.rank ? 5 : 3;
  }

  int align(const std::vector<const Mention*>& names) {
    constexpr std::size_t kMostPairs = 1200;
    if (names.size() * slots_.size() > kMostPairs) return 0;
    std::vector best(slots_.size() + 1, std::vector<int>(names.size() + 1));
    std::vector scores = best;
    for (std::size_t slot = slots_.size(); slot-- > 0;) {
      for (std::size_t name = names.size(); name-- > 0;) {
        scores[slot][name] = named_[slot] == nullptr ? score_of(slots_[slot], *names[name]) : 0;
        // What a statement names first mostly comes first.
        if (slot == 0 && name == 0 && names[0]->is_in_the_input && scores[0][0] > 0) scores[0][0] += 4;
        best[slot][name] =
            std::max({best[slot + 1][name], best[slot][name + 1], scores[slot][name] + best[slot + 1][name + 1]});
      }
    }
    for (std::size_t slot = 0, name = 0; slot < slots_.size() && name < names.size();) {
      if (scores[slot][name] > 0 && best[slot][name] == scores[slot][name] + best[slot + 1][name + 1]) {
        give_name(form_, slots_[slot], *(named_[slot] = names[name++]));
        ++slot;
      } else {
        ++(best[slot][name] == best[slot][name + 1] ? name : slot);
      }
    }
    return best[0][0];
  }

  [[nodiscard]] bool has_a_top(const Mention& mention) const {
    return std::ranges::any_of(facts_.relations, [&](const Relation& relation) {
      return relation.kind != Relation::Kind::unequal && relation.left.is_a_subject() &&
             name_in(relation.left.subjects.front()) == mention.name;
    });
  }

  [[nodiscard]] bool fits(const Slot& slot, const Mention& mention) const {
    const auto [kept, all] = bounds_kept(slot, mention);
    const auto is_a_length = [&](const Mention& one) { return !one.has_a_name() && has_a_top_on(".length", one); };
    // A word takes the bound of a number only where no length is stated.
    if (item_of(form_, slot).kind == guess::Item::Kind::word && !is_a_length(mention) &&
        (slot.is_a_list || std::ranges::any_of(facts_.mentions, is_a_length)))
      return false;
    return kept == all && has_a_top(mention) && !is_a_sum(mention);
  }

  [[nodiscard]] bool is_a_sum(const Mention& mention, const std::string& part = "") const {
    return std::ranges::any_of(facts_.relations, [&](const Relation& relation) {
      return relation.left.is_a_subject() && relation.left.subjects.front().starts_with("sum " + mention.name + part);
    });
  }

  // What is said of another line, or of none, is hardly meant for a count or an index.
  [[nodiscard]] bool may_stray_to(const Slot& slot, const Mention& mention) const {
    const guess::Item& item = item_of(form_, slot);
    const bool is_an_index =
        item.kind == guess::Item::Kind::number && !item.range.high.expression.empty() &&
        (item.range.high.number.empty() || (slot.is_repeated && form_.steps[slot.step].items.size() > 1));
    const auto is_below_one = [](const Relation& relation) { return relation.left.value && relation.left.value < 1; };
    if (slot.is_a_count)
      return !mention.is_of_any_line && !(slot.clause && mention.clause) &&
             std::ranges::none_of(bounds_of(mention), is_below_one);
    return !(is_an_index && mention.is_of_any_line);
  }

  // As "all coordinates" does with each line that gives some.
  [[nodiscard]] bool shares_a_noun_with(const Slot& slot, const Mention& mention) const {
    return slot.clause && !slot.is_a_count && mention.is_of_any_line &&
           std::ranges::any_of(mention.nouns, [&](const std::string& noun) {
             return is_a_letter(noun.front()) && contains(facts_.outline.clauses[*slot.clause].text, noun);
           });
  }

  // A slot that no name has bounded takes the next such bound that fits, first of those that are said of its line.
  void give_unnamed_bounds() {
    std::set<const Mention*> used;
    std::vector<const Mention*> taken(slots_.size());
    for (const bool may_stray : {false, true}) {
      for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        const bool is_bounded = taken[index] != nullptr || (named_[index] != nullptr && has_a_top(*named_[index]));
        if (slot.is_an_end || is_bounded || item_of(form_, slot).has_kinds_of_cell()) continue;
        const auto is_meant = [&](const Mention& mention) {
          const bool is_free =
              !mention.has_a_name() && (!used.contains(&mention) || (may_stray && mention.is_of_any_line));
          const bool is_of_its_line =
              slot.clause && slot.clause == mention.clause && !(mention.is_of_any_line && !may_stray_to(slot, mention));
          const bool may_take_it = is_free && (may_stray ? may_stray_to(slot, mention) : is_of_its_line);
          return (may_take_it || (!may_stray && shares_a_noun_with(slot, mention))) && fits(slot, mention);
        };
        for (const bool is_in_the_input : {true, false}) {
          for (const Mention& mention : facts_.mentions) {
            if (taken[index] == nullptr && mention.is_in_the_input == is_in_the_input && is_meant(mention))
              taken[index] = &mention;
          }
        }
        const Mention* const neighbours = slot.rank > 0 ? taken[index - 1] : nullptr;
        if (taken[index] == nullptr && neighbours != nullptr && fits(slot, *neighbours)) taken[index] = neighbours;
        if (taken[index] == nullptr) continue;
        used.insert(taken[index]);
        give_name(form_, slot, *taken[index]);
      }
    }
  }

  [[nodiscard]] bool is_a_word(const Slot& slot) const { return item_of(form_, slot).kind == guess::Item::Kind::word; }

  // A sum with no name is that of the last list of its line. One of lengths may be of the words of any line.
  void give_unnamed_sums() {
    for (const Mention& mention : facts_.mentions) {
      if (mention.has_a_name() || !is_a_sum(mention)) continue;
      const auto slot = std::find_if(slots_.rbegin(), slots_.rend(), [&](const Slot& one) {
        return one.is_repeated && !one.is_an_end && one.clause && one.clause == mention.clause;
      });
      const bool is_of_lengths = is_a_sum(mention, ".length");
      if (slot != slots_.rend() && (!is_of_lengths || is_a_word(*slot))) {
        give_name(form_, *slot, mention);
        continue;
      }
      for (const Slot& other : slots_) {
        if (is_of_lengths && is_a_word(other) && other.is_repeated) give_name(form_, other, mention);
      }
    }
  }

  // As in "a non-empty string".
  void give_unnamed_least_lengths() {
    for (const Mention& mention : facts_.mentions) {
      const auto is_a_least_length = [&](const Relation& relation) {
        return relation.right.subjects == std::vector{mention.name + ".length"};
      };
      if (mention.has_a_name() || has_a_top(mention) || std::ranges::none_of(bounds_of(mention), is_a_least_length))
        continue;
      for (const Slot& slot : slots_) {
        if (is_a_word(slot) && slot.clause == mention.clause) give_name(form_, slot, mention);
      }
    }
  }

  const Facts& facts_;
  guess::Form& form_;
  const std::vector<std::string>& samples_;
  std::vector<Slot> slots_;
  std::vector<const Mention*> named_;  // For each slot.
  std::deque<Mention> unmarked_;       // Such as the i of a query, which passed for an index.
  int fit_ = 0;
};

}  // namespace

int name_by_order(Facts& facts, guess::Form& form, const Pairing& pairing, const std::vector<std::string>& samples) {
  facts.rename_subjects([](std::string subject) {
    for (std::size_t open = 0; (open = subject.find('[')) != std::string::npos;)
      subject.erase(open, subject.find(']', open) + 1 - open);
    return subject;
  });
  return Aligner(facts, form, pairing, samples).run();
}

}  // namespace rulefuzz::statement
