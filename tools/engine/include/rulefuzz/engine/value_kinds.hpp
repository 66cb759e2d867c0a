// The kinds of value that the library can take apart: the standard ones, and plain structs of those.
#pragma once

#include <array>
#include <optional>
#include <ostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

namespace rulefuzz::detail {

template <class... Types>
struct TypeList {};

template <class T>
concept Streamed = !std::is_array_v<T> && requires(std::ostream & out, const T& value) {
  out << value;
};

template <class T>
concept Text = std::is_same_v<T, std::string>;

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept Variant = requires {
  std::variant_size<T>::value;
};

/// A C array or a std::array.
template <class T>
concept Array = std::is_array_v<T> || std::is_same_v<T, std::array<typename T::value_type, std::tuple_size<T>::value>>;

template <class T>
concept HasTupleSize = requires {
  std::tuple_size<T>::value;
};

template <class T>
concept HasFirstPart = requires(const T& value) {
  std::get<0>(value);
};

template <class T>
concept Tuple = !Streamed<T> && !Array<T> && HasTupleSize<T> && (std::tuple_size_v<T> == 0 || HasFirstPart<T>);

template <class T>
concept Inserts = requires(T items, typename T::value_type item) {
  items.insert(items.end(), item);
};

template <class T>
concept Container = !Streamed<T> && (Inserts<T> || requires(T items) { items.before_begin(); });

template <class T>
concept Sequence = Array<T> || Container<T>;

template <class T>
struct Item {
  using Type = typename T::value_type;
};
template <class T, std::size_t kCount>
struct Item<T[kCount]> {
  using Type = T;
};
template <class T>
requires Container<T> && requires { typename T::mapped_type; }
struct Item<T> {
  using Type = std::pair<typename T::key_type, typename T::mapped_type>;
};

/// What a sequence or an optional holds, as a value that can be assigned.
template <class T>
using ItemOf = typename Item<T>::Type;

template <Container T>
T container_of(std::vector<ItemOf<T>> items) {
  if constexpr (std::is_same_v<T, std::vector<ItemOf<T>>>) {
    return items;
  } else if constexpr (Inserts<T>) {
    T container;
    for (auto&& item : items) container.insert(container.end(), std::move(item));
    return container;
  } else {
    return T(items.begin(), items.end());
  }
}

inline constexpr int kMostFields = 12;

// Empty braces fit any one field, an array too. It counts up to one more than the most.
template <class T>
constexpr int field_count() {
  // clang-format off
  return int{requires { T{{}}; }}
       + int{requires { T{{}, {}}; }}
       + int{requires { T{{}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }}
       + int{requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; }};
// clang-format on
}

template <class T>
struct AnyBaseOf {
  template <class Base, class = std::enable_if_t<std::is_base_of_v<Base, T> && !std::is_same_v<Base, T>>>
  operator Base() const;
};

template <class T>
concept HasABase = requires {
  T{AnyBaseOf<T>{}};
};

/// A plain struct: its fields are public, and it has no base and no constructor.
template <class T>
concept Record = std::is_class_v<T> && std::is_aggregate_v<T> && !Array<T> && !HasABase<T> &&
                 (std::is_empty_v<T> || (field_count<T>() >= 1 && field_count<T>() <= kMostFields));

template <class T>
concept Compound = Tuple<T> || Record<T>;

/// Returns `visit(fields...)`, of a tuple or a plain struct.
template <class T, class Visit>
auto with_fields(T& value, const Visit& visit) {
  using Plain = std::remove_const_t<T>;
#define RULEFUZZ_FIELDS(count, ...)                     \
  else if constexpr (field_count<Plain>() == (count)) { \
    auto& [__VA_ARGS__] = value;                        \
    return visit(__VA_ARGS__);                          \
  }
  // clang-format off
  if constexpr (Tuple<Plain>) return std::apply(visit, value);
  else if constexpr (std::is_empty_v<Plain>) return visit();
  RULEFUZZ_FIELDS(1, a)
  RULEFUZZ_FIELDS(2, a, b)
  RULEFUZZ_FIELDS(3, a, b, c)
  RULEFUZZ_FIELDS(4, a, b, c, d)
  RULEFUZZ_FIELDS(5, a, b, c, d, e)
  RULEFUZZ_FIELDS(6, a, b, c, d, e, f)
  RULEFUZZ_FIELDS(7, a, b, c, d, e, f, g)
  RULEFUZZ_FIELDS(8, a, b, c, d, e, f, g, h)
  RULEFUZZ_FIELDS(9, a, b, c, d, e, f, g, h, i)
  RULEFUZZ_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
  RULEFUZZ_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
  RULEFUZZ_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
  // clang-format on
#undef RULEFUZZ_FIELDS
}

/// Calls `visit` with each item of a sequence, or each field.
template <class T, class Visit>
void for_each_part(const T& value, const Visit& visit) {
  if constexpr (Container<T>) {
    for (const typename T::value_type& item : value) visit(item);  // A vector<bool> gives stand-ins.
  } else if constexpr (Array<T>) {
    for (const auto& item : value) visit(item);
  } else {
    with_fields(value, [&](const auto&... fields) { (visit(fields), ...); });
  }
}

/// What a type is made of, all the way down.
struct Makeup {
  bool has_reals = false;
  bool has_enums = false;
  bool has_structs_or_variants = false;
  bool has_opaque_parts = false;  // Such as a class or a pointer.
  bool has_unprintable_parts = false;
  bool lacks_equality = false;

  constexpr Makeup operator|(const Makeup& other) const {
    return {has_reals || other.has_reals,
            has_enums || other.has_enums,
            has_structs_or_variants || other.has_structs_or_variants,
            has_opaque_parts || other.has_opaque_parts,
            has_unprintable_parts || other.has_unprintable_parts,
            lacks_equality || other.lacks_equality};
  }
};

/// RapidCheck's way of giving a type its text.
template <class T>
concept ShownByName = requires(const T& value, std::ostream& out) {
  showValue(value, out);
};

template <class T>
concept HasEquality = requires(const T& one, const T& other) {
  static_cast<bool>(one == other);
};

struct ListTypes {
  template <class... Fields>
  TypeList<Fields...> operator()(const Fields&... /*fields*/) const {
    return {};
  }
};

template <class T>
using FieldsOf = decltype(with_fields(std::declval<const T&>(), ListTypes()));

/// `Outer` are the structs that it lies within, as one may hold a list of its own kind.
template <class T, class... Outer>
constexpr Makeup makeup_of();

template <class... Outer, template <class...> class List, class... Parts>
constexpr Makeup makeup_of_all(const List<Parts...>* /*parts*/) {
  return (Makeup() | ... | makeup_of<std::remove_cv_t<Parts>, Outer...>());
}

template <class T, class... Outer>
constexpr Makeup makeup_of() {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || Text<T> || (std::is_same_v<T, Outer> || ...)) {
    return {.has_reals = std::is_floating_point_v<T>, .has_enums = std::is_enum_v<T>};
  } else if constexpr (Optional<T> || Sequence<T>) {
    return makeup_of<std::remove_cv_t<ItemOf<T>>, Outer...>() | Makeup{.lacks_equality = std::is_array_v<T>};
  } else if constexpr (Variant<T>) {
    return makeup_of_all<Outer...>(static_cast<T*>(nullptr)) | Makeup{.has_structs_or_variants = true};
  } else if constexpr (Record<T>) {
    Makeup makeup = makeup_of_all<T, Outer...>(static_cast<FieldsOf<T>*>(nullptr));
    makeup.has_structs_or_variants = true;
    makeup.has_unprintable_parts = makeup.has_unprintable_parts && !Streamed<T> && !ShownByName<T>;
    makeup.lacks_equality = !HasEquality<T>;
    return makeup;
  } else if constexpr (Compound<T>) {
    return makeup_of_all<Outer...>(static_cast<FieldsOf<T>*>(nullptr));
  } else {
    return {.has_opaque_parts = true,
            .has_unprintable_parts = !Streamed<T> && !ShownByName<T>,
            .lacks_equality = !HasEquality<T>};
  }
}

template <class T>
inline constexpr Makeup kMakeup = makeup_of<std::remove_cv_t<T>>();

}  // namespace rulefuzz::detail
