// Turns a file, as people save it, into ways to build it. The user's file is never changed.
#pragma once

#include <memory>
#include <optional>

#include "tools/judge/constants.hpp"
#include "tools/judge/functions/signature.hpp"
#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

struct Recipe {
  Language language;  // Its commands are those for this file.
  FileSet files;
  std::string main_class = "Main";
  std::vector<std::string> warnings;      // What the real judge would object to.
  std::size_t hash_seeds = 1;             // How many values its runs give {hash_seed}.
  std::optional<Function> function = {};  // What its driver calls.
};

enum class Leniency {
  everyday,    // Puts up with the habits of submissions.
  as_probed,   // The same, but a local input file is missing, as on the judge.
  as_written,  // A submission that is left as it is.
  helper,      // For a checker, validator or generator: it gets its headers and modules, and is left as it is.
  strict,      // Puts up with nothing that the judge would not.
};

/// How one judge builds programs, where that is not as the table of languages says.
struct HouseRules {
  std::string standard;                // Such as "-std=gnu++23". It is tried first.
  bool offers_older_standard = false;  // The table's own is offered too.
  bool offers_pypy = false;            // Beside CPython.
  bool runs_python_with_pypy = false;
  bool takes_any_main_class = false;
  bool takes_several_files = false;
  std::shared_ptr<const FileSet> headers;  // By file name. They serve where no such file lies near the source.
  Constants constants;
  std::optional<Function> function;  // Where solutions are functions: the reference's.
};

struct BuildOptions {
  Leniency leniency = Leniency::everyday;
  bool sanitize = false;
  /// The folder that is the author's own; the source's by default. Empty where it lies among other people's files.
  std::optional<fs::path> home = {};
  HouseRules house = {};
  std::optional<std::string> text = {};  // Stands in for what the file holds.

  [[nodiscard]] bool forgives() const { return leniency == Leniency::everyday || leniency == Leniency::as_probed; }
  [[nodiscard]] bool takes_any_main() const { return leniency != Leniency::strict || house.takes_any_main_class; }
};

/// A source with the other files that it needs.
struct Sources {
  std::string main;
  FileSet others;
  Arguments compiled_too;
  std::vector<std::string> warnings;

  [[nodiscard]] Recipe recipe_in(const Language& language) const;
};

struct MendedSource {
  std::string source;
  std::vector<std::string> warnings = {};
};

/// The recipe, and then a copy for each of its language's fallbacks.
std::vector<Recipe> with_fallbacks(const Recipe& recipe);
/// For a language whose sources are built as they are.
std::vector<Recipe> plain_recipes(const Sources& sources, const Language& language, const BuildOptions& options);

/// The first that compiles is used; if none does, the first one's message is shown.
/// Throws InputError for a file that holds no code.
std::vector<Recipe> recipes_for(const fs::path& file, const Language& language, const BuildOptions& options);

/// A hash of all that the file is built from and with: its headers and modules, and its language's settings.
std::string digest_of(const fs::path& file, const std::string& language_name, const BuildOptions& options);
/// The one named, or else the file's own. Throws InputError if that cannot be told.
const Language& language_of(const fs::path& file, const std::string& name, const HouseRules& house);

inline constexpr std::string_view kReadsLocalFile = "reads the local file ";
/// The warning for a line of the form "reads input.txt", which start-up code writes on standard error.
std::string warning_for_note(std::string_view note);

/// Hands these calls to local_files.o.
inline const std::string kWrapFlag =
    "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64,--wrap=open,--wrap=open64,--wrap=system";
/// The last keeps the folder that it was built in out of a trace.
inline const Arguments kSanitizerFlags{"-g",
                                       "-O1",
                                       "-fsanitize=address,undefined",
                                       "-fno-sanitize-recover=all",
                                       "-D_GLIBCXX_ASSERTIONS",
                                       "-fdebug-prefix-map={box}=."};
inline const std::string kSanitizerSettings = "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:print_legend=0";
inline constexpr std::size_t kMaxSourceBytes = 4 * kMiB;

}  // namespace rulefuzz::judge
