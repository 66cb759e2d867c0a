// What is done with a confirmed failure: it is named, shrunk, described and explained.
#pragma once

#include "tools/check/diagnosis.hpp"
#include "tools/check/searching.hpp"

namespace rulefuzz::jobs {

class FollowUp {
 public:
  struct Plan {
    bool shrinks = true;
    std::optional<double> locate_seconds;
  };

  FollowUp(Diagnoser& diagnoser, const UnderTest& subject, const SearchOptions& search, TextFailure failure)
      : jury_(subject.referee.jury()),
        diagnoser_(diagnoser),
        subject_(subject),
        search_(search),
        failure_(std::move(failure)) {}

  /// Gives the result its verdict and all that goes with it.
  void run(const Plan& plan, report::Result& result);

 private:
  void announce(const report::Result& result) const;
  void prefer_a_fresh_case();
  void take_apart();
  void name_and_shrink(bool shrinks);
  void name();
  [[nodiscard]] bool shrink_as_named();
  void keep_name_if(bool holds);
  void shrink();
  void prefer_a_legal_case(const TextFailure& first);
  void note_the_hash_seed(report::Result& result) const;
  [[nodiscard]] std::vector<report::Turn> transcript() const;
  void describe(report::Result& result) const;
  void explain(const Plan& plan, report::Result& result);
  void progress(const std::string& step) const;

  const Jury& jury_;
  Diagnoser& diagnoser_;
  const UnderTest& subject_;
  const SearchOptions& search_;
  TextFailure failure_;
  std::optional<TextFailure> legal_;  // Where the failure rests on a guess.
  std::optional<Interview> interview_;
  const Fault* fault_ = nullptr;
};

}  // namespace rulefuzz::jobs
