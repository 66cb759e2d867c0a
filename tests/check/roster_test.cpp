// Who gets a row in a class.
#include "tests/common/harness.hpp"
#include "tools/check/submissions.hpp"

namespace rulefuzz::test {
namespace {

class Roster : public Workspace {
 protected:
  [[nodiscard]] Words rows(const std::string& given) const {
    Words names;
    for (const jobs::Submission& entry : jobs::Submissions({path(given)}).found)
      names.push_back(replaced(entry.name, path(given).string() + "/", "") + (entry.refusal.empty() ? "" : " SKIP"));
    return names;
  }
};

TEST_F(Roster, EveryoneHasOneRow) {
  write_files(path("class/week1"), {{"README.md", "x"},
                                    {"a/main.py", "import die"},
                                    {"a/die.py", "1"},
                                    {"a/docs/why.pdf", "x"},
                                    {"a/env/pyvenv.cfg", ""},
                                    {"a/env/lib/six.py", "1"},
                                    {"a/build/probe.c", "int main() {}"},
                                    {"b/report.pdf", "x"},
                                    {"c.7z", "x"},
                                    {"d.py.txt", "1"},
                                    {"e/x.rb", "1"},
                                    {"f.py", "import g"},
                                    {"g.py", "1"},
                                    {"h/bad.zip", "PK"},
                                    {"lib/shared.h", ""}});
  fs::create_symlink("loop.py", path("class/week1/loop.py"));
  fs::create_directory_symlink(".", path("class/week1/a/again"));
  EXPECT_THAT(rows("class"), ElementsAre("week1/a/main.py", "week1/b/report.pdf SKIP", "week1/c.7z SKIP",
                                         "week1/d.py.txt SKIP", "week1/e/x.rb SKIP", "week1/f.py", "week1/g.py",
                                         "week1/h/bad.zip SKIP", "week1/loop.py SKIP"));
  EXPECT_THAT(rows("class/week1/a"), ElementsAre("main.py"));
}

TEST_F(Roster, SectionsHoldPeopleToo) {
  write_files(path("class"), {{"one/a/x.py", "1"}, {"one/b/x.pdf", "1"}, {"two/c/x.py", "1"}, {"two/d/x.py", "1"}});
  EXPECT_THAT(rows("class"), ElementsAre("one/a/x.py", "one/b/x.pdf SKIP", "two/c/x.py", "two/d/x.py"));
}

TEST_F(Roster, OddNamesInAZipStopNobody) {
  const char* const script =
      "import zipfile\nwith zipfile.ZipFile('c.zip', 'w') as z:\n"
      "  for name in ('a/x.py', 'b/x.py', 'b/x.py', 'c/' + 'y' * 300 + '.py', '../d/x.py'): z.writestr(name, "
      "'print(1)')";
  ASSERT_EQ(run({"python3", "-c", script}).code, 0);
  EXPECT_THAT(rows("c.zip"), ElementsAre("a/x.py", "b/x (2).py", "b/x.py", ::testing::EndsWith(".py"), "d/x.py SKIP"));
}

}  // namespace
}  // namespace rulefuzz::test
