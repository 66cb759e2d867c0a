// What every agree() does: replays, searches, shrinks, and words the failure. It needs no GoogleTest.
#pragma once

#include <sstream>

#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/campaign.hpp"
#include "rulefuzz/engine/isolation.hpp"
#include "rulefuzz/engine/kept.hpp"
#include "rulefuzz/engine/reduce.hpp"
#include "rulefuzz/engine/watch.hpp"

namespace rulefuzz::detail {

template <class Case>
class Settlement {
 public:
  Settlement(Agreement<Case> agreement, AgreeOptions options, const std::string& assertion)
      : agreement_(std::move(agreement)),
        options_(with_environment(std::move(options))),
        kept_(options_.keep, assertion),
        isolation_(options_.hang_seconds) {
    // A failure that can be kept only by its seed must come from the stream, which every release can draw again.
    if (!agreement_.write) trial_.domain.strategies = nullptr;
    trial_.watch = watch;
  }

  Settled settle() {
    std::optional<LastWords> last_words;
    if (!options_.isolate) last_words.emplace();
    std::vector<Case> first;
    std::vector<CampaignOptions> searches;
    for (const std::string& record : kept_.records()) {
      std::istringstream in(record);
      std::string kind;
      if (in >> kind; kind == "seed") in >> searches.emplace_back().seed >> searches.back().cases;
      if (std::optional<Case> known = kind == "case" && agreement_.read ? agreement_.read(in) : std::nullopt)
        first.push_back(std::move(*known));
    }
    const bool is_timed = options_.seconds > 0;
    searches.push_back({.seed = options_.seed,
                        .cases = is_timed ? kUnlimited : options_.cases + first.size(),
                        .seconds = is_timed ? options_.seconds : kForever,
                        .core_cases = first.size()});
    const auto note = [this](const Case& input, const Ruling<std::string>& ruling, std::uint64_t /*ordinal*/) {
      if (ruling.passes() && agreement_.note_passed) agreement_.note_passed(input);
    };
    Finding<Case, std::string> finding;
    for (CampaignOptions& search : searches) {
      options_.seed = search.seed;
      search.jobs = options_.jobs;
      search.block = options_.isolate ? kCasesToAProcess : 1;
      finding = campaign(trial_.domain, Examiner(trial_), search, first, note);
      if (finding.failure) return {false, account_of(finding)};
    }
    return account_of_a_pass(finding.cases, {finding.unanswered, excuse_}, agreement_.wording);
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
    Outcomes outcomes = options_.isolate ? isolation_.run(
                                               count, [&](std::size_t i) { return outcome_on(inputs[i]); }, patience)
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
      return std::string("\nrulefuzz: this case ends the process") +
             (current_turn() == Turn::reference ? ", in the reference\n" : "\n") + agreement_.show(input) +
             replay_line() + "; AgreeOptions::isolate shrinks it\n";
    };
    LastWords::about_to_run(&words);
    const std::unique_ptr<const void, void (*)(const void*)> over(
        &words, [](const void*) { LastWords::about_to_run(nullptr); });
    return outcome_on(input);
  }

  [[nodiscard]] Outcome<std::string> outcome_on(const Case& input) const {
    return judged([&] { return agreement_.check(input); });
  }

  [[nodiscard]] std::string replay_line() const { return "replay with RULEFUZZ_SEED=" + std::to_string(options_.seed); }

  std::string account_of(const Finding<Case, std::string>& finding) {
    const Failure<Case, std::string> failure =
        reduce(trial_, *finding.failure, {.seed = options_.seed, .seconds = options_.shrink_seconds});
    const std::string shown = agreement_.show(failure.input);
    std::ostringstream text;
    text << "case " << finding.cases << ' ' << agreement_.wording.fails << "; reduced in " << failure.runs << " runs ("
         << name_of(failure.minimality) << ")\n"
         << shown << what_went_wrong(failure.actual);
    if (failure.other_result)
      text << "and on another run" << (failure.other_result->empty() ? " they agree\n" : ":\n")
           << *failure.other_result;
    if (agreement_.domain.print) text << "as judge input:\n" << agreement_.domain.print(failure.input);
    std::ostringstream record;
    if (agreement_.write) agreement_.write(record << "case ", failure.input);
    if (!agreement_.write) record << "seed " << options_.seed << ' ' << finding.cases;
    text << kept_.keep(record.str(), shown) << replay_line() << '\n';
    if (const std::string test = agreement_.test ? agreement_.test(failure.input) : ""; !test.empty())
      text << "or keep it as a test:\n" << test;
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

}  // namespace rulefuzz::detail
