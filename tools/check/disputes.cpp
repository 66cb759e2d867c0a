#include "tools/check/disputes.hpp"

#include "rulefuzz/engine/reduce.hpp"
#include "tools/referee/majority.hpp"

namespace rulefuzz::jobs {
namespace {

// To the reducer, a dispute is a failure.
class Teller final : public Judge<Input> {
 public:
  explicit Teller(const MajorityAnswers& majority) : majority_(majority) {}

  TextRuling try_case(const Input& input) override {
    return {rule({.output = majority_.dispute_on(input).empty() ? Comparison::right : Comparison::wrong})};
  }
  TextRuling confirm(const Input& /*input*/, TextRuling suspected) override { return suspected; }
  [[nodiscard]] std::unique_ptr<Judge> for_another_worker() const override { return std::make_unique<Teller>(*this); }

 private:
  const MajorityAnswers& majority_;
};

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
  Teller teller(*jury.majority());
  for (const Input& input : inputs) {
    const std::optional<TextFailure> split = teller.examine(input);
    if (!split) continue;
    const Input least = reduce(jury.domain(), teller, *split, search.for_reducing("a disputed input")).input;
    report::Dispute dispute{least.text(), {}};
    for (const Camp& camp : jury.majority()->dispute_on(least)) dispute.sides.push_back(side_of(camp, submissions));
    if (!dispute.sides.empty() && std::ranges::count(disputes, dispute.input, &report::Dispute::input) == 0)
      disputes.push_back(std::move(dispute));
  }
  return disputes;
}

}  // namespace rulefuzz::jobs
