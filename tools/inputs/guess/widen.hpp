// Samples are small, so a guess from them is narrow. A validator can be asked how far each part of it really goes.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generators/choices/maker.hpp"
#include "tools/inputs/constants.hpp"
#include "tools/inputs/guess/form.hpp"

namespace rulefuzz::guess {

struct Inquiry {
  std::vector<std::string> samples;
  Constants hints;  // Likely bounds and words.
  std::function<bool(const choices::Input&)> is_legal;
};

/// The guess, unless the validator refuses nearly all of its cases and far fewer of another layout's.
Form with_accepted_layout(Form guessed, const Inquiry& inquiry);

/// The form with its chance regularities given up, and its alphabets and ranges as wide as the validator allows.
Form widened(Form form, const Inquiry& inquiry);

/// The part of that which moves the ends of ranges.
void widen_ranges(Form& form, const Inquiry& inquiry);

}  // namespace rulefuzz::guess
