// What the rulings on one subject add up to, and whether that is a pass.
#pragma once

#include <map>
#include "tools/referee/referee.hpp"
#include "tools/report/report.hpp"

namespace rulefuzz {

/// For a subject that nothing failed: an AC, unless nothing was compared or there is a reason against it.
void conclude(const report::Basis& basis, const std::optional<std::string>& why_no_pass, report::Result& result);

/// Not safe on several threads.
class Tally {
 public:
  /// `source` is null where the answer was stored.
  void add(const Input& input, const TextRuling& ruling, const AnswerSource* source);
  /// Only a cold run's time counts.
  void time(const Input& input, const Outcome<std::string>& run);

  void note_ending(Ending ending) { ended_by_ = ending; }

  [[nodiscard]] bool has_compared() const { return compared_ > 0 || only_samples_; }
  /// Where nothing failed: an AC with what it rests on, or else a SKIP that says why there is none.
  void conclude(report::Result& result) const;

 private:
  [[nodiscard]] std::optional<std::string> why_no_pass() const;

  std::uint64_t cases_ = 0;
  std::uint64_t compared_ = 0;
  std::uint64_t at_fault_ = 0;
  bool has_telling_answer_ = false;
  bool only_samples_ = false;  // It has run through a case, where nothing but the samples has an answer.
  std::set<std::string> against_;
  std::uint64_t largest_compared_ = 0;  // In values.
  std::uint64_t largest_run_ = 0;
  std::string why_undecided_;  // On the shortest such input.
  std::size_t undecided_bytes_ = 0;
  std::map<Doubt, std::string> excused_;  // The shortest inputs that the subject went wrong on, to no decision.
  std::optional<Ending> ended_by_;
  std::optional<Usage> slowest_;
  std::uint64_t slowest_values_ = 0;
};

/// Takes back every AC where a fault of the problem's forbids one. It may have been found after that AC was given.
void bar_from_passing(const FaultLog& faults, std::vector<report::Result>& results);

}  // namespace rulefuzz
