// Each description is held against a rule written out here, which shares no code with the language.
#include <numeric>
#include <set>

#include "generators/choices/draw.hpp"
#include "generators/choices/mutate.hpp"
#include "tests/generators/described.hpp"

namespace rulefuzz::test {
namespace {

// Takes a text word by word, and remembers whether all was as it should be.
class Text {
 public:
  explicit Text(const std::string& text) : rest_(text) {}
  std::string word() { return std::string(take_word(rest_)); }
  std::int64_t number(std::int64_t low, std::int64_t high) {
    const std::optional<std::int64_t> value = number_in<std::int64_t>(word());
    must(value && *value >= low && *value <= high);
    return is_legal ? *value : low;
  }
  Numbers numbers(std::int64_t count, std::int64_t low, std::int64_t high) {
    Numbers all(count);
    for (std::int64_t& value : all) value = number(low, high);
    return all;
  }
  std::string letters(std::size_t shortest, std::size_t longest, std::string_view alphabet) {
    std::string found = word();
    must(found.size() >= shortest && found.size() <= longest && found.find_first_not_of(alphabet) == std::string::npos);
    return found;
  }
  // Returns the count of connected parts.
  std::int64_t simple_edges(std::int64_t count, std::int64_t vertices, bool has_weights) {
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    Numbers part(vertices + 1);
    std::iota(part.begin(), part.end(), 0);
    while (count-- > 0) {
      const Numbers ends = numbers(2, 1, vertices);
      must(ends[0] != ends[1] && seen.insert(std::minmax(ends[0], ends[1])).second);
      std::ranges::replace(part, std::int64_t{part[ends[0]]}, std::int64_t{part[ends[1]]});
      if (has_weights) number(-5, 5);
    }
    return std::ssize(std::set(part.begin() + 1, part.end()));
  }
  void must(bool holds) { is_legal = is_legal && holds; }
  [[nodiscard]] bool at_end() const { return trimmed(rest_).empty(); }

  bool is_legal = true;

 private:
  std::string_view rest_;
};

struct Shape {
  std::string name;
  std::string description;
  std::function<void(Text&)> rule;

  [[nodiscard]] bool allows(const std::string& text) const {
    Text reader(text);
    rule(reader);
    return reader.is_legal && reader.at_end();
  }
};

void walled_grid(Text& text) {
  const std::int64_t n = text.number(3, 8);
  const auto m = static_cast<std::size_t>(text.number(4, 8));
  std::string all;
  for (int i = 0; i < n; ++i) {
    const std::string row = text.letters(m, m, i == 0 || i == n - 1 ? "#" : ".#SE");
    text.must(row.starts_with('#') && row.ends_with('#'));
    all += row;
  }
  text.must(std::ranges::count(all, 'S') == 1 && std::ranges::count(all, 'E') == 1);
}

void capped_tests(Text& text) {
  std::int64_t total = 0;
  for (std::int64_t t = text.number(1, 50); t > 0; --t) {
    const Numbers values = text.numbers(text.number(1, 1000), 1, 1000000000000000000);
    text.must(std::ranges::adjacent_find(values, std::greater_equal{}) == values.end());
    total += std::ssize(values);
  }
  text.must(total <= 1000);
}

void rules_over_rounds(Text& text) {
  const std::int64_t n = text.number(2, 6);
  std::set<Numbers> cells;
  for (std::int64_t k = text.number(3, n * n); k > 0; --k) text.must(cells.insert(text.numbers(2, 1, n)).second);
  std::string previous;
  std::size_t total = 0;
  for (std::int64_t q = text.number(1, 30); q > 0; --q) {
    const std::string word = text.letters(1, 20, "cba");
    text.must(previous <= word && (total += word.size()) <= 60);
    previous = word;
  }
}

void kinds_of_line(Text& text) {
  int rounds = 0;
  for (std::string kind = text.word(); kind != "end" && text.is_legal; kind = text.word(), ++rounds) {
    text.must(kind == "push" || kind == "pop" || kind == "2");
    if (kind == "push") text.number(1, 5);
    if (kind != "2") continue;
    const std::string side = text.word();
    text.must(side == "left" || side == "right");
    if (side == "left") text.number(text.number(1, 9) + 1, 9);
  }
  text.must(rounds >= 1 && rounds <= 50);
}

void reals_until_zero(Text& text) {
  while (const std::int64_t n = text.number(0, 5)) {
    for (int i = 0; i < n; ++i) {
      const std::string real = text.letters(1, 6, "-.0123456789");
      const std::size_t places = contains(real, ".") ? real.size() - real.find('.') - 1 : 0;
      text.must(places <= 2 && std::abs(number_in<double>(real).value_or(99)) <= 10);
    }
  }
}

void must_reach_every_vertex(Text& text) {
  const std::int64_t n = text.number(1, 12);
  const Numbers ends = text.numbers(2 * text.number(0, 40), 1, n);
  std::set<std::int64_t> reached{1};
  for (std::int64_t round = 0; round < n; ++round) {
    for (std::size_t at = 0; at < ends.size(); at += 2) {
      if (reached.contains(ends[at])) reached.insert(ends[at + 1]);
    }
  }
  text.must(std::ssize(reached) == n);
}

std::vector<Shape> shapes() {
  return {
      {"walled_grid",
       "n = 3..8, m = 4..8\ng[n][m] = \".#SE\"\nrequire count(g, 'S') == 1 and count(g, 'E') == 1\n"
       "require all(g[i][j] == '#' or 0 < i < n-1 and 0 < j < m-1 for i in 0..n-1 for j in 0..m-1)",
       walled_grid},
      {"capped_tests", "t = 1..50\nrepeat t:\n  n = 1..1000\n  a[n] = distinct sorted 1..10^18\nrequire sum(n) <= 1000",
       capped_tests},
      {"rules_over_rounds",
       "n = 2..6\nlet cells = n * n\nk = 3..cells\nrepeat k: r = 1..n, c = 1..n\nrequire distinct(r, c)\n"
       "q = 1..30\nrepeat q: s[1..20] = \"cba\"\nrequire sorted(s)\nrequire sum(len(s)) <= 60",
       rules_over_rounds},
      {"kinds_of_line",
       "repeat 1..50:\n  either: \"push\", x = 1..5\n  or: \"pop\"\n  or:\n    2, side = {\"right\", \"left\", "
       "\"up\"}\n"
       "    require side != \"up\"\n    if side == \"left\":\n      l = 1..9, r = 1..9\n      require l < r\n\"end\"",
       kinds_of_line},
      {"reals_until_zero", "repeat 1..10:\n  n = 0..5\n  x[n] = -10.00..10.00\n0", reals_until_zero},
      {"permutation", "n = 1..300\np[n] = permutation\nk = 0..n-1",
       [](Text& text) {
         const std::int64_t n = text.number(1, 300);
         const Numbers values = text.numbers(n, 1, n);
         text.must(std::ssize(std::set(values.begin(), values.end())) == n);
         text.number(0, n - 1);
       }},
      {"references", "n = 1..30, q = 0..30\nlist n of name[1..3] = \"abc\"\nrepeat q: who = one of name",
       [](Text& text) {
         std::int64_t names = text.number(1, 30);
         std::int64_t queries = text.number(0, 30);
         std::set<std::string> known;
         while (names-- > 0) known.insert(text.letters(1, 3, "abc"));
         while (queries-- > 0) text.must(known.contains(text.word()));
       }},
      {"parents", "n = 2..40\np[i in 2..n] = 1..i-1\nrepeat j in 2..n: parent = 1..j-1",
       [](Text& text) {
         const std::int64_t n = text.number(2, 40);
         for (int i = 0; i < 2 * (n - 1); ++i) text.number(1, i % (n - 1) + 1);
       }},
      {"tree", "n = 1..300\nedges = tree(n) weights -5..5",
       [](Text& text) {
         const std::int64_t n = text.number(1, 300);
         text.must(text.simple_edges(n - 1, n, true) == 1);
       }},
      {"rooted_tree", "n = 1..300\nedges = rooted ascending tree(n)",
       [](Text& text) {
         const std::int64_t n = text.number(1, 300);
         for (std::set<std::int64_t> children; text.is_legal && std::ssize(children) < n - 1;) {
           const std::int64_t parent = text.number(1, n);
           text.must(children.insert(text.number(parent + 1, n)).second);
         }
       }},
      {"loopless_graph", "n = 1..4, m = 0..30\nedges[m] = loopless graph(n)",
       [](Text& text) {
         const std::int64_t n = text.number(1, 4);
         for (std::int64_t edges = text.number(0, 30); edges > 0; --edges) {
           const Numbers ends = text.numbers(2, 1, n);
           text.must(ends[0] != ends[1]);
         }
       }},
      {"rooted_graph", "n = 1..12, m = 0..40\nedges[m] = rooted graph(n)", must_reach_every_vertex},
      {"acyclic_graph", "n = 1..12, m = 0..66\nedges[m] = acyclic graph(n) weights 1..9 and -5..0",
       [](Text& text) {
         const std::int64_t n = text.number(1, 12);
         std::vector<std::set<std::int64_t>> reached(n + 1);
         for (std::int64_t edges = text.number(0, 66); edges > 0; --edges) {
           const Numbers ends = text.numbers(2, 1, n);
           text.number(1, 9);
           text.number(-5, 0);
           text.must(ends[0] != ends[1] && !reached[ends[1]].contains(ends[0]));
           std::set<std::int64_t> gained = reached[ends[1]];
           gained.insert(ends[1]);
           for (std::int64_t vertex = 1; vertex <= n; ++vertex) {
             if (vertex == ends[0] || reached[vertex].contains(ends[0]))
               reached[vertex].insert(gained.begin(), gained.end());
           }
         }
       }},
      {"brackets", "s[1..200] = \"()[]x\"\nrequire balanced(s)",
       [](Text& text) {
         std::string left = replaced(text.letters(1, 200, "()[]x"), "x", "");
         while (contains_any(left, {"()", "[]"})) left = replaced(replaced(left, "()", ""), "[]", "");
         text.must(left.empty());
       }},
      {"parents_in_any_order", "n = 1..60\np[n] = 0..n\nrequire acyclic(p, 1)\nrequire count(p, 0) == 1",
       [](Text& text) {
         const std::int64_t n = text.number(1, 60);
         const auto parents = text.numbers(n, 0, n);
         text.must(std::ranges::count(parents, 0) == 1);
         for (std::int64_t vertex : parents) {
           for (std::int64_t step = 0; step < n && vertex > 0; ++step) vertex = parents.at(vertex - 1);
           text.must(vertex == 0);
         }
       }},
      {"coprime", "a = 1..900, b = a..1000\nrequire gcd(a, b) == 1",
       [](Text& text) {
         const std::int64_t a = text.number(1, 900);
         text.must(std::gcd(a, text.number(a, 1000)) == 1);
       }},
      {"every_colour", "n = 1..60, k = 1..n\nc[n] = 1..k\nrequire kinds(c) == k",
       [](Text& text) {
         const std::int64_t n = text.number(1, 60);
         const std::int64_t k = text.number(1, n);
         const Numbers colours = text.numbers(n, 1, k);
         text.must(std::ssize(std::set(colours.begin(), colours.end())) == k);
       }},
      {"pairs_of_equal_values", "n = 1..30\na[2*n] = 1..99\nrequire frequency(a) <= 2 and kinds(a) == n",
       [](Text& text) {
         const Numbers values = text.numbers(2 * text.number(1, 30), 1, 99);
         for (const std::int64_t value : values) text.must(std::ranges::count(values, value) == 2);
       }},
      {"anagrams", "n = 1..40\ns[n] = \"abc\"\nt[n] = \"cba\"\nrequire anagram(s, t)",
       [](Text& text) {
         const std::int64_t n = text.number(1, 40);
         const std::string first = text.letters(n, n, "abc");
         text.must(std::ranges::is_permutation(first, text.letters(n, n, "abc")));
       }},
      {"intervals_apart", "n = 1..30\nrepeat n: l = 1..99, r = l..99\nrequire apart(l, r)",
       [](Text& text) {
         std::set<std::int64_t> covered;
         for (std::int64_t left = text.number(1, 30); left > 0; --left) {
           const std::int64_t first = text.number(1, 99);
           for (std::int64_t at = text.number(first, 99); at >= first; --at) text.must(covered.insert(at).second);
         }
       }},
      {"descent", "n = 1..200\n\"\"\na[n] = 1..1000\nrequire sorted(-a[i] for i in 0..n-1)",
       [](Text& text) {
         text.must(std::ranges::is_sorted(text.numbers(text.number(1, 200), 1, 1000), std::greater{}));
       }},
      {"graph", "n = 1..40, m = 0..900\nedges[m] = simple connected graph(n)",
       [](Text& text) {
         const std::int64_t n = text.number(1, 40);
         text.must(text.simple_edges(text.number(0, 900), n, false) == 1);
       }},
      {"wide_numbers",
       "a = 1..1e18, b = 1..1e18, x = -2^63..2^63-1\nrequire a * b <= 10^18\nc = 2..2e18\nrequire c == a + b",
       [](Text& text) {
         const Numbers factors = text.numbers(2, 1, 1000000000000000000);
         text.must(factors[0] <= 1000000000000000000 / factors[1]);
         text.number(INT64_MIN, INT64_MAX);
         text.number(factors[0] + factors[1], factors[0] + factors[1]);
       }},
      {"keywords_as_names",
       "if = 1..3, let = 1..if, or = 1..9, in = 1..2, all = 0..9\neither[in] = 0..1\nrequire all != 4", [](Text& text) {
         text.number(1, text.number(1, 3));
         text.number(1, 9);
         const std::int64_t length = text.number(1, 2);
         text.must(text.number(0, 9) != 4);
         text.numbers(length, 0, 1);
       }}};
}

class Language : public ::testing::TestWithParam<Shape> {};

TEST_P(Language, WhatIsDrawnOrMutatedIsLegalAndReadsBack) {
  const auto maker = maker_of(GetParam().description);
  const Domain<Input> domain = choices::domain_of(maker);
  Rng rng(1);
  for (std::uint64_t index = 0; index < 120; ++index) {
    const Input drawn = domain.case_at(1, index);
    ASSERT_TRUE(drawn) << index;
    for (const Input& input : {drawn, choices::variant_of(drawn, rng)}) {
      ASSERT_TRUE(GetParam().allows(input.text())) << input.text();
      TextReader reader(input.text(), Spacing::strict);
      ASSERT_EQ(maker->read(reader).text(), input.text());
    }
  }
}

TEST_P(Language, EveryShrinkCandidateThatRunsIsLegal) {
  Domain<Input> domain = choices::domain_of(maker_of(GetParam().description));
  domain.last_resorts.clear();
  int runs = 0;
  const auto trial = trial_of(domain, [&](const std::string& text) {
    ++runs;
    EXPECT_TRUE(GetParam().allows(text)) << text;
    return measure_text(text).hash() % 3 == 0;
  });
  for (std::uint64_t index = 50; index < 110; ++index) {
    if (const auto failure = Examiner(trial).examine(domain.case_at(1, index)))
      reduce(trial, *failure, {1, kForever, 0, 0});
  }
  EXPECT_GT(runs, 40);
}

TEST_P(Language, ReadingAgreesWithTheRuleOnSpoiledInputs) {
  const auto maker = maker_of(GetParam().description);
  Rng rng(2);
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    std::string text = draw(*maker, {.seed = seed, .scale = 4}).text;
    char& spoiled = text[rng.below(text.size())];
    const char other = text[rng.below(text.size())];
    if (spoiled <= ' ' || other <= ' ' || (contains(text, ".") && (spoiled < '0' || other < '0'))) continue;
    spoiled = other;
    ASSERT_EQ(static_cast<bool>(maker->read_or_empty(text)), GetParam().allows(text)) << text;
    refused += GetParam().allows(text) ? 0 : 1;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Described, Language, ::testing::ValuesIn(shapes()),
                         [](const auto& info) { return info.param.name; });

TEST(Described, RulesOverRoundsAreMetDirectlyAtFullSize) {
  const auto maker = maker_of(
      "q = 1..100000\nrepeat q:\n  s[1..100000] = \"a-z\"\n  t = 1..100000\nrequire len(s) <= 200000\nrequire "
      "distinct(t)");
  const choices::Made made = maker->run({.mix = choices::Mix{.largest = maker->sizes()}});
  ASSERT_FALSE(made.refusal);
  EXPECT_EQ(Input(made).measure().values, 200001);
  EXPECT_EQ(Input(made).measure().letters, 200000);
}

TEST(Described, DistinctRoundsMayFillTheirRange) {
  const auto maker = maker_of("n = 1..3000\nrepeat n: x = 1..3000\nrequire distinct(x)");
  const choices::Made made = maker->run({.mix = choices::Mix{.largest = maker->sizes()}});
  ASSERT_FALSE(made.refusal);
  const std::vector<std::string_view> words = words_of(made.text);
  EXPECT_EQ(std::set(words.begin() + 1, words.end()).size(), 3000U);
}

TEST(Described, ARoundGetsAFreeValueThoughAListComesBeforeIt) {
  const auto maker = maker_of("n = 3000\nrepeat n:\n  list 2 of y = 1..2\n  x = 1..n\nrequire distinct(x)");
  const choices::Made made = maker->run({.mix = choices::Mix{}});
  ASSERT_FALSE(made.refusal);
  EXPECT_LE(made.redraws, 4 * 3000U);  // By chance alone it takes about n ln n.
}

TEST(Described, AConditionOverRoundsIsMetByChangingThem) {
  const auto maker = maker_of("n = 500\nrepeat n: x = 0..1000, y = 1..9\nrequire sum(x) == 123456 and x[0] == 7");
  const choices::Made made = maker->run({.mix = choices::Mix{}});
  ASSERT_FALSE(made.refusal);
  const std::vector<std::string_view> words = words_of(made.text);
  int sum = 0;
  for (std::size_t at = 1; at < words.size(); at += 2) sum += number_in<int>(words[at]).value();
  EXPECT_EQ(sum, 123456);
  EXPECT_EQ(words[1], "7");
}

TEST(Described, TheLargestSizeIsReachedDespiteConditions) {
  for (const char* description :
       {"n = 1..150000\nrepeat n:\n  x = 0..n-1, y = x..n\nrequire distinct(x)",
        "n = 1..5000\nrepeat n:\n  s[1..10] = \"a-z\"\nrequire distinct(s)",
        "n = 2..100000\nrepeat n-1: p = 1..n, w = 1..9\nrequire acyclic(p, 2)",
        "n = 1..100000\np[n] = -1..n-1\nrequire acyclic(p, 0) and count(p, -1) == 1",
        "n = 1..50000\na[n] = 1..2*n\nb[n] = 1..2*n\nrequire frequency(a) <= 1 and frequency(a, b) <= 1",
        "n = 3..50000\nrepeat n: x = 1..9, c = {\"R\", \"G\", \"B\"}\nrequire kinds(c) == 3 and kinds(x) <= 2",
        "n = 1..50000\nrepeat n: l = 1..99999, r = l+1..100000\nrequire sorted(l) and apart(l, r-1)",
        "n = 1..50000\nrepeat n:\n  x = 1..6, y = 1..7\n  require x != y\n  require x <= y",
        "n = 1..50000\ns[n] = \"a-z\"\nrequire all(s[i] == s[len(s)-1-i] for i in 0..len(s)-1)",
        "n = 1..5000\na[n] = 1..90000\nrequire all(a[i] % 1000 == 0 for i in 0..n-1)",
        "n = 3..5000\np[n] = permutation\nrequire p[0] == 1 and p[n-1] == 2",
        "n = 3..90\ng[n][n] = \".#K\"\nrequire count(g, '.') > 0 and count(g, '#') == 3 and count(g, 'K') == 1"}) {
    const auto maker = maker_of(description);
    const choices::Made made = maker->run({.mix = choices::Mix{.scale = 1, .largest = {maker->sizes().front()}}});
    ASSERT_FALSE(made.refusal) << description << "\n" << made.refusal->why;
    EXPECT_EQ(made.tape.choices.front().value, made.tape.choices.front().high) << description;
  }
}

TEST(Described, DistinctCellsMayFillTheirRange) {
  const auto maker = maker_of("n = 1..40\ng[n][n] = 1..n*n\nrequire distinct(g[i][j] for i in 0..n-1 for j in 0..n-1)");
  const choices::Made made = maker->run({.mix = choices::Mix{.largest = maker->sizes()}});
  ASSERT_FALSE(made.refusal);
  const std::vector<std::string_view> words = words_of(made.text);
  EXPECT_EQ(std::set(words.begin() + 1, words.end()).size(), 1600U);
}

TEST(Described, ARefusalTellsHowOftenRoundsWereDrawnAgain) {
  const choices::Made made =
      maker_of("repeat 5: x = 1..2, y = 1..2\nrequire distinct(x, y)")->run({.mix = choices::Mix{}});
  EXPECT_TRUE(made.refusal);
  EXPECT_GE(made.redraws, 60U);
}

std::string mistake_in(const std::string& text) {
  try {
    const auto refusal = draw(*maker_of(text), {.flavour = choices::Flavour::highest}).refusal;
    return refusal ? std::to_string(refusal->line) + ":" + std::to_string(refusal->column) + " " + refusal->why : "";
  } catch (const language::DescriptionError& error) {
    return std::to_string(error.position.line) + ":" + std::to_string(error.position.column) + " " + error.what();
  }
}

TEST(Described, ARoundIsRationedToMeetItsCapButNotToFitAFullCase) {
  const auto maker = maker_of("repeat 2:\n  n = 1..100\n  a[n] = 0..9\nrequire sum(n) <= 60");
  const choices::Mix long_rounds{.scale = 50, .least = 50};
  EXPECT_FALSE(maker->run({.mix = long_rounds}).refusal);
  EXPECT_TRUE(maker->run({.mix = long_rounds, .most_values = 20}).refusal.value().is_too_large);
}

TEST(Described, MistakesHaveALineAndAColumn) {
  EXPECT_THAT(mistake_in("n = 1..5\na[m] = 1..2"), HasSubstr("2:3 unknown name 'm'"));
  EXPECT_THAT(mistake_in("n = 5..1"), HasSubstr("1:5 this range is empty"));
  EXPECT_THAT(mistake_in("n = 1..3\nk = n+5..n"), HasSubstr("2:1 k has an empty range"));
  EXPECT_THAT(mistake_in("n = 1..5\nrequire n > 9"), HasSubstr("2:1 this breaks `require n > 9`"));
  EXPECT_THAT(mistake_in("n = 1..10^19"), HasSubstr("1:10 this overflows"));
  EXPECT_THAT(mistake_in("n = 1..1e18\nm = 1..n*n"), HasSubstr("2:9 this overflows"));
  EXPECT_THAT(mistake_in("a[5000000] = 0..1"), HasSubstr("limit of 4,000,000"));
  EXPECT_THAT(mistake_in("repeat 1: repeat 1: repeat 1: repeat 1: repeat 1: a = 1"), HasSubstr("4 deep"));
  EXPECT_THAT(mistake_in("a = " + std::string(400, '(')), HasSubstr("300 tokens"));
  EXPECT_THAT(mistake_in("n = 1..5\nrequire prime(n)"), HasSubstr("give a generator"));
  EXPECT_THAT(mistake_in("d = {\"L\", \"R\"}\nrequire d != 0"),
              HasSubstr("2:11 a word cannot be compared with a number"));
  EXPECT_THAT(mistake_in("x = 0.5..2.5\na[x] = 1"), HasSubstr("2:3 this must be a whole number"));
  EXPECT_THAT(mistake_in("n = 1\nelse: 2"), HasSubstr("2:1 this `else` follows no `if`"));
}

TEST(Described, TheValidatorNamesTheRuleBroken) {
  const auto complaint = [](const std::string& shape, const std::string& text) -> std::string {
    TextReader reader(text);
    try {
      return maker_of(shape)->read(reader).text();
    } catch (const ParseError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(complaint("n = 1..9\ne = tree(n)", "4  1 2  2 3  3 1"), "e must be a tree");
  EXPECT_EQ(complaint("e = rooted tree(3)", "1 2  3 2"), "e must give each vertex but the first one parent");
  EXPECT_EQ(complaint("e[2] = rooted graph(3)", "1 2  3 2"), "e must lead from the first vertex to every other");
  EXPECT_EQ(complaint("e[3] = rooted acyclic graph(3)", "1 2  2 3  3 1"), "e may not hold a cycle");
  EXPECT_EQ(complaint("e = rooted tree(3)", "3 2  1 3"), "3 2\n1 3\n");
  EXPECT_EQ(complaint("repeat 2:\n  list 1..3 of x = 1..9", "1 2\n3\n"), "1 2\n3\n");
  EXPECT_EQ(complaint("e[2] = simple graph(3)", "1 2  2 1"), "e may not hold an edge twice");
  EXPECT_EQ(complaint("p[3] = permutation", "1 1 2"), "p may not hold a value twice");
  EXPECT_EQ(complaint("a[2] = sorted 1..9", "2 1"), "a must be sorted");
  EXPECT_EQ(complaint("w[2] = sorted {\"to\", \"be\"}", "to be"), "w must be sorted");
  EXPECT_EQ(complaint("w[2] = sorted {\"to\", \"be\"}", "be  to"), "be to\n");
  EXPECT_EQ(complaint("s[3] = \"ab\"", "abc"), "s may not hold 'c'");
  EXPECT_EQ(complaint("d = {\"L\", \"R\"}\nrequire d != \"L\"", "L"), "this breaks `require d != \"L\"`");
  EXPECT_EQ(complaint("repeat 2: n = 1..9\nrequire sum(n) <= 9", "5 5"), "this breaks `require sum(n) <= 9`");
  EXPECT_EQ(complaint("either: 1, x = 0..5\nor: 2, y = 0..3", "2 4"), "y must be in 0..3, not '4'");
  EXPECT_EQ(complaint("x = 0.00..1.00, y = x..1.0", ".5 1"), "x must be in 0.00..1.00, with no more places, not '.5'");
  EXPECT_EQ(complaint("x = 0.00..1.00, y = x..1.0", "0.5 1"), "0.50 1.00\n");
}

}  // namespace
}  // namespace rulefuzz::test
