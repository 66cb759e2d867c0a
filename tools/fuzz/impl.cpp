#include "tools/fuzz/impl.hpp"

#include <sys/wait.h>

#include <csignal>

#include "tools/judge/verdict.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::fuzzing {
namespace {

constexpr judge::Limits kBatchLimits{.seconds = 2, .memory_mib = 2048};
constexpr double kLeastPatience = 0.01;  // Seconds.
constexpr double kPatienceToTheUsual = 20;
constexpr std::size_t kWordsToStart = 2000;  // Starting a batch takes as long as so many.

}  // namespace

Impl::Impl(const fs::path& file, std::vector<Function> functions, const judge::Arguments& flags,
           const judge::JudgeOptions& options)
    : functions_(std::move(functions)),
      file_name_(file.filename()),
      worker_(build_worker(file, functions_, flags, options)) {
  if (!worker_.program) {
    compile_error = replaced(worker_.compile_error, worker_.own_name, file_name_);
    return;
  }
  program_ = std::make_unique<judge::Program>(std::move(*worker_.program), options, kBatchLimits);
  Calls listing;
  const Outcome<std::string> listed = run(listing.begin(kListFunctions, 0), Patience::full);
  if (listed.status != Verdict::AC || listed.result.size() < functions_.size() * sizeof(std::int32_t))
    throw InputError("cannot load " + file.string() + ": " + replaced(listed.detail, "rule.so: ", ""));
  for (Results results(listed.result); is_defined_.size() < functions_.size();)
    is_defined_.push_back(results.next() != 0);
}

int Impl::number_of(const Function& function) const {
  return static_cast<int>(std::ranges::find(functions_, function.name, &Function::name) - functions_.begin());
}

Impl::Pace& Impl::pace_of(const Calls& calls) const {
  return calls.words.at(1) == kListFunctions ? paces_.back() : paces_.at(calls.words[1]);
}

Outcome<std::string> Impl::run(Calls& calls, Patience patience) const {
  Pace& pace = pace_of(calls);
  const auto words = static_cast<double>(calls.words.size() + kWordsToStart);
  const double limit = program_->limits().seconds;
  const double scaled = pace.is_known ? kLeastPatience + kPatienceToTheUsual * pace.seconds_for_a_word * words : limit;
  // Once a hang is sure, less is asked of the smaller cases that show it too.
  const double sure = pace.has_hung ? 5 * scaled : std::max(kBatchLimits.seconds, 25 * scaled);
  const double seconds = std::min(limit, patience == Patience::scaled ? scaled : sure);
  calls.words.front() = static_cast<std::int32_t>(1000 * seconds);

  const judge::Request request{
      {reinterpret_cast<const char*>(calls.words.data()), calls.words.size() * sizeof calls.words[0]}};
  judge::RunRecord record = patience == Patience::full ? program_->run_once(request) : program_->run_quickly(request);
  const bool is_out_of_patience = WTERMSIG(record.status) == SIGPROF || WEXITSTATUS(record.status) == 128 + SIGPROF;
  Outcome<std::string> outcome = judge::outcome_of(std::move(record), program_->limits());
  if (is_out_of_patience || outcome.status == Verdict::TLE) {
    pace.has_hung = pace.has_hung || patience == Patience::full;
    return {Verdict::TLE, "", "it does not return"};
  }
  if (outcome.status == Verdict::AC) {
    // It follows the slow batches at once, and the quick ones by degrees.
    pace.seconds_for_a_word = std::max(0.9 * pace.seconds_for_a_word, outcome.usage.cpu_seconds / words);
    pace.is_known = true;
  }
  outcome.detail = replaced(std::move(outcome.detail), program_->built().box.path.string() + "/", "");
  if (worker_.library)
    outcome.detail = replaced(std::move(outcome.detail), worker_.library->box.path.string() + "/", "");
  if (!worker_.own_name.ends_with(".so"))
    outcome.detail = replaced(std::move(outcome.detail), worker_.own_name, file_name_);
  return outcome;
}

}  // namespace rulefuzz::fuzzing
