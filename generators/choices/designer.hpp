// Cases with a design: a pattern in each list and a shape in each graph. A design can be had at any size.
#pragma once

#include "generators/choices/maker.hpp"

namespace rulefuzz::choices {

/// It writes scripts, so it serves every maker. Safe on several threads.
class Designer {
 public:
  static constexpr Number kFullSize = kMaxChoices;

  /// No size goes above `most`.
  explicit Designer(std::shared_ptr<const Maker> maker, Number most = kFullSize);

  /// A case of roughly `size` values, or as many as the bounds allow. Empty if the maker refuses. The first seeds give
  /// the classic designs.
  [[nodiscard]] Input design(std::uint64_t seed, Number size) const;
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

  std::shared_ptr<const Maker> maker_;
  Number most_;
  std::optional<GraphLabels> graph_;
  double degree_ = 1;  // A case has about its sizes to this power of values.
  std::vector<Choice> smallest_;
};

}  // namespace rulefuzz::choices
