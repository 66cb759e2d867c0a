#include "tools/report/wording.hpp"

#include <fmt/core.h>

#include "tools/support/text.hpp"

namespace rulefuzz::report {

std::string grouped(std::uint64_t number) { return counted(number, "", "").arguments.front(); }

std::string verdict_text(Verdict verdict, const Style& style) {
  return style.paint(verdict == Verdict::AC     ? Tone::good
                     : verdict == Verdict::SKIP ? Tone::notice
                                                : Tone::bad,
                     std::string(name_of(verdict)));
}

std::string usage_text(const Usage& usage, const Locale& locale) {
  return locale(Note{"{0} s CPU, {1} s wall, {2} MiB",
                     {fmt::format("{:.3f}", usage.cpu_seconds), fmt::format("{:.3f}", usage.wall_seconds),
                      fmt::format("{:.1f}", static_cast<double>(usage.peak_kib) / 1024)}});
}

bool is_thin(const Result& result) { return result.verdict == Verdict::AC && result.basis && result.basis->is_thin(); }

Note tests_passed(const Result& result) {
  return {"passes {0} of {1} tests", {grouped(result.tests_passed()), grouped(result.test_count)}};
}

Note note_on(const StoredTests& tests) {
  if (tests.failed) return {"fails the stored test {0}", {*tests.failed}};
  return counted(tests.count, "passes the {0} stored test", "passes all {0} stored tests");
}

std::string label_text(const Result& result, const Style& style) {
  const std::string label = printable(result.label.value_or(""), true);
  return result.as_labelled ? label : style.paint(Tone::bad, style.locale(Note{"NOT {0}", {label}}));
}

}  // namespace rulefuzz::report
