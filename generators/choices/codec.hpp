// Between a maker's inputs and a case type of its own.
#pragma once

#include <functional>

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

template <class Case>
struct Codec {
  std::shared_ptr<const Maker> maker;
  std::function<Case(const Input&)> decode;
  std::function<Input(const Case&)> encode;  // Empty for an illegal case.
};

}  // namespace rulefuzz::choices
