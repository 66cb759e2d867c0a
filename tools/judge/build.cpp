#include "tools/judge/build.hpp"

#include <map>

#include "tools/judge/embedded.hpp"
#include "tools/judge/inherited_limits.hpp"
#include "tools/judge/precompiled.hpp"
#include "tools/judge/quiet_machine.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr Limits kCompileLimits{.seconds = 60,
                                .memory_mib = 3072,
                                .output_mib = 256,
                                .scratch_mib = 512,
                                .most_sleep_seconds = 15,
                                .errors_kept = kMiB};
constexpr std::size_t kMostMessageBytes = 4000;
constexpr std::chrono::minutes kLifeOfARefusal{10};
const std::string kErrorFile = ".rulefuzz-compile-error";
const std::string kMissingReturnFile = ".rulefuzz-missing-return";

std::string key_of(const Recipe& recipe) {
  std::string key = kit_folder().string() + joined(recipe.language.compile, "\t") +
                    joined(recipe.language.environment, "\t") + toolchain_stamp(recipe.language) + inherited_limits();
  for (const auto& [name, content] : recipe.files) key += fmt::format("\n{} {}\n", name, content.size()) + content;
  return key;
}

// -Wall buries the error under warnings, so the message starts at the first error, or at the linker's first line.
std::string from_first_error(const std::string& message) {
  const std::size_t error = std::min(message.find(" error: "), message.find("/ld: "));
  const std::size_t start = error == std::string::npos ? 0 : message.rfind('\n', error) + 1;
  return std::string(trimmed(message.substr(start)));
}

void compile(const Recipe& recipe, Confinement confinement, const fs::path& folder) {
  write_files(folder, recipe.files);
  if (!recipe.language.compile.empty()) {
    CellPlan plan = Build{recipe, {folder, Descriptor()}}.plan(recipe.language.compile, confinement, kCompileLimits);
    plan.workshop = folder;
    const std::optional<CachedFolder> header = precompiled_header(recipe, confinement);
    if (header) plan.command.push_back("-I" + plan.readable.emplace_back(header->path).string());
    log::debug("compiling: {}", joined(plan.command, " "));
    const RunRecord record = sharing_the_machine([&] { return Cell(plan).run({}); });
    const std::string message = replaced(record.errors + record.output, folder.string() + "/", "");
    // What the machine may have caused is neither cached nor a verdict.
    require_unhindered(record, kCompileLimits);
    const bool is_trivial = recipe.files.at(recipe.language.source) == recipe.language.trivial;
    if (!is_trivial && !record.has_succeeded()) require_working(recipe.language, confinement, true);
    if (record.stop != Stop::exited) {
      const bool too_much = record.stop != Stop::lost && record.stop != Stop::cannot_start;
      if (too_much) throw InputError("compiling passed the limit of 60 s, 3 GiB of memory or 512 MiB of files");
      throw ToolError("cannot run " + plan.command[0] + ": " + message);
    }
    const bool was_killed = (record.status & 0x7F) != 0 || contains(message, "Killed signal terminated program");
    if (record.status != 0 && (was_killed || contains(message, "No space left on device"))) {
      throw ToolError("the compiler could not finish: " + from_first_error(message).substr(0, kMostMessageBytes));
    }
    if (record.status != 0) write_file(folder / kErrorFile, from_first_error(message));
    if (contains(message, "no return statement in function returning non-void"))
      write_file(folder / kMissingReturnFile, "");
  }
  const fs::path program = folder / "Main";
  if (fs::is_regular_file(fs::symlink_status(program))) fs::permissions(program, fs::perms::owner_all);
}

// The language as the table has it: a recipe's own commands name its files.
Recipe trivial_recipe(const Language& built_as) {
  Recipe recipe{language_named(built_as.name)};
  recipe.files[recipe.language.source] = recipe.language.trivial;
  // The sanitizers need more of the machine than the language does.
  if (std::ranges::count(built_as.environment, kSanitizerSettings) > 0) {
    std::erase(recipe.language.compile, "-static");
    std::ranges::copy(kSanitizerFlags, std::back_inserter(recipe.language.compile));
    recipe.language.environment = built_as.environment;
  }
  return recipe;
}

// A program with its own start-up code cannot be linked with ours. It runs cold, and gets no local files.
std::optional<Recipe> without_our_code(Recipe recipe, const std::string& compile_error) {
  if (!contains(compile_error, "multiple definition") && !contains(compile_error, "fork_server") &&
      !contains(compile_error, "local_files"))
    return std::nullopt;
  std::erase_if(recipe.language.compile, [](const std::string& word) {
    return (contains(word, "{kit}") && word.ends_with(".o")) || contains(word, "--wrap=");
  });
  recipe.language.serve.clear();
  return recipe;
}

Build build_one(const Recipe& recipe, Confinement confinement) {
  if (const auto tool = missing_tool(recipe.language)) {
    const std::string& package = recipe.language.package;
    throw ToolError(fmt::format("{} needs {}, which is not installed{}", recipe.language.title, *tool,
                                package.empty() ? "" : " (sudo apt install " + package + ")"));
  }
  const auto folder_for = [&](const std::string& key) {
    return build_cache().get(key + name_of(confinement),
                             [&](const fs::path& folder) { compile(recipe, confinement, folder); });
  };
  Build built{recipe, folder_for(key_of(recipe))};
  // A refusal is not kept for long: the header that was missing may be installed by now.
  const auto now = fs::file_time_type::clock::now();
  if (fs::exists(built.box.path / kErrorFile) &&
      now - fs::last_write_time(built.box.path / kErrorFile) > kLifeOfARefusal) {
    built.box = folder_for(key_of(recipe) + std::to_string(now.time_since_epoch() / kLifeOfARefusal));
  }
  built.recipe.files.clear();
  // It passes at home and crashes on the judge, where nothing says why.
  if (fs::exists(built.box.path / kMissingReturnFile))
    built.recipe.warnings.emplace_back(
        "a function that is not void has no `return`; under the judge's -O2 it may crash");
  if (fs::exists(built.box.path / kErrorFile))
    built.compile_error = read_start(built.box.path / kErrorFile, kMostMessageBytes);
  const auto bare = built.compile_error && !recipe.language.serve.empty()
                        ? without_our_code(recipe, *built.compile_error)
                        : std::nullopt;
  return bare ? build_one(*bare, confinement) : std::move(built);
}

std::string why_broken(const Language& language, Confinement confinement, bool compiles_anew) {
  constexpr Limits kAmple{.seconds = 30, .memory_mib = 1024, .most_sleep_seconds = 15};
  const Recipe recipe = trivial_recipe(language);
  try {
    std::optional<TempFolder> folder;
    if (compiles_anew) compile(recipe, confinement, folder.emplace(build_cache().root()).path());
    const Build built = folder ? Build{recipe, {folder->path(), Descriptor()}} : build_one(recipe, confinement);
    if (fs::exists(built.box.path / kErrorFile))
      return "it does not compile: " + read_start(built.box.path / kErrorFile, kMostMessageBytes);
    const RunRecord record =
        sharing_the_machine([&] { return Cell(built.plan(recipe.language.run, confinement, kAmple)).run({}); });
    if (record.has_succeeded() && trimmed(record.output).ends_with("ok")) return "";
    return "it does not run: " + std::string(trimmed(record.errors + record.output.substr(0, 400)));
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

std::string Build::whole_compile_error() const { return read_start(box.path / kErrorFile, 2 * kMiB); }

CellPlan Build::plan(const Arguments& command, Confinement confinement, const Limits& limits,
                     std::size_t hash_seed) const {
  const Language& language = recipe.language;
  CellPlan plan{confinement, command, false, language.environment, {language.readable.begin(), language.readable.end()},
                {},          limits};
  plan.readable.push_back(box.path);
  if (is_tool_name(command.front())) {
    plan.command.front() = find_tool(command.front()).value_or(command.front());
    plan.readable.push_back(installation_of(plan.command.front()));
  }
  const std::map<std::string, std::string> values{{"{box}", box.path},
                                                  {"{kit}", kit_folder()},
                                                  {"{source}", language.source},
                                                  {"{main}", recipe.main_class},
                                                  {"{memory}", std::to_string(limits.memory_mib)}};
  for (std::string& word : plan.command) {
    for (const auto& [placeholder, value] : values) word = replaced(word, placeholder, value);
  }
  for (std::string& setting : plan.environment) setting = replaced(setting, "{hash_seed}", std::to_string(hash_seed));
  return plan;
}

Build build(const std::vector<Recipe>& recipes, Confinement confinement) {
  Build first = build_one(recipes.at(0), confinement);
  for (std::size_t i = 1; first.compile_error && i < recipes.size(); ++i) {
    if (missing_tool(recipes[i].language)) continue;
    Build other = build_one(recipes[i], confinement);
    other.way = i;
    if (!other.compile_error) return other;
  }
  return first;
}

void require_working(const Language& language, Confinement confinement, bool compiles_anew) {
  if (language.trivial.empty()) return;
  struct Trial {
    std::once_flag once;
    std::string why_broken;
  };
  static std::mutex mutex;
  static std::map<std::tuple<std::string, Arguments, bool>, Trial> trials;
  std::unique_lock lock(mutex);
  Trial& trial = trials[{language.name, language.environment, compiles_anew}];
  lock.unlock();
  std::call_once(trial.once, [&] { trial.why_broken = why_broken(language, confinement, compiles_anew); });
  if (trial.why_broken.empty()) return;
  const std::string limits = inherited_limits();
  throw ToolError(fmt::format("even a trivial {} program fails on this machine{}: {}", language.title,
                              limits.empty() ? "" : " (under " + limits + ")", trial.why_broken));
}

std::string toolchain_stamp(const Language& language) {
  std::string stamp;
  for (const Arguments* command : {&language.compile, &language.run}) {
    const auto tool = !command->empty() && is_tool_name(command->front()) ? find_tool(command->front()) : std::nullopt;
    if (tool)
      stamp += fmt::format("\n{} {} {}", tool->string(), fs::file_size(*tool),
                           fs::last_write_time(*tool).time_since_epoch().count());
  }
  return stamp;
}

const Build* java_server(Confinement confinement) {
  static const std::optional<Build> kServer = [&]() -> std::optional<Build> {
    Recipe recipe{language_named("java")};
    if (missing_tool(recipe.language)) return std::nullopt;
    recipe.language.source = "RulefuzzServer.java";
    for (const std::string name : {"RulefuzzServer.java", "ClassFile.java"})
      recipe.files[name] = embedded("tools/judge/inside/" + name);
    recipe.language.compile.emplace_back("ClassFile.java");
    Build server = build_one(recipe, confinement);
    if (server.compile_error) return std::nullopt;
    return server;
  }();
  return kServer ? &*kServer : nullptr;
}

}  // namespace rulefuzz::judge
