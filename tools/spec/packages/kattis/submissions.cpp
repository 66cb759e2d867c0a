// The jury's solutions, with what their folders, submissions.yaml and their own comments say of them.
#include <fnmatch.h>

#include "tools/spec/packages/kattis/reading.hpp"

namespace rulefuzz::packages::kattis {
namespace {

using enum Verdict;
using Verdicts = std::set<Verdict>;

const Verdicts kCrashes{RE, MLE, OLE};
const Verdicts kFailures{WA, TLE, RE, MLE, OLE};
const Verdicts kAnyVerdict{AC, WA, TLE, RE, MLE, OLE};

constexpr Vocabulary kSubmissionKeys{.honoured = "permitted required language entrypoint",
                                     .harmless = "authors model_solution"};

struct Demands {
  Verdicts permitted = kAnyVerdict;  // On every test.
  Verdicts required = kAnyVerdict;   // On some test.
};

std::optional<Demands> demands_of_folder(const std::string& name, const Reading& reading) {
  // Where a program of the package gives points, a solution may pass every test and still fall short.
  const bool gives_points = fs::exists(reading.folder / "graders") ||
                            contains(reading.problem.text({"validation"}), "score") ||
                            (!reading.is_legacy() && !reading.spec.checker.empty());
  const bool is_legacy = reading.is_legacy();
  const std::map<std::string, Demands> by_name{
      {"accepted", {.permitted = {AC}}},
      {"wrong_answer", {{AC, WA}, {WA}}},
      {"time_limit_exceeded", {is_legacy ? Verdicts{AC, WA, TLE} : Verdicts{AC, TLE}, {TLE}}},
      {"run_time_error", {is_legacy ? kAnyVerdict : Verdicts{AC, RE, MLE, OLE}, kCrashes}},
      {"brute_force", {{AC, TLE, RE, MLE, OLE}, {TLE, RE, MLE, OLE}}},
      {"partially_accepted", {.required = gives_points ? kAnyVerdict : kFailures}},
      {"rejected", {.required = kFailures}}};
  const auto found = by_name.find(name);
  return found != by_name.end() ? std::optional(found->second) : std::nullopt;
}

// As submissions.yaml writes them, or DOMjudge.
Verdicts verdicts_named(const std::vector<std::string>& names, const fs::path& place) {
  const std::vector<std::pair<std::string_view, Verdicts>> by_names{
      {"ac correct accepted", {AC}},
      {"wa wrong-answer wrong_answer no-output presentation-error", {WA}},
      {"tle timelimit time_limit_exceeded", {TLE}},
      {"rte run-error run_time_error", kCrashes},
      {"memory-limit", {MLE}},
      {"output-limit", {OLE}},
      {"compiler-error", {CE}},
      {"check-manually", kAnyVerdict}};
  Verdicts verdicts;
  for (const std::string& name : names) {
    const auto found =
        std::ranges::find_if(by_names, [&](const auto& entry) { return is_one_of(lower_case(name), entry.first); });
    if (found == by_names.end()) refuse(place, "names the verdict `" + printable(name, true) + "`, which is not known");
    verdicts.insert(found->second.begin(), found->second.end());
  }
  return verdicts;
}

// The rest of the line after a tag in a comment.
std::vector<std::string> words_after(std::string_view tag, const fs::path& file) {
  const std::string source = decode_text(read_start(file, judge::kMaxSourceBytes));
  if (!contains(source, tag)) return {};
  const std::size_t start = source.find(tag) + tag.size();
  const std::string list = replaced(source.substr(start, source.find_first_of("\n*", start) - start), ",", " ");
  const std::vector<std::string_view> words = words_of(list);
  return {words.begin(), words.end()};
}

std::optional<Demands> demands_in_source(const fs::path& file) {
  const std::vector<std::string> names = words_after("@EXPECTED_RESULTS@:", file);
  if (names.empty()) return std::nullopt;
  const Verdicts any_of = verdicts_named(names, file);
  Demands demands{any_of, any_of};
  demands.permitted.insert(AC);
  return demands;
}

// A pattern has * within a name, and {a,b}. It matches a path, or a folder that holds it.
bool glob_matches(const std::string& pattern, const std::string& path, std::size_t& budget) {
  const std::size_t close = pattern.find('}');
  const std::size_t open = pattern.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos)
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  for (std::size_t start = open + 1; start <= close && budget > 0;) {
    --budget;
    const std::size_t end = std::min(pattern.find(',', start), close);
    const std::string chosen = pattern.substr(0, open) + pattern.substr(start, end - start) + pattern.substr(close + 1);
    if (glob_matches(chosen, path, budget)) return true;
    start = end + 1;
  }
  return false;
}

Verdicts common_to(const Verdicts& one, const Verdicts& other) {
  Verdicts both;
  std::ranges::set_intersection(one, other, std::inserter(both, both.end()));
  return both;
}

void take_program_settings(const YamlFile& settings, const std::string& pattern, Labelled& solution) {
  const std::map<std::string, std::string> languages{
      {"python3", "python"}, {"c", "c"},           {"cpp", "cpp"},   {"java", "java"},
      {"go", "go"},          {"kotlin", "kotlin"}, {"rust", "rust"}, {"javascript", "javascript"}};
  ProgramFile& program = solution.program;
  const fs::path home = program.home.value_or("");
  if (const std::string entry = settings.text({pattern, "entrypoint"});
      !home.empty() && fs::is_regular_file(inside(home, entry)))
    program.file = inside(home, entry);
  const auto language = languages.find(settings.text({pattern, "language"}));
  if (language != languages.end() && judge::guess_language(program.file) == nullptr)
    program.language = language->second;
}

// The entry named as its folder replaces that folder's demands, and any other adds to them.
void take_settings(const YamlFile& settings, const fs::path& file, const std::string& path, Labelled& solution,
                   std::optional<Demands>& demands) {
  constexpr std::size_t kMostAlternatives = 2000;
  std::vector<std::string> patterns = settings.keys();
  std::ranges::stable_sort(patterns, {}, [&](const std::string& pattern) { return pattern != solution.label; });
  for (const std::string& pattern : patterns) {
    std::size_t budget = kMostAlternatives;
    const bool is_matched = pattern.size() < kMostAlternatives && glob_matches(pattern, path, budget);
    if (budget == 0) refuse(file, "has a pattern with more than 2,000 alternatives");
    if (!is_matched) continue;
    take_program_settings(settings, pattern, solution);
    for (const auto& [key, verdicts] :
         {std::pair("permitted", &Demands::permitted), {"required", &Demands::required}}) {
      if (settings.at({pattern, key}).IsNull()) continue;
      const Verdicts named = verdicts_named(settings.words({pattern, key}), file);
      if (!demands) demands.emplace();
      const Verdicts both = common_to((*demands).*verdicts, named);
      (*demands).*verdicts = pattern == solution.label || both.empty() ? named : both;
    }
  }
}

void take_demands(const Demands& demands, Labelled& solution) {
  solution.earns = demands.required.contains(AC) ? demands.permitted : common_to(demands.required, demands.permitted);
  if (solution.earns.empty()) solution.earns = demands.required;
  // An endless loop that prints passes the output limit first, which judges often look at last.
  if (solution.earns.contains(TLE)) solution.earns.insert(OLE);
  std::ranges::set_difference(common_to(demands.permitted, kFailures), solution.earns,
                              std::inserter(solution.passes_over, solution.passes_over.end()));
}

void account_for_settings(const YamlFile& settings, const fs::path& file, Specification& spec) {
  for (const std::string& pattern : settings.keys()) {
    std::vector<std::string> keys = settings.keys({pattern});
    const auto is_not_audited = [&](const std::string& key) {
      return is_one_of(key, "score message use_for_time_limit") ||
             (key != "authors" && settings.at({pattern, key}).IsMap());
    };
    if (std::erase_if(keys, is_not_audited) > 0)
      spec.remark("what submissions.yaml says of single groups, scores, messages or the time limit is not followed");
    account_for(keys, kSubmissionKeys, file, spec);
  }
}

}  // namespace

void read_submissions(const Reading& reading) {
  Specification& spec = reading.spec;
  const fs::path root = reading.folder / "submissions";
  const YamlFile settings(root / "submissions.yaml");
  account_for_settings(settings, root / "submissions.yaml", spec);
  std::vector<std::string> unlabelled;
  const auto add = [&](const fs::path& entry, const std::string& label) {
    const std::optional<ProgramFile> program = submission_at(entry);
    if (is_one_of(lower_extension(entry), ".txt .yaml .h .hpp")) return;
    if (!program) return spec.remark(entry.string() + " is in no language that rulefuzz runs, and is left out");
    const std::string path = entry.lexically_relative(root);
    Labelled solution{*program, label};
    std::optional<Demands> demands = demands_of_folder(label, reading);
    take_settings(settings, root / "submissions.yaml", path, solution, demands);
    require_program_inside(reading.folder, solution.program);
    if (const std::optional<Demands> tagged = demands_in_source(solution.program.file)) demands = tagged;
    if (!demands) return unlabelled.push_back(path);
    take_demands(*demands, solution);
    for (const std::string& grade : words_after("@EXPECTED_GRADES@", solution.program.file))
      solution.passes_groups.push_back(grade == "AC");
    spec.solutions.push_back(solution);
  };
  std::vector<std::string> folders = names_in(root);
  // The right ones come first, and then the wrong ones by their kind.
  const std::vector<std::string_view> order = words_of("accepted wrong_answer time_limit_exceeded run_time_error");
  std::ranges::stable_sort(folders, {}, [&](const std::string& name) { return std::ranges::find(order, name); });
  for (const std::string& label : folders) {
    if (!fs::is_directory(root / label)) add(root / label, "as its comment says");
    for (const std::string& name : names_in(root / label)) add(root / label / name, label);
  }
  if (!unlabelled.empty())
    spec.remark("nothing says what these submissions should get, so they are left out: " + joined(unlabelled, ", "));
}

}  // namespace rulefuzz::packages::kattis
