// checktestdata's scripts (.ctd), run forward to judge a text and backward to make one.
#pragma once

#include <memory>

#include "tools/inputs/reading_maker.hpp"

namespace rulefuzz::ctd {

/// Throws InputError for a mistake in the script. `samples` are legal inputs.
std::shared_ptr<const ReadingMaker> maker_of(std::string_view script, const std::string& file,
                                             std::vector<std::string> samples);

}  // namespace rulefuzz::ctd
