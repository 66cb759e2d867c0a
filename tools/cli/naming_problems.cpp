#include "tools/cli/naming_problems.hpp"

#include <unistd.h>

#include "tools/cli/options.hpp"
#include "tools/problems/catalog/catalog.hpp"
#include "tools/problems/samples.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

void apply_flags(const Arguments& arguments, Specification& spec) {
  for (const auto& [flag, path] : {std::pair("--generator", &spec.generator),
                                   {"--validator", &spec.validator},
                                   {"--samples", &spec.samples},
                                   {"--checker", &spec.checker}}) {
    if (!arguments.has(flag)) continue;
    *path = arguments.word(flag);
    if (!fs::exists(*path)) throw InputError(std::string(flag) + " names " + path->string() + ", which does not exist");
  }
  if (arguments.has("--input")) {
    // A shell passes \n on as two characters.
    spec.input = replaced(with_plain_spaces(arguments.word("--input")), "\\n", "\n");
    spec.input_file = "--input";
    spec.input_start = {};
    spec.is_input_guessed = false;
  }
  if (arguments.has("--tolerance")) {
    spec.tolerance = number_in<double>(arguments.word("--tolerance"));
    if (!spec.tolerance || !(*spec.tolerance >= 0 && *spec.tolerance <= 1))
      throw InputError("--tolerance must be a number from 0 to 1, not '" + arguments.word("--tolerance") + "'");
  }
  spec.ignores_case = spec.ignores_case || arguments.has("--ignore-case");
}

Specification specification_of_source(const Arguments& arguments, const fs::path& reference) {
  Specification spec{.name = reference.stem(), .title = reference.stem(), .reference = reference};
  apply_flags(arguments, spec);
  const bool has_inputs =
      !spec.input.empty() || !spec.generator.empty() || !spec.validator.empty() || !spec.samples.empty();
  if (has_inputs || arguments.command == "solve") return spec;
  for (const fs::path source : {arguments.word("PATH"), reference.string()}) {
    if (spec.samples.empty() && !source.empty()) spec.samples = editors_tests_of(source).value_or("");
  }
  if (!spec.samples.empty()) return spec;
  throw InputError("with " + reference.string() +
                   " as the right solution, say where inputs come from: --samples PATH, --generator FILE, --validator "
                   "FILE or --input TEXT");
}

Problem problem_named(const Arguments& arguments) {
  const std::string name = arguments.word("PROBLEM");
  if (std::optional<Problem> problem = catalog::built_in(name)) {
    for (const char* flag :
         {"--generator", "--validator", "--samples", "--checker", "--input", "--tolerance", "--ignore-case"}) {
      if (arguments.has(flag)) throw InputError(flag + (" is for a problem of your own, and " + name + " is built in"));
    }
    return std::move(*problem);
  }
  const fs::path file = fs::is_directory(name) ? fs::path(name) / "problem.toml" : fs::path(name);
  if (lower_extension(file) == ".toml") {
    Specification spec = read_problem_toml(file);
    apply_flags(arguments, spec);
    return Problem(spec, {}, judge_options(arguments));
  }
  const bool is_program = judge::guess_language(file) != nullptr || access(file.c_str(), X_OK) == 0;
  if (is_program && !fs::exists(file)) throw InputError("cannot read " + name + ": no such file");
  if (is_program) return Problem(specification_of_source(arguments, file), {}, judge_options(arguments));
  throw InputError("unknown problem '" + name + "'; give " + catalog::listing() +
                   ", a problem.toml, or a right solution's source");
}

}  // namespace

Problem problem_for(const Arguments& arguments) {
  Problem problem = problem_named(arguments);
  judge::Limits& limits = problem.spec.limits;
  limits.seconds = arguments.seconds("--time-limit", 0.001).value_or(limits.seconds);
  limits.memory_mib = arguments.whole("--memory-limit", 1, 1 << 20).value_or(limits.memory_mib);
  return problem;
}

}  // namespace rulefuzz::cli
