#include "generators/choices/enumerate.hpp"

namespace rulefuzz::choices {
namespace {

// Beyond this there are always too many, and each try is slow.
constexpr std::size_t kMostValues = 24;
// Tries that give no input: so many to begin with, and so many more for each that does.
constexpr std::uint64_t kSpareTries = 2500;
constexpr std::uint64_t kTriesEarned = 12;

// Returns whether it came to the end.
bool enumerate(const Maker& maker, std::size_t values, const std::function<bool(Input)>& visit) {
  if (values == 0) return true;
  Script script{.is_exact = true, .most_values = values - 1};
  std::vector<Choice>& digits = script.given;
  std::size_t fitting = 0;  // So many of the first digits, as they stand, have led to a case that was not too large.
  for (std::uint64_t spare = kSpareTries; spare > 0; --spare) {
    Made made = maker.run(script);
    digits = made.tape.choices;
    if (!made.refusal || !made.refusal->is_too_large) fitting = digits.size();
    if (!made.refusal) {
      spare += kTriesEarned;
      if (!visit(Input(std::move(made), maker.shared_from_this()))) return false;
    }
    // Where all that follows a digit is too large, a higher size is so too, and another number changes nothing.
    const auto is_spent = [&](const Choice& digit) {
      return digit.value == digit.high || (digits.size() > fitting && digit.role != Role::kind);
    };
    while (!digits.empty() && is_spent(digits.back())) digits.pop_back();
    if (digits.empty()) return true;
    ++digits.back().value;
    fitting = std::min(fitting, digits.size() - 1);
  }
  return false;
}

}  // namespace

Enumerator<Input> enumerator_of(const std::shared_ptr<const Maker>& maker) {
  const auto count_below = [maker](std::size_t values, std::uint64_t cap) {
    std::uint64_t count = 0;
    const bool is_whole =
        values <= kMostValues && enumerate(*maker, values, [&](const Input&) { return ++count <= cap; });
    return is_whole ? count : cap + 1;
  };
  const auto visit_below = [maker](std::size_t values, const std::function<bool(Input)>& visit) {
    enumerate(*maker, std::min(values, kMostValues), visit);
  };
  return {count_below, visit_below};
}

}  // namespace rulefuzz::choices
