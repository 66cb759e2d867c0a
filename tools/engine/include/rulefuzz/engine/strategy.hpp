// A strategy gives the cases of a round, and observes what their runs revealed.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "rulefuzz/engine/finding.hpp"

namespace rulefuzz {

/// A place in the code that a run came by.
struct Visit {
  std::uint64_t site = 0;
  std::uint32_t times = 0;          // How often a branch was taken.
  std::optional<float> difference;  // For a comparison: between its sides, when they were closest.
};

/// A comparison whose sides were unequal. What was seen may have come from the case.
struct Mismatch {
  enum class Kind : std::uint8_t { integer, real, text };
  std::uint64_t occasion = 0;  // Its place in the code, and how often the run had come by there.
  Kind kind = Kind::integer;
  std::string seen;  // Both as they lie in memory. A real is a double.
  std::string wanted;
};

/// What a watched run shows beyond its ruling. A judge fills in what it can.
struct Revealed {
  std::vector<Visit> visits;
  std::string answer;
  Work work = 0;  // The subject's, or else the reference's.
  Work cost = 1;  // Of judging the case.
  std::vector<Mismatch> mismatches = {};
};

struct Round {
  std::uint64_t cases = 0;
  bool is_watched = false;  // Otherwise it runs at full speed, and nothing is observed.
};

template <class Case>
struct Proposal {
  std::optional<Case> input = {};           // It has yet to pass the domain's gate.
  std::optional<std::uint64_t> index = {};  // In the seed's stream, if it is from there.
  Work cost = 0;                            // Of making it, beyond what any case costs.
};

/// A case that ran to its end, and that nothing speaks against.
template <class Case>
struct Observed {
  std::uint64_t place = 0;  // In its round.
  Case input;
  Revealed revealed = {};
};

template <class Case>
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// A round of no cases says that it has nothing to offer now.
  virtual Round next_round() = 0;
  /// Safe on several threads. It depends only on the place and on earlier rounds, so workers change nothing.
  [[nodiscard]] virtual Proposal<Case> propose(std::uint64_t place) const = 0;
  /// After a watched round, in the order of their places.
  virtual void observe(std::vector<Observed<Case>> /*cases*/) {}
};

/// A strategy's part of the counted work.
template <class Case>
struct Share {
  std::string name;
  std::shared_ptr<Strategy<Case>> strategy;
  std::uint64_t parts = 1;
  Work spent = 0;  // More than 0 lets the others go first.
};

/// Strategies that take turns until none has a case to offer. A stage is made when it is reached, and the time for that
/// is not counted.
template <class Case>
using Stage = std::function<std::vector<Share<Case>>()>;

template <class Case>
Stage<Case> stage_of(std::string name, std::shared_ptr<Strategy<Case>> strategy) {
  return [share = Share<Case>{std::move(name), std::move(strategy)}] { return std::vector{share}; };
}

/// Cases that depend on their number alone: those of a list, or of a seed's stream.
template <class Case>
class Numbered : public Strategy<Case> {
 public:
  struct Range {
    std::uint64_t first = 0;
    std::uint64_t end = std::numeric_limits<std::uint64_t>::max();
    Round round = {end};
  };

  Numbered(std::function<Proposal<Case>(std::uint64_t)> at, Range range) : at_(std::move(at)), range_(range) {}

  Round next_round() override {
    range_.first += under_way_;
    under_way_ = std::min(range_.round.cases, range_.end - std::min(range_.end, range_.first));
    return {under_way_, range_.round.is_watched};
  }
  [[nodiscard]] Proposal<Case> propose(std::uint64_t place) const override { return at_(range_.first + place); }

 private:
  std::function<Proposal<Case>(std::uint64_t)> at_;
  Range range_;
  std::uint64_t under_way_ = 0;
};

template <class Case>
Stage<Case> given_cases(std::vector<Case> cases) {
  const typename Numbered<Case>::Range range{.end = cases.size()};
  const auto at = [cases = std::move(cases)](std::uint64_t index) { return Proposal<Case>{cases[index]}; };
  return stage_of<Case>("given", std::make_shared<Numbered<Case>>(at, range));
}

}  // namespace rulefuzz
