// A function is a program whose language's adapter supplies the driver.
#pragma once

#include "tools/judge/functions/signature.hpp"
#include "tools/judge/recipes.hpp"

namespace rulefuzz::judge {

/// What a source that is a function defines. Nothing for a program, or for a language that has no driver.
std::optional<Definitions> definitions_in(const fs::path& file, const std::string& language_name = "");

/// What is known of a problem's function before its reference is read.
struct FunctionClues {
  std::string name = {};                  // As the user gave it.
  std::vector<Definitions> others = {};   // Of other solutions.
  std::optional<std::size_t> arity = {};  // As the samples show it.
  std::string first_word = {};            // Of a sample, which in a stream is the class's name.
};

/// The function that a reference defines. Nothing if it defines none. Throws InputError if it is not clear which.
std::optional<Function> function_of(const Definitions& reference, const FunctionClues& clues);

/// What stands for the problem's function in this file. Nothing if it is a program. Throws InputError if it has none,
/// or if that cannot be driven.
std::optional<Function> counterpart_in(const fs::path& file, const Language& language, const Function& wanted);

/// The name under which compilers speak of a driver.
inline constexpr std::string_view kDriverName = "RulefuzzDriver";

}  // namespace rulefuzz::judge
