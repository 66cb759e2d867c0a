// Designs, and the bolder edits.
#include "generators/choices/designer.hpp"

#include "generators/choices/divisors.hpp"
#include "generators/choices/domain.hpp"
#include "generators/choices/fitting.hpp"
#include "generators/choices/graph_shapes.hpp"
#include "generators/choices/passes.hpp"
#include "generators/choices/reshape.hpp"
#include "generators/choices/tiling.hpp"
#include "generators/language/described.hpp"
#include "rulefuzz/engine/reduce.hpp"
#include "tests/common/harness.hpp"
#include "tools/support/text.hpp"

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

TEST(Designer, KeepsItsSizeWhereTheFirstSizeCountsNoTests) {
  const Designer designer(maker_of("k = 1..9, n = 1..500\nb[k] = 0..1\na[n][n] = 0..9"));
  for (const Design& design : designer.classics()) EXPECT_LT(designer.make(design, 1000).measure().values, 2000);
}

TEST(Designer, ALoneNumberIsLargeBesideAFallingList) {
  const Designer designer(maker_of("n = 1..3, capacity = 1..900\na[n] = 1..100"));
  EXPECT_EQ(designer.make(designer.classics()[2], Designer::kFullSize).text(), "3 900\n3 2 1\n");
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

TEST(Designer, PartsEchoEachOther) {
  const Designer words(maker_of("n = 1..40, m = 1..n\ntext[n] = \"a-z\"\nmotif[m] = \"a-z\""));
  for (const Link link : {Link::cut, Link::woven}) {
    const Input input = words.make({.seed = 1, .pattern = Pattern::uniform, .link = link, .split = Split::root}, 1000);
    const std::vector<std::string_view> parts = words_of(input.text());
    EXPECT_EQ(parts[1], "6");
    EXPECT_THAT(std::string(parts[2]), HasSubstr(std::string(parts[3])));
  }
  EXPECT_THAT(words.make({.pattern = Pattern::fibonacci}, 1000).text(), HasSubstr("\nabaababaabaab"));
  EXPECT_THAT(words.make({.pattern = Pattern::thue_morse}, 1000).text(), HasSubstr("\nabbabaabbaab"));

  const Designer intervals(maker_of("n = 1..3\nrepeat n: s = 0..5, t = s+1..6"));
  EXPECT_THAT(intervals.make({.pattern = Pattern::uniform, .link = Link::chain}, 1000).text(),
              ::testing::AnyOf("3\n0 1\n2 3\n4 5\n", "3\n0 2\n2 4\n4 6\n"));
  EXPECT_EQ(intervals.make({.pattern = Pattern::uniform, .link = Link::nest}, 1000).text(), "3\n0 6\n1 5\n2 4\n");
}

TEST(Fitting, KeepsWhatWasLegalAndLaysTheDesignOverTheRest) {
  const Designer designer(maker_of("n = 1..500\nrepeat n: price = 1..999, mass = 1..999"));
  Fitting fitting(designer, [](const Input& input) {
    Number mass = 0;
    for (std::size_t at = 2; at < input.tape().choices.size(); at += 2) mass += input.tape().choices[at].value;
    return mass <= 600;
  });
  EXPECT_FALSE(fitting.of({.pattern = Pattern::highest}, {}, {}));
  const Input light = fitting.of({.pattern = Pattern::lowest}, {}, {});
  EXPECT_THAT(fitting.of({.pattern = Pattern::highest}, {}, light).text(),
              ::testing::StartsWith("500\n999 1\n999 1\n"));
}

TEST(Fitting, GivesUpWhereNoSizeIsLegal) {
  const Designer designer(maker_of("n = 1..500\na[n] = 1..9"));
  Fitting fitting(designer, [](const Input&) { return false; });
  EXPECT_FALSE(fitting.of({.pattern = Pattern::uniform}, {.most = 12, .least = 0}, {}));
}

TEST(Contraction, AShuffledTreeStaysAsDeepAsItMust) {
  constexpr Number kDepth = 40;
  const auto maker = maker_of("n = 1..3000\nedges = tree(n)");
  const auto depth_of = [](const Input& input) {
    const std::vector<Choice>& all = input.tape().choices;
    std::multimap<Number, Number> neighbours;
    for (std::size_t at = 1; at < all.size(); at += 2)
      neighbours.insert({{all[at].value, all[at + 1].value}, {all[at + 1].value, all[at].value}});
    std::vector<std::array<Number, 3>> reached{{1, 0, 0}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const auto [vertex, parent, depth] = reached[next];
      for (auto [edge, end] = neighbours.equal_range(vertex); edge != end; ++edge) {
        if (edge->second != parent) reached.push_back({edge->second, vertex, depth + 1});
      }
    }
    return reached.back()[2];
  };
  Domain<Input> domain = domain_of_edits();
  domain.passes = {{"contract_edges", contract_edges}};
  domain.last_resorts.clear();
  const Trial<Input, bool> trial{
      domain, in_process<Input, bool>([](const Input&) { return false; }),
      in_process<Input, bool>([&](const Input& input) { return depth_of(input) >= kDepth; })};
  std::optional<Failure<Input, bool>> failure;
  for (std::uint64_t seed = 0; !failure; ++seed)
    failure = Examiner(trial).examine(maker->make({.mix = Mix{.seed = seed, .largest = maker->sizes()}}));
  EXPECT_EQ(reduce(trial, *failure, {.seconds = kForever}).input.tape().choices.front().value, kDepth + 1);
}

TEST(Designer, TinyCasesAreEnumerated) {
  const Designer designer(maker_of("x = 1..10^9, y = 0..10^9"));
  std::set<std::string> texts;
  for (std::uint64_t index = 0; index < 16; ++index) texts.insert(designer.tiny(index).text());
  EXPECT_EQ(texts.size(), 16);
  EXPECT_EQ(*texts.rbegin(), "4 3\n");
}

TEST(Divisors, PrimesAndTheirOpposites) {
  EXPECT_EQ(prime_at_most(1000000), 999983);
  EXPECT_EQ(prime_at_most(3215031751), 3215031749);  // The bound passes Miller-Rabin to the bases 2, 3, 5 and 7.
  EXPECT_EQ(prime_at_most(std::numeric_limits<Number>::max()), 9223372036854775783);
  EXPECT_EQ(prime_at_most(-4), -4);
  EXPECT_EQ(divisible_at_most(1000000), 720720);
  EXPECT_EQ(Designer(maker_of("n = 2..2\na[n] = 1..100")).make({.pattern = Pattern::primes}, 9).text(), "2\n97 89\n");
}

TEST(Tiling, CopiesNeitherOverlapNorShareWords) {
  const Input edges = maker_of("n = 1..99, m = 1..99\nrepeat m: u = 1..n, v = 1..n")->read_or_empty("3 2\n1 2\n3 2\n");
  const Input words = maker_of("n = 1..99\nrepeat n: s[1..2] = \"a-z\", t[1..2] = \"a-z\"")->read_or_empty("1\nx y\n");
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Rng rng(seed);
    texts.insert({tiled(edges, 12, rng).text(), tiled(words, 15, rng).text()});
  }
  EXPECT_THAT(texts, ::testing::IsSupersetOf({"6 4\n1 2\n3 2\n4 5\n6 5\n", "3\nax ay\nbx by\ncx cy\n"}));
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
  Rng rng(1);
  EXPECT_THAT(with_small_numbers(maker->read_or_empty("2\n64 7259\n"), rng).text(), "2\n64 0\n");
  EXPECT_EQ(halved(maker->read_or_empty("4\n5 6 7 8\n")).text(), "2\n5 6\n");
}

}  // namespace
}  // namespace rulefuzz::test
