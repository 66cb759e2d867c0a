#include "generators/choices/draft.hpp"

namespace rulefuzz::choices {
namespace {

// The edges of a tree lack the first vertex, so span i belongs to thing i + 1.
std::size_t span_of(std::size_t thing, std::size_t count, const Counted::Member& member) {
  const auto span =
      static_cast<std::size_t>(std::max<Number>(0, static_cast<Number>(thing) + std::min<Number>(member.offset, 0)));
  return std::min(span, member.list->size() - std::min(count, member.list->size()));
}

}  // namespace

Counted::Counted(const Input& input, std::size_t place) : at(place), choice(input.tape().choices[place]) {
  const Tape& tape = input.tape();
  const auto count = input.maker()->shape().find(choice.label);
  if (count == input.maker()->shape().end()) return;
  std::size_t end = at + 1;
  for (; end < tape.choices.size() && tape.choices[end].label != choice.label; ++end) {
    if (count->second.twins.contains(tape.choices[end].label)) twins.push_back(end);
    const auto index = count->second.indices.find(tape.choices[end].label);
    if (index != count->second.indices.end()) indices.push_back({end, index->second});
  }
  std::size_t outer_end = 0;
  auto list =
      std::ranges::upper_bound(tape.lists, at, {}, [](const List& any) { return std::size_t{any.bounds.front()}; });
  for (; list != tape.lists.end() && list->bounds.front() <= end; ++list) {
    const auto offset = count->second.lists.find(list->label);
    if (offset == count->second.lists.end()) continue;
    members.push_back({&*list, offset->second, list->bounds.front() < outer_end});
    outer_end = std::max<std::size_t>(outer_end, list->bounds.back());
  }
}

std::size_t Counted::size() const { return static_cast<std::size_t>(std::clamp<Number>(choice.value, 0, kMaxChoices)); }

bool Counted::is_square() const { return std::ranges::any_of(members, &Member::is_inner); }

Draft::Draft(const Input& input) : input_(input), choices_(input.tape().choices), is_erased_(choices_.size()) {}

void Draft::erase(std::size_t first, std::size_t end) {
  std::fill(is_erased_.begin() + static_cast<std::ptrdiff_t>(first),
            is_erased_.begin() + static_cast<std::ptrdiff_t>(end), true);
}

void Draft::cut(const Counted& counted, const Cut& cut) {
  choices_[counted.at].value -= static_cast<Number>(cut.count);
  for (const std::size_t twin : counted.twins) choices_[twin].value -= static_cast<Number>(cut.count);
  for (const Counted::Member& member : counted.members) {
    const std::size_t first =
        span_of(member.is_inner ? cut.first_column.value_or(cut.first) : cut.first, cut.count, member);
    erase(member.list->bounds[first], member.list->bounds[std::min(first + cut.count, member.list->size())]);
  }
  if (!cut.renumbers) return;
  for (const auto [at, base] : counted.indices) {
    // One that pointed into the gap points to what stands before it.
    const Number past = choices_[at].value - base - static_cast<Number>(cut.first);
    if (past >= 0) choices_[at].value -= std::min(past + (cut.first > 0 ? 1 : 0), static_cast<Number>(cut.count));
  }
}

void Draft::repeat(const Counted& counted, std::size_t span, std::size_t copies) {
  const auto more = static_cast<Number>(copies);
  choices_[counted.at].value += more;
  for (const std::size_t twin : counted.twins) choices_[twin].value += more;
  for (const Counted::Member& member : counted.members) {
    const std::size_t own = span_of(span, 1, member);
    if (member.list->size() > 0) doubled_[member.list->bounds[own + 1]] = {member.list->bounds[own], copies};
  }
  for (const auto [at, base] : counted.indices)
    choices_[at].value += choices_[at].value - base > static_cast<Number>(span) ? more : 0;
}

void Draft::repeat_whole(const Counted& counted, std::size_t copies) {
  const auto more = static_cast<Number>(copies * counted.size());
  choices_[counted.at].value += more;
  for (const std::size_t twin : counted.twins) choices_[twin].value += more;
  for (const Counted::Member& member : counted.members) {
    if (member.list->size() > 0) doubled_[member.list->bounds.back()] = {member.list->bounds.front(), copies};
  }
}

Input Draft::make(std::optional<Mix> mix) const {
  Script script{.mix = std::move(mix)};
  script.given.reserve(choices_.size());
  auto doubled = doubled_.begin();
  for (std::size_t at = 0; at < choices_.size(); ++at) {
    if (!is_erased_[at]) script.given.push_back(choices_[at]);
    for (; doubled != doubled_.end() && doubled->first <= at + 1; ++doubled) {
      const auto start = choices_.begin() + static_cast<std::ptrdiff_t>(doubled->second.start);
      for (std::size_t copy = 0; copy < doubled->second.count && script.given.size() < kMaxChoices; ++copy)
        script.given.insert(script.given.end(), start, choices_.begin() + static_cast<std::ptrdiff_t>(doubled->first));
    }
  }
  return input_.maker()->make(script);
}

std::vector<std::size_t> sizes_in(const Input& input) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < input.tape().choices.size(); ++at) {
    if (input.tape().choices[at].role == Role::size) places.push_back(at);
  }
  return places;
}

}  // namespace rulefuzz::choices
