#include "tools/search/corpus.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

Input case_of_length(std::size_t length) {
  return Input({.text = std::to_string(length), .tape = {.choices = std::vector<choices::Choice>(length)}});
}

search::Paths through(std::uint32_t address, std::uint32_t times) { return {{{{address, times}}, {}}}; }

Words texts_in(const search::Corpus& corpus) {
  Words texts;
  for (const Input& input : corpus.all()) texts.push_back(input.text());
  return texts;
}

TEST(Corpus, KeepsTheSmallestCaseForEachPathAndCountOfHits) {
  search::Corpus corpus;
  corpus.add(case_of_length(9), through(1, 1), "0", 1);
  corpus.add(case_of_length(3), through(1, 1), "0", 1);
  corpus.add(case_of_length(8), through(1, 1), "0", 1);
  EXPECT_THAT(texts_in(corpus), ElementsAre("3"));
  corpus.add(case_of_length(7), through(2, 1), "0", 1);
  corpus.add(case_of_length(6), through(1, 100), "0", 1);
  corpus.add(case_of_length(5), {}, "no", 1);
  EXPECT_THAT(texts_in(corpus), ::testing::UnorderedElementsAre("3", "7", "6", "5"));
}

TEST(Corpus, PicksACaseWithARareAnswerMoreOften) {
  search::Corpus corpus;
  for (int round = 0; round < 100; ++round) corpus.add(case_of_length(2), {}, "-1", 1);
  corpus.add(case_of_length(3), {}, "5", 1);
  corpus.settle();
  EXPECT_TRUE(corpus.is_usual("-1"));
  EXPECT_FALSE(corpus.is_usual("5"));
  Rng rng(1);
  int rare = 0;
  for (int round = 0; round < 100; ++round) rare += corpus.pick(rng).text() == "3" ? 1 : 0;
  EXPECT_GT(rare, 80);
}

}  // namespace
}  // namespace rulefuzz::test
