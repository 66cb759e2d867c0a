// solve and validate: the commands that read inputs.
#include <unistd.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/solve_many.hpp"
#include "tools/report/json.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

// A folder or a zip stands for the inputs in it.
std::vector<std::pair<std::string, fs::path>> inputs_named(const std::string& path, std::optional<StoredSuite>& suite) {
  if (!fs::is_directory(path) && lower_extension(path) != ".zip") return {{input_name(path), path}};
  std::vector<std::pair<std::string, fs::path>> inputs;
  for (const TestFiles& test : suite.emplace(path).tests) inputs.emplace_back(fs::path(path) / test.name, test.input);
  return inputs;
}

}  // namespace

int run_solve(const Arguments& arguments) {
  force_vector_target(arguments);
  const Jury jury = jury_for(arguments);
  const bool by_reference = arguments.choice("--engine", {"optimized", "reference"}) == "reference";
  const std::string file = arguments.word("INPUT", "-");
  const unsigned jobs = search_options(arguments).jobs;
  if (file == "-" && isatty(STDIN_FILENO) != 0) log::info("reading the input from the terminal; end it with Ctrl-D");
  if (arguments.has("--many")) {
    if (arguments.has("--explain") || arguments.has("--json"))
      throw InputError("--many prints plain answers only, with no --explain or --json");
    jobs::solve_many(jury, by_reference, file, jobs, print);
    return 0;
  }
  if (arguments.has("--explain") && !jury.game.play) throw InputError("--explain is for the built-in problems");
  const Input input = jury.inputs.parse(read_file(file), input_name(file));
  const std::string answer = jobs::solved(jury, by_reference, input);
  const report::Style style = arguments.has("--json") ? report::Style{} : style_for(arguments);
  const std::string play =
      arguments.has("--explain") ? report::draw_play(jury.game.play(input, std::nullopt), style) : "";
  if (arguments.has("--json")) {
    print(report::to_json(
        "",
        {{{"problem", jury.spec.name}, {"answer", answer}, {"explanation", play.empty() ? report::Field{} : play}}}));
  } else {
    print((isatty(STDOUT_FILENO) != 0 ? printable(answer) : answer) + (play.empty() ? "" : "\n" + play));
  }
  return 0;
}

int run_validate(const Arguments& arguments) {
  const Jury jury = jury_for(arguments);
  if (jury.spec.input.empty() && jury.spec.validators.empty())
    throw InputError("this problem has neither an `input` description nor a `validator`");
  const Spacing spacing = arguments.has("--strict") ? Spacing::strict : Spacing::lenient;
  std::vector<report::Fields> rows;
  int code = 0;
  for (const std::string& path : arguments.words("INPUT")) {
    std::optional<StoredSuite> suite;
    for (const auto& [name, file] : inputs_named(path, suite)) {
      throw_if_interrupted();
      report::Fields row{{"input", name}, {"legal", true}, {"line", {}}, {"column", {}}, {"message", {}}};
      std::string line = name + ": legal";
      try {
        jury.inputs.validate(read_file(file), name, spacing);
      } catch (const IllegalInput& error) {
        row = {row[0],
               {"legal", false},
               {"line", error.position.line},
               {"column", error.position.column},
               {"message", error.rule}};
        line = error.what();
        code = 1;
      }
      rows.push_back(row);
      if (!arguments.has("--json")) print(printable(line, true) + "\n");
    }
  }
  if (arguments.has("--json")) print(report::to_json("results", rows));
  return code;
}

}  // namespace rulefuzz::cli
