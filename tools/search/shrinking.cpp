#include "tools/search/shrinking.hpp"

#include "tools/referee/vetting.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::uint64_t kConfirmingMilliseconds = 4000;
constexpr std::size_t kMostGuides = 3;

// A flood of output is kept only in part.
std::string kept_output(const std::string& output, const std::string& expected) {
  return output.substr(0, 2 * expected.size() + (1 << 16));
}

// To the reducer, an input for which something holds is a failure.
class Condition final : public Judge<Input> {
 public:
  explicit Condition(const std::function<bool(const Input&)>& holds) : holds_(holds) {}

  TextRuling try_case(const Input& input) override {
    return {rule({.output = holds_(input) ? Comparison::wrong : Comparison::right})};
  }
  TextRuling confirm(const Input& /*input*/, TextRuling suspected) override { return suspected; }
  [[nodiscard]] std::unique_ptr<Judge> for_another_worker() const override {
    return std::make_unique<Condition>(*this);
  }

 private:
  const std::function<bool(const Input&)>& holds_;
};

}  // namespace

Input least_that(const std::function<bool(const Input&)>& holds, const Input& input, const Domain<Input>& domain,
                 const ReduceOptions& options) {
  return reduce<Input, std::string>(domain, Condition(holds), {.input = input}, options).input;
}

TextFailure shrink_failure(const Referee& referee, TextFailure failure, ReduceOptions options,
                           const std::vector<Fault>& guides) {
  const Jury& jury = referee.jury();
  const auto guide = [&](const TextFailure& best) -> std::function<bool(const Input&)> {
    std::vector<const Fault*> suspects;
    for (const Fault& fault : guides) {
      if (best.verdict != Verdict::WA || fault.shows_in || suspects.size() == kMostGuides) continue;
      if (behaves_alike(fault, best.input, best.expected, best.actual.result).value_or(false))
        suspects.push_back(&fault);
    }
    if (suspects.empty()) return nullptr;
    return [&jury, suspects](const Input& input) {
      const Answer expected = jury.answers().answer(input);
      return expected.is_known() && std::ranges::any_of(suspects, [&](const Fault* fault) {
               return Referee(jury, fault->subject).against(expected.text).try_case(input).verdict == Verdict::WA;
             });
    };
  };
  const std::size_t values = failure.input.measure().values;
  if (failure.verdict == Verdict::TLE) options.overtime = 0;  // It stays large, however long it is given.
  failure = reduce<Input, std::string>(jury.domain(), referee, std::move(failure), options, guide);
  if (failure.input.maker() == nullptr) failure.minimality = Minimality::budget;
  log::debug("reduced from {} to {} values in {} runs", values, failure.input.measure().values, failure.runs);
  return failure;
}

std::optional<TextFailure> shrink_as(const Fault& fault, Referee referee, const TextFailure& failure,
                                     ReduceOptions options) {
  constexpr std::uint64_t kEffortInProcess = 4;
  options.effort = kEffortInProcess;
  const TextFailure least = shrink_failure(Referee(referee.jury(), fault.subject), failure, options);
  std::optional<TextFailure> own = referee.examine(least.input);
  if (!own || own->verdict != Verdict::WA || own->other_result || !same_words(own->actual.result, least.actual.result))
    return std::nullopt;
  std::tie(own->minimality, own->runs) = std::tie(least.minimality, least.runs);
  return own;
}

std::optional<bool> behaves_alike(const Fault& fault, const Input& input, const std::string& expected,
                                  const std::string& actual) {
  if (fault.shows_in) return fault.shows_in(expected, actual);
  const Outcome<std::string> outcome = fault.subject->run(input, Pace::warm);
  return outcome.status == Verdict::AC ? std::optional(same_words(outcome.result, actual)) : std::nullopt;
}

report::Counterexample counterexample_of(const Jury& jury, const TextFailure& failure) {
  report::Counterexample example{
      failure.input.text(), failure.expected,   kept_output(failure.actual.result, failure.expected),
      std::nullopt,         failure.minimality, failure.runs};
  example.doubt = failure.doubt;
  example.has_reference = jury.has_right_solution();
  if (failure.doubt == Doubt::guessed_input) example.assumes = jury.inputs.sources().assumed_by(failure.input);
  if (failure.other_result) example.other_actual = kept_output(*failure.other_result, failure.expected);
  example.has_expected = failure.has_expected;
  if (!failure.has_expected) return example;
  example.confirmed_by = failure.witness;
  if (failure.witness.empty() && !(interrupt_requested && jury.answers().is_a_program()))
    example.confirmed_by = who_confirms(jury, failure.input, failure.expected,
                                        jury.answers().plain_cost(failure.input) <= kConfirmingMilliseconds);
  if (jury.game.play)
    example.play = jury.game.play(failure.input,
                                  failure.verdict == Verdict::WA ? std::optional(failure.actual.result) : std::nullopt);
  return example;
}

}  // namespace rulefuzz::jobs
