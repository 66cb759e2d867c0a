#include "tools/referee/other_builds.hpp"

#include "tools/judge/traces.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/report/advice.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {

static judge::JudgeOptions without_optimizing(judge::JudgeOptions options) {
  options.adapt = [](judge::Recipe& recipe) { recipe.language.compile.emplace_back("-O0"); };
  return options;
}

bool has_newer_standard(const judge::Program& program, const judge::JudgeOptions& options) {
  return std::ranges::count(program.language().compile, options.build.house.standard) > 0;
}

judge::JudgeOptions with_older_standard(judge::JudgeOptions options) {
  options.build.house.standard.clear();
  return options;
}

std::shared_ptr<judge::Program> built_if_possible(const fs::path& file, const judge::JudgeOptions& options,
                                                  const judge::Limits& limits, const Inputs& inputs) {
  try {
    auto program = judge::Program::from_solution(file, options, limits, inputs.first_case().text());
    return program->compile_error() ? nullptr : program;
  } catch (const std::runtime_error& error) {
    log::debug("no other build of {}: {}", file.string(), error.what());
    return nullptr;
  }
}

std::shared_ptr<judge::Program> OtherBuilds::built_with(const judge::JudgeOptions& options) const {
  return built_if_possible(solution_.file, options, solution_.limits, inputs_);
}

void OtherBuilds::build() const {
  std::call_once(building_, [this] {
    const judge::Program& usual = solution_.built();
    judge::JudgeOptions checked = without_optimizing(solution_.options);  // It builds sooner.
    checked.build.sanitize = true;
    side_by_side({[&] { sanitized_ = usual.language().adapter().is_c_family ? built_with(checked) : nullptr; },
                  [&] {
                    if (has_newer_standard(usual, solution_.options))
                      older_ = built_with(with_older_standard(solution_.options));
                  }});
    for (const Sample& sample : inputs_.samples()) {
      if (sample.answer) harmless_.insert(undefined_behaviour_on(sample.input));
    }
  });
}

void OtherBuilds::build_unoptimized() const {
  std::call_once(building_unoptimized_, [this] { unoptimized_ = built_with(without_optimizing(solution_.options)); });
}

std::vector<std::function<void()>> OtherBuilds::builds() const {
  return {[this] { build(); }, [this] { build_unoptimized(); }};
}

// Empty if there is none.
std::string OtherBuilds::undefined_behaviour_on(const Input& input) const {
  try {
    const judge::RunRecord record = sanitized_ ? sanitized_->run_once({input.text()}) : judge::RunRecord{};
    const auto [place, what] = judge::sanitizer_finding(record.errors);
    // The checks need more stack and memory than the program does.
    if (record.status == 0 || what.empty() || contains_any(what, {"stack-overflow", "out-of-memory", "an exception"}))
      return "";
    return place.empty()
               ? what
               : replaced(place, sanitized_->language().source, solution_.file.filename().string()) + ": " + what;
  } catch (const ToolError& error) {
    log::debug("the sanitizers cannot run: {}", error.what());
    return "";
  }
}

std::string OtherBuilds::new_finding_on(const Input& input) const {
  const std::string finding = undefined_behaviour_on(input);
  const auto is_at_its_place = [&](const std::string& known) {
    return known.substr(0, known.find(": ")) == finding.substr(0, finding.find(": "));
  };
  return std::ranges::any_of(harmless_, is_at_its_place) ? "" : finding;
}

// Right programs overflow in hashes and in values that they throw away, so that counts only if the answer changes.
Outcome<std::string> OtherBuilds::cross_examined(const Input& input, Outcome<std::string> run) const {
  constexpr double kMostShareOfTheLimit = 0.1;  // The other builds are many times slower.
  if (run.status != Verdict::AC || run.usage.cpu_seconds > kMostShareOfTheLimit * solution_.limits.seconds) return run;
  build();
  const std::string finding = new_finding_on(input);
  if (contains_any(finding, {"buffer-", "use-after", "out of bounds", "the assertion", "SEGV", "null pointer"}))
    return {Verdict::RE, run.result, "built with the sanitizers, it stops at " + finding, run.usage};
  build_unoptimized();
  const Outcome<std::string> other =
      unoptimized_ ? unoptimized_->run(input.text()) : Outcome<std::string>{Verdict::SKIP};
  const auto agrees = [&](const Outcome<std::string>& again) {
    return again.status != Verdict::AC || comparator_.agree(input, run.result, again.result);
  };
  // One that answers by chance may have several right answers to choose from.
  if (agrees(other) || (finding.empty() && !agrees(solution_.built().run_cold(input.text())))) return run;
  run.status = Verdict::WA;
  run.detail = "built with -O0, it prints " + report::in_one_line(other.result) + ", so its behaviour is undefined" +
               (finding.empty() ? "; look for a variable with no first value" : " (" + finding + ")");
  return run;
}

std::optional<std::string> OtherBuilds::objection_to(const Input& input, const std::string& output) const {
  build();
  const auto differs = [&](const Outcome<std::string>& other) {
    return other.status == Verdict::AC && !comparator_.agree(input, output, other.result);
  };
  if (older_ && differs(older_->run_cold(input.text())))
    return fmt::format("answers otherwise as {} than with {}", older_->language().title,
                       solution_.options.build.house.standard);
  if (const std::string finding = new_finding_on(input); !finding.empty())
    return "has undefined behaviour (" + finding + ")";
  judge::Program& usual = solution_.built();
  for (std::size_t seed = 0; seed < usual.built().recipe.hash_seeds; ++seed) {
    if (seed == usual.hash_seed_for(input.text())) continue;
    if (differs(judge::outcome_of(usual.run_quickly({.input = input.text(), .hash_seed = seed}), usual.limits())))
      return "answers otherwise under another hash seed";
  }
  return std::nullopt;
}

}  // namespace rulefuzz
