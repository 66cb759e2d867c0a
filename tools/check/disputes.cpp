#include "tools/check/disputes.hpp"

#include "tools/referee/majority.hpp"
#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {
namespace {

report::Dispute::Side side_of(const Camp& camp, const std::vector<Submission>& submissions) {
  report::Dispute::Side side{camp.output, {}};
  for (const Submission& submission : submissions) {
    if (std::ranges::count(camp.members, submission.file) > 0) side.subjects.push_back(submission.name);
  }
  return side;
}

}  // namespace

std::vector<report::Dispute> disputes_among(const std::vector<Submission>& submissions, const Jury& jury,
                                            const SearchOptions& search) {
  constexpr std::size_t kMostShrunk = 4;
  std::vector<report::Dispute> disputes;
  if (jury.has_right_solution()) return disputes;
  std::vector<Input> inputs = jury.majority()->disputed();
  inputs.resize(std::min(inputs.size(), kMostShrunk));
  const auto is_disputed = [&](const Input& input) { return !jury.majority()->dispute_on(input).empty(); };
  for (const Input& input : inputs) {
    if (!is_disputed(input)) continue;
    const Input least = least_that(is_disputed, input, jury.domain(), search.for_reducing("a disputed input"));
    report::Dispute dispute{least.text(), {}};
    for (const Camp& camp : jury.majority()->dispute_on(least)) dispute.sides.push_back(side_of(camp, submissions));
    if (!dispute.sides.empty() && std::ranges::count(disputes, dispute.input, &report::Dispute::input) == 0)
      disputes.push_back(std::move(dispute));
  }
  return disputes;
}

}  // namespace rulefuzz::jobs
