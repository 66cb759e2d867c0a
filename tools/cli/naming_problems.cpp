#include "tools/cli/naming_problems.hpp"

#include <unistd.h>

#include "tools/cli/options.hpp"
#include "tools/games/catalog.hpp"
#include "tools/referee/partial_solutions.hpp"
#include "tools/referee/quick_reference.hpp"
#include "tools/referee/time_limit.hpp"
#include "tools/spec/completion.hpp"
#include "tools/spec/editor_file.hpp"
#include "tools/spec/flags.hpp"
#include "tools/spec/packages/packages.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

const std::vector<std::string> kFlagsOfOwnProblems{"--generator", "--validator", "--samples",     "--checker",
                                                   "--input",     "--tolerance", "--ignore-case", "--statement",
                                                   "--function",  "--any-order", "--vote",        "--interactor"};

ProblemFlags flags_in(const Arguments& arguments) {
  const auto path = [&](const std::string& flag) -> std::optional<fs::path> {
    if (!arguments.has(flag)) return std::nullopt;
    const std::string given = arguments.word(flag);
    if (!fs::exists(given)) throw InputError(flag + " names " + given + ", which does not exist");
    return given;
  };
  ProblemFlags flags{.generator = path("--generator"),
                     .validator = path("--validator"),
                     .samples = path("--samples"),
                     .checker = path("--checker"),
                     .ignores_case = arguments.has("--ignore-case"),
                     .seconds = arguments.seconds("--time-limit", 0.001),
                     .memory_mib = arguments.whole("--memory-limit", 1, 1 << 20)};
  flags.statement = path("--statement");
  flags.interactor = path("--interactor");
  if (arguments.has("--function")) flags.function = arguments.word("--function");
  if (arguments.has("--any-order"))
    flags.any_order = arguments.choice("--any-order", {"true", "deep"}) == "deep" ? AnyOrder::deep : AnyOrder::items;
  if (arguments.has("--input")) flags.input = arguments.word("--input");
  if (arguments.has("--compare")) flags.compare = compare_named(arguments.choice("--compare", kCompares));
  if (arguments.has("--tolerance")) {
    flags.tolerance = number_in<double>(arguments.word("--tolerance")).value_or(-1);
    if (!(*flags.tolerance >= 0 && *flags.tolerance <= 1))
      throw InputError("--tolerance must be a number from 0 to 1, not '" + arguments.word("--tolerance") + "'");
  }
  return flags;
}

bool looks_like_a_program(const fs::path& file) {
  return !fs::is_directory(file) && (judge::guess_language(file) != nullptr || access(file.c_str(), X_OK) == 0);
}

// Whether PROBLEM is no problem, but the solutions that are to be judged.
bool names_only_solutions(const Arguments& arguments) {
  const fs::path named = arguments.word("PROBLEM");
  if (arguments.command != "check" || arguments.has("PATH") || catalog::built_in(named)) return false;
  if (arguments.has("--vote") || looks_like_a_program(named)) return true;
  return fs::is_directory(named) && !fs::exists(named / "problem.toml") && statement_beside(named) &&
         !packages::open(named);
}

void find_inputs_beside(const fs::path& source, Specification& spec) {
  if (source.empty() || !spec.samples.empty() || !spec.statement.empty()) return;
  spec.samples = editors_file_of(source).value_or("");
  if (const std::optional<fs::path> page = spec.samples.empty() ? statement_beside(source) : std::nullopt)
    spec.take_statement(*page);
}

Specification specification_of_source(const Arguments& arguments, const fs::path& source) {
  const std::string name = (fs::absolute(source) / "").lexically_normal().parent_path().stem();
  Specification spec{.name = name, .title = name, .samples = arguments.word("--samples")};
  if (!names_only_solutions(arguments)) spec.reference = {source};
  const auto is_given = [&](const char* flag) { return arguments.has(flag); };
  const bool needs_inputs =
      arguments.command != "solve" &&
      std::ranges::none_of(std::array{"--input", "--generator", "--validator", "--samples", "--statement"}, is_given);
  for (const fs::path beside : {arguments.word("PATH"), source.string()}) {
    if (needs_inputs) find_inputs_beside(beside, spec);
  }
  if (fs::exists(spec.samples)) take_editors_settings(spec);
  spec.has_own_time_limit = spec.has_own_memory_limit = fs::exists(spec.samples) && editors_file_at(spec.samples);
  if (!needs_inputs || !spec.samples.empty() || !spec.statement.empty()) return spec;
  throw InputError("with " + source.string() + (spec.reference.empty() ? " to judge" : " as the right solution") +
                   ", say where inputs come from: --statement FILE, --samples PATH, --generator FILE, --validator FILE "
                   "or --input TEXT");
}

[[noreturn]] void refuse_unknown(const std::string& name) {
  const std::string folders = from_environment("RULEFUZZ_PATH");
  std::string why = "unknown problem '" + name + "'; give " + catalog::listing() +
                    ", a problem.toml, a package, or a right solution's source";
  if (fs::exists(name))
    throw InputError(why + ". A package has a problem.yaml, metadata.yaml, info.toml or problem.xml.");
  if (!folders.empty()) why += ".\nNo package of that name is in or below RULEFUZZ_PATH, which is " + folders;
  if (number_in<unsigned>(name)) {
    why +=
        ".\nThousands of Baekjoon's problems are in testcase.ac's repository. To use them:\n"
        "  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n"
        "  export RULEFUZZ_PATH=\"$PWD/testcase-ac\"";
  }
  throw InputError(why);
}

Specification specification_named(const Arguments& arguments) {
  const std::string name = arguments.word("PROBLEM");
  if (names_only_solutions(arguments)) return specification_of_source(arguments, name);
  const bool has_own_file = fs::is_directory(name) && fs::exists(fs::path(name) / "problem.toml");
  const fs::path file = has_own_file ? fs::path(name) / "problem.toml" : fs::path(name);
  if (lower_extension(file) == ".toml") return read_problem_toml(file);
  if (std::optional<Specification> spec = packages::open(file)) return std::move(*spec);
  const bool is_program = looks_like_a_program(file);
  if (is_program && !fs::exists(file)) throw InputError("cannot read " + name + ": no such file");
  if (is_program) return specification_of_source(arguments, file);
  const std::optional<fs::path> found = packages::find(name, path_list(from_environment("RULEFUZZ_PATH")));
  std::optional<Specification> spec = found ? packages::open(*found) : std::nullopt;
  if (!spec) refuse_unknown(name);
  return std::move(*spec);
}

Specification completed_for(const Arguments& arguments, Specification spec,
                            const std::vector<ProgramFile>& submissions) {
  if (spec.reference.empty() && is_one_of(arguments.command, "solve gen score"))
    throw InputError(spec.name + " has no right solution, which `" + arguments.command + "` needs for its answers");
  if (arguments.has("--vote") && !spec.reference.empty())
    throw InputError("--vote is for a class with no right solution, and here that is " + spec.reference.file.string());
  if (arguments.has("--vote")) spec.voters = submissions;
  std::vector<fs::path> files;
  std::ranges::transform(submissions, std::back_inserter(files), &ProgramFile::file);
  for (const Labelled& own : spec.solutions) files.push_back(own.program.file);
  return completed(std::move(spec), files);
}

// What only a command that judges needs.
void make_ready_to_judge(Specification& spec, const judge::JudgeOptions& options) {
  if (spec.conventions.needs_interactor && spec.interactor.empty())
    throw InputError(
        "the statement says that the problem is interactive; give its --interactor, or --compare tokens if it is not");
  if (!spec.conventions.needs_checker.empty() && spec.checker.empty() && spec.interactor.empty() && !spec.tolerance) {
    const std::string lack =
        spec.name + " has several right answers (" + spec.conventions.needs_checker + "), but no checker";
    if (!spec.reference.empty() || !spec.voters.empty() || !spec.tests.empty())
      throw InputError(lack + "; give --checker or --tolerance" +
                       (spec.origin.format.empty() ? ", or --compare tokens if only one is right" : ""));
    spec.ignores_sample_answers = true;
    spec.remark(lack + ", so not even the samples' answers were compared");
  }
  if (spec.reference.empty()) return;
  if (spec.conventions.time_rule) spec.limits.seconds = derived_time_limit(spec, options);
  if (spec.conventions.accepted_may_be_partial)
    set_partial_solutions_aside(spec, options);
  else if (spec.conventions.names_no_reference)
    prefer_a_quick_reference(spec, options);
}

}  // namespace

std::vector<std::string> paths_under_test(const Arguments& arguments) {
  return arguments.words(names_only_solutions(arguments) ? "PROBLEM" : "PATH");
}

Jury jury_for(const Arguments& arguments, const std::vector<ProgramFile>& submissions) {
  constexpr double kSecondsToSolve = 60;
  const std::string name = arguments.word("PROBLEM");
  std::optional<catalog::BuiltIn> built_in = catalog::built_in(name);
  for (const std::string& flag : kFlagsOfOwnProblems) {
    if (built_in && arguments.has(flag))
      throw InputError(flag + " is for a problem of your own, and " + name + " is built in");
  }
  Specification spec = built_in ? std::move(built_in->spec) : specification_named(arguments);
  spec = with_flags(std::move(spec), flags_in(arguments));
  if (!built_in) spec = completed_for(arguments, std::move(spec), submissions);
  const judge::JudgeOptions options = judge_options(arguments);
  if (arguments.command == "solve" && spec.conventions.time_rule) spec.limits.seconds = kSecondsToSolve;
  if (!is_one_of(arguments.command, "solve faults validate")) make_ready_to_judge(spec, options);
  return Jury(std::move(spec), built_in ? std::move(built_in->game) : Game{}, options);
}

}  // namespace rulefuzz::cli
