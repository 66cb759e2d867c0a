// Names a wrong answer's fault, where further inputs earn the name.
#pragma once

#include "tools/hunt/hunt.hpp"

namespace rulefuzz::jobs {

/// Safe on several threads. The inputs that expose each fault are found once, for all submissions.
class Diagnoser {
 public:
  /// `faults` must outlive this.
  Diagnoser(const Problem& problem, const std::vector<Fault>& faults);

  /// Sets the result's diagnosis, or else only its observations.
  void diagnose(const Solver& subject, const TextFailure& failure, report::Result& result);

 private:
  struct Probe {
    Input input;
    std::string expected;
  };
  class Interview;

  Probe stream_probe(std::size_t index);
  std::vector<Probe> exposing(const Fault& fault, std::size_t wanted);
  std::vector<Probe> common_probes(const TextFailure& failure);
  bool earns_name(const Fault& fault, Interview& interview);

  const Problem& problem_;
  const std::vector<Fault>& faults_;

  std::mutex mutex_;  // Guards all below.
  std::vector<Probe> stream_;
  struct Scan {
    std::size_t next = 0;
    std::vector<Probe> found;
  };
  std::map<const Fault*, Scan> scans_;
};

}  // namespace rulefuzz::jobs
