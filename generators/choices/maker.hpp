// A maker: whatever turns choices into the text of a case. An input: that text, with the tape that made it.
#pragma once

#include <memory>
#include <mutex>

#include "generators/choices/choices.hpp"
#include "generators/choices/shape.hpp"
#include "rulefuzz/engine/measure.hpp"
#include "rulefuzz/reference/text_reader.hpp"

namespace rulefuzz::choices {

struct Made {
  std::string text;
  Tape tape;                            // As far as it came.
  std::optional<Refusal> refusal = {};  // With it, there is no case.
  bool is_given = false;                // Its text came from outside, and was only read.
  bool may_be_untidy = false;           // A person saved it, so white space at its lines' ends may be an accident.
  std::size_t redraws = 0;              // Of parts, before a refusal.
};

class Maker;

/// Cheap to copy. An empty one stands for a case that could not be made.
class Input {
 public:
  Input() = default;
  /// Without a maker it is text alone, and cannot be edited.
  explicit Input(Made made, std::shared_ptr<const Maker> maker = nullptr);

  explicit operator bool() const { return made_ != nullptr; }
  [[nodiscard]] const std::string& text() const { return made_->text; }
  [[nodiscard]] const Tape& tape() const { return made_->tape; }
  [[nodiscard]] bool is_given() const { return made_->is_given; }
  [[nodiscard]] bool may_be_untidy() const { return made_->may_be_untidy; }
  [[nodiscard]] const Maker* maker() const { return maker_.get(); }
  /// Of its text, and of nothing else.
  [[nodiscard]] std::uint64_t identity() const { return made_ ? std::hash<std::string>{}(text()) : 0; }
  /// An empty input is larger than any other.
  [[nodiscard]] Measure measure() const;

 private:
  std::shared_ptr<const Made> made_;
  std::shared_ptr<const Maker> maker_;
};

/// Safe on several threads, and always held by a shared_ptr.
class Maker : public std::enable_shared_from_this<Maker> {
 public:
  virtual ~Maker() = default;

  [[nodiscard]] virtual Made run(const Script& script) const = 0;
  /// The labels of the choices that have the role of a size.
  [[nodiscard]] virtual std::vector<Label> sizes() const = 0;
  /// What a run costs beyond its choices, counted in choices.
  [[nodiscard]] virtual std::size_t overhead() const { return 0; }
  /// Small cases to learn the shape from.
  [[nodiscard]] virtual std::vector<Tape> examples() const;

  [[nodiscard]] Input make(const Script& script) const { return Input(run(script), shared_from_this()); }
  [[nodiscard]] const Shape& shape() const;

 private:
  mutable std::once_flag learning_;
  mutable Shape shape_;
};

}  // namespace rulefuzz::choices
