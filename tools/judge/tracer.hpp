// A build of a program that tells what it does: which branches it takes, and how much work. Its runs only suggest.
#pragma once

#include "tools/judge/inside/protocol.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz::judge {

struct Trace {
  std::optional<std::string> output;  // Nothing if the run failed, or was cut short.
  bool is_cut_short = false;          // It did too much work.
  std::uint64_t work = 0;             // In microseconds as reckoned from its steps, so the same on every machine.
  std::vector<inside::TraceEntry> sites;
};

/// Safe on several threads.
class Tracer {
 public:
  /// Null unless the file is C, C++ or Python, and builds in this way.
  static std::shared_ptr<Tracer> of(const fs::path& file, JudgeOptions options, const Limits& limits);
  explicit Tracer(std::shared_ptr<Program> program) : program_(std::move(program)) {}

  [[nodiscard]] Trace run(std::string_view input) const;

 private:
  std::shared_ptr<Program> program_;
};

}  // namespace rulefuzz::judge
