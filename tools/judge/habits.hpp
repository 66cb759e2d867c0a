// Turns a file, as people save it, into ways to build it. The user's file is never changed.
#pragma once

#include "rulefuzz/judge/languages.hpp"

namespace rulefuzz::judge {

struct Recipe {
  Language language;  // Its commands are those for this file.
  FileSet files;
  std::string main_class = "Main";
  std::vector<std::string> warnings;  // What the real judge would object to.
};

struct BuildOptions {
  bool strict = false;  // Puts up with nothing that the judge would not.
  bool sanitize = false;
};

/// The first that compiles is used; if none does, the first one's message is shown.
/// Throws InputError for a file that holds no code.
std::vector<Recipe> recipes_for(const fs::path& file, const Language& language, const BuildOptions& options);

/// The headers beside `file` that `source` includes in quotes, and those that they include.
FileSet local_headers(const fs::path& file, const std::string& source);
/// The warning for a line of the form "reads input.txt", which start-up code writes on standard error.
std::string warning_for_note(std::string_view note);

inline const Arguments kSanitizerFlags{"-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                                       "-D_GLIBCXX_ASSERTIONS"};
inline const std::string kSanitizerSettings = "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16:print_legend=0";
inline constexpr std::size_t kMaxSourceBytes = 4 * kMiB;

}  // namespace rulefuzz::judge
