// The .prob file in which the editor's CPH extension keeps a source's tests and settings.
#pragma once

#include "tools/spec/samples.hpp"

namespace rulefuzz {

/// The .prob file that a path of samples stands for, if it does. Throws InputError where there are several.
std::optional<fs::path> editors_file_at(const fs::path& samples);
/// The one of this source, if it has one.
std::optional<fs::path> editors_file_of(const fs::path& source);

/// These throw InputError.
std::vector<SampleText> editors_samples_in(const fs::path& file);
/// Takes the limits and the checker of the file that `spec.samples` stands for, if there is one.
void take_editors_settings(Specification& spec);

}  // namespace rulefuzz
