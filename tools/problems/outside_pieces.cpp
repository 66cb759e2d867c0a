#include "rulefuzz/problems/outside_pieces.hpp"

#include <sys/wait.h>

#include <cmath>

#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr int kKattisAccepts = 42;
constexpr int kDrawsForALegalInput = 1000;

std::optional<double> real_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::optional<double> value = number_in<double>(word);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

Measure measure_plain_text(const std::string& text) {
  Measure measure = measure_text(text);
  measure.values = words_of(text).size();
  measure.letters = text.size();
  return measure;
}

}  // namespace

void use_generator(const std::shared_ptr<Helper>& generator, const judge::Arguments& arguments, Problem& problem) {
  const auto draw = [=](std::uint64_t seed, std::uint64_t index) {
    judge::Request request{"", arguments};
    // Generators often read the seed into an int.
    request.arguments.push_back(std::to_string(mix(mix(seed, 0), index) >> 33));
    judge::RunRecord record = generator->run(request);
    if (record.status != 0) throw InputError("the generator fails: " + std::string(trimmed(record.errors)));
    return std::move(record.output);
  };
  Domain<std::string> domain;
  domain.generator.draw = draw;
  domain.measure = measure_plain_text;
  domain.print = [](const std::string& text) { return text; };
  domain.draw_smaller = [draw](const std::string&, std::uint64_t seed) { return std::optional(draw(seed, 0)); };
  domain.fresh_tries = [](const std::string&) { return 1500; };
  problem.domain = hide_type(domain);
  problem.read = [](TextReader& reader) { return Input::of(decode_text(reader.rest())); };
  problem.can_shrink = false;
}

void mix_in_generator(const std::shared_ptr<Helper>& generator, const judge::Arguments& arguments, Problem& problem) {
  Problem outside;
  use_generator(generator, arguments, outside);
  Generator<Input>& mixed = problem.domain.generator;
  mixed.draw = [described = problem, text = outside.domain.generator.draw](std::uint64_t seed, std::uint64_t index) {
    if (index < 50 || index % 3 != 2) return described.domain.generator.draw(seed, index);
    return parse_input(described, text(seed, index).as<std::string>(), "the generator's output");
  };
  mixed.shrink = nullptr;
}

void use_validator(const std::shared_ptr<Helper>& validator, bool generator_is_outside, Problem& problem) {
  const auto objection = [validator, print = problem.domain.print](const Input& input) -> std::optional<std::string> {
    const std::string text = print(input);
    const judge::RunRecord record = validator->run({text});
    if (record.status == 0 || WEXITSTATUS(record.status) == kKattisAccepts) return std::nullopt;
    const std::vector<std::string_view> lines = lines_of(trimmed(record.errors));
    return "the validator refuses this input" + (lines.empty() ? "" : ": " + std::string(lines.back()));
  };
  problem.read = [objection, read = problem.read](TextReader& reader) {
    Input input = read(reader);
    if (const auto why = objection(input)) reader.reject(*why);
    return input;
  };
  Domain<Input>& domain = problem.domain;
  domain.is_legal = [objection, is_legal = domain.is_legal](const Input& input) {
    return is_legal(input) && !objection(input);
  };
  domain.generator.shrink = nullptr;
  domain.generator.draw = [=, draw = domain.generator.draw, print = domain.print](std::uint64_t seed,
                                                                                  std::uint64_t index) {
    for (int attempt = 0;; ++attempt) {
      // A description may be wider than its validator, so others are drawn. A generator has no such excuse.
      Input input =
          draw(attempt == 0 ? seed : mix(seed, index), attempt == 0 ? index : static_cast<std::uint64_t>(50 + attempt));
      const auto why = objection(input);
      if (!why) return input;
      if (generator_is_outside || attempt == kDrawsForALegalInput)
        throw InputError("a generated input is illegal; " + *why + "\n" + print(input).substr(0, 300));
    }
  };
}

void use_checker(const std::shared_ptr<Helper>& checker, Problem& problem) {
  problem.agree = [checker, print = problem.domain.print](const Input& input, const std::string& expected,
                                                          const std::string& actual) {
    if (actual == expected) return true;
    const std::string text = print(input);
    const judge::RunRecord record =
        checker->run({text, {"/dev/stdin", judge::extra_file_path(0), judge::extra_file_path(1)}, {actual, expected}});
    const int code = WEXITSTATUS(record.status);
    // A script that crashes exits with 1 too, which must not pass for "wrong answer".
    const bool crashed =
        contains(record.errors, "Traceback (most recent call last)") || contains(record.errors, "Exception in thread");
    if (code == 0) return true;
    if (!crashed && (code == 1 || code == 2 || code == 4 || code == 7 || code == 8)) return false;
    throw InputError("the checker or the reference is at fault: " + std::string(trimmed(record.errors)) +
                     "\non the input:\n" + text.substr(0, 300));
  };
}

bool agree_within(std::string_view expected, std::string_view actual, double tolerance) {
  while (true) {
    const std::string_view right = take_word(expected);
    const std::string_view given = take_word(actual);
    if (right.empty() || given.empty()) return right == given;
    if (right == given) continue;
    const std::optional<double> a = real_number(right);
    const std::optional<double> b = real_number(given);
    if (!a || !b || std::abs(*a - *b) > tolerance * std::max(1.0, std::abs(*a)) * (1 + 1e-9)) return false;
  }
}

}  // namespace rulefuzz
