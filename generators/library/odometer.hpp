// Goes through all that a function can draw.
#pragma once

#include "generators/choices/choices.hpp"
#include "rulefuzz/generators/draw.hpp"

namespace rulefuzz::detail {

inline constexpr const char* kImpureDraw = "the code that draws a case depends on something besides its Draw";

using Numbers = std::vector<choices::Number>;

/// Runs `make` over exactly these choices. Throws std::logic_error if it takes others.
void replay(const Numbers& numbers, const std::function<void(Draw&)>& make);

class Odometer {
 public:
  enum class Run { made, given_up, too_large };

  /// A run that wants more choices than this is too large.
  std::size_t most_choices = std::numeric_limits<std::size_t>::max();

  /// Runs `make` over the next choices.
  Run run(const std::function<void(Draw&)>& make);

  /// Those of the last run.
  [[nodiscard]] Numbers numbers() const;

  /// Returns false after the last.
  bool advance();

 private:
  Numbers given_;
  choices::Tape tape_;
};

/// Whether an odometer would surely need more than `most` runs. It is quick.
bool surely_exceeds(std::uint64_t most, const std::function<void(Draw&)>& make);

}  // namespace rulefuzz::detail
