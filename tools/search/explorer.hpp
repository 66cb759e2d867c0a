// The search for problems that are no built-in game. It goes in rounds, each by one means. What runs reveal is taken
// in between rounds and in order, and shares are reckoned in counted work, so the number of workers changes nothing.
#pragma once

#include <map>

#include "generators/choices/designer.hpp"
#include "rulefuzz/engine/campaign.hpp"
#include "tools/problems/constants.hpp"
#include "tools/problems/problem.hpp"
#include "tools/search/corpus.hpp"

namespace rulefuzz::search {

/// What can be switched off, to measure its worth.
inline const std::vector<std::string> kMeans{"designs", "mutation", "coverage", "growth"};

struct Quarry {
  Solver solver;                                          // Without one, the reference alone is explored.
  std::function<std::shared_ptr<judge::Tracer>()> trace;  // Optional. It is called once the easy cases have passed.
  fs::path source;
};

class Explorer {
 public:
  Explorer(const Problem& problem, Quarry quarry, CampaignOptions options, std::set<std::string> without = {});

  /// Tries `first`, and then searches. The failure is confirmed, but not yet reduced.
  Finding<Input, std::string> run(const std::vector<Input>& first = {});

  /// In values. The second counts the cases that the reference could not answer, too.
  std::size_t largest_compared = 0;
  std::size_t largest_run = 0;
  std::vector<Input> large_cases;  // A few of the largest that passed.
  Corpus corpus;
  /// The failure's design with about so many values, if it has one.
  std::function<Input(choices::Number values)> failure_at_size;

 private:
  struct Attempt {
    Input input;
    std::optional<std::uint64_t> design = {};
    bool is_run = false;
    bool is_compared = false;
    std::optional<Failure<Input, std::string>> failure = {};
    std::vector<Feature> features = {};
    std::string answer = {};
    std::uint64_t work = 0;  // The subject's, or else the reference's.
    std::uint64_t cost = 0;
    double seconds = 0;
  };
  enum class Build { plain, traced };
  struct Means {
    std::string name;
    std::uint64_t share;
    void (Explorer::*round)();
    std::uint64_t spent = 0;
  };

  void prepare();
  void blind_round();
  void design_round();
  void mutation_round();
  void growth_round();
  void screen_designs();
  [[nodiscard]] Attempt grown(std::optional<std::uint64_t> design, std::uint64_t turn) const;

  std::vector<Attempt> round(std::size_t count, Build build, const std::function<Attempt(std::size_t)>& draw);
  void try_plainly(Attempt& attempt) const;
  void try_traced(Attempt& attempt) const;
  void take_in(Attempt& attempt);
  [[nodiscard]] bool is_out_of_time() const;
  [[nodiscard]] bool is_over() const;

  const Problem& problem_;
  Quarry quarry_;
  CampaignOptions options_;
  std::set<std::string> without_;
  Trial<Input, std::string> trial_;
  std::uint64_t own_seed_;  // This shard's.

  std::shared_ptr<judge::Tracer> subject_tracer_;
  std::shared_ptr<judge::Tracer> reference_tracer_;
  std::optional<choices::Designer> designer_;
  Constants constants_;
  std::multimap<double, std::uint64_t> screened_;  // The legal designs not yet grown, by their work for each value.

  Finding<Input, std::string> finding_;
  SeenSet seen_;
  Stopwatch clock_;
  double paused_seconds_ = 0;
  double slowest_seconds_ = 0;
  std::uint64_t round_cost_ = 0;
  std::uint64_t barren_draws_ = 0;  // Since the last new case.
  std::uint64_t next_blind_ = 0;
  std::uint64_t next_design_ = 0;
  std::uint64_t next_child_ = 0;
  std::uint64_t next_screened_ = 0;
  std::uint64_t next_grown_ = 0;
};

}  // namespace rulefuzz::search
