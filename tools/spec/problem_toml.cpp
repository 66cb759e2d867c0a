// Reads problem.toml.
#include "tools/spec/editor_file.hpp"
#include "tools/spec/specification.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMaxTomlBytes = kMiB;

std::vector<fs::path> paths_in(const Settings& settings, const std::string& key, const fs::path& folder) {
  std::vector<fs::path> found;
  for (const std::string& name : settings.texts(key).value_or(std::vector<std::string>{})) {
    if (name.empty()) settings.reject(key, "names no file");
    found.push_back(folder / replaced(name, "\\", "/"));
    if (!fs::exists(found.back())) settings.reject(key, "names " + found.back().string() + ", which does not exist");
  }
  return found;
}

bool is_file_name(const std::string& statement) {
  return !contains(statement, "\n") && statement.size() < 200 &&
         is_one_of(lower_extension(statement), ".md .tex .txt .html .htm");
}

void read_hints(const Settings& hints, const fs::path& folder, Specification& spec) {
  for (const std::string& name : hints.keys()) {
    const auto solution = std::ranges::find_if(spec.solutions, [&](const Labelled& one) {
      return one.is_wrong() && one.program.file.lexically_normal() == (folder / name).lexically_normal();
    });
    if (solution == spec.solutions.end()) hints.reject(name, "is not listed in `wrong`");
    solution->hint = hints.text(name).value_or("");
  }
}

Group group_in(const Settings& settings, const std::vector<Group>& earlier, Specification& spec) {
  settings.allow_only({"name", "points", "require", "validator_arguments", "after"});
  Group group{.name = settings.text("name").value_or(std::to_string(earlier.size() + 1)),
              .is_listed = true,
              .points = settings.number("points", 0, 1e9).value_or(0),
              .after = settings.texts("after").value_or(std::vector<std::string>{}),
              .require = with_plain_spaces(settings.text("require").value_or(""))};
  const auto is_earlier = [&](const std::string& name) { return std::ranges::count(earlier, name, &Group::name) > 0; };
  if (group.name.empty() || is_earlier(group.name)) settings.reject("name", "must tell this group from the others");
  if (!std::ranges::all_of(group.after, is_earlier)) settings.reject("after", "must name earlier groups");
  if (!group.require.empty() && spec.input.empty())
    settings.reject("require", "needs a description in `input`, whose names it uses");
  if (contains(group.require, "\n")) settings.reject("require", "must be one line; join conditions with `and`");
  if (const std::optional<judge::Arguments> arguments = settings.texts("validator_arguments")) {
    if (spec.validators.empty()) settings.reject("validator_arguments", "needs a `validator`");
    TestRules rules = spec.rules();
    rules.validators.front().arguments = *arguments;
    group.rules = spec.place_of(rules);
  }
  return group;
}

void read_groups(const Settings& settings, Specification& spec) {
  Group whole{.earns = Group::Earns::sum};
  for (const Settings& table : settings.tables("group")) whole.parts.push_back(group_in(table, whole.parts, spec));
  if (!whole.parts.empty()) spec.scoring = std::move(whole);
}

}  // namespace

Specification read_problem_toml(const fs::path& file) {
  const Settings settings(decode_text(read_file(file, kMaxTomlBytes)), file);
  settings.require_version(1);
  settings.allow_only({"version",     "name",         "reference",
                       "time_limit",  "memory_limit", "reference_time_limit",
                       "input",       "generator",    "generator_arguments",
                       "validator",   "checker",      "tolerance",
                       "ignore_case", "compare",      "guessed",
                       "samples",     "wrong",        "accepted",
                       "statement",   "function",     "any_order",
                       "interactor",  "group",        "hints",
                       "handmade"});
  const auto path = [&](const std::string& key) {
    return settings.text(key) ? paths_in(settings, key, file.parent_path()).front() : fs::path();
  };
  Specification spec;
  spec.title = spec.name =
      settings.text("name").value_or(fs::absolute(file).lexically_normal().parent_path().filename());
  spec.statement = settings.text("statement").value_or("");
  if (is_file_name(spec.statement)) spec.take_statement(path("statement"));
  spec.samples = path("samples");
  take_editors_settings(spec);
  spec.has_own_time_limit = settings.number("time_limit", 0.01, 3600) || editors_file_at(spec.samples);
  spec.has_own_memory_limit = settings.number("memory_limit", 1, 65536) || editors_file_at(spec.samples);
  spec.function_name = settings.text("function").value_or("");
  if (settings.is_text("any_order")) {
    if (settings.text("any_order") != "deep") settings.reject("any_order", "must be true, false or \"deep\"");
    spec.any_order = AnyOrder::deep;
  } else if (settings.flag("any_order").value_or(false)) {
    spec.any_order = AnyOrder::items;
  }
  spec.limits.seconds = settings.number("time_limit", 0.01, 3600).value_or(spec.limits.seconds);
  spec.limits.memory_mib =
      static_cast<std::size_t>(settings.number("memory_limit", 1, 65536).value_or(spec.limits.memory_mib));

  if (const std::optional<std::string> input = settings.text("input")) {
    if (trimmed(*input).empty()) settings.reject("input", "names no value");
    spec.input = with_plain_spaces(*input);
    spec.input_file = file;
    spec.input_start = settings.content_start("input");
  }
  spec.is_input_guessed = settings.flag("guessed").value_or(false);
  const ProgramFile generator{path("generator"), settings.texts("generator_arguments").value_or(judge::Arguments{})};
  const std::string arguments = joined(generator.arguments, " ");
  if (arguments.find_first_of("\t\n") != std::string::npos || arguments.size() > 2000)
    settings.reject("generator_arguments", "may hold no tab or newline, and 2,000 characters at most");
  spec.generator_arguments = generator.arguments;
  if (!generator.empty()) spec.generators = {generator};
  if (settings.text("validator")) spec.validators = {{path("validator")}};
  if (spec.input.empty() && spec.generators.empty() && spec.validators.empty() && spec.samples.empty() &&
      spec.statement.empty())
    settings.reject("input", "is needed, or else a `generator`, a `validator`, `samples` or a `statement`");

  spec.reference = {path("reference")};
  spec.reference_seconds = settings.number("reference_time_limit", 0.01, 3600);
  if (settings.text("checker")) spec.checker = {path("checker")};
  if (settings.text("interactor")) spec.interactor = {path("interactor")};
  if (const auto error = settings.number("tolerance", 0, 1)) spec.tolerance = Tolerance{*error};
  spec.ignores_case = settings.flag("ignore_case").value_or(false);
  if (const std::optional<std::string> name = settings.text("compare")) {
    spec.compare = compare_named(*name);
    if (!spec.compare) settings.reject("compare", "must be one of " + joined(kCompares, ", "));
  }
  for (const fs::path& right : paths_in(settings, "accepted", file.parent_path())) spec.solutions.push_back({{right}});
  if (spec.reference.empty() && !spec.solutions.empty()) spec.reference = fastest_among(spec.accepted());
  for (const fs::path& wrong : paths_in(settings, "wrong", file.parent_path()))
    spec.solutions.push_back(rejected({wrong}));
  spec.handmade = paths_in(settings, "handmade", file.parent_path());
  if (std::ranges::count(settings.keys(), "hints") > 0) read_hints(settings.table("hints"), file.parent_path(), spec);
  read_groups(settings, spec);
  for (Labelled& solution : spec.solutions) solution.name = solution.program.file;
  return spec;
}

}  // namespace rulefuzz
