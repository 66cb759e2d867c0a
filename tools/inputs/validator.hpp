// The problem's validators: the gate for every case and, where one can be run backward, a maker of them too.
#pragma once

#include <list>
#include <mutex>
#include <unordered_set>

#include "tools/inputs/directed.hpp"
#include "tools/inputs/reading_maker.hpp"
#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

class Validator {
 public:
  Validator(const std::vector<ProgramFile>& programs, const std::vector<std::string>& samples,
            const judge::JudgeOptions& options);

  /// Null unless one can be run backward.
  [[nodiscard]] std::shared_ptr<const ReadingMaker> maker() const;
  /// Why no case can be drawn from them.
  [[nodiscard]] std::string why_no_maker() const;
  /// Nothing for a legal input.
  [[nodiscard]] std::optional<std::string> objection_to(const Input& input) const;
  /// The same, from each validator as its author built it.
  [[nodiscard]] std::optional<std::string> own_objection_to(const std::string& text) const;
  /// Each builds one of the programs that a search needs.
  [[nodiscard]] std::vector<std::function<void()>> builds() const;

 private:
  struct Rule {
    [[nodiscard]] std::shared_ptr<const ReadingMaker> ours() const;
    [[nodiscard]] std::optional<std::string> own_objection_to(const std::string& text) const;
    [[nodiscard]] std::optional<std::string> objection_to(const Input& input) const;

    Convention convention = Convention::testlib;
    std::unique_ptr<JuryProgram> original;  // Null if it needs a testlib.h that is not here, or is no program.
    JuryProgram* intercepted = nullptr;     // That of `backward`, if it has one.
    mutable std::shared_ptr<const ReadingMaker> backward;
    mutable std::once_flag building;
  };

  std::list<Rule> rules_;
  mutable std::mutex mutex_;
  mutable std::unordered_set<std::size_t> approved_;  // Hashes of recent texts.
};

}  // namespace rulefuzz
