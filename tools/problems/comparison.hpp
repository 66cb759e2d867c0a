// Whether an output is right: by words, within a tolerance, or by the problem's checker.
#pragma once

#include "tools/problems/piece.hpp"
#include "tools/problems/specification.hpp"

namespace rulefuzz {

class Comparison {
 public:
  Comparison(const Specification& spec, const judge::JudgeOptions& options);

  void build_ahead() const;

  /// Nothing for a right output. For a wrong one the checker's reason, which may be empty.
  [[nodiscard]] std::optional<std::string> objection(const Input& input, const std::string& expected,
                                                     const std::string& actual) const;

 private:
  [[nodiscard]] bool are_alike(std::string_view right, std::string_view given) const;
  [[nodiscard]] std::optional<std::string> ask_checker(const Input& input, const std::string& expected,
                                                       const std::string& actual) const;

  [[nodiscard]] std::optional<std::string> ask_kattis_checker(const Input& input, const std::string& expected,
                                                              const std::string& actual) const;
  [[noreturn]] void blame_checker(const std::string& said, const Input& input) const;

  std::unique_ptr<Piece> checker_;
  Convention convention_;
  std::optional<Tolerance> tolerance_;
  bool ignores_case_;
  bool minds_spacing_;
};

}  // namespace rulefuzz
