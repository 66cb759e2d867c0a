#include "generators/strategies/collisions.hpp"

#include <unordered_set>

#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using strategies::colliding_keys;
using strategies::HashTable;

TEST(Collisions, AllKeysShareOneBucketOfTheLibrarysTable) {
  const auto lists = colliding_keys(HashTable::prime_buckets, 3000, 10000000);
  ASSERT_EQ(lists.size(), 2);
  for (const bool is_reserved : {false, true}) {
    std::unordered_set<std::int64_t> table;
    if (is_reserved) table.reserve(3000);
    for (const std::int64_t key : lists[is_reserved ? 1 : 0]) table.insert(key);
    EXPECT_GT(table.size(), 2000);
    EXPECT_EQ(table.bucket_size(0), table.size());
    EXPECT_LE(std::ranges::max(table), 10000000);
  }
}

TEST(Collisions, ANarrowRangeHasNone) {
  for (const HashTable table : {HashTable::prime_buckets, HashTable::python_dict, HashTable::python_set})
    EXPECT_THAT(colliding_keys(table, 200000, 1000), ::testing::IsEmpty());
}

}  // namespace
}  // namespace rulefuzz::test
