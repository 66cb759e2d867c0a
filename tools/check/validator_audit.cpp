#include <fmt/core.h>

#include "generators/choices/domain.hpp"
#include "generators/language/described.hpp"
#include "tools/check/judges_programs.hpp"
#include "tools/inputs/guessing.hpp"
#include "tools/search/shrinking.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

class ValidatorAudit {
 public:
  ValidatorAudit(const Jury& jury, const SearchOptions& search)
      : jury_(jury), options_(search.for_reducing("the validator")) {
    constexpr double kMostSeconds = 2;
    options_.seconds = std::min(options_.seconds, kMostSeconds);
    options_.overtime = 0;
  }

  [[nodiscard]] std::optional<report::JudgeFault> trailing_junk() const {
    const auto with_junk = [](const Input& input) { return with_final_newline(input.text()) + "~\x01junk~\n"; };
    const auto is_lax_on = [&](const Input& input) { return takes(with_junk(input)) && takes(input.text()); };
    const Input first = jury_.inputs.sources().editable(jury_.inputs.first_case());
    if (!is_lax_on(first)) return std::nullopt;
    return fault(with_junk(least_that(is_lax_on, first, jury_.domain(), options_)),
                 "it takes junk after a legal input");
  }

  [[nodiscard]] std::vector<report::JudgeFault> values_past_bounds() const {
    std::vector<std::string> samples;
    for (const Sample& sample : jury_.inputs.samples()) samples.push_back(sample.input.text());
    // An interactive problem's statement is about the dialogue.
    const bool describes_the_input = !jury_.spec.statement.empty() && jury_.spec.interactor.empty();
    const std::optional<guess::Form> guessed = describes_the_input ? plain_guess(jury_.spec, samples) : std::nullopt;
    if (!guessed) return {};
    const statement::StatedForm stated = statement::corrected_by_statement(*guessed, jury_.spec, samples);
    std::vector<report::JudgeFault> faults;
    for (const statement::StatedBound& bound : stated.bounds) {
      guess::Form form = stated.form;
      guess::Item& item = *form.items().at(bound.item);
      const std::int64_t past = bound.value + (bound.is_high ? 1 : -1);
      item.range = guess::Range::between(past, past);
      const std::shared_ptr<const language::Described> maker = form.maker();
      if (!maker) continue;
      // An input with no rows would not hold a value of a row.
      const auto is_taken = [&](const Input& input) {
        const auto is_of_the_item = [&](const choices::Choice& choice) {
          return maker->description.fields[choice.label].name == item.name;
        };
        return input && std::ranges::any_of(input.tape().choices, is_of_the_item) && takes(input.text());
      };
      Input input = maker->make({.most_values = kMostValues});
      for (std::uint64_t seed = 1; seed <= kDraws && !is_taken(input); ++seed)
        input = maker->make({.mix = choices::Mix{.seed = seed, .least = 2}, .most_values = kMostValues});
      if (!is_taken(input)) continue;
      faults.push_back(fault(least_that(is_taken, input, choices::domain_of(maker), options_).text(),
                             fmt::format("it takes {} = {}, and the statement's {} is {}", item.name, past,
                                         bound.is_high ? "most" : "least", bound.value)));
    }
    return faults;
  }

 private:
  static constexpr std::size_t kMostValues = 1000000;
  static constexpr std::uint64_t kDraws = 3;

  [[nodiscard]] bool takes(const std::string& text) const { return !jury_.inputs.any_objection_to(text); }

  [[nodiscard]] report::JudgeFault fault(std::string text, std::string message) const {
    return {jury_.spec.validators.front().file, "lax", std::move(text), std::nullopt, std::move(message)};
  }

  const Jury& jury_;
  ReduceOptions options_;
};

}  // namespace

std::vector<report::JudgeFault> faults_of_the_validators(const Jury& jury, const SearchOptions& search) {
  if (jury.spec.validators.empty()) return {};
  const ValidatorAudit audit(jury, search);
  std::vector<report::JudgeFault> faults = audit.values_past_bounds();
  if (std::optional<report::JudgeFault> junk = audit.trailing_junk()) faults.push_back(std::move(*junk));
  return faults;
}

}  // namespace rulefuzz::jobs
