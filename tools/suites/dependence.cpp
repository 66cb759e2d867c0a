#include "tools/suites/dependence.hpp"

#include "generators/choices/draft.hpp"
#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::jobs {
namespace {

using choices::List;

constexpr std::size_t kStretches = 8;
constexpr std::size_t kPartsOfAList = kStretches + 2;
constexpr std::size_t kMostKindsOfList = 4;

// The lists of each label, such as all rows of a grid, for the labels that hold the most.
std::vector<std::vector<const List*>> long_lists_of(const Input& input) {
  std::map<choices::Label, std::vector<const List*>> by_label;
  for (const List& list : input.tape().lists) {
    if (list.size() >= kStretches) by_label[list.label].push_back(&list);
  }
  std::vector<std::vector<const List*>> kinds;
  for (auto& entry : by_label) kinds.push_back(std::move(entry.second));
  kinds.resize(std::min(kinds.size(), kMostKindsOfList));
  return kinds;
}

std::pair<std::size_t, std::size_t> spans_of_part(std::size_t part, std::size_t spans) {
  if (part == kStretches) return {0, 1};
  if (part == kStretches + 1) return {spans - 1, spans};
  return {part * spans / kStretches, (part + 1) * spans / kStretches};
}

// As a program sees it that never reads the part: with the simplest values there.
Input without_part(const Input& input, const std::vector<const List*>& lists, std::size_t part) {
  choices::Draft draft(input);
  for (const List* list : lists) {
    const auto [first, end] = spans_of_part(part, list->size());
    for (std::size_t at = list->bounds[first]; at < list->bounds[end]; ++at) {
      const choices::Choice& choice = input.tape().choices[at];
      if (choice.role == choices::Role::number || choice.role == choices::Role::letter) draft[at] = choice.simplest();
    }
  }
  return draft.make();
}

}  // namespace

std::uint64_t parts_that_count(const Jury& jury, const Input& input, const std::string& answer) {
  if (input.maker() == nullptr) return 0;
  const std::vector<std::vector<const List*>> kinds = long_lists_of(input);
  std::uint64_t parts = 0;
  for (std::size_t bit = 0; bit < kinds.size() * kPartsOfAList; ++bit) {
    throw_if_interrupted();
    const Input lesser = without_part(input, kinds[bit / kPartsOfAList], bit % kPartsOfAList);
    if (!lesser || lesser.text() == input.text() || !jury.domain().is_legal(lesser)) continue;
    const Answer other = jury.answers().answer(lesser);
    if (other.is_known() && other.text != answer) parts |= std::uint64_t{1} << bit;
  }
  return parts;
}

}  // namespace rulefuzz::jobs
