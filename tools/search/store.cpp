#include "tools/search/store.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "tools/report/json.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

// In each folder that holds only results. Its first line is the format's version, and the rest are the hashes of
// the files written there, and of the source of their input.
const std::string kMarker = ".rulefuzz-results";
const std::string kVersionLine = "rulefuzz-results 1\n";

std::string stamp_of(const std::string& source, bool is_sure) {
  return sha256(source + (is_sure ? " sure" : " unsure"));
}

// The output folder may be one that holds submissions too, such as ".". It is marked only if it is ours alone.
void make_output_folder(const fs::path& output) {
  if (fs::create_directories(output) || fs::is_empty(output)) replace_file(output / kMarker, kVersionLine);
}

// Only the hash at its end tells whose a folder is, so one that is there already keeps its name.
fs::path folder_for(const fs::path& output, const std::string& problem, const std::string& identity,
                    const std::string& student) {
  const std::string ending = "-" + sha256(problem + "\n" + identity).substr(0, 8);
  const auto named = [&](const std::string& name) {
    return output / (short_name(problem) + "-" + safe_file_name(name) + ending);
  };
  fs::path plain = named(fs::path(identity).filename());
  if (fs::exists(plain)) return plain;
  if (!student.empty()) return named(student);
  for (const fs::path& entry : entries_of(output)) {
    if (entry.string().ends_with(ending)) return entry;
  }
  return plain;
}

}  // namespace

bool is_output_folder(const fs::path& folder) { return access((folder / kMarker).c_str(), F_OK) == 0; }

SavedFailure::SavedFailure(const fs::path& output, const std::string& problem, const std::string& identity,
                           const std::string& student)
    : output_(output), folder_(folder_for(output, problem, identity, student)) {}

std::optional<SavedFailure::Saved> SavedFailure::load(const std::string& source) const {
  const fs::path file = folder_ / "counterexample.in";
  if (!fs::is_regular_file(file)) return std::nullopt;
  const std::string marker = read_start(folder_ / kMarker, 4096);
  for (const bool is_sure : {true, false}) {
    if (source.empty() || contains(marker, stamp_of(source, is_sure))) return Saved{read_file(file), is_sure};
  }
  log::debug("{} came from another source of inputs, so it is not tried", file.string());
  return std::nullopt;
}

void SavedFailure::save(report::Result& result, const std::string& source) const {
  report::Counterexample& example = result.counterexample.value();
  FileSet files;
  if (example.input)
    files = {{"counterexample.in", *example.input},
             {"counterexample.out", example.expected},
             {"actual.txt", example.actual}};
  if (!example.has_expected) {
    files["counterexample.out"] = example.has_reference ? "(not known: the reference is too slow for this input)\n"
                                                        : "(not known: there is no right solution)\n";
  }
  if (example.legal) files.insert({{"legal.in", example.legal->input}, {"legal.out", example.legal->expected}});
  if (example.rule_case) files["rule_case.txt"] = *example.rule_case + "\n";
  make_output_folder(output_);

  // The marker lists the old and the new hashes until all is written, so a crash between files loses track of none.
  const std::string old_marker = read_start(folder_ / kMarker, 4096);
  std::string marker = kVersionLine;
  for (const auto& entry : files) marker += sha256(entry.second) + "\n";
  replace_file(folder_ / kMarker, marker + old_marker.substr(std::min(old_marker.size(), kVersionLine.size())));
  for (const auto& [name, text] : files) {
    const fs::path file = folder_ / name;
    if (fs::exists(file) && !contains(old_marker + marker, sha256(read_file(file)))) {
      int copy = 1;
      const auto kept = [&] { return folder_ / fmt::format("kept-{}-{}", copy, file.filename().string()); };
      while (fs::exists(kept())) ++copy;
      log::warning("{} is not as rulefuzz wrote it, so it is kept as {}", file.string(), kept().filename().string());
      fs::rename(file, kept());
    }
    replace_file(file, text);
  }
  for (const std::string name : {"legal.in", "legal.out"}) {
    const fs::path stale = folder_ / name;
    if (!example.legal && fs::exists(stale) && contains(old_marker, sha256(read_file(stale)))) fs::remove(stale);
  }
  replace_file(folder_ / kMarker, marker + stamp_of(source, example.doubt == Doubt::none) + "\n");
  example.folder = folder_;
}

Journal::Journal(const fs::path& output, const std::string& run, bool resume) : path_(output / (".journal-" + run)) {
  make_output_folder(output);
  std::ifstream lines(path_);
  for (std::string line; resume && std::getline(lines, line);) {
    if (auto entry = report::from_journal_line(line)) earlier_[entry->first] = std::move(entry->second);
  }
  if (resume) log::info("resuming with {} finished results", earlier_.size());
  file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file_) throw ToolError(with_errno("cannot write " + path_.string()));
  write_all(file_.get(), "\n", path_);  // Ends a line that a kill cut short.
}

std::optional<report::Result> Journal::take(const std::string& key) {
  const std::lock_guard lock(mutex_);
  auto entry = earlier_.extract(key);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

void Journal::add(const std::string& key, const report::Result& result) {
  const std::string line = report::to_journal_line(key, result);
  const std::lock_guard lock(mutex_);
  write_all(file_.get(), line, path_);
}

void Journal::finish() { unlink(path_.c_str()); }

}  // namespace rulefuzz::jobs
