// A maker that can also take a text apart, as a validator that is run backward can.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz {

class ReadingMaker : public choices::Maker {
 public:
  /// The text with the choices that make it, or its refusal.
  [[nodiscard]] virtual choices::Made read(const std::string& text) const = 0;
  /// Whether random choices give cases at all. If not, why_not() is the last refusal.
  [[nodiscard]] virtual bool can_draw() const = 0;
  [[nodiscard]] virtual std::string why_not() const = 0;
  /// Whether the same choices give the same text, and others another.
  [[nodiscard]] virtual bool follows_choices() const { return true; }
  [[nodiscard]] std::vector<choices::Tape> examples() const override;

 protected:
  /// `samples` are legal inputs to learn from.
  explicit ReadingMaker(std::vector<std::string> samples) : samples_(std::move(samples)) {}
  std::vector<std::string> samples_;
};

inline std::vector<choices::Tape> ReadingMaker::examples() const {
  std::vector<choices::Tape> tapes = can_draw() ? Maker::examples() : std::vector<choices::Tape>{};
  for (const std::string& sample : samples_) {
    if (choices::Made made = read(sample); !made.refusal) tapes.push_back(std::move(made.tape));
  }
  return tapes;
}

}  // namespace rulefuzz
