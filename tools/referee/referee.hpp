// The judge of programs: it gathers what the answer source, the conductor and the comparator saw, and rules on that.
#pragma once

#include "rulefuzz/engine/judge.hpp"
#include "tools/referee/wider_build.hpp"

namespace rulefuzz {

using TextRuling = Ruling<std::string>;
using TextFailure = Failure<Input, std::string>;
using TextFinding = Finding<Input, std::string>;

/// Cheap to copy, and safe on several threads.
class Referee final : public Judge<Input> {
 public:
  /// `label` is what the problem says of one of its own solutions.
  Referee(const Jury& jury, std::shared_ptr<Conductor> subject, const std::optional<Labelled>& label = {});

  /// The same, for one case whose answer is stored, and is final.
  [[nodiscard]] Referee against(std::string answer) const;
  /// The same, for one case whose answer the reference has given already.
  [[nodiscard]] Referee expecting(std::string answer) const;
  [[nodiscard]] Referee at(Pace pace) const;
  /// The same, with the jury of one of the problem's groups.
  [[nodiscard]] Referee under(const Jury& group) const;
  /// The same, with a witness for cases beyond the reference's reach.
  [[nodiscard]] Referee hearing(std::shared_ptr<WiderBuild> wider) const;

  TextRuling try_case(const Input& input) override;
  TextRuling confirm(const Input& input, TextRuling suspected) override;
  [[nodiscard]] std::unique_ptr<Judge> for_another_worker() const override { return std::make_unique<Referee>(*this); }

  /// Rules on a run that was made elsewhere, as by a traced or an edited build. It confirms nothing.
  [[nodiscard]] TextRuling weigh(const Input& input, const Answer& answer, Outcome<std::string> run) const;

  /// For a ruling that was weighed against the reference's answer.
  void note_if_compared(const Input& input, const TextRuling& ruling) const;

  [[nodiscard]] const Jury& jury() const { return *jury_; }
  [[nodiscard]] const AnswerSource& answers() const { return jury_->answers(audited_); }

 private:
  [[nodiscard]] Seen seen_before_a_run(const Input& input, const Answer& answer) const;
  [[nodiscard]] TextRuling ruling_on(const Input& input, const Answer& answer, Seen seen,
                                     Outcome<std::string> run) const;
  [[nodiscard]] Answer cheap_answer(const Input& input) const;
  [[nodiscard]] Answer confirmed_answer(const Input& input) const;
  [[nodiscard]] std::optional<std::string> objection_to_stored(const Input& input, const Answer& answer) const;
  [[nodiscard]] bool may_ask_the_wider_build(const Input& input, const Answer& answer) const;
  [[nodiscard]] std::optional<std::string> dissent_on(const Input& input, const Answer& answer) const;
  [[nodiscard]] bool may_rely_on_a_promise(const Input& input, Verdict failure) const;
  [[nodiscard]] TextRuling with_all_heard(const Input& input, TextRuling suspected) const;

  const Jury* jury_;
  std::shared_ptr<Conductor> subject_;
  fs::path audited_;             // Its file, if it is one of the problem's right solutions.
  bool is_known_wrong_ = false;  // Nobody is accused, so the problem's validator is taken at its word.
  Pace pace_ = Pace::warm;
  std::shared_ptr<const Answer> given_;
  std::shared_ptr<WiderBuild> wider_;
  std::shared_ptr<std::atomic<bool>> has_hung_ = std::make_shared<std::atomic<bool>>();  // Its copies share this.
};

}  // namespace rulefuzz
