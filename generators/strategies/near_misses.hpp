// The comparisons whose sides have never been equal, and cases that may make them so.
#pragma once

#include <map>

#include "generators/choices/maker.hpp"

namespace rulefuzz::strategies {

using choices::Input;

class NearMisses {
 public:
  /// A `difference` of 0 settles the site for good.
  void add(std::uint64_t site, float difference, const Input& input);
  /// Makes what was added since the last call available to aim().
  void settle();

  /// The nearest case of some site with one number moved, or moved on to where the line through two cases meets 0.
  /// Empty if there is no site, or if the maker refuses.
  [[nodiscard]] Input aim(Rng& rng) const;

 private:
  struct Point {
    Input input;
    float difference = 0;
  };
  struct Site {
    Point nearest;
    Point other = {};  // Much like the nearest, but with another difference.
  };

  std::map<std::uint64_t, Site> sites_;
  std::vector<const Site*> open_;
};

}  // namespace rulefuzz::strategies
