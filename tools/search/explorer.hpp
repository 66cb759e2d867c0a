// The search for problems that are no built-in game. It goes in rounds, each by one means. What runs reveal is taken
// in between rounds, and shares are reckoned in counted work, so the number of workers changes nothing.
#pragma once

#include <map>

#include "generators/choices/designer.hpp"
#include "tools/inputs/constants.hpp"
#include "tools/search/rounds.hpp"

namespace rulefuzz::search {

/// What can be switched off, to measure its worth.
inline const std::vector<std::string> kMeans{"designs", "mutation", "coverage", "edges", "growth"};

struct Explored {
  std::optional<Referee> referee;                              // Without one, the reference alone is explored.
  std::function<std::shared_ptr<judge::Tracer>()> trace = {};  // It is called once the easy cases have passed.
  fs::path source = {};
};

class Explorer {
 public:
  Explorer(const Jury& jury, Explored subject, CampaignOptions options, std::set<std::string> without = {});

  /// Tries `first`, and then searches. The failure is confirmed, but not yet reduced.
  Finding<Input, std::string> run(const std::vector<Input>& first = {});

  [[nodiscard]] Tally& tally() { return rounds_.tally; }
  [[nodiscard]] const std::vector<Input>& large_cases() const { return rounds_.large_cases; }
  [[nodiscard]] const Corpus& corpus() const { return corpus_; }
  /// Null if the failure cannot be had at other sizes.
  [[nodiscard]] const Growable& failing_shape() const { return rounds_.failing_shape; }

 private:
  void prepare();
  void seed_the_corpus();
  void keep(const std::vector<Attempt>& attempts);
  void blind_round();
  void design_round();
  void mutation_round();
  void edge_round();
  void growth_round();
  void screen_shapes();
  [[nodiscard]] Growable shape_at(std::uint64_t index) const;
  [[nodiscard]] Attempt grown(const Growable& shape) const;

  const Jury& jury_;
  Explored subject_;
  std::set<std::string> without_;
  Rounds rounds_;
  std::uint64_t own_seed_;  // This shard's.

  std::optional<choices::Designer> designer_;
  Constants constants_;
  Corpus corpus_;
  struct Screened {
    std::uint64_t index;
    Growable shape;
  };
  std::multimap<double, Screened> screened_;  // The legal shapes not yet grown, by their work for each value.

  std::uint64_t next_blind_ = 0;
  std::uint64_t next_design_ = 0;
  std::uint64_t next_child_ = 0;
  std::uint64_t next_edge_ = 0;
  std::uint64_t next_screened_ = 0;
  std::uint64_t next_grown_ = 0;
};

}  // namespace rulefuzz::search
