#include "rulefuzz/engine/account.hpp"

#include <charconv>
#include <cstdlib>
#include <stdexcept>

#include "rulefuzz/engine/value_text.hpp"

namespace rulefuzz::detail {
namespace {

template <class Number>
void read_variable(const char* name, Number& number) {
  const char* const given = std::getenv(name);
  if (given == nullptr || *given == 0) return;
  const std::string_view text = given;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || text.front() == '-')
    throw std::invalid_argument(name + (" must be a number that is not negative, and is " + quoted_text(text)));
}

}  // namespace

AgreeOptions with_environment(AgreeOptions options) {
  read_variable("RULEFUZZ_SEED", options.seed);
  read_variable("RULEFUZZ_SECONDS", options.seconds);
  return options;
}

Settled account_of_a_pass(std::uint64_t compared, const PassedOver& passed_over, const Wording& wording,
                          const std::string& things) {
  const std::string count = std::to_string(compared) + ' ' + things;
  if (compared + passed_over.count == 0) return {false, "no legal case was drawn"};
  if (passed_over.count > compared) {
    return {false, "the reference answered " + (compared == 0 ? "no case" : "only " + count) + " of " +
                       std::to_string(compared + passed_over.count) + ": it " + passed_over.excuse};
  }
  std::string message = count + ' ' + std::string(wording.holds);
  if (passed_over.count > 0)
    message +=
        "; " + std::to_string(passed_over.count) + " more were passed over, as the reference " + passed_over.excuse;
  return {true, message};
}

std::string what_went_wrong(const Outcome<std::string>& outcome) {
  return outcome.status == Verdict::AC ? outcome.result : "  candidate: " + outcome.detail + '\n';
}

std::string both_results(const std::string& first_name, const std::string& expected, const std::string& actual) {
  const auto apart = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
  const std::string padding(std::string_view("candidate").size() - first_name.size(), ' ');
  return "  " + first_name + ": " + padding + abridged(expected, apart) + "\n  candidate: " + abridged(actual, apart) +
         (expected == actual ? "\n  (they print alike, but are not equal)\n" : "\n");
}

std::string test_to_paste(const std::string& declarations, const std::string& assertion) {
  constexpr std::size_t kMostPasted = 20000;
  if (declarations.size() > kMostPasted) return "";
  return "TEST(Regression, SmallestFailure) {\n" + declarations + "  " + assertion + ";\n}\n";
}

}  // namespace rulefuzz::detail
