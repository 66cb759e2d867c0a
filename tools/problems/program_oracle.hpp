// A user's reference program as the oracle: its answers cached, and kept to sizes that it can manage.
#pragma once

#include <unordered_map>

#include "tools/judge/tracer.hpp"
#include "tools/problems/piece.hpp"

namespace rulefuzz {

class ProgramOracle {
 public:
  /// The `accepted` solutions answer what the reference is too slow for.
  ProgramOracle(std::unique_ptr<Piece> reference, std::vector<std::shared_ptr<Piece>> accepted)
      : reference_(std::move(reference)), accepted_(std::move(accepted)) {}

  /// Null where the reference cannot be traced. It is built when first asked for.
  std::shared_ptr<judge::Tracer> tracer();

  /// SKIP for a case as large as one that took too long.
  Outcome<std::string> answer(const Input& input);
  Outcome<std::string> answer_cold(const Input& input);
  void build_ahead() const { reference_->build_ahead(); }
  [[nodiscard]] std::vector<std::string> remarks() const;
  /// Throws ProblemError if the reference has failed on most inputs so far, for another reason than their size.
  void require_sound() const;

 private:
  struct Size {
    std::uint64_t values = 0;
    std::uint64_t magnitude = 0;
  };
  Outcome<std::string> answer_of_reference(const Input& input);
  void learn(const Size& size, const Outcome<std::string>& outcome, const std::string& text);

  std::unique_ptr<Piece> reference_;
  std::vector<std::shared_ptr<Piece>> accepted_;
  std::once_flag tracing_;
  std::shared_ptr<judge::Tracer> tracer_;
  mutable std::mutex mutex_;  // Guards all below.
  std::unordered_map<std::uint64_t, std::string> answers_;
  std::size_t cached_bytes_ = 0;
  Size answered_;
  std::optional<std::uint64_t> most_values_;
  std::optional<std::uint64_t> most_magnitude_;
  std::uint64_t answer_count_ = 0;
  std::uint64_t failure_count_ = 0;
  std::string smallest_failure_;
  std::size_t smallest_failure_bytes_ = 0;
};

}  // namespace rulefuzz
