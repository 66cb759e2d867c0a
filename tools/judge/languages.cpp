#include "tools/judge/languages.hpp"

#include <unistd.h>

#include <algorithm>

#include "tools/judge/adapter.hpp"
#include "tools/judge/embedded.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/settings.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

void apply_entry(const Settings& entry, Language& language) {
  const std::map<std::string, std::string*> texts{{"title", &language.title},
                                                  {"package", &language.package},
                                                  {"trivial", &language.trivial},
                                                  {"source", &language.source},
                                                  {"habits", &language.adapter_name}};
  const std::map<std::string, Arguments*> lists{
      {"extensions", &language.extensions}, {"compile", &language.compile},
      {"fallbacks", &language.fallbacks},   {"run", &language.run},
      {"serve", &language.serve},           {"environment", &language.environment},
      {"readable", &language.readable}};
  const std::map<std::string, double*> numbers{{"time_factor", &language.time_factor},
                                               {"time_bonus", &language.time_bonus},
                                               {"memory_factor", &language.memory_factor},
                                               {"memory_bonus", &language.memory_bonus}};
  // The built-in server would not follow a changed `run`.
  if (entry.texts("run")) language.serve.clear();
  // Nor need the built-in trivial program suit another kind of source.
  if (entry.text("source")) language.trivial.clear();
  std::vector<std::string> known;
  for (const auto& [key, text] : texts) *text = entry.text(known.emplace_back(key)).value_or(*text);
  for (const auto& [key, list] : lists) *list = entry.texts(known.emplace_back(key)).value_or(*list);
  for (const auto& [key, number] : numbers) *number = entry.number(known.emplace_back(key), 0, 1e5).value_or(*number);
  entry.allow_only(known);
  if (language.run.empty()) entry.reject("run", "is needed");
  if (language.source.empty() || contains(language.source, "/"))
    entry.reject("source", "must be a file name, such as \"Main.rb\"");
}

void apply_file(const Settings& file, std::vector<Language>& table) {
  file.require_version(1);
  for (const std::string& name : file.keys()) {
    if (name == "version") continue;
    Language language{.name = name, .title = name};
    if (const auto known = std::ranges::find(table, name, &Language::name); known != table.end()) {
      language = *known;
      table.erase(known);
    }
    apply_entry(file.table(name), language);
    table.push_back(language);
  }
}

std::optional<fs::path> users_table() {
  if (const fs::path named = from_environment("RULEFUZZ_LANGUAGES"); !named.empty()) return named;
  fs::path folder = from_environment("XDG_CONFIG_HOME");
  if (folder.empty()) folder = fs::path(from_environment("HOME")) / ".config";
  const fs::path file = folder / "rulefuzz/languages.toml";
  return file.is_absolute() && access(file.c_str(), F_OK) == 0 ? std::optional(file) : std::nullopt;
}

bool is_executable(const fs::path& file) { return access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file); }

std::vector<fs::path> folders_with(const std::string& tool) {
  std::vector<fs::path> folders = path_list(from_environment("PATH") + ":/usr/local/bin:/usr/bin:/bin");
  std::erase_if(folders,
                [&](const fs::path& folder) { return !folder.is_absolute() || !is_executable(folder / tool); });
  return folders;
}

// A shim needs its manager's files, which a confined process cannot read. This finds the program that it would start.
std::optional<fs::path> behind_shim(const fs::path& shim, const std::string& name) {
  std::vector<fs::path> candidates;
  if (shim.filename() == "rustup") {
    fs::path home = from_environment("RUSTUP_HOME");
    if (home.empty()) home = fs::path(from_environment("HOME")) / ".rustup";
    const std::string settings = read_start(home / "settings.toml", 4096);
    const auto toolchain = Settings(settings, home / "settings.toml").text("default_toolchain");
    if (toolchain) candidates.push_back(home / "toolchains" / *toolchain / "bin" / name);
  } else {
    const fs::path root = shim.parent_path().parent_path();
    const std::string versions = read_start(root / "version", 4096);
    for (const std::string_view version : words_of(versions))
      candidates.push_back(root / "versions" / version / "bin" / name);
  }
  const auto found = std::ranges::find_if(candidates, is_executable);
  return found == candidates.end() ? std::nullopt : std::optional(fs::canonical(*found));
}

}  // namespace

const Adapter& Language::adapter() const { return adapter_named(adapter_name); }

const std::vector<Language>& languages() {
  static const std::vector<Language> kTable = [] {
    std::vector<Language> table;
    apply_file(Settings(std::string(embedded("tools/judge/languages.toml")), "languages.toml"), table);
    if (const auto file = users_table()) apply_file(Settings(decode_text(read_file(*file, kMiB)), *file), table);
    return table;
  }();
  return kTable;
}

const Language& language_named(const std::string& name) {
  std::vector<std::string> names;
  for (const Language& language : languages()) {
    if (language.name == lower_case(name)) return language;
    names.push_back(language.name);
  }
  if (const Language* by_extension = guess_language("/no/such/file." + name)) return *by_extension;
  throw InputError("unknown language '" + name + "'; these are known: " + joined(names, ", "));
}

const Language* guess_language(const fs::path& file) {
  if (access(file.c_str(), X_OK) == 0 && read_start(file, 4) == "\177ELF") return &language_named("executable");
  // The user's entries come last, and win.
  for (auto language = languages().rbegin(); language != languages().rend(); ++language) {
    if (std::ranges::find(language->extensions, lower_extension(file)) != language->extensions.end()) return &*language;
  }
  return nullptr;
}

std::optional<fs::path> find_tool(const std::string& name) {
  if (contains(name, "/")) return is_executable(name) ? std::optional(fs::canonical(name)) : std::nullopt;
  std::optional<fs::path> shimmed;
  for (const fs::path& folder : folders_with(name)) {
    const fs::path real = fs::canonical(folder / name);
    if (real.filename() == "ccache") continue;
    if (folder.filename() != "shims" && real.filename() != "rustup") return real;
    if (!shimmed) shimmed = behind_shim(real, name);
    if (shimmed && real.filename() == "rustup") break;
  }
  return shimmed;
}

std::optional<fs::path> shim_passed_over(const std::string& name) {
  const std::vector<fs::path> folders = folders_with(name);
  if (folders.empty() || folders[0].filename() != "shims") return std::nullopt;
  const fs::path shim = folders[0] / name;
  return behind_shim(shim, name) == find_tool(name) ? std::nullopt : std::optional(shim);
}

std::optional<std::string> missing_tool(const Language& language) {
  for (const Arguments* command : {&language.compile, &language.run}) {
    if (!command->empty() && is_tool_name(command->front()) && !find_tool(command->front())) return command->front();
  }
  return std::nullopt;
}

fs::path installation_of(const fs::path& tool) {
  // A tool in ~/bin or ~/.local/bin must not open the home folder.
  const fs::path root = tool.parent_path().parent_path();
  const fs::path home = fs::path(from_environment("HOME")) / "";
  const bool is_own_folder = tool.parent_path().filename() == "bin" && root != "/usr" && root != "/usr/local" &&
                             root.filename() != ".local" && !home.string().starts_with((root / "").string());
  return is_own_folder ? root : tool;
}

}  // namespace rulefuzz::judge
