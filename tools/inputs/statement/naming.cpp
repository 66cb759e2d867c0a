#include "tools/inputs/statement/naming.hpp"

#include <deque>

#include "tools/inputs/statement/reading/phrases.hpp"
#include "tools/inputs/statement/reading/sentence.hpp"
#include "tools/inputs/statement/slots.hpp"
#include "tools/inputs/statement/unnamed.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::statement {
namespace {

class Aligner : Slots {
 public:
  using Slots::Slots;

  int run() {
    name_the_values_of_queries();
    int fit = 0;
    for (const bool is_in_the_input : {true, false}) {
      std::vector<const Mention*> names;
      for (const Mention& mention : facts_.mentions) {
        const bool is_free = std::ranges::count(named_, &mention) == 0 && mention.has_a_name();
        if (is_free &&
            (is_in_the_input ? mention.is_in_the_input : !bounds_of(mention).empty() && !is_taken(mention.name)))
          names.push_back(&mention);
      }
      const int gained = align(names);
      // The story has many names, and a layout with more parts must not gain by them.
      if (is_in_the_input) fit = gained;
    }
    name_lengths();
    name_like_lines();
    give_what_has_no_name(*this);
    if (facts_.the_input_speaks_of(kSignsOfTheSameFormat)) name_lines_of_the_same_format();
    return fit;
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

  // The longest run of slots that have no bounds, and the shapes of those just before them, takes their names.
  void name_lines_of_the_same_format() {
    for (std::size_t length = slots_.size() / 2; length > 0; --length) {
      for (std::size_t start = length; start + length <= slots_.size(); ++start) {
        std::size_t end = start;
        while (end < start + length && may_copy(end, end - length)) ++end;
        if (slots_[start].rank > 0 || end < start + length) continue;
        for (std::size_t index = start; index < end; ++index) {
          const guess::Item& model = item_of(form_, slots_[index - length]);
          guess::Item& copy = item_of(form_, slots_[index]);
          std::ranges::copy(model.meanings, std::back_inserter(copy.meanings));
          std::ranges::copy(model.length_meanings, std::back_inserter(copy.length_meanings));
        }
        return;
      }
    }
  }

  [[nodiscard]] bool may_copy(std::size_t index, std::size_t model) const {
    const auto shape_of = [&](const Slot& slot) {
      return std::tuple(slot.rank, slot.is_a_count, slot.is_a_list, slot.is_repeated, item_of(form_, slot).kind);
    };
    return shape_of(slots_[index]) == shape_of(slots_[model]) &&
           (named_[index] == nullptr || !has_a_top(*named_[index]));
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

  // Not above 0 where the two do not go together.
  [[nodiscard]] int score_of(const Slot& slot, const Mention& mention) const {
    const auto [kept, all] = bounds_kept(slot, mention);
    // A sample may break a bound, as with the -1 that stands for no value.
    const bool is_in_its_place = slot.clause && slot.clause == mention.clause && slot.rank == mention.rank;
    if (2 * kept <= all && all > 0)
      return (is_in_its_place && kept > 0) || (slot.clause == mention.clause && lacks_only_its_blanks(slot, kept, all))
                 ? 3
                 : 0;
    const int by_bounds = all > 0 && kept == all ? 5 : 2;
    const int by_count = !mention.is_a_count ? 1 : slot.is_a_count ? 3 : 0;
    // The story speaks of one value of a list by a plain name.
    const int for_a_plain_name = slot.is_a_list && mention.is_in_the_input ? -2 : 0;
    const int by_index = mention.is_indexed ? (slot.is_repeated && !slot.is_a_count ? 2 : -3) : for_a_plain_name;
    const guess::Item& item = item_of(form_, slot);
    const bool is_of_letters = item.kind == guess::Item::Kind::word ||
                               (item.kind == guess::Item::Kind::choice && !number_in<double>(item.words.front()));
    const bool is_a_number_for_a_word = is_of_letters && !mention.is_a_text && all > 0 &&
                                        !has_a_top_on(".length", mention) && !has_a_top_on("|", mention);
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

  std::deque<Mention> unmarked_;  // Such as the i of a query, which passed for an index.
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
