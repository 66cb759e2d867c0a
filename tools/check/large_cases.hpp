// What only large cases show: how a time-out grows, and what the sanitizers find in a program that passes.
#pragma once

#include "tools/referee/subject_program.hpp"
#include "tools/search/shrinking.hpp"

namespace rulefuzz::jobs {

/// How the time grows, from runs on smaller cases like the slow one. `at_size` makes those, where it is given.
std::optional<Note> growth_of(const Jury& jury, judge::Program& program, const Input& slow,
                              const std::function<Input(choices::Number values)>& at_size);

/// The first thing that the sanitizers object to on these inputs. Nothing unless the file is C or C++.
std::optional<std::string> sanitizer_warning(const Jury& jury, const SubjectProgram& subject,
                                             const std::vector<Input>& inputs);

}  // namespace rulefuzz::jobs
