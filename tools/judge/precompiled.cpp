#include "tools/judge/precompiled.hpp"

#include <fmt/core.h>
#include <mutex>

#include "tools/judge/adapter.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr int kUsesThatPay = 3;
constexpr Limits kLimits{.seconds = 60, .memory_mib = 3072, .output_mib = 400, .scratch_mib = 512};

bool starts_with_the_header(const Recipe& recipe) {
  const Arguments& command = recipe.language.compile;
  const auto forced = std::ranges::find(command, "-include");
  if (forced != command.end() && forced + 1 != command.end()) return forced[1] == "bits/stdc++.h";
  const std::vector<Token> tokens = tokens_of(recipe.files.at(recipe.language.source));
  return matches(tokens, 0, "# include < bits / stdc + + . h >") || matches(tokens, 0, "# include \"bits/stdc++.h\"");
}

// Those that change what a header compiles to.
Arguments flags_of(const Arguments& command) {
  Arguments flags{command.front()};
  std::ranges::copy_if(command, std::back_inserter(flags), [](const std::string& word) {
    return word.starts_with("-std") || (word.size() > 1 && word[0] == '-' && contains("ODfgm", word.substr(1, 1)));
  });
  return flags;
}

// Each use leaves an empty folder in the cache, until there are enough.
bool is_used_often(const std::string& key) {
  bool is_new = false;
  for (int use = 0; use < kUsesThatPay && !is_new; ++use)
    static_cast<void>(
        build_cache().get(fmt::format("use {} of {}", use, key), [&](const fs::path&) { is_new = true; }));
  return !is_new;
}

}  // namespace

std::optional<CachedFolder> precompiled_header(const Recipe& recipe, Confinement confinement) {
  const Language& language = recipe.language;
  if (!language.adapter().is_cpp || !starts_with_the_header(recipe)) return std::nullopt;
  Arguments command = flags_of(language.compile);
  const std::string key = "precompiled " + joined(command, " ") + toolchain_stamp(language);
  if (!is_used_often(key)) return std::nullopt;
  command.insert(command.end(), {"-x", "c++-header", "all.h", "-o", "draft.gch"});
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  // If it fails, the folder stays empty, and does no harm.
  return build_cache().get(key, [&](const fs::path& folder) {
    write_file(folder / "all.h", "#include <bits/stdc++.h>\n");
    CellPlan plan = Build{recipe, {folder, Descriptor()}}.plan(command, confinement, kLimits);
    plan.workshop = folder;
    const RunRecord record = Cell(plan).run({});
    fs::create_directory(folder / "bits");
    if (record.has_succeeded()) fs::rename(folder / "draft.gch", folder / "bits/stdc++.h.gch");
    fs::remove(folder / "draft.gch");
    fs::remove(folder / "all.h");
  });
}

}  // namespace rulefuzz::judge
