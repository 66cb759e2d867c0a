#include "generators/choices/maker.hpp"

#include <algorithm>

#include "generators/choices/draw.hpp"

namespace rulefuzz::choices {
namespace {

// A real counts as the whole number of its last place. Nothing for a word.
std::optional<Number> number_in(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  word.remove_prefix(is_negative ? 1 : 0);
  if (word.empty() || word.front() == '.' || word.back() == '.') return std::nullopt;
  Number value = 0;
  for (const char c : word) {
    if (c == '.') continue;
    if (c < '0' || c > '9') return std::nullopt;
    if (__builtin_mul_overflow(value, 10, &value) || __builtin_add_overflow(value, c - '0', &value))
      value = std::numeric_limits<Number>::max();
  }
  return is_negative ? -value : value;
}

// As a function's arguments have. A word of brackets alone is none.
bool has_json_lists(std::string_view text, bool has_alphabets) {
  const std::size_t start = text.starts_with('[') ? 0 : text.find("\n[");
  if (start == std::string_view::npos) return false;
  const std::string_view line = text.substr(start, text.find('\n', start + 1) - start);
  return line.ends_with(']') &&
         (line.find_first_of("0123456789,\"e") != std::string_view::npos || (!has_alphabets && line.ends_with("[]")));
}

}  // namespace

Input::Input(Made made, std::shared_ptr<const Maker> maker) {
  if (made.refusal) return;
  made_ = std::make_shared<const Made>(std::move(made));
  maker_ = std::move(maker);
}

Measure Input::measure() const {
  Measure measure;
  if (!made_) return {.values = std::numeric_limits<std::size_t>::max()};
  // Letters weigh by their place in the maker's alphabet, where it has one.
  for (const Choice& choice : tape().choices) {
    if (choice.role == Role::letter) measure.add_letter(choice.value);
  }
  const bool has_alphabets = measure.letters > 0;
  const std::string& all = text();
  const bool is_json = has_json_lists(all, has_alphabets);
  const auto is_a_gap = [is_json](char c) {
    return static_cast<unsigned char>(c) <= ' ' || (is_json && (c == '[' || c == ']' || c == ','));
  };
  if (is_json) measure.letters += static_cast<std::size_t>(std::ranges::count(all, '['));
  for (std::size_t start = 0, end = 0; start < all.size(); start = end + 1) {
    for (end = start; end < all.size() && !is_a_gap(all[end]);) ++end;
    const std::string_view word(all.data() + start, end - start);
    if (word.empty()) continue;
    const std::optional<Number> number = number_in(word);
    if (number) measure.add_cell(*number);
    // Letters that happen to be digits may be too many for a number, or start with 0.
    if (number && word.size() < 19 && (word.size() == 1 || word[0] != '0')) continue;
    measure.values += number ? 0 : 1;
    for (const char letter : word) {
      if (has_alphabets) {
        measure.dictionary.push_back(letter);
      } else {
        measure.add_letter(static_cast<unsigned char>(letter) - ' ');
      }
    }
    measure.dictionary.push_back(0);
  }
  return measure;
}

std::vector<Tape> Maker::examples() const {
  constexpr std::uint64_t kExamples = 24;
  std::vector<Tape> tapes;
  for (std::uint64_t i = 0; i < kExamples; ++i) {
    Made made = draw(*this, {.seed = mix(i, 0), .scale = 3 + static_cast<Number>(i % 6)});
    if (!made.refusal) tapes.push_back(std::move(made.tape));
  }
  return tapes;
}

const Shape& Maker::shape() const {
  std::call_once(learning_, [this] { shape_ = learn_shape(examples()); });
  return shape_;
}

}  // namespace rulefuzz::choices
