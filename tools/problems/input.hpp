// A case whose type only its problem knows.
#pragma once

#include <memory>

#include "rulefuzz/engine/projection.hpp"

namespace rulefuzz {

class Input {
 public:
  Input() = default;

  template <class Case>
  static Input of(Case value) {
    Input input;
    input.value_ = std::make_shared<const Case>(std::move(value));
    return input;
  }

  template <class Case>
  [[nodiscard]] const Case& as() const {
    return *static_cast<const Case*>(value_.get());
  }

 private:
  std::shared_ptr<const void> value_;
};

/// A function of a case, as a function of an Input. An empty one stays empty.
template <class Case, class Result>
std::function<Result(const Input&)> on_input(std::function<Result(const Case&)> function) {
  if (!function) return nullptr;
  return [function = std::move(function)](const Input& input) { return function(input.as<Case>()); };
}

template <class Case>
Domain<Input> hide_type(const Domain<Case>& typed) {
  const auto get = [](const Input& input) -> const Case& { return input.as<Case>(); };
  const auto put = [](const Input&, Case value) { return Input::of(std::move(value)); };
  Domain<Input> domain;
  domain.generator.draw = [draw = typed.generator.draw](std::uint64_t seed, std::uint64_t index) {
    return Input::of(draw(seed, index));
  };
  if (typed.generator.shrink) {
    domain.generator.shrink = [=, shrink = typed.generator.shrink](std::uint64_t seed, std::uint64_t index,
                                                                   Gate<Input>& gate) {
      ProjectedGate<Case, Input, decltype(get), decltype(put)> inner(gate, get, put);
      shrink(seed, index, inner);
    };
  }
  domain.measure = on_input(typed.measure);
  domain.is_legal = on_input(typed.is_legal);
  domain.print = on_input(typed.print);
  domain.fresh_tries = on_input(typed.fresh_tries);
  for (const Pass<Case>& pass : typed.passes) domain.passes.push_back(project<Input>(pass, get, put));
  for (const auto& [index, fixed] : typed.fixed_cases) domain.fixed_cases[index] = Input::of(fixed);
  domain.enumerator.count_below = typed.enumerator.count_below;
  if (typed.enumerator.visit_below) {
    domain.enumerator.visit_below = [visit_below = typed.enumerator.visit_below](
                                        std::size_t values, const std::function<bool(Input)>& visit) {
      visit_below(values, [&](Case value) { return visit(Input::of(std::move(value))); });
    };
  }
  if (typed.draw_smaller) {
    domain.draw_smaller = [draw = typed.draw_smaller](const Input& best, std::uint64_t seed) -> std::optional<Input> {
      std::optional<Case> smaller = draw(best.as<Case>(), seed);
      return smaller ? std::optional(Input::of(std::move(*smaller))) : std::nullopt;
    };
  }
  return domain;
}

}  // namespace rulefuzz
