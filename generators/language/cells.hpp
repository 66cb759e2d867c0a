// The cells of one item, by their places on the tape, and the edits that give them a property.
#pragma once

#include <functional>
#include <unordered_map>

#include "generators/language/medium.hpp"

namespace rulefuzz::language {

/// An edit does what it can within the cells' ranges. Its caller checks whether that was enough.
class Cells {
 public:
  /// How often each value comes.
  using Tally = std::unordered_map<Number, Wide>;

  Cells(Medium& medium, const Name& name, Scope::Entries entries);

  [[nodiscard]] std::vector<std::size_t> all_places() const;
  /// Those that no condition has pinned, in a random order.
  std::vector<std::size_t> free_places();

  void set(std::size_t place, Wide value);
  /// It tries some values of its own too, and leaves the cell as it was if none fits.
  bool try_values(std::size_t place, std::vector<Wide> values, const std::function<bool()>& fits);
  /// A cell that is fixed, as the first of a permutation may be, changes places with the one that held its value.
  void keep_distinct(std::size_t place, Number before);

  void sort(const std::function<bool(Wide, Wide)>& comes_first);
  void change_count(Wide counted, Wide missing);
  void change_sum(Wide missing);
  void limit_frequency(const std::vector<std::size_t>& places, Wide most, Tally taken = {});
  void add_kinds(Wide missing);
  void drop_kinds(Wide surplus);
  void rearrange(Tally wanted);
  void balance();
  /// These cells are the intervals' last ends.
  void part_intervals(const Scope::Entries& first_ends);

 private:
  [[nodiscard]] Number key_at(std::size_t place) const;

  Medium& medium_;
  const Scope& scope_;
  const Upheld& upheld_;
  std::vector<Choice>& tape_;
  Rng& rng_;
  bool is_a_row_;
  Scope::Entries entries_;
};

}  // namespace rulefuzz::language
