#include "tools/problems/comparison.hpp"

#include <sys/wait.h>

#include <cmath>

#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

std::optional<double> real_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::optional<double> value = number_in<double>(word);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace

bool Comparison::are_alike(std::string_view right, std::string_view given) const {
  if (right == given || (ignores_case_ && lower_case(std::string(right)) == lower_case(std::string(given))))
    return true;
  const std::optional<double> a = tolerance_ ? real_number(right) : std::nullopt;
  const std::optional<double> b = a ? real_number(given) : std::nullopt;
  return b && std::abs(*a - *b) <= *tolerance_ * std::max(1.0, std::abs(*a)) * (1 + 1e-9);
}

std::optional<std::string> Comparison::objection(const Input& input, const std::string& expected,
                                                 const std::string& actual) const {
  if (actual == expected) return std::nullopt;
  if (checker_) return ask_checker(input, expected, actual);
  for (std::string_view rights = expected, givens = actual;;) {
    const std::string_view right = take_word(rights);
    if (!are_alike(right, take_word(givens))) return "";
    if (right.empty()) return std::nullopt;
  }
}

// By testlib's conventions.
std::optional<std::string> Comparison::ask_checker(const Input& input, const std::string& expected,
                                                   const std::string& actual) const {
  const judge::RunRecord record = checker_->run(
      {input.text(), {"/dev/stdin", judge::extra_file_path(0), judge::extra_file_path(1)}, false, {actual, expected}});
  const int code = WEXITSTATUS(record.status);
  const std::string said(trimmed(trimmed(record.errors).empty() ? record.output : record.errors));
  // Part of the points is not all of them, and _pc(0) exits with 0.
  const bool is_partial = said.starts_with("partially correct") || said.starts_with("points ");
  if (record.status == 0 && !is_partial) return std::nullopt;
  // A script that crashes exits with 1 too, which must not pass for "wrong answer". A failed assert is one.
  const bool has_crashed = contains(said, "Traceback (most recent call last)") || contains(said, "Exception in thread");
  if (const std::size_t failed = said.rfind("\nAssertionError"); has_crashed && failed != std::string::npos)
    return said.substr(failed + 1, 500);
  if (!has_crashed && (is_partial || code == 1 || code == 2 || code == 4 || code == 7 || code == 8))
    return said.substr(0, 500);
  throw InputError("the checker " + checker_->file.string() + " or the reference is at fault: " + said +
                   on_the_input(input.text()));
}

}  // namespace rulefuzz
