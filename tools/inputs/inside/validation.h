// Stands in for BAPCtools' validation.h in input validators, so that they can be run backward.
#ifndef RULEFUZZ_VALIDATION_H
#define RULEFUZZ_VALIDATION_H

// Validators count on these.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "reads.h"

// NOLINTBEGIN: the validators call it by these names and forms.
/// What the values of one name must be to each other.
struct RulefuzzOrder {
  bool is_distinct = false;
  int direction = 0;
};
constexpr RulefuzzOrder operator|(RulefuzzOrder one, RulefuzzOrder other) {
  return {one.is_distinct || other.is_distinct, one.direction != 0 ? one.direction : other.direction};
}
inline constexpr RulefuzzOrder Arbitrary{}, Unique{true}, Increasing{false, 1}, Decreasing{false, -1},
    StrictlyIncreasing{true, 1}, StrictlyDecreasing{true, -1};

enum Separator { Space, Newline };

class InputValidator {
  using Name = const std::string&;
  using Order = RulefuzzOrder;

 public:
  explicit InputValidator(int = 0, char** = nullptr) {}
  InputValidator(const InputValidator&) = delete;
  ~InputValidator() { eof_and_AC(); }

  void space() { rulefuzz_testlib::read_exactly(' '); }
  void newline() { rulefuzz_testlib::read_exactly('\n'); }
  bool peek(char wanted, Name = "") {
    return wanted == '\n' ? rulefuzz_testlib::is_at(wanted) : rulefuzz_testlib::peek_char() == wanted;
  }
  [[noreturn]] void eof_and_AC() {
    rulefuzz_testlib::read_exactly('\0');
    std::exit(0);
  }

  long long read_integer(Name name, long long low, long long high, Order order = {}) {
    // A sorted value is drawn from what is left of its range, or hardly a case would pass.
    const std::set<long long>& earlier = values_of<long long>(name);
    const int gap = order.is_distinct ? 1 : 0;
    if (!earlier.empty() && order.direction > 0) low = std::max(low, *earlier.rbegin() + gap);
    if (!earlier.empty() && order.direction < 0) high = std::min(high, *earlier.begin() - gap);
    return in_order(name, rulefuzz_testlib::read_integer(low, high, name), order);
  }
  long double read_float(Name name, long double low, long double high, Order order = {}) {
    using namespace rulefuzz_testlib;
    return in_order<long double>(name, read_real(low, high, 0, 99, kFixedReal, name), order);
  }
  std::string read_string(Name name, long long fewest, long long most, std::string_view letters = "",
                          Order order = {}) {
    return in_order(name, rulefuzz_testlib::read_text(pattern_of(letters, fewest, most), false, name), order);
  }
  std::string read_line(Name name, long long fewest, long long most, std::string_view letters = "") {
    const std::string line = rulefuzz_testlib::read_text(pattern_of(letters, fewest, most), true, name);
    check(fewest == 0 || (line[0] != ' ' && line[0] != '\t'), name, " starts with white space");
    return line;
  }
  std::string test_strings(const std::vector<std::string>& words, Name name = "") {
    std::string pattern;
    for (const std::string& word : words) pattern += (pattern.empty() ? "" : "|") + escaped(word);
    return rulefuzz_testlib::read_text(pattern, false, name);
  }
  std::string test_string(const std::string& word, Name name = "") { return test_strings({word}, name); }

  std::vector<long long> read_integers(Name name, int count, long long low, long long high, Order order = {},
                                       Separator between = Space) {
    // Distinct sorted values leave room for those after them.
    long long room = order.is_distinct ? count : 0;
    return several<long long>(name, count, between, [&] {
      room = std::max(0LL, room - 1);
      return read_integer(name, low + (order.direction < 0 ? room : 0), high - (order.direction > 0 ? room : 0), order);
    });
  }
  std::vector<long double> read_floats(Name name, int count, long double low, long double high, Order order = {},
                                       Separator between = Space) {
    return several<long double>(name, count, between, [&] { return read_float(name, low, high, order); });
  }
  std::vector<std::string> read_strings(Name name, int count, int fewest, int most, std::string_view letters = "",
                                        Order order = {}, Separator between = Space) {
    return several<std::string>(name, count, between, [&] { return read_string(name, fewest, most, letters, order); });
  }

  template <class... T>
  [[noreturn]] void WA(const T&... why) {
    std::ostringstream text;
    (text << ... << why);
    rulefuzz_testlib::refuse(text.str());
  }
  template <class... T>
  void check(bool holds, const T&... why) {
    if (!holds) WA(why...);
  }
  template <class T>
  void log_constraint(Name, T, T, T) {}

  const bool gen = false;

 private:
  static std::string escaped(std::string_view letters) {
    std::string text;
    for (const char letter : letters) text += {'\\', letter};
    return text;
  }
  static std::string pattern_of(std::string_view letters, long long fewest, long long most) {
    return (letters.empty() ? "[^" : "[" + escaped(letters)) + "]{" + std::to_string(fewest) + "," +
           std::to_string(std::min(most, 1000000000LL)) + "}";
  }

  template <class T>
  static std::set<T>& values_of(Name name) {
    static std::map<std::string, std::set<T>> by_name;
    return by_name[name];
  }
  template <class T>
  T in_order(Name name, const T& value, Order order) {
    if (!order.is_distinct && order.direction == 0) return value;
    std::set<T>& values = values_of<T>(name);
    check(values.insert(value).second || !order.is_distinct, name, " has the value ", value, " twice");
    check(order.direction == 0 || value == (order.direction > 0 ? *values.rbegin() : *values.begin()), name,
          " is out of order");
    return value;
  }
  template <class T, class Read>
  std::vector<T> several(Name name, int count, Separator between, const Read& read) {
    values_of<T>(name).clear();
    std::vector<T> values;
    for (int i = 0; i < count; ++i) {
      if (i > 0) between == Space ? space() : newline();
      values.push_back(read());
    }
    newline();
    return values;
  }
};
// NOLINTEND

#endif
