// Who handed in what, and which of their programs counts.
#pragma once

#include "tools/report/locale.hpp"
#include "tools/report/report.hpp"

namespace rulefuzz::report {

struct Sender {
  std::string key;  // The same for all files of one person.
  std::string name;
  std::string id = {};
  bool is_named_by_a_site = false;
};

/// By the names that Moodle and Canvas give, or else by the hand-in's or the file's own.
Sender sender_of(const std::string& subject, const std::string& hand_in);

struct Student {
  std::string name;
  const Result* result = nullptr;  // The one that counts. Null if nothing was handed in.
  std::vector<std::string> others = {};
  bool is_on_the_roster = true;

  [[nodiscard]] Verdict verdict() const { return result != nullptr ? result->verdict : Verdict::SKIP; }
  /// The points, or the tests that were passed.
  [[nodiscard]] std::optional<double> score() const;
};

/// They point into the report. In an audit, each solution stands for itself.
std::vector<Student> students_of(const Report& report);

bool has_scores_in(const Report& report);
/// What a teacher should know before taking the mark.
std::string notes_on(const Student& student, const Locale& locale);

/// A CSV with a column of names or of ids. Throws InputError.
std::vector<Enrolled> roster_in(const std::string& text, const std::string& file);

}  // namespace rulefuzz::report
