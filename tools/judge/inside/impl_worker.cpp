// Calls a user's rule on a batch of cases. It is compiled on the user's machine, with the user's sanitizers.
// Usage: impl_worker LIBRARY. Input and output are native ints: each case is a function's number, then its arguments.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

enum Call { kList, kMerge, kMove, kSearch, kDice };
const char* const kNames[] = {"", "rulefuzz_merge", "rulefuzz_move", "rulefuzz_search", "rulefuzz_dice"};
void* functions[5];
FILE* results;

[[noreturn]] void fail(const char* why) {
  if (write(STDERR_FILENO, why, std::strlen(why)) < 0) _exit(2);
  _exit(1);
}

// Ends just before a page that cannot be touched, and starts just after a canary.
class Buffer {
 public:
  static constexpr int kCanaryInts = 8;
  static constexpr int kCanary = 0x5AFEC0DE;
  static constexpr long kPage = 1 << 16;

  Buffer()
      : guard_(
            static_cast<char*>(mmap(nullptr, 2 * kPage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) +
            kPage) {
    mprotect(guard_, kPage, PROT_NONE);
  }

  int* resize(int count) {
    count_ = count;
#ifdef __SANITIZE_ADDRESS__
    std::free(data_);
    data_ = static_cast<int*>(std::calloc(count, sizeof(int)));
#else
    data_ = reinterpret_cast<int*>(guard_) - count;
    for (int i = 1; i <= kCanaryInts; ++i) data_[-i] = kCanary;
#endif
    return data_;
  }

  int* read(int count) {
    if (fread_unlocked(resize(count), sizeof(int), count, stdin) != static_cast<std::size_t>(count))
      fail("the batch is cut short\n");
    return data_;
  }

  void check() const {
#ifndef __SANITIZE_ADDRESS__
    for (int i = 1; data_ != nullptr && i <= kCanaryInts; ++i) {
      if (data_[-i] != kCanary) fail("it wrote before the start of a buffer\n");
    }
#endif
  }

  void write() const { fwrite_unlocked(data_, sizeof(int), count_, results); }
  [[nodiscard]] bool guards(const void* address) const { return address >= guard_ && address < guard_ + kPage; }

 private:
  char* guard_;
  int* data_ = nullptr;
  int count_ = 0;
};

Buffer buffers[3];

[[maybe_unused]] void on_fault(int /*signal*/, siginfo_t* info, void* /*context*/) {
  for (const Buffer& buffer : buffers) {
    if (buffer.guards(info->si_addr)) fail("it read or wrote past the end of a buffer\n");
  }
}

int next() {
  int value = -1;
  return fread_unlocked(&value, sizeof value, 1, stdin) == 1 ? value : -1;
}

void put(int value) { fwrite_unlocked(&value, sizeof value, 1, results); }

void roll_dice() {
  const int n = next();
  const int m = next();
  const int x = next();
  const int y = next();
  const int k = next();
  const int* map = buffers[0].read(n * m);
  const int* commands = buffers[1].read(k);
  int* tops = buffers[2].resize(k);
  const int count = reinterpret_cast<int (*)(int, int, int, int, const int*, int, const int*, int*)>(functions[kDice])(
      n, m, x, y, map, k, commands, tops);
  if (count < 0 || count > k) fail("it returned a count that is not in 0..k\n");
  put(count);
  fwrite_unlocked(tops, sizeof(int), count, results);
}

void answer(int call) {
  if (call == kList) {
    for (const void* function : functions) put(function != nullptr ? 1 : 0);
    return;
  }
  if (call == kDice) return roll_dice();
  const int n = next();
  const int argument = call == kMerge ? 0 : next();
  int* cells = buffers[0].read(call == kMerge ? n : n * n);
  if (call == kSearch) return put(reinterpret_cast<int (*)(const int*, int, int)>(functions[call])(cells, n, argument));
  if (call == kMerge) reinterpret_cast<void (*)(int*, int)>(functions[call])(cells, n);
  if (call == kMove) reinterpret_cast<void (*)(int*, int, int)>(functions[call])(cells, n, argument);
  buffers[0].write();
}

}  // namespace

int main(int /*argc*/, char** argv) {
  // What the rule prints must not mix with the results.
  results = fdopen(dup(STDOUT_FILENO), "w");
  if (results == nullptr || std::freopen("/dev/null", "w", stdout) == nullptr) fail("cannot open the output\n");
  void* library = dlopen(argv[1], RTLD_NOW);
  if (library == nullptr) fail(dlerror());
  for (int call = kMerge; call <= kDice; ++call) functions[call] = dlsym(library, kNames[call]);
#ifndef __SANITIZE_ADDRESS__
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_RESETHAND);
  sigaction(SIGSEGV, &action, nullptr);
#endif
  for (int call = 0; (call = next()) >= 0;) {
    answer(call);
    for (const Buffer& buffer : buffers) buffer.check();
  }
  return std::fclose(results);
}
