#include "tools/inputs/statement/unnamed.hpp"

#include "tools/inputs/statement/open_items.hpp"
#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/inputs/statement/standing.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

class UnnamedGiver : Slots {
 public:
  explicit UnnamedGiver(const Slots& slots) : Slots(slots), taken_(slots_.size()) {}

  void run() {
    give_unnamed_bounds();
    share_with_earlier_lists();
    give_unnamed_sums();
    give_unnamed_least_lengths();
  }

 private:
  // A slot that no name has bounded takes the next such bound that fits, first of those that are said of its line.
  void give_unnamed_bounds() {
    std::set<const Mention*> used;
    for (const bool may_stray : {false, true}) {
      for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        if (slot.is_an_end || is_bounded(index) || item_of(form_, slot).has_kinds_of_cell()) continue;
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
            if (taken_[index] == nullptr && mention.is_in_the_input == is_in_the_input && is_meant(mention))
              taken_[index] = &mention;
          }
        }
        const Mention* const neighbours = slot.rank > 0 ? taken_[index - 1] : nullptr;
        if (taken_[index] == nullptr && neighbours != nullptr && fits(slot, *neighbours)) taken_[index] = neighbours;
        if (taken_[index] == nullptr) continue;
        used.insert(taken_[index]);
        give_name(form_, slot, *taken_[index]);
      }
    }
  }

  // "Each value is at most 100" is said after the last list, and holds for those before it too.
  void share_with_earlier_lists() {
    std::map<bool, const Mention*> later_by_kind;
    for (std::size_t index = slots_.size(); index-- > 0;) {
      const Slot& slot = slots_[index];
      if (!(slot.is_repeated || is_a_word(slot)) || slot.is_a_count || slot.is_an_end) continue;
      const Mention*& later = later_by_kind[is_a_word(slot)];
      if (taken_[index] != nullptr) later = taken_[index];
      const bool stands_alone = form_.steps[slot.step].items.size() == 1 && !item_of(form_, slot).has_kinds_of_cell();
      const guess::Range& range = item_of(form_, slot).range;
      const bool is_of_one_length = is_a_word(slot) && range.low == range.high;
      if (later != nullptr && later->is_in_the_input && !is_bounded(index) && stands_alone && !is_of_one_length &&
          fits(slot, *later))
        give_name(form_, slot, *later);
    }
  }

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

  [[nodiscard]] bool is_bounded(std::size_t index) const {
    return taken_[index] != nullptr || (named_[index] != nullptr && has_a_top(*named_[index]));
  }

  [[nodiscard]] bool fits(const Slot& slot, const Mention& mention) const {
    const auto [kept, all] = bounds_kept(slot, mention);
    const auto is_a_length = [&](const Mention& one) { return !one.has_a_name() && has_a_top_on(".length", one); };
    // A word takes the bound of a number only where no length is stated.
    if (is_a_word(slot) && !is_a_length(mention) &&
        (slot.is_a_list || std::ranges::any_of(facts_.mentions, is_a_length)))
      return false;
    const guess::Item& item = item_of(form_, slot);
    // It caps how many cells are of some kind.
    if (item.sizes.size() == 2 && has_few_kinds(item) && has_any(joined(mention.nouns, " "), kNounsOfACount))
      return false;
    return (kept == all || lacks_only_its_blanks(slot, kept, all)) && has_a_top(mention) && !is_a_sum(mention);
  }

  [[nodiscard]] bool is_a_sum(const Mention& mention, const std::string& part = "") const {
    return std::ranges::any_of(facts_.relations, [&](const Relation& relation) {
      return relation.left.is_a_subject() && relation.left.subjects.front().starts_with(sum_of(mention.name + part));
    });
  }

  // What is said of another line, or of none, is hardly meant for a count or an index.
  [[nodiscard]] bool may_stray_to(const Slot& slot, const Mention& mention) const {
    const guess::Item& item = item_of(form_, slot);
    const bool is_an_index =
        item.kind == guess::Item::Kind::number && !item.range.high.expression.empty() &&
        (item.range.high.number.empty() || (slot.is_repeated && form_.steps[slot.step].items.size() > 1));
    // The story bounds many things, and a few values that come again and again are kinds.
    if (!mention.is_in_the_input && has_few_kinds(item) && item.seen.size() <= kMostKinds / 2 + 1) return false;
    const auto is_below_one = [](const Relation& relation) { return relation.left.value && relation.left.value < 1; };
    if (slot.is_a_count)
      return !mention.is_of_any_line && !(slot.clause && mention.clause) &&
             std::ranges::none_of(bounds_of(mention), is_below_one);
    return !(is_an_index && mention.is_of_any_line) || is_counted_off_for_show(slot);
  }

  // A sample's n values are often 1 to n, though they are no indices.
  [[nodiscard]] bool is_counted_off_for_show(const Slot& slot) const {
    const guess::Item& item = item_of(form_, slot);
    if (slot.step == 0 || !slot.clause || form_.steps[slot.step].items.size() > 1) return false;
    const std::string count =
        item.sizes.empty() ? form_.steps[slot.step - 1].rounds.high.expression : item.sizes.front();
    return count == item.range.high.expression &&
           !has_any(lower_case(facts_.outline.clauses[*slot.clause].text), kSignsOfAnIndex);
  }

  // As "all coordinates" does with each line that gives some.
  [[nodiscard]] bool shares_a_noun_with(const Slot& slot, const Mention& mention) const {
    return slot.clause && !slot.is_a_count && mention.is_of_any_line &&
           std::ranges::any_of(mention.nouns, [&](const std::string& noun) {
             return is_a_letter(noun.front()) && contains(facts_.outline.clauses[*slot.clause].text, noun);
           });
  }

  [[nodiscard]] bool is_a_word(const Slot& slot) const { return item_of(form_, slot).kind == guess::Item::Kind::word; }

  std::vector<const Mention*> taken_;  // For each slot, the bound with no name that it took.
};

}  // namespace

void give_what_has_no_name(const Slots& slots) { UnnamedGiver(slots).run(); }

}  // namespace rulefuzz::statement
