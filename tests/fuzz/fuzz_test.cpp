#include "reference/faults/catalog.hpp"
#include "rulefuzz/optimized/search.hpp"
#include "tests/common/harness.hpp"

namespace rulefuzz::test {
namespace {

using Fuzz = Workspace;

std::string merge_with(const std::string& after_merge) {
  return "void rulefuzz_merge(int* line, int n) {\n  int out = 0, open = 0;\n  for (int i = 0; i < n; i++) {\n"
         "    int tile = line[i]; line[i] = 0;\n    if (tile && tile == open) { line[out - 1] *= 2; open = 0; " +
         after_merge + "; }\n    else if (tile) open = line[out++] = tile;\n  }\n}\n";
}

TEST_F(Fuzz, TheOptimizedRulesAgree) {
  const report::Report found = report({"fuzz", "--cases", "200"});
  ASSERT_EQ(found.results.size(), 3);
  for (const report::Result& rule : found.results) {
    EXPECT_EQ(rule.verdict, Verdict::AC);
    EXPECT_GE(rule.cases, 200);
  }
  EXPECT_THAT(found.results[0].observations.at(0).arguments, ElementsAre(joined(optimized::targets(), ", ")));
}

TEST_F(Fuzz, APlantedMergeFaultIsShownAsALineAndLifted) {
  const report::Counterexample found = result({"fuzz", "--inject", "double_merge"}).counterexample.value();
  EXPECT_EQ(found.rule_case, "2 2 4");
  EXPECT_EQ(found.rule_actual, "8 0 0");
  EXPECT_EQ(words_of(found.input.value()).size(), 10);
  EXPECT_EQ(rulefuzz({"solve", "12100", "--engine", "reference"}, *found.input).out, found.expected);
  EXPECT_NE(found.actual, found.expected);
}

TEST_F(Fuzz, AFailureThatNeedsAnEarlierCallShowsThatCall) {
  write("stale.c", merge_with("static int merges; if (++merges > 1 && n == 2) line[0] = 2"));
  const report::Result found = result({"fuzz", "--impl", "stale.c", "--size", "2"});
  EXPECT_EQ(found.verdict, Verdict::WA);
  EXPECT_THAT(found.message, ::testing::AllOf(HasSubstr("between calls"), HasSubstr("after:\n  rulefuzz_merge(")));
}

TEST_F(Fuzz, AScriptsResultIsNotCutTo32Bits) {
  write("wide.js",
        "function rulefuzz_merge(line) { return line.map((tile) => tile + 2 ** 32); }; export {rulefuzz_merge}");
  EXPECT_THAT(result({"fuzz", "--impl", "wide.js", "--size", "1"}).message, HasSubstr("no whole number of 32 bits"));
}

TEST_F(Fuzz, EveryCatalogFaultCanBeInjected) {
  Words names{"prints_debug_output"};
  for (const auto& known : faults::tile_faults()) names.emplace_back(known.name);
  for (const auto& known : faults::dice_faults()) names.emplace_back(known.name);
  for (const std::string& name : names)
    EXPECT_EQ(rulefuzz({"fuzz", "--inject", name, "--cases", "20000", "--shrink-seconds", "0"}).code, 1) << name;
}

TEST_F(Fuzz, AUsersCrashOverrunOrExitIsAFindingThatGetsShrunk) {
  EXPECT_EQ(result({"fuzz", "--impl", write("right.cpp", "#include <cstdio>\n" + merge_with("puts(\"debug\")")),
                    "--cases", "20000"})
                .verdict,
            Verdict::AC);
  for (const auto& [mistake, message] : {std::pair("line[n] = 0", "past the end"),
                                         {"line[-1] = 0", "before the start"},
                                         {"__builtin_exit(0)", "instead of returning"}}) {
    const report::Result found = result({"fuzz", "--impl", write("wrong.c", merge_with(mistake))});
    EXPECT_EQ(found.verdict, Verdict::RE);
    EXPECT_THAT(found.message, HasSubstr(message));
    EXPECT_EQ(found.counterexample.value().rule_case, "2 2");
  }
  EXPECT_THAT(result({"fuzz", "--impl", write("wrong.c", merge_with("line[n] = 0")), "--sanitize", "--size", "2",
                      "--shrink-seconds", "0"})
                  .message,
              HasSubstr("AddressSanitizer"));
}

TEST_F(Fuzz, AHangIsAFindingThatShrinksInEachLanguage) {
  for (const std::string& file :
       {write("a.c", merge_with("for (;;)")), write("a.py", "def rulefuzz_merge(line):\n    while len(line) > 1: pass"),
        write("a.js", "function rulefuzz_merge(line) { while (line.length > 1); }")}) {
    const report::Result found = result({"fuzz", "--impl", file, "--shrink-seconds", "3"});
    EXPECT_EQ(found.verdict, Verdict::TLE) << file;
    EXPECT_EQ(words_of(found.counterexample.value().rule_case.value()).size(), 2) << file;
  }
}

TEST_F(Fuzz, OneWrongEntryOfATableIsFoundAndWhatWasEnumeratedIsSaid) {
  const auto check = [&](const std::string& mistake) {
    write("a.c", merge_with(mistake));
    return result(
        {"fuzz", "--impl", "a.c", "--size", "4", "--max-tile", "32768", "--cases", "70000", "--shrink-seconds", "1"});
  };
  EXPECT_EQ(check("if (i == 3 && out == 3 && tile == 64 && line[0] == 32768 && line[1] == 512) line[0] = 2")
                .counterexample.value()
                .rule_case,
            "32768 512 64 64");
  EXPECT_THAT(check("").observations,
              ElementsAre(Note{"exhaustive for N = {0}: every line with tiles up to {1}", {"4", "32768"}}));
}

TEST_F(Fuzz, ScriptsTakeAndReturnListsAndEachFileHasItsResults) {
  write("a.py",
        "print('debug')\ndef rulefuzz_search(rows, moves): return max(map(max, rows))\n"
        "def rulefuzz_dice(rows, x, y, commands): return [rows[x][y]] * len(commands)");
  write("b.js", "export const rulefuzz_move = (rows, direction) => { console.log(direction); return rows.slice(1); };");
  const report::Report found =
      report({"fuzz", "--impl", "a.py", "--impl", "b.js", "--max-size", "3", "--shrink-seconds", "100"});
  ASSERT_EQ(found.results.size(), 3);
  EXPECT_EQ(found.results[0].counterexample.value().input, "2\n0 0\n2 2\n");
  EXPECT_EQ(found.results[1].counterexample.value().input, "1 1 0 0 1\n0\n1\n");
  EXPECT_EQ(found.results[2].subject, "b.js: merge");
  EXPECT_THAT(found.results[2].message, HasSubstr("a list of another size"));
}

TEST_F(Fuzz, RustAndIncludedSourcesAreBuilt) {
  write("a.rs",
        "#[no_mangle] pub unsafe extern \"C\" fn rulefuzz_search(b: *const i32, _n: i32, _m: i32) -> i32 { *b }");
  EXPECT_EQ(result({"fuzz", "--impl", "a.rs", "--shrink-seconds", "0"}).verdict, Verdict::WA);
  write("engine/game.cpp", merge_with("") + "int main() {}");
  write("mine/wrap.cpp", "#include <game.cpp>");
  EXPECT_EQ(result({"fuzz", "--impl", "mine/wrap.cpp", "--cflags", "-I engine", "--cases", "100"}).verdict,
            Verdict::AC);
}

TEST_F(Fuzz, TheLimitsWithinWhichAnImplementationAgreesAreGivenAsFlags) {
  const auto last_note = [&](const std::string& file) {
    return result({"fuzz", "--impl", file, "--cases", "3000", "--shrink-seconds", "0"}).observations.back();
  };
  EXPECT_EQ(last_note(write("a.c", merge_with("if (n > 6 || tile > 512) line[0] = 0"))).arguments.back(),
            "--max-size 6 --max-tile 1024");
  EXPECT_THAT(last_note(write("b.c", merge_with("line[0] = 0"))).format, Not(HasSubstr("narrower")));
  EXPECT_THAT(rulefuzz({"fuzz", "--impl", "a.c", "--cases", "3000", "--shrink-seconds", "0"}).err,
              HasSubstr("it fails"));
}

TEST_F(Fuzz, LimitsServeABitboardAndFlagsReachTheCompiler) {
  const auto check = [&](const std::string& name) {
    return result({"fuzz", "--impl", example(name), "--size", "4", "--max-tile", "32768", "--cases", "50000"});
  };
  EXPECT_EQ(check("impl/right_table.c").verdict, Verdict::AC);
  EXPECT_EQ(check("impl/wrong_table.c").counterexample.value().rule_case, "0 2 2 2");
  EXPECT_EQ(result({"fuzz", "--impl", write("a.c", merge_with("STEP")), "--cflags", "-DSTEP=0 -O1", "--cases", "100"})
                .verdict,
            Verdict::AC);
}

TEST_F(Fuzz, ASharedLibraryServesSearchAndDice) {
  write("a.c",
        "int rulefuzz_search(const int* b, int n, int moves) { int m = 0; for (int i = 0; i < n * n; i++) if (b[i] > "
        "m) m = b[i]; return m; }\n"
        "int rulefuzz_dice(int n, int m, int x, int y, const int* map, int k, const int* commands, int* tops) { return "
        "0; }\n");
  ASSERT_EQ(run({"gcc", "-shared", "-fPIC", "a.c", "-o", "a.so"}).code, 0);
  const report::Report found = report({"fuzz", "--impl", "a.so", "--shrink-seconds", "100"});
  EXPECT_EQ(found.results.at(0).counterexample.value().input, "2\n0 0\n2 2\n");
  EXPECT_EQ(found.results.at(1).counterexample.value().input, "1 2 0 0 1\n0 0\n1\n");
  const Finished missing = rulefuzz({"fuzz", "merge", "--impl", "a.so"});
  EXPECT_EQ(missing.code, 2);
  EXPECT_THAT(missing.err, HasSubstr("void rulefuzz_merge(int *line, int n);"));
}

TEST_F(Fuzz, SaysSoWhenNoJudgeInputShowsTheDifference) {
  const Finished finished = rulefuzz(
      {"fuzz", "--impl", write("a.c", merge_with("if (tile == 65536) line[out - 1] = 2")), "--shrink-seconds", "2"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, HasSubstr("No judge input was found"));
}

}  // namespace
}  // namespace rulefuzz::test
