/* What Visual Studio offers and gcc does not. It is put before a C or C++ submission that fails to compile. */
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <algorithm>
#include <climits>
#include <cmath>
#include <string>
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

/* The _s functions take a size after each %s, %c and %[, which is left out here. */
static inline int rulefuzz_scan(FILE* file, const char* text, const char* format, ...) {
  void* to[16] = {0};
  int count = 0;
  va_list rest;
  va_start(rest, format);
  for (const char* at = format; count < 16 && (at = strchr(at, '%')) != NULL && at[1] != '\0'; ++at) {
    const int stores = at[1] != '%' && at[1] != '*';
    at += 1 + strspn(at + 1, "*0123456789hlLjztI");
    if (stores) to[count++] = va_arg(rest, void*);
    if (stores && strchr("sc[", *at) != NULL) (void)va_arg(rest, unsigned);
    if (*at == '\0') break;
  }
  va_end(rest);
#define RULEFUZZ_ALL \
  to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
  return file != NULL ? fscanf(file, format, RULEFUZZ_ALL) : sscanf(text, format, RULEFUZZ_ALL);
}

static inline char* rulefuzz_gets(char* line, int size) {
  if (fgets(line, size, stdin) == NULL) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

#define scanf_s(...) rulefuzz_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) rulefuzz_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) rulefuzz_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define gets_s(line, ...) rulefuzz_gets(line, 1 << 30)
#define fopen_s(file, path, mode) ((*(file) = fopen(path, mode)) == NULL)
#define freopen_s(file, path, mode, stream) ((*(file) = freopen(path, mode, stream)) == NULL)
#define memcpy_s(to, room, from, size) (memcpy(to, from, size), 0)
#define memmove_s(to, room, from, size) (memmove(to, from, size), 0)
#define strcpy_s(to, room, from) (strcpy(to, from), 0)
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define __forceinline inline
#define __cdecl
#define __stdcall
#define __fastcall
#define _tmain main
#define wmain main
#define _TCHAR char
#define errno_t int
#define _getch() 0
#define getch() 0
#define Sleep(milliseconds) ((void)0)
