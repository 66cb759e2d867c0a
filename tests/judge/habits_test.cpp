// Everyday files, each run warm and cold. Every program here doubles the number that it reads.
#include "tests/common/harness.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz::test {
namespace {

struct Habit {
  std::string name;
  std::string file;
  std::string source;
  std::string warning = {};  // Part of it. With --strict, a habit that has one fails.
  bool runs_warm = true;
};

std::string in_utf16(const std::string& ascii) {
  std::string wide = "\xFF\xFE";
  for (const char c : ascii) wide += {c, '\0'};
  return wide;
}

std::string c_main(const std::string& before, const std::string& first) {
  return "#include <stdio.h>\n#include <stdlib.h>\n" + before + "\nint main() { int n; " + first +
         "; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }\n";
}

std::string java_main(const std::string& head, const std::string& source, const std::string& last = "") {
  return "import java.io.*; import java.util.*;\n" + head +
         " { static int runs; public static void main(String[] a) throws Exception { runs++; " +
         "System.out.println(2 * runs * new Scanner(" + source + ").nextInt()); " + last + " } }\n";
}

std::vector<Habit> habits() {
  const std::string js_line =
      "const rl = require('readline').createInterface({input: process.stdin, output: process.stdout});\n";
  return {
      {"c_statics", "a.c", c_main("static int runs;", "if (runs++) return 1; fprintf(stderr, \"debug\")")},
      {"c_utf16", "A.C", in_utf16(c_main("", ""))},
      {"c_freopen", "a.c",
       c_main("", R"(freopen("C:\\Users\\kim\\in put.txt", "r", stdin); freopen("o.txt", "w", stdout))"), "local file"},
      {"c_guarded_freopen", "a.c", c_main("", "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n")},
      {"c_is_cpp", "a.c", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }", "is C++"},
      {"cpp_static_initializer", "a.cpp",
       "#include <iostream>\nint n = [] { int x; std::cin >> x; return x; }();\nint main() { std::cout << 2 * n; }"},
      {"cpp_streams", "a.cpp",
       "#include <fstream>\nint main() { std::ifstream in(\"../data/1.in\"); std::ofstream out(\"output.txt\"); int n "
       "= 0; in >> n; out << 2 * n; }",
       "local file"},
      {"cpp_visual_studio", "a.cpp",
       "#include \"stdafx.h\"\n#include <conio.h>\nvoid main() { __int64 n; scanf_s(\"%lld\", &n); printf_s(\"%lld\", "
       "2 * n); system(\"pause\"); _getch(); }",
       "Visual Studio"},
      {"c_windows_format", "a.c",
       "#include <stdio.h>\nint main() { long long n = -1; scanf(\"%I64d\", &n); printf(\"%I64d\", n < 0 ? 0 : 2 * n); "
       "}",
       "%I64"},
      {"cpp_backslash", "a.cpp",
       "#include <bits\\stdc++.h>\nint __cdecl wmain() { int n; std::cin >> n; std::cout << 2 * n; }", "Visual Studio"},
      {"cpp_pasted", "a.cpp", c_main("int\u00A0unused;\u200B", ""), "no-break"},
      {"cpp_pasted_comment", "a.cpp", c_main("//\u00A0", "")},
      {"python_pasted", "a.py", "if\u00A0True:\n\u00A0\u00A0print(2 * int(input()))", "no-break"},
      {"python_descriptor", "a.py", "import os\nprint(2 * int(os.read(os.open('in.txt', os.O_RDONLY), 9)))",
       "local file"},
      {"python_raises_stack", "a.py",
       "import resource as r\nhard = r.getrlimit(r.RLIMIT_STACK)[1]\nr.setrlimit(r.RLIMIT_STACK, (2**30, "
       "hard))\nprint(2 * int(input()))"},
      {"js_descriptor_and_output", "a.js",
       "const fs = require('fs'); fs.writeFileSync('out.txt', `${2 * fs.readFileSync(fs.openSync('./a'))}`);",
       "writes the local file", false},
      {"java_stray_import", "Main.java",
       "import org.omg.CORBA.INTERNAL;\n" + java_main("public class Main", "System.in"), "imports"},
      {"kotlin_later_functions", "a.kt", R"(fun main() {
           val line = mutableListOf(readln(), readlnOrNull() ?: "0")
           val digits = line.removeFirst().lowercase().uppercase().map { it.digitToInt() }
           val none = line.removeLast().toInt() + digits.maxOf { it } - digits.minOf { it }
           print(StringBuilder().appendLine(maxOf(none, digits.sumOf { it } + minOf(digits.maxOrNull()!!, digits.minOrNull()!!))))
         })"},
      {"go_package", "a.go", "package boj\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }",
       "package is boj", false},
      {"cpp_twenty", "a.cc", "#include <bit>\n" + c_main("", "if (std::popcount(3u) != 2) return 1")},
      {"python_patches", "a.py",
       "import builtins, math\nassert not hasattr(math, 'seen')\nmath.seen = 1\nprint(2 * "
       "int(input()))\nbuiltins.input = None\nexit()"},
      {"python_cp949", "a.py", "# -*- coding: cp949 -*-\r\n\xB1\xE8 = 2\r\nprint(\xB1\xE8 * int(open(0).read()))\r\n"},
      {"python_thread", "a.py",
       "import sys, threading\nsys.setrecursionlimit(10**6)\nif __name__ == '__main__':\n  "
       "threading.Thread(target=lambda: print(2 * int(input()))).start()"},
      {"python_path", "a.py",
       "import sys, pathlib\nprint(2 * int((pathlib.Path(__file__).parent / 'my test.dat').read_text()))",
       "local file"},
      {"python_windows_path", "a.py",
       "import sys\nsys.stdin = open('C:/Users/kim/input.txt', 'rt', encoding='utf-8')\nprint(2 * int(input()))",
       "local file"},
      {"python_own_writer", "a.py",
       "import io, os, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(2 * int(os.read(0, "
       "os.fstat(0).st_size)))"},
      {"python_keeps_a_file", "a.py",
       "import os\nassert not os.path.exists('memo')\nopen('memo', 'w').close()\nprint(2 * int(input()))", "", false},
      {"python_exits", "a.py", "import sys\nread = sys.stdin.readline\nprint(2 * int(read()), end='')\nexit()"},
      {"pypy", "a.pypy", "print(2 * int(input()))"},
      {"js_globals", "a.js",
       "globalThis.k = (globalThis.k ?? 0) + 2; const n = +require('fs').readFileSync(0).toString(); console.log(k * "
       "n); Array.prototype.join = null; process.exit()"},
      {"js_readline", "a.js",
       js_line + "rl.on('line', (line) => { console.log(2 * line); rl.close(); }).on('close', () => process.exit());"},
      {"js_for_await", "a.js",
       js_line + "(async () => { for await (const line of rl) process.stdout.write(String(2 * line)); })();"},
      {"js_stream", "a.js",
       "let s = ''; process.stdin.on('data', (c) => { s += c; }).on('end', () => console.log(2 * s));"},
      {"js_local_file", "a.js", "console.log(2 * require('fs').readFileSync(__dirname + '/예제.txt', 'utf8'));",
       "local file"},
      {"js_timer", "a.js", "setTimeout(() => console.log(2 * require('fs').readFileSync('/dev/stdin')), 1);", "",
       false},
      {"js_module", "a.js", "import { readFileSync } from 'node:fs';\nconsole.log(2 * readFileSync('input.txt'));",
       "ES module", false},
      {"java_own_scanner", "Main.java",
       java_main("class FastScanner { void nextLine() {} }\npublic class Main", "System.in",
                 "FastScanner in = new FastScanner(); in.nextLine();")},
      {"java_method_named_file", "Main.java",
       java_main("class Own { static void File(int size) {} }\npublic class Main", "System.in", "Own.File(1);")},
      {"java_exit", "Main.java", java_main("public class Main", "System.in", "System.out.close(); System.exit(0);")},
      {"java_package", "x.java",
       "package a.b;\n// \xB1\xE8 class Main\n" +
           java_main("class Helper {}\npublic final class \xB1\xE8", "System.in"),
       "package"},
      {"java_nested_main", "x.java", java_main("class Outer { static class Inner", "System.in") + "}", "Outer$Inner"},
      {"java_local_file", "Main.java",
       java_main("public class Main", "new BufferedReader(new FileReader(new File(\"res\" + \"/input.txt\")))"),
       "local file"},
      {"java_property", "Main.java",
       java_main("public class Main", "System.in", "if (System.setProperty(\"seen\", \"1\") != null) System.exit(1);"),
       "", false},
      {"kotlin", "a.kt",
       "package x\nvar runs = 0\nfun main() { runs++; println(2 * runs * readLine()!!.trim().toInt()); "
       "kotlin.system.exitProcess(0) }"},
      {"rust", "a.rs",
       "fn main() { println!(\"{}\", 2 * std::fs::read_to_string(\"in.txt\").unwrap().trim().parse::<i32>().unwrap()); "
       "}",
       "local file"},
      {"go", "a.go",
       "package main\nimport (\"fmt\"; \"os\")\nfunc main() { f, _ := os.Open(\"in.txt\"); var n int; fmt.Fscan(f, "
       "&n); fmt.Println(2 * n) }",
       "local file", false},
  };
}

class Habits : public Workspace, public ::testing::WithParamInterface<Habit> {};

TEST_P(Habits, AreJudgedOnTheirLogicWarmAndCold) {
  const Habit& habit = GetParam();
  const fs::path file = path(write("백준 [1] it's \"mine\"/" + habit.file, habit.source));
  const auto program = judge::Program::from_file(file, {}, {10});
  ASSERT_EQ(program->compile_error().value_or(""), "");
  for (int n = 1; n <= 4; ++n) {
    for (const Outcome<std::string>& outcome :
         {program->run(std::to_string(n) + "\n"), program->run_cold(std::to_string(n) + "\n")}) {
      EXPECT_EQ(outcome.status, Verdict::AC) << outcome.detail;
      EXPECT_EQ(trimmed(outcome.result), std::to_string(2 * n));
    }
  }
  EXPECT_EQ(program->runs_warm(), habit.runs_warm);
  EXPECT_EQ(read_file(file), habit.source);
  EXPECT_EQ(program->warnings().empty(), habit.warning.empty());
  if (habit.warning.empty()) return;
  EXPECT_THAT(joined(program->warnings(), "\n"), HasSubstr(habit.warning));
  const auto strict = judge::Program::from_file(file, {.build = {.leniency = judge::Leniency::strict}}, {10});
  EXPECT_TRUE(strict->compile_error() || trimmed(strict->run_cold("7\n").result) != "14");
}

using Messages = Workspace;

TEST_F(Messages, NameWhatTheLinkerMissed) {
  const auto program = judge::Program::from_file(path(write("a.cpp", "int f();\nint main() { f(); }")), {}, {10});
  EXPECT_THAT(program->compile_error().value_or(""), HasSubstr("undefined reference to `f()'"));
}

TEST_F(Messages, NameAMissingReturn) {
  const auto program = judge::Program::from_file(path(write("a.cpp", "int f() {}\nint main() { f(); }")), {}, {10});
  EXPECT_THAT(program->warnings(), ElementsAre(HasSubstr("has no `return`")));
}

INSTANTIATE_TEST_SUITE_P(Judge, Habits, ::testing::ValuesIn(habits()),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace rulefuzz::test
