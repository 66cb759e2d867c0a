#include "tools/report/bugs.hpp"

#include <map>

#include "tools/report/students.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::report {
namespace {

// Such as "IndexError" or "SIGSEGV (Segmentation fault)".
std::string kind_of_crash(const std::string& message) {
  const std::string spaced = replaced(replaced(message, ":", " "), "'", " ");
  for (const std::string_view word : words_of(spaced)) {
    const bool is_named = (word.ends_with("Error") || word.ends_with("Exception")) && word != "Exception";
    if (is_named && !contains(word, "(")) return std::string(word.substr(word.rfind('.') + 1));
  }
  return message.substr(0, message.find('\n'));
}

std::string what_sets_apart(const Result& result) {
  if (result.diagnosis || (result.verdict != Verdict::WA && result.verdict != Verdict::RE)) return "";
  if (!result.mistake.empty()) return result.mistake;
  if (!result.counterexample || !result.counterexample->input) return result.subject;
  std::string key = *result.counterexample->input;
  for (const std::string_view word :
       words_of(result.verdict == Verdict::WA ? std::string_view(result.counterexample->actual) : ""))
    key.append(" ").append(word);
  return key;
}

}  // namespace

std::vector<Bug> bugs_of(const Report& report) {
  std::vector<Bug> bugs;
  std::map<std::string, std::size_t> place_of;
  for (const Student& student : students_of(report)) {
    const Result* const result = student.result;
    if (result == nullptr || !result->has_failed() || result->as_labelled) continue;
    const std::string crash = result->verdict == Verdict::RE ? kind_of_crash(result->message) : "";
    const Diagnosis named = result->diagnosis.value_or(Diagnosis{std::string(name_of(result->verdict)), crash});
    const auto [place, is_new] = place_of.emplace(named.name + crash + what_sets_apart(*result), bugs.size());
    Bug& bug = is_new ? bugs.emplace_back(Bug{named.name, named.description}) : bugs[place->second];
    bug.members.push_back(static_cast<std::size_t>(result - report.results.data()));
    bug.names.push_back(student.name);
    const std::optional<Counterexample>& example = result->counterexample;
    if (example && example->input && (bug.example == nullptr || example->input->size() < bug.example->input->size()))
      bug.example = &*example;
  }
  std::ranges::stable_sort(bugs, std::greater{}, [](const Bug& bug) { return bug.members.size(); });
  return bugs;
}

}  // namespace rulefuzz::report
