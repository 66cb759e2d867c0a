// Whether two results agree.
#pragma once

#include <algorithm>
#include <iterator>

#include "rulefuzz/engine/value_kinds.hpp"

namespace rulefuzz {
namespace detail {

/// A long double holds every integer of 64 bits, so nothing is narrowed.
bool numbers_are_alike(long double one, long double other, double tolerance);

template <class T>
concept Number = std::is_floating_point_v<T> ||(std::is_integral_v<T> && sizeof(T) <= sizeof(long long));

/// Whether == says all that there is to say.
template <class T>
concept ComparedExactly =
    !kMakeup<T>.lacks_equality && (!kMakeup<T>.has_reals || (Record<T> && kMakeup<T>.has_opaque_parts));

}  // namespace detail

/// As ==, but two NaNs agree, reals may differ by `tolerance` (absolute or relative), numbers of two types are compared
/// by their values, and a plain struct needs no operator==.
template <class One, class Other>
bool alike(const One& one, const Other& other, double tolerance = 0) {
  using namespace detail;
  constexpr bool kAreSame = std::is_same_v<One, Other>;
  const auto parts_are_alike = [tolerance](const auto& a, const auto& b) -> bool { return alike(a, b, tolerance); };
  if constexpr (std::is_same_v<One, const char*> && kAreSame) {
    return one == nullptr || other == nullptr ? one == other : std::string_view(one) == other;
  } else if constexpr (kAreSame && ComparedExactly<One>) {  // NOLINT(bugprone-branch-clone): the order matters.
    return static_cast<bool>(one == other);
  } else if constexpr (Number<One> && Number<Other>) {
    return numbers_are_alike(static_cast<long double>(one), static_cast<long double>(other),
                             std::is_integral_v<One> && std::is_integral_v<Other> ? 0 : tolerance);
  } else if constexpr (Optional<One> && Optional<Other>) {
    return one && other ? parts_are_alike(*one, *other) : !one && !other;
  } else if constexpr (Variant<One> && kAreSame) {
    return one.index() == other.index()&& [&]<std::size_t... kWay>(std::index_sequence<kWay...>) {
      return ((one.index() != kWay || parts_are_alike(std::get<kWay>(one), std::get<kWay>(other))) && ...);
    }
    (std::make_index_sequence<std::variant_size_v<One>>());
  } else if constexpr (Container<One> && Container<Other> &&
                       (
                           requires { typename One::hasher; } || requires { typename Other::hasher; })) {
    return std::is_permutation(one.begin(), one.end(), other.begin(), other.end(), parts_are_alike);
  } else if constexpr (Sequence<One> && Sequence<Other>) {
    return std::equal(std::begin(one), std::end(one), std::begin(other), std::end(other), parts_are_alike);
  } else if constexpr ((Tuple<One> && Tuple<Other>) || (Record<One> && kAreSame)) {
    if constexpr (Record<One> && HasEquality<One>) {
      if (one == other) return true;  // It may leave a field out.
    }
    return with_fields(one, [&](const auto&... ours) {
      return with_fields(other, [&](const auto&... theirs) { return (parts_are_alike(ours, theirs) && ...); });
    });
  } else if constexpr (requires { static_cast<bool>(one == other); }) {
    return static_cast<bool>(one == other);
  } else if constexpr (!kAreSame && std::is_constructible_v<One, const Other&>) {
    return parts_are_alike(one, One(other));
  } else {
    static_assert(sizeof(One) == 0, "rulefuzz cannot compare these results: give their type an operator==");
    return false;
  }
}

}  // namespace rulefuzz
