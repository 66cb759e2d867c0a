// Designs, and the bolder edits.
#include "generators/choices/designer.hpp"

#include "generators/choices/graph_shapes.hpp"
#include "generators/choices/reshape.hpp"
#include "generators/language/described.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using namespace choices;

std::shared_ptr<const language::Described> maker_of(const std::string& description) {
  return std::make_shared<const language::Described>(description);
}

TEST(Designer, TheClassicsFillTheBounds) {
  const Designer designer(maker_of("n = 1..5\na[n] = 1..100"));
  EXPECT_EQ(designer.make(designer.classics()[0], Designer::kFullSize).text(), "5\n1 2 3 4 5\n");
  EXPECT_EQ(designer.make(designer.classics()[1], Designer::kFullSize).text(), "5\n100 100 100 100 100\n");
  EXPECT_EQ(designer.make(designer.classics()[2], Designer::kFullSize).text(), "5\n5 4 3 2 1\n");
  EXPECT_EQ(Designer(maker_of("n = 1..5\na[n] = 1..100"), 2).make(designer.classics()[0], Designer::kFullSize).text(),
            "2\n1 2\n");
}

TEST(Designer, FindsAGraphHoweverItIsDescribed) {
  for (const std::string edges : {"e[m] = simple graph(n) weights 1..99", "repeat m: u = 1..n, v = 1..n, w = 1..99"}) {
    EXPECT_EQ(
        Designer(maker_of("n = 2..6, m = 1..6\n" + edges)).make(classic_designs(false)[1], Designer::kFullSize).text(),
        "6 6\n1 2 1\n2 4 99\n4 5 99\n2 3 1\n3 4 97\n4 6 99\n");
  }
}

TEST(Designer, EveryShapeIsASimpleGraphWithinItsRoom) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Rng rng(seed);
    GraphRoom room{
        .vertices = rng.between(1, 30), .edges = rng.between(0, 60), .is_tree = rng.percent(30), .heaviest = 9};
    if (room.is_tree) room.edges = room.vertices - 1;
    const ShapedGraph graph = shaped_graph(room, seed);
    ASSERT_LE(graph.vertices, room.vertices);
    ASSERT_TRUE(room.is_tree ? std::ssize(graph.edges) == room.edges : std::ssize(graph.edges) <= room.edges);
    std::set<std::pair<Number, Number>> seen;
    for (const auto [from, to, weight] : graph.edges) {
      ASSERT_TRUE(from != to && std::max(from, to) < graph.vertices && weight >= 1 && weight <= 9) << seed;
      ASSERT_TRUE(seen.insert(std::minmax(from, to)).second) << seed;
    }
  }
}

TEST(Designer, TinyCasesAreEnumerated) {
  const Designer designer(maker_of("x = 1..10^9, y = 0..10^9"));
  std::set<std::string> texts;
  for (std::uint64_t index = 0; index < 16; ++index) texts.insert(designer.tiny(index).text());
  EXPECT_EQ(texts.size(), 16);
  EXPECT_EQ(*texts.rbegin(), "4 3\n");
}

TEST(Reshape, EditsKeepCountsInStep) {
  const auto maker = maker_of("n = 1..8\na[n] = 0..20000");
  const Input input = maker->read_or_empty("2\n1 2\n");
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Rng rng(seed);
    texts.insert({stretched(input, rng).text(), spliced(input, maker->read_or_empty("1\n7\n"), rng).text(),
                  renumbered(input, {20000, 123456789}, rng).text(), inflated(input, 100, rng).text()});
  }
  EXPECT_THAT(texts,
              ::testing::IsSupersetOf({"4\n1 1 2 2\n", "3\n1 7 2\n", "2\n6172 16789\n", "8\n1 2 2 2 2 2 2 2\n"}));
  EXPECT_EQ(halved(maker->read_or_empty("4\n5 6 7 8\n")).text(), "2\n5 6\n");
}

}  // namespace
}  // namespace rulefuzz::test
