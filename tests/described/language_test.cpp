#include "common/harness.hpp"
#include "rulefuzz/described/domain.hpp"
#include "rulefuzz/described/reader.hpp"
#include "rulefuzz/described/sites.hpp"
#include "rulefuzz/engine/campaign.hpp"
#include "rulefuzz/engine/reduce.hpp"

namespace rulefuzz::test {
namespace {

using namespace described;

Domain<Block> domain_of(const std::string& text) {
  return domain_for(std::make_shared<const Description>(parse_description(text)));
}

const Words kShapes{
    R"(n = 1..50, m = 1..50, q = 1..1000
       grid[n][m] = ".#"
       cost[n] = -1000..1000
       repeat q: row = 1..n, kind = {1, 2, 4}
       require grid[0][0] == '.')",
    "t = 1..50\nrepeat t:\n  n = 1..1000\n  a[n] = distinct sorted 1..10^18\nrequire sum(n) <= 1000",
    "n = 1..300\np[n] = permutation\nq[n] = permutation from 0\nk = 0..n-1",
    "n = 1..300\nedges = tree(n) weights -5..5\nroot = 1..n",
    "n = 1..40, m = 0..n*(n-1)/2\nedges[m] = simple connected graph(n)",
    "n = 2..30, m = 1..900\nedges[m] = simple directed graph(n) from 0",
    "q = 1..40\nrepeat q: s[1..300] = \"a-z0-9\", op = {\"push\", \"pop\"}\nrequire len(s) <= 500",
    "n = 2..20, m = 2..20\ng[n][m] = \".#SE\"\nrequire count(g, 'S') == 1 and count(g, 'E') == 1\nrequire n * m <= 100",
    "n = 0..5, x = -9223372036854775807-1..9223372036854775807\na[n] = 0..1\nb[2*n][n] = 1..3",
    "n = 2..100, q = 1..50\nrepeat q: l = 1..n, r = 1..n\nrequire l < r",
    "a = 1..1e9, b = 1..1e9, c = 2..2e9\nrequire c == a + b"};

TEST(Described, WhatIsGeneratedValidatesAndReadsBack) {
  for (const std::string& shape : kShapes) {
    const Description description = parse_description(shape);
    const Domain<Block> domain = domain_of(shape);
    for (std::uint64_t index = 0; index < 120; ++index) {
      const std::string text = domain.print(domain.case_at(1, index));
      TextReader reader(text, Spacing::strict);
      ASSERT_EQ(print_input(description, read_input(description, reader)), text) << shape;
    }
  }
}

TEST(Described, EveryShrinkCandidateThatRunsValidates) {
  for (const std::string& shape : kShapes) {
    const Description description = parse_description(shape);
    const Domain<Block> domain = domain_of(shape);
    const auto validate = [&](const Block& block) {
      const std::string text = domain.print(block);
      TextReader reader(text, Spacing::strict);
      EXPECT_NO_THROW((read_input(description, reader), reader.end_input())) << shape << "\n" << text;
      return measure_text(text).hash() % 3 == 0;
    };
    const Trial<Block, bool> trial{domain, in_process<Block, bool>([](const Block&) { return false; }),
                                   in_process<Block, bool>(validate)};
    int reduced = 0;
    for (std::uint64_t index = 20; index < 36; ++index) {
      if (const auto failure = Examiner(trial).examine(domain.case_at(1, index)))
        reduced += reduce(trial, *failure, {1, kForever, 0, 0}).runs > 0 ? 1 : 0;
    }
    EXPECT_GT(reduced, 0) << shape;
  }
}

std::string shrunk(const std::string& shape, const std::string& start, const std::function<bool(const Block&)>& fails) {
  const Trial<Block, bool> trial{domain_of(shape), in_process<Block, bool>([](const Block&) { return false; }),
                                 in_process<Block, bool>(fails)};
  TextReader reader(start);
  // With no fresh search or enumeration, the passes are on their own.
  return trial.domain.print(
      reduce(trial, Examiner(trial).examine(read_input(parse_description(shape), reader)).value(), {1, kForever, 0, 0})
          .input);
}

TEST(Described, IndicesFollowDeletedElements) {
  const auto points_at_77 = [](const Block& input) { return input[1].cells[input[2].cells[0] - 1] == 77; };
  EXPECT_EQ(shrunk("n = 1..9\na[n] = 1..99\nk = 1..n", "6  5 9 4 77 3 8  4", points_at_77), "1\n77\n1\n");
}

TEST(Described, RowsAndColumnsGoWhole) {
  const auto has_a_column_of_two = [](const Block& input) {
    const Value& grid = input[2];
    for (std::size_t i = grid.columns; i < grid.cells.size(); ++i) {
      if (grid.cells[i] == '#' && grid.cells[i - grid.columns] == '#') return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk("n = 1..9, m = 1..9\ng[n][m] = \".#\"", "4 4 #... ..#. #.#. ...#", has_a_column_of_two),
            "2 1\n#\n#\n");
}

TEST(Described, TreesStayTreesAndValuesMoveTogether) {
  const auto has_heavy_edge = [](const Block& input) { return std::ranges::count(input[1].cells, 50) > 0; };
  EXPECT_EQ(shrunk("n = 1..9\ne = tree(n) weights 1..99", "5  1 2 7  2 3 8  3 4 50  4 5 9", has_heavy_edge),
            "2\n1 2 50\n");
  const auto are_one_apart = [](const Block& input) { return input[0].cells[0] == input[1].cells[0] + 1; };
  EXPECT_EQ(shrunk("a = 1..1e18, b = 1..1e18", "900000000000000001 900000000000000000", are_one_apart), "2 1\n");
}

std::string mistake_in(const std::string& text) {
  try {
    static_cast<void>(domain_of(text).case_at(1, 8));
    return "";
  } catch (const DescriptionError& error) {
    return std::to_string(error.position.line) + ":" + std::to_string(error.position.column) + " " + error.what();
  }
}

TEST(Described, MistakesHaveALineAndAColumn) {
  EXPECT_THAT(mistake_in("n = 1..5\na[m] = 1..2"), HasSubstr("2:3 unknown name 'm'"));
  EXPECT_THAT(mistake_in("n = 5..1"), HasSubstr("1:5 this range is empty"));
  EXPECT_THAT(mistake_in("n = 1..3\nk = n+5..n"), HasSubstr("2:1 `k` has an empty range"));
  EXPECT_THAT(mistake_in("n = 1..5\nrequire n > 9"), HasSubstr("2:1 `require n > 9` is met by no input"));
  EXPECT_THAT(mistake_in("n = 1..10^19"), HasSubstr("1:10 this overflows"));
  EXPECT_THAT(mistake_in("n = 1..1e18\nm = 1..n*n"), HasSubstr("2:9 this overflows"));
  EXPECT_THAT(mistake_in("a[5000000] = 0..1"), HasSubstr("limit of 4,000,000"));
  EXPECT_THAT(mistake_in("repeat 1: repeat 1: repeat 1: repeat 1: repeat 1: a = 1"), HasSubstr("4 deep"));
  EXPECT_THAT(mistake_in("a = " + std::string(400, '(')), HasSubstr("300 tokens"));
}

TEST(Described, TheValidatorNamesTheRuleBroken) {
  const auto complaint = [](const std::string& shape, const std::string& text) -> std::string {
    TextReader reader(text);
    try {
      read_input(parse_description(shape), reader);
      return "";
    } catch (const ParseError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(complaint("n = 1..9\ne = tree(n)", "4  1 2  2 3  3 1"), "e must be a tree");
  EXPECT_EQ(complaint("e[2] = simple graph(3)", "1 2  2 1"), "e may not hold an edge twice");
  EXPECT_EQ(complaint("p[3] = permutation", "1 1 2"), "p may not hold a value twice");
  EXPECT_EQ(complaint("a[2] = sorted 1..9", "2 1"), "a must be sorted");
  EXPECT_EQ(complaint("s[3] = \"ab\"", "abc"), "s may not hold 'c'");
  EXPECT_EQ(complaint("repeat 2: n = 1..9\nrequire sum(n) <= 9", "5 5"), "this breaks `require sum(n) <= 9`");
}

}  // namespace
}  // namespace rulefuzz::test
