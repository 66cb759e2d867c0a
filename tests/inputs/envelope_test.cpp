#include "tools/inputs/envelope.hpp"

#include <gtest/gtest.h>

namespace rulefuzz::test {
namespace {

TEST(Envelope, HoldsWhatIsLikeTheInputsThatItWasGiven) {
  Envelope envelope;
  const std::string own = "2\n10 0.25\n";
  envelope.add(own, own.size());
  EXPECT_TRUE(envelope.holds("3\n900 -7.50 1\n"));
  EXPECT_FALSE(envelope.holds("1\n1000000\n"));
  EXPECT_FALSE(envelope.holds("1\n1.\n"));
  EXPECT_FALSE(envelope.holds("1\nword\n"));
  EXPECT_FALSE(envelope.holds("1" + std::string(2000, '\n')));
}

}  // namespace
}  // namespace rulefuzz::test
