#include "generators/choices/tiling.hpp"

#include <span>

#include "generators/choices/draft.hpp"

namespace rulefuzz::choices {
namespace {

constexpr Number kLettersToNumberACopy = 4;
constexpr Number kWidestGadget = Number{1} << 31;  // So that no move overflows.

using Excerpt = std::span<const Choice>;

Excerpt choices_of(const Input& input, const List& list) {
  return Excerpt(input.tape().choices).subspan(list.bounds.front(), list.bounds.back() - list.bounds.front());
}

// Just after the last item of any list that comes before the count.
std::size_t start_of_heading(const Input& input, const Counted& counted) {
  std::size_t start = 0;
  for (const List& list : input.tape().lists) {
    for (const std::size_t bound : list.bounds) start = bound <= counted.at ? std::max(start, bound) : start;
  }
  return start;
}

// The word is padded to the length, and the digits of the copy's number are added to its letters.
void add_renamed(Excerpt word, Number length, Number copy, std::vector<Choice>& given) {
  for (Number place = std::ssize(word) - length; place < std::ssize(word); ++place) {
    Choice& letter = given.emplace_back(word[std::max<Number>(place, 0)]);
    letter.value = ((place < 0 ? 0 : letter.value) + copy) % (letter.high + 1);
    copy /= letter.high + 1;
  }
}

class Tiler {
 public:
  Tiler(const Input& gadget, const Counted& counted, Rng& rng) {
    const std::uint64_t seed = rng.next();
    const bool moves_all = rng.percent(40);
    Number lowest = kWidestGadget;
    Number highest = -kWidestGadget;
    for (const Counted::Member& member : counted.members) {
      for (const Choice& choice : choices_of(gadget, *member.list)) {
        if (choice.role != Role::number || (!moves_all && mix(seed, choice.label) % 2 == 0)) continue;
        moved_.insert(choice.label);
        lowest = std::min(lowest, std::max(choice.value, -kWidestGadget));
        highest = std::max(highest, std::min(choice.value, kWidestGadget));
      }
    }
    stride = moved_.empty() ? 0 : highest - lowest + rng.between(1, 2);
  }

  void add_copy(Excerpt list, Number copy, std::vector<Choice>& given) const {
    for (std::size_t at = 0; at < list.size(); ++at) {
      Choice& choice = given.emplace_back(list[at]);
      if (moved_.contains(choice.label)) choice.value = shifted(choice.value, copy * stride);
      const bool is_a_length = choice.role == Role::size && choice.value > 0 && at + choice.value < list.size() &&
                               list[at + 1].role == Role::letter;
      if (!is_a_length) continue;
      const Excerpt word = list.subspan(at + 1, choice.value);
      at += word.size();
      choice.value = std::min(choice.high, choice.value + kLettersToNumberACopy);
      add_renamed(word, choice.value, copy, given);
    }
  }

  Number stride = 0;

 private:
  std::set<Label> moved_;
};

}  // namespace

Input tiled(const Input& gadget, Number values, Rng& rng) {
  std::vector<Counted> counts;
  for (const std::size_t at : sizes_in(gadget)) {
    if (const Counted counted(gadget, at); counted.size() > 0 && !counted.members.empty() && !counted.is_square())
      counts.push_back(counted);
  }
  if (counts.empty()) return {};
  const Counted& counted = rng.percent(70) ? counts.front() : rng.pick(counts);
  const Excerpt all = gadget.tape().choices;
  const Number copies = std::max<Number>(1, values / std::ssize(all));
  const Tiler tiler(gadget, counted, rng);
  const bool makes_room = rng.percent(70);

  Script script{.mix = Mix{.seed = rng.next()}};
  std::size_t next = 0;
  for (const Counted::Member& member : counted.members) {
    script.given.insert(script.given.end(), all.begin() + static_cast<std::ptrdiff_t>(next),
                        all.begin() + member.list->bounds.front());
    for (Number copy = 0; copy < copies; ++copy) tiler.add_copy(choices_of(gadget, *member.list), copy, script.given);
    next = member.list->bounds.back();
  }
  script.given.insert(script.given.end(), all.begin() + static_cast<std::ptrdiff_t>(next), all.end());
  // The numbers beside the count may bound the values, as a count of vertices does.
  for (std::size_t at = start_of_heading(gadget, counted);
       makes_room && at < counted.members.front().list->bounds.front(); ++at) {
    if (all[at].role != Role::letter) script.given[at].value = shifted(all[at].value, (copies - 1) * tiler.stride);
  }
  script.given[counted.at].value = counted.choice.value * copies;
  return gadget.maker()->make(script);
}

}  // namespace rulefuzz::choices
