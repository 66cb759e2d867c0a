#include "tools/judge/inside/function_io.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace rulefuzz::inside {
namespace {

FILE* result_file = nullptr;
bool wants_a_comma = false;
char* cursor = nullptr;

// What the function prints is not its result.
[[gnu::constructor(102)]] void set_output_aside() {
  result_file = fdopen(dup(STDOUT_FILENO), "w");
  dup2(static_cast<int>(syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY)), STDOUT_FILENO);
}

template <class Item>
Item* resized(Item* items, unsigned long count) {
  void* const room = std::realloc(items, count * sizeof(Item));
  if (room == nullptr) rulefuzz_fail("allocation failed for", "the input");
  return static_cast<Item*>(room);
}

unsigned take_hex() {
  char digits[5] = {};
  cursor += std::strlen(std::strncpy(digits, cursor, 4));
  return static_cast<unsigned>(std::strtoul(digits, nullptr, 16));
}

char* with_code_point(char* out) {
  unsigned code = take_hex();
  if (code >> 10 == 0x36 && cursor[0] == '\\' && cursor[1] == 'u') {
    cursor += 2;
    code = 0x10000 + ((code & 0x3FF) << 10 | (take_hex() & 0x3FF));
  }
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  *out++ = static_cast<char>((more == 0 ? 0 : 0xFF80 >> more) | code >> 6 * more);
  for (int left = more; left-- > 0;) *out++ = static_cast<char>(0x80 | (code >> 6 * left & 0x3F));
  return out;
}

// It is decoded where it lies.
RulefuzzValue take_string() {
  char* const start = ++cursor;
  char* out = start;
  while (*cursor != 0 && *cursor != '"') {
    const bool is_escaped = *cursor == '\\' && *++cursor != 0;
    const char letter = *cursor++;
    const char* const known = is_escaped ? std::strchr("b\bf\fn\nr\rt\t", letter) : nullptr;
    if (is_escaped && letter == 'u') {
      out = with_code_point(out);
    } else {
      *out++ = known != nullptr ? known[1] : letter;
    }
  }
  cursor += *cursor != 0 ? 1 : 0;
  *out = 0;
  return {start, static_cast<unsigned long>(out - start), nullptr};
}

RulefuzzValue take_items() {
  RulefuzzValue list{};
  for (unsigned long room = 0; *(cursor += std::strspn(cursor, ", \t\r\n")) != 0;) {
    const char first = *cursor;
    if (first == '[' || first == ']') ++cursor;
    if (first == ']') break;
    if (list.size == room) list.items = resized(list.items, room = 2 * room + 2);
    RulefuzzValue& item = list.items[list.size++];
    if (first == '[' || first == '"') {
      item = first == '[' ? take_items() : take_string();
    } else {
      item = {cursor, std::strcspn(cursor, ",] \t\r\n"), nullptr};
      cursor += item.size;
    }
  }
  return list;
}

void start_value() {
  if (wants_a_comma) putc_unlocked(',', result_file);
  wants_a_comma = true;
}

}  // namespace
}  // namespace rulefuzz::inside

using namespace rulefuzz::inside;

const RulefuzzValue* rulefuzz_input() {
  unsigned long size = 0;
  for (unsigned long room = 0; size == room; size += std::fread(cursor + size, 1, room - size, stdin))
    cursor = resized(cursor, (room = 4 * room + 4096) + 1);
  cursor[size] = 0;
  static RulefuzzValue lines;
  lines = take_items();
  return &lines;
}

long long rulefuzz_integer(const RulefuzzValue* value) {
  return value->text == nullptr ? 0
         : *value->text == 't'  ? 1
                                : static_cast<long long>(std::strtoull(value->text, nullptr, 10));
}

double rulefuzz_real(const RulefuzzValue* value) {
  return value->text == nullptr ? 0 : std::strtod(value->text, nullptr);
}

void rulefuzz_put_word(const char* word) {
  if (*word != ']') start_value();
  wants_a_comma = *word != '[';
  std::fputs(word, result_file);
}

void rulefuzz_put_integer(unsigned long long size, bool is_negative) {
  start_value();
  std::fprintf(result_file, is_negative ? "-%llu" : "%llu", size);
}

void rulefuzz_put_real(double value) {
  char text[40];
  for (int digits = 15; digits <= 17; ++digits) {
    std::snprintf(text, sizeof text, "%.*g", digits, value);
    if (std::strtod(text, nullptr) == value) break;
  }
  rulefuzz_put_word(text);
  if (std::strpbrk(text, ".en") == nullptr) std::fputs(".0", result_file);
}

void rulefuzz_put_text(const char* text, unsigned long size) {
  start_value();
  putc_unlocked('"', result_file);
  for (const char* letter = text; letter != text + size; ++letter) {
    if (*letter == '"' || *letter == '\\') putc_unlocked('\\', result_file);
    static_cast<unsigned char>(*letter) < ' ' ? std::fprintf(result_file, "\\u%04x", *letter)
                                              : putc_unlocked(*letter, result_file);
  }
  putc_unlocked('"', result_file);
}

void rulefuzz_fail(const char* why, const char* name) {
  std::fprintf(stderr, "%s %s\n", why, name);
  std::exit(1);
}

bool rulefuzz_finish() {
  putc_unlocked('\n', result_file);
  std::exit(0);
}

// The driver ends the process before any main.
[[gnu::weak]] int main() { return 1; }
