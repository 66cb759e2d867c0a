// Measures anyone's suite.
#include "tools/suites/suites.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr double kSecondsPerSurvivor = 5;

struct Inspection {
  std::string hash;  // Empty if the input is illegal.
  std::string illegal;
  std::string untidy;
  bool has_wrong_answer = false;
};

class Scorer {
 public:
  Scorer(const Problem& problem, const Targets& targets)
      : is_killed(targets.faults.size()),
        is_reached(problem.game.bounds.size()),
        problem_(problem),
        targets_(targets) {}

  Inspection inspect(const TestFiles& files) {
    Inspection inspection;
    Input input;
    try {
      const std::string bytes = read_file(files.input);
      input = problem_.inputs().parse(bytes, files.name);
      inspection.hash = sha256(input.text());
      static_cast<void>(problem_.inputs().parse(bytes, files.name, Spacing::strict));
    } catch (const InputError& error) {
      (inspection.hash.empty() ? inspection.illegal : inspection.untidy) = error.what();
      if (inspection.hash.empty()) return inspection;
    }
    for (std::size_t i = 0; i < problem_.game.bounds.size(); ++i) {
      if (!is_reached[i] && problem_.game.bounds[i].holds(input)) is_reached[i] = true;
    }
    // Where the reference is too slow, the suite's own answer has to serve.
    const Outcome<std::string> right = problem_.game.fast()->run(input);
    if (right.status != Verdict::AC && !files.answer) return inspection;
    const std::string given = files.answer ? decode_text(read_file(*files.answer)) : right.result;
    const std::string& expected = right.status == Verdict::AC ? right.result : given;
    inspection.has_wrong_answer = !problem_.agree(input, expected, given);
    for (std::size_t i = 0; i < targets_.faults.size(); ++i) {
      const Verdict verdict =
          is_killed[i] ? Verdict::SKIP : verdict_of(problem_, targets_.faults[i].solver, input, expected);
      if (verdict != Verdict::AC && verdict != Verdict::SKIP) is_killed[i] = true;
    }
    return inspection;
  }

  std::vector<std::atomic<bool>> is_killed;
  std::vector<std::atomic<bool>> is_reached;

 private:
  const Problem& problem_;
  const Targets& targets_;
};

void find_rejecting_case(const Problem& problem, const Fault& fault, std::uint64_t seed, report::Survivor& survivor) {
  const auto found =
      find_failure(problem, fault.solver, {seed, 1, 10 * problem.game.pool, 4 * kSecondsPerSurvivor}).failure;
  if (!found) return;
  const TextFailure smallest = shrink_failure(problem, fault.solver, *found, {seed, kSecondsPerSurvivor});
  survivor.input = smallest.input.text();
  survivor.expected = smallest.expected;
}

}  // namespace

report::Score score_suite(const Problem& problem, const Targets& targets, const fs::path& path,
                          const SuiteOptions& options) {
  const StoredSuite suite(path);
  Scorer scorer(problem, targets);
  std::vector<Inspection> inspections(suite.tests.size());
  parallel_for(options.jobs, inspections.size(),
               [&](std::size_t i) { inspections[i] = scorer.inspect(suite.tests[i]); });

  report::Score score{problem.spec.name, suite.tests.size()};
  std::map<std::string, std::string> first_with_hash;
  for (std::size_t i = 0; i < inspections.size(); ++i) {
    const Inspection& inspection = inspections[i];
    const std::string& name = suite.tests[i].name;
    if (!inspection.illegal.empty()) {
      score.illegal.push_back(inspection.illegal);
      continue;
    }
    if (!inspection.untidy.empty()) score.untidy.push_back(inspection.untidy);
    if (inspection.has_wrong_answer) score.wrong_answers.push_back(name);
    if (!suite.tests[i].answer) score.missing_answers.push_back(name);
    if (const auto [first, is_new] = first_with_hash.emplace(inspection.hash, name); !is_new)
      score.duplicates.push_back(name + " repeats " + first->second);
  }
  for (std::size_t i = 0; i < problem.game.bounds.size(); ++i) {
    if (!scorer.is_reached[i]) score.bounds_missed.push_back(problem.game.bounds[i].name);
  }
  std::vector<const Fault*> survivors;
  for (std::size_t i = 0; i < targets.faults.size(); ++i) {
    const Fault& fault = targets.faults[i];
    if (scorer.is_killed[i]) {
      score.killed.push_back(fault.name);
    } else {
      survivors.push_back(&fault);
      score.survived.push_back({fault.name, fault.description});
    }
  }
  parallel_for(options.jobs, survivors.size(),
               [&](std::size_t i) { find_rejecting_case(problem, *survivors[i], options.seed, score.survived[i]); });
  throw_if_interrupted();
  score.remarks = problem.remarks();
  if (targets.faults.empty())
    score.remarks.emplace_back("this problem lists no `wrong` solutions, so there is no fault to reject");
  return score;
}

}  // namespace rulefuzz::jobs
