#include "tools/referee/wider_build.hpp"

#include "tools/judge/traces.hpp"
#include "tools/judge/wider_integers.hpp"
#include "tools/referee/other_builds.hpp"

namespace rulefuzz {

void WiderBuild::note_compared(const Input& input, const std::string& answer) {
  constexpr std::size_t kMostKeptBytes = 16 * kMiB;
  const std::lock_guard lock(mutex_);
  const std::size_t bytes = input.text().size() + answer.size() + sizeof unchecked_.front();
  if (kept_bytes_ + bytes > kMostKeptBytes) return;
  kept_bytes_ += bytes;
  unchecked_.emplace_back(input.text(), answer);
}

std::shared_ptr<judge::Program> WiderBuild::built(const std::optional<std::string>& text, bool sanitizes) const {
  constexpr double kSlack = 2;  // Wider integers take more time and memory.
  judge::JudgeOptions options = options_;
  options.build.text = text;
  options.build.sanitize = sanitizes;
  judge::Limits limits = jury_.spec.limits;
  limits.seconds *= kSlack;
  limits.memory_mib *= 2;
  return built_if_possible(file_, options, limits, jury_.inputs);
}

void WiderBuild::build() {
  std::call_once(building_, [this] {
    for (std::string& source : judge::with_wider_integers(decode_text(read_file(file_)))) {
      if (wider_) break;
      wider_ = built(source, false);
      source_ = std::move(source);
    }
  });
}

std::optional<std::string> WiderBuild::output_on(const Input& input) {
  build();
  return wider_ && !is_discredited_ ? wider_->run_quickly({input.text()}).take_output() : std::nullopt;
}

bool WiderBuild::agrees_with_the_reference() {
  const std::lock_guard vetting(vetting_);
  std::unique_lock lock(mutex_);
  const auto cases = std::exchange(unchecked_, {});
  lock.unlock();
  for (const auto& [text, answer] : cases) {
    const Input input({text});
    const std::optional<std::string> output = output_on(input);
    if (!output || !jury_.comparator.agree(input, answer, *output)) is_discredited_ = true;
  }
  return !is_discredited_;
}

std::optional<WiderBuild::Testimony> WiderBuild::testimony_on(const Input& input) {
  if (!output_on(input) || !agrees_with_the_reference()) return std::nullopt;
  std::call_once(sanitizing_, [this] {
    side_by_side(
        {[&] { sanitized_subject_ = built(std::nullopt, true); }, [&] { sanitized_wider_ = built(source_, true); }});
  });
  if (!sanitized_subject_ || !sanitized_wider_) return std::nullopt;
  const auto [place, what] = judge::sanitizer_finding(sanitized_subject_->run_once({input.text()}).errors);
  if (!what.starts_with("signed integer overflow")) return std::nullopt;
  std::optional<std::string> answer = sanitized_wider_->run_once({input.text()}).take_output();
  if (!answer) return std::nullopt;
  return Testimony{std::move(*answer),
                   replaced(place, sanitized_subject_->language().source, file_.filename().string()) + ": " + what};
}

}  // namespace rulefuzz
