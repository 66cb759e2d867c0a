// A problem's inputs: how they are read, and the one gate that says which are legal.
#pragma once

#include "rulefuzz/engine/ruling.hpp"
#include "tools/inputs/envelope.hpp"
#include "tools/inputs/sources.hpp"
#include "tools/inputs/stored_tests.hpp"
#include "tools/spec/samples.hpp"

namespace rulefuzz {

struct Sample {
  std::string name;
  Input input;
  std::optional<std::string> answer;
};

class IllegalInput : public InputError {
 public:
  IllegalInput(const std::string& file, Position where, const std::string& broken);
  Position position;
  std::string rule;
};

/// As a judge would write it, as far as that can be told without knowing its form.
std::string tidied(std::string_view saved);

class Inputs {
 public:
  /// `spec` must outlive this.
  Inputs(const Specification& spec, std::function<Directed()> directed, judge::JudgeOptions options);

  /// One input. Throws ParseError.
  [[nodiscard]] Input read(TextReader& reader) const;
  /// A whole input, however it was saved. Throws IllegalInput.
  [[nodiscard]] Input parse(std::string_view bytes, const std::string& file, Spacing spacing = Spacing::lenient) const;
  /// The same without making the input, which would take twice the time and memory.
  void validate(std::string_view bytes, const std::string& file, Spacing spacing) const;
  /// As in Bulk. It needs a description.
  [[nodiscard]] std::size_t whole_inputs(std::string_view text, std::size_t most) const;
  [[nodiscard]] std::vector<Trait> bounds() const;
  /// Why the description, or a validator as its author built it, refuses this very text. Nothing for a legal one.
  [[nodiscard]] std::optional<std::string> objection_to(const std::string& text) const;
  /// The same from a validator that was set aside as broken, too.
  [[nodiscard]] std::optional<std::string> any_objection_to(const std::string& text) const;
  /// For the bytes of a stored test.
  [[nodiscard]] std::string as_programs_get(const std::string& bytes) const;
  /// Each builds one of the programs that a search needs.
  [[nodiscard]] std::vector<std::function<void()>> builds() const;

  /// These build and try the problem's programs when first called.
  [[nodiscard]] const std::vector<Sample>& samples() const;
  [[nodiscard]] const Sources& sources() const;
  [[nodiscard]] Input first_case() const;
  /// Nothing unless the input is a sample that has one.
  [[nodiscard]] std::optional<std::string> answer_of_sample(const Input& input) const;
  /// Why the input may be illegal, though it has passed the gate.
  [[nodiscard]] Doubt doubt_about(const Input& input) const;
  /// A counterexample of an earlier run or of another subject, byte for byte. Empty if it is not legal now.
  [[nodiscard]] Input recalled(const std::string& text, bool was_sure) const;
  /// What a saved failure belongs to. Empty where a description says which inputs are legal.
  [[nodiscard]] std::string source_digest() const;
  [[nodiscard]] std::vector<std::string> remarks() const;

  const StoredTests tests;

 private:
  enum class Flaw { none, admits_junk, refuses_everything };

  [[nodiscard]] Input as_saved(std::string_view text) const;
  [[nodiscard]] const Validator* heeded_validator() const;
  void try_the_validator() const;
  [[nodiscard]] const Envelope* envelope() const;

  const Specification& spec_;
  std::function<Directed()> make_directed_;
  judge::JudgeOptions options_;
  std::shared_ptr<const language::Described> described_;
  std::optional<Validator> validator_;
  std::vector<SampleText> sample_texts_;

  mutable std::once_flag reading_samples_;
  mutable std::vector<Sample> samples_;
  mutable std::atomic<Flaw> validator_flaw_{Flaw::none};
  mutable std::string validators_fault_;
  mutable std::once_flag measuring_;
  mutable std::optional<Envelope> envelope_;
  mutable std::once_flag making_sources_;
  mutable std::optional<Sources> sources_;
};

}  // namespace rulefuzz
