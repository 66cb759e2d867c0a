// People's existing pieces, by testlib's conventions: generators, validators, checkers, and a tolerance.
#pragma once

#include "rulefuzz/problems/program_oracle.hpp"

namespace rulefuzz {

/// Sets the problem's domain and reader to those of plain text from `generator ARGUMENTS... SEED`.
void use_generator(const std::shared_ptr<Helper>& generator, const judge::Arguments& arguments, Problem& problem);
/// Where there is a description too, every third case after the bounds comes from the generator.
void mix_in_generator(const std::shared_ptr<Helper>& generator, const judge::Arguments& arguments, Problem& problem);
/// Narrows the problem to the inputs that the validator accepts.
void use_validator(const std::shared_ptr<Helper>& validator, bool generator_is_outside, Problem& problem);
void use_checker(const std::shared_ptr<Helper>& checker, Problem& problem);

/// Words agree if they are equal, or are numbers within an absolute or relative error.
bool agree_within(std::string_view expected, std::string_view actual, double tolerance);

}  // namespace rulefuzz
