// The output folder: saved counterexamples, and the journal of a long run.
#pragma once

#include <mutex>

#include "tools/report/report.hpp"
#include "tools/support/files.hpp"

namespace rulefuzz::jobs {

/// Whether a folder is one that rulefuzz writes its results to.
bool is_output_folder(const fs::path& folder);

/// The saved counterexample of one subject on one problem.
class SavedFailure {
 public:
  /// `identity` tells subjects with one file name apart. In a class, the folder carries the student's name.
  SavedFailure(const fs::path& output, const std::string& problem, const std::string& identity,
               const std::string& student = "");

  struct Saved {
    std::string input;
    bool is_sure;
  };
  /// Nothing if it was saved under another `source` of inputs. An empty one stands for any.
  [[nodiscard]] std::optional<Saved> load(const std::string& source) const;
  /// Sets the counterexample's folder. A file there that the user has changed is kept under another name.
  void save(report::Result& result, const std::string& source = "") const;

 private:
  fs::path output_;
  fs::path folder_;
};

/// Finished results, appended as they come, so that a killed run can go on.
class Journal {
 public:
  Journal(const fs::path& output, const std::string& run, bool resume);

  /// Each is handed out once.
  std::optional<report::Result> take(const std::string& key);
  void add(const std::string& key, const report::Result& result);
  /// Removes the journal of a run that is complete.
  void finish();

 private:
  fs::path path_;
  Descriptor file_;
  std::mutex mutex_;
  std::map<std::string, report::Result> earlier_;
};

}  // namespace rulefuzz::jobs
