// What each format of package offers, and what their readers share.
#pragma once

#include "tools/spec/packages/links.hpp"
#include "tools/spec/packages/packages.hpp"

namespace rulefuzz::packages {

struct Format {
  std::string name;
  bool (*is_in)(const fs::path& folder);
  /// Fills in a specification that has its name and its package's folder.
  void (*read)(const fs::path& folder, Specification& spec);
  /// Returns the file of the input.
  fs::path (*add_test)(const Specification& package, const NewTest& test, const fs::path& folder);
};

/// Each is built, which takes seconds.
inline constexpr std::size_t kMostGenerators = 6;

Format kattis_format();
Format testcase_format();
Format library_checker_format();
Format polygon_format();

[[noreturn]] void refuse(const fs::path& folder, const std::string& why);
inline const std::string kIsInteractive = "is an interactive problem, which rulefuzz cannot run";

/// A path that the package's own settings name. Throws InputError if it leads outside.
fs::path inside(const fs::path& folder, const std::string& name);
/// The first `relative` in the folder or those above it.
std::optional<fs::path> upward(const fs::path& folder, const fs::path& relative);
/// Makes a header available to all the package's programs.
void supply_header(const std::string& name, const std::string& text, Specification& spec);
void supply_header_file(const fs::path& file, Specification& spec);
/// The file name that `pattern` gives for the lowest number that is free, whatever the ending.
fs::path free_name(const fs::path& folder, const std::string& pattern);
void take_statement(const fs::path& file, Specification& spec);

}  // namespace rulefuzz::packages
