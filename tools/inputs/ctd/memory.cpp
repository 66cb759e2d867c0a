#include "tools/inputs/ctd/memory.hpp"

#include <algorithm>
#include <cmath>

#include "rulefuzz/engine/workers.hpp"

namespace rulefuzz::ctd {
namespace {

using choices::Refusal;
using enum Kind;

constexpr std::size_t kMostBits = 1 << 23;

mpz_class worked_out(Kind kind, const mpz_class& a, const mpz_class& b) {
  if (kind == add) return a + b;
  if (kind == subtract) return a - b;
  const std::size_t bits = mpz_sizeinbase(a.get_mpz_t(), 2);
  if (bits > kMostBits || (kind == power && b * bits > kMostBits)) throw Refusal{"a number has too many digits", true};
  if (kind == multiply) return a * b;
  if (kind == power ? b < 0 : b == 0) throw Refusal{"the script divides by zero, or has a negative power"};
  if (kind != power) return kind == divide ? mpz_class(a / b) : mpz_class(a % b);
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), a.get_mpz_t(), b.get_ui());
  return result;
}

long double worked_out(Kind kind, long double a, long double b) {
  switch (kind) {
    case add: return a + b;
    case subtract: return a - b;
    case multiply: return a * b;
    case divide: return a / b;
    case power: return std::pow(a, b);
    default: throw Refusal{"the script takes the remainder of a real"};
  }
}

// Roughly, with its place in a map.
std::size_t bytes_of(const Value& value) {
  constexpr std::size_t kBytesOfAnEntry = 160;
  if (const auto* number = std::get_if<mpz_class>(&value)) return kBytesOfAnEntry + 8 * mpz_size(number->get_mpz_t());
  return kBytesOfAnEntry + (std::holds_alternative<std::string>(value) ? std::get<std::string>(value).size() : 0);
}

// Work on a long number or word counts as many steps.
std::size_t steps_for(const Value& value) { return bytes_of(value) / 256; }

bool are_integers(const Value& a, const Value& b) {
  return std::holds_alternative<mpz_class>(a) && std::holds_alternative<mpz_class>(b);
}

int compare(const Value& a, const Value& b) {
  if (are_integers(a, b)) return cmp(integer_of(a), integer_of(b));
  if (std::holds_alternative<std::string>(a)) return text_of(a).compare(text_of(b));
  return static_cast<int>(real_of(a) > real_of(b)) - static_cast<int>(real_of(a) < real_of(b));
}

}  // namespace

const mpz_class& integer_of(const Value& value) {
  if (const auto* number = std::get_if<mpz_class>(&value)) return *number;
  throw Refusal{"the script needs a whole number here"};
}

long double real_of(const Value& value) {
  if (const auto* number = std::get_if<long double>(&value)) return *number;
  const mpz_class& whole = integer_of(value);
  return whole.fits_slong_p() ? static_cast<long double>(whole.get_si())
                              : std::strtold(whole.get_str().c_str(), nullptr);
}

const std::string& text_of(const Value& value) {
  if (const auto* word = std::get_if<std::string>(&value)) return *word;
  throw Refusal{"the script needs a string here"};
}

void Memory::spend(std::size_t steps) const {
  constexpr std::size_t kMostSteps = 200'000'000;
  throw_if_interrupted();
  steps_ += steps;
  if (steps_ > std::min(kMostSteps, allowance_.steps + allowance_.steps_per_byte * text_bytes_))
    throw Runaway{"the script does not end"};
}

Memory::Key Memory::key_of(const Node& variable) const {
  Key key;
  key.reserve(variable.operands.size());
  for (const Node& index : variable.operands) key.push_back(integer_of(value_of(index)).get_si());
  return key;
}

Value Memory::value_of(const Node& expression) const {
  const std::vector<Node>& operands = expression.operands;
  switch (expression.kind) {
    case integer: return mpz_class(expression.word, 10);
    case real: return std::strtold(expression.word.c_str(), nullptr);
    case text: return expression.word;
    case length: return mpz_class(text_of(value_of(operands[0])).size());
    case variable: {
      const auto found = arrays_[expression.slot].find(key_of(expression));
      if (found == arrays_[expression.slot].end()) throw Refusal{expression.word + " has no value here"};
      spend(steps_for(found->second));
      return found->second;
    }
    default:
      if (expression.kind < add || expression.kind > negate) throw Refusal{"the script needs a value here"};
  }
  const Kind kind = expression.kind == negate ? subtract : expression.kind;
  const Value a = expression.kind == negate ? Value(mpz_class()) : value_of(operands[0]);
  const Value b = value_of(operands.back());
  if (!are_integers(a, b)) return worked_out(kind, real_of(a), real_of(b));
  Value result = worked_out(kind, integer_of(a), integer_of(b));
  spend(16 * steps_for(result));
  return result;
}

bool Memory::holds(const Node& test) const {
  const std::vector<Node>& operands = test.operands;
  const auto order = [&] {
    const Value first = value_of(operands[0]);
    return compare(first, value_of(operands[1]));
  };
  switch (test.kind) {
    case less: return order() < 0;
    case at_most: return order() <= 0;
    case greater: return order() > 0;
    case at_least: return order() >= 0;
    case equal: return order() == 0;
    case unequal: return order() != 0;
    case both: return holds(operands[0]) && holds(operands[1]);
    case either: return holds(operands[0]) || holds(operands[1]);
    case negation: return !holds(operands[0]);
    case is_end:
    case match: return look_ahead_(test);
    case unique: return are_unique(operands);
    case in_array: {
      const Value wanted = value_of(operands[0]);
      spend(arrays_[operands[1].slot].size() / 16);
      return std::ranges::any_of(arrays_[operands[1].slot],
                                 [&](const auto& entry) { return compare(entry.second, wanted) == 0; });
    }
    default: throw Refusal{"the script needs a test here"};
  }
}

bool Memory::are_unique(const std::vector<Node>& variables) const {
  std::vector<std::vector<const Value*>> tuples(arrays_[variables[0].slot].size());
  spend(tuples.size());
  for (const Node& name : variables) {
    if (arrays_[name.slot].size() != tuples.size()) return false;
    auto tuple = tuples.begin();
    for (const auto& entry : arrays_[name.slot]) (tuple++)->push_back(&entry.second);
  }
  const auto is_less = [](const auto& a, const auto& b) {
    return std::ranges::lexicographical_compare(a, b, [](const Value* x, const Value* y) { return *x < *y; });
  };
  std::ranges::sort(tuples, is_less);
  return std::ranges::adjacent_find(tuples, std::not_fn(is_less)) == tuples.end();
}

void Memory::unset(const Node& variable) {
  for (const auto& entry : arrays_[variable.slot]) kept_bytes_ -= std::min(kept_bytes_, bytes_of(entry.second));
  arrays_[variable.slot].clear();
}

void Memory::assign(const Node& variable, Value value) {
  constexpr std::size_t kBytesForAnyText = 200 << 20;
  constexpr std::size_t kBytesToAByte = 400;
  const auto [entry, is_new] = arrays_[variable.slot].try_emplace(key_of(variable));
  kept_bytes_ += bytes_of(value) - (is_new ? 0 : std::min(kept_bytes_, bytes_of(entry->second)));
  if (kept_bytes_ > kBytesForAnyText + kBytesToAByte * text_bytes_) throw Runaway{"the script keeps too many values"};
  undo_.push_back({variable.slot, entry->first, is_new ? std::nullopt : std::optional(std::move(entry->second))});
  entry->second = std::move(value);
}

void Memory::undo_round() {
  for (; !undo_.empty(); undo_.pop_back()) {
    auto& [slot, key, before] = undo_.back();
    before ? void(arrays_[slot][key] = std::move(*before)) : void(arrays_[slot].erase(key));
  }
}

}  // namespace rulefuzz::ctd
