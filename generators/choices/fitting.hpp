// Gets a large case past conditions that its maker does not keep to by itself, such as a validator's.
#pragma once

#include "generators/choices/designer.hpp"
#include "rulefuzz/engine/finding.hpp"

namespace rulefuzz::choices {

/// For one case, on one thread. Each result is legal, or empty.
class Fitting {
 public:
  struct Sizes {
    Number most = Designer::kFullSize;
    Number least = 1;
  };

  Fitting(const Designer& designer, std::function<bool(const Input&)> is_legal)
      : designer_(designer), is_legal_(std::move(is_legal)) {}

  /// Goes down in steps, and then part of the way back up. `at(values)` makes a case of about that size.
  Input largest(const std::function<Input(Number)>& at, Sizes sizes);
  /// The design, as large as is legal. `known` is a legal case or empty. Where that is much longer, it keeps its sizes
  /// and what it must of its values, and takes the design for the rest.
  Input of(const Design& design, Sizes sizes, const Input& known);

  /// Of the tries that were refused.
  [[nodiscard]] Work cost() const { return cost_; }

 private:
  bool accepts(const Input& input, Number size);
  Input laid_over(const Design& design, const Input& known);

  const Designer& designer_;
  std::function<bool(const Input&)> is_legal_;
  Work cost_ = 0;
};

}  // namespace rulefuzz::choices
