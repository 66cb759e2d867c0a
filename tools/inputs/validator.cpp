#include "tools/inputs/validator.hpp"

#include <sys/wait.h>

#include "tools/inputs/ctd/ctd.hpp"
#include "tools/inputs/interception.hpp"
#include "tools/inputs/program_maker.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr double kSecondsOnAShortText = 2;
constexpr double kBytesToASecond = 20000;
constexpr std::size_t kMostRemembered = 4096;
constexpr std::size_t kLongestToTakeApart = 1 << 18;  // Beyond this the tape costs more than the original's build.

std::string worded(const std::string& why) {
  return "the validator refuses this input" + (why.empty() ? "" : ": " + why);
}

}  // namespace

Validator::Validator(const std::vector<ProgramFile>& programs, const std::vector<std::string>& samples,
                     const judge::JudgeOptions& options) {
  for (const ProgramFile& program : programs) {
    Rule& rule = rules_.emplace_back();
    rule.convention = program.convention;
    if (lower_extension(program.file) == ".ctd") {
      rule.backward =
          ctd::maker_of(options.build.house.constants.in(program.file, decode_text(read_file(program.file, kMiB))),
                        program.file, samples);
      continue;
    }
    std::unique_ptr<JuryProgram> ours = intercepted(program, "validator", options);
    if (!uses_testlib(program) || has_real_testlib(program, options.build.house))
      rule.original = JuryProgram::helper(program, "validator", options);
    rule.intercepted = ours.get();
    if (ours) rule.backward = std::make_shared<const ProgramMaker>(std::move(ours), samples);
  }
}

std::shared_ptr<const ReadingMaker> Validator::Rule::ours() const {
  std::call_once(building, [this] {
    try {
      if (intercepted != nullptr) intercepted->built();
    } catch (const ProblemError& error) {
      if (!original)
        throw ProblemError(
            error.what() +
            std::string("\nIf it needs more of testlib than rulefuzz has, put the real testlib.h beside it."));
      log::debug("the validator only builds with its real header: {}", error.what());
      backward = nullptr;
    }
  });
  return backward;
}

std::optional<std::string> Validator::Rule::own_objection_to(const std::string& text) const {
  if (!original) {
    const std::optional<choices::Refusal> refusal = ours()->read(text).refusal;
    return refusal && !refusal->is_too_large ? std::optional(worded(refusal->why)) : std::nullopt;
  }
  const double seconds =
      std::min(original->limits.seconds, kSecondsOnAShortText + static_cast<double>(text.size()) / kBytesToASecond);
  const judge::RunRecord record = original->built().run_quickly({.input = text, .seconds = seconds});
  // Many validators loop or crash on what they take for granted. On a sample, that is reported as any refusal is.
  if (const std::optional<std::string> how = original->how_it_broke(record)) return worded(*how);
  if (WEXITSTATUS(record.status) == kKattisAccepts || (record.status == 0 && convention == Convention::testlib))
    return std::nullopt;
  const std::vector<std::string_view> lines = lines_of(trimmed(record.errors));
  return worded(lines.empty() ? "" : std::string(lines.back()));
}

// The real header takes seconds to build, so it is asked only where ours is not sure.
std::optional<std::string> Validator::Rule::objection_to(const Input& input) const {
  if (ours() && input.maker() == ours().get()) return std::nullopt;
  const bool ours_goes_first = original && ours() && input.text().size() <= kLongestToTakeApart;
  return ours_goes_first && !ours()->read(input.text()).refusal ? std::nullopt : own_objection_to(input.text());
}

std::shared_ptr<const ReadingMaker> Validator::maker() const {
  for (const Rule& rule : rules_) {
    if (rule.ours() && rule.ours()->follows_choices()) return rule.ours();
  }
  return nullptr;
}

std::string Validator::why_no_maker() const {
  const std::shared_ptr<const ReadingMaker> first = rules_.front().ours();
  return first ? first->why_not()
               : "only a .ctd file, or one that uses testlib.h, validator.h or validation.h, can be run backward";
}

std::vector<std::function<void()>> Validator::builds() const {
  std::vector<std::function<void()>> tasks;
  for (const Rule& rule : rules_) {
    tasks.emplace_back([&rule] {
      if (!rule.ours()) rule.original->build_ahead();
    });
  }
  return tasks;
}

std::optional<std::string> Validator::objection_to(const Input& input) const {
  const std::size_t hash = input.identity();
  if (const std::lock_guard lock(mutex_); approved_.contains(hash)) return std::nullopt;
  for (const Rule& rule : rules_) {
    if (std::optional<std::string> why = rule.objection_to(input)) return why;
  }
  const std::lock_guard lock(mutex_);
  if (approved_.size() > kMostRemembered) approved_.clear();
  approved_.insert(hash);
  return std::nullopt;
}

std::optional<std::string> Validator::own_objection_to(const std::string& text) const {
  for (const Rule& rule : rules_) {
    if (std::optional<std::string> why = rule.own_objection_to(text)) return why;
  }
  return std::nullopt;
}

}  // namespace rulefuzz
