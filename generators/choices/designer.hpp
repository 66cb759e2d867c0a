// Cases with a design: a pattern in each list and a shape in each graph. A design can be had at any size.
#pragma once

#include "generators/choices/design.hpp"
#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// It writes scripts, so it serves every maker. Safe on several threads.
class Designer {
 public:
  static constexpr Number kFullSize = kMaxChoices;

  /// No size goes above `most`.
  explicit Designer(std::shared_ptr<const Maker> maker, Number most = kFullSize);

  /// A case of roughly `size` values, or as many as the bounds allow. Empty if the maker refuses.
  [[nodiscard]] Input make(const Design& design, Number size) const;
  [[nodiscard]] const std::vector<Design>& classics() const { return classics_; }
  /// About how many choices a case of that size has, as the bounds cut it short.
  [[nodiscard]] Number length_at(Number size) const { return std::min(size, longest_); }
  /// The cases with the fewest and lowest values, in order.
  [[nodiscard]] Input tiny(std::uint64_t index) const;

 private:
  /// The choices that make a graph.
  struct GraphLabels {
    Choice vertices;
    std::optional<Label> count;  // None for a tree.
    Choice from;
    Label to = 0;
    std::optional<Choice> weight;
  };

  [[nodiscard]] static std::optional<GraphLabels> graph_in(const Tape& tape, const Shape& shape);
  [[nodiscard]] std::vector<Choice> graph_script(std::uint64_t seed, Number side) const;
  [[nodiscard]] std::optional<Choice> lesser_size(const Design& design, Number side) const;
  [[nodiscard]] double length_with(Number side, const std::vector<Choice>& given) const;
  [[nodiscard]] double degree_given(const std::vector<Choice>& given) const;
  void learn_sizes(const std::vector<Tape>& tapes);

  std::shared_ptr<const Maker> maker_;
  Number most_;
  std::optional<GraphLabels> graph_;
  double degree_ = 1;  // A case has about its sizes to this power of values.
  std::vector<Choice> smallest_;
  std::vector<Design> classics_;
  std::vector<Label> sizes_;
  bool is_first_size_outer_ = false;
  bool has_tests_ = false;  // Its first size counts parts that have sizes of their own.
  Number highest_size_ = 1;
  Number longest_ = kFullSize;
};

}  // namespace rulefuzz::choices
