#include "generators/library/odometer.hpp"

#include <stdexcept>

namespace rulefuzz::detail {

using namespace choices;

void replay(const Numbers& numbers, const std::function<void(Draw&)>& make) {
  const Script none;
  Choices source(none);
  source.tape.choices.reserve(numbers.size());
  try {
    Draw draw(source, &numbers);
    make(draw);
  } catch (const Refusal&) {
    throw std::logic_error(kImpureDraw);
  }
}

Odometer::Run Odometer::run(const std::function<void(Draw&)>& make) {
  const Script script{.most_values = most_choices};
  Choices source(script);
  source.tape.choices = std::move(tape_.choices);
  source.tape.choices.clear();
  Run result = Run::made;
  try {
    Draw draw(source, &given_, Draw::Beyond::lowest);
    make(draw);
  } catch (const Refusal& refusal) {
    result = refusal.is_too_large ? Run::too_large : Run::given_up;
  }
  tape_ = std::move(source.tape);
  if (result != Run::too_large && tape_.choices.size() < given_.size()) throw std::logic_error(kImpureDraw);
  return result;
}

Numbers Odometer::numbers() const {
  Numbers values(tape_.choices.size());
  std::ranges::transform(tape_.choices, values.begin(), &Choice::value);
  return values;
}

bool Odometer::advance() {
  while (!tape_.choices.empty() && tape_.choices.back().value == tape_.choices.back().high) tape_.choices.pop_back();
  if (tape_.choices.empty()) return false;
  given_ = numbers();
  ++given_.back();
  return true;
}

// Knuth's estimate: along a path that is drawn evenly, the product of the ranges is on average the count of all paths.
// So it is k times that count on at most one path in k, and either mark below is met by chance less than once in 10^15.
bool surely_exceeds(std::uint64_t most, const std::function<void(Draw&)>& make) {
  constexpr std::size_t kPaths = 64;
  const double far_beyond = 100 * static_cast<double>(most);
  Rng rng(most);
  std::vector<double> products;
  while (products.size() < kPaths) {
    double& product = products.emplace_back(1);
    for (Numbers path; product <= far_beyond;) {
      const Script script{.most_values = path.size() + kPaths};
      Choices source(script);
      try {
        Draw draw(source, &path, Draw::Beyond::lowest);
        make(draw);
      } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): the tape says how far it came.
      }
      const std::vector<Choice>& made = source.tape.choices;
      if (made.size() <= path.size()) break;
      // Up to the first that has a range: what follows may depend on it.
      for (bool is_fixed = true; is_fixed && path.size() < made.size();) {
        const Choice& next = made[path.size()];
        is_fixed = next.low == next.high;
        product *= static_cast<double>(distance_between(next.low, next.high)) + 1;
        path.push_back(rng.between(next.low, next.high));
      }
    }
  }
  std::ranges::sort(products, std::greater());
  return products[kPaths / 4] > far_beyond || products.back() > 2 * static_cast<double>(most);
}

}  // namespace rulefuzz::detail
