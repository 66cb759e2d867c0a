#include "tools/report/students.hpp"

#include <map>

#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

bool is_an_id(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// Moodle writes "Ada Byron_123_assignsubmission_file_", and Canvas "byronada_LATE_123_4567_main.py".
std::optional<Sender> sender_named_by_a_site(const std::string& entry) {
  constexpr std::size_t kDigitsOfAFilesId = 4;
  if (const std::size_t mark = entry.find("_assignsubmission_"); mark != std::string::npos) {
    const std::size_t end = std::min(entry.substr(0, mark).rfind('_'), mark);
    return Sender{entry.substr(0, mark), entry.substr(0, end), end < mark ? entry.substr(end + 1, mark - end - 1) : "",
                  true};
  }
  const std::string spaced = replaced(replaced(replaced(entry, "_LATE_", "_"), "_late_", "_"), "_", " ");
  const std::vector<std::string_view> parts = words_of(spaced);
  if (parts.size() < 4 || !is_an_id(parts[1]) || !is_an_id(parts[2]) || parts[2].size() < kDigitsOfAFilesId)
    return std::nullopt;
  return Sender{std::string(parts[0]) + "_" + std::string(parts[1]), std::string(parts[0]), std::string(parts[1]),
                true};
}

// "Byron, Ada" and "byronada" are one name.
std::string letters_of_name(std::string name) {
  std::erase_if(name, [](char letter) { return (letter & 0x80) == 0 && std::isalnum(letter) == 0; });
  return lower_case(std::move(name));
}

// Among equals, the name decides which is meant.
auto merit_of(const Result& result) {
  const std::string name = lower_case(fs::path(result.subject).filename());
  return std::tuple(Student{.result = &result}.score(), result.verdict == Verdict::AC,
                    result.verdict != Verdict::SKIP && result.verdict != Verdict::CE,
                    !contains_any(name, {"old", "draft", "backup", "copy"}), contains(name, "final"));
}

void follow_roster(const std::vector<Enrolled>& roster, const std::vector<Sender>& senders,
                   std::vector<Student>& students) {
  std::vector<bool> has_handed_in(roster.size());
  for (Student& student : students) student.is_on_the_roster = false;
  // A site's own id may be someone else's on the roster, so all names go first.
  for (const auto field : {&Sender::name, &Sender::id}) {
    std::multimap<std::string, std::size_t> rows;
    for (std::size_t row = 0; row < roster.size(); ++row) {
      rows.emplace(letters_of_name(roster[row].name), row);
      for (const std::string& other : roster[row].other_names) rows.emplace(letters_of_name(other), row);
    }
    rows.erase("");
    for (std::size_t place = 0; place < senders.size(); ++place) {
      const auto [first, last] = rows.equal_range(letters_of_name(senders[place].*field));
      const auto free = std::find_if(first, last, [&](const auto& entry) { return !has_handed_in[entry.second]; });
      if (students[place].is_on_the_roster || free == last) continue;
      has_handed_in[free->second] = students[place].is_on_the_roster = true;
      students[place].name = roster[free->second].name;
    }
  }
  for (std::size_t row = 0; row < roster.size(); ++row) {
    if (!has_handed_in[row]) students.push_back({roster[row].name});
  }
}

}  // namespace

Sender sender_of(const std::string& subject, const std::string& hand_in) {
  for (const fs::path& part : fs::path(subject)) {
    if (std::optional<Sender> sender = sender_named_by_a_site(part)) return std::move(*sender);
  }
  fs::path own = (fs::path(hand_in.empty() ? subject : hand_in) / "").parent_path();
  if (hand_in.empty() || lower_extension(own) == ".zip") own.replace_extension();
  return {hand_in.empty() ? subject : hand_in, own.filename()};
}

std::optional<double> Student::score() const {
  if (result == nullptr) return std::nullopt;
  return result->test_count > 0 ? std::optional(static_cast<double>(result->tests_passed())) : result->score;
}

bool has_scores_in(const Report& report) {
  return std::ranges::any_of(report.results,
                             [](const Result& result) { return result.score || result.test_count > 0; });
}

std::string notes_on(const Student& student, const Locale& locale) {
  std::vector<std::string> notes;
  if (student.result == nullptr) notes.push_back(locale("nothing was handed in"));
  if (!student.is_on_the_roster) notes.push_back(locale("matches nobody on the roster"));
  if (!student.others.empty())
    notes.push_back(locale(Note{"the best of several programs; the others: {0}", {joined(student.others, ", ")}}));
  return joined(notes, "; ");
}

std::vector<Student> students_of(const Report& report) {
  std::vector<Student> students;
  std::vector<Sender> senders;
  std::map<std::string, std::size_t> place_of;
  std::map<std::string, std::size_t> namesakes;
  for (const Result& result : report.results) {
    const Sender sender =
        result.label ? Sender{result.subject, result.subject} : sender_of(result.subject, result.hand_in);
    const auto [place, is_new] = place_of.emplace(sender.key, students.size());
    if (is_new) {
      students.push_back({sender.name, &result});
      senders.push_back(sender);
      ++namesakes[sender.name];
      continue;
    }
    Student& student = students[place->second];
    const Result* const lesser =
        merit_of(result) > merit_of(*student.result) ? std::exchange(student.result, &result) : &result;
    student.others.push_back(fs::path(lesser->subject).filename());
  }
  for (std::size_t place = 0; place < students.size(); ++place) {
    Student& student = students[place];
    if (namesakes[student.name] == 1) continue;
    student.name =
        senders[place].is_named_by_a_site ? student.name + " (" + senders[place].id + ")" : student.result->student;
  }
  if (report.roster) follow_roster(*report.roster, senders, students);
  return students;
}

}  // namespace rulefuzz::report
