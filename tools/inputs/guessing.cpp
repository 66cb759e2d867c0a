#include "tools/inputs/guessing.hpp"

#include "tools/inputs/guess/departures.hpp"
#include "tools/inputs/guess/function_form.hpp"
#include "tools/inputs/guess/guess.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

std::optional<guess::Form> plain_guess(const Specification& spec, const std::vector<std::string>& examples) {
  return spec.house.function ? guess::form_of(*spec.house.function, examples) : guess::form_of(examples);
}

std::string habits_in(const statement::StatedForm& stated) {
  std::vector<std::string> habits;
  for (const guess::Regularity& habit : guess::regularities_lost(stated.habitual, stated.form))
    habits.push_back(stated.habitual.text_of(habit));
  return habits.empty() ? "" : "Most cases also keep what every sample does: " + joined(habits, "; ") + ".\n";
}

std::string gaps_in(const statement::StatedForm& stated) {
  constexpr std::size_t kMostListed = 10;
  std::string text = stated.unbounded.empty() ? ""
                                              : "No bound was read for " + joined(stated.unbounded, ", ") +
                                                    ", so the samples' range stands.\n";
  if (!stated.unread.empty()) text += "These sentences were not understood:\n";
  for (std::size_t index = 0; index < std::min(stated.unread.size(), kMostListed); ++index)
    text += "- " + stated.unread[index] + "\n";
  return stated.unread.size() > kMostListed ? text + "- ...\n" : text;
}

}  // namespace rulefuzz
