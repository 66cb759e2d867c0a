// Linked into a generator with --wrap=time. One that seeds itself by the clock then follows its arguments, among
// which is the seed.
#include <time.h>

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(*-reserved-identifier,*-dcl37-c,*-dcl51-cpp,readability-identifier-naming): the linker chooses the names.
time_t __real_time(time_t* now);

static unsigned hash_of_arguments;

__attribute__((constructor)) static void hash_arguments(int count, char** arguments) {
  for (int i = 1; i < count; ++i) {
    for (const char* at = arguments[i]; *at != '\0'; ++at) hash_of_arguments = hash_of_arguments * 1000003 + *at;
  }
}

// It goes on from there, for a generator that waits for time to pass.
time_t __wrap_time(time_t* now) {
  static time_t start;
  const time_t real = __real_time(NULL);
  if (start == 0) start = real;
  const time_t seeming = 1000000000 + hash_of_arguments % 1000000000 + (real - start);
  if (now != NULL) *now = seeming;
  return seeming;
}
// NOLINTEND(*-reserved-identifier,*-dcl37-c,*-dcl51-cpp,readability-identifier-naming)

#ifdef __cplusplus
}
#endif
