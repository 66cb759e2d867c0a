// Stands in for testlib.h in validators and generators. Each read or random number is a choice that rulefuzz makes,
// so a validator can be run backward, and a generator's output can be shrunk. testlib_runtime.cpp has the rest.
#ifndef RULEFUZZ_TESTLIB_H
#define RULEFUZZ_TESTLIB_H

// Programs count on these, as the real header includes them.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "reads.h"

// NOLINTBEGIN: testlib chose these names and forms.
namespace rulefuzz_testlib {
template <class T>
void print(const T& value, ...) {
  std::cout << value;
}
template <class T>
auto print(const T& values, int)
    -> decltype(void(values.begin()), typename std::enable_if<!std::is_convertible<T, std::string>::value>::type()) {
  for (auto at = values.begin(); at != values.end(); ++at)
    print(*at, (std::cout << (at == values.begin() ? "" : " "), 0));
}
}  // namespace rulefuzz_testlib

#define RULEFUZZ_FORMATTED(last, text)                                   \
  va_list arguments;                                                     \
  va_start(arguments, last);                                             \
  const std::string text = rulefuzz_testlib::formatted(last, arguments); \
  va_end(arguments)

enum TResult { _ok, _wa, _pe, _fail };
const char LF = '\n', CR = '\r', SPACE = ' ', TAB = '\t';
const int EOFC = 255;

inline std::string rulefuzz_format(const char* form, ...) {
  RULEFUZZ_FORMATTED(form, text);
  return text;
}
template <class... T>
std::string format(const std::string& form, T... values) {
  return rulefuzz_format(form.c_str(), values...);
}
[[noreturn]] inline void quit(TResult result, const std::string& why) {
  if (result == _ok) std::exit(0);
  rulefuzz_testlib::refuse(why);
}
[[noreturn]] inline void quitf(TResult result, const char* form, ...) {
  RULEFUZZ_FORMATTED(form, why);
  quit(result, why);
}
inline void ensuref(bool holds, const char* form, ...) {
  if (holds) return;
  RULEFUZZ_FORMATTED(form, why);
  rulefuzz_testlib::refuse(why);
}
#define ensure(condition) ensuref(condition, "%s", "Condition failed: \"" #condition "\"")
#define quitif(condition, result, ...) ((condition) ? quitf(result, __VA_ARGS__) : void())

inline void registerValidation(int = 0, char** = nullptr) {}
inline void registerGen(int, char**, int = 1) {}
inline void prepareOpts(int, char**) {}
inline void setTestCase(int) {}
inline void unsetTestCase() {}
inline void suppressEnsureNoUnusedOpts() {}
inline void ensureNoUnusedOpts() {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}
inline void startTest(int) { rulefuzz_testlib::refuse("startTest() writes files, and only the real testlib.h has it"); }

struct Validator {
  std::string testset() const { return named("testset"); }
  std::string group() const { return named("group"); }

 private:
  static std::string named(const char* name) {
    const char* const value = rulefuzz_testlib::option(name);
    return value != nullptr ? value : "";
  }
};
static Validator validator;

class pattern {
 public:
  explicit pattern(std::string text) : text_(std::move(text)) {}
  bool matches(const std::string& text) const { return rulefuzz_testlib::matches(text_, text); }
  std::string src() const { return text_; }

 private:
  std::string text_;
};

struct InStream {
  using Name = const std::string&;
  long long readLong(long long low, long long high, Name name = "") {
    return rulefuzz_testlib::read_integer(low, high, name);
  }
  long long readLong() { return readLong(LLONG_MIN + 1, LLONG_MAX); }
  int readInt(int low = INT_MIN, int high = INT_MAX, Name name = "") {
    return static_cast<int>(readLong(low, high, name));
  }
  int readInteger(int low = INT_MIN, int high = INT_MAX, Name name = "") { return readInt(low, high, name); }
  unsigned long long readUnsignedLong(unsigned long long low = 0, unsigned long long high = ULLONG_MAX,
                                      Name name = "") {
    return rulefuzz_testlib::read_unsigned(low, high, name);
  }
  double readStrictDouble(double low, double high, int fewest, int most, Name name = "") {
    return rulefuzz_testlib::read_real(low, high, fewest, most, rulefuzz_testlib::kFixedReal, name);
  }
  double readStrictReal(double low, double high, int fewest, int most, Name name = "") {
    return readStrictDouble(low, high, fewest, most, name);
  }
  double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "") {
    return rulefuzz_testlib::read_real(low, high, 0, 99, rulefuzz_testlib::kAnyReal, name);
  }
  double readReal(double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "") {
    return readDouble(low, high, name);
  }

  std::string readToken(Name form = "[^]+", Name name = "") { return rulefuzz_testlib::read_text(form, false, name); }
  std::string readWord(Name form = "[^]+", Name name = "") { return readToken(form, name); }
  std::string readLine(Name form = "[^]*", Name name = "") { return rulefuzz_testlib::read_text(form, true, name); }
  std::string readString(Name form = "[^]*", Name name = "") { return readLine(form, name); }
  std::string readToken(const pattern& form, Name name = "") { return readToken(form.src(), name); }
  std::string readWord(const pattern& form, Name name = "") { return readToken(form.src(), name); }
  std::string readLine(const pattern& form, Name name = "") { return readLine(form.src(), name); }
  std::string readString(const pattern& form, Name name = "") { return readLine(form.src(), name); }

  template <class Read>
  auto several(int count, bool are_lines, const Read& read) -> std::vector<decltype(read())> {
    ensuref(count >= 0, "a count is negative");
    std::vector<decltype(read())> values;
    for (int i = 0; i < count; ++i) {
      if (i > 0 && !are_lines) readSpace();
      values.push_back(read());
    }
    return values;
  }
  std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, Name name = "", int = 1) {
    return several(count, false, [&] { return readInt(low, high, name); });
  }
  std::vector<int> readIntegers(int count, int low = INT_MIN, int high = INT_MAX, Name name = "", int = 1) {
    return readInts(count, low, high, name);
  }
  std::vector<long long> readLongs(int count, long long low = LLONG_MIN + 1, long long high = LLONG_MAX, Name name = "",
                                   int = 1) {
    return several(count, false, [&] { return readLong(low, high, name); });
  }
  std::vector<unsigned long long> readUnsignedLongs(int count, unsigned long long low = 0,
                                                    unsigned long long high = ULLONG_MAX, Name name = "", int = 1) {
    return several(count, false, [&] { return readUnsignedLong(low, high, name); });
  }
  std::vector<double> readDoubles(int count, double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "", int = 1) {
    return several(count, false, [&] { return readDouble(low, high, name); });
  }
  template <class... T>
  std::vector<double> readReals(T... given) {
    return readDoubles(given...);
  }
  template <class... T>
  std::vector<double> readStrictReals(T... given) {
    return readStrictDoubles(given...);
  }
  template <class... T>
  std::vector<std::string> readStrings(T... given) {
    return readLines(given...);
  }
  std::vector<double> readStrictDoubles(int count, double low, double high, int fewest, int most, Name name = "",
                                        int = 1) {
    return several(count, false, [&] { return readStrictDouble(low, high, fewest, most, name); });
  }
  template <class Form = std::string>
  std::vector<std::string> readTokens(int count, const Form& form = "[^]+", Name name = "", int = 1) {
    return several(count, false, [&] { return readToken(form, name); });
  }
  template <class Form = std::string>
  std::vector<std::string> readWords(int count, const Form& form = "[^]+", Name name = "", int = 1) {
    return readTokens(count, form, name);
  }
  template <class Form = std::string>
  std::vector<std::string> readLines(int count, const Form& form = "[^]*", Name name = "", int = 1) {
    return several(count, true, [&] { return readLine(form, name); });
  }

  char readChar() { return rulefuzz_testlib::read_char(); }
  char nextChar() { return readChar(); }
  char curChar() { return rulefuzz_testlib::peek_char(); }
  void unreadChar(char) { rulefuzz_testlib::unread_char(); }
  char readChar(char wanted) { return rulefuzz_testlib::read_exactly(wanted), wanted; }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void readEof() { readChar('\0'); }
  void skipChar() { readChar(); }
  void skipBlanks() { rulefuzz_testlib::skip_blanks(false); }
  bool eof() { return rulefuzz_testlib::is_at('\0'); }
  bool seekEof() { return skipBlanks(), eof(); }
  bool eoln() { return rulefuzz_testlib::is_at('\n') && readChar('\n'); }
  bool seekEoln() { return rulefuzz_testlib::skip_blanks(true), eoln(); }
  void setTestCase(int) {}
  template <class... T>
  void ensuref(bool holds, T... why) {
    ::ensuref(holds, why...);
  }
  template <class... T>
  void quitf(T... why) {
    ::quitf(why...);
  }
};
static InStream inf;

struct random_t {
  template <class T>
  using Whole = typename std::enable_if<std::is_integral<T>::value, T>::type;
  template <class A, class B>
  using Wider = Whole<typename std::common_type<A, B>::type>;

  void setSeed(long long seed) { stream = {true, seed, 0}; }
  void setSeed(int, char**) { setSeed(LLONG_MIN); }
  template <class A, class B>
  auto wnext(A low, B high, int weight) -> Wider<decltype(+low), B> {
    return rulefuzz_testlib::draw_integer(low, high, weight, stream);
  }
  template <class T>
  auto wnext(T count, int weight) -> Whole<decltype(+count)> {
    return wnext(0, count - 1, weight);
  }
  template <class A, class B>
  auto next(A low, B high) -> Wider<decltype(+low), B> {
    return wnext(low, high, 0);
  }
  template <class T>
  auto next(T count) -> Whole<decltype(+count)> {
    return wnext(count, 0);
  }
  double wnext(int weight) { return rulefuzz_testlib::draw_fraction(weight, stream); }
  double wnext(double high, int weight) { return high * wnext(weight); }
  double wnext(double low, double high, int weight) { return low + wnext(high - low, weight); }
  double next() { return wnext(0); }
  double next(double high) { return wnext(high, 0); }
  double next(double low, double high) { return wnext(low, high, 0); }
  std::string next(const std::string& form) { return rulefuzz_testlib::draw_text(form, stream); }
  template <class... T>
  std::string next(const char* form, T... values) {
    return next(format(form, values...));
  }

  template <class At>
  auto wany(At first, At last, int weight) -> typename std::iterator_traits<At>::value_type {
    return *std::next(first, wnext(std::distance(first, last), weight));
  }
  template <class At>
  auto any(At first, At last) -> typename std::iterator_traits<At>::value_type {
    return wany(first, last, 0);
  }
  template <class Values>
  typename Values::value_type wany(const Values& values, int weight) {
    return wany(values.begin(), values.end(), weight);
  }
  template <class Values>
  typename Values::value_type any(const Values& values) {
    return wany(values, 0);
  }

  // A shuffle of which only the first places are made. With the lowest choices, nothing moves.
  template <class T>
  std::vector<T> distinct(int count, T low, T high) {
    std::map<T, T> moved;
    std::vector<T> values;
    for (T place = low; static_cast<int>(values.size()) < count; ++place) {
      const T other = place + next(high - place + 1);
      values.push_back(moved.count(other) ? moved[other] : other);
      const T displaced = moved.count(place) ? moved[place] : place;
      moved[other] = displaced;
    }
    return values;
  }
  template <class T>
  std::vector<T> distinct(int count, T limit) {
    return distinct<T>(count, 0, limit - 1);
  }
  template <class T, class First = T>
  std::vector<First> perm(T count, First first = 0) {
    return distinct<First>(count, first, first + count - 1);
  }
  template <class T>
  std::vector<T> partition(int count, T sum, T least = 1) {
    const T spare = sum - least * count;
    std::vector<T> cuts = distinct<T>(count - 1, 0, spare + count - 2);
    std::sort(cuts.begin(), cuts.end());
    cuts.push_back(spare + count - 1);
    for (int i = count - 1; i >= 0; --i) cuts[i] += least - (i > 0 ? cuts[i - 1] + 1 : 0);
    return cuts;
  }

  rulefuzz_testlib::Stream stream = {};
};
static random_t rnd;

template <class At>
void shuffle(At first, At last) {
  for (; last - first > 1; ++first) std::iter_swap(first, first + rnd.next(last - first));
}

inline void println() { std::cout << '\n'; }
template <class T, class... Rest>
void println(const T& value, const Rest&... rest) {
  rulefuzz_testlib::print(value, 0);
  if (sizeof...(rest) > 0) std::cout << ' ';
  println(rest...);
}
template <class At, class = typename std::enable_if<!std::is_convertible<At, std::string>::value,
                                                    decltype(*std::declval<At>())>::type>
void println(const At& first, const At& last) {
  println(std::vector<typename std::iterator_traits<At>::value_type>(first, last));
}

template <class T>
std::string toString(const T& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}
template <class T>
std::string vtos(const T& value) {
  return toString(value);
}
// A whole number may have an exponent, as in 1e6.
template <class T>
T rulefuzz_option(const char* text) {
  ensuref(text != nullptr, "an option is missing; give it in generator_arguments");
  char* end = nullptr;
  const long double value = std::strtold(text, &end);
  const bool fits = value >= std::numeric_limits<T>::lowest() && value <= std::numeric_limits<T>::max() &&
                    (!std::is_integral<T>::value || value == std::floor(value));
  ensuref(end != text && *end == '\0' && fits, "the option '%s' is no number of its type", text);
  return static_cast<T>(value);
}
template <>
inline std::string rulefuzz_option<std::string>(const char* text) {
  ensuref(text != nullptr, "an option is missing; give it in generator_arguments");
  return text;
}
template <>
inline bool rulefuzz_option<bool>(const char* text) {
  const std::string word = text != nullptr ? text : "false";
  ensuref(word == "true" || word == "1" || word == "false" || word == "0", "the option '%s' is no truth value", text);
  return word == "true" || word == "1";
}
inline bool has_opt(const std::string& name) { return rulefuzz_testlib::option(name) != nullptr; }
template <class T = std::string>
T opt(const std::string& name) {
  return rulefuzz_option<T>(rulefuzz_testlib::option(name));
}
template <class T = std::string>
T opt(int place) {
  return rulefuzz_option<T>(rulefuzz_testlib::argument(place));
}
template <class T>
T opt(const std::string& name, const T& otherwise) {
  return has_opt(name) ? opt<T>(name) : otherwise;
}
template <class T>
T opt(int place, const T& otherwise) {
  return rulefuzz_testlib::argument(place) != nullptr ? opt<T>(place) : otherwise;
}
inline std::string opt(const std::string& name, const char* otherwise) { return opt<std::string>(name, otherwise); }
inline std::string opt(int place, const char* otherwise) { return opt<std::string>(place, otherwise); }

inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
  std::vector<std::string> parts(text.empty() ? 0 : 1);
  for (const char c : text) separators.find(c) != std::string::npos ? parts.emplace_back() : parts.back() += c;
  return parts;
}
inline std::vector<std::string> split(const std::string& text, char separator) {
  return split(text, std::string(1, separator));
}
template <class Separators>
std::vector<std::string> tokenize(const std::string& text, const Separators& separators) {
  std::vector<std::string> parts = split(text, separators);
  parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
  return parts;
}
template <class Values, class Separator = char>
std::string join(const Values& values, const Separator& separator = ' ') {
  std::string text;
  for (auto at = values.begin(); at != values.end(); ++at)
    text += (at == values.begin() ? "" : toString(separator)) + toString(*at);
  return text;
}
inline std::string trim(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}
inline std::string upperCase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
  return text;
}
inline std::string lowerCase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(letter));
  return text;
}
inline std::string compress(const std::string& text) { return text.substr(0, 64); }
// NOLINTEND

#endif
