#include "generators/strategies/corpus.hpp"

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using choices::Input;

Input case_of_length(std::size_t length) {
  return Input({.text = std::to_string(length), .tape = {.choices = std::vector<choices::Choice>(length)}});
}

Revealed through(std::uint32_t site, std::uint32_t times) { return {.visits = {{site, times}}, .answer = "0"}; }

Words texts_in(const strategies::Corpus& corpus) {
  Words texts;
  for (const Input& input : corpus.all()) texts.push_back(input.text());
  return texts;
}

TEST(Corpus, KeepsTheSmallestCaseForEachPathAndCountOfHits) {
  strategies::Corpus corpus;
  corpus.add(case_of_length(9), through(1, 1));
  corpus.add(case_of_length(3), through(1, 1));
  corpus.add(case_of_length(8), through(1, 1));
  EXPECT_THAT(texts_in(corpus), ElementsAre("3"));
  corpus.add(case_of_length(7), through(2, 1));
  corpus.add(case_of_length(6), through(1, 100));
  corpus.add(case_of_length(5), {.answer = "no"});
  EXPECT_THAT(texts_in(corpus), ::testing::UnorderedElementsAre("3", "7", "6", "5"));
}

TEST(Corpus, PicksACaseWithARareAnswerMoreOften) {
  strategies::Corpus corpus;
  for (int round = 0; round < 100; ++round) corpus.add(case_of_length(2), {.answer = "-1"});
  corpus.add(case_of_length(3), {.answer = "5"});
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
