// Suites that are put together from parts: the groups of a problem, and its setter's own inputs.
#include <fmt/core.h>

#include "tools/check/groups.hpp"
#include "tools/formats/groups.hpp"
#include "tools/referee/vetting.hpp"
#include "tools/spec/samples.hpp"
#include "tools/suites/suites.hpp"

namespace rulefuzz::jobs {
namespace {

formats::Suite with_more(formats::Suite suite, std::vector<formats::TestCase> more) {
  const std::size_t size = std::exchange(suite.size, suite.size + more.size());
  suite.case_at = [size, earlier = std::move(suite.case_at), more = std::move(more)](std::size_t index) {
    return index < size ? earlier(index) : more[index - size];
  };
  return suite;
}

std::vector<formats::TestCase> cases_of(const formats::Suite& suite, const Group& group) {
  std::vector<formats::TestCase> cases;
  for (std::size_t index = 0; index < suite.size; ++index)
    cases.emplace_back(suite.case_at(index)).notes.group = group.name;
  return cases;
}

// A solution that some group lets through, with all that the group needs, earns a part of the points.
std::vector<formats::Solution> rejected_in(const std::vector<ChosenSuite>& parts,
                                           const std::vector<const Group*>& groups) {
  std::map<std::string, formats::Solution> by_text;
  std::map<std::string, std::set<std::size_t>> failed_groups;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    for (const formats::Solution& solution : parts[place].suite.rejected) {
      Verdict& worst = by_text.emplace(solution.source.text, solution).first->second.verdict;
      worst = std::max(worst, solution.verdict);
      failed_groups[solution.source.text].insert(place);
    }
  }
  std::vector<formats::Solution> rejected;
  for (const auto& [text, solution] : by_text) {
    rejected.push_back(solution);
    const auto is_failed = [&failed = failed_groups[text]](std::size_t place) { return failed.contains(place); };
    for (std::size_t place = 0; place < groups.size(); ++place) {
      if (!is_failed(place) && std::ranges::none_of(formats::needed_by(place, groups), is_failed))
        rejected.back().verdict = Verdict::AC;
    }
  }
  return rejected;
}

}  // namespace

ChosenSuite choose_suite_by_groups(const Jury& jury, const Targets& targets, const SuiteOptions& options) {
  const std::vector<const Group*> groups = jury.spec.groups();
  if (options.count < groups.size())
    throw InputError(fmt::format("--count must be {} at least, for a case in each group", groups.size()));
  const std::set<const Group*> searchable = searchable_groups(jury);
  std::vector<ChosenSuite> parts;
  ChosenSuite whole{{.seed = options.seed}};
  std::set<std::string> exposed;
  std::set<std::string> rejected;
  for (const Group* group : groups) {
    if (!searchable.contains(group))
      throw InputError("no validator tells the group " + group->name +
                       " from the others, so no case can be made for it");
    SuiteOptions share = options;
    share.count = (options.count - whole.suite.size) / (groups.size() - parts.size());
    share.may_fall_short = true;
    const ChosenSuite& part = parts.emplace_back(choose_suite(jury.of_group(*group), targets, share));
    const std::vector<formats::TestCase> cases = cases_of(part.suite, *group);
    for (const formats::TestCase& test : cases) rejected.insert(test.notes.rejects->begin(), test.notes.rejects->end());
    exposed.insert(part.survivors.begin(), part.survivors.end());
    whole.suite = with_more(std::move(whole.suite), cases);
  }
  whole.suite.rejected = rejected_in(parts, groups);
  std::ranges::set_difference(exposed, rejected, std::back_inserter(whole.survivors));
  whole.targets = rejected.size() + whole.survivors.size();
  return whole;
}

formats::Suite with_handmade_cases(formats::Suite suite, const Jury& jury, const std::vector<fs::path>& paths) {
  std::vector<formats::TestCase> cases;
  for (const fs::path& path : paths) {
    const std::vector<SampleText> files = read_samples(path);
    if (files.empty()) throw InputError("there is no input in " + path.string());
    for (const SampleText& file : files) {
      const Input input = jury.inputs.parse(file.input, file.name);
      const Answer answer = jury.answers().answer_at_any_size(input);
      if (!answer.is_known()) throw InputError("the reference gives no answer to " + file.name + ": " + answer.reason);
      if (file.answer && !jury.comparator.agree(input, answer.text, *file.answer))
        throw InputError("the reference does not give the answer that is stored beside " + file.name);
      formats::CaseNotes notes{"made by hand: " + fs::path(file.name).filename().string(), std::nullopt,
                               who_confirms(jury, input, answer.text, true)};
      for (const Group* group : jury.spec.groups()) {
        if (notes.group.empty() && !jury.of_group(*group).inputs.objection_to(input.text())) notes.group = group->name;
      }
      if (jury.spec.scoring && notes.group.empty()) throw InputError("no group admits " + file.name);
      cases.push_back({input.text(), answer.text, notes});
    }
  }
  return with_more(std::move(suite), std::move(cases));
}

}  // namespace rulefuzz::jobs
