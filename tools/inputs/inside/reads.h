// What our stand-ins for validators' headers call. testlib_runtime.cpp defines it.
#ifndef RULEFUZZ_READS_H
#define RULEFUZZ_READS_H

#include <cstdarg>
#include <string>

namespace rulefuzz_testlib {

enum RealForm {
  kAnyReal,       // With a sign or an exponent too.
  kFixedReal,     // Digits with a point or none, no leading zero and no -0.
  kShortestReal,  // The same, with no zero at the end but that of ".0".
};

/// A generator of random numbers. Seeded with the same value, it gives the same numbers again.
struct Stream {
  bool is_seeded;
  long long seed;
  unsigned long place;
};

long long read_integer(long long low, long long high, const std::string& name);
unsigned long long read_unsigned(unsigned long long low, unsigned long long high, const std::string& name);
double read_real(double low, double high, int fewest_places, int most_places, RealForm form, const std::string& name);
std::string read_text(const std::string& pattern, bool is_line, const std::string& name);
void read_exactly(char wanted);
char read_char();
char peek_char();
void unread_char();
void skip_blanks(bool within_the_line);
bool is_at(char wanted);  // 0 is the end of the input.
bool matches(const std::string& pattern, const std::string& text);
long long draw_integer(long long low, long long high, int weight, Stream& stream);
double draw_fraction(int weight, Stream& stream);
std::string draw_text(const std::string& pattern, Stream& stream);
/// Null if there is none such.
const char* argument(int place);
const char* option(const std::string& name);
[[noreturn]] void refuse(const std::string& why);
std::string formatted(const char* format, va_list arguments);

}  // namespace rulefuzz_testlib

#endif
