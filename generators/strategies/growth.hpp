// Large cases: shapes are screened at a modest size for the work that they cause, and the costliest grow to the bounds.
#pragma once

#include "generators/strategies/strategies.hpp"

namespace rulefuzz::strategies {

/// Makes cases of one shape, with about so many values.
using Growable = std::function<Input(choices::Number values)>;

class Growth final : public Strategy<Input> {
 public:
  explicit Growth(SharedContext context) : context_(std::move(context)) {}

  Round next_round() override;
  [[nodiscard]] Proposal<Input> propose(std::uint64_t place) const override;
  void observe(std::vector<Observed<Input>> cases) override;

  /// Of a case of the latest round. Null for any other.
  [[nodiscard]] Growable shape_of(const Input& input) const;

 private:
  /// A design, or else a kept case with items repeated.
  struct Shape {
    std::uint64_t number = 0;
    choices::Design design = {};
    Input small = {};
    bool is_steep = false;
    mutable Input made = {};  // By the one worker that has its place in the round.
  };

  [[nodiscard]] Shape shape_numbered(std::uint64_t number) const;
  [[nodiscard]] Growable growable(const Shape& shape) const;
  void keep_the_longest();
  void choose_to_screen();
  void choose_to_grow();
  void screen_anew_at(choices::Number size);

  static constexpr int kFirstScreenings = 60;

  SharedContext context_;
  std::vector<Shape> round_;
  bool is_screening_ = false;
  choices::Number screening_size_ = 1000;
  int screenings_due_ = context_->runs_are_slow ? 0 : kFirstScreenings;  // Before the next shape is grown.
  std::uint64_t next_shape_ = 0;
  std::uint64_t growths_ = 0;              // Of steep shapes. Every other one goes to the bounds.
  std::multimap<double, Shape> screened_;  // The legal shapes not yet grown, by their work for each value.
  std::optional<Shape> costliest_;         // Of the designs so far. Others are varied from it.
  double most_work_ = 0;
  Input longest_screened_;  // What is legal in these two is kept where a design is refused.
  Input longest_grown_;
};

}  // namespace rulefuzz::strategies
