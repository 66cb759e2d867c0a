// The subject's own source with wider integers: a witness where the reference gives no answer.
#pragma once

#include "tools/referee/jury.hpp"

namespace rulefuzz {

/// As reports name this witness.
inline constexpr const char* kWiderIntegers = "wider_integers";

/// For a subject in C or C++. Safe on several threads. The builds are made when they are first needed.
class WiderBuild {
 public:
  WiderBuild(const Jury& jury, fs::path file, judge::JudgeOptions options)
      : jury_(jury), file_(std::move(file)), options_(std::move(options)) {}

  /// Makes the one that `output_on` needs, if that is yet to be done.
  void build();

  /// A case on which the subject agrees with the reference, as this build must too.
  void note_compared(const Input& input, const std::string& answer);
  /// Cheap, and only a suspicion.
  [[nodiscard]] std::optional<std::string> output_on(const Input& input);

  struct Testimony {
    std::string answer;
    std::string overflow;  // Where, and of what.
  };
  /// Nothing unless the sanitizer sees the subject overflow on this input, sees no fault in this build, and this build
  /// has the reference's answer to every case that was compared.
  [[nodiscard]] std::optional<Testimony> testimony_on(const Input& input);

 private:
  [[nodiscard]] std::shared_ptr<judge::Program> built(const std::optional<std::string>& text, bool sanitizes) const;
  [[nodiscard]] bool agrees_with_the_reference();

  const Jury& jury_;
  const fs::path file_;
  const judge::JudgeOptions options_;
  std::once_flag building_;
  std::string source_;
  std::shared_ptr<judge::Program> wider_;
  std::once_flag sanitizing_;
  std::shared_ptr<judge::Program> sanitized_subject_;
  std::shared_ptr<judge::Program> sanitized_wider_;

  std::mutex vetting_;
  std::atomic<bool> is_discredited_{false};
  std::mutex mutex_;  // Guards all below.
  std::vector<std::pair<std::string, std::string>> unchecked_;
  std::size_t kept_bytes_ = 0;
};

}  // namespace rulefuzz
