#include "tools/problems/generator.hpp"

#include "generators/choices/draw.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/problems/interception.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

constexpr std::uint64_t kExamples = 30;

}  // namespace

UsersGenerator::UsersGenerator(const Specification& spec, const judge::JudgeOptions& options)
    : piece(Piece::helper(spec.generator, "generator", options)), arguments_(spec.generator_arguments) {
  if (std::unique_ptr<Piece> ours = intercepted(spec.generator, "generator", arguments_, options)) {
    const bool needs_ours = uses_testlib(spec.generator) && !has_real_testlib(spec.generator);
    maker = std::make_shared<const ProgramMaker>(std::move(ours), std::vector<std::string>{});
    try {
      maker->piece->program();
    } catch (const ProblemError& error) {
      if (needs_ours) throw;
      log::debug("the generator runs as it is: {}", error.what());
      maker = nullptr;
    }
    if (needs_ours && !maker->can_draw()) piece->fail("fails: " + maker->why_not());
    if (needs_ours) piece = {maker, maker->piece.get()};
    if (maker && !needs_ours && !(maker->can_draw() && maker->follows_choices())) maker = nullptr;
  }
  const std::string first = output(0);
  for (std::uint64_t seed = 1; seed < kExamples; ++seed) {
    if (output(seed) != first) return;
  }
  piece->fail(trimmed(first).empty()
                  ? "prints nothing"
                  : "ignores its seed, and always prints the same input. The seed is its last argument.");
}

std::string UsersGenerator::output(std::uint64_t seed) const {
  if (maker) return draw(*maker, {.seed = mix(seed, 0), .scale = 30}).text;
  judge::Request request{"", arguments_};
  // Generators often read the seed into an int.
  request.arguments.push_back(std::to_string(mix(seed, 0) >> 33));
  judge::RunRecord record = piece->run(request);
  if (record.status != 0) piece->fail("fails: " + judge::outcome_of(record, piece->limits).detail);
  return std::move(record.output);
}

std::vector<std::string> UsersGenerator::examples() const {
  std::vector<std::string> texts;
  for (std::size_t bytes = 0; texts.size() < kExamples && bytes < 4 * kMiB;)
    bytes += texts.emplace_back(output(texts.size())).size();
  return texts;
}

}  // namespace rulefuzz
