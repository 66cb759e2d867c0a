// Calls a reference and a candidate, or a property, with a tuple of arguments, and words what comes of it.
#pragma once

#include "rulefuzz/engine/account.hpp"
#include "rulefuzz/engine/alike.hpp"
#include "rulefuzz/engine/turn.hpp"
#include "rulefuzz/engine/value_words.hpp"

namespace rulefuzz::detail {

/// Each may be taken by value or by any reference.
template <class Function, class... Parts>
concept Takes = std::is_invocable_v<Function&, Parts&...> || std::is_invocable_v<Function&, Parts&&...>;

template <class Function, class... Parts>
concept WorksInPlace = std::is_void_v<std::invoke_result_t<Function&, Parts&...>>;

template <class Function, class... Parts>
concept LeavesItsArguments = !WorksInPlace<Function, Parts...> && std::is_invocable_v<Function&, const Parts&...>;

/// A function that may change its arguments gets copies. One that returns nothing gives them as it left them.
template <class Function, class... Parts>
auto result_of(Function& function, const std::tuple<Parts...>& arguments) {
  if constexpr (LeavesItsArguments<Function, std::remove_cvref_t<Parts>...>) {
    return std::apply(function, arguments);
  } else {
    std::tuple<std::remove_cvref_t<Parts>...> own = arguments;
    if constexpr (WorksInPlace<Function, std::remove_cvref_t<Parts>...>) {
      std::apply(function, own);
      if constexpr (sizeof...(Parts) == 1) {
        return std::get<0>(std::move(own));
      } else {
        return own;
      }
    } else if constexpr (std::is_invocable_v<Function&, std::remove_cvref_t<Parts>&...>) {
      return std::apply(function, own);
    } else {
      return std::apply(function, std::move(own));
    }
  }
}

template <class... Parts>
std::string shown_input(const std::tuple<Parts...>& arguments) {
  return "  input:     " + abridged(parts_text(arguments, [](const auto& part) { return shown(part); })) + '\n';
}

template <class T>
std::string declaration(const std::string& name, const T& value, bool is_const = true) {
  return (is_const ? "  const " : "  ") + type_name<T>() + ' ' + name + " = " + literal(value) + ";\n";
}

/// The arguments of a test to paste.
struct PastedArguments {
  template <class... Parts>
  PastedArguments(const std::tuple<Parts...>& arguments, bool are_const) {
    int number = 0;
    for_each_part(arguments, [&](const auto& part) {
      const std::string name = sizeof...(Parts) == 1 ? "input" : "input" + std::to_string(++number);
      declarations += declaration(name, part, are_const);
      names += (names.empty() ? "" : ", ") + name;
    });
  }

  [[nodiscard]] std::string call_of(const std::string& function) const {
    return (function.find(',') == std::string::npos ? function : '(' + function + ')') + '(' + names + ')';
  }

  std::string declarations;
  std::string names;
};

/// The assertion that `actual`, an expression, agrees with the variable `expected`.
template <class Expected, class Actual = Expected>
std::string expectation(const std::string& actual, double tolerance = 0) {
  if (std::is_same_v<Expected, Actual> && ComparedExactly<Expected>) return "EXPECT_EQ(" + actual + ", expected)";
  return "EXPECT_TRUE(rulefuzz::alike(expected, " + actual + (tolerance > 0 ? ", " + shown(tolerance) : "") + "))";
}

template <class Reference, class Candidate>
struct Rivals {
  static constexpr Wording kWording{};

  Reference& reference;
  Candidate& candidate;
  double tolerance;
  std::string candidate_name;

  /// Empty if they agree.
  template <class Arguments>
  [[nodiscard]] std::string difference_on(const Arguments& arguments) const {
    set_turn(Turn::reference);
    const auto expected = result_of(reference, arguments);
    set_turn(Turn::candidate);
    const auto actual = result_of(candidate, arguments);
    set_turn(Turn::neither);
    if (is_watched()) reveal_answer(words_of(expected));
    return alike(expected, actual, tolerance) ? "" : both_results("reference", shown(expected), shown(actual));
  }

  /// Empty where a value has no literal.
  template <class... Parts>
  [[nodiscard]] std::string test_on(const std::tuple<Parts...>& arguments) const {
    using Expected = decltype(result_of(reference, arguments));
    using Actual = decltype(result_of(candidate, arguments));
    if constexpr (kMakeup<std::tuple<Expected, std::remove_cvref_t<Parts>...>>.has_opaque_parts) {
      return "";
    } else {
      const PastedArguments pasted(arguments, LeavesItsArguments<Candidate, std::remove_cvref_t<Parts>...>);
      std::string lines = pasted.declarations + declaration("expected", result_of(reference, arguments));
      std::string actual = pasted.call_of(candidate_name);
      if (WorksInPlace<Candidate, std::remove_cvref_t<Parts>...>)
        lines +=
            "  " + std::exchange(actual, sizeof...(Parts) == 1 ? pasted.names : pasted.call_of("std::tuple")) + ";\n";
      return test_to_paste(lines, expectation<Expected, Actual>(actual, tolerance));
    }
  }
};

template <class Function>
struct Property {
  static constexpr Wording kWording = kOfAProperty;

  Function& holds;
  std::string name;

  template <class Arguments>
  [[nodiscard]] std::string difference_on(const Arguments& arguments) const {
    set_turn(Turn::candidate);
    const auto result = result_of(holds, arguments);
    set_turn(Turn::neither);
    return result ? "" : "  the property does not hold\n";
  }

  template <class... Parts>
  [[nodiscard]] std::string test_on(const std::tuple<Parts...>& arguments) const {
    if constexpr (kMakeup<std::tuple<std::remove_cvref_t<Parts>...>>.has_opaque_parts) {
      return "";
    } else {
      const PastedArguments pasted(arguments, LeavesItsArguments<Function, std::remove_cvref_t<Parts>...>);
      return test_to_paste(pasted.declarations, "EXPECT_TRUE(" + pasted.call_of(name) + ')');
    }
  }
};

}  // namespace rulefuzz::detail
