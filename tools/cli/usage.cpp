#include "tools/cli/usage.hpp"

#include "tools/games/catalog.hpp"

namespace rulefuzz::cli {
namespace {

using enum Option::Kind;
using Options = std::vector<Option>;

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Options under(const char* heading, Options options) {
  for (Option& option : options) option.heading = heading;
  return options;
}

Options common() {
  return under("General",
               {{"--seed", value, "N", "Fixes the cases (default 1)"},
                {"-j,--jobs", value, "N", "Workers (default: the usable cores)"},
                {"--json", flag, "", "Print JSON"},
                {"--locale", value, "en|ko", "The language of verdicts and explanations (default: from LANG)"},
                {"-v,--verbose", flag, "", "Log more, and show each of a class's results in full"},
                {"-q,--quiet", flag, "", "No progress line, and no log but errors"}});
}

Options problem() {
  return under(
      "The problem",
      {{"PROBLEM", needed, "",
        catalog::listing() + ", a problem.toml, a package's folder, zip or name, or a right solution's source"},
       {"--samples", value, "PATH", "Sample inputs: a folder, one file, or the editor's .prob file"},
       {"--statement", value, "FILE", "The problem's text, for its bounds, limits and samples"},
       {"--generator", value, "FILE", "A program that prints an input"},
       {"--validator", value, "FILE", "A program that accepts legal inputs; with testlib, it makes them too"},
       {"--input", value, "TEXT", "A description of the input"},
       {"--checker", value, "FILE", "A program that judges outputs, by testlib's conventions"},
       {"--interactor", value, "FILE", "A program that talks with solutions, by testlib's conventions"},
       {"--tolerance", value, "E", "Reals agree within this error"},
       {"--compare", value, "tokens|lines|exact",
        "How much white space counts (default: as the judge or the samples say)"},
       {"--ignore-case", flag, "", "Outputs agree whatever their letter case"},
       {"--any-order", flag, "", "A result's items, or an output's lines, agree in any order; =deep: their own too"},
       {"--function", value, "NAME", "The function to call, where solutions are functions"}});
}

std::string rule_names() {
  std::string names;
  for (const fuzzing::Rule& rule : catalog::rules()) names += (names.empty() ? "" : ", ") + rule.name;
  return names;
}

Options confining() {
  return under("Running programs", {{"--no-sandbox", flag, "", "Run programs unconfined"},
                                    {"--sandbox", value, "bubblewrap|landlock", "Use this confinement and no other"}});
}

Options running() {
  return under("Running programs",
               Options{{"--lang", value, "NAME", "The language, instead of a guess from the file's ending"},
                       {"--time-limit", value, "S", "Seconds of CPU time, before the language's bonus"},
                       {"--memory-limit", value, "MIB", "Memory, before the language's bonus"},
                       {"--strict", flag, "", "Put up with nothing that the real judge would refuse"},
                       {"--sanitize", flag, "", "Build C and C++ with ASan and UBSan"},
                       {"--cold", flag, "", "Start a new process for every case"}} +
                   confining());
}

Options searching() {
  return under("Searching", {{"--cases", value, "N", "Stop looking after this many cases"},
                             {"--seconds", value, "S", "Stop looking after this long"},
                             {"--shard", value, "I/N", "Do part I of N, for `combine` to join"}});
}

Options shrinking() {
  return under("Shrinking", {{"-o,--output", value, "DIR", "Where counterexamples are saved (default rulefuzz-out)"},
                             {"--shrink-seconds", value, "S", "Time for shrinking (default 10)"},
                             {"--prove", flag, "", "Try every smaller input, where there are 100,000 at most"}});
}

Options locating() {
  return under("Finding the line", {{"--locate", flag, "", "Look for the faulty line, and for an edit that mends it"},
                                    {"--locate-seconds", value, "S", "Time for that (default 60)"}});
}

Options marking() {
  return under("A class",
               {{"--feedback", value, "DIR", "Write a page for each student, which shows nobody else"},
                {"--grades", value, "FILE", "Write a row for each student, for a gradebook"},
                {"--roster", value, "FILE", "A CSV of names or ids: who handed nothing in, and who is not on it"}});
}

Options reporting() {
  return under("Reports",
               {{"--html", value, "FILE", "Write a self-contained page"},
                {"--csv", value, "FILE", "Write a table for spreadsheets"},
                {"--junit", value, "FILE", "Write JUnit XML"},
                {"--force", flag, "", "Let a report replace a file that rulefuzz did not write, or that was edited"}});
}

Options formatting() {
  return under("Exporting", {{"--format", value, "NAME", "plain (default), oj, kattis, domjudge, qduoj, dmoj or cph"},
                             {"--source", value, "FILE", "For cph: the source file that the tests go beside"}});
}

Options exporting() {
  return under("Exporting", Options{{"--export", value, "DIR",
                                     "Add the counterexamples to the suite or package there, or start one"}} +
                                formatting());
}

Options vectors() { return {{"--target", value, "NAME", "Force an instruction set that `doctor` lists"}}; }

Option against() { return {"--against", list, "PATH...", "Submissions that the suite should reject too"}; }

Options check_options() {
  return problem() +
         Options{{"PATH", list, "",
                  "Source files, executables, folders or zips (default: PROBLEM itself, or its own solutions)"}} +
         searching() + shrinking() + locating() + running() +
         Options{
             {"--tests", value, "DIR", "Judge on this suite instead of searching"},
             {"--without", value, "MEANS", "Search without these: designs,mutation,coverage,edges,growth,collisions"},
             {"--vote", flag, "", "With no right solution: the submissions are one another's reference"},
             {"--main", value, "PATTERN", "The file that counts in each hand-in, such as 'hw3*.py'"},
             {"--watch", flag, "", "Check again whenever a file is saved"},
             {"--resume", flag, "", "Go on from where a killed run of a class stopped"}} +
         marking() + reporting() + exporting();
}

Options shrink_options() {
  return problem() +
         Options{{"PATH", needed, "", "The submission"}, {"INPUT", needed, "", "The input; - is standard input"}} +
         shrinking() + locating() + running() + reporting() + exporting();
}

Options fuzz_options() {
  return Options{{"RULE", list, "", rule_names() + " (default: all that there are)"},
                 {"--impl", repeated, "FILE",
                  "Your C, C++, Rust, Python or JavaScript file, or shared library; may be repeated"},
                 {"--inject", value, "FAULT", "A known wrong rule instead"},
                 {"--cflags", value, "FLAGS", "For compiling --impl, such as \"-mavx2 -Iinclude\""},
                 {"--sanitize", flag, "", "Build --impl with ASan and UBSan"},
                 {"--size", value, "N", "Only boards and lines of this size"},
                 {"--max-size", value, "N", "Only boards, lines and maps up to this size"},
                 {"--max-tile", value, "N", "No tile given or made is larger"}} +
         searching() + shrinking() + vectors() + confining() + reporting();
}

Options solve_options() {
  return problem() +
         Options{{"INPUT", value, "", "The input (default: standard input)"},
                 {"--engine", value, "reference|optimized", "Which solver (default optimized)"},
                 {"--many", flag, "", "Inputs back to back, answers back to back"},
                 {"--explain", flag, "", "Draw the right play"}} +
         vectors() + confining();
}

Options validate_options() {
  return problem() +
         Options{{"INPUT", needed_list, "", "Files or folders; - is standard input"},
                 {"--strict", flag, "", "White space must be as a judge writes it"}} +
         confining();
}

Options gen_options() {
  return problem() +
         Options{{"-o,--output", value, "DIR", "The folder"},
                 {"--count", value, "N", "Cases (default 20)"},
                 against(),
                 {"--handmade", list, "PATH...", "Inputs of your own, to be validated, answered and added"},
                 {"--force", flag, "", "Replace an earlier suite's files in a folder that is not empty"},
                 {"--random", flag, "", "Plain random cases, in volume"},
                 {"--size", value, "N", "With --random: the size"},
                 {"--max-size", value, "N", "The largest size, as for a subtask"},
                 {"--mix", value, "NAME", "With --random: swarm (default), uniform, sparse or few"}} +
         formatting() + running();
}

Options score_options() { return problem() + Options{{"DIR", needed, "", "A folder or a zip"}, against()} + running(); }

Options combine_options() {
  return Options{{"REPORT", needed_list, "", "What `--shard I/N --json` printed"}} + marking() + reporting();
}

Options faults_options() { return problem(); }

Options init_options() {
  return {{"DIR", needed, "", "Where problem.toml goes"},
          {"--samples", value, "PATH", "Guess the description from these samples"},
          {"--statement", value, "FILE", "Read its bounds, and its samples, from this text"}};
}

Options doctor_options() { return {{"--quick", flag, "", "Do not build and run a program in each language"}}; }

}  // namespace

std::vector<Option> Command::options() const { return own_options() + common(); }

std::vector<Command> commands() {
  return {
      {"check", "Judge submissions, and shrink and explain what fails", "rulefuzz check 12100 solution.py",
       check_options},
      {"shrink", "Reduce a failing input that you already have", "rulefuzz shrink 14499 Main.java big.in",
       shrink_options},
      {"fuzz", "Compare an implementation of a rule with the reference", "rulefuzz fuzz merge --impl my_merge.c",
       fuzz_options},
      {"solve", "Print the right answer", "rulefuzz solve 12100 board.in --explain", solve_options},
      {"validate", "Say whether inputs are legal", "rulefuzz validate 14499 tests/*.in --strict", validate_options},
      {"gen", "Write a small suite that rejects wrong solutions",
       "rulefuzz gen 12100 --count 20 --format kattis -o game", gen_options},
      {"score", "Say which known faults a suite rejects, and what is wrong with it", "rulefuzz score 14499 tests/",
       score_options},
      {"combine", "Join the JSON reports of shards", "rulefuzz combine part-*.json --html class.html", combine_options},
      {"faults", "List the known faults", "rulefuzz faults 12100", faults_options},
      {"init", "Start a problem of your own", "rulefuzz init my-problem", init_options},
      {"doctor", "Show the languages, confinement and vector targets that this machine offers", "rulefuzz doctor",
       doctor_options}};
}

}  // namespace rulefuzz::cli
