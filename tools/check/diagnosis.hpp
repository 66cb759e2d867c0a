// Names a wrong answer's fault, where further inputs earn the name.
#pragma once

#include <mutex>

#include "tools/check/interview.hpp"

namespace rulefuzz::jobs {

/// Safe on several threads. The inputs that expose each fault are found once, for all submissions.
class Diagnoser {
 public:
  /// `faults` must outlive this.
  Diagnoser(const Jury& jury, const std::vector<Fault>& faults);

  /// The one fault, or variant, that gives all of the subject's answers. Null if there is none, or more than one.
  /// `failure` is among those of the interview.
  const Fault* name(Interview& interview, const TextFailure& failure);
  /// Asks about the inputs near a failure.
  void ask_around(Interview& interview, const TextFailure& failure) const;

  /// The same for subjects that go wrong on the same small inputs in the same way. Empty if it goes wrong on too few.
  std::string signature_of(const Referee& referee);

 private:
  [[nodiscard]] Probe probe_of(const Input& input) const;
  Probe stream_probe(std::size_t index);
  std::vector<Probe> opening_probes();
  std::vector<Probe> exposing(const Fault& fault, std::size_t wanted);
  bool earns_name(const Fault& fault, Interview& interview);

  const Jury& jury_;
  const std::vector<Fault>& faults_;
  std::mutex mutex_;  // Guards all below.
  std::vector<Probe> stream_;
  struct Scan {
    std::size_t next = 0;
    std::vector<Probe> found;
  };
  std::map<const Fault*, Scan> scans_;
};

/// Sets the result's diagnosis, and shows where the fault's play on the counterexample parts from the right one.
void show_fault(const Fault& fault, const Input& input, report::Result& result);

}  // namespace rulefuzz::jobs
