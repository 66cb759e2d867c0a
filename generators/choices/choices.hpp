// The source of a maker's choices: first what a script gives, then random or simplest ones.
#pragma once

#include <limits>
#include <optional>
#include <set>
#include <unordered_map>

#include "generators/choices/tape.hpp"
#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::choices {

/// How the numbers of one label are drawn throughout one case.
enum class Flavour : std::uint8_t {
  tiny,
  small,
  uniform,
  any_magnitude,
  extremes,
  few_values,
  mostly_one,
  near_top,
  neighbours,  // From a narrow window, anywhere in the range.
  rising,      // Distinct and sorted.
  shuffled,    // Distinct.
  edges,       // Two labels in turn give the edges of a tree, and then other edges, none twice.
  // These are never drawn by chance.
  lowest,
  highest,
};

/// The swarm mix of one case.
struct Mix {
  std::uint64_t seed = 0;
  Number scale = 3;                     // How far above its lowest a size may go.
  std::vector<Label> largest = {};      // Sizes that take their highest value instead.
  std::optional<Flavour> flavour = {};  // For all numbers; otherwise each label draws its own.
  Number least = 0;                     // Sizes lie between these two, where they can.
  Number most = kMaxChoices;
  bool reaches_near_bounds = false;  // Sizes often take their highest value, where the case stays modest.
};

struct Script {
  /// Each label takes its own values in order, moved into range. So an edit to one list leaves the others in step.
  std::vector<Choice> given = {};
  std::optional<Mix> mix = {};  // For the choices beyond those. Without it they are the simplest.
  bool is_exact = false;        // The maker mends nothing, and choices beyond those given are the lowest.
  std::size_t most_values = std::numeric_limits<std::size_t>::max();
};

class Choices {
 public:
  explicit Choices(const Script& script);

  /// A `wish` stands in for the random value, where the maker knows better.
  Number integer(Label label, Number low, Number high, Role role = Role::number, std::optional<Number> wish = {});
  /// Appends `count` choices to the tape.
  void integers(Label label, std::size_t count, Number low, Number high, Role role = Role::number);
  /// Appends a choice that was made elsewhere, as by the author of a text.
  void record(const Choice& choice);
  /// Throws a Refusal if the tape has no room for this many more.
  void expect(std::size_t count) const;

  /// Starts a list, and returns its place on the tape. end_span() ends each of its spans.
  std::size_t open_list(Label label);
  void end_span(std::size_t list) {
    tape.lists[list].bounds.push_back(static_cast<std::uint32_t>(tape.choices.size()));
  }
  /// A list of the last `count` choices, one to a span.
  void list_last(Label label, std::size_t count);

  /// Whether the label's next choice will be random.
  bool draws(Label label);
  [[nodiscard]] bool draws_all() const { return script_.mix && unused_ == 0; }
  [[nodiscard]] const Script& script() const { return script_; }
  Rng& rng() { return rng_; }
  /// Numbers of the label's flavour that are not recorded, to build a wish from.
  Number propose(Label label, Number low, Number high);

  /// For a second try: while set, every number is of this flavour.
  std::optional<Flavour> flavour_override;
  /// For a later one: while set, these labels take these values, and sizes go this much further than the mix's scale.
  std::vector<Choice> dictated;
  Number added_scale = 0;
  /// To stay within a cap: sizes, and the numbers of the `rationed` labels, go no further than this above their lowest.
  std::uint64_t ration = std::numeric_limits<std::uint64_t>::max();
  std::vector<Label> rationed;

  Tape tape;

 private:
  struct Lane {
    std::vector<Number> given;
    std::size_t next = 0;
    std::optional<Flavour> flavour;
    std::vector<Number> favourites;
    std::uint64_t drawn = 0;  // Since the size that was drawn last.
    std::uint64_t sizes_before = 0;
  };

  Number choose(Lane& lane, const Choice& choice, std::optional<Number> wish);
  Number choose_anew(Lane& lane, Choice choice, std::optional<Number> wish);
  Number draw(Lane& lane, const Choice& choice);
  Number draw_size(const Choice& choice);
  Number draw_distinct(std::uint64_t place, bool is_shuffled, const Choice& choice);
  Number draw_edge_end(std::uint64_t place, const Choice& choice);
  Number around(Number centre, std::uint64_t reach, const Choice& choice);
  [[nodiscard]] Flavour flavour_for(Label label) const;

  const Script& script_;
  Rng rng_;
  std::unordered_map<Label, Lane> lanes_;
  std::size_t unused_ = 0;  // Of the given values.
  std::uint64_t sizes_drawn_ = 0;
  std::uint64_t longest_list_ = 1;
  std::optional<Choice> edge_start_;
  std::set<std::pair<Number, Number>> edges_;
};

}  // namespace rulefuzz::choices
