// Points at the lines of a program that are likeliest to hold its fault.
#pragma once

#include "tools/referee/subject_program.hpp"
#include "tools/search/shrinking.hpp"

namespace rulefuzz::locating {

/// A program with the smallest input that it is known to fail on.
struct Failing {
  const Referee& referee;
  const SubjectProgram& subject;
  const TextFailure& failure;
};

struct Effort {
  double seconds = 60;
  unsigned jobs = 1;
  std::uint64_t seed = 1;
  std::function<void(const std::string&)> progress = {};
};

/// Sets the result's suspects: three at most, best first, and none where the evidence is weak.
void locate(const Failing& failing, const Effort& effort, report::Result& result);

/// Sets them to the line of the crash alone, if that can be told.
void locate_crash(const Failing& failing, report::Result& result);

}  // namespace rulefuzz::locating
