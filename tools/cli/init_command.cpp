// init: writes a problem.toml to start from.
#include <fmt/core.h>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/embedded.hpp"
#include "tools/inputs/guessing.hpp"
#include "tools/report/json.hpp"
#include "tools/spec/completion.hpp"
#include "tools/spec/samples.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

FileSet starter_files() {
  FileSet files;
  for (const std::string name : {"problem.toml", "brute.py", "wrong.py"})
    files[name] = embedded("tools/cli/starter/" + name);
  return files;
}

Specification given_by(const Arguments& arguments, const fs::path& folder) {
  Specification spec{
      .has_own_time_limit = false, .has_own_memory_limit = false, .samples = arguments.word("--samples")};
  if (arguments.has("--statement")) spec.take_statement(arguments.word("--statement"));
  std::vector<fs::path> sources;
  for (const fs::path& file : entries_of(folder)) {
    if (judge::guess_language(file) != nullptr) sources.push_back(file);
    if (judge::guess_language(file) != nullptr && file.stem() == "brute") spec.reference = {file};
  }
  return completed(std::move(spec), sources);
}

// A statement says what holds, so only the samples' own regularities are written out as a guess.
std::string description_of(const Specification& spec, const std::vector<std::string>& inputs) {
  const std::optional<guess::Form> form = plain_guess(spec, inputs);
  if (!form)
    throw InputError(
        "the form of the input cannot be guessed from these samples; `rulefuzz init DIR` writes a description to start "
        "from");
  if (spec.statement.empty()) return form->text();
  const statement::StatedForm stated = statement::corrected_by_statement(*form, spec, inputs);
  std::string text = stated.form.text();
  const std::string gaps = replaced(gaps_in(stated), "'''", "'");
  for (const std::string_view line : lines_of(gaps)) text += "# " + printable(line, true) + "\n";
  return text;
}

std::string settings_of(const Specification& spec, const fs::path& statement) {
  std::string text = "samples = \"samples\"\n";
  if (statement.empty()) return text;
  text += fmt::format("statement = \"{}\"\ntime_limit = {:g}\nmemory_limit = {}\n", statement.string(),
                      spec.limits.seconds, spec.limits.memory_mib);
  return spec.tolerance ? text + fmt::format("tolerance = {:g}\n", spec.tolerance->absolute) : text;
}

FileSet guessed_files(const Arguments& arguments, const fs::path& folder) {
  const Specification spec = given_by(arguments, folder);
  const auto is_in_place = [&](const fs::path& given, const fs::path& name) {
    return fs::exists(given) && fs::exists(folder / name) && fs::equivalent(given, folder / name);
  };
  FileSet files;
  std::vector<std::string> inputs;
  for (const SampleText& sample : read_samples(spec)) {
    const std::string name = "samples/" + std::to_string(inputs.size() + 1);
    files[name + ".in"] = inputs.emplace_back(sample.input);
    if (sample.answer) files[name + ".out"] = *sample.answer;
  }
  if (inputs.empty())
    throw InputError("there is no sample in " + arguments.word("--samples", arguments.word("--statement")));
  if (is_in_place(spec.samples, "samples")) files.clear();
  const fs::path statement = spec.statement.empty() ? "" : spec.statement_is_tex ? "statement.tex" : "statement.md";
  if (!statement.empty() && !is_in_place(arguments.word("--statement"), statement)) files[statement] = spec.statement;
  const std::string reference = spec.reference.empty()
                                    ? "# reference = \"brute.py\""
                                    : "reference = \"" + spec.reference.file.filename().string() + '"';
  files["problem.toml"] =
      fmt::format(fmt::runtime(embedded("tools/cli/starter/guessed.toml")), fmt::arg("reference", reference),
                  fmt::arg("settings", settings_of(spec, statement)), fmt::arg("input", description_of(spec, inputs)));
  return files;
}

}  // namespace

int run_init(const Arguments& arguments) {
  const fs::path folder = arguments.word("DIR");
  const bool guesses = arguments.has("--samples") || arguments.has("--statement");
  const FileSet files = guesses ? guessed_files(arguments, folder) : starter_files();
  for (const auto& [name, text] : files) {
    if (fs::exists(fs::symlink_status(folder / name)))
      throw InputError((folder / name).string() + " exists already; choose another folder");
  }
  for (const auto& [name, text] : files) replace_file(folder / name, text);
  const std::string manifest = folder / "problem.toml";
  const std::string advice =
      guesses ? fmt::format(
                    "with a guess at the input. Correct it, name a right solution if you have one, and "
                    "try:\n  rulefuzz check {} SOLUTION",
                    manifest)
              : fmt::format("with a reference and a wrong solution. Try:\n  rulefuzz check {} {}", manifest,
                            (folder / "wrong.py").string());
  print(arguments.has("--json") ? report::to_json("", {{{"path", manifest}}})
                                : printable("Wrote " + manifest + ", " + advice + "\n"));
  return 0;
}

}  // namespace rulefuzz::cli
