#include "tools/search/search_options.hpp"

#include <fmt/core.h>

#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {

CampaignOptions SearchOptions::for_campaign(const std::string& subject, double default_seconds) const {
  CampaignOptions options;
  options.seed = seed;
  options.jobs = jobs;
  options.cases = cases ? *cases / shard.count + (*cases % shard.count >= shard.number ? 1 : 0) : kUnlimited;
  options.seconds = seconds.value_or(cases ? kForever : default_seconds);
  if (cases) options.cases = (options.cases + groups - 1) / groups;
  options.seconds /= static_cast<double>(groups);
  options.shard = shard.number - 1;
  options.shards = shard.count;
  options.without = without;
  if (progress)
    options.on_progress = [show = progress, subject](std::uint64_t count) {
      show(fmt::format("{}: {} cases", subject, count));
    };
  return options;
}

ReduceOptions SearchOptions::for_reducing(const std::string& subject) const {
  constexpr std::uint64_t kMostProofRuns = 100000;
  ReduceOptions options;
  options.seed = seed;
  options.seconds = shrink_seconds.value_or(prove ? kForever : options.seconds);
  if (!shrink_seconds) options.overtime = 2 * options.seconds;
  options.jobs = jobs;
  if (prove) options.proof_runs = kMostProofRuns;
  options.on_end = [subject](const std::vector<PassRecord>& records) {
    for (const PassRecord& pass : records) {
      if (pass.runs > 0)
        log::debug("{}: {:<20} {:>6} runs, {:>4} gains, {} values removed", subject, pass.name, pass.runs, pass.gains,
                   pass.values_removed);
    }
  };
  if (progress) {
    options.on_progress = [show = progress, subject](std::size_t values, std::uint64_t runs) {
      show(fmt::format("{}: shrinking, {} values after {} runs", subject, values, runs));
    };
  }
  return options;
}

std::string SearchOptions::fingerprint() const {
  return fmt::format("{} {} {} {} {}{}", seed, cases.value_or(0), seconds.value_or(0), shrink_seconds.value_or(-1),
                     prove, joined({without.begin(), without.end()}, ","));
}

}  // namespace rulefuzz::jobs
