// A user's validator or generator as a maker of cases.
#pragma once

#include <atomic>

#include "tools/inputs/reading_maker.hpp"
#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

class ProgramMaker final : public ReadingMaker {
 public:
  /// The program must be an intercepted one. `samples` are legal inputs, for a validator to learn from.
  ProgramMaker(std::unique_ptr<JuryProgram> intercepted, std::vector<std::string> samples);

  [[nodiscard]] choices::Made run(const choices::Script& script) const override;
  [[nodiscard]] std::vector<choices::Label> sizes() const override { return learnt().sizes; }
  [[nodiscard]] std::size_t overhead() const override { return 50000; }
  [[nodiscard]] choices::Made read(const std::string& text) const override;
  [[nodiscard]] bool can_draw() const override { return learnt().can_draw; }
  [[nodiscard]] bool follows_choices() const override { return learnt().follows_choices; }
  [[nodiscard]] std::string why_not() const override { return learnt().why_not; }

  const std::unique_ptr<JuryProgram> program;

 private:
  class Unlearnt;
  struct Learnt {
    std::vector<choices::Label> sizes;
    bool can_draw = false;
    bool follows_choices = false;
    std::string why_not;
  };
  [[nodiscard]] const Learnt& learnt() const;
  [[nodiscard]] Learnt learn() const;
  /// With no `sizes`, every number is taken for one, so that all stays small.
  [[nodiscard]] choices::Made exchange(const choices::Script& script, const std::vector<choices::Label>* sizes,
                                       const std::string* text) const;

  std::string sample_letters_;
  bool is_generator_;
  mutable std::once_flag learning_;
  mutable Learnt learnt_;
};

}  // namespace rulefuzz
