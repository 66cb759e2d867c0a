#include "tools/locate/crash.hpp"

#include "tools/judge/traces.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::locating {
namespace {

// A failed assertion and an exception that nobody catches both end in abort().
std::shared_ptr<judge::Program> sanitized(const Failing& failing) {
  judge::JudgeOptions options = failing.subject.options();
  options.build.sanitize = true;
  options.adapt = [](judge::Recipe& recipe) {
    std::ranges::replace(recipe.language.environment, judge::kSanitizerSettings,
                         judge::kSanitizerSettings + ":handle_abort=1");
    recipe.language.compile.emplace_back("-O0");  // It builds sooner, and merges no lines.
  };
  return failing.referee.jury().build(failing.subject.file, options);
}

}  // namespace

std::optional<Lead> crash_of(const Failing& failing) {
  const judge::Adapter& adapter = failing.subject.program()->language().adapter();
  const bool is_native = adapter.is_c_family;
  const bool crashes = failing.failure.verdict == Verdict::RE;
  if (!adapter.has_source || (!crashes && (!is_native || failing.failure.verdict != Verdict::WA))) return std::nullopt;
  const std::shared_ptr<judge::Program> program = is_native ? sanitized(failing) : failing.subject.program();
  if (program->compile_error()) return std::nullopt;

  const judge::RunRecord record = program->run_once({failing.failure.input.text()});
  const std::vector<std::size_t> lines = judge::lines_named_in(record.errors, program->language().source);
  if (record.status == 0 || lines.empty()) return std::nullopt;
  const std::size_t line = adapter.names_innermost_call_last ? lines.back() : lines.front();
  const std::string finding = is_native ? judge::sanitizer_finding(record.errors).what : "";
  if (finding.empty()) return Lead{line, {"it crashes here"}};
  return Lead{line, {crashes ? "it crashes here: {0}" : "the sanitizers object here: {0}", {finding}}};
}

}  // namespace rulefuzz::locating
