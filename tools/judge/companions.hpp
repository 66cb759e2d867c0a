// The other source files that a main file is built or run with: its modules and classes.
#pragma once

#include <set>

#include "tools/judge/languages.hpp"

namespace rulefuzz::judge {

/// The files round a main file, for its language's adapter to choose among.
class Project {
 public:
  enum class Layout { one_folder, a_class_to_a_file };

  Project(const fs::path& main_file, const Adapter& adapter, const fs::path& home);

  /// Those of the files that are the author's own sources.
  [[nodiscard]] std::vector<fs::path> own(std::vector<fs::path> files) const;
  /// For languages that name no file: those that declare what the text uses and does not declare itself.
  std::vector<fs::path> declaring_names_in(const std::string& text, Layout layout);

  const fs::path main;

 private:
  [[nodiscard]] bool is_own_source(const fs::path& file) const;
  const std::vector<fs::path>& neighbours(Layout layout);

  const Adapter& adapter_;
  fs::path home_;
  std::optional<std::vector<fs::path>> neighbours_;
  std::set<std::string> declared_;
  std::set<fs::path> class_files_;  // The names of those that were taken.
};

inline std::vector<fs::path> files_declaring_its_names(Project& project, const fs::path& /*file*/,
                                                       const std::string& text) {
  return project.declaring_names_in(text, Project::Layout::one_folder);
}

/// Those that `file` uses, at first or second hand. All below `home` is the author's own. With no home, the file lies
/// among other people's, and only files that are no program by themselves can be its parts.
std::vector<fs::path> companions_of(const fs::path& file, const Language& language, const fs::path& home);

}  // namespace rulefuzz::judge
