#include "tools/inputs/constants.hpp"

#include <cmath>
#include <set>

#include "tools/judge/source_text.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostSourceBytes = 1 << 16;
constexpr std::size_t kLongestWord = 30;

// Notes each number, and each value on the way through a sum of products of powers.
class Arithmetic {
 public:
  explicit Arithmetic(std::string text) : text_(std::move(text)) {}

  void note_all() {
    const auto is_word = [&](std::size_t at) { return std::isalnum(text_[at] & 0x7F) != 0; };
    while (at_ < text_.size()) {
      if (is_at_digit() && (at_ == 0 || !is_word(at_ - 1))) sum();
      ++at_;
    }
  }

  std::set<choices::Number> found;

 private:
  [[nodiscard]] bool is_at_digit() const { return std::isdigit(text_[at_] & 0x7F) != 0; }

  // Only if a number follows.
  bool accept(std::string_view sign) {
    const std::size_t start = at_;
    at_ = std::min(text_.size(), text_.find_first_not_of(' ', at_));
    if (text_.compare(at_, sign.size(), sign) == 0) {
      at_ = std::min(text_.size(), text_.find_first_not_of(' ', at_ + sign.size()));
      if (is_at_digit()) return true;
    }
    at_ = start;
    return false;
  }

  long double noted(long double value) {
    if (std::abs(value) < 9e18L && value == std::floor(value)) found.insert(static_cast<choices::Number>(value));
    return value;
  }

  long double number() {
    char* end = nullptr;
    const long double value = std::strtold(text_.c_str() + at_, &end);
    at_ = std::min(text_.size(), text_.find_first_not_of("LlUu", static_cast<std::size_t>(end - text_.c_str())));
    return noted(value);
  }

  long double power() {
    const long double base = number();
    if (accept("**") || accept("^")) return noted(std::pow(base, number()));
    return accept("<<") ? noted(base * std::pow(2.0L, number())) : base;
  }

  long double product() {
    long double value = power();
    while (accept("*")) value = noted(value * power());
    return value;
  }

  void sum() {
    const long double first = product();
    if (const bool adds = accept("+"); adds || accept("-")) noted(adds ? first + product() : first - product());
  }

  std::string text_;
  std::size_t at_ = 0;
};

std::string without_digit_separators(const std::string& source) {
  std::string text;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const bool is_between_digits =
        at > 0 && std::isdigit(source[at - 1] & 0x7F) != 0 && std::isdigit(source[at + 1] & 0x7F) != 0;
    if (!is_between_digits || (source[at] != '\'' && source[at] != '_')) text += source[at];
  }
  return text;
}

}  // namespace

Constants constants_in(const std::vector<fs::path>& sources) {
  std::set<choices::Number> numbers;
  std::set<std::string> words;
  for (const fs::path& file : sources) {
    const std::string source = without_digit_separators(read_start(file, kMostSourceBytes));
    if (contains(source, {"\0", 1})) continue;
    std::string code = source;
    for (const judge::Token& token : judge::tokens_of(source)) {
      if (!token.is_string()) continue;
      code.replace(token.offset, token.text.size(), token.text.size(), ' ');
      if (token.text.size() > 2 && token.text.size() <= kLongestWord &&
          token.text.find_first_of("%\\") == std::string_view::npos)
        words.emplace(token.text.substr(1, token.text.size() - 2));
    }
    Arithmetic arithmetic(std::move(code));
    arithmetic.note_all();
    numbers.merge(arithmetic.found);
  }
  return {{numbers.begin(), numbers.end()}, {words.begin(), words.end()}};
}

}  // namespace rulefuzz
