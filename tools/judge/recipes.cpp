#include "tools/judge/recipes.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <algorithm>

#include "tools/judge/adapter.hpp"
#include "tools/judge/functions/functions.hpp"
#include "tools/judge/headers.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

Sources gather(const fs::path& file, std::string source, const Language& language, const BuildOptions& options) {
  if (options.leniency == Leniency::strict && !options.house.takes_several_files) return {std::move(source)};
  const fs::path folder = fs::canonical(file).parent_path();
  const fs::path home = options.home.value_or(folder);
  const bool is_c = language.adapter().is_c_family;
  const bool is_imported = language.adapter().parts == Parts::imported;
  Headers headers(folder, home, options.house.headers.get());
  if (options.leniency == Leniency::helper) headers.trust({});  // A contest's problems link to one shared header.
  Sources sources{is_c ? headers.redirect(file, source) : source};
  for (const fs::path& part : companions_of(file, language, home)) {
    if (std::ranges::count(headers.originals, part) > 0 || (is_imported && !is_within(part, folder))) continue;
    const std::string text = decode_text(read_file(part, kMaxSourceBytes));
    const std::string name = is_imported ? part.lexically_relative(folder) : part.filename();
    sources.others[name] = is_c ? headers.redirect(part, text) : text;
    if (!is_imported) sources.compiled_too.push_back("./" + name);
  }
  sources.others.merge(headers.copies);
  if (sources.others.size() > headers.supplied_count && !options.house.takes_several_files) {
    const std::size_t more = sources.others.size() - 1;
    sources.warnings.push_back(fmt::format("needs the local file {}{}; the judge takes one file",
                                           fs::path(sources.others.begin()->first).filename().string(),
                                           more > 0 ? fmt::format(" and {} more", more) : ""));
  }
  return sources;
}

bool holds_code(const std::string& source, const Adapter& adapter) {
  if (adapter.name.empty()) return !trimmed(source).empty();
  return !std::ranges::all_of(tokens_of(source, adapter.syntax.comments), &Token::is_string);
}

bool has_pasted_spaces(const std::string& source, Comments comments) {
  return std::ranges::any_of(tokens_of(source, comments), [](const Token& token) {
    return !token.is_string() && with_plain_spaces(token.text) != token.text;
  });
}

// Each builds on the one before.
std::vector<MendedSource> mended_sources(const std::string& source, const Adapter& adapter) {
  std::vector<MendedSource> steps;
  MendedSource latest{source};
  const auto take_step = [&](MendedSource step) {
    if (step.source == latest.source) return;
    latest.source = std::move(step.source);
    append(latest.warnings, step.warnings);
    steps.push_back(latest);
  };
  if (has_pasted_spaces(source, adapter.syntax.comments))
    take_step(
        {with_plain_spaces(source), {"has no-break or invisible spaces, as pasted text does; the judge gives CE"}});
  if (adapter.mend != nullptr) take_step(adapter.mend(latest.source));
  return steps;
}

// An edit that puts up with a habit may misread right code, so the source as it is written is tried too.
std::vector<Recipe> ways_to_build(const Sources& sources, const Language& language, BuildOptions options) {
  std::vector<Recipe> recipes = language.adapter().recipes(sources, language, options);
  const bool is_edited = recipes.front().files.at(recipes.front().language.source) != sources.main;
  if (!is_edited || !options.forgives()) return recipes;
  options.leniency = Leniency::as_written;
  std::ranges::move(language.adapter().recipes(sources, language, options), std::back_inserter(recipes));
  return recipes;
}

void add_drivers(const Function& function, std::vector<Recipe>& recipes) {
  const auto has_flag = [](std::string_view flags) {
    return [flags](const Recipe& recipe) {
      return std::ranges::any_of(recipe.language.compile,
                                 [&](const std::string& word) { return is_one_of(word, flags); });
    };
  };
  // The sites have recent compilers, and a failed build costs as much as a whole search.
  std::erase_if(recipes, has_flag("-std=gnu++14 -std=gnu++11 -std=gnu++98 -fpermissive"));
  std::stable_partition(recipes.begin(), recipes.end(), has_flag("-std=gnu++20 --release=17"));
  for (Recipe& recipe : recipes) {
    recipe.function = function;
    recipe.language.adapter().driving->drive(function, recipe);
  }
}

}  // namespace

// A fallback such as -std=gnu++20 takes the place of the flag that it contradicts.
std::vector<Recipe> with_fallbacks(const Recipe& recipe) {
  std::vector<Recipe> recipes{recipe};
  for (const std::string& flag : recipe.language.fallbacks) {
    Arguments& command = recipes.emplace_back(recipe).language.compile;
    const std::string name = flag.substr(0, flag.find('='));
    auto old = std::ranges::find_if(
        command, [&](const std::string& word) { return word == name || word.starts_with(name + "="); });
    if (old != command.end()) old = command.erase(old, old + (*old == name && old + 1 != command.end() ? 2 : 1));
    command.insert(old, flag);
  }
  return recipes;
}

Recipe Sources::recipe_in(const Language& language) const {
  Recipe recipe{.language = language, .files = others, .warnings = warnings};
  recipe.files[language.source] = main;
  append(recipe.language.compile, compiled_too);
  return recipe;
}

std::vector<Recipe> plain_recipes(const Sources& sources, const Language& language, const BuildOptions& /*options*/) {
  return with_fallbacks(sources.recipe_in(language));
}

const Language& language_of(const fs::path& file, const std::string& name, const HouseRules& house) {
  if (!name.empty()) return language_named(name);
  if (const Language* language = guess_language(file)) {
    const auto dialect_of = language->adapter().dialect_of;
    return dialect_of == nullptr ? *language
                                 : dialect_of(decode_text(read_start(file, kMaxSourceBytes)), *language, house);
  }
  if (access(file.c_str(), X_OK) == 0 && read_start(file, 2) == "#!") return language_named("executable");
  throw InputError("cannot tell the language of " + file.filename().string() + "; pass --lang");
}

std::string digest_of(const fs::path& file, const std::string& language_name, const BuildOptions& options) {
  try {
    const Recipe recipe = recipes_for(file, language_of(file, language_name, options.house), options).front();
    const Language& language = recipe.language;
    std::string all = fmt::format("{} {} {} {}", language.time_factor, language.time_bonus, language.memory_factor,
                                  language.memory_bonus);
    for (const Arguments* words : {&language.compile, &language.fallbacks, &language.run, &language.environment})
      all += joined(*words, "\t") + "\n";
    for (const auto& [name, text] : recipe.files) all += name + sha256(text);
    return sha256(all);
  } catch (const std::runtime_error&) {
    return sha256(read_start(file, kMaxSourceBytes));  // Whoever builds it is told why that fails.
  }
}

std::string warning_for_note(std::string_view note) {
  const std::string_view habit = take_word(note);
  const std::string name = valid_utf8(trimmed(note).substr(0, 200));
  if (habit == "runs") return "calls system(\"" + name + "\"), which the judge does not allow";
  if (habit == "waits") return "waits for Enter on line " + name + ", after the input has ended; a judge would give RE";
  if (habit == "writes") return "writes the local file " + name + "; the judge reads only standard output";
  return std::string(kReadsLocalFile) + name + "; the judge gives only standard input";
}

std::vector<Recipe> recipes_for(const fs::path& file, const Language& language, const BuildOptions& options) {
  const Adapter& adapter = language.adapter();
  if (!adapter.has_source) return {{language, {{language.source, read_file(file)}}}};
  const std::string source = options.text ? *options.text : decode_text(read_file(file, kMaxSourceBytes));
  if (!holds_code(source, adapter))
    throw InputError(trimmed(source).empty() ? "the file is empty" : "the file holds only comments");
  Sources sources = gather(file, source, language, options);
  sources.main = options.house.constants.in(file, std::move(sources.main));
  for (auto& part : sources.others) part.second = options.house.constants.in(file, std::move(part.second));
  std::vector<Recipe> recipes = ways_to_build(sources, language, options);
  const auto is_usual = [&](const Recipe& recipe) {
    return recipe.language.name == language.name &&
           std::ranges::count(recipe.language.compile, options.house.standard) > 0;
  };
  std::stable_partition(recipes.begin(), recipes.end(), is_usual);
  for (const MendedSource& mended : mended_sources(std::string(sources.main), adapter)) {
    if (options.leniency == Leniency::strict && !mended.warnings.empty()) break;
    sources.main = mended.source;
    for (Recipe& recipe : ways_to_build(sources, language, options)) {
      append(recipe.warnings, mended.warnings);
      recipes.push_back(std::move(recipe));
    }
  }
  if (options.house.function && options.leniency != Leniency::helper) {
    if (const std::optional<Function> function = counterpart_in(file, language, *options.house.function))
      add_drivers(*function, recipes);
  }
  return recipes;
}

}  // namespace rulefuzz::judge
