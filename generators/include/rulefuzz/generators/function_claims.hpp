// The claim that a test's functions make, and their arguments where the test draws none.
#pragma once

#include "rulefuzz/engine/rivals.hpp"
#include "rulefuzz/generators/claim.hpp"

namespace rulefuzz::detail {

template <class T>
concept NoOptions = !std::is_same_v<T, AgreeOptions> && !std::is_same_v<T, ProveOptions>;

/// What is drawn for a parameter. A view gets something to look at.
template <class Parameter>
struct Owner {
  using Type = Parameter;
};
template <>
struct Owner<std::string_view> {
  using Type = std::string;
};
template <class Span>
requires(Span::extent == static_cast<std::size_t>(-1)) struct Owner<Span> {
  using Type = std::vector<typename Span::value_type>;
};

template <class Result, class... Parameters>
std::tuple<typename Owner<std::remove_cvref_t<Parameters>>::Type...> parameters_of(
    const std::function<Result(Parameters...)>&);

template <class Function>
using ParametersOf = decltype(parameters_of(std::function(std::declval<Function>())));

template <class Function>
constexpr bool require_drawable_parameters() {
  if constexpr (requires { typename ParametersOf<Function>; }) {
    return require_drawable<ParametersOf<Function>>();
  } else {
    static_assert(sizeof(Function) == 0,
                  "rulefuzz cannot tell this function's parameters. Give them their types instead of auto, or put "
                  "first a function that takes a rulefuzz::Draw& and makes the arguments");
    return false;
  }
}

/// A tuple whose parts are the arguments, even where a function could take it whole.
template <class Parts>
struct Spread {
  Parts parts;
};

template <class Function>
struct AnyArguments {
  // One fixed place, so that a seed gives the same cases in every release of this header.
  Spread<ParametersOf<Function>> operator()(Draw& draw) const {
    return {draw.any<ParametersOf<Function>>(Site(0, ""))};
  }
};

template <class Function, class Parts>
Parts arguments_for(Spread<Parts> spread) {
  return std::move(spread.parts);
}

template <class Function, class Value>
auto arguments_for(Value value) {
  if constexpr (Tuple<Value> && !Takes<Function, Value>) {
    return std::apply([](auto&... parts) { return std::make_tuple(std::move(parts)...); }, value);
  } else {
    return std::tuple<Value>(std::move(value));
  }
}

template <class Function, class Make>
using ArgumentsOf = decltype(arguments_for<Function>(std::declval<Make&>()(std::declval<Draw&>())));

template <class Function, class Arguments>
inline constexpr bool kTakesAll = false;
template <class Function, class... Parts>
inline constexpr bool kTakesAll<Function, std::tuple<Parts...>> = Takes<Function, Parts...>;

template <class Function>
inline constexpr bool kShowsNothing = false;
template <class... Parameters>
inline constexpr bool kShowsNothing<std::function<void(Parameters...)>> =
    ((std::is_const_v<std::remove_reference_t<Parameters>> || !std::is_reference_v<Parameters>)&&...) &&
    !kMakeup<std::tuple<std::remove_cvref_t<Parameters>...>>.has_opaque_parts;

/// It refers to `make`, and to the functions of `rivals`.
template <class First, class Make, class Rivals>
Claim claim_of(Make& make, const Rivals& rivals) {
  const auto drawn = [&make](Draw& draw) { return arguments_for<First>(make(draw)); };
  return {.make = [&make](Draw& draw) { static_cast<void>(make(draw)); },
          .check = [=](Draw& draw) { return rivals.difference_on(drawn(draw)); },
          .show = [=](Draw& draw) { return shown_input(drawn(draw)); },
          .test = [=](Draw& draw) { return rivals.test_on(drawn(draw)); },
          .wording = Rivals::kWording};
}

template <class Make, class Reference, class Candidate, class Options>
Claim agreement_claim(Make& make, Reference& reference, Candidate& candidate, const Options& options) {
  using Arguments = ArgumentsOf<Reference, Make>;
  constexpr bool kFits = kTakesAll<Reference, Arguments> && kTakesAll<Candidate, Arguments>;
  static_assert(kFits, "rulefuzz: the reference and the candidate must both take the arguments that are drawn");
  if constexpr (requires { std::function(reference); }) {
    static_assert(!kShowsNothing<decltype(std::function(reference))>,
                  "rulefuzz has nothing to compare: the reference returns nothing, and changes no argument");
  }
  if constexpr (kFits) {
    return claim_of<Reference>(
        make, Rivals<Reference, Candidate>{reference, candidate, options.tolerance, options.candidate_name});
  } else {
    return {};
  }
}

template <class Make, class Function>
Claim property_claim(Make& make, Function& property, const AgreeOptions& options) {
  constexpr bool kFits = kTakesAll<Function, ArgumentsOf<Function, Make>>;
  static_assert(kFits, "rulefuzz: the property must take the arguments that are drawn");
  if constexpr (kFits) {
    return claim_of<Function>(make, Property<Function>{property, options.candidate_name});
  } else {
    return {};
  }
}

}  // namespace rulefuzz::detail
