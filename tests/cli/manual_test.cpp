// The manual's commands print what it says.
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

class Manual : public Workspace, public ::testing::WithParamInterface<std::string> {};

// In a `console` block, a line that starts with $ is run. The others must come in its output, but for `...`.
TEST_P(Manual, EachShownCommandPrintsTheShownLines) {
  fs::create_directories(path());
  fs::copy(fs::path(RULEFUZZ_SOURCE) / "examples", path("examples"), fs::copy_options::recursive);
  const std::string page = read_file(fs::path(RULEFUZZ_SOURCE) / GetParam());
  std::string unread;
  std::size_t commands = 0;
  bool is_in_a_block = false;
  for (const std::string_view line : lines_of(page)) {
    if (line.starts_with("```")) {
      is_in_a_block = line == "```console";
    } else if (is_in_a_block && line.starts_with("$ ")) {
      const std::vector<std::string_view> words = words_of(line);
      Words arguments(words.begin() + 2, words.end());
      // The pages show finished shrinking, which a sanitized build on a busy machine needs longer for.
      if (arguments.front() != "gen") arguments.insert(arguments.end(), {"--shrink-seconds", "120"});
      unread = rulefuzz(arguments).out;
      ++commands;
    } else if (is_in_a_block) {
      const std::string_view shown = line.ends_with("...") ? line.substr(0, line.size() - 3) : line;
      ASSERT_THAT(unread, HasSubstr(std::string(shown)));
      unread.erase(0, unread.find(shown) + shown.size());
    }
  }
  EXPECT_GT(commands, 0);
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         ::testing::Values("README.md", "docs/for-solvers.md", "docs/for-engineers.md",
                                           "docs/for-setters.md", "docs/for-teachers.md"));

}  // namespace
}  // namespace rulefuzz::test
