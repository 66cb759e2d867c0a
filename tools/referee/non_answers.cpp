#include "tools/referee/non_answers.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// What programs start a search for a least or a greatest value with, and print if they find none.
constexpr std::string_view kInfinities =
    "inf 987654321 999999999 1000000000 1000000001 1000000007 1061109567 2000000000 2147483647 1000000000000000000 "
    "4557430888798830399 9223372036854775807";

bool has_divided_zero_by_zero(const std::string& output, const Input& input) {
  if (!contains_any(output, {"nan", "NaN"})) return false;
  const auto is_a_number = [](std::string_view word) {
    return is_one_of(word, "-nan nan NaN") || word.find_first_not_of("0123456789+-.e") == std::string::npos;
  };
  // In a problem about words, that may be one of them.
  return !contains_any(input.text(), {"n", "N"}) && std::ranges::all_of(words_of(output), is_a_number);
}

// What a solution prints where it has searched in vain, if no sample and no part of the input accounts for that.
std::optional<std::string> sign_of_a_vain_search(std::string_view output, const Input& input, const JuryParts& parts) {
  const auto is_like_it = [&](const Sample& sample) { return !sample.answer || trimmed(*sample.answer) == output; };
  const bool is_unaccounted =
      is_one_of(output.substr(output.starts_with('-') ? 1 : 0), kInfinities) && !contains(input.text(), output);
  if ((!output.empty() && !is_unaccounted) || std::ranges::any_of(parts.inputs.samples(), is_like_it))
    return std::nullopt;
  return output.empty() ? "nothing" : std::string(output);
}

}  // namespace

std::optional<std::string> why_no_answer(const std::string& output, const Input& input, const JuryParts& parts) {
  if (has_divided_zero_by_zero(output, input)) return "it prints nan";
  const std::optional<std::string> sign = sign_of_a_vain_search(trimmed(output), input, parts);
  if (!sign || !parts.spec.interactor.empty()) return std::nullopt;
  const Sources& sources = parts.inputs.sources();
  if (!sources.is_guessed(input) || !sources.may_break_a_promise(input)) return std::nullopt;
  return "it prints " + *sign + ", so the input may break a promise";
}

}  // namespace rulefuzz
