// Samples are small, so a guess from them is narrow. A validator can be asked how far each range really goes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generators/choices/maker.hpp"

namespace rulefuzz::guess {

/// The description with the ends of its ranges moved as far as `is_legal` allows. `hints` are likely bounds.
std::string widened(std::string description, const std::vector<std::string>& samples,
                    const std::vector<choices::Number>& hints,
                    const std::function<bool(const choices::Input&)>& is_legal);

}  // namespace rulefuzz::guess
