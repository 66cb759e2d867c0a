#include "rulefuzz/problems/catalog.hpp"

#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {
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

Problem find_problem(const std::string& name, const judge::JudgeOptions& options) {
  if (name == "12100" || name == "2048") return tile_problem(5);
  if (name == "12094") return tile_problem(10);
  if (name == "14499" || name == "dice") return dice_problem();
  const fs::path file = fs::is_directory(name) ? fs::path(name) / "problem.toml" : fs::path(name);
  if (lower_extension(file) == ".toml") return described_problem(file, options);
  throw InputError("unknown problem '" + name + "'; give 12100 (or 2048), 12094, 14499 (or dice), or a problem.toml");
}

Fault debug_output_fault(const Solver& oracle) {
  const auto answer = [oracle](const Input& input) { return "debug: start\n" + answer_of(oracle, input); };
  return {"prints_debug_output", "output", "Debug lines are left on standard output.",
          solver_from(answer),   {},       has_debug_lines};
}

void add_solutions(const std::string& source, const std::vector<Mistake>& mistakes, Package& package) {
  package.accepted.push_back({"right.cpp", source});
  for (const auto& [fault, right, wrong] : mistakes)
    package.wrong[fault] = {fault + ".cpp", replaced(source, right, wrong)};
}

}  // namespace rulefuzz
