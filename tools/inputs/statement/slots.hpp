// The places of an input that a statement may speak of, and which of its mentions each has taken.
#pragma once

#include "tools/inputs/statement/corrector.hpp"
#include "tools/inputs/statement/pairing.hpp"

namespace rulefuzz::statement {

/// A place in the input. The two ends of an edge take a name each, but no bound.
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

class Slots {
 public:
  Slots(const Facts& facts, guess::Form& form, const Pairing& pairing, const std::vector<std::string>& samples);

 protected:
  static guess::Item& item_of(guess::Form& form, const Slot& slot);
  void give_name(guess::Form& form, const Slot& slot, const Mention& mention) const;
  /// Whether a number bounds a subject of its name that has this part.
  [[nodiscard]] bool has_a_top_on(std::string_view part, const Mention& mention) const;
  [[nodiscard]] bool has_a_top(const Mention& mention) const;
  /// Those with a number on one side, and the name alone on the other.
  [[nodiscard]] std::vector<Relation> bounds_of(const Mention& mention) const;
  /// How many of its bounds the slot's samples keep, and how many there are.
  [[nodiscard]] std::pair<int, int> bounds_kept(const Slot& slot, const Mention& mention) const;
  /// Whether the one bound that it breaks may be broken by the 0 or -1 that a table has where it has no value.
  [[nodiscard]] bool lacks_only_its_blanks(const Slot& slot, int bounds_kept, int bounds) const;

  const Facts& facts_;
  guess::Form& form_;
  const std::vector<std::string>& samples_;
  std::vector<Slot> slots_;
  std::vector<const Mention*> named_;  // For each slot.

 private:
  void add_slots(std::size_t step, std::size_t place);
  [[nodiscard]] bool are_listed(const std::vector<std::string>& words) const;
};

}  // namespace rulefuzz::statement
