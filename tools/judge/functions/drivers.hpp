// How each language's functions are read and driven. A driver moves no line of the user's.
#pragma once

#include "tools/judge/functions/functions.hpp"

namespace rulefuzz::judge {

Definitions cpp_definitions(const std::string& source);
Definitions java_definitions(const std::string& source);
Definitions python_definitions(const std::string& source);
Definitions javascript_definitions(const std::string& source);

void drive_cpp(const Function& function, Recipe& recipe);
void drive_java(const Function& function, Recipe& recipe);
void drive_python(const Function& function, Recipe& recipe);
void drive_javascript(const Function& function, Recipe& recipe);

using TokenWords = std::vector<std::string_view>;

/// The words of each parameter, between the bracket at `open` and the one that closes it.
std::vector<TokenWords> parameter_words(const std::vector<Token>& tokens, std::size_t open);

/// The index of the "}" that closes the "{" at `open`, or of the last token.
std::size_t closing_brace(const std::vector<Token>& tokens, std::size_t open);

std::set<std::string> names_between(const std::vector<Token>& tokens, std::size_t first, std::size_t end);

/// Whether a class or struct of this name is defined, and not only used.
bool defines_class(const std::vector<Token>& tokens, const std::string& name);

/// What a script's driver is told, as JSON: the class, whether it is a stream, whether the usual imports are given, and
/// for each method its name, its result's kind and its parameters' kinds. A list is its item's kind in brackets.
std::string plan_for_a_script(const Function& function);

}  // namespace rulefuzz::judge
