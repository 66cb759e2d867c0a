#include "tools/referee/checker.hpp"

#include <sys/wait.h>

#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::size_t kMostWordsKept = 500;  // In bytes.

// "points 12.5 ..." from quitp, or "partially correct (12) ..." from _pc, which exits with 0.
std::optional<double> points_in(std::string_view said) {
  for (const std::string_view start : {"points ", "partially correct"}) {
    if (!said.starts_with(start)) continue;
    const std::string rest = replaced(replaced(std::string(said.substr(start.size())), "(", " "), ")", " ");
    std::string_view words = rest;
    return number_in<double>(take_word(words)).value_or(0);
  }
  return std::nullopt;
}

// Some checkers print their verdict, and always exit with 0.
bool says_wrong(std::string_view said) {
  const std::string text = lower_case(std::string(said.substr(0, kMostWordsKept)));
  const std::string first = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  return is_one_of(first, "wrong wa incorrect rejected") || is_one_of(text, "no false fail failed invalid");
}

Opinion testlib_opinion(int code, std::string_view said) {
  constexpr int kOwnFault = 3;
  const std::string words(said.substr(0, kMostWordsKept));
  if (const std::optional<double> points = points_in(said)) return {Opinion::gives_points, words, *points};
  if (code == 0) return says_wrong(said) ? Opinion{Opinion::rejects, words} : Opinion{Opinion::accepts};
  // A script that crashes exits with 1 too, which must not pass for "wrong answer". A failed assert is one.
  if (contains_any(said, {"Traceback (most recent call last)", "Exception in thread"})) {
    const std::size_t failed = said.rfind("\nAssertionError");
    if (failed != std::string::npos) return {Opinion::rejects, std::string(said.substr(failed + 1, kMostWordsKept))};
    return {Opinion::crashes, std::string(said.substr(said.size() - std::min(said.size(), kMostWordsKept)))};
  }
  if (code == 1 || code == 2 || code == 4 || code == 7 || code == 8) return {Opinion::rejects, words};
  return {code == kOwnFault ? Opinion::gives_up : Opinion::crashes, words};
}

}  // namespace

Opinion opinion_in(const judge::RunRecord& record, Convention convention) {
  const int code = WIFEXITED(record.status) ? WEXITSTATUS(record.status) : -1;
  const auto first_said = [](const std::string& usual, const std::string& otherwise) {
    return trimmed(trimmed(usual).empty() ? otherwise : usual);
  };
  if (convention == Convention::testlib) return testlib_opinion(code, first_said(record.errors, record.output));
  if (code == kKattisAccepts) return {Opinion::accepts};
  // The customary validate.h aborts in this function, as where an output beats the jury's answer.
  const Opinion::Kind otherwise = contains(record.errors, "judge_error") ? Opinion::gives_up : Opinion::crashes;
  return {code == kKattisRejects ? Opinion::rejects : otherwise,
          std::string(first_said(record.extra_output, record.errors).substr(0, kMostWordsKept))};
}

// The files are always the same ones in memory, so the checker can be kept warm.
std::unique_ptr<JuryProgram> checker_program(ProgramFile checker, const judge::JudgeOptions& options) {
  const judge::Arguments files =
      checker.convention == Convention::kattis
          ? judge::Arguments{judge::extra_file_path(0), judge::extra_file_path(1), "./"}
          : judge::Arguments{"/dev/stdin", judge::extra_file_path(0), judge::extra_file_path(1)};
  checker.arguments.insert(checker.arguments.begin(), files.begin(), files.end());
  return JuryProgram::helper(checker, "checker", options);
}

Checker checker_of(JuryProgram& program, Convention convention) {
  return [&program, convention](const Input& input, const std::string& answer, const std::string& output) {
    const judge::Request request =
        convention == Convention::kattis
            ? judge::Request{.input = output, .extra_files = {input.text(), answer}, .kept_file = "judgemessage.txt"}
            : judge::Request{.input = input.text(), .extra_files = {output, answer}};
    const judge::RunRecord record = program.built().run_quickly(request);
    const bool has_crashed =
        record.stop == judge::Stop::exited && WIFSIGNALED(record.status) && WTERMSIG(record.status) != SIGXFSZ;
    if (!has_crashed) program.require_ended(record);
    return opinion_in(record, convention);
  };
}

}  // namespace rulefuzz
