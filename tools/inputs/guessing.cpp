#include "tools/inputs/guessing.hpp"

#include <fmt/core.h>

#include "generators/language/described.hpp"
#include "tools/inputs/constants.hpp"
#include "tools/inputs/guess/function_form.hpp"
#include "tools/inputs/guess/guess.hpp"
#include "tools/inputs/guess/widen.hpp"
#include "tools/support/digest.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

std::string habits_in(const statement::StatedForm& stated) {
  std::vector<std::string> habits;
  for (const guess::Regularity& habit : guess::regularities_lost(stated.habitual, stated.form))
    habits.push_back(stated.habitual.text_of(habit));
  return habits.empty() ? "" : "Most cases also keep what every sample does: " + joined(habits, "; ") + ".\n";
}

std::optional<guess::Form> plain_guess(const Specification& spec, const std::vector<std::string>& examples) {
  return spec.house.function ? guess::form_of(*spec.house.function, examples) : guess::form_of(examples);
}

std::string gaps_in(const statement::StatedForm& stated) {
  constexpr std::size_t kMostListed = 10;
  std::string text = stated.unbounded.empty() ? ""
                                              : "No bound was read for " + joined(stated.unbounded, ", ") +
                                                    ", so the samples' range stands.\n";
  if (stated.has_unread_prose) text += "The statement is not in English or Korean, so only its formulas were read.\n";
  if (!stated.uncounted.empty())
    text += "No length was read for " + joined(stated.uncounted, ", ") + ", so the lines may be laid out wrongly.\n";
  if (!stated.unread.empty()) text += "These sentences were not understood:\n";
  for (std::size_t index = 0; index < std::min(stated.unread.size(), kMostListed); ++index)
    text += "- " + stated.unread[index] + "\n";
  return stated.unread.size() > kMostListed ? text + "- ...\n" : text;
}

std::unique_ptr<const Guess> Guess::of(const Specification& spec, std::vector<std::string> examples, Help help) {
  // Tests of many kinds may show no one layout where the first few, the samples, do.
  for (; !examples.empty(); examples.resize(spec.conventions.tests_are_of_many_kinds ? examples.size() / 2 : 0)) {
    if (std::optional<guess::Form> form = plain_guess(spec, examples))
      return std::make_unique<const Guess>(spec, std::move(*form), std::move(examples), help);
  }
  return nullptr;
}

Guess::Guess(const Specification& spec, guess::Form form, std::vector<std::string> examples, Help help)
    : spec_(spec), form_(std::move(form)), examples_(std::move(examples)), help_(help) {
  if (!help.has_generators && help.validator == nullptr) {
    if (!spec.statement.empty()) stated_ = statement::corrected_by_statement(form_, spec, examples_);
    if (has_stated_bounds()) {
      form_ = stated_->form;
      departures_.emplace(stated_->habitual, form_);
    } else {
      form_ = guess::with_shared_sizes_fixed(stated_ ? stated_->habitual : form_, examples_);
      departures_.emplace(form_, examples_);
    }
  }
  if (help.validator != nullptr && !is_of_arguments()) {
    const auto is_legal = [&](const Input& input) { return !help.validator->objection_to(input); };
    form_ = guess::with_accepted_layout(form_, {examples_, {}, is_legal});
  }
  maker_ = form_.maker();
}

const Guess::Maker& Guess::widened_maker(const std::function<bool(const Input&)>& is_legal) const {
  std::call_once(widening_, [&] {
    std::vector<fs::path> files;
    for (const ProgramFile& validator : spec_.validators) files.push_back(validator.file);
    // It takes the validator many large cases, so it is kept.
    const std::string key =
        "widened " RULEFUZZ_VERSION + spec_.digest() + form_.text() + sha256(joined(examples_, "\n"));
    const judge::CachedFolder kept = judge::build_cache().get(key, [&](const fs::path& folder) {
      write_file(folder / "input", guess::widened(form_, {examples_, constants_in(files), is_legal}).text());
    });
    const std::string text = read_file(kept.path / "input");
    log::debug("the validator widens the guess to:\n{}", text);
    widened_ = std::make_shared<const language::Described>(text, Position{}, "", form_.calling);
  });
  return widened_;
}

std::vector<std::string> Guess::assumed_by(const std::string& input) const {
  return departures_ ? departures_->assumed_by(input) : std::vector<std::string>{};
}

std::optional<std::string> Guess::remark() const {
  if (help_.validator != nullptr) return std::nullopt;
  if (stated_) {
    return fmt::format(
        "the input was read from the statement and the samples as follows; `rulefuzz init DIR --statement "
        "FILE` writes that out, for you to correct:\n{}",
        trimmed(form_.text() + (has_stated_bounds() ? habits_in(*stated_) : "") + gaps_in(*stated_)));
  }
  return fmt::format(
      "the form of the input is a guess from {}; `rulefuzz init DIR --samples PATH` writes such a guess "
      "out, for you to correct:\n{}",
      help_.has_generators ? "the generator's outputs" : "the samples", trimmed(form_.text()));
}

}  // namespace rulefuzz
