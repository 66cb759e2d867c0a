// Small cases a second through agree(), in process and isolated.
#include <cstdio>
#include <numeric>

#include "rulefuzz/engine/gtest.hpp"
#include "rulefuzz/generators/gtest.hpp"

int main() {
  using List = std::vector<int>;
  constexpr std::uint64_t kCases = 300000;
  const auto sum = [](const List& list) { return std::accumulate(list.begin(), list.end(), 0); };
  const rc::Gen<List> lists = rc::gen::resize(rc::kNominalSize, rc::gen::container<List>(5, rc::gen::inRange(0, 1000)));
  const auto make = [](rulefuzz::Draw& draw) { return draw.list(5, 5, [&] { return draw.integer(0, 1000000); }); };
  for (const bool isolate : {false, true}) {
    const auto rate = [&](const auto& cases) {
      const rulefuzz::Stopwatch clock;
      const testing::AssertionResult result = rulefuzz::agree(cases, sum, sum, {.cases = kCases, .isolate = isolate});
      return result ? std::stod(result.message()) / clock.seconds() : 0;
    };
    std::printf("%-10s %8.0f from an rc::Gen, %8.0f from a Draw\n", isolate ? "isolated" : "in process", rate(lists),
                rate(make));
  }
}
