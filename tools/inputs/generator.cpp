#include "tools/inputs/generator.hpp"

#include "generators/choices/draw.hpp"
#include "tools/inputs/interception.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::uint64_t kExamples = 30;
constexpr std::uint64_t kSeedsToAWholeOne = 4;

// testlib would take the seed for the value of an option before it, such as -sorted or -n100.
void close_option(std::string& last) {
  const std::size_t name = last.find_first_not_of('-');
  if (name == 0 || name == std::string::npos || std::isalpha(last[name] & 0x7F) == 0 ||
      contains_any(last, {"=", "seed"}))
    return;
  std::isdigit(last[name + 1] & 0x7F) != 0 ? last.insert(name + 1, "=") : last.append("=true");
}

ProgramFile with_a_place_for_the_seed(ProgramFile program) {
  if (contains(joined(program.arguments, " "), kSeed)) return program;
  if (!program.arguments.empty() && uses_testlib(program) && contains_any(read_file(program.file), {"opt<", "opt("}))
    close_option(program.arguments.back());
  program.arguments.emplace_back(kSeed);
  return program;
}

ProgramFile without_arguments(ProgramFile program) {
  program.arguments.clear();
  return program;
}

using Range = std::pair<choices::Number, choices::Number>;

std::map<Range, std::vector<choices::Number>> values_by_range(const choices::Tape& tape) {
  std::map<Range, std::vector<choices::Number>> values;
  for (const choices::Choice& choice : tape.choices) {
    if (choice.role != choices::Role::kind) values[{choice.low, choice.high}].push_back(choice.value);
  }
  return values;
}

}  // namespace

UsersGenerator::UsersGenerator(const ProgramFile& given, const judge::JudgeOptions& options)
    : program(with_seeded_clock(JuryProgram::helper(without_arguments(given), "generator", options))) {
  const ProgramFile file = with_a_place_for_the_seed(given);
  arguments_ = file.arguments;
  if (std::unique_ptr<JuryProgram> ours = intercepted(file, "generator", options)) {
    const bool needs_ours = uses_testlib(file) && !has_real_testlib(file, options.build.house);
    maker = std::make_shared<const ProgramMaker>(std::move(ours), std::vector<std::string>{});
    try {
      maker->program->built();
    } catch (const ProblemError& error) {
      if (needs_ours) throw;
      log::debug("the generator runs as it is: {}", error.what());
      maker = nullptr;
    }
    if (needs_ours && !maker->can_draw()) program->fail("fails: " + maker->why_not());
    if (needs_ours) program = {maker, maker->program.get()};
    if (maker && !needs_ours && !(maker->can_draw() && maker->follows_choices())) maker = nullptr;
  }
  const std::string first = output(0);
  for (std::uint64_t seed = 1; seed < kExamples; ++seed) {
    const std::string other = output(seed);
    usual_bytes = (first.size() + other.size()) / 2;
    if (other != first) return;
  }
  program->fail(trimmed(first).empty()
                    ? "prints nothing"
                    : "ignores its seed, and always prints the same input. The seed is its last argument.");
}

std::string UsersGenerator::output(std::uint64_t seed) const {
  if (maker) {
    // Most are kept small, and the rest are as its author meant them.
    const bool is_whole = seed > kExamples && seed % kSeedsToAWholeOne == 0;
    const auto scale = static_cast<choices::Number>(is_whole ? choices::kMaxChoices : 30);
    return draw(*maker, {.seed = mix(seed, 0), .scale = scale}).text;
  }
  judge::Request request{.arguments = arguments_};
  // Generators often read the seed into an int.
  for (std::string& argument : request.arguments)
    argument = replaced(argument, kSeed, std::to_string(mix(seed, 0) >> 33));
  judge::RunRecord record = program->run(request);
  if (record.status != 0) program->fail("fails: " + judge::outcome_of(record, program->limits).detail);
  return with_final_newline(std::move(record.output));
}

// Left to itself, it repeats a value only where it draws many from a range, or the range is narrow.
bool UsersGenerator::would_never_draw(const Input& input) const {
  constexpr double kAsGoodAsNever = 1e-6;
  constexpr std::uint64_t kWholeRuns = 4;
  if (!maker || input.maker() != maker.get()) return false;
  const std::vector<std::string_view> words = words_of(input.text());
  for (auto [range, values] : values_by_range(input.tape())) {
    const auto chance_among = [width = choices::distance_between(range.first, range.second)](std::size_t count) {
      return static_cast<double>(count) * static_cast<double>(count) / 2 / (static_cast<double>(width) + 1);
    };
    std::ranges::sort(values);
    const auto repeated = std::ranges::adjacent_find(values);
    if (repeated == values.end() || chance_among(values.size()) >= kAsGoodAsNever) continue;
    // Such a number may only be a source of others, as in randint(0, 10**9) % 6.
    if (std::ranges::count(words, std::to_string(*repeated)) < 2) continue;
    std::call_once(whole_runs_->counting, [this] {
      for (std::uint64_t seed = 0; seed < kWholeRuns; ++seed) {
        const choices::Mix whole{.seed = seed, .scale = choices::kMaxChoices, .largest = maker->sizes()};
        for (const auto& [drawn_from, all] : values_by_range(maker->run({.mix = whole}).tape))
          whole_runs_->most_draws[drawn_from] = std::max(whole_runs_->most_draws[drawn_from], all.size());
      }
    });
    const auto most = whole_runs_->most_draws.find(range);
    if (most == whole_runs_->most_draws.end() || chance_among(most->second) < kAsGoodAsNever) return true;
  }
  return false;
}

std::vector<std::string> UsersGenerator::examples() const {
  std::vector<std::string> texts;
  for (std::size_t bytes = 0; texts.size() < kExamples && bytes < 4 * kMiB;)
    bytes += texts.emplace_back(output(texts.size())).size();
  return texts;
}

std::vector<std::string> UsersGenerator::whole_outputs() const {
  std::vector<std::string> texts;
  for (std::size_t bytes = 0; texts.size() < kExamples && bytes < 4 * kMiB;)
    bytes += texts.emplace_back(output((kExamples + texts.size()) * kSeedsToAWholeOne)).size();
  return texts;
}

}  // namespace rulefuzz
