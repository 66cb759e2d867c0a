// Lets one run have the machine to itself, so that a time-out is not the other workers' doing.
#pragma once

#include <mutex>
#include <shared_mutex>

namespace rulefuzz::judge {

namespace detail {
inline std::mutex turnstile;  // Holds newcomers back, or a waiting run would starve.
inline std::shared_mutex machine;
}  // namespace detail

template <class Work>
auto sharing_the_machine(const Work& work) {
  std::unique_lock turn(detail::turnstile);
  const std::shared_lock share(detail::machine);
  turn.unlock();
  return work();
}

template <class Work>
auto with_other_workers_idle(const Work& work) {
  const std::lock_guard turn(detail::turnstile);
  const std::lock_guard whole(detail::machine);
  return work();
}

}  // namespace rulefuzz::judge
