// A user's validator or generator as a maker of cases.
#pragma once

#include <atomic>

#include "tools/problems/piece.hpp"

namespace rulefuzz {

/// The exit code by which a Kattis validator accepts an input.
inline constexpr int kKattisAccepts = 42;

class ProgramMaker final : public choices::Maker {
 public:
  /// The piece must be an intercepted one. `samples` are legal inputs, for a validator to learn from.
  ProgramMaker(std::unique_ptr<Piece> intercepted, std::vector<std::string> samples);

  [[nodiscard]] choices::Made run(const choices::Script& script) const override;
  [[nodiscard]] std::vector<choices::Label> sizes() const override { return learnt().sizes; }
  [[nodiscard]] std::size_t overhead() const override { return 50000; }
  [[nodiscard]] std::vector<choices::Tape> examples() const override;

  /// For a validator: the text with the choices that make it, or its refusal.
  [[nodiscard]] choices::Made read(const std::string& text) const;
  /// Whether random choices give cases at all. If not, why_not() is the last refusal.
  [[nodiscard]] bool can_draw() const { return learnt().can_draw; }
  /// Whether the same choices give the same text, and others another.
  [[nodiscard]] bool follows_choices() const { return learnt().follows_choices; }
  [[nodiscard]] const std::string& why_not() const { return learnt().why_not; }

  const std::unique_ptr<Piece> piece;

 private:
  class Unlearnt;
  struct Learnt {
    std::vector<choices::Label> sizes;
    bool can_draw = false;
    bool follows_choices = false;
    std::string why_not;
  };
  [[nodiscard]] const Learnt& learnt() const;
  [[nodiscard]] Learnt learn() const;
  /// With no `sizes`, every number is taken for one, so that all stays small.
  [[nodiscard]] choices::Made exchange(const choices::Script& script, const std::vector<choices::Label>* sizes,
                                       const std::string* text) const;

  std::vector<std::string> samples_;
  std::string sample_letters_;
  bool is_generator_;
  mutable std::once_flag learning_;
  mutable Learnt learnt_;
};

}  // namespace rulefuzz
