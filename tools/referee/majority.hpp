// Answers where no solution is known to be right: those of the samples, and those of a clear majority of the voters.
#pragma once

#include <map>
#include <mutex>

#include "tools/referee/answers.hpp"
#include "tools/referee/jury_parts.hpp"

namespace rulefuzz {

/// The voters that give one output.
struct Camp {
  std::string output;
  std::vector<fs::path> members;
};

/// With no voters, it answers only the samples.
class MajorityAnswers final : public AnswerSource {
 public:
  explicit MajorityAnswers(const JuryParts& parts) : parts_(parts) {}

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] Answer answer(const Input& input) const override;
  [[nodiscard]] Answer confirm(const Input& input, const fs::path& audited) const override;
  [[nodiscard]] Answer plain_answer(const Input& input) const override { return confirm(input, {}); }
  [[nodiscard]] std::uint64_t plain_cost(const Input& /*input*/) const override { return 0; }
  [[nodiscard]] bool is_a_program() const override { return true; }
  [[nodiscard]] bool is_a_dialogue() const override { return !parts_.spec.interactor.empty(); }
  [[nodiscard]] bool answers_only_samples() const override;
  [[nodiscard]] std::vector<std::string> remarks() const override;

  /// Largest first. None unless the voters differ on this input, and no camp has a clear majority.
  [[nodiscard]] std::vector<Camp> dispute_on(const Input& input) const;
  /// The smallest input that was met for each way in which the voters split.
  [[nodiscard]] std::vector<Input> disputed() const;

 private:
  struct Voter {
    fs::path file;
    std::shared_ptr<judge::Program> program;
  };

  struct Poll {
    std::vector<Camp> camps;  // Largest first.
    std::map<Verdict, std::size_t> failures;
    bool is_complete = true;
  };

  enum class Asking { a_few, all, all_cold };

  [[nodiscard]] const std::vector<Voter>& voters() const;
  [[nodiscard]] std::shared_ptr<judge::Program> if_it_passes_the_samples(const ProgramFile& candidate) const;
  [[nodiscard]] bool is_clear(std::size_t camp) const;
  [[nodiscard]] Poll poll(const Input& input, Asking asking) const;
  [[nodiscard]] Answer answer_by(const Input& input, Asking asking) const;
  void note_dispute(const Input& input, const std::vector<Camp>& camps) const;

  JuryParts parts_;
  mutable std::once_flag enrolling_;
  mutable std::vector<Voter> voters_;

  mutable std::mutex mutex_;                                            // Guards all below.
  mutable std::map<std::pair<std::uint64_t, Asking>, Answer> answers_;  // By the input's identity.
  mutable std::size_t answers_bytes_ = 0;
  mutable std::map<std::set<std::set<fs::path>>, Input> disputed_;  // By the camps' members.
};

}  // namespace rulefuzz
