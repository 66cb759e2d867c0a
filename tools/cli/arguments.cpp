#include "tools/cli/arguments.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <span>

#include "tools/cli/console.hpp"
#include "tools/cli/usage.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

void add_option(CLI::App& app, const Option& option) {
  if (option.kind == Option::flag) {
    app.add_flag(option.names)->description(option.help)->group(option.heading);
    return;
  }
  CLI::Option* added =
      app.add_option(option.names)->description(option.help)->type_name(option.value_name)->group(option.heading);
  added->required(option.kind == Option::needed || option.kind == Option::needed_list);
  if (option.kind == Option::list || option.kind == Option::needed_list) {
    added->expected(1, -1)->allow_extra_args();
  } else if (option.kind == Option::repeated) {
    added->take_all();
  } else if (option.names.starts_with('-')) {
    added->take_last();
  }
}

// CLI11 would take a value that starts with a dash, as compiler flags do, for another option.
std::vector<std::string> words_last_first(int argc, const char* const* argv) {
  std::vector<std::string> words;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    const bool joins = (word == "--cflags" || word == "--input") && i + 1 < argc && argv[i + 1][0] == '-';
    words.push_back(joins ? word + "= " + argv[++i] : word);
  }
  return {words.rbegin(), words.rend()};
}

}  // namespace

std::optional<Arguments> Arguments::parse(int argc, const char* const* argv) {
  CLI::App app("Finds the smallest input on which a solution or a rule goes wrong, and says why.", "rulefuzz");
  app.set_version_flag("--version", "rulefuzz " RULEFUZZ_VERSION);
  app.require_subcommand(0, 1);
  std::string examples = "Examples:\n";
  // Setting up the other commands would take as long as solving 500 boards.
  std::vector<Command> known = commands();
  const auto named = std::ranges::find(known, argc > 1 ? argv[1] : "", &Command::name);
  for (const Command& command : known) {
    if (named != known.end() && command.name != named->name) continue;
    CLI::App* sub = app.add_subcommand(
        command.name, command.summary + (named == known.end() ? "" : ", as in:\n  " + command.example + "\n"));
    examples += "  " + command.example + "\n";
    if (named == known.end()) continue;
    for (const Option& option : command.options()) add_option(*sub, option);
  }
  app.description(app.get_description() + "\n\n" + examples);
  app.footer(
      "Exit codes: 0 nothing wrong was found, 1 something was, 2 a wrong call or unusable input, 3 rulefuzz "
      "could not do its job.");
  try {
    app.parse(words_last_first(argc, argv));
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + "\n");
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
    throw InputError(fmt::format("{}; see `rulefuzz {}--help`", error.what(), command));
  }
  if (app.get_subcommands().empty()) throw InputError("a command is needed\n" + app.help());

  const CLI::App& chosen = *app.get_subcommands()[0];
  Arguments arguments;
  arguments.command = chosen.get_name();
  for (const CLI::Option* option : chosen.get_options()) {
    if (option->count() > 0) arguments.given_[option->get_name()] = option->results();
  }
  return arguments;
}

std::vector<std::string> Arguments::words(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>{};
}

std::string Arguments::word(const std::string& name, const std::string& otherwise) const {
  return has(name) ? given_.at(name).back() : otherwise;
}

std::string Arguments::choice(const std::string& name, const std::vector<std::string>& choices) const {
  for (const std::string& given : words(name)) {
    if (std::ranges::count(choices, given) == 0)
      throw InputError(fmt::format("{} must be one of {}, not '{}'", name, joined(choices, ", "), given));
  }
  return word(name, choices.front());
}

std::optional<std::uint64_t> Arguments::whole(const std::string& name, std::uint64_t low, std::uint64_t high) const {
  if (!has(name)) return std::nullopt;
  const std::optional<std::uint64_t> value = number_in<std::uint64_t>(word(name));
  if (!value || *value < low || *value > high)
    throw InputError(fmt::format("{} must be a whole number from {} to {}, not '{}'", name, low, high, word(name)));
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name, double low) const {
  if (!has(name)) return std::nullopt;
  const std::string text = word(name);
  const std::optional<double> value = number_in<double>(text);
  if (!value || !(*value >= low && *value <= 1e9)) {
    throw InputError(fmt::format("{} must be a number of seconds, at least {}, not '{}'", name, low, text));
  }
  return value;
}

}  // namespace rulefuzz::cli
