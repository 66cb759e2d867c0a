#include "tools/inputs/statement/naming.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

template <class Rename>
void rename_subjects(Facts& facts, const Rename& rename) {
  const auto each = [&](std::vector<std::string>& subjects) {
    std::ranges::transform(subjects, subjects.begin(), rename);
  };
  for (Relation& relation : facts.relations) {
    each(relation.left.subjects);
    each(relation.right.subjects);
  }
  for (Promise& promise : facts.promises) each(promise.subjects);
}

// A place in the input. The two ends of an edge take a name each, but no bound.
struct Slot {
  std::size_t step;
  std::size_t item;
  bool is_an_end = false;
  bool is_repeated = false;
  bool is_a_count = false;
  bool is_a_list = false;
};

class Aligner {
 public:
  Aligner(const Facts& facts, guess::Form& form, const std::vector<std::string>& samples)
      : facts_(facts), form_(form), samples_(samples) {
    for (std::size_t step = 0; step < form.steps.size(); ++step) {
      for (std::size_t place = 0; place < form.steps[step].items.size(); ++place) add_slots(step, place);
    }
    named_.resize(slots_.size());
  }

  int run() {
    for (const bool is_in_the_input : {true, false}) {
      std::vector<const Mention*> names;
      for (const Mention& mention : facts_.mentions) {
        const bool is_free = std::ranges::count(named_, &mention) == 0 && !mention.name.starts_with('?');
        if (is_free && (is_in_the_input ? mention.is_in_the_input : !bounds_of(mention).empty()))
          names.push_back(&mention);
      }
      // The story has many names, and a layout with more parts must not gain by them.
      const int fit = align(names);
      fit_ += is_in_the_input ? fit : fit / 3;
    }
    give_unnamed_bounds();
    return fit_;
  }

 private:
  void add_slots(std::size_t step, std::size_t place) {
    const guess::Item& item = form_.steps[step].items[place];
    const bool is_a_graph = item.kind == guess::Item::Kind::tree || item.kind == guess::Item::Kind::graph;
    if (is_a_graph)
      slots_.insert(slots_.end(), 2, {.step = step, .item = place, .is_an_end = true, .is_repeated = true});
    if (item.kind == guess::Item::Kind::literal || (is_a_graph && !item.range.is_given())) return;
    slots_.push_back(
        {.step = step,
         .item = place,
         .is_repeated = is_a_graph || form_.steps[step].depth > 0 || !item.sizes.empty() || item.times.is_given(),
         .is_a_count = item.is_a_count(),
         .is_a_list = item.kind == guess::Item::Kind::word
                          ? item.range.low == item.range.high && !item.range.low.expression.empty()
                          : !is_a_graph && (!item.sizes.empty() || item.times.is_given())});
  }

  static guess::Item& item_of(guess::Form& form, const Slot& slot) { return form.steps[slot.step].items[slot.item]; }

  static void give_name(guess::Form& form, const Slot& slot, const Mention& mention) {
    guess::Item& item = item_of(form, slot);
    if (slot.is_an_end) return;
    item.meanings.push_back(mention.name);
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
    if (2 * kept <= all && all > 0) return 0;
    const int by_bounds = all == 0 ? 2 : kept == all ? 5 : 2;
    const int by_count = slot.is_a_count == mention.is_a_count ? (slot.is_a_count ? 3 : 1) : 0;
    const int by_index = mention.is_indexed ? (slot.is_repeated && !slot.is_a_count ? 2 : -3) : slot.is_a_list ? -2 : 0;
    return by_bounds + by_count + by_index;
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
      return relation.left.is_a_subject() && name_in(relation.left.subjects.front()) == mention.name;
    });
  }

  // A slot that no name has bounded takes the next such bound that fits, or else that of its neighbour.
  void give_unnamed_bounds() {
    std::set<const Mention*> used;
    const Mention* latest = nullptr;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      const Slot& slot = slots_[index];
      if (slot.is_an_end || (named_[index] != nullptr && has_a_top(*named_[index]))) continue;
      if (item_of(form_, slot).has_kinds_of_cell()) continue;
      const auto fits = [&](const Mention& mention) {
        const auto [kept, all] = bounds_kept(slot, mention);
        return kept == all && (all > 0 || has_a_top(mention));
      };
      const Mention* chosen = nullptr;
      for (const bool is_in_the_input : {true, false}) {
        for (const Mention& mention : facts_.mentions) {
          if (chosen == nullptr && mention.name.starts_with('?') && mention.is_in_the_input == is_in_the_input &&
              !used.contains(&mention) && has_a_top(mention) && fits(mention))
            chosen = &mention;
        }
      }
      if (chosen == nullptr && latest != nullptr && slots_[index - 1].step == slot.step && fits(*latest))
        chosen = latest;
      latest = chosen;
      if (chosen == nullptr) continue;
      used.insert(chosen);
      give_name(form_, slot, *chosen);
    }
  }

  const Facts& facts_;
  guess::Form& form_;
  const std::vector<std::string>& samples_;
  std::vector<Slot> slots_;
  std::vector<const Mention*> named_;  // For each slot.
  int fit_ = 0;
};

}  // namespace

int name_by_order(Facts& facts, guess::Form& form, const std::vector<std::string>& samples) {
  rename_subjects(facts, [](std::string subject) {
    for (std::size_t open = 0; (open = subject.find('[')) != std::string::npos;)
      subject.erase(open, subject.find(']', open) + 1 - open);
    return subject;
  });
  return Aligner(facts, form, samples).run();
}

void name_by_parameters(Facts& facts, const judge::Function& function) {
  std::map<std::string, std::string> others = facts.row_names;
  const std::vector<judge::Parameter>& parameters = function.entry().parameters;
  const auto is_a_parameter = [&](const std::string& name) {
    return std::ranges::count(parameters, name, &judge::Parameter::name) > 0;
  };
  for (const Relation& relation : facts.relations) {
    if (relation.kind != Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject())
      continue;
    for (const auto& [name, meant] : {std::pair(relation.left.subjects[0], relation.right.subjects[0]),
                                      {relation.right.subjects[0], relation.left.subjects[0]}}) {
      if (name == name_in(name) && !is_a_parameter(name) && is_a_parameter(name_in(meant))) others.emplace(name, meant);
    }
  }
  rename_subjects(facts, [&](const std::string& subject) {
    const auto other = others.find(name_in(subject));
    return other != others.end() ? replaced(subject, other->first, other->second) : subject;
  });
  // What is said of nodes holds for every tree and linked list.
  for (const Relation& relation : std::vector(facts.relations)) {
    for (const judge::Parameter& parameter : parameters) {
      Facts own{.relations = {relation}};
      const std::string list = parameter.name + (parameter.type.is_a_node() ? "" : "[]");
      rename_subjects(own, [&](const std::string& subject) {
        return subject == "Node.length" ? list + ".length" : lower_case(subject) == "node.val" ? list + "[]" : subject;
      });
      const Relation& renamed = own.relations.front();
      if (parameter.type.innermost().is_a_node() &&
          (renamed.left.subjects != relation.left.subjects || renamed.right.subjects != relation.right.subjects))
        facts.relations.push_back(renamed);
    }
  }
}

}  // namespace rulefuzz::statement
