#include "tools/check/groups.hpp"

#include <bit>
#include <deque>

#include "tools/referee/survey.hpp"

namespace rulefuzz::jobs {
namespace {

std::uintmax_t bytes_of(const StoredTest& test) { return test.input.empty() ? UINTMAX_MAX : fs::file_size(test.input); }

bool refuses_a_test_of_another(const Jury& jury, const Group& group) {
  constexpr std::size_t kMostAsked = 24;
  const std::vector<std::size_t> own = group.tests();
  std::vector<std::size_t> others;
  for (std::size_t index = 0; index < jury.spec.tests.size(); ++index) {
    if (std::ranges::count(own, index) == 0) others.push_back(index);
  }
  const Inputs& narrow = jury.of_group(group).inputs;
  for (std::size_t left = others.size(); left > 0; left -= std::min(left, 1 + others.size() / kMostAsked)) {
    const std::string text = jury.inputs.as_programs_get(jury.inputs.tests.bytes(others[left - 1]));
    if (narrow.objection_to(text) && !jury.of_test(others[left - 1]).inputs.objection_to(text)) return true;
  }
  return false;
}

class GroupJudge {
 public:
  GroupJudge(UnderTest& subject, const SearchOptions& search, const Conclude& conclude, report::Result& result)
      : whole_(subject), jury_(subject.referee.jury()), search_(search), conclude_(conclude), result_(result) {}

  void run(const std::set<const Group*>& searchable, const std::vector<Input>& first) {
    for (const Input& input : first)
      failures_.push_back({.input = input.text(), .doubt = jury_.inputs.doubt_about(input)});
    search_.groups = std::max<std::size_t>(1, searchable.size());
    for (const Group* group : jury_.spec.groups()) {
      UnderTest narrow = whole_;
      narrow.referee = whole_.referee.under(jury_.of_group(*group));
      judge(parts_.emplace_back(Part{*group, std::move(narrow), searchable.contains(group), result_}));
    }
    for (Part& part : parts_) try_later_failures(part);
    sum_up();
  }

 private:
  struct Part {
    const Group& group;
    UnderTest subject;
    bool is_searchable;
    report::Result result;
    bool passes_stored_tests = true;
    std::size_t failures_tried = 0;
  };

  // Groups share tests, and each is run once. Returns the first that fails.
  std::optional<std::size_t> run_stored(const std::vector<std::size_t>& tests, bool goes_on, Tally& tally) {
    const auto first_failed = [&] {
      const auto found = std::ranges::find_if(tests, [&](std::size_t test) { return failed_.contains(test); });
      return found != tests.end() ? std::optional(*found) : std::nullopt;
    };
    if (!goes_on && first_failed()) return first_failed();
    std::vector<std::size_t> unknown = tests;
    std::erase_if(unknown, [&](std::size_t test) { return failed_.contains(test) || unfailed_.contains(test); });
    const Survey found = survey(
        whole_.referee.at(Pace::cold), unknown.size(),
        [&](std::size_t place) { return stored_case(jury_, unknown[place]); }, [&](Verdict) { return !goes_on; },
        search_.jobs, tally);
    for (std::size_t place = 0; place < found.cases.size(); ++place) {
      const Verdict verdict = found.cases[place].verdict;
      if (verdict == Verdict::AC || verdict == Verdict::SKIP)
        unfailed_[unknown[place]] = verdict;
      else
        failed_[unknown[place]] = place == found.failed_case ? found.failure : std::nullopt;
    }
    return first_failed();
  }

  void conclude_from_stored(std::size_t test, UnderTest& subject, const std::string& group, report::Result& result) {
    result.stored_tests = {result.stored_tests ? result.stored_tests->count : jury_.spec.tests.size(),
                           jury_.spec.tests[test].name};
    if (!failed_[test])
      failed_[test] = survey(
                          whole_.referee.at(Pace::cold), 1, [&](std::size_t) { return stored_case(jury_, test); },
                          [](Verdict) { return true; }, 1, subject.tally)
                          .failure;
    conclude_(subject, failed_[test], group, result);
  }

  std::vector<Input> failures_new_to(Part& part) const {
    std::vector<Input> admitted;
    for (; part.failures_tried < failures_.size(); ++part.failures_tried) {
      const report::Counterexample& example = failures_[part.failures_tried];
      const Inputs& inputs = part.subject.referee.jury().inputs;
      if (const Input input = inputs.recalled(*example.input, example.doubt == Doubt::none)) admitted.push_back(input);
    }
    return admitted;
  }

  void judge(Part& part) {
    const std::vector<std::size_t> tests = part.group.tests();
    const std::optional<std::size_t> failed = run_stored(tests, !part.group.is_all_or_nothing(), part.subject.tally);
    if (!tests.empty()) part.result.stored_tests = {tests.size(), std::nullopt};
    part.passes_stored_tests = !failed;
    if (failed) {
      conclude_from_stored(*failed, part.subject, part.group.name, part.result);
    } else {
      std::optional<TextFailure> failure =
          part.is_searchable ? search_for_failure(part.subject, search_, failures_new_to(part), part.result)
                             : std::nullopt;
      conclude_(part.subject, std::move(failure), part.group.name, part.result);
    }
    // Its tests may all have been run for earlier groups.
    const auto is_passed = [this](std::size_t test) { return unfailed_.at(test) == Verdict::AC; };
    if (!failed && std::ranges::any_of(tests, is_passed) && part.result.verdict == Verdict::SKIP &&
        !part.subject.tally.has_compared())
      std::tie(part.result.verdict, part.result.message) = std::pair(Verdict::AC, "");
    if (part.result.counterexample) failures_.push_back(*part.result.counterexample);
  }

  void try_later_failures(Part& part) {
    if (!part.is_searchable || part.result.has_failed()) return;
    const std::vector<Input> inputs = failures_new_to(part);
    if (std::optional<TextFailure> failure =
            inputs.empty() ? std::nullopt : failure_among(inputs, part.subject, search_, part.result)) {
      part.result.basis.reset();
      conclude_(part.subject, std::move(failure), part.group.name, part.result);
    }
  }

  // The samples, which are in no group. They fail a subject only where no group does.
  void judge_the_other_tests() {
    std::vector<std::size_t> others;
    for (std::size_t index = 0; index < jury_.spec.tests.size(); ++index) {
      if (jury_.spec.tests[index].is_sample || !result_.has_failed()) others.push_back(index);
    }
    const std::optional<std::size_t> failed = run_stored(others, true, whole_.tally);
    if (!failed || result_.has_failed()) return;
    result_.basis.reset();
    conclude_from_stored(*failed, whole_, "", result_);
  }

  void take_the_first_failure() {
    const auto rank = [](const Part& part) {
      return part.result.has_failed() ? 0 : part.result.verdict == Verdict::SKIP ? 1 : 2;
    };
    const Part& first = *std::ranges::min_element(parts_, {}, rank);
    result_ = first.result;
    if (result_.stored_tests && !result_.stored_tests->failed) result_.stored_tests.reset();
    for (const Part& part : parts_) {
      if (&part == &first) continue;
      result_.cases += part.result.cases;
      report::add_basis_of(part.result, result_);
    }
    result_.cases += unfailed_.size() + failed_.size();
    if (!jury_.spec.tests.empty() && (failed_.empty() || result_.stored_tests))
      result_.stored_tests = {jury_.spec.tests.size(),
                              result_.stored_tests ? result_.stored_tests->failed : std::nullopt};
  }

  [[nodiscard]] bool bears_out(const Labelled& label, bool passes_stored_tests) const {
    if (label.passes_groups.size() == parts_.size() &&
        !std::ranges::equal(label.passes_groups, parts_, {}, {}, &Part::passes_stored_tests))
      return false;
    const auto fails_only_fresh_cases = [](const Part& part) {
      return part.passes_stored_tests && part.result.has_failed();
    };
    if (label.is_right()) return passes_stored_tests && std::ranges::none_of(parts_, fails_only_fresh_cases);
    const auto has_its_verdict = [&](const Part& part) { return label.earns.contains(part.result.verdict); };
    return label.earns.contains(result_.verdict) || std::ranges::any_of(parts_, has_its_verdict);
  }

  void sum_up() {
    take_the_first_failure();
    judge_the_other_tests();
    const auto fails_stored = [&](const Group& node) { return node.test && !unfailed_.contains(*node.test); };
    const auto fails = [&](const Group& node) {
      return fails_stored(node) || std::ranges::any_of(parts_, [&](const Part& part) {
               return &part.group == &node && part.result.verdict != Verdict::AC;
             });
    };
    std::map<std::string, Earned> stored = earned_in(*jury_.spec.scoring, fails_stored);
    std::map<std::string, Earned> earned = earned_in(*jury_.spec.scoring, fails);
    const auto if_stored = [&](double points) {
      return jury_.spec.tests.empty() ? std::nullopt : std::optional(points);
    };
    result_.score = earned[""].points;
    result_.stored_score = if_stored(stored[""].points);
    for (const Part& part : parts_) {
      const report::Result& own = part.result;
      const std::string failed = own.stored_tests ? own.stored_tests->failed.value_or("") : "";
      result_.groups.push_back({part.group.name, own.verdict, earned[part.group.name].points, part.group.full_points(),
                                if_stored(stored[part.group.name].points),
                                failed.empty() || own.counterexample ? own.message : "fails the stored test " + failed,
                                own.counterexample});
    }
    if (whole_.submission.label) result_.as_labelled = bears_out(*whole_.submission.label, stored[""].passes);
  }

  UnderTest& whole_;
  const Jury& jury_;
  SearchOptions search_;
  const Conclude& conclude_;
  report::Result& result_;
  std::deque<Part> parts_;
  // Stored tests. One that could not be judged is SKIP: it costs no points, and earns a group no pass.
  std::map<std::size_t, Verdict> unfailed_;
  std::map<std::size_t, std::optional<TextFailure>> failed_;  // With the evidence, where that was kept.
  std::vector<report::Counterexample> failures_;
};

}  // namespace

std::set<const Group*> searchable_groups(const Jury& jury) {
  const std::vector<const Group*> groups = jury.spec.groups();
  // The last of those with the largest tests has no further bounds.
  const Group* widest = nullptr;
  std::uintmax_t most_bits = 0;
  for (const Group* group : groups) {
    for (const std::size_t test : group->tests()) {
      if (const std::uintmax_t bits = std::bit_width(bytes_of(jury.spec.tests[test])); bits >= most_bits)
        std::tie(widest, most_bits) = std::pair(group, bits);
    }
  }
  std::set<const Group*> searchable;
  for (const Group* group : groups) {
    const bool is_the_users = jury.spec.tests.empty() || !jury.spec.input.empty();
    if (is_the_users) static_cast<void>(jury.of_group(*group));  // A mistake in its `require` shows at once.
    if (is_the_users || group == widest || refuses_a_test_of_another(jury, *group)) searchable.insert(group);
  }
  return searchable;
}

void judge_by_groups(UnderTest& subject, const std::set<const Group*>& searchable, const std::vector<Input>& first,
                     const SearchOptions& search, const Conclude& conclude, report::Result& result) {
  GroupJudge(subject, search, conclude, result).run(searchable, first);
}

}  // namespace rulefuzz::jobs
