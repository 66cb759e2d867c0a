// The makers of a problem's cases, and how they share its stream.
#pragma once

#include "tools/inputs/directed.hpp"
#include "tools/inputs/generator.hpp"
#include "tools/inputs/guessing.hpp"
#include "tools/inputs/validator.hpp"

namespace rulefuzz {

namespace language {
class Described;
}

/// Making one builds and tries the problem's programs.
class Sources {
 public:
  struct Parts {
    const Specification& spec;
    std::shared_ptr<const language::Described> described;
    const Validator* gate;       // What it refuses is illegal.
    const Validator* validator;  // The same, if what it takes is legal too.
    std::vector<Input> samples;
    std::optional<Directed> directed = {};
  };
  Sources(Parts parts, const judge::JudgeOptions& options);
  Sources(const Sources&) = delete;
  Sources& operator=(const Sources&) = delete;

  /// It has yet to pass the domain's gate.
  [[nodiscard]] Input random(const RandomShape& shape, std::uint64_t seed) const;
  /// Legal cases whose sizes double, as far as they go. None where sizes cannot be chosen.
  [[nodiscard]] std::vector<Input> at_growing_sizes() const;
  /// The same text with choices that can be edited, by a guess if need be. Failing that, the input as it is.
  [[nodiscard]] Input editable(const Input& input) const;
  [[nodiscard]] bool is_guessed(const Input& input) const;

  /// Whether a guess has the statement's bounds, so that its large cases are likely to be legal.
  [[nodiscard]] bool has_stated_bounds() const {
    return guess_ && guess_->stated() ? guess_->has_stated_bounds()
                                      : parts_.spec.is_input_guessed && !parts_.spec.statement.empty();
  }

  /// What a guessed input takes to be allowed, though every sample is otherwise.
  [[nodiscard]] std::vector<std::string> assumed_by(const Input& input) const;
  /// Whether a part of the statement was not read, or the input departs from what every sample does.
  [[nodiscard]] bool may_break_a_promise(const Input& input) const;
  /// Whether nothing vouches for it but a generator that would all but never draw it.
  [[nodiscard]] bool has_unlikely_repeat(const Input& input) const;
  /// Whether only the validator says that it is legal.
  [[nodiscard]] bool rests_on_the_validator(const Input& input) const;
  /// The text as if a maker had drawn it, so that it does not pass for one that was given. Empty if none can.
  [[nodiscard]] Input remade(const std::string& text) const;
  [[nodiscard]] bool has_generators() const { return !generators_.empty(); }
  /// Otherwise all but the samples are guesses.
  [[nodiscard]] bool can_make_legal_inputs() const { return has_generators() || parts_.validator != nullptr; }
  /// A few of each generator's outputs, as large as its author meant them.
  [[nodiscard]] std::vector<std::string> whole_outputs() const;
  [[nodiscard]] std::vector<std::string> remarks() const;
  [[nodiscard]] bool can_be_widened() const { return guess_ && parts_.validator != nullptr; }
  /// The maker that reaches furthest: a guess is widened by asking the validator. Null if there is none.
  [[nodiscard]] std::shared_ptr<const choices::Maker> widest_maker() const;
  /// The text as a case of that maker, which has yet to pass the gate. Empty if the maker cannot read it.
  [[nodiscard]] Input in_widest(const std::string& text) const;

  Domain<Input> domain;

 private:
  using Stream = std::function<Input(std::uint64_t seed, std::uint64_t index)>;
  void make_generators(const judge::JudgeOptions& options);
  void add_guess();
  void choose_makers();
  void add_generator(const UsersGenerator& generator);
  void add_edits_of_examples();
  void stay_near_the_samples();
  void require_a_stream();
  void add_maker(const std::shared_ptr<const choices::Maker>& maker);
  [[nodiscard]] Input case_at(std::uint64_t seed, std::uint64_t index) const;
  [[nodiscard]] Input generated(const UsersGenerator& generator, std::uint64_t seed) const;
  [[nodiscard]] Input variant_of_a_seed(std::uint64_t seed, std::uint64_t index) const;
  void tally(const Input& input, bool is_legal) const;

  Parts parts_;
  std::vector<UsersGenerator> generators_;
  std::vector<std::string> left_out_;             // Why each of a package's generators is not used.
  std::shared_ptr<const ReadingMaker> backward_;  // The validator.
  std::vector<std::string> examples_;             // What a guess is made from.
  bool has_only_tests_ = false;
  std::unique_ptr<const Guess> guess_;
  std::shared_ptr<const choices::Maker> drawer_;  // The first maker that can draw.
  std::vector<Input> seeds_;                      // Legal inputs to edit.
  std::vector<Stream> streams_;                   // The first has the opening cases to itself, and half of the rest.

  mutable std::mutex mutex_;  // Guards all below.
  mutable std::uint64_t drawn_ = 0;
  mutable std::uint64_t refused_ = 0;
  mutable std::size_t longest_tape_ = 0;
  mutable choices::Number highest_size_ = 0;
};

}  // namespace rulefuzz
