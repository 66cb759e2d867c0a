#include "tools/judge/tracer.hpp"

#include <sys/wait.h>

#include <cstring>

#include "tools/support/log.hpp"

namespace rulefuzz::judge {

std::shared_ptr<Tracer> Tracer::of(const fs::path& file, JudgeOptions options, const Limits& limits) {
  if (options.partner) return nullptr;                // A run that is cut short would break off the dialogue.
  options.build.house.runs_python_with_pypy = false;  // It traces slowly, and starts slowly.
  options.build.sanitize = false;
  try {
    const std::optional<Tracing>& tracing = language_of(file, options.language, options.build.house).adapter().tracing;
    if (!tracing) return nullptr;
    options.adapt = [&](Recipe& recipe) {
      append(recipe.language.compile, tracing->flags);
      append(recipe.language.environment, tracing->environment);
    };
    std::shared_ptr<Program> program = Program::from_file(file, options, limits);
    if (!program->compile_error()) return std::make_shared<Tracer>(std::move(program));
    log::debug("{} cannot be traced: {}", file.string(), *program->compile_error());
  } catch (const std::runtime_error& error) {
    log::debug("{} cannot be traced: {}", file.string(), error.what());
  }
  return nullptr;
}

Trace Tracer::run(std::string_view input) const {
  RunRecord record = program_->run_quickly({.input = input, .reads_back = true, .extra_files = {""}});
  Trace trace{.is_cut_short = record.stop == Stop::over_time || WEXITSTATUS(record.status) == inside::kTooMuchWork};
  trace.output = record.take_output();
  trace.sites.resize(std::min<std::size_t>(record.extra_output.size() / sizeof(inside::TraceEntry), 1 << 16));
  if (trace.sites.empty()) return trace;
  std::memcpy(trace.sites.data(), record.extra_output.data(), trace.sites.size() * sizeof(inside::TraceEntry));
  trace.work = trace.sites.front().value / program_->language().adapter().tracing->steps_to_a_microsecond;
  trace.sites.erase(trace.sites.begin());
  return trace;
}

}  // namespace rulefuzz::judge
