// What `check`, `shrink` and `fuzz` have in common.
#pragma once

#include <set>

#include "rulefuzz/engine/campaign.hpp"
#include "rulefuzz/engine/reduce.hpp"
#include "tools/report/report.hpp"
#include "tools/support/files.hpp"

namespace rulefuzz::jobs {

struct SearchOptions {
  std::uint64_t seed = 1;
  unsigned jobs = 1;
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  std::optional<double> shrink_seconds;
  bool prove = false;
  std::set<std::string> without;  // Means of searching that are switched off.
  report::Shard shard;
  std::uint64_t groups = 1;  // That share the budget.
  fs::path folder = "rulefuzz-out";
  std::function<void(const std::string&)> progress;       // May be called on any thread.
  std::function<void(const report::Result&)> on_failure;  // As soon as one is confirmed, before it is shrunk.

  /// With no limit given, the search ends after `default_seconds`.
  [[nodiscard]] CampaignOptions for_campaign(const std::string& subject, double default_seconds) const;
  [[nodiscard]] ReduceOptions for_reducing(const std::string& subject) const;
  /// The options that decide results, for telling one run from another.
  [[nodiscard]] std::string fingerprint() const;
};

}  // namespace rulefuzz::jobs
