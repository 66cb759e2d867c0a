#include "tools/referee/other_builds.hpp"

#include "tools/judge/traces.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz {

bool has_newer_standard(const judge::Program& program, const judge::JudgeOptions& options) {
  return std::ranges::count(program.language().compile, options.build.house.standard) > 0;
}

judge::JudgeOptions with_older_standard(judge::JudgeOptions options) {
  options.build.house.standard.clear();
  return options;
}

void OtherBuilds::build() const {
  const auto built_with = [this](const judge::JudgeOptions& options) -> std::shared_ptr<judge::Program> {
    try {
      std::shared_ptr<judge::Program> program =
          judge::Program::from_solution(solution_.file, options, solution_.limits, inputs_.first_case().text());
      return program->compile_error() ? nullptr : program;
    } catch (const std::runtime_error& error) {
      log::debug("no other build of {}: {}", solution_.file.string(), error.what());
      return nullptr;
    }
  };
  const judge::Program& usual = solution_.built();
  judge::JudgeOptions checked = solution_.options;
  checked.build.sanitize = true;
  checked.adapt = [](judge::Recipe& recipe) { recipe.language.compile.emplace_back("-O0"); };  // It builds sooner.
  side_by_side({[&] { sanitized_ = usual.language().adapter().is_c_family ? built_with(checked) : nullptr; },
                [&] {
                  if (has_newer_standard(usual, solution_.options))
                    older_ = built_with(with_older_standard(solution_.options));
                }});
  for (const Sample& sample : inputs_.samples()) {
    if (sample.answer) harmless_.insert(undefined_behaviour_on(sample.input));
  }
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

std::optional<std::string> OtherBuilds::objection_to(const Input& input, const std::string& output) const {
  std::call_once(building_, [this] { build(); });
  const auto differs = [&](const Outcome<std::string>& other) {
    return other.status == Verdict::AC && !comparator_.agree(input, output, other.result);
  };
  if (older_ && differs(older_->run_cold(input.text())))
    return fmt::format("answers otherwise as {} than with {}", older_->language().title,
                       solution_.options.build.house.standard);
  const std::string finding = undefined_behaviour_on(input);
  const auto is_at_its_place = [&](const std::string& known) {
    return known.substr(0, known.find(": ")) == finding.substr(0, finding.find(": "));
  };
  if (!finding.empty() && std::ranges::none_of(harmless_, is_at_its_place))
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
