// Files that need more than themselves, or another version of their language. Each program doubles a number.
#include "tests/common/harness.hpp"
#include "tools/judge/program.hpp"
#include "tools/support/errors.hpp"

namespace rulefuzz::test {
namespace {

const std::string kMain = "\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", TWO * n); }\n";

class EverydayFiles : public Workspace {
 protected:
  [[nodiscard]] std::shared_ptr<judge::Program> built(const std::string& file) const {
    return judge::Program::from_solution(path(file), {}, {10}, "1\n");
  }
  [[nodiscard]] std::string answer(const std::string& file) const {
    try {
      const auto program = built(file);
      if (program->compile_error()) return "CE " + *program->compile_error();
      const Outcome<std::string> outcome = program->run("4\n");
      return std::string(trimmed(outcome.result)) + outcome.detail;
    } catch (const InputError& error) {
      return error.what();
    }
  }
};

TEST_F(EverydayFiles, EachStandardIsTried) {
  EXPECT_EQ(answer(write("a.cpp", "#if __cplusplus == 201402L\n#define TWO 2\n#endif" + kMain)), "8");
  EXPECT_EQ(answer(write("a.cpp", "#if __cplusplus == 199711L\n#define TWO 2\n#endif" + kMain)), "8");
  EXPECT_EQ(answer(write("a.cpp", "#if __cplusplus > 202002L\n#define TWO 2\n#endif" + kMain)), "8");
}

TEST_F(EverydayFiles, HeadersAreFoundBelowAboveAndOnTheSearchPath) {
  write_files(path(), {{"me/lib/all", "#pragma once\n#include <lib/two>"},
                       {"me/lib/two", "#pragma once\n#define TWO 2"},
                       {"shared/a.hpp", "#include \"deep/b.h\""},
                       {"shared/deep/b.h", "#define TWO 2"}});
  EXPECT_EQ(answer(write("me/a.cpp", "#include <lib/all>" + kMain)), "8");
  EXPECT_EQ(answer(write("me/a.cpp", "#include \"../shared/a.hpp\"" + kMain)), "8");
  setenv("CPLUS_INCLUDE_PATH", path("shared").c_str(), 1);
  EXPECT_EQ(answer(write("me/a.cpp", "#include <a.hpp>" + kMain)), "8");
  unsetenv("CPLUS_INCLUDE_PATH");
}

TEST_F(EverydayFiles, OtherPeoplesFilesStayClosed) {
  write_files(path(), {{"lee/two.h", "#define TWO 2"}, {"lee/src/main.cpp", kMain}, {"secret", "hunter2"}});
  EXPECT_THAT(answer(write("kim/a.cpp", "#include \"../lee/two.h\"" + kMain)), HasSubstr("folder of another program"));
  for (const std::string name : {"../secret", "../lee/src/main.cpp"})
    EXPECT_THAT(answer(write("kim/a.cpp", "#include \"" + name + "\"" + kMain)), HasSubstr("No such file"));
}

TEST_F(EverydayFiles, AProgramIsBuiltWithItsParts) {
  write_files(path(), {{"c/two.cpp", "int two() { return 2; }"},
                       {"py/maths/two.py", "TWO = 2"},
                       {"js/two.js", "exports.two = 2;"},
                       {"java/Two.java", "class Two { static int get() { return 2; } }"}});
  EXPECT_EQ(answer(write("c/a.cpp", "int two();\n#define TWO two()" + kMain)), "8");
  EXPECT_EQ(answer(write("py/a.py", "from maths.two import TWO\nprint(TWO * int(input()))")), "8");
  EXPECT_EQ(answer(write("js/a.js", "console.log(require('./two').two * require('fs').readFileSync(0, 'utf8'));")),
            "8");
  EXPECT_EQ(answer(write("java/Main.java",
                         "public class Main { public static void main(String[] a) { System.out.print("
                         "Two.get() * new java.util.Scanner(System.in).nextInt()); } }")),
            "8");
}

TEST_F(EverydayFiles, AProbeForALocalFileFindsNone) {
  for (const std::string& file :
       {write("a.py",
              "try:\n  open('in.txt'); print('home')\nexcept OSError: pass\nprint(2 * int(open('/dev/stdin').read()))"),
        write("a.c", "#define TWO (fopen(\"in.txt\", \"r\") ? 3 : 2)" + kMain),
        write("a.js",
              "const fs = require('fs'); let two = 2; try { fs.readFileSync('in.txt'); two = 3; } catch {}\n"
              "console.log(two * fs.readFileSync('/dev/stdin', 'utf8'));"),
        write("Main.java",
              "public class Main { public static void main(String[] a) { System.out.print((new java.io.File("
              "\"in.txt\").exists() ? 3 : 2) * new java.util.Scanner(System.in).nextInt()); } }")}) {
    EXPECT_EQ(answer(file), "8") << file;
    EXPECT_THAT(built(file)->warnings(), IsEmpty()) << file;
  }
}

TEST_F(EverydayFiles, DialectsRunOrAreNamed) {
  EXPECT_EQ(answer(write("a.py", "import __pypy__\nprint(2 * int(input()))")), "8");
  EXPECT_THAT(answer(write("a.py", "print 2 * input()")), HasSubstr("Python 2"));
  EXPECT_THAT(result({"check", "12100", write("a.py", "print(raw_input())")}).message, HasSubstr("Python 2"));
  EXPECT_EQ(answer(write(
                "a.kt",
                "package p\nobject A {\n@JvmStatic fun main(a: Array<String>) = println(2 * readLine()!!.toInt())\n}")),
            "8");
  EXPECT_THAT(answer(write("a.kt", "fun main() = println(2 * (readLine()!![0].code - 48))")),
              ::testing::AnyOf("8", HasSubstr("too new")));
}

}  // namespace
}  // namespace rulefuzz::test
