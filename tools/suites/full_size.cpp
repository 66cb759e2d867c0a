#include "tools/suites/full_size.hpp"

#include "generators/choices/designer.hpp"
#include "generators/choices/patterns.hpp"
#include "rulefuzz/engine/seen_set.hpp"
#include "rulefuzz/engine/workers.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

using choices::Designer;
using choices::kClassicPatterns;
using choices::Number;

constexpr std::size_t kDesigns = 60;
constexpr Number kScreeningSize = 300;

struct Design {
  std::uint64_t seed = 0;
  bool is_answered = false;
  double answer = 0;  // The magnitude of its largest number.
  std::uint64_t work = 0;
};

Design screened(const Jury& jury, const Designer& designer, std::uint64_t seed) {
  Design design{seed};
  const Input input = designer.design(seed, kScreeningSize);
  if (!jury.domain().is_legal(input)) return design;
  const Answer answer = jury.answers().answer(input);
  design.is_answered = answer.state != AnswerState::failed;
  for (const std::string_view word : words_of(answer.text))
    design.answer = std::max(design.answer, std::abs(number_in<double>(word).value_or(0)));
  if (const auto tracer = jury.answers().tracer()) design.work = tracer->run(input.text()).work;
  return design;
}

std::optional<LargeCase> grown(const Jury& jury, const Designer& designer, std::uint64_t seed) {
  for (Number size = Designer::kFullSize; size > 8;) {
    throw_if_interrupted();
    const Input input = designer.design(seed, size);
    if (jury.domain().is_legal(input)) {
      if (Answer answer = jury.answers().answer(input); answer.is_known())
        return LargeCase{input, std::move(answer.text)};
    }
    size = std::min<Number>(size, input ? std::ssize(input.tape().choices) : size) / 4;
  }
  return std::nullopt;
}

}  // namespace

std::vector<LargeCase> full_size_cases(const Jury& jury, std::size_t count, const SuiteOptions& options) {
  const auto maker = jury.game.directed || count == 0 ? nullptr : jury.inputs.sources().widest_maker();
  if (!maker) return {};
  const Designer designer(maker, options.max_size.value_or(Designer::kFullSize));
  std::vector<Design> designs;
  for (std::uint64_t i = 0; i < std::max(kDesigns, count); ++i) {
    if (const Design design = screened(jury, designer, i < kClassicPatterns ? i : mix(options.seed, i));
        design.is_answered)
      designs.push_back(design);
  }
  if (designs.empty()) return {};
  std::vector<std::pair<std::uint64_t, std::string>> wanted{
      {std::ranges::max(designs, {}, &Design::answer).seed, "has the largest answer among the designs"},
      {std::ranges::max(designs, {}, &Design::work).seed, "is the costliest design for the reference"}};
  for (const Design& design : designs) wanted.emplace_back(design.seed, "is a design at full size");

  std::vector<LargeCase> cases;
  SeenSet seen;
  for (std::size_t i = 0; i < std::min(wanted.size(), 3 * count) && cases.size() < count; ++i) {
    std::optional<LargeCase> large = grown(jury, designer, wanted[i].first);
    if (!large || !seen.insert(large->input.identity())) continue;
    large->purpose = wanted[i].second;
    cases.push_back(std::move(*large));
  }
  return cases;
}

}  // namespace rulefuzz::jobs
