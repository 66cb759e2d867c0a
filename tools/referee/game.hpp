// What a built-in problem knows beyond its specification. All of it is optional.
#pragma once

#include "tools/referee/answers.hpp"
#include "tools/report/explanation.hpp"

namespace rulefuzz {

/// A known wrong solution: a rule of the catalog, or a program.
struct Fault {
  std::string name;
  std::string family;
  std::string description;
  std::shared_ptr<Conductor> subject;
  /// Where its play first parts from the right one. Optional.
  std::function<std::optional<Parting>(const Input&)> parting = {};
  /// For a mistake with no one output: whether `actual` shows it. Optional.
  std::function<bool(const std::string& expected, const std::string& actual)> shows_in = {};
  /// The same mistake as others write it. They have its name.
  std::vector<Fault> variants = {};
};

/// For `solve --many`.
struct Bulk {
  /// The length of the longest prefix that holds only whole inputs, `most` of them at most.
  std::function<std::size_t(std::string_view text, std::size_t most)> whole_inputs;
  /// Answers a prefix faster than reading and the oracle would, and returns its length. Optional. The text may
  /// end in the middle of an input, and what ends in its last kSlackBytes may be left.
  std::function<std::size_t(std::string_view text, std::string& answers)> solve_prefix;
  std::size_t batch = 1;  // Inputs worth handing to a worker at once.

  static constexpr std::size_t kSlackBytes = 128;
};

struct Game {
  Solvers solvers;
  // These two are made on demand, as start-up counts in `solve`.
  std::function<Directed()> directed;
  std::function<std::vector<Fault>()> faults;
  std::vector<Trait> bounds;                            // A suite should reach each.
  std::vector<Trait> traits;                            // Worth mentioning if a submission fails only there.
  std::function<std::uint64_t(const Input&)> features;  // A bit for each way in which a case is of interest.
  std::function<std::uint64_t(const Input&)> cost;      // For a typical solution.
  /// The right play, up to where `actual` goes wrong if that is given.
  std::function<Play(const Input&, const std::optional<std::string>& actual)> play;
  std::size_t pool = 300;                             // How many cases `gen` chooses among.
  std::uint64_t largest_size = choices::kMaxChoices;  // That a RandomShape may ask for.
  Bulk bulk;
};

}  // namespace rulefuzz
