// Faults that blind draws do not reach. This file is a program of its own, as rulefuzz::guided instruments it.
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>
#include <rulefuzz/generators/gtest.hpp>

namespace rulefuzz {
namespace {

using ::testing::HasSubstr;

const AgreeOptions kLong{.cases = 100000};

TEST(Guided, FindsAConstantOfAnyWidth) {
  EXPECT_THAT(holds([](std::int32_t id) { return id != -1412567278; }, kLong).message(), HasSubstr("-1412567278"));
  EXPECT_THAT(holds([](std::uint64_t id) { return id != 0xFEEDFACE12345679; }, kLong).message(),
              HasSubstr("18369614218089748089"));
  EXPECT_THAT(holds([](int x) { return std::int64_t{x} * 7 + 3 != 864197526; }, kLong).message(),
              HasSubstr("123456789"));
}

TEST(Guided, FindsAKeyword) {
  EXPECT_THAT(holds([](const std::string& word) { return word != "Content-Length"; }, kLong).message(),
              HasSubstr("\"Content-Length\""));
  EXPECT_THAT(
      holds([](const std::string& word) { return std::strcmp(word.c_str(), "rollback") != 0; }, kLong).message(),
      HasSubstr("\"rollback\""));
}

TEST(Guided, FindsANumberThatIsMadeOfBytes) {
  const auto has_no_mark = [](const std::vector<std::uint8_t>& bytes) {
    std::uint32_t mark = 0;
    if (bytes.size() >= sizeof mark) std::memcpy(&mark, bytes.data(), sizeof mark);
    return mark != 0x474E5089;
  };
  EXPECT_THAT(holds(has_no_mark, kLong).message(), HasSubstr("[137, 80, 78, 71]"));
}

TEST(Guided, LearnsFromAnIsolatedRun) {
  EXPECT_THAT(
      holds([](int id) { return id != 918273645 || (std::abort(), true); }, {.cases = 5000, .isolate = true}).message(),
      HasSubstr("918273645"));
}

template <bool kOpens>
struct Safe {
  int dial(int number) {
    constexpr std::array kCode{417, 88, 903, 250, 616, 39};
    turned = turned < kCode.size() && number == kCode[turned] ? turned + 1 : 0;
    return kOpens && turned == kCode.size() ? 1 : 0;
  }
  std::size_t turned = 0;
};

TEST(Guided, FindsAFaultDeepInAStream) {
  Commands<Safe<true>, Safe<false>> commands;
  commands.add(
      "dial", [](Draw& draw) { return draw.integer(0, 999); },
      [](auto& safe, int number) { return safe.dial(number); });
  commands.most_steps = 20;
  EXPECT_THAT(agree(commands, kLong).message(), HasSubstr("at step 6, dial(39)"));
}

TEST(Guided, TheNextRunStartsFromWhatWasLearnt) {
  const std::filesystem::path folder =
      std::filesystem::path(::testing::TempDir()) / ("learnt-" + std::to_string(getpid()));
  bool is_broken = false;
  const auto property = [&](int a, int b, int c) {
    return a != 71717171 || b != 52525252 || c != 93939393 || !is_broken;
  };
  auto make = detail::AnyArguments<decltype(property)>();
  const auto settled = [&](const AgreeOptions& options) {
    return detail::settle(detail::property_claim(make, property, options), options, "one");
  };
  EXPECT_TRUE(settled({.cases = 5000, .keep = folder}).holds);
  is_broken = true;
  EXPECT_TRUE(settled({.cases = 520}).holds);
  EXPECT_FALSE(settled({.cases = 520, .keep = folder}).holds);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace rulefuzz
