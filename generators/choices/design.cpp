#include "generators/choices/design.hpp"

#include <array>

#include "rulefuzz/engine/random.hpp"

namespace rulefuzz::choices {

std::vector<Design> classic_designs(bool is_text) {
  using enum Pattern;
  std::vector<Design> designs;
  for (const Pattern pattern :
       {rising, highest, falling, uniform, mountain, alternating, lowest, valley, runs, periodic, shuffled})
    designs.push_back({.pattern = pattern});
  designs.push_back({.pattern = uniform, .link = Link::chain});
  designs.push_back({.pattern = uniform, .link = Link::nest});
  const std::array echoing{Design{.pattern = fibonacci, .link = Link::woven, .split = Split::short_one},
                           Design{.pattern = flawed, .split = Split::half},
                           Design{.pattern = thue_morse, .link = Link::cut, .split = Split::half},
                           Design{.pattern = lowest, .split = Split::half},
                           Design{.pattern = uniform, .link = Link::woven, .split = Split::root, .magnitude = 1},
                           Design{.pattern = periodic, .link = Link::cut, .split = Split::root}};
  designs.insert(is_text ? designs.begin() : designs.end(), echoing.begin(), echoing.end());
  designs.insert(designs.end(), {{.pattern = primes}, {.pattern = divisible}});
  // The first seeds give the classic shapes of graphs.
  for (std::size_t place = 0; place < designs.size(); ++place) designs[place].seed = place;
  return designs;
}

Design any_design(std::uint64_t seed) {
  Rng plan(mix(seed, 21));
  Design design{.seed = seed};
  const int bits = plan.pick(std::array{1, 2, 2, 3, 3, 4, 5, plan.between(6, 20), plan.between(6, 62), 0, 0});
  if (bits > 0) design.magnitude = plan.between(std::uint64_t{1} << (bits - 1), std::uint64_t{1} << bits);
  if (plan.percent(45))
    design.link = plan.pick(
        std::array{Link::echo, Link::echo, Link::echo, Link::cut, Link::woven, Link::chain, Link::nest, Link::frame});
  if (plan.percent(30)) design.split = plan.pick(std::array{Split::half, Split::root, Split::short_one});
  return design;
}

Design plain_design(std::uint64_t seed) {
  return {.seed = seed, .link = Rng(mix(seed, 21)).percent(35) ? Link::echo : Link::none, .is_plain = true};
}

}  // namespace rulefuzz::choices
