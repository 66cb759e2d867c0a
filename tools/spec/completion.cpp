#include "tools/spec/completion.hpp"

#include <fmt/core.h>

#include <cmath>

#include "tools/judge/functions/functions.hpp"
#include "tools/spec/statement/comparing.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// A source that looks like a function may be a program with no input, or one that reads it in some other way.
std::optional<judge::Function> function_in(Specification spec, const judge::Definitions& definitions,
                                           judge::FunctionClues clues) {
  spec.house.function = {.methods = {{}}};
  std::vector<SampleText> samples;
  try {
    samples = read_samples(spec);
  } catch (const InputError&) {
    const std::optional<judge::Function> function = judge::function_of(definitions, clues);
    return function && (function->is_named || is_one_of(function->owner, "Solution") ||
                        function->entry().name == "solution")
               ? function
               : std::nullopt;
  }
  if (const std::optional<std::vector<Value>> lines =
          samples.empty() ? std::nullopt : values_in(samples.front().input)) {
    if (lines->empty()) return std::nullopt;
    clues.arity = lines->size();
    if (lines->size() == 2 && !lines->front().items.empty()) clues.first_word = lines->front().items.front().text;
  }
  return judge::function_of(definitions, clues);
}

void find_the_function(Specification& spec, const std::vector<fs::path>& solutions) {
  constexpr std::size_t kMostAsked = 8;
  std::vector<judge::Definitions> all;
  if (!spec.reference.empty()) {
    const std::optional<judge::Definitions> own = judge::definitions_in(spec.reference.file, spec.reference.language);
    if (!own && spec.function_name.empty()) return;
    if (own) all.push_back(*own);
  }
  for (std::size_t index = 0; index < std::min(solutions.size(), kMostAsked); ++index) {
    if (std::optional<judge::Definitions> other = judge::definitions_in(solutions[index]))
      all.push_back(std::move(*other));
  }
  if (all.empty() && !spec.function_name.empty())
    throw InputError("no solution is a function, as each reads its own input; leave out the name " +
                     spec.function_name);
  if (all.empty() || (spec.reference.empty() && spec.function_name.empty() &&
                      2 * all.size() <= std::min(solutions.size(), kMostAsked)))
    return;
  spec.house.function =
      function_in(spec, all.front(), {.name = spec.function_name, .others = {all.begin() + 1, all.end()}});
}

// Nothing unless every real of every answer has as many places.
std::optional<std::size_t> fixed_places_in(const std::vector<SampleText>& samples) {
  std::set<std::size_t> places;
  for (const SampleText& sample : samples) {
    if (!sample.answer) continue;
    for (const std::string_view word : words_of(*sample.answer)) {
      if (contains(word, ".") && !word.ends_with('.') && number_in<double>(word))
        places.insert(word.size() - word.find('.') - 1);
    }
  }
  return places.size() == 1 ? std::optional(*places.begin()) : std::nullopt;
}

// A few places are mostly rounded exactly, so there an answer must round to the same.
void imply_a_tolerance(Specification& spec) {
  constexpr std::size_t kPlacesOfAnApproximation = 4;
  const std::optional<std::size_t> places = fixed_places_in(read_samples(spec));
  if (!places) return;
  const double unit = std::pow(10.0, -static_cast<double>(*places));
  spec.tolerance = *places >= kPlacesOfAnApproximation ? Tolerance{unit} : Tolerance{unit / 2, 0};
  spec.remark(fmt::format(
      "the samples' answers have {} decimal places, so reals may differ by {:g}; --tolerance sets another error",
      *places, spec.tolerance->absolute));
}

void compare_as_stated(Specification& spec, const statement::Comparing& stated) {
  const bool has_only_samples = spec.input.empty() && spec.generators.empty() && spec.validators.empty();
  const bool is_open = spec.checker.empty() && !spec.compare;
  if (is_open && !spec.tolerance && stated.tolerance) spec.tolerance = Tolerance{*stated.tolerance};
  if (is_open && !spec.tolerance && has_only_samples && !spec.house.function) imply_a_tolerance(spec);
  spec.conventions.needs_interactor = is_open && stated.is_interactive && !spec.house.function;
  if (is_open && stated.ignores_case) spec.ignores_case = true;
  if (spec.house.function && stated.allows_any_order && spec.any_order == AnyOrder::no) {
    spec.any_order = AnyOrder::items;
    spec.remark("the statement allows the result in any order, so --any-order was taken as given");
  }
  if (!stated.on_several_answers.empty() && !spec.compare && spec.any_order == AnyOrder::no)
    spec.conventions.needs_checker = "its statement says \"" + stated.on_several_answers + '"';
}

}  // namespace

std::optional<fs::path> statement_beside(const fs::path& solution) {
  const fs::path folder = fs::is_directory(solution) ? solution : solution.parent_path();
  for (const char* name : {"README_EN.md", "README.md"}) {
    if (!fs::is_regular_file(folder / name)) continue;
    const statement::Page page = statement::page_of(decode_text(read_start(folder / name, kMiB)), false);
    if (!statement::examples_on(page).empty() || !statement::statement_of(page).samples.empty()) return folder / name;
  }
  return std::nullopt;
}

Specification completed(Specification spec, const std::vector<fs::path>& solutions) {
  if (!spec.origin.format.empty()) return spec;
  if (const std::optional<fs::path> page = fs::is_directory(spec.samples) && read_samples(spec.samples).empty()
                                               ? statement_beside(spec.samples)
                                               : std::nullopt)
    spec.take_statement(*page);
  if (spec.interactor.empty()) find_the_function(spec, solutions);
  const statement::Statement stated =
      statement::statement_of(statement::page_of(spec.statement, spec.statement_is_tex));
  if (stated.seconds && !std::exchange(spec.has_own_time_limit, true))
    spec.limits.seconds = std::min(*stated.seconds, 3600.0);
  if (stated.memory_mib && !std::exchange(spec.has_own_memory_limit, true)) spec.limits.memory_mib = *stated.memory_mib;
  compare_as_stated(spec, statement::comparing_in(stated));
  return spec;
}

}  // namespace rulefuzz
