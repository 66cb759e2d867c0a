// Stands in for the validator.h of olympiad packages, so that a validator can be run backward. The validator defines
// run(), and gets its flags as name=value.
#ifndef RULEFUZZ_VALIDATOR_H
#define RULEFUZZ_VALIDATOR_H

// Validators count on these, and on the namespace.
#include <algorithm>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "reads.h"

// NOLINTBEGIN: the validators call it by these names and forms.
using namespace std;

void run();

[[noreturn]] inline void die(const string& why) { rulefuzz_testlib::refuse(why); }
[[noreturn]] inline void die_line(const string& why) { die(why); }

struct IntType {
  long long value;

  operator long long() const { return value; }
  operator int() const { return static_cast<int>(within(INT_MIN, INT_MAX)); }
  operator bool() const { return within(0, 1) == 1; }

 private:
  long long within(long long low, long long high) const {
    if (value < low || value > high) die(to_string(value) + " does not fit its type");
    return value;
  }
};

struct ArgType {
  string text;

  operator string() const { return text; }
  operator long long() const { return number(); }
  operator int() const { return number(); }
  operator bool() const { return number(); }

 private:
  IntType number() const {
    char* end = nullptr;
    const long double value = strtold(text.c_str(), &end);
    if (text.empty() || *end != '\0') die("the flag " + text + " is no number");
    return {static_cast<long long>(value)};
  }
};

// The flags that have not been asked for yet.
inline map<string, string>& rulefuzz_flags() {
  static map<string, string> flags;
  return flags;
}
inline string Arg(const string& name, const string& otherwise) {
  const auto flag = rulefuzz_flags().find(name);
  if (flag == rulefuzz_flags().end()) return otherwise;
  const string value = flag->second;
  rulefuzz_flags().erase(flag);
  return value;
}
inline ArgType Arg(const string& name, long long otherwise) { return {Arg(name, to_string(otherwise))}; }
inline ArgType Arg(const string& name) {
  if (rulefuzz_flags().count(name) == 0) die("the flag " + name + " is missing");
  return {Arg(name, string())};
}

template <class Values>
void AssertUnique(const Values& given) {
  vector<typename Values::value_type> values(given.begin(), given.end());
  sort(values.begin(), values.end());
  if (adjacent_find(values.begin(), values.end()) != values.end()) die("a value comes twice");
}

namespace IO {
inline void Char(char wanted) { rulefuzz_testlib::read_exactly(wanted == -1 ? '\0' : wanted); }
inline char Char() {
  if (rulefuzz_testlib::peek_char() == -1) die("the input has ended");
  return rulefuzz_testlib::read_char();
}
inline void Space() { Char(' '); }
inline void Endl() { Char('\n'); }
inline void Eof() { Char(-1); }
inline string Word() { return rulefuzz_testlib::read_text("[^]+", false, ""); }
inline string Line() { return rulefuzz_testlib::read_text("[^]*", true, ""); }
inline IntType Int(long long low, long long high) { return {rulefuzz_testlib::read_integer(low, high, "")}; }
inline double Float(double low, double high, int places = 99, bool is_strict = true) {
  using namespace rulefuzz_testlib;
  return read_real(low, high, 0, places, is_strict ? kShortestReal : kFixedReal, "");
}

template <class T, class Read>
vector<T> rulefuzz_line_of(long long count, const Read& read) {
  vector<T> values;
  for (long long i = 0; i < count; ++i) {
    if (i > 0) Space();
    values.push_back(read());
  }
  Endl();
  return values;
}
template <class T>
vector<T> SpacedInts(long long count, T low, T high) {
  return rulefuzz_line_of<T>(count, [&] { return static_cast<T>(Int(low, high).value); });
}
inline vector<double> SpacedFloats(long long count, double low, double high, int places) {
  return rulefuzz_line_of<double>(count, [&] { return Float(low, high, places); });
}
}  // namespace IO
using namespace IO;

int main(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    const string flag = arguments[i];
    const size_t sign = flag.find('=');
    if (sign != string::npos) rulefuzz_flags()[flag.substr(0, sign)] = flag.substr(sign + 1);
  }
  run();
  rulefuzz_flags().erase("seed");
  if (!rulefuzz_flags().empty()) die("the flag " + rulefuzz_flags().begin()->first + " is not used");
  Eof();
}
// NOLINTEND

#endif
