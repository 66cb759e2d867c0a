#include "tools/games/common_parts.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::catalog {
namespace {

bool is_one_number(std::string_view line) {
  return !line.empty() && line.find_first_not_of("0123456789") == std::string_view::npos;
}

// The answer is all there, among lines that could be no part of any answer.
bool has_debug_lines(const std::string& expected, const std::string& actual) {
  std::string numbers;
  for (const std::string_view line : lines_of(actual)) {
    if (is_one_number(trimmed(line))) numbers.append(line) += '\n';
  }
  return same_words(numbers, expected) && !same_words(actual, expected);
}

}  // namespace

Fault debug_output_fault(const Solver& oracle) {
  const auto answer = [oracle](const Input& input) { return "debug: start\n" + oracle(input).value(); };
  return {kDebugOutputFault,    "output", "Debug lines are left on standard output.",
          conductor_of(answer), {},       has_debug_lines};
}

void add_solutions(const std::string& source, const std::vector<Mistake>& mistakes, Specification& spec) {
  spec.right_sources.push_back({"right.cpp", source});
  for (const auto& [fault, right, wrong] : mistakes)
    spec.wrong_sources[fault] = {fault + ".cpp", replaced(source, right, wrong)};
}

}  // namespace rulefuzz::catalog
