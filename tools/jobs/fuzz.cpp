#include "rulefuzz/jobs/fuzz.hpp"

#include "rulefuzz/jobs/store.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "rulefuzz/support/digest.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/log.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr double kDefaultSeconds = 3;
constexpr Tile kLargestReachableTile = 262144;  // By any legal input.
constexpr Tile kLargestOptimizedTile = Tile{1} << 36;

bool has_rule(const Rules& rules, const std::string& name) {
  return name == "merge"    ? static_cast<bool>(rules.move)
         : name == "search" ? static_cast<bool>(rules.search)
                            : static_cast<bool>(rules.dice);
}

std::vector<std::string> chosen_rules(const FuzzOptions& options, const Rules& rules) {
  std::vector<std::string> chosen;
  for (const std::string name : {"merge", "search", "dice"}) {
    const bool is_asked_for = std::ranges::count(options.rules, name) > 0;
    if (is_asked_for && !has_rule(rules, name)) {
      if (options.impl.empty())
        throw InputError("the fault " + options.inject + " is not one of the " + name + " rule");
      throw InputError(options.impl.string() + " has no function for " + name + "; define, with C linkage:\n" +
                       signatures_for(name));
    }
    // A fault of the move is shown as one, and not again in the search.
    const bool is_repeat = name == "search" && !options.inject.empty() && rules.move;
    if (is_asked_for || (options.rules.empty() && has_rule(rules, name) && !is_repeat)) chosen.push_back(name);
  }
  if (chosen.empty()) {
    throw InputError(options.impl.string() + " defines none of these, with C linkage:\n" + signatures_for("merge") +
                     signatures_for("search") + signatures_for("dice"));
  }
  return chosen;
}

report::Result fuzz_rule(const std::string& name, const Rules& rules, FuzzPlan plan) {
  if (name == "search") return fuzz_search(rules.search, plan);
  if (name == "dice") return fuzz_dice(rules, plan);
  if (!rules.second_move) return fuzz_merge(rules.move, plan);
  plan.search.seconds = plan.search.seconds ? std::optional(*plan.search.seconds / 2) : std::nullopt;
  plan.search.cases = plan.search.cases ? std::optional((*plan.search.cases + 1) / 2) : std::nullopt;
  report::Result first = fuzz_merge(rules.move, plan);
  if (first.has_failed()) return first;
  report::Result second = fuzz_merge(rules.second_move, plan);
  second.cases += first.cases;
  return second;
}

}  // namespace

CampaignOptions FuzzPlan::for_campaign(const std::string& rule, std::size_t block) const {
  CampaignOptions options = search.for_campaign(rule, kDefaultSeconds);
  options.avoid_repeats = false;
  options.block = is_in_process ? block : 16 * block;  // A batch should outlast the start of its worker.
  return options;
}

report::Report fuzz(const FuzzOptions& options) {
  const std::string subject = !options.impl.empty()     ? options.impl.filename().string()
                              : !options.inject.empty() ? options.inject
                                                        : "optimized";
  const std::string settings =
      fmt::format("{} {} {} {} {} {}", options.search.fingerprint(), subject, joined(options.rules, " "),
                  options.min_side, options.max_side, options.max_tile.value_or(0));
  report::Report report{"fuzz", "12100", options.search.seed, sha256(settings).substr(0, 16), options.search.shard,
                        true};
  const UserRules built = !options.impl.empty()    ? user_rules(options.impl, options.flags, options.judge)
                          : options.inject.empty() ? UserRules{optimized_rules()}
                                                   : UserRules{faulty_rules(options.inject)};
  if (built.compile_error) {
    report.results.push_back({options.impl, Verdict::CE, 0, "", *built.compile_error});
    return report;
  }
  const std::vector<std::string> names = chosen_rules(options, built.rules);
  if (names.back() == "dice") report.problem = names.size() == 1 ? "14499" : "12100 14499";

  const bool is_ours = options.impl.empty() && options.inject.empty();
  if (is_ours) log::debug("fuzzing the {} target", optimized::current_target());
  const Tile max_tile = options.max_tile.value_or(is_ours ? kLargestOptimizedTile : kLargestReachableTile);
  FuzzPlan plan{options.search, {options.min_side, options.max_side, max_tile}, options.impl.empty(), is_ours};
  if (plan.search.seconds) *plan.search.seconds /= static_cast<double>(names.size());
  for (const std::string& name : names) {
    if (interrupt_requested) break;
    const Shelf shelf(options.search.folder, name,
                      options.impl.empty() ? subject : fs::weakly_canonical(fs::absolute(options.impl)).string());
    report::Result& result = report.results.emplace_back(fuzz_rule(name, built.rules, plan));
    if (result.counterexample) shelf.save(result);
  }
  report.interrupted = interrupt_requested;
  return report;
}

}  // namespace rulefuzz::jobs
