// The problem's validator: the gate for every case and, if it uses testlib, a maker of them too.
#pragma once

#include <unordered_set>

#include "tools/problems/program_maker.hpp"

namespace rulefuzz {

class Validator {
 public:
  Validator(const fs::path& file, std::vector<std::string> samples, const judge::JudgeOptions& options);

  /// Null unless it can be run backward.
  [[nodiscard]] std::shared_ptr<const ProgramMaker> maker() const;
  /// Why no case can be drawn from it.
  [[nodiscard]] std::string why_no_maker() const {
    return ours() ? ours()->why_not() : "only one that uses testlib.h can be run backward";
  }
  /// Nothing for a legal input.
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input) const;
  /// Throws ProblemError if the validator, as its author built it, refuses the input.
  void confirm(const Input& input) const;

 private:
  [[nodiscard]] std::shared_ptr<const ProgramMaker> ours() const;
  [[nodiscard]] std::optional<std::string> objection_of_original(const std::string& text) const;

  std::unique_ptr<Piece> original_;  // Null if it needs a testlib.h that is not here.
  mutable std::shared_ptr<const ProgramMaker> ours_;
  mutable std::once_flag building_;
  mutable std::mutex mutex_;
  mutable std::unordered_set<std::size_t> approved_;  // Hashes of recent texts.
};

}  // namespace rulefuzz
