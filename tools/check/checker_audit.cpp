#include <span>
#include "generators/choices/domain.hpp"
#include "generators/choices/mutate.hpp"
#include "tools/check/judges_programs.hpp"
#include "tools/referee/survey.hpp"
#include "tools/referee/vetting.hpp"
#include "tools/search/shrinking.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

constexpr std::size_t kLongestOutputEdited = 2000;  // In words.
constexpr std::string_view kOddWords = "0 -1 1000000 -1000000 2000000000 -2000000000 99999999999999999999 0.5 nan x";

// An output as a list of words and line ends, each of which is one of a right output's or an odd one.
class OutputMaker final : public choices::Maker {
 public:
  explicit OutputMaker(std::string_view right) {
    for (const std::string_view word : words_of(kOddWords)) words_.emplace_back(word);
    odd_words = std::ssize(words_);
    for (const std::string_view line : lines_of(right)) {
      for (const std::string_view word : words_of(line)) right_words.push_back(place_of(word));
      right_words.push_back(place_of("\n"));
    }
  }

  [[nodiscard]] choices::Made run(const choices::Script& script) const override {
    choices::Choices source(script);
    const auto count =
        static_cast<std::size_t>(source.integer(kCount, 0, 2 * kLongestOutputEdited, choices::Role::size));
    std::string text;
    for (std::size_t made = 0; made < count; ++made) {
      const std::string& word = words_[static_cast<std::size_t>(source.integer(kWord, 0, std::ssize(words_) - 1))];
      text += (text.empty() || text.ends_with('\n') || word == "\n" ? "" : " ") + word;
    }
    source.list_last(kWord, count);
    return {with_final_newline(std::move(text)), std::move(source.tape)};
  }

  [[nodiscard]] std::vector<choices::Label> sizes() const override { return {kCount}; }

  [[nodiscard]] Input output_of(const std::vector<choices::Number>& words) const {
    choices::Script script{.given = {{.value = std::ssize(words), .label = kCount}}};
    for (const choices::Number word : words) script.given.push_back({.value = word, .label = kWord});
    return make(script);
  }

  choices::Number odd_words = 0;
  std::vector<choices::Number> right_words;

 private:
  static constexpr choices::Label kCount = 0;
  static constexpr choices::Label kWord = 1;

  choices::Number place_of(std::string_view word) {
    if (std::ranges::count(words_, word) == 0) words_.emplace_back(word);
    return std::ranges::find(words_, word) - words_.begin();
  }

  std::vector<std::string> words_;
};

// It is cut short, has an odd word near either end, or is mutated.
std::vector<Input> edits_of(const OutputMaker& maker, Rng& rng) {
  constexpr int kMutants = 20;
  const std::vector<choices::Number>& right = maker.right_words;
  std::vector<Input> edits{maker.output_of({})};
  for (const std::size_t place : std::set<std::size_t>{0, 1, right.size() / 2, right.size() - 2}) {
    if (place + 1 >= right.size() || place >= right.size()) continue;
    edits.push_back(maker.output_of({right.begin(), right.begin() + static_cast<std::ptrdiff_t>(place)}));
    std::vector<choices::Number> words = right;
    for (words[place] = 0; words[place] < maker.odd_words; ++words[place]) edits.push_back(maker.output_of(words));
  }
  for (int count = 0; count < kMutants; ++count) edits.push_back(choices::variant_of(maker.output_of(right), rng));
  std::erase_if(edits, [](const Input& edit) { return !edit; });
  return edits;
}

// Nothing if the checker does not end.
std::optional<Opinion> opinion_on(const std::string& output, const CheckerTrial& trial, const Comparator& comparator) {
  try {
    return comparator.ask(trial.input, trial.answer, output);
  } catch (const ProblemError&) {
    return std::nullopt;
  }
}

std::optional<std::string> crash_on(const std::string& output, const CheckerTrial& trial,
                                    const Comparator& comparator) {
  const std::optional<Opinion> opinion = opinion_on(output, trial, comparator);
  if (!opinion) return "it does not end on this output";
  if (opinion->kind != Opinion::crashes) return std::nullopt;
  const std::vector<std::string_view> lines = lines_of(trimmed(opinion->words));
  return "it dies on this output" + (lines.empty() ? "" : ": " + std::string(lines.back()));
}

std::optional<report::JudgeFault> crash_among(const std::vector<CheckerTrial>& trials, const Jury& jury,
                                              const SearchOptions& search) {
  constexpr std::size_t kMostTrials = 3;
  Rng rng(search.seed);
  for (const CheckerTrial& trial : std::span(trials).first(std::min(trials.size(), kMostTrials))) {
    const auto maker = std::make_shared<const OutputMaker>(trial.output);
    const auto crashes = [&](const Input& output) {
      return crash_on(output.text(), trial, jury.comparator).has_value();
    };
    const std::vector<Input> edits =
        maker->right_words.size() <= kLongestOutputEdited ? edits_of(*maker, rng) : std::vector{maker->output_of({})};
    const auto first = std::ranges::find_if(edits, crashes);
    if (first == edits.end()) continue;
    const std::string least =
        first->text().empty()
            ? ""
            : least_that(crashes, *first, choices::domain_of(maker), search.for_reducing("the checker")).text();
    if (const std::optional<std::string> how = crash_on(least, trial, jury.comparator))
      return report::JudgeFault{jury.spec.checker.file, "crashes", least, trial.input.text(), *how};
  }
  return std::nullopt;
}

// A checker may wave the samples through, and cases that are made from them.
std::vector<CheckerTrial> last_stored_tests(const Jury& jury) {
  constexpr std::size_t kMostTests = 3;
  std::vector<CheckerTrial> trials;
  for (std::size_t index = jury.spec.tests.size(); index-- > 0 && trials.size() < kMostTests;) {
    const GivenCase test = stored_case(jury, index);
    trials.push_back({test.input, test.answer.value_or(""), ""});
  }
  return trials;
}

}  // namespace

std::vector<report::JudgeFault> faults_of_the_checker(const Jury& jury, const SearchOptions& search) {
  // After an interactor, it reads what that has written, and no contestant's output.
  if (jury.spec.checker.empty() || !jury.spec.interactor.empty()) return {};
  std::vector<CheckerTrial> trials = trials_for_a_checker(jury);
  std::erase_if(trials, [&](const CheckerTrial& trial) {
    return trimmed(trial.output).empty() ||
           jury.comparator.ask(trial.input, trial.answer, trial.output).kind != Opinion::accepts;
  });
  std::vector<report::JudgeFault> faults;
  if (std::optional<report::JudgeFault> crash = crash_among(trials, jury, search)) faults.push_back(std::move(*crash));
  // On a single input, an empty output may happen to be right.
  for (const std::string output : {"", kJunkOutput}) {
    const auto takes_it = [&](const CheckerTrial& trial) {
      const std::optional<Opinion> opinion = opinion_on(output, trial, jury.comparator);
      return opinion && opinion->kind == Opinion::accepts;
    };
    if (trials.empty() || !std::ranges::all_of(trials, takes_it) ||
        !std::ranges::all_of(last_stored_tests(jury), takes_it))
      continue;
    faults.push_back({jury.spec.checker.file, "accepts_anything", output, trials.front().input.text(),
                      "it takes this output, on every input that was tried"});
    break;
  }
  return faults;
}

}  // namespace rulefuzz::jobs
