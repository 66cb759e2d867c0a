// Finds the submissions among files, folders and zips.
#pragma once

#include <list>

#include "tools/judge/program.hpp"
#include "tools/spec/specification.hpp"

namespace rulefuzz::jobs {

struct Submission {
  std::string name;      // The path as it was given or found.
  std::string identity;  // The same wherever rulefuzz is run from.
  fs::path file;
  std::string refusal = {};            // Why it cannot be judged, if that is known already.
  std::optional<fs::path> home = {};   // As in BuildOptions.
  std::optional<Labelled> label = {};  // For one of the problem's own.
  std::string student = {};            // In a class: its name, without the folders that all share.
  std::string hand_in = {};            // The folder or zip of one person that holds it, if there is one.

  [[nodiscard]] judge::JudgeOptions judged_with(judge::JudgeOptions options) const {
    options.build.home = home;
    if (label) options.language = label->program.language;
    // The jury's own solutions were written for the judge as it was then.
    if (label && label->is_right()) options.build.house.offers_older_standard = true;
    if (label && !label->is_right()) options.build.house.offers_pypy = false;
    return options;
  }
};

/// Whoever handed something in gets an entry, if only one with a refusal.
class Submissions {
 public:
  /// Throws InputError for a path that does not exist, or if there is no submission at all.
  explicit Submissions(const std::vector<std::string>& paths);
  /// The problem's own solutions. Throws InputError if it lists none.
  static Submissions own_of(const Specification& spec);

  /// Keeps only the files whose name matches. Someone who has none gets an entry with a refusal.
  void keep_only(const std::string& pattern);
  /// Those that can be judged.
  [[nodiscard]] std::vector<ProgramFile> programs() const;

  std::vector<Submission> found;
  std::uint64_t passed_over = 0;

 private:
  Submissions() = default;
  std::list<TempFolder> unpacked_;
};

/// The files below `folder`, but for those in folders of clutter, of builds or of our own output.
std::vector<fs::path> files_handed_in(const fs::path& folder);

}  // namespace rulefuzz::jobs
