#include "tools/referee/subject_program.hpp"

#include <fmt/core.h>

#include "tools/referee/other_builds.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// It used up its CPU time, and never had to wait for a CPU.
bool is_plain_time_out(const Outcome<std::string>& run, const judge::Limits& limits) {
  constexpr double kMostWallToCpu = 1.1;
  return run.status == Verdict::TLE && run.usage.cpu_seconds >= limits.seconds &&
         run.usage.wall_seconds <= kMostWallToCpu * run.usage.cpu_seconds;
}

}  // namespace

SubjectProgram::SubjectProgram(const Jury& jury, const fs::path& source, const judge::JudgeOptions& options)
    : BatchConductor(jury.build(source, options)),
      file(source),
      jury_(jury),
      options_(options),
      other_way_(other_way()) {
  if (jury.has_right_solution() || !program()->language().adapter().is_c_family) return;
  itself_ = JuryProgram::solution({.file = source, .language = options.language, .home = options.build.home},
                                  "solution", options, jury.spec.limits);
  other_builds_.emplace(*itself_, jury.inputs, jury.comparator);
}

Outcome<std::string> SubjectProgram::run(const Input& input, Pace pace) {
  const Outcome<std::string> outcome = BatchConductor::run(input, pace);
  return other_builds_ ? other_builds_->cross_examined(input, outcome) : outcome;
}

std::vector<std::function<void()>> SubjectProgram::other_builds() const {
  return other_builds_ && !program()->compile_error() ? other_builds_->builds() : std::vector<std::function<void()>>{};
}

std::optional<SubjectProgram::OtherWay> SubjectProgram::other_way() const {
  const judge::HouseRules& house = options_.build.house;
  const std::shared_ptr<judge::Program> built = program();
  const judge::Language& own = built->language();
  if (house.offers_older_standard && has_newer_standard(*built, options_)) {
    return OtherWay{with_older_standard(options_),
                    {Verdict::WA, Verdict::RE},
                    fmt::format("it fails when built with {} on an input that it passes as {}; submit it as {}",
                                house.standard, own.title, own.title)};
  }
  const std::string dialect(own.adapter().quicker_dialect);
  if (!house.offers_pypy || dialect.empty() || dialect == own.name || !options_.language.empty()) return std::nullopt;
  const judge::Language& quicker = judge::language_named(dialect);
  OtherWay way{.options = options_, .helps_against = {Verdict::TLE}, .is_installed = !judge::missing_tool(quicker)};
  way.options.language = dialect;
  way.warning =
      way.is_installed
          ? fmt::format("it is too slow as {}, so it was judged as {} (--lang {}); submit it as that", own.title,
                        quicker.title, dialect)
          : fmt::format("the judge also offers {}, under which it may be quick enough; install {} to have that tried",
                        quicker.title, quicker.package);
  return way;
}

Outcome<std::string> SubjectProgram::confirm(const Input& input, const Outcome<std::string>& suspected) {
  // A time-out in the quicker dialect too bears out one that nothing disturbed, and saves a whole time limit.
  if (is_plain_time_out(suspected, program()->limits())) {
    if (auto other = outcome_the_other_way(input, Verdict::TLE); other && other->status == Verdict::TLE) return *other;
  }
  Outcome<std::string> outcome = BatchConductor::confirm(input, suspected);
  if (const std::string excuse = program()->excuse_for(outcome.detail); !excuse.empty()) throw InputError(excuse);
  return other_builds_ ? other_builds_->cross_examined(input, outcome) : outcome;
}

judge::JudgeOptions SubjectProgram::options_under(const Terms& terms) const {
  return terms.takes_the_other_way ? other_way_.value().options : options_;
}

std::shared_ptr<judge::Program> SubjectProgram::built_under(const Terms& terms) const {
  return jury_.build(file, options_under(terms), terms.slack);
}

bool SubjectProgram::allow_slack(double factor) {
  const std::lock_guard lock(terms_mutex_);
  if (factor > terms_.slack) {
    terms_.slack = factor;
    is_slow_either_way_ = false;
    replace_program(built_under(terms_));
  }
  return terms_.slack > 1;  // Another worker may have raised it since the run began.
}

std::optional<Outcome<std::string>> SubjectProgram::outcome_the_other_way(const Input& input, Verdict failure) {
  if (!other_way_ || !other_way_->helps_against.contains(failure) || is_slow_either_way_) return std::nullopt;
  std::unique_lock lock(terms_mutex_);
  const std::shared_ptr<judge::Program> other =
      other_way_->is_installed ? built_under({.slack = terms_.slack, .takes_the_other_way = true}) : nullptr;
  lock.unlock();
  std::optional<Outcome<std::string>> outcome;
  if (other && !other->compile_error()) outcome = other->confirm(input.text(), {failure});
  // Each such run costs a whole time limit.
  is_slow_either_way_ = failure == Verdict::TLE && (!outcome || outcome->status != Verdict::AC);
  return outcome;
}

std::optional<Outcome<std::string>> SubjectProgram::run_another_way(const Input& input, Verdict failure) {
  const std::optional<Outcome<std::string>> outcome = outcome_the_other_way(input, failure);
  return outcome && outcome->status == Verdict::AC ? outcome : std::nullopt;
}

void SubjectProgram::keep_the_other_way() {
  const std::lock_guard lock(terms_mutex_);
  if (!std::exchange(terms_.takes_the_other_way, true)) replace_program(built_under(terms_));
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
  if (other_way_ && (terms_.takes_the_other_way || (is_slow_either_way_ && !other_way_->is_installed)))
    all.push_back(other_way_->warning);
  return all;
}

std::string SubjectProgram::with_own_name(const std::string& text) const {
  const std::shared_ptr<judge::Program> built = program();
  const judge::Language& language = built->language();
  return language.adapter().has_source ? replaced(text, language.source, file.filename().string()) : text;
}

}  // namespace rulefuzz
