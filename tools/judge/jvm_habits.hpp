// Habits of Java and Kotlin, which have to be met in the source. Go's files are opened in the same way.
#pragma once

#include "rulefuzz/judge/habits.hpp"

namespace rulefuzz::judge {

/// Makes the calls that open a local test file open standard input or output.
void redirect_local_files(std::string& source, std::vector<std::string>& warnings);

/// Names the file after its public class, and finds the class that has main().
void adopt_java_names(const std::string& source, Recipe& recipe);

}  // namespace rulefuzz::judge
