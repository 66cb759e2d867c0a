// The search as every job runs it on a problem: which strategies, in which order, and with what shares.
#pragma once

#include "generators/strategies/growth.hpp"
#include "rulefuzz/engine/campaign.hpp"
#include "tools/referee/referee.hpp"

namespace rulefuzz::jobs {

/// What can be switched off.
inline const std::vector<std::string> kMeans{"designs", "mutation", "coverage", "edges", "growth", "collisions"};

/// The file that a subject is built from. A search reads it, and traces it.
struct SubjectSource {
  fs::path file;
  judge::JudgeOptions options;
};

struct SearchRequest {
  CampaignOptions options;
  std::optional<SubjectSource> source = {};
  std::vector<Input> first = {};
  RulingObserver<Input, std::string> observe = {};
};

struct Searched {
  TextFinding finding;                 // Its failure is confirmed, but not yet reduced.
  strategies::Growable failing_shape;  // Null unless the failure can be had at other sizes.
  std::vector<Input> corpus;           // Between them, these take every path that was seen.
};

Searched search_subject(const Referee& referee, const SearchRequest& request);

/// The same with no subject, for the corpus.
std::vector<Input> explore_reference(const Jury& jury, const CampaignOptions& options);

}  // namespace rulefuzz::jobs
