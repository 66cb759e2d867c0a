// The parts that terminal reports are made of. Whatever came from outside has its control codes escaped.
#pragma once

#include "tools/report/report.hpp"
#include "tools/report/style.hpp"

namespace rulefuzz::report {

inline constexpr std::size_t kMostLines = 30;

std::string labelled(const char* label, const std::string& text, const Style& style, Tone tone = Tone::bold);

/// The input and both outputs, and all that explains the failure.
std::string describe_counterexample(const Result& result, const Style& style);

/// The input, and for a wrong answer what was expected and what came, in one line.
std::string in_brief(const Counterexample& example, const Locale& locale);

/// A line for each that was said, with who said it.
std::string dialogue_text(const std::vector<Turn>& turns, const Locale& locale);

}  // namespace rulefuzz::report
