// The arguments of a problem's function, as a description sees them.
#pragma once

#include <memory>
#include "generators/language/calling.hpp"
#include "tools/judge/functions/signature.hpp"

namespace rulefuzz {

/// What a description calls the steps of a stream. Each is a row of the method's name and its arguments.
inline constexpr const char* kCalls = "calls";

/// Null for a program. A stream's parameters are its constructor's, and then `calls`.
std::shared_ptr<const language::Calling> calling_of(const std::optional<judge::Function>& function);

/// A value for each of those parameters. Throws ParseError.
std::vector<Value> argument_values(const judge::Function& function, std::string_view input);

}  // namespace rulefuzz
