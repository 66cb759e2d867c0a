#include "tests/common/harness.hpp"
#include "tools/judge/build_cache.hpp"
#include "tools/support/digest.hpp"

namespace rulefuzz::test {
namespace {

TEST(Text, DecodesWhatEditorsSave) {
  EXPECT_EQ(decode_text("\xB1\xE8\r\n"), "김\n");
  EXPECT_EQ(decode_text(std::string("\xFE\xFF\xAE\x40\0\n", 6)), "김\n");
  EXPECT_EQ(decode_text(std::string("a\0b\0", 4)), "ab");
  EXPECT_EQ(decode_text("\xEF\xBB\xBF김"), "김");
  EXPECT_EQ(decode_text("caf\xE9"), "caf\xEF\xBF\xBD");
}

TEST(Text, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("김\x1b[2J\xC2\x9B\xFF\r\n"), "김\\x1b[2J\\xc2\\x9b\\xff\\x0d\n");
  EXPECT_EQ(printable("a\nb", true), "a\\x0ab");
}

TEST(Text, ComparesByWords) {
  EXPECT_TRUE(same_words("1\n2\n", " 1 2"));
  EXPECT_TRUE(same_words("", "\r\n"));
  EXPECT_FALSE(same_words("1 2", "12"));
  EXPECT_FALSE(same_words("1", "1 1"));
}

TEST(Digest, MatchesTheEditorsName) { EXPECT_EQ(md5("abc"), "900150983cd24fb0d6963f7d28e17f72"); }

TEST(BuildCache, BuildsOnceAndEvictsOnlyWhatIsNotInUse) {
  const TempFolder root;
  const judge::BuildCache cache(root.path(), 150000);
  int builds = 0;
  const auto fill = [&](const fs::path& folder) { ++builds, write_file(folder / "big", std::string(100000, 'x')); };
  const judge::CachedFolder held = cache.get("held", fill);
  EXPECT_EQ(cache.get("held", fill).path, held.path);
  EXPECT_EQ(builds, 1);
  const fs::path released = cache.get("released", fill).path;
  fs::last_write_time(released, fs::last_write_time(held.path) - std::chrono::hours(1));
  const judge::CachedFolder newest = cache.get("newest", fill);
  EXPECT_TRUE(fs::exists(held.path) && fs::exists(newest.path));
  EXPECT_FALSE(fs::exists(released));
}

TEST(BuildCache, ManySmallBuildsStayNearItsLimit) {
  constexpr std::uintmax_t kLimit = 2 * kMiB;
  const TempFolder root;
  const judge::BuildCache cache(root.path(), kLimit);
  for (int build = 0; build < 400; ++build)
    static_cast<void>(cache.get(std::to_string(build), [](const fs::path& folder) { write_file(folder / "a", "x"); }));
  std::uintmax_t kept = 0;
  for (const fs::path& folder : entries_of(root.path())) kept += bytes_below(folder);
  EXPECT_NEAR(static_cast<double>(kept) / kLimit, 1, 0.1);
}

TEST(Text, ANumberMustBeWholeAndFit) {
  EXPECT_EQ(number_in<std::uint64_t>("010"), 10);
  EXPECT_EQ(number_in<double>("1e-3"), 0.001);
  for (const char* text : {"", "-1", "1 ", "1x", "18446744073709551616"})
    EXPECT_EQ(number_in<std::uint64_t>(text), std::nullopt) << text;
}

}  // namespace
}  // namespace rulefuzz::test
