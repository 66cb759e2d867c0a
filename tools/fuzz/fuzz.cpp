#include "tools/fuzz/fuzz.hpp"

#include <fmt/core.h>

#include "tools/fuzz/narrowing.hpp"
#include "tools/referee/tally.hpp"
#include "tools/search/store.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

constexpr double kDefaultSeconds = 3;

std::vector<Function> functions_of(const std::vector<Rule>& rules) {
  std::vector<Function> all;
  for (const Rule& rule : rules) all.insert(all.end(), rule.functions.begin(), rule.functions.end());
  return all;
}

bool is_offered(const Rule& rule, const Plan& plan) {
  if (plan.impl)
    return std::ranges::any_of(rule.functions, [&](const Function& function) { return plan.impl->defines(function); });
  return plan.inject.empty() || std::ranges::count(rule.faults, plan.inject) > 0;
}

std::vector<Rule> chosen_rules(const std::vector<Rule>& known, const FuzzOptions& options, const fs::path& file,
                               const Plan& plan) {
  if (std::ranges::none_of(known, [&](const Rule& rule) { return is_offered(rule, plan); })) {
    if (!plan.impl) throw InputError("unknown fault '" + plan.inject + "'; `rulefuzz faults PROBLEM` lists them");
    throw InputError(file.string() + " defines none of these (with C linkage, or in a script by these names):\n" +
                     declarations_of(functions_of(known)));
  }
  std::vector<Rule> chosen;
  for (const Rule& rule : known) {
    const bool is_asked_for = std::ranges::count(options.rules, rule.name) > 0;
    if (is_asked_for && !is_offered(rule, plan)) {
      if (!plan.impl) throw InputError("the fault " + plan.inject + " is not one of the " + rule.name + " rule");
      throw InputError(file.string() + " has no function for " + rule.name +
                       "; define, with C linkage or in a script by this name:\n" + declarations_of(rule.functions));
    }
    // A fault is shown in the first rule that has it, and not again in those built on that.
    const bool is_repeat = !plan.inject.empty() && !chosen.empty();
    if (is_asked_for || (options.rules.empty() && is_offered(rule, plan) && !is_repeat)) chosen.push_back(rule);
  }
  return chosen;
}

bool calls_for_a_proof(const Plan& plan) {
  constexpr std::uint64_t kShortRun = 20000;
  constexpr double kShortSeconds = 0.2;
  return plan.is_ours() && plan.search.shard.number == 1 && plan.min_size == 1 && !plan.max_value &&
         plan.search.cases.value_or(kUnlimited) > kShortRun && plan.search.seconds.value_or(kForever) > kShortSeconds;
}

// `file` is empty where the subject is built in.
void fuzz_subject(const std::vector<Rule>& known, const FuzzOptions& options, const fs::path& file,
                  report::Report& report) {
  Plan plan = options.plan;
  if (!file.empty()) plan.impl = std::make_shared<const Impl>(file, functions_of(known), options.flags, options.judge);
  if (plan.impl && plan.impl->compile_error)
    return report.results.push_back({file, Verdict::CE, 0, "", *plan.impl->compile_error});

  const std::vector<Rule> rules = chosen_rules(known, options, file, plan);
  if (plan.search.seconds)
    *plan.search.seconds /= static_cast<double>(rules.size() * std::max<std::size_t>(1, options.impls.size()));
  const std::string identity = !file.empty()         ? fs::weakly_canonical(fs::absolute(file)).string()
                               : plan.inject.empty() ? "optimized"
                                                     : plan.inject;
  for (const Rule& rule : rules) {
    if (!contains(report.problem, rule.problem)) report.problem += (report.problem.empty() ? "" : " ") + rule.problem;
    if (interrupt_requested) continue;
    report::Result& result = report.results.emplace_back(rule.fuzz(plan));
    // Each probe of one that hangs would have to wait for it.
    if (plan.impl && result.has_failed() && result.verdict != Verdict::TLE) {
      if (std::optional<Note> limits = limits_of_agreement(rule, plan))
        result.observations.push_back(std::move(*limits));
    }
    if (options.impls.size() > 1) result.subject = file.string() + ": " + result.subject;
    if (result.counterexample) jobs::SavedFailure(plan.search.folder, rule.name, identity).save(result);
  }
}

}  // namespace

report::Result result_without_failure(const std::string& rule, std::uint64_t compared, std::uint64_t undecided,
                                      Ending ending) {
  report::Result result{.subject = rule, .cases = compared};
  conclude({.compared = compared, .against = "the reference rule", .undecided = undecided, .ended_by = ending},
           std::nullopt, result);
  return result;
}

report::Result proved_and_sampled(Plan plan, const std::function<detail::Settled()>& prove, Note proved,
                                  const std::function<report::Result(const Plan&)>& sample) {
  if (!calls_for_a_proof(plan)) return sample(plan);
  const auto start = std::chrono::steady_clock::now();
  const detail::Settled proof = prove();
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  if (const std::optional<double> seconds = plan.seconds())
    plan.search.seconds = std::max(*seconds / 2, *seconds - spent.count());
  report::Result result = sample(plan);
  if (result.has_failed() || interrupt_requested) return result;
  if (!proof.holds)
    return {.subject = result.subject, .verdict = Verdict::WA, .cases = result.cases, .message = proof.message};
  result.observations.push_back(std::move(proved));
  return result;
}

std::optional<double> Plan::seconds() const {
  return search.seconds || search.cases ? search.seconds : kDefaultSeconds;
}

void Plan::share_among(std::size_t parts) {
  if (const std::optional<double> whole = seconds()) search.seconds = *whole / static_cast<double>(parts);
  if (search.cases) search.cases = (*search.cases + parts - 1) / parts;
}

CampaignOptions Plan::for_campaign(const std::string& rule, std::size_t block) const {
  CampaignOptions options = search.for_campaign(rule, kDefaultSeconds);
  options.avoid_repeats = false;
  options.block = impl ? 16 * block : block;  // A batch should outlast the start of its worker.
  return options;
}

report::Report fuzz(const std::vector<Rule>& known, const FuzzOptions& options) {
  const Plan& plan = options.plan;
  std::string settings =
      fmt::format("{} {} {} {} {} {} {}", plan.search.fingerprint(), plan.inject, joined(options.rules, " "),
                  plan.min_size, plan.max_size, plan.max_value.value_or(0), joined(options.flags, " "));
  for (const fs::path& file : options.impls) settings += file.filename().string() + judge::digest_of(file, "", {});
  report::Report report{"fuzz", "", plan.search.seed, sha256(settings).substr(0, 16), plan.search.shard};
  report.shard.splits_cases = true;
  if (options.impls.empty()) fuzz_subject(known, options, {}, report);
  for (const fs::path& file : options.impls) fuzz_subject(known, options, file, report);
  if (report.problem.empty()) report.problem = known.front().problem;
  report.interrupted = interrupt_requested;
  return report;
}

}  // namespace rulefuzz::fuzzing
