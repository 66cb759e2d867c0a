// All that rulefuzz knows of one language beyond its entry in the table. Each is defined in languages/.
#pragma once

#include "tools/judge/companions.hpp"
#include "tools/judge/recipes.hpp"
#include "tools/judge/source_text.hpp"

namespace rulefuzz::judge {

/// What an editor of sources must know.
struct Syntax {
  Comments comments = Comments::slashes;
  bool has_types = true;
  bool has_indented_blocks = false;
  bool has_macros_and_pointers = false;
  bool has_optional_semicolons = false;
  bool has_object_literals = false;
  std::string_view wide_type = "long long";  // Of 64 bits.
  std::string_view wide_suffix = {};         // Makes a literal of that type.
};

/// How many edits of a source go into one build. The files are those of tools/mutants/inside.
struct SchemaRuntime {
  std::string_view declarations = {};
  std::string_view file_before = {};
  std::string_view file_after = {};
  std::string_view prefix = "rulefuzz_";  // Of the names `at` and `variant`.
  Arguments flags = {};
  double start_up_seconds = 0.3;
  std::uint64_t steps_in_a_second = 100000000;
};

/// How a build tells which branches it takes.
struct Tracing {
  Arguments flags = {};
  Arguments environment = {};
  std::uint64_t steps_to_a_microsecond = 200;
};

/// How a generator's random numbers become choices: a script of tools/inputs/inside starts it under another name.
struct Steering {
  std::string_view script;
  std::string_view name_for_source;
  bool script_serves = false;  // It keeps itself warm.
};

/// What a source spells out where it uses a hash table that an input can drive to its worst case.
struct HashTableSigns {
  std::vector<std::string_view> prime_buckets = {};
  std::vector<std::string_view> dicts = {};
  std::vector<std::string_view> sets = {};
};

/// How a solution that is a function becomes a program.
struct Driving {
  Definitions (*definitions_in)(const std::string& source);
  void (*drive)(const Function&, Recipe&);
};

/// How the other files of a program join it.
enum class Parts { none, imported, compiled_together };

struct Adapter {
  std::string_view name;  // As the key `habits` of languages.toml gives it.
  bool has_source = true;
  bool is_c_family = false;  // It has headers, and sanitizers.
  bool is_cpp = false;
  Syntax syntax = {};

  Parts parts = Parts::none;
  /// The files that `file` names, or whose declarations it uses.
  std::vector<fs::path> (*files_used_by)(Project& project, const fs::path& file, const std::string& text) = nullptr;
  /// The ways to build it, the likeliest first.
  std::vector<Recipe> (*recipes)(const Sources&, const Language&, const BuildOptions&) = plain_recipes;
  /// A change to try once it has failed to compile. It moves no line.
  MendedSource (*mend)(const std::string& source) = nullptr;
  /// Another entry of the table, where the file's ending does not tell. Throws InputError for one that is not run.
  const Language& (*dialect_of)(const std::string& source, const Language&, const HouseRules&) = nullptr;
  /// Why the compiler's refusal, or a line of a crash's trace, says nothing of the logic. Empty if it does.
  std::string (*excuse_refusal)(const Language&, const std::string& source, const std::string& error) = nullptr;
  std::string (*excuse_crash)(std::string_view line) = nullptr;

  std::string_view quicker_dialect = {};  // The entry of the table that runs the same source faster.
  bool server_takes_arguments = true;
  bool names_innermost_call_last = false;
  std::optional<Driving> driving = {};
  std::optional<Tracing> tracing = {};
  std::optional<SchemaRuntime> schemata = {};
  std::optional<Steering> steering = {};
  HashTableSigns hash_tables = {};
  std::uint64_t cost_of_a_run = 700;  // On a tiny input, in microseconds as a search counts them.
};

/// The excuse for a crash whose trace has this line.
inline std::string not_installed(std::string_view line) {
  return "it needs something that is not installed: " + std::string(line);
}

const Adapter& c_adapter();
const Adapter& cpp_adapter();
const Adapter& go_adapter();
const Adapter& java_adapter();
const Adapter& javascript_adapter();
const Adapter& kotlin_adapter();
const Adapter& python_adapter();
const Adapter& rust_adapter();

/// For a name that is not known, the adapter that does only what the table says.
const Adapter& adapter_named(std::string_view name);

}  // namespace rulefuzz::judge
