// What every agree() does: replays, searches, shrinks, and words the failure. It needs no GoogleTest.
#pragma once

#include <cstdlib>
#include <sstream>

#include "rulefuzz/engine/campaign.hpp"
#include "rulefuzz/engine/isolation.hpp"
#include "rulefuzz/engine/kept.hpp"
#include "rulefuzz/engine/reduce.hpp"

namespace rulefuzz {

struct AgreeOptions {
  std::uint64_t cases = 2000;
  std::uint64_t seed = 1;  // RULEFUZZ_SEED in the environment overrides it.
  unsigned jobs = 1;       // More needs functions that are safe on several threads.
  double shrink_seconds = 10;
  std::string candidate_name = "candidate";  // With its real name, a regression test is printed.
  bool isolate = false;                      // A crash, a sanitizer's report or a hang is then a failure that shrinks.
  double hang_seconds = 1;                   // Of CPU time for one case, with `isolate`.
  std::string keep = {};                     // A folder for failures, which are tried first from then on.
};

namespace detail {

template <class Case>
struct Agreement {
  Domain<Case> domain;
  /// Runs both. Its result is empty if they agree, and otherwise shows how they differ. Made by judged().
  std::function<Outcome<std::string>(const Case&)> check;
  std::function<std::string(const Case&)> show;
  std::function<std::string(const Case&)> epilogue = {};  // Such as a regression test.
  /// Without these, a failure is kept by its seed.
  std::function<void(std::ostream&, const Case&)> write = {};
  std::function<std::optional<Case>(std::istream&)> read = {};
};

/// `compare(turn)` says whose code it is about to run. What the reference throws passes the case over.
template <class Compare>
Outcome<std::string> judged(const Compare& compare) {
  Turn now = Turn::reference;
  set_turn(now);
  try {
    return {Verdict::AC, compare([&](Turn turn) { set_turn(now = turn); })};
  } catch (const std::exception& error) {
    return {now == Turn::reference ? Verdict::SKIP : Verdict::RE, "", std::string("threw ") + error.what()};
  }
}

template <class Case>
class Settlement {
 public:
  Settlement(Agreement<Case> agreement, AgreeOptions options, const std::string& assertion)
      : agreement_(std::move(agreement)),
        options_(std::move(options)),
        kept_(options_.keep, assertion),
        isolation_(options_.hang_seconds) {
    // A failure that can be kept only by its seed must come from the stream, which every release can draw again.
    if (!agreement_.write) trial_.domain.strategies = nullptr;
    if (const char* seed = std::getenv("RULEFUZZ_SEED")) options_.seed = std::stoull(seed);
  }

  /// Whether they agree, and what to say.
  std::pair<bool, std::string> settle() {
    std::optional<LastWords> last_words;
    if (!options_.isolate) last_words.emplace();
    std::vector<Case> first;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> searches;  // Seeds, each with its cases.
    for (const std::string& record : kept_.records()) {
      std::istringstream in(record);
      std::string kind;
      if (in >> kind; kind == "seed") in >> searches.emplace_back().first >> searches.back().second;
      if (std::optional<Case> known = kind == "case" && agreement_.read ? agreement_.read(in) : std::nullopt)
        first.push_back(std::move(*known));
    }
    searches.emplace_back(options_.seed, options_.cases + first.size());

    Finding<Case, std::string> finding;
    for (const auto& [seed, cases] : searches) {
      options_.seed = seed;
      const std::size_t block = options_.isolate ? kCasesToAProcess : 1;
      finding = campaign(trial_, {.seed = seed, .jobs = options_.jobs, .cases = cases, .block = block}, first);
      if (finding.failure) return {false, account_of(finding)};
    }
    if (finding.unanswered <= finding.cases && finding.cases > 0)
      return {true, std::to_string(finding.cases) + " cases agree"};
    if (finding.unanswered == 0) return {false, "no legal case was drawn"};
    return {false, "the reference answered " +
                       (finding.cases == 0 ? "no case" : "only " + std::to_string(finding.cases) + " cases") + " of " +
                       std::to_string(finding.cases + finding.unanswered) + ": it " + excuse_};
  }

 private:
  static constexpr std::size_t kCasesToAProcess = 500;
  using Outcomes = std::vector<Outcome<std::string>>;

  struct Checker final : Runner<Case, std::string> {
    explicit Checker(Settlement& whole) : owner(whole) {}
    Outcome<std::string> run(const Case& input) override {
      return owner.check(&input, 1, Isolation::Patience::scaled).front();
    }
    Outcome<std::string> confirm(const Case& input, const Outcome<std::string>& /*suspect*/) override {
      return owner.check(&input, 1, Isolation::Patience::full).front();
    }
    Outcomes run_all(const std::vector<Case>& inputs) override {
      if constexpr (std::is_same_v<Case, bool>) {
        return {run(inputs.front())};
      } else {
        return owner.check(inputs.data(), inputs.size(), Isolation::Patience::scaled);
      }
    }
    Settlement& owner;
  };

  Outcomes check(const Case* inputs, std::size_t count, Isolation::Patience patience) {
    Outcomes outcomes = options_.isolate
                            ? isolation_.run(
                                  count, [&](std::size_t i) { return agreement_.check(inputs[i]); }, patience)
                            : Outcomes{check_in_process(*inputs)};
    for (const Outcome<std::string>& outcome : outcomes) {
      if (outcome.status != Verdict::SKIP || outcome.detail.empty()) continue;
      const std::lock_guard lock(mutex_);
      if (excuse_.empty()) excuse_ = outcome.detail;
    }
    return outcomes;
  }

  Outcome<std::string> check_in_process(const Case& input) const {
    const std::function<std::string()> words = [&] {
      return "\nrulefuzz: this case ends the process\n" + agreement_.show(input) + replay_line() +
             "; AgreeOptions::isolate shrinks it\n";
    };
    LastWords::about_to_run(&words);
    const std::unique_ptr<const void, void (*)(const void*)> over(
        &words, [](const void*) { LastWords::about_to_run(nullptr); });
    return agreement_.check(input);
  }

  [[nodiscard]] std::string replay_line() const { return "replay with RULEFUZZ_SEED=" + std::to_string(options_.seed); }

  std::string account_of(const Finding<Case, std::string>& finding) {
    const Failure<Case, std::string> failure =
        reduce(trial_, *finding.failure, {.seed = options_.seed, .seconds = options_.shrink_seconds});
    const std::string shown = agreement_.show(failure.input);
    std::ostringstream text;
    text << "case " << finding.cases << " differs; reduced in " << failure.runs << " runs ("
         << name_of(failure.minimality) << ")\n"
         << shown
         << (failure.verdict == Verdict::WA ? failure.actual.result : "  candidate: " + failure.actual.detail + '\n');
    if (failure.other_result)
      text << "and on another run" << (failure.other_result->empty() ? " they agree\n" : ":\n")
           << *failure.other_result;
    if (agreement_.domain.print) text << "as judge input:\n" << agreement_.domain.print(failure.input);
    std::ostringstream record;
    if (agreement_.write) agreement_.write(record << "case ", failure.input);
    if (!agreement_.write) record << "seed " << options_.seed << ' ' << finding.cases;
    text << kept_.keep(record.str(), shown) << replay_line() << '\n'
         << (agreement_.epilogue ? agreement_.epilogue(failure.input) : "");
    return text.str();
  }

  Agreement<Case> agreement_;
  AgreeOptions options_;
  Kept kept_;
  Isolation isolation_;
  // The check holds the two against each other, so all that is expected of it is to say nothing.
  Trial<Case, std::string> trial_{agreement_.domain,
                                  in_process<Case, std::string>([](const Case&) { return std::string(); }),
                                  [this] { return std::make_unique<Checker>(*this); }};
  std::mutex mutex_;
  std::string excuse_;  // The first of the reference's.
};

}  // namespace detail
}  // namespace rulefuzz
