#include "tools/fuzz/earlier_calls.hpp"

#include <fmt/core.h>

#include "tools/fuzz/impl.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

struct Call {
  CallWords words;
  std::vector<std::string> arguments = {};  // As C would write them.
  std::size_t reply_words = 1;
  bool works_in_place = false;  // It is void, so what it seems to return is junk.
};

std::vector<Call> split(const CallWords& words) {
  std::vector<Call> calls;
  for (auto at = words.begin(); at != words.end();) {
    const auto start = at;
    Call call;
    at += 2;
    for (int left = start[1]; left > 0; --left) {
      const std::int32_t kind = at[0];
      const std::int32_t value = at[1];
      at += kind == kNumber || kind == kSize ? 2 : 3;
      std::vector<std::string> cells;
      while ((kind == kInput || kind == kInputAndOutput) && std::ssize(cells) < value)
        cells.push_back(std::to_string(*at++));
      call.arguments.push_back(kind == kNumber || kind == kSize ? std::to_string(value)
                               : kind == kOutput                ? "out"
                                                                : "{" + joined(cells, ", ") + "}");
      call.reply_words += kind == kOutput || kind == kInputAndOutput ? value : 0;
      call.works_in_place = call.works_in_place || kind == kInputAndOutput;
    }
    call.words.assign(start, at);
    calls.push_back(std::move(call));
  }
  return calls;
}

// How `own` ends after `before`, in a process of their own.
std::pair<Verdict, std::string> ending_of(const Impl& impl, const CallWords& before, const CallWords& own,
                                          Patience patience) {
  Calls calls;
  for (const CallWords* part : {&before, &own}) calls.words.insert(calls.words.end(), part->begin(), part->end());
  const Outcome<std::string> outcome = impl.run(calls, patience);
  if (outcome.status != Verdict::AC) return {outcome.status, ""};
  std::string results;
  std::size_t at = reply_bytes_of(before);
  for (const Call& call : split(own)) {
    const std::size_t junk = call.works_in_place ? sizeof(std::int32_t) : 0;
    const std::size_t bytes = call.reply_words * sizeof(std::int32_t);
    results += outcome.result.substr(std::min(outcome.result.size(), at + junk), bytes - junk);
    at += bytes;
  }
  return {Verdict::AC, results};
}

}  // namespace

std::size_t reply_bytes_of(const CallWords& calls) {
  std::size_t words = 0;
  for (const Call& call : split(calls)) words += call.reply_words;
  return words * sizeof(std::int32_t);
}

std::optional<CallWords> calls_that_change(const Impl& impl, const CallWords& own, std::vector<CallWords> earlier) {
  constexpr std::size_t kMostTriedAlone = 300;
  const auto alone = ending_of(impl, {}, own, Patience::full);
  CallWords all;
  for (const CallWords& calls : earlier) all.insert(all.end(), calls.begin(), calls.end());
  if (ending_of(impl, all, own, Patience::full) == alone) return std::nullopt;
  std::ranges::stable_sort(earlier, {}, &CallWords::size);
  earlier.resize(std::min(earlier.size(), kMostTriedAlone));
  for (const CallWords& calls : earlier) {
    if (ending_of(impl, calls, own, Patience::scaled) != alone && ending_of(impl, calls, own, Patience::full) != alone)
      return calls;
  }
  return all;
}

std::string dependence_among(const Impl& impl, const CallWords& words) {
  constexpr std::size_t kMostTried = 24;
  constexpr std::size_t kMostShown = 8;
  const std::vector<Call> calls = split(words);
  const auto text_of = [&](const Call& call) {
    return fmt::format("\n  {}({})", impl.name_of(call.words.front()), joined(call.arguments, ", "));
  };
  CallWords before;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const CallWords& own = calls[i].words;
    if (i > 0 && i + kMostTried >= calls.size()) {
      const auto alone = ending_of(impl, {}, own, Patience::full);
      // One that answers by chance differs from itself too.
      if (ending_of(impl, before, own, Patience::full) != alone && ending_of(impl, {}, own, Patience::full) == alone) {
        std::string text =
            "It keeps something between calls. In a fresh process, this call ends otherwise:" + text_of(calls[i]) +
            (i > kMostShown ? fmt::format("\nthan it does after {} other calls, and then these:", i - kMostShown)
                            : "\nthan it does after:");
        for (std::size_t shown = i - std::min(i, kMostShown); shown < i; ++shown) text += text_of(calls[shown]);
        return text;
      }
    }
    before.insert(before.end(), own.begin(), own.end());
  }
  return "";
}

}  // namespace rulefuzz::fuzzing
