// The referee with traced builds beside it, so that a search sees what runs do, and can count their work.
#pragma once

#include "tools/referee/referee.hpp"

namespace rulefuzz::jobs {

/// What the watchers of one search share. Only the two sums change while a round runs.
struct Instruments {
  std::shared_ptr<judge::Tracer> subject;  // Where one is null, the plain build runs.
  std::shared_ptr<judge::Tracer> reference;
  bool has_subject = true;  // Otherwise the reference runs alone.
  Work cost_of_a_run = 0;   // Of both programs, on a tiny case.

  // Of the traced cases that are not tiny. They tell what a long one costs where it runs plain.
  std::atomic<Work> traced_work{0};
  std::atomic<std::uint64_t> traced_bytes{1};
};

class Watcher final : public Judge<Input> {
 public:
  Watcher(Referee referee, Instruments& instruments) : referee_(std::move(referee)), instruments_(instruments) {}

  TextRuling try_case(const Input& input) override { return referee_.try_case(input); }
  /// Whatever does not pass is tried again on the plain builds.
  TextRuling try_watched(const Input& input, Revealed& revealed) override;
  TextRuling confirm(const Input& input, TextRuling suspected) override {
    return referee_.confirm(input, std::move(suspected));
  }
  [[nodiscard]] Work cost_of(const Input& input) const override;
  [[nodiscard]] std::unique_ptr<Judge> for_another_worker() const override { return std::make_unique<Watcher>(*this); }

  /// Runs the traced builds and rules on nothing. Nothing unless the reference answers.
  [[nodiscard]] std::optional<Revealed> look_at(const Input& input) const;

 private:
  struct Outputs {
    std::optional<std::string> expected;
    std::optional<std::string> actual;
  };
  Outputs trace(const Input& input, Revealed& revealed) const;

  Referee referee_;
  Instruments& instruments_;
};

}  // namespace rulefuzz::jobs
