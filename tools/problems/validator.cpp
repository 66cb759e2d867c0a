#include "tools/problems/validator.hpp"

#include <sys/wait.h>

#include "tools/problems/interception.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostRemembered = 4096;

}  // namespace

Validator::Validator(const fs::path& file, std::vector<std::string> samples, const judge::JudgeOptions& options) {
  std::unique_ptr<Piece> piece = intercepted(file, "validator", {}, options);
  if (!piece || has_real_testlib(file)) original_ = Piece::helper(file, "validator", options);
  if (piece) ours_ = std::make_shared<const ProgramMaker>(std::move(piece), std::move(samples));
}

std::shared_ptr<const ProgramMaker> Validator::ours() const {
  std::call_once(building_, [this] {
    try {
      if (ours_) ours_->piece->program();
    } catch (const ProblemError& error) {
      if (!original_)
        throw ProblemError(
            error.what() +
            std::string("\nIf it needs more of testlib than rulefuzz has, put the real testlib.h beside it."));
      log::debug("the validator only builds with the real testlib.h: {}", error.what());
      ours_ = nullptr;
    }
  });
  return ours_;
}

std::shared_ptr<const ProgramMaker> Validator::maker() const {
  return ours() && ours()->follows_choices() ? ours() : nullptr;
}

std::optional<std::string> Validator::objection_of_original(const std::string& text) const {
  const judge::RunRecord record = original_->run({text});
  if (record.status == 0 || WEXITSTATUS(record.status) == kKattisAccepts) return std::nullopt;
  const std::vector<std::string_view> lines = lines_of(trimmed(record.errors));
  return lines.empty() ? "" : std::string(lines.back());
}

std::optional<std::string> Validator::objection_to(const Input& input) const {
  if (ours() && input.maker() == ours().get()) return std::nullopt;
  const std::size_t hash = std::hash<std::string>{}(input.text());
  if (const std::lock_guard lock(mutex_); approved_.contains(hash)) return std::nullopt;
  std::optional<std::string> why;
  if (original_) {
    why = objection_of_original(input.text());
  } else if (const auto refusal = ours()->read(input.text()).refusal) {
    why = refusal->why;
  }
  if (why) return "the validator refuses this input" + (why->empty() ? "" : ": " + *why);
  const std::lock_guard lock(mutex_);
  if (approved_.size() > kMostRemembered) approved_.clear();
  approved_.insert(hash);
  return std::nullopt;
}

void Validator::confirm(const Input& input) const {
  if (const auto why = objection_to(Input({input.text()})))
    throw ProblemError("a case that was made from the validator's reads does not hold up, so nobody is accused: " +
                       *why + on_the_input(input.text()));
}

}  // namespace rulefuzz
