// Answers from a problem's own programs: the reference gives them, and every accepted solution confirms them.
#pragma once

#include <deque>
#include <unordered_map>

#include "tools/referee/appetite.hpp"
#include "tools/referee/jury_parts.hpp"
#include "tools/referee/other_builds.hpp"
#include "tools/referee/reach.hpp"
#include "tools/referee/vote.hpp"

namespace rulefuzz {

class ProgramAnswers final : public AnswerSource {
 public:
  /// `first` gives the cheap answers. It is the reference, unless that is itself under test.
  ProgramAnswers(const JuryParts& parts, const ProgramFile& first);

  [[nodiscard]] std::string name() const override {
    return parts_.spec.compares_outputs() ? first().program->file.filename() : "the interactor";
  }
  [[nodiscard]] Answer answer(const Input& input) const override;
  [[nodiscard]] Answer answer_at_any_size(const Input& input) const override;
  [[nodiscard]] Answer confirm(const Input& input, const fs::path& audited) const override;
  [[nodiscard]] Answer plain_answer(const Input& input) const override;
  [[nodiscard]] std::uint64_t plain_cost(const Input& /*input*/) const override { return 50; }
  [[nodiscard]] double slack_on(const Input& input) const override;
  [[nodiscard]] bool is_a_program() const override { return true; }
  [[nodiscard]] bool is_a_dialogue() const override { return !parts_.spec.interactor.empty(); }
  [[nodiscard]] bool blames_the_input(const Input& input) const override {
    return parts_.inputs.sources().is_guessed(input);
  }
  [[nodiscard]] std::shared_ptr<judge::Tracer> tracer() const override;
  void build_ahead() const override { first().program->build_ahead(); }
  void cross_check(const Input& input) const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;
  void require_sound() const override;

 private:
  struct Witness {
    Witness(std::unique_ptr<JuryProgram> solution, const JuryParts& parts)
        : program(std::move(solution)),
          other_builds(*program, parts.inputs, parts.comparator),
          appetite(*program, parts.inputs) {}

    std::unique_ptr<JuryProgram> program;
    OtherBuilds other_builds;
    Appetite appetite;
    mutable std::once_flag trying;
    mutable bool builds_here = false;
    mutable std::once_flag sampling;
    mutable bool solves_it_all = false;
  };

  [[nodiscard]] const Witness& first() const { return witnesses_.front(); }
  [[nodiscard]] std::string failing_topic() const { return "failing " + first().program->file.string(); }
  [[nodiscard]] bool builds_here(const Witness& witness) const;
  [[nodiscard]] bool solves_it_all(const Witness& witness) const;
  [[nodiscard]] bool must_be_quick_on(const Input& input) const;
  [[nodiscard]] bool is_within_reach(const Input& input) const;
  [[nodiscard]] Answer answer_of_first(const Input& input) const;
  [[nodiscard]] Outcome<std::string> run_first(const Input& input) const;
  [[nodiscard]] Answer with_help(const Input& input, Answer answer) const;
  void calibrate() const;
  [[nodiscard]] std::vector<Ballot> ballots_on(const Input& input) const;

  JuryParts parts_;
  std::deque<Witness> witnesses_;
  mutable std::once_flag tracing_;
  mutable std::shared_ptr<judge::Tracer> tracer_;
  mutable std::once_flag calibrating_;
  mutable std::atomic<bool> has_hung_{false};

  mutable std::mutex mutex_;                                        // Guards all below.
  mutable std::unordered_map<std::uint64_t, std::string> answers_;  // By the input's identity.
  mutable std::size_t answers_bytes_ = 0;
  mutable std::map<std::pair<std::uint64_t, fs::path>, Answer> confirmed_;
  mutable std::size_t confirmed_bytes_ = 0;
  mutable Reach reach_;
  mutable std::uint64_t answer_count_ = 0;
  mutable std::uint64_t failure_count_ = 0;
};

}  // namespace rulefuzz
