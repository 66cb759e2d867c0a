#include "generators/language/cells.hpp"

#include <limits>
#include <numeric>

#include "generators/language/intervals.hpp"

namespace rulefuzz::language {
namespace {

std::vector<std::size_t> places_taken_by(const Scope::Entries& entries) {
  std::vector<std::size_t> places;
  for (const Entry& entry : entries) {
    for (std::size_t cell = 0; cell < entry.count && !entry.computed; ++cell) places.push_back(entry.first + cell);
  }
  return places;
}

}  // namespace

Cells::Cells(Medium& medium, const Name& name, Scope::Entries entries)
    : medium_(medium),
      scope_(medium.scope),
      upheld_(medium.upheld),
      tape_(medium.choices.tape.choices),
      rng_(medium.choices.rng()),
      is_a_row_(name.dimensions == 1),
      entries_(entries) {}

std::vector<std::size_t> Cells::all_places() const { return places_taken_by(entries_); }

Number Cells::key_at(std::size_t place) const { return static_cast<Number>(scope_.value_at(place)); }

void Cells::set(std::size_t place, Wide value) {
  tape_[place].value = static_cast<Number>(std::clamp<Wide>(value, tape_[place].low, tape_[place].high));
  medium_.is_mended = true;
}

std::vector<std::size_t> Cells::free_places() {
  std::vector<std::size_t> places = all_places();
  places.erase(
      std::remove_if(places.begin(), places.end(), [&](std::size_t place) { return upheld_.pinned.count(place) > 0; }),
      places.end());
  rng_.shuffle(places);
  return places;
}

bool Cells::try_values(std::size_t place, std::vector<Wide> values, const std::function<bool()>& fits) {
  const Choice before = tape_[place];
  const std::size_t options = medium_.fields[before.label].options.size();
  if (options > 0) {
    values.resize(options);
    std::iota(values.begin(), values.end(), 0);
    const std::optional<choices::Mix>& mix = medium_.choices.script().mix;
    if (mix && mix->flavour != choices::Flavour::lowest) rng_.shuffle(values);
  } else {
    values.insert(values.end(), {Wide{before.value} + 1, Wide{before.value} - 1});
    for (Wide gap = Wide{before.value} - before.simplest(); gap != 0;) values.push_back(before.simplest() + (gap /= 2));
    for (int i = 0; i < 12 && before.role != Role::size; ++i) values.push_back(rng_.between(before.low, before.high));
  }
  for (const Wide value : values) {
    if (value < before.low || value > before.high) continue;
    set(place, value);
    if (fits()) return true;
  }
  tape_[place] = before;
  return false;
}

void Cells::sort(const std::function<bool(Wide, Wide)>& comes_first) {
  const std::vector<std::size_t> places = all_places();
  std::vector<Number> values(places.size());
  std::transform(places.begin(), places.end(), values.begin(), [&](std::size_t place) { return tape_[place].value; });
  const Field& field = medium_.fields[tape_[places.front()].label];
  std::sort(values.begin(), values.end(),
            [&](Number a, Number b) { return comes_first(field.value_of(a), field.value_of(b)); });
  for (std::size_t i = 0; i < places.size(); ++i) set(places[i], values[i]);
}

// Cells that an earlier condition has counted stay as they are, and none are made that one has capped.
void Cells::change_count(Wide counted, Wide missing) {
  const auto is_capped = [this](Wide value) { return upheld_.counted.count(value) > 0 && upheld_.counted.at(value); };
  for (const std::size_t place : free_places()) {
    if (missing == 0) return;
    if (missing > 0 ? upheld_.counted.count(scope_.value_at(place)) > 0 || scope_.value_at(place) == counted
                    : scope_.value_at(place) != counted)
      continue;
    const auto fits = [&] {
      return missing > 0 ? scope_.value_at(place) == counted
                         : scope_.value_at(place) != counted && !is_capped(scope_.value_at(place));
    };
    if (try_values(place, {counted}, fits)) missing += missing > 0 ? -1 : 1;
  }
}

// Evenly at first, and then by whichever cells have room.
void Cells::change_sum(Wide missing) {
  const std::vector<std::size_t> places = free_places();
  for (const bool is_even : {true, false}) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      const Wide before = scope_.value_at(places[i]);
      set(places[i], tape_[places[i]].value + missing / static_cast<Wide>(is_even ? places.size() - i : 1));
      missing -= scope_.value_at(places[i]) - before;
    }
  }
}

// Once a few tries find no free value, most are taken. From then on the lowest free one is found by counting up.
void Cells::limit_frequency(const std::vector<std::size_t>& places, Wide most, Tally taken) {
  taken.reserve(taken.size() + places.size());
  Number highest = std::numeric_limits<Number>::min();
  std::optional<Number> lowest_free;
  for (const std::size_t place : places) {
    const auto is_free = [&] { return taken[key_at(place)] < most; };
    if (!is_free() && (lowest_free || !try_values(place, {static_cast<Wide>(highest) + 1}, is_free))) {
      set(place, lowest_free.value_or(tape_[place].low));
      while (!is_free() && tape_[place].value < tape_[place].high) ++tape_[place].value;
      if (!is_free()) return;
      lowest_free = tape_[place].value;
    }
    ++taken[key_at(place)];
    highest = std::max(highest, tape_[place].value);
  }
}

// So many cells give up a value that another has too.
void Cells::add_kinds(Wide missing) {
  Tally kept;
  std::vector<std::size_t> changed;
  for (const std::size_t place : free_places()) {
    if (kept[key_at(place)]++ > 0 && missing-- > 0) changed.push_back(place);
  }
  limit_frequency(changed, 1, std::move(kept));
}

// The cells of the dropped kinds go to the rarest of the others.
void Cells::drop_kinds(Wide surplus) {
  std::map<Number, std::vector<std::size_t>> places_by_choice;
  for (const std::size_t place : all_places()) places_by_choice[tape_[place].value].push_back(place);
  std::vector<std::size_t> changed;
  for (; surplus > 0 && places_by_choice.size() > 1; --surplus) {
    const auto highest = places_by_choice.extract(std::prev(places_by_choice.end()));
    changed.insert(changed.end(), highest.mapped().begin(), highest.mapped().end());
  }
  std::set<std::pair<std::size_t, Number>> by_rarity;
  for (const auto& [choice, places] : places_by_choice) by_rarity.emplace(places.size(), choice);
  for (const std::size_t place : changed) {
    const auto [times, choice] = by_rarity.extract(by_rarity.begin()).value();
    set(place, choice);
    by_rarity.emplace(times + 1, choice);
  }
}

// A cell keeps its value if the other list has one to spare.
void Cells::rearrange(Tally wanted) {
  std::vector<std::size_t> changed;
  for (const std::size_t place : free_places()) {
    if (wanted[key_at(place)]-- <= 0) changed.push_back(place);
  }
  for (const auto& entry : std::map(wanted.begin(), wanted.end())) {
    for (Wide left = entry.second; left > 0 && !changed.empty(); --left, changed.pop_back())
      try_values(changed.back(), {entry.first}, [&] { return key_at(changed.back()) == entry.first; });
  }
}

// A bracket stays as it is unless it closes nothing, closes another kind, or could not be closed in time.
void Cells::balance() {
  const auto bracket_at = [&](std::size_t place) { return bracket_of(scope_.value_at(place)); };
  std::vector<std::size_t> places;
  for (const std::size_t place : all_places()) {
    if (bracket_at(place) < kBrackets.size()) places.push_back(place);
  }
  if (places.size() % 2 == 1) {
    if (!try_values(places.back(), {}, [&] { return bracket_at(places.back()) == kBrackets.size(); })) return;
    places.pop_back();
  }
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < places.size(); ++at) {
    const std::size_t own = bracket_at(places[at]);
    const bool opens = open.empty() || (own % 2 == 0 && open.size() < places.size() - at);
    const std::size_t wanted = opens ? own - own % 2 : open.back() + 1;
    opens ? open.push_back(wanted) : open.pop_back();
    if (own != wanted) try_values(places[at], {}, [&] { return bracket_at(places[at]) == wanted; });
  }
}

void Cells::keep_distinct(std::size_t place, Number before) {
  if (!upheld_.is_distinct || !is_a_row_) return;
  for (const std::size_t other : all_places()) {
    if (other != place && tape_[other].value == tape_[place].value) return set(other, before);
  }
}

// The range of a last end rests on its first, so they are not clamped. The run that follows any mending checks them.
void Cells::part_intervals(const Scope::Entries& first_ends) {
  const auto has_options = [this](std::size_t place) { return !medium_.fields[tape_[place].label].options.empty(); };
  const std::vector<std::size_t> firsts = places_taken_by(first_ends);
  const std::vector<std::size_t> lasts = all_places();
  if (firsts.size() != lasts.size() || has_options(firsts.front()) || has_options(lasts.front())) return;
  std::vector<Interval> intervals(firsts.size());
  for (std::size_t at = 0; at < firsts.size(); ++at) intervals[at] = {tape_[firsts[at]].value, tape_[lasts[at]].value};
  move_apart(intervals, {tape_[firsts.front()].low, tape_[lasts.front()].high});
  for (std::size_t at = 0; at < firsts.size(); ++at) {
    tape_[firsts[at]].value = static_cast<Number>(intervals[at].first);
    tape_[lasts[at]].value = static_cast<Number>(intervals[at].last);
  }
  medium_.is_mended = true;
}

}  // namespace rulefuzz::language
