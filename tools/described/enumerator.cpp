// Enumerates small inputs by answering the validator's questions in every possible way.
#include "rulefuzz/described/domain.hpp"
#include "rulefuzz/described/reader.hpp"

namespace rulefuzz::described {
namespace {

// Tries that give no input, on top of those that do.
constexpr std::uint64_t kSpareTries = 2500;

class Odometer final : public Source {
 public:
  struct Refused {};

  explicit Odometer(std::size_t values) : values_(values) {}

  Number number(const Item& item, Number low, Number high) override {
    count_value();
    return item.choices.empty() ? choose(low, high) : pick(item);
  }

  void word(const Item& item, Number shortest, Number longest, std::vector<Number>& cells) override {
    count_value();
    for (Number length = choose(shortest, longest); length > 0; --length) cells.push_back(pick(item));
  }

  void end_line() override {}
  [[noreturn]] void reject(const std::string& /*rule*/) override { throw Refused{}; }

  // Returns false once every way has been tried.
  bool advance() {
    while (!digits_.empty() && digits_.back().first == digits_.back().second) digits_.pop_back();
    if (digits_.empty()) return false;
    ++digits_.back().first;
    next_ = used_ = 0;
    return true;
  }

 private:
  void count_value() {
    if (++used_ >= values_) throw Refused{};
  }

  Number choose(Number low, Number high) {
    if (low > high) throw Refused{};
    if (next_ == digits_.size()) digits_.emplace_back(low, high);
    return digits_[next_++].first;
  }

  Number pick(const Item& item) {
    return item.choices[static_cast<std::size_t>(choose(0, std::ssize(item.choices) - 1))];
  }

  std::size_t values_;
  std::vector<std::pair<Number, Number>> digits_;  // Each choice and its highest value.
  std::size_t next_ = 0;
  std::size_t used_ = 0;
};

// Returns whether it came to the end.
bool enumerate(const Description& description, std::size_t values, const std::function<bool(Block)>& visit) {
  Odometer odometer(values);
  std::uint64_t spare = kSpareTries;
  do {
    std::optional<Block> block;
    try {
      block = read_block(description, odometer);
    } catch (const Odometer::Refused&) {
      if (--spare == 0) return false;
      continue;
    }
    spare += 4;
    if (!visit(std::move(*block))) return false;
  } while (odometer.advance());
  return true;
}

}  // namespace

Enumerator<Block> enumerator_for(const std::shared_ptr<const Description>& description) {
  static constexpr std::size_t kMostValues = 24;  // Beyond this there are always too many, and each try is slow.
  const auto count_below = [description](std::size_t values, std::uint64_t cap) {
    std::uint64_t count = 0;
    return values <= kMostValues && enumerate(*description, values, [&](const Block&) { return ++count <= cap; })
               ? count
               : cap + 1;
  };
  const auto visit_below = [description](std::size_t values, const std::function<bool(Block)>& visit) {
    enumerate(*description, std::min(values, kMostValues), visit);
  };
  return {count_below, visit_below};
}

}  // namespace rulefuzz::described
