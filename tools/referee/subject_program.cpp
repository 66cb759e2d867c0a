#include "tools/referee/subject_program.hpp"

#include <fmt/core.h>

#include "tools/referee/other_builds.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {

SubjectProgram::SubjectProgram(const Jury& jury, const fs::path& source, const judge::JudgeOptions& options)
    : BatchConductor(jury.build(source, options)),
      file(source),
      jury_(jury),
      options_(options),
      may_take_older_standard_(options.build.house.offers_older_standard && has_newer_standard(*program(), options)) {}

Outcome<std::string> SubjectProgram::confirm(const Input& input, const Outcome<std::string>& suspected) {
  Outcome<std::string> outcome = BatchConductor::confirm(input, suspected);
  if (const std::string excuse = program()->excuse_for(outcome.detail); !excuse.empty()) throw InputError(excuse);
  return outcome;
}

judge::JudgeOptions SubjectProgram::options_under(const Terms& terms) const {
  return terms.has_older_standard ? with_older_standard(options_) : options_;
}

std::shared_ptr<judge::Program> SubjectProgram::built_under(const Terms& terms) const {
  return jury_.build(file, options_under(terms), terms.slack);
}

bool SubjectProgram::allow_slack(double factor) {
  const std::lock_guard lock(terms_mutex_);
  if (factor > terms_.slack) {
    terms_.slack = factor;
    replace_program(built_under(terms_));
  }
  return terms_.slack > 1;  // Another worker may have raised it since the run began.
}

std::optional<Outcome<std::string>> SubjectProgram::run_under_older_standard(const Input& input) {
  if (!may_take_older_standard_) return std::nullopt;
  std::unique_lock lock(terms_mutex_);
  const std::shared_ptr<judge::Program> older = built_under({.slack = terms_.slack, .has_older_standard = true});
  lock.unlock();
  if (older->compile_error()) return std::nullopt;
  return older->run_cold(input.text());
}

void SubjectProgram::keep_older_standard() {
  const std::lock_guard lock(terms_mutex_);
  if (!std::exchange(terms_.has_older_standard, true)) replace_program(built_under(terms_));
}

judge::JudgeOptions SubjectProgram::options() const {
  const std::lock_guard lock(terms_mutex_);
  return options_under(terms_);
}

std::vector<std::string> SubjectProgram::warnings() const {
  const std::lock_guard lock(terms_mutex_);
  std::vector<std::string> all = program()->warnings();
  if (terms_.slack > 1) {
    all.insert(all.begin(),
               fmt::format(
                   "the jury's own solution is near the time limit on this machine, so the limit is {:g} times as long",
                   terms_.slack));
  }
  if (terms_.has_older_standard) {
    all.push_back(fmt::format("it fails when built with {} on an input that it passes as {}; submit it as {}",
                              options_.build.house.standard, program()->language().title, program()->language().title));
  }
  return all;
}

std::string SubjectProgram::with_own_name(const std::string& text) const {
  const std::shared_ptr<judge::Program> built = program();
  const judge::Language& language = built->language();
  return language.adapter().has_source ? replaced(text, language.source, file.filename().string()) : text;
}

}  // namespace rulefuzz
