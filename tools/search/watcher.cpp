#include "tools/search/watcher.hpp"

#include <bit>

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kTinyBytes = 600;
constexpr std::size_t kLongestAnswerShown = 4096;
constexpr std::uint64_t kSlowerWhenTraced = 8;
constexpr std::uint64_t kBytesToAMicrosecond = 5;

// `program` keeps the sites of two programs apart.
std::optional<std::string> traced_output(const judge::Tracer& tracer, std::uint64_t program, const Input& input,
                                         Revealed& revealed) {
  judge::Trace trace = tracer.run(input.text());
  for (const auto [address, value] : trace.sites) {
    const std::uint64_t site = program << 32 | (address & ~inside::kEqualityBit);
    const bool is_comparison = (address & inside::kComparisonBit) != 0;
    revealed.visits.push_back(is_comparison ? Visit{.site = site, .difference = std::bit_cast<float>(value)}
                                            : Visit{.site = site, .times = value});
  }
  revealed.work = trace.work;
  revealed.cost += trace.work;
  return std::move(trace.output);
}

}  // namespace

Watcher::Outputs Watcher::trace(const Input& input, Revealed& revealed) const {
  const std::size_t bytes = input.text().size();
  Outputs outputs;
  revealed.cost = 0;
  if (instruments_.reference) {
    outputs.expected = traced_output(*instruments_.reference, 0, input, revealed);
  } else if (Answer answer = referee_.answers().answer(input); answer.is_known()) {
    outputs.expected = std::move(answer.text);
  }
  if (instruments_.subject) outputs.actual = traced_output(*instruments_.subject, 1, input, revealed);
  if (revealed.cost > 0 && bytes > kTinyBytes) {
    instruments_.traced_work += revealed.cost;
    instruments_.traced_bytes += bytes;
  }
  revealed.cost += instruments_.cost_of_a_run + bytes / kBytesToAMicrosecond;
  revealed.answer = outputs.expected.value_or("").substr(0, kLongestAnswerShown);
  return outputs;
}

TextRuling Watcher::try_watched(const Input& input, Revealed& revealed) {
  auto [expected, actual] = trace(input, revealed);
  if (!instruments_.has_subject) actual = expected;
  if (expected && actual) {
    TextRuling ruling =
        referee_.weigh(input, {AnswerState::known, *expected}, {.result = *actual, .provisional = true});
    referee_.note_if_compared(input, ruling);
    if (ruling.passes()) return ruling;
  } else if (expected && !instruments_.subject) {
    if (TextRuling ruling = referee_.expecting(*expected).try_case(input); ruling.passes()) return ruling;
  }
  revealed.cost += instruments_.cost_of_a_run;
  TextRuling ruling = referee_.try_case(input);
  revealed.answer = ruling.expected.value_or("").substr(0, kLongestAnswerShown);
  return ruling;
}

std::optional<Revealed> Watcher::look_at(const Input& input) const {
  Revealed revealed;
  return trace(input, revealed).expected ? std::optional(std::move(revealed)) : std::nullopt;
}

Work Watcher::cost_of(const Input& input) const {
  const std::size_t bytes = input.text().size();
  return instruments_.cost_of_a_run + bytes / kBytesToAMicrosecond +
         bytes * (instruments_.traced_work / kSlowerWhenTraced) / instruments_.traced_bytes;
}

}  // namespace rulefuzz::jobs
