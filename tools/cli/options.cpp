#include "tools/cli/options.hpp"

#include "rulefuzz/optimized/search.hpp"
#include "tools/cli/console.hpp"
#include "tools/games/catalog.hpp"
#include "tools/search/program_search.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

constexpr std::uint64_t kMostJobs = 1024;
constexpr std::uint64_t kMostShards = 100000;

report::Shard shard_of(const std::string& text) {
  const std::size_t slash = text.find('/');
  const std::uint64_t number = number_in<std::uint64_t>(text.substr(0, slash)).value_or(0);
  const std::uint64_t count =
      slash == std::string::npos ? 0 : number_in<std::uint64_t>(text.substr(slash + 1)).value_or(0);
  if (number < 1 || number > count || count > kMostShards)
    throw InputError("--shard must be I/N with I from 1 to N, such as 2/8, not '" + text + "'");
  return {number, count};
}

}  // namespace

judge::JudgeOptions judge_options(const Arguments& arguments) {
  judge::JudgeOptions options{
      arguments.word("--lang"),
      {arguments.has("--strict") ? judge::Leniency::strict : judge::Leniency::everyday, arguments.has("--sanitize")},
      std::nullopt,
      arguments.has("--cold")};
  if (arguments.has("--no-sandbox") && arguments.has("--sandbox"))
    throw InputError("--sandbox and --no-sandbox contradict each other");
  if (arguments.has("--no-sandbox")) options.confinement = judge::Confinement::none;
  if (arguments.has("--sandbox")) {
    options.confinement = arguments.choice("--sandbox", {"bubblewrap", "landlock"}) == "landlock"
                              ? judge::Confinement::landlock
                              : judge::Confinement::bubblewrap;
    if (const auto why = judge::why_unusable(*options.confinement)) throw ToolError(*why);
  }
  return options;
}

jobs::SearchOptions search_options(const Arguments& arguments) {
  jobs::SearchOptions options;
  options.seed = arguments.whole("--seed", 0, kUnlimited).value_or(options.seed);
  options.jobs = static_cast<unsigned>(arguments.whole("--jobs", 1, kMostJobs).value_or(usable_cores()));
  options.cases = arguments.whole("--cases", 1, kUnlimited / 2);
  options.seconds = arguments.seconds("--seconds", 0.001);
  options.shrink_seconds = arguments.seconds("--shrink-seconds", 0);
  options.prove = arguments.has("--prove");
  const std::string means = replaced(arguments.word("--without"), ",", " ");
  for (const std::string_view name : words_of(means)) {
    if (std::ranges::count(jobs::kMeans, name) == 0)
      throw InputError("--without takes " + joined(jobs::kMeans, ", ") + ", not '" + std::string(name) + "'");
    options.without.emplace(name);
  }
  options.shard = shard_of(arguments.word("--shard", "1/1"));
  options.folder = arguments.word("--output", options.folder);
  if (options.folder.empty() || (fs::exists(options.folder) && !fs::is_directory(options.folder) &&
                                 arguments.has("--output") && arguments.command != "gen")) {
    throw InputError("-o must name a folder, not '" + options.folder.string() + "'");
  }
  options.progress = progress_line(arguments);
  return options;
}

formats::ExportOptions export_options(const Arguments& arguments, const fs::path& folder) {
  formats::ExportOptions options{formats::format_named(arguments.choice("--format", formats::kFormats)), folder,
                                 arguments.word("--source"), arguments.has("--force"), search_options(arguments).jobs};
  // For cph, the one source file that the command names will do.
  for (const fs::path other : {folder.string(), arguments.word("PATH"), arguments.word("--against")}) {
    if (options.source.empty() && fs::is_regular_file(other)) options.source = other;
  }
  return options;
}

void force_vector_target(const Arguments& arguments) {
  if (arguments.has("--target")) optimized::use_target(arguments.choice("--target", optimized::targets()));
}

}  // namespace rulefuzz::cli
