#include "tools/referee/comparator.hpp"

namespace rulefuzz {

// Points become a yes or a no: as many as the answer itself gets are all that there are.
Opinion Comparator::ask(const Input& input, const std::string& answer, const std::string& output) const {
  Opinion opinion = checker_(input, answer, output);
  if (opinion.kind != Opinion::gives_points) return opinion;
  const Opinion full = output == answer ? opinion : checker_(input, answer, answer);
  const bool has_all = full.kind == Opinion::gives_points && full.points > 0 && opinion.points >= full.points;
  opinion.kind = has_all ? Opinion::accepts : Opinion::rejects;
  return opinion;
}

Compared Comparator::compare(const Input& input, const std::string& answer, const std::string& output) const {
  using enum Comparison;
  // A package whose checker needs no answer may leave it empty.
  if (output == answer && !(checker_ && answer.empty())) return {right};
  if (answers_are_hints) {
    return are_alike(answer, output, {})
               ? Compared{right}
               : Compared{not_made, "the checker needs an answer file, which only a stored test has"};
  }
  Compared compared = compare_with_stored(input, answer, output);
  if (compared.result != wrong || !is_too_coarse(input, answer, output)) return compared;
  return {checker_at_fault, "the reference prints too few digits for the error that is allowed"};
}

// The output may be the better of the two. That takes a judge who compares numbers, and not their words.
bool Comparator::is_too_coarse(const Input& input, const std::string& answer, const std::string& output) const {
  WordRules by_words = rules_;
  by_words.compare = Compare::tokens;
  if (rules_.result || !is_a_rounding_of(answer, output) || are_alike(answer, output, by_words)) return false;
  const std::string respelled = with_one_more_place(answer);
  return respelled != answer && compare_with_stored(input, answer, respelled).result == Comparison::right &&
         !objection_to(input, output, output);
}

Compared Comparator::compare_with_stored(const Input& input, const std::string& answer,
                                         const std::string& output) const {
  using enum Comparison;
  if (!checker_) return {are_alike(answer, output, rules_) ? right : wrong};
  const Opinion opinion = ask(input, answer, output);
  if (opinion.kind == Opinion::accepts) return {right};
  if (opinion.kind == Opinion::rejects) return {wrong, opinion.words};
  if (!answers_are_hints && !objection_to(input, output, output)) {
    if (const Opinion exchanged = ask(input, output, answer); exchanged.kind == Opinion::rejects)
      return {checker_at_fault, "the checker rejects the reference's own answer: " + exchanged.words, true};
  }
  if (opinion.kind == Opinion::gives_up || objection_to(input, answer, answer))
    return {checker_at_fault, "the checker or the reference is at fault: " + opinion.words};
  return {trips_the_checker, opinion.words};
}

Compared Comparator::compare_without_answer(const Input& input, const std::string& output) const {
  if (!checker_ || answers_are_hints) return {};
  const Opinion opinion = ask(input, output, output);
  return opinion.kind == Opinion::rejects ? Compared{Comparison::wrong, opinion.words} : Compared{};
}

Compared Comparator::ask_the_checker_alone(const Input& input, const std::string& output) const {
  if (rules_.compares_nothing || (checker_ && ask(input, "", output).kind == Opinion::accepts))
    return {Comparison::right};
  return compare_without_answer(input, output);
}

std::optional<std::string> Comparator::objection_to(const Input& input, const std::string& answer,
                                                    const std::string& output) const {
  if (!checker_ || answers_are_hints) return std::nullopt;
  Opinion opinion = ask(input, answer, output);
  return opinion.kind == Opinion::accepts ? std::nullopt : std::optional(std::move(opinion.words));
}

bool Comparator::takes_anything(const Input& input, const std::string& answer) const {
  return checker_ && !objection_to(input, answer, "") && !objection_to(input, answer, kJunkOutput);
}

}  // namespace rulefuzz
