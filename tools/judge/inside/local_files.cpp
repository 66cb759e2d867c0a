// Linked into C, C++ and Rust programs with --wrap. A test file that was left in, of whatever name, becomes the
// judge's input or output. It uses the C library alone.
#include <fcntl.h>
#include <strings.h>

#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include "tools/judge/inside/protocol.hpp"

namespace {

void note(const char* habit, const char* name) {
  if (std::strstr(name, "dev/std") == nullptr)
    dprintf(STDERR_FILENO, "%s%s %s\n", rulefuzz::inside::kNotePrefix, habit, name);
}

bool is_system_path(const char* path) {
  for (const char* prefix : {"/proc/", "/sys/", "/etc/", "/usr/", "/dev/", "/lib"}) {
    if (std::strncmp(path, prefix, std::strlen(prefix)) == 0) return true;
  }
  return false;
}

bool names_an_output(const char* path) {
  const char* name = path;
  for (const char* c = path; *c != '\0'; ++c) name = *c == '/' || *c == '\\' ? c + 1 : name;
  return strcasestr(name, "out") != nullptr || strcasestr(name, "ans") != nullptr ||
         strcasestr(name, "result") != nullptr;
}

bool is_left_alone(const char* path, bool writes) {
  return path == nullptr || is_system_path(path) || (!writes && std::getenv("RULEFUZZ_NO_INPUT_FILES") != nullptr);
}

const char* stand_in(const char* path, bool writes) {
  if (is_left_alone(path, writes)) return path;
  if (writes ? !names_an_output(path) : faccessat(AT_FDCWD, path, R_OK, 0) == 0 && path[0] != '/' && path[0] != '.')
    return path;
  note(writes ? "writes" : "reads", path);
  return writes ? "/dev/stdout" : "/dev/stdin";
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses these names.
extern "C" {

FILE* __real_fopen(const char* path, const char* mode);
FILE* __real_freopen(const char* path, const char* mode, FILE* stream);
int __real_open(const char* path, int flags, ...);
int __real_system(const char* command);

FILE* __wrap_fopen(const char* path, const char* mode) { return __real_fopen(stand_in(path, mode[0] != 'r'), mode); }

FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  if (is_left_alone(path, stream == stdout) || (stream != stdin && stream != stdout))
    return __real_freopen(path, mode, stream);
  note(stream == stdin ? "reads" : "writes", path);
  return stream;
}

int __wrap_open(const char* path, int flags, ...) {
  mode_t mode = 0;
  if ((flags & O_CREAT) != 0) {
    va_list rest;
    va_start(rest, flags);
    mode = va_arg(rest, mode_t);
    va_end(rest);
  }
  return __real_open((flags & O_DIRECTORY) != 0 ? path : stand_in(path, (flags & O_ACCMODE) == O_WRONLY || mode != 0),
                     flags, mode);
}

[[gnu::alias("__wrap_fopen")]] FILE* __wrap_fopen64(const char* path, const char* mode);
[[gnu::alias("__wrap_freopen")]] FILE* __wrap_freopen64(const char* path, const char* mode, FILE* stream);
[[gnu::alias("__wrap_open")]] int __wrap_open64(const char* path, int flags, ...);

int __wrap_system(const char* command) {
  if (command == nullptr || (strncasecmp(command, "pause", 5) != 0 && strcasecmp(command, "cls") != 0))
    return __real_system(command);
  note("runs", command);
  return 0;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
