// Where a problem's inputs come from, and the one gate that says which are legal.
#pragma once

#include "generators/language/described.hpp"
#include "tools/problems/game.hpp"
#include "tools/problems/piece.hpp"
#include "tools/problems/specification.hpp"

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

class Inputs {
 public:
  Inputs(const Specification& spec, std::function<Directed()> directed, const judge::JudgeOptions& options);

  /// One input. Throws ParseError.
  [[nodiscard]] Input read(TextReader& reader) const;
  /// A whole input, however it was saved. Throws IllegalInput.
  [[nodiscard]] Input parse(std::string_view bytes, const std::string& file, Spacing spacing = Spacing::lenient) const;
  /// As in Bulk. It needs a description.
  [[nodiscard]] std::size_t whole_inputs(std::string_view text, std::size_t most) const;

  /// These build and try the problem's programs when first called.
  [[nodiscard]] const Domain<Input>& domain() const;
  [[nodiscard]] const std::vector<Sample>& samples() const;
  [[nodiscard]] Input first_case() const;
  /// It has yet to pass the domain's gate.
  [[nodiscard]] Input random(const RandomShape& shape, std::uint64_t seed) const;

  [[nodiscard]] bool is_guessed(const Input& /*input*/) const { return false; }
  [[nodiscard]] std::vector<Trait> bounds() const;
  [[nodiscard]] std::vector<std::string> remarks() const { return {}; }

 private:
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input) const;
  [[nodiscard]] Input generated(std::uint64_t seed, std::uint64_t index) const;
  [[nodiscard]] Domain<Input> make_domain() const;

  Specification spec_;
  std::function<Directed()> make_directed_;
  std::shared_ptr<const language::Described> described_;
  std::unique_ptr<Piece> generator_;
  std::unique_ptr<Piece> validator_;

  mutable std::once_flag reading_samples_;
  mutable std::vector<Sample> samples_;
  mutable std::once_flag making_domain_;
  mutable Directed directed_;
  mutable Domain<Input> domain_;
};

}  // namespace rulefuzz
