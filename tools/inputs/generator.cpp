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

// testlib would take the seed for the value of a bare option before it.
ProgramFile ready_for_a_seed(ProgramFile program) {
  if (program.arguments.empty() || !uses_testlib(program)) return program;
  std::string& last = program.arguments.back();
  const std::size_t name = last.find_first_not_of('-');
  const bool is_bare = name > 0 && name != std::string::npos && std::isalpha(last[name] & 0x7F) != 0 &&
                       !contains(last, "=") && std::isdigit(last[name + 1] & 0x7F) == 0 && !contains(last, "seed");
  const std::string source = read_file(program.file);
  if (is_bare && (contains(source, "opt<") || contains(source, "opt("))) last += "=true";
  return program;
}

}  // namespace

UsersGenerator::UsersGenerator(const ProgramFile& file, const judge::JudgeOptions& options)
    : program(JuryProgram::helper(ready_for_a_seed(file), "generator", options)) {
  if (std::unique_ptr<JuryProgram> ours = intercepted(ready_for_a_seed(file), "generator", options)) {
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
  judge::Request request;
  // Generators often read the seed into an int.
  request.arguments.push_back(std::to_string(mix(seed, 0) >> 33));
  judge::RunRecord record = program->run(request);
  if (record.status != 0) program->fail("fails: " + judge::outcome_of(record, program->limits).detail);
  return std::move(record.output);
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
