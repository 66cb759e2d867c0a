#include "rulefuzz/engine/watch.hpp"

#include <sys/mman.h>

#include <new>
#include <span>

#include "rulefuzz/engine/random.hpp"
#include "rulefuzz/engine/turn.hpp"
#include "tools/engine/trace.hpp"

namespace rulefuzz::detail {

constinit thread_local Trace* active_trace = nullptr;
constinit bool hooks_are_linked = false;

namespace {

thread_local Trace* watching_trace = nullptr;

using SharedTrace = std::unique_ptr<Trace, void (*)(Trace*)>;

SharedTrace shared_trace() {
  void* const memory = mmap(nullptr, sizeof(Trace), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return {new (memory) Trace, [](Trace* trace) { munmap(trace, sizeof(Trace)); }};  // It stays untouched, and so zero.
}

void reveal(const Trace& trace, Revealed& revealed) {
  revealed.answer.assign(trace.answer, trace.answer_size);
  revealed.visits.reserve(trace.site_count);
  for (const Trace::Site& site : std::span(trace.sites, trace.site_count))
    revealed.visits.push_back(
        {site.place, site.times, site.is_a_comparison ? std::optional(site.difference) : std::nullopt});
  for (const Trace::Unequal& sides : std::span(trace.mismatches, trace.mismatch_count)) {
    const std::string seen(sides.seen.bytes, sides.seen.size);
    const std::string wanted(sides.wanted.bytes, sides.wanted.size);
    revealed.mismatches.push_back({sides.occasion, sides.kind, seen, wanted});
    if (!sides.wanted_is_constant) revealed.mismatches.push_back({mix(sides.occasion, 1), sides.kind, wanted, seen});
  }
}

}  // namespace

bool is_guided() { return hooks_are_linked; }

bool is_watched() { return watching_trace != nullptr; }

void set_tracing(bool is_on) { active_trace = is_on ? watching_trace : nullptr; }

void reveal_answer(std::string_view words) {
  watching_trace->answer_size =
      static_cast<std::uint32_t>(words.copy(watching_trace->answer, sizeof watching_trace->answer));
}

void watch(const std::function<void()>& run, Revealed& revealed) {
  thread_local const SharedTrace kTrace = shared_trace();
  for (const Trace::Site& site : std::span(kTrace->sites, kTrace->site_count)) kTrace->slots[site.slot] = 0;
  kTrace->site_count = kTrace->mismatch_count = kTrace->answer_size = 0;
  const SharedTrace watching(watching_trace = kTrace.get(), [](Trace*) { watching_trace = nullptr; });
  run();
  reveal(*kTrace, revealed);
}

}  // namespace rulefuzz::detail
