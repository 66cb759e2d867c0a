#include "generators/library/settling.hpp"

#include "generators/strategies/typed_strategies.hpp"
#include "rulefuzz/engine/settlement.hpp"

namespace rulefuzz::detail {
namespace {

std::function<std::string(const Drawn&)> on_drawn(const std::function<std::string(Draw&)>& function) {
  if (!function) return nullptr;
  return [&function](const Drawn& drawn) { return drawn.value(function); };
}

Outcome<std::string> outcome_of(const Drawn& drawn, const Claim& claim) {
  return judged([&] { return drawn.value(claim.check); });
}

// It refers to the claim.
Agreement<Drawn> agreement_of(const Claim& claim, const Drawing& drawing) {
  Agreement<Drawn> agreement{.domain = drawing.domain,
                             .check = on_drawn(claim.check),
                             .show = on_drawn(claim.show),
                             .test = on_drawn(claim.test),
                             .write = Drawing::write,
                             .read = drawing.read,
                             .wording = claim.wording};
  agreement.domain.print = on_drawn(claim.judge_text);
  return agreement;
}

}  // namespace

Drawn drawn_from(const Numbers& numbers, const Drawing& drawing) {
  std::stringstream record;
  for (const choices::Number number : numbers) record << number << ' ';
  const std::optional<Drawn> drawn = drawing.read(record);
  if (!drawn) throw std::logic_error(kImpureDraw);
  return *drawn;
}

Drawn reduced(const Drawn& failing, const Claim& claim, const Drawing& drawing) {
  const auto fails = [&](const Drawn& drawn) { return is_a_failure(outcome_of(drawn, claim)) ? "fails" : ""; };
  const Trial<Drawn, std::string> trial{drawing.domain, in_process<Drawn, std::string>([](const Drawn&) { return ""; }),
                                        in_process<Drawn, std::string>(fails)};
  const std::optional<Failure<Drawn, std::string>> failure = Examiner(trial).examine(failing);
  return failure ? reduce(trial, *failure).input : failing;
}

std::string account_of(const Drawn& failing, const Claim& claim) {
  const Outcome<std::string> outcome = outcome_of(failing, claim);
  if (!is_a_failure(outcome)) return "";
  std::string text = failing.value(claim.show) + what_went_wrong(outcome);
  if (claim.judge_text) text += "as judge input:\n" + failing.value(claim.judge_text);
  const std::string test = claim.test ? failing.value(claim.test) : "";
  return test.empty() ? text : text + "keep it as a test:\n" + test;
}

std::string too_many(const std::string& things, const ProveOptions& options) {
  return "too many " + things + " to prove anything: more than ProveOptions::most, which is " +
         std::to_string(options.most) + ". Narrow what is drawn, or sample it with agree()";
}

Settled settle(const Claim& claim, const AgreeOptions& options, const std::string& assertion,
               const std::function<void(const Drawn&)>& note_passed) {
  const auto memory = std::make_shared<strategies::Memory>();
  const Drawing drawing(claim.make, memory);
  const Kept kept(options.keep, assertion);
  for (const std::string& record : kept.corpus()) {
    std::istringstream in(record);
    if (const std::optional<Drawn> known = drawing.read(in)) memory->recalled.push_back(known->input());
  }
  Agreement<Drawn> agreement = agreement_of(claim, drawing);
  std::size_t most_choices = 0;
  agreement.note_passed = [&](const Drawn& drawn) {
    most_choices = std::max(most_choices, drawn.input().tape().choices.size());
    if (note_passed) note_passed(drawn);
  };
  AgreeOptions with_recalled = options;
  with_recalled.cases += std::min(memory->recalled.size(), kUnlimited - options.cases);
  Settled settled = Settlement<Drawn>(std::move(agreement), with_recalled, assertion).settle();
  if (settled.holds) {
    settled.message +=
        std::string("; they were sampled") + (is_guided() ? " with coverage" : "") +
        (memory->recalled.empty() ? "" : ", from " + std::to_string(memory->recalled.size()) + " that were kept") +
        ", and the largest took " + std::to_string(most_choices) + (most_choices == 1 ? " draw" : " draws");
  }
  // A search that was cut short may not have learnt again all that it recalled.
  const bool has_learnt = memory->latest && (settled.holds || memory->recalled.empty());
  if (has_learnt && (is_guided() || with_environment(options).seconds > 0)) {
    std::vector<std::string> records;
    for (const choices::Input& input : memory->latest->corpus.all()) records.push_back(input.text());
    if (const std::string trouble = kept.keep_corpus(records); !trouble.empty()) settled.message += '\n' + trouble;
  }
  return settled;
}

}  // namespace rulefuzz::detail
