#include "tools/suites/dependence.hpp"

#include <bit>
#include <climits>

#include "generators/choices/draft.hpp"
#include "generators/choices/mutate.hpp"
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
  kinds.reserve(by_label.size());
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

// Nothing as soon as fewer than `least` can count. Those that `usually_count` are asked about last.
std::optional<std::uint64_t> enough_parts(const Jury& jury, const Input& input, const std::string& answer, int least,
                                          std::uint64_t usually_count) {
  const auto kinds = input.maker() != nullptr ? long_lists_of(input) : std::vector<std::vector<const List*>>{};
  std::uint64_t parts = (std::uint64_t{1} << kinds.size() * kPartsOfAList) - 1;
  const auto counts = [&](std::size_t bit) {
    const Input lesser = without_part(input, kinds[bit / kPartsOfAList], bit % kPartsOfAList);
    if (!lesser || lesser.text() == input.text() || !jury.domain().is_legal(lesser)) return false;
    const Answer other = jury.answers().answer(lesser);
    return other.is_known() && other.text != answer;
  };
  for (std::uint64_t unasked : {parts & ~usually_count, parts & usually_count}) {
    for (; unasked != 0 && std::popcount(parts) >= least; unasked &= unasked - 1) {
      throw_if_interrupted();
      const int bit = std::countr_zero(unasked);
      if (!counts(bit)) parts &= ~(std::uint64_t{1} << bit);
    }
  }
  return std::popcount(parts) >= least ? std::optional(parts) : std::nullopt;
}

}  // namespace

std::uint64_t parts_that_count(const Jury& jury, const Input& input, const std::string& answer) {
  return *enough_parts(jury, input, answer, 0, 0);
}

std::vector<Input> fragile_large_cases(const Jury& jury, const SuiteOptions& options) {
  constexpr std::size_t kPoolToACase = 40;
  constexpr int kDraws = 10;
  constexpr int kEdits = 30;
  const auto side =
      static_cast<int>(std::min<std::uint64_t>(options.max_size.value_or(INT_MAX), jury.game.largest_size));
  std::vector<Input> cases(jury.game.pool / kPoolToACase);
  parallel_for(options.jobs, cases.size(), [&](std::size_t i) {
    Rng rng(mix(mix(options.seed, 7), i));
    int most = 0;
    std::uint64_t best_parts = 0;
    for (int step = 0; step < kDraws + kEdits; ++step) {
      const Input other = step < kDraws || !cases[i] ? jury.inputs.sources().random({side, side}, rng.next())
                                                     : choices::variant_of(cases[i], rng);
      const Answer answer = jury.domain().is_legal(other) ? jury.answers().answer(other) : Answer{};
      if (!answer.is_known() ||
          (cases[i] && step >= kDraws && other.tape().choices.size() != cases[i].tape().choices.size()))
        continue;
      // A case's worth is the product of its features and its parts.
      const int features = std::popcount(jury.game.features(other));
      const int least = cases[i] ? most / std::max(1, features) + 1 : 0;
      const std::optional<std::uint64_t> parts = enough_parts(jury, other, answer.text, least, best_parts);
      if (parts) std::tie(cases[i], best_parts, most) = std::tuple(other, *parts, features * std::popcount(*parts));
    }
  });
  return cases;
}

std::vector<std::size_t> most_probing(const std::vector<Probing>& cases, std::size_t count) {
  std::map<std::size_t, std::size_t> rejections;
  for (const Probing& one : cases) {
    for (const std::size_t fault : one.faults) ++rejections[fault];
  }
  std::map<std::size_t, std::uint64_t> covered;  // For each fault, the parts.
  // A fault that few cases reject weighs more.
  const auto worth = [&](const Probing& one) {
    std::uint64_t sum = 0;
    for (const std::size_t fault : one.faults)
      sum += std::popcount(one.parts & ~covered[fault]) * (cases.size() + 1 - rejections[fault]);
    return sum;
  };
  std::vector<std::size_t> chosen;
  while (chosen.size() < count && !cases.empty()) {
    const auto best = std::ranges::max_element(cases, {}, worth);
    if (worth(*best) == 0) break;
    for (const std::size_t fault : best->faults) covered[fault] |= best->parts;
    chosen.push_back(best - cases.begin());
  }
  return chosen;
}

}  // namespace rulefuzz::jobs
