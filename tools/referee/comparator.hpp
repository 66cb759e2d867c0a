// Whether an output is right: by its words, or by the problem's checker.
#pragma once

#include <atomic>

#include "rulefuzz/engine/ruling.hpp"
#include "tools/referee/checker.hpp"
#include "tools/referee/words.hpp"

namespace rulefuzz {

inline constexpr const char* kJunkOutput = "~ no problem's answer ~\n";

struct Compared {
  Comparison result = Comparison::not_made;
  std::string reason = {};
  bool beats_the_answer = false;  // The checker takes the output, and rejects the answer beside it.
};

/// Safe on several threads.
class Comparator {
 public:
  explicit Comparator(WordRules rules, Checker checker = nullptr) : rules_(rules), checker_(std::move(checker)) {}

  /// `answer` is the output of a right solution.
  [[nodiscard]] Compared compare(const Input& input, const std::string& answer, const std::string& output) const;
  /// The checker is asked even about an output that is the same as `answer`.
  [[nodiscard]] Compared compare_with_stored(const Input& input, const std::string& answer,
                                             const std::string& output) const;
  /// Whether nothing tells them apart.
  [[nodiscard]] bool agree(const Input& input, const std::string& answer, const std::string& output) const {
    const Comparison result = compare(input, answer, output).result;
    return result == Comparison::right || result == Comparison::not_made;
  }
  /// An output that the checker rejects even as its own answer is wrong. Nothing else can be told.
  [[nodiscard]] Compared compare_without_answer(const Input& input, const std::string& output) const;
  /// With an empty answer file. A checker may need a real one, so to be wrong an output must fail as its own too.
  [[nodiscard]] Compared ask_the_checker_alone(const Input& input, const std::string& output) const;
  /// Why the checker does not take the output, which it is asked about even if that is the answer. Nothing if it does.
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input, const std::string& answer,
                                                        const std::string& output) const;
  /// Whether the checker takes junk, and an empty output, for this answer.
  [[nodiscard]] bool takes_anything(const Input& input, const std::string& answer) const;
  /// There must be a checker.
  [[nodiscard]] Opinion ask(const Input& input, const std::string& answer, const std::string& output) const;
  /// Empty with a checker.
  [[nodiscard]] std::string hint(const std::string& answer, const std::string& output) const {
    return checker_ ? "" : hint_on_form(answer, output, rules_);
  }

  /// The checker wants answer files that are no outputs, so it can be asked only about stored tests.
  mutable std::atomic<bool> answers_are_hints{false};

 private:
  [[nodiscard]] bool is_too_coarse(const Input& input, const std::string& answer, const std::string& output) const;

  WordRules rules_;
  Checker checker_;
};

}  // namespace rulefuzz
