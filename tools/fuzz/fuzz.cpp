#include "tools/fuzz/fuzz.hpp"

#include <fmt/core.h>

#include "tools/hunt/store.hpp"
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

std::vector<Rule> chosen_rules(const std::vector<Rule>& known, const FuzzOptions& options, const Plan& plan) {
  if (std::ranges::none_of(known, [&](const Rule& rule) { return is_offered(rule, plan); })) {
    if (!plan.impl) throw InputError("unknown fault '" + plan.inject + "'; `rulefuzz faults PROBLEM` lists them");
    throw InputError(options.impl.string() + " defines none of these, with C linkage:\n" +
                     declarations_of(functions_of(known)));
  }
  std::vector<Rule> chosen;
  for (const Rule& rule : known) {
    const bool is_asked_for = std::ranges::count(options.rules, rule.name) > 0;
    if (is_asked_for && !is_offered(rule, plan)) {
      if (!plan.impl) throw InputError("the fault " + plan.inject + " is not one of the " + rule.name + " rule");
      throw InputError(options.impl.string() + " has no function for " + rule.name + "; define, with C linkage:\n" +
                       declarations_of(rule.functions));
    }
    // A fault is shown in the first rule that has it, and not again in those built on that.
    const bool is_repeat = !plan.inject.empty() && !chosen.empty();
    if (is_asked_for || (options.rules.empty() && is_offered(rule, plan) && !is_repeat)) chosen.push_back(rule);
  }
  return chosen;
}

}  // namespace

CampaignOptions Plan::for_campaign(const std::string& rule, std::size_t block) const {
  CampaignOptions options = search.for_campaign(rule, kDefaultSeconds);
  options.avoid_repeats = false;
  options.block = impl ? 16 * block : block;  // A batch should outlast the start of its worker.
  return options;
}

report::Report fuzz(const std::vector<Rule>& known, const FuzzOptions& options) {
  Plan plan = options.plan;
  const std::string subject = !options.impl.empty()  ? options.impl.filename().string()
                              : !plan.inject.empty() ? plan.inject
                                                     : "optimized";
  const std::string settings =
      fmt::format("{} {} {} {} {} {} {} {}", plan.search.fingerprint(), subject, joined(options.rules, " "),
                  plan.min_size, plan.max_size, plan.max_value.value_or(0), joined(options.flags, " "),
                  options.impl.empty() ? "" : judge::digest_of(options.impl, "", {}));
  report::Report report{"fuzz", known.front().problem, plan.search.seed, sha256(settings).substr(0, 16),
                        plan.search.shard};
  report.shard.splits_cases = true;
  if (!options.impl.empty())
    plan.impl = std::make_shared<const Impl>(options.impl, functions_of(known), options.flags, options.judge);
  if (plan.impl && plan.impl->compile_error) {
    report.results.push_back({options.impl, Verdict::CE, 0, "", *plan.impl->compile_error});
    return report;
  }
  const std::vector<Rule> rules = chosen_rules(known, options, plan);
  if (plan.search.seconds) *plan.search.seconds /= static_cast<double>(rules.size());
  report.problem = rules.front().problem;
  for (const Rule& rule : rules) {
    if (!contains(report.problem, rule.problem)) report.problem += " " + rule.problem;
    if (interrupt_requested) continue;
    const jobs::Shelf shelf(plan.search.folder, rule.name,
                            options.impl.empty() ? subject : fs::weakly_canonical(fs::absolute(options.impl)).string());
    report::Result& result = report.results.emplace_back(rule.fuzz(plan));
    if (result.counterexample) shelf.save(result);
  }
  report.interrupted = interrupt_requested;
  return report;
}

}  // namespace rulefuzz::fuzzing
