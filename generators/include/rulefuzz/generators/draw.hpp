// Cases drawn by plain code. Each is a record of choices, so it shrinks as the choices do and stays legal.
#pragma once

#include <initializer_list>
#include <limits>

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/value_kinds.hpp"

namespace rulefuzz {

namespace choices {
class Choices;
class Input;
}  // namespace choices

namespace strategies {
struct Memory;
}

namespace detail {
struct Machine;

template <class T>
concept Drawable = !kMakeup<T>.has_opaque_parts && !kMakeup<T>.has_enums;

template <class T>
constexpr bool require_drawable() {
  static_assert(Drawable<T>,
                "rulefuzz cannot draw this type. It draws numbers, strings, and standard containers, optionals, "
                "variants, tuples and plain structs of those. For an enum, a class or a pointer, give a function that "
                "takes a rulefuzz::Draw& and makes the value");
  return Drawable<T>;
}
}  // namespace detail

/// The place of a call. Choices made at one place are of one kind, and keep their order when others are taken out.
struct Site {
  explicit Site(int line = __builtin_LINE(), const char* file = __builtin_FILE()) : label(label_of(line, file)) {}
  /// For one of the parts of what is drawn here.
  [[nodiscard]] Site part(std::size_t number) const;

  std::uint32_t label;

 private:
  static std::uint32_t label_of(int line, const char* file);
};

/// The source of one case. The code that draws must depend on nothing else.
class Draw {
 public:
  /// Both ends are included. It shrinks toward 0.
  template <class Integer>
  Integer integer(Integer low, std::type_identity_t<Integer> high, Site site = Site()) {
    static_assert(sizeof(Integer) <= sizeof(std::int64_t), "rulefuzz draws integers of at most 64 bits");
    if constexpr (std::is_unsigned_v<Integer> && sizeof(Integer) == sizeof(std::int64_t)) {
      return unsigned_integer(site, low, high);
    } else {
      return static_cast<Integer>(
          signed_integer(site, static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)));
    }
  }
  bool boolean(Site site = Site()) { return choose(site, Purpose::number, 0, 1) != 0; }

  /// Both ends are included. It shrinks toward 0, and toward few decimal places.
  double real(double low, double high, Site site = Site());

  /// It shrinks toward the alphabet's first letter.
  std::string text(std::size_t fewest, std::size_t most, std::string_view alphabet, Site site = Site());

  /// Any number, string, standard container, optional, variant, tuple or plain struct of those.
  template <class T>
  T any(Site site = Site()) {
    T value{};
    if constexpr (detail::require_drawable<T>()) fill(value, site);
    return value;
  }

  /// It shrinks toward the first.
  template <class Items>
  auto one_of(const Items& items, Site site = Site()) {
    return *std::next(std::begin(items), choose(site, Purpose::number, 0, std::ssize(items) - 1));
  }
  template <class Item>
  Item one_of(std::initializer_list<Item> items, Site site = Site()) {
    return one_of<std::initializer_list<Item>>(items, site);
  }

  /// What `item()` gives, between `fewest` and `most` times.
  template <class MakeItem>
  auto list(std::size_t fewest, std::size_t most, const MakeItem& item, Site site = Site()) {
    std::vector<std::decay_t<decltype(item())>> items;
    repeat(site, Purpose::length, fewest, most, [&] { items.push_back(item()); });
    return items;
  }

  /// One of several ways to make a value, as for the nodes of a tree. The first must not recurse.
  template <class Value>
  Value either(std::initializer_list<std::function<Value()>> ways, Site site = Site()) {
    std::optional<Value> value;
    span(site, [&] { value.emplace(ways.begin()[way(site, ways.size())]()); });
    return std::move(*value);
  }

  /// Gives the case up unless this holds.
  static void require(bool holds);

  /// What follows the choices that are given.
  enum class Beyond { nothing, lowest };

  /// With `given`, the choices are those, in order.
  explicit Draw(choices::Choices& choices, const std::vector<std::int64_t>* given = nullptr,
                Beyond beyond = Beyond::nothing);

 private:
  friend struct detail::Machine;

  enum class Purpose { number, letter, exponent, top_bit, length, long_length, way, command };
  enum class Precision { single, full };

  // It passes 1,024, and a reference of cubic cost still ends.
  static constexpr std::size_t kLongestContainer = 1100;

  template <class T>
  void fill(T& value, Site site) {
    using namespace detail;
    if constexpr (std::is_same_v<T, char>) {
      value = letter(site, every_byte());
    } else if constexpr (std::is_integral_v<T>) {
      value = integer<T>(std::numeric_limits<T>::min(), std::numeric_limits<T>::max(), site);
    } else if constexpr (std::is_floating_point_v<T>) {
      value = static_cast<T>(any_real(site, std::is_same_v<T, float> ? Precision::single : Precision::full));
    } else if constexpr (Text<T>) {
      value = text(0, kLongestContainer, every_byte(), site);
    } else if constexpr (Optional<T>) {
      span(site, [&] {
        if (way(site, 2) == 1) fill(value.emplace(), site.part(0));
      });
    } else if constexpr (Variant<T>) {
      span(site, [&] { fill_variant(value, way(site, std::variant_size_v<T>), site); });
    } else if constexpr (Container<T>) {
      value = container_of<T>(list(
          0, kLongestContainer, [&] { return any<ItemOf<T>>(site.part(0)); }, site));
    } else if constexpr (Array<T>) {
      std::size_t next = 0;
      repeat(site, Purpose::length, std::size(value), std::size(value), [&] { fill(value[next++], site.part(0)); });
    } else {
      std::size_t number = 0;
      with_fields(value, [&](auto&... fields) { (fill(fields, site.part(number++)), ...); });
    }
  }

  template <std::size_t kWay = 0, class T>
  void fill_variant(T& value, std::size_t chosen, Site site) {
    if constexpr (kWay < std::variant_size_v<T>)
      chosen == kWay ? fill(value.template emplace<kWay>(), site.part(kWay))
                     : fill_variant<kWay + 1>(value, chosen, site);
  }

  /// Plain letters come first.
  static std::string_view every_byte();

  std::int64_t signed_integer(Site site, std::int64_t low, std::int64_t high);
  std::uint64_t unsigned_integer(Site site, std::uint64_t low, std::uint64_t high);
  double real_within(Site site, double low, double high, Precision precision);
  double any_real(Site site, Precision precision);
  char letter(Site site, std::string_view alphabet);
  std::size_t way(Site site, std::size_t count);

  std::int64_t choose(Site site, Purpose purpose, std::int64_t low, std::int64_t high,
                      std::optional<std::int64_t> wish = {});
  void repeat(Site site, Purpose purpose, std::size_t fewest, std::size_t most, const std::function<void()>& item);
  void span(Site site, const std::function<void()>& make);
  /// The index of a command. A fresh case switches some off, and takes one that `is_allowed`.
  std::size_t command(Site site, std::size_t count, const std::function<bool(std::size_t)>& is_allowed);

  choices::Choices& choices_;
  const std::vector<std::int64_t>* given_;
  Beyond beyond_;
  std::uintptr_t stack_start_;
  std::size_t open_lists_ = 0;
  std::size_t open_spans_ = 0;
  std::uint32_t salt_ = 0;  // Tells apart the commands that draw their arguments in one place.
};

/// The choices that made one case. Cheap to copy.
class Drawn {
 public:
  explicit Drawn(std::shared_ptr<const choices::Input> input) : input_(std::move(input)) {}

  /// What `make(draw)` gives with these choices.
  template <class Make>
  auto value(const Make& make) const {
    std::optional<std::decay_t<std::invoke_result_t<const Make&, Draw&>>> made;
    replay([&](Draw& draw) { made.emplace(make(draw)); });
    return std::move(*made);
  }
  [[nodiscard]] const choices::Input& input() const { return *input_; }

 private:
  void replay(const std::function<void(Draw&)>& make) const;

  std::shared_ptr<const choices::Input> input_;
};

/// The cases of one function, for campaign() and reduce(). Fewer choices are smaller, and then lower ones.
struct Drawing {
  explicit Drawing(std::function<void(Draw&)> make, const std::shared_ptr<strategies::Memory>& memory = nullptr);

  Domain<Drawn> domain;
  /// A case as numbers, and back. Nothing if the function takes other choices by now.
  static void write(std::ostream& out, const Drawn& drawn);
  std::function<std::optional<Drawn>(std::istream&)> read;
};

}  // namespace rulefuzz
