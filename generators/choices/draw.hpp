// The generator: random cases from any maker.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// After a refusal the latest choices are drawn again, and in time the mix asks for less. If no try within a fixed
/// amount of work gives a case, this is the refusal that came furthest.
Made draw(const Maker& maker, Mix mix);

inline Input draw_input(const Maker& maker, const Mix& mix) {
  return Input(draw(maker, mix), maker.shared_from_this());
}

}  // namespace rulefuzz::choices
