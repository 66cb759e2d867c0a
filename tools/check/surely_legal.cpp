#include "tools/check/surely_legal.hpp"

namespace rulefuzz::jobs {

std::optional<TextFailure> surely_legal_failure(const Referee& referee, const TextFailure& first,
                                                const SearchOptions& search) {
  constexpr std::uint64_t kCases = 500;
  const Inputs& inputs = referee.jury().inputs;
  Domain<Input> domain = inputs.sources().domain;
  domain.is_legal = [&inputs](const Input& input) {
    return input && inputs.doubt_about(input) == Doubt::none && inputs.sources().domain.is_legal(input);
  };
  domain.enumerator = {};
  ReduceOptions reducing = search.for_reducing("among legal inputs");
  const bool has_only_given_inputs = !inputs.sources().can_make_legal_inputs();

  std::optional<TextFailure> failure = first;
  if (first.doubt != Doubt::none) {
    const CampaignOptions options{.seed = search.seed,
                                  .jobs = search.jobs,
                                  .cases = has_only_given_inputs ? inputs.samples().size() : kCases,
                                  .seconds = std::max(1.0, reducing.seconds / 2)};
    failure = campaign(domain, referee, options).failure;
  }
  if (!failure || failure->doubt != Doubt::none) return std::nullopt;
  if (has_only_given_inputs) return failure;
  if (failure->verdict == Verdict::TLE) reducing.overtime = 0;
  TextFailure least = reduce(domain, referee, *failure, reducing);
  return least.doubt == Doubt::none ? least : *failure;
}

}  // namespace rulefuzz::jobs
