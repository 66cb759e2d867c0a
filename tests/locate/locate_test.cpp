// --locate, and the line of a crash, in each language.
#include "tests/common/harness.hpp"
#include "tools/mutants/edits.hpp"

namespace rulefuzz::test {
namespace {

// The problem is to count the numbers that are at least 5.
class Locating : public Workspace {
 protected:
  void SetUp() override {
    write("right.py", "input()\nprint(sum(int(word) >= 5 for word in input().split()))");
    write("problem.toml", "reference = 'right.py'\ninput = '''\nn = 1..8\na[n] = 0..9\n'''\n");
  }
  [[nodiscard]] std::vector<report::SuspectLine> suspects(const std::string& name, const std::string& source,
                                                          const Words& more = {"--locate-seconds", "200"}) const {
    Words arguments{"check", "problem.toml", write(name, source)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const report::Result judged = result(arguments);
    EXPECT_EQ(read(name), source);
    return judged.suspects.value();
  }
};

const std::string kLoop = "for (int i = 0; i < n; i++) {\n";

TEST_F(Locating, AWrongComparisonIsMendedInCAndItsLineIsThatOfTheFile) {
  const auto found = suspects(
      "a.c", "#include <stdio.h>\r\n/* two\r\nlines */\r\nint main() {\r\nint n, x, c = 0;\r\nscanf(\"%d\", &n);\r\n" +
                 kLoop + "scanf(\"%d\", &x);\r\n  if (x > 5) c++;\r\n}\r\nprintf(\"%d\\n\", c);\r\n}\r\n");
  ASSERT_THAT(found, Not(IsEmpty()));
  EXPECT_EQ(found[0].line, 9);
  EXPECT_EQ(found[0].source, "  if (x > 5) c++;");
  EXPECT_EQ(found[0].fix, "  if (x >= 5) c++;");
}

TEST_F(Locating, AMissingStatementIsFoundInPythonThoughOtherEditsAssignToGlobals) {
  const auto found = suspects("a.py",
                              "n = int(input())\na = input().split()\ndef count():\n    total = 0\n    big = False\n"
                              "    for i in range(n):\n        if int(a[i]) >= 5: big = True\n        total += big\n   "
                              " return total\nprint(count())\n");
  ASSERT_THAT(found, Not(IsEmpty()));
  EXPECT_THAT(found[0].fix.value(), HasSubstr("big = False"));
}

TEST_F(Locating, ASwappedNameIsFoundInJavaScriptWithNoSemicolons) {
  const auto found =
      suspects("a.js",
               "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)\nlet c = 0\n"
               "a.forEach((x) => {\n  if (n >= 5) c++\n})\nconsole.log(c)\n");
  ASSERT_THAT(found, Not(IsEmpty()));
  EXPECT_EQ(found[0].fix, "  if (x >= 5) c++");
}

TEST_F(Locating, ANameIsTriedForTheOneDeclaredBesideItThoughManyAreNearer) {
  std::string source =
      "const [n, five, ...a] = require('fs').readFileSync(0, 'utf8').replace('\\n', ' 5 ').split(' ').map(Number)\n";
  for (const char name : std::string("bcdefghijklmopq")) source += std::string("let ") + name + " = 0\n";
  source += "for (const x of a) {\n  if (x >= n) q++\n}\nconsole.log(q)\n";
  const auto found = suspects("a.js", source);
  ASSERT_THAT(found, Not(IsEmpty()));
  EXPECT_EQ(found[0].fix, "  if (x >= five) q++");
}

TEST_F(Locating, ABoundIsFoundInJavaAmongEditsThatDoNotCompile) {
  const auto found =
      suspects("Count.java",
               "public class Count { public static void main(String[] w) throws Exception {\n"
               "var in = new java.util.Scanner(System.in); int n = in.nextInt(), c = 0;\nfor (int i = 1; i < n; i++)\n"
               "if (in.nextInt() >= 5) c++;\nSystem.out.println(c);\n} }\n",
               {"--locate-seconds", "40"});
  ASSERT_THAT(found, Not(IsEmpty()));
  EXPECT_EQ(found[0].line, 3);
  EXPECT_TRUE(found[0].fix);
}

TEST_F(Locating, AProgramThatIsWrongThroughoutGetsNoLine) {
  EXPECT_THAT(suspects("a.py", "import sys\nprint(len(sys.stdin.read()) ** 7)\n"), IsEmpty());
  EXPECT_THAT(rulefuzz({"check", "problem.toml", "a.py", "--locate"}).out, HasSubstr("No line stands out"));
}

TEST_F(Locating, ACrashGetsItsLineWithNoFlagAndTheTraceNamesTheUsersFile) {
  EXPECT_EQ(
      suspects("a.cpp", "#include <vector>\nint main() {\nstd::vector<int> v;\nreturn v.at(3);\n}\n", {}).at(0).line,
      4);
  EXPECT_EQ(suspects("a.c", "int main() {\nvolatile int* volatile p = 0;\nreturn *p;\n}\n", {}).at(0).line, 3);
  EXPECT_EQ(suspects("mine.py", "def f():\n    return [][0]\nf()\n", {}).at(0).line, 2);
  EXPECT_THAT(result({"check", "problem.toml", "mine.py"}).message,
              ::testing::AllOf(HasSubstr("mine.py"), Not(HasSubstr("Main.py"))));
}

TEST(Outline, TellsStatementsFromDeclarationsListsAndMacros) {
  const mutants::Code code(
      "int d[] = {1, 2};\nstruct P { int x; int f() const { return x; } };\n"
      "int main() { vector<int> v(3); int a = 1, b; rep(i, 3) if (a < 2) b = 1; else while (b) b--; }",
      judge::cpp_adapter().syntax);
  Words parts;
  for (const mutants::Region& region : mutants::outline_of(code).regions) {
    if (region.form != mutants::Region::Form::gap) parts.push_back(code.text(region.first, region.last));
  }
  EXPECT_THAT(parts, ElementsAre("return x;", "1", "a < 2", "b = 1;", "b", "b--;"));
}

}  // namespace
}  // namespace rulefuzz::test
