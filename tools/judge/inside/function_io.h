/* The JSON of a C++ function's driver. It is compiled beforehand, and uses the C library alone. */
#pragma once

extern "C" {

struct RulefuzzValue {
  const char* text;  // Of a string or a word. Null for a list.
  unsigned long size;
  RulefuzzValue* items;
};

/// All the lines of the input, as a list.
const RulefuzzValue* rulefuzz_input();

long long rulefuzz_integer(const RulefuzzValue* value);
double rulefuzz_real(const RulefuzzValue* value);

/// These write the result, with a comma wherever one is due.
void rulefuzz_put_word(const char* word);
void rulefuzz_put_integer(unsigned long long size, bool is_negative);
void rulefuzz_put_real(double value);
void rulefuzz_put_text(const char* text, unsigned long size);

[[noreturn]] void rulefuzz_fail(const char* why, const char* name);

/// Ends the process.
[[noreturn]] bool rulefuzz_finish();
}
