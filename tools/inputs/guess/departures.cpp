#include "tools/inputs/guess/departures.hpp"

#include <fmt/core.h>

#include "generators/language/described.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::guess {
namespace {

struct Sighted {
  std::vector<std::int64_t> values;
  bool is_a_size = false;
};

// By the names of the items.
std::map<std::string, Sighted> values_read(const language::Described& maker, const std::vector<std::string>& texts) {
  std::map<std::string, Sighted> all;
  for (const std::string& text : texts) {
    const choices::Input input = maker.read_or_empty(text);
    for (std::size_t at = 0; input && at < input.tape().choices.size(); ++at) {
      const choices::Choice& choice = input.tape().choices[at];
      Sighted& sighted = all[maker.description.fields[choice.label].name];
      sighted.values.push_back(choice.value);
      sighted.is_a_size = choice.role == choices::Role::size;
    }
  }
  return all;
}

std::string departure_from(const Form& form, const Regularity& regularity) {
  const Step& step = form.steps[regularity.step];
  if (regularity.trait.empty()) return "`" + step.condition + "` need not hold";
  return fmt::format("{} need not be {}", step.items[regularity.item].name, regularity.trait);
}

Form without_chance_regularities(Form form, const std::vector<std::string>& samples) {
  for (const Regularity& regularity : chance_regularities(form, samples)) form = form.without(regularity);
  return form;
}

}  // namespace

std::vector<Regularity> chance_regularities(const Form& form, const std::vector<std::string>& samples) {
  constexpr std::size_t kMostValuesInOrderByChance = 12;
  constexpr std::size_t kMostCellsByChance = 30;
  std::map<std::string, Sighted> sighted = values_read(*form.maker(), samples);
  std::vector<Regularity> all = form.regularities();
  std::erase_if(all, [&](const Regularity& regularity) {
    const Step& step = form.steps[regularity.step];
    const Item* const item = regularity.trait.empty() ? nullptr : &step.items[regularity.item];
    if (item != nullptr && (item->kind != Item::Kind::number || item->has("permutation"))) return true;
    const std::string rule = form.text_of(regularity);
    std::size_t values = 0;
    for (const std::string_view name : names_and_marks_in(rule))
      values = std::max(values, sighted[std::string(name)].values.size());
    return !is_of_distinctness(rule) &&
           values > (contains_any(rule, {"sorted", "<"}) ? kMostValuesInOrderByChance : kMostCellsByChance);
  });
  return all;
}

Form with_shared_sizes_fixed(Form form, const std::vector<std::string>& samples) {
  if (std::set(samples.begin(), samples.end()).size() < 2) return form;
  std::map<std::string, Sighted> sighted = values_read(*form.maker(), samples);
  const Form free = form;
  for (Item* item : form.items()) {
    const auto& [values, is_a_size] = sighted[item->name];
    if (is_a_size && item->kind == Item::Kind::number && std::ranges::min(values) == std::ranges::max(values))
      item->range = Range::between(values[0], values[0]);
  }
  return form.reads(samples) ? form : free;
}

std::vector<Regularity> regularities_lost(const Form& form, const Form& loose) {
  std::vector<Regularity> lost = form.regularities();
  std::erase_if(lost, [&](const Regularity& regularity) {
    const Step& step = loose.steps[regularity.step];
    return regularity.trait.empty() ? !step.condition.empty() : step.items[regularity.item].has(regularity.trait);
  });
  return lost;
}

Departures::Departures(const Form& form, const Form& loose) : widest_(loose.maker()) {
  for (const Regularity& regularity : regularities_lost(form, loose)) {
    Form keeper = loose;
    Step& step = keeper.steps[regularity.step];
    step.condition = form.steps[regularity.step].condition;
    if (!regularity.trait.empty()) step.items[regularity.item].traits.push_back(regularity.trait);
    rules_.push_back({keeper.maker(), departure_from(form, regularity)});
    loose_ = widest_;
  }
}

Departures::Departures(const Form& form, const std::vector<std::string>& samples)
    : Departures(form, without_chance_regularities(form, samples)) {
  for (const auto& [name, sighted] : values_read(*widest_, samples)) {
    if (sighted.is_a_size) least_counts_[name] = std::ranges::min(sighted.values);
  }
}

std::vector<std::string> Departures::assumed_by(const std::string& input) const {
  std::vector<std::string> assumed;
  if (!widest_->read_or_empty(input)) return assumed;
  for (const auto& [keeper, departure] : rules_) {
    if (!keeper->read_or_empty(input)) assumed.push_back(departure);
  }
  for (const auto& [name, sighted] : values_read(*widest_, {input})) {
    const auto least = least_counts_.find(name);
    if (least != least_counts_.end() && std::ranges::min(sighted.values) < least->second)
      assumed.push_back(fmt::format("{} may be {}, though no sample has less than {}", name,
                                    std::ranges::min(sighted.values), least->second));
  }
  return assumed;
}

}  // namespace rulefuzz::guess
