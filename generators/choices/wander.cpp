// Passes stop where every smaller neighbour passes. But a failure has many other forms, of its own size or larger,
// and some of those can be cut down further.
#include <array>

#include "generators/choices/mutate.hpp"
#include "generators/choices/passes.hpp"

namespace rulefuzz::choices {
namespace {

// These were tuned on the faults of the two games, given as descriptions alone.
constexpr std::size_t kTriesPerValue = 200;
constexpr std::size_t kLargestSmallCase = 40;
constexpr std::size_t kSlack = 3;  // Failures this much larger than the best are kept, to mutate.
constexpr std::size_t kMostKept = 20;

std::size_t size_of(const Input& input) { return input.measure().length(); }

// Reduces a failure of its own beside the best one, which it replaces if it gets smaller.
class Wanderer final : public Gate<Input> {
 public:
  explicit Wanderer(Gate<Input>& main) : main_(main), size_(size_of(main.best())), rng_(main.best().measure().hash()) {
    keep(main.best(), size_);
  }

  void wander() {
    const std::size_t budget = size_ <= kLargestSmallCase
                                   ? size_ * tries_worth_making(main_.best(), kTriesPerValue)
                                   : kLargestSmallCase * kLargestSmallCase * kTriesPerValue / 4 / size_;
    std::size_t spent_afresh = 0;
    while (spent_ < budget && !has_gained_) {
      const std::size_t before = spent_;
      const bool is_fresh = 2 * spent_afresh < spent_;
      const Input start = is_fresh ? fresh_case() : neighbour();
      current_size_ = std::numeric_limits<std::size_t>::max();
      if (attempt(start) && is_fresh) cut_quickly(*this);
      if (is_fresh) spent_afresh += spent_ - before;
    }
  }

  [[nodiscard]] const Input& best() const override { return current_; }

  bool attempt(Input candidate) override {
    ++spent_;
    if (!candidate || has_gained_) return false;
    const std::size_t size = size_of(candidate);
    if (size >= current_size_) return false;
    if (size < size_ ? !(has_gained_ = main_.attempt(candidate)) : !main_.fails(candidate)) return false;
    keep(candidate, size);
    current_ = std::move(candidate);
    current_size_ = size;
    return true;
  }

 private:
  // Failures are more common among larger cases.
  Input fresh_case() {
    Script script{.mix = Mix{}, .most_values = 3 * size_};
    if (rng_.percent(70)) script.mix->flavour = rng_.pick(std::array{Flavour::small, Flavour::small, Flavour::uniform});
    Input largest;
    for (int tries = main_.best().maker()->overhead() == 0 ? 30 : 1; tries > 0; --tries) {
      script.mix->seed = rng_.next();
      script.mix->scale = rng_.between<Number>(2, static_cast<Number>(script.most_values));
      Input fresh = main_.best().maker()->make(script);
      if (fresh && (!largest || fresh.text().size() > largest.text().size())) largest = std::move(fresh);
    }
    return largest;
  }

  Input neighbour() {
    std::size_t level = rng_.below(known_.size());
    level = std::min(level, rng_.below(known_.size()));
    const Input parent = rng_.pick(std::next(known_.begin(), static_cast<std::ptrdiff_t>(level))->second);
    const int drawn = rng_.below(100);
    return mutate(parent, drawn < 45 ? Growth::less : drawn < 60 ? Growth::more : Growth::same, rng_);
  }

  void keep(const Input& failure, std::size_t size) {
    if (size > size_ + kSlack) return;
    std::vector<Input>& peers = known_[size];
    if (peers.size() < kMostKept) peers.emplace_back();
    (peers.back() ? peers[rng_.below(peers.size())] : peers.back()) = failure;
  }

  Gate<Input>& main_;
  const std::size_t size_;
  Rng rng_;
  std::map<std::size_t, std::vector<Input>> known_;  // Failures, by their size.
  Input current_;
  std::size_t current_size_ = 0;
  std::size_t spent_ = 0;
  bool has_gained_ = false;
};

}  // namespace

std::size_t tries_worth_making(const Input& best, std::size_t most) {
  constexpr std::size_t kSizeWorthAll = 12;
  if (best.maker() == nullptr || best.maker()->overhead() == 0) return most;
  return most * std::min(size_of(best), kSizeWorthAll) / kSizeWorthAll;
}

void wander(Gate<Input>& gate) { Wanderer(gate).wander(); }

}  // namespace rulefuzz::choices
