#include "tools/locate/mender.hpp"

#include <fmt/format.h>

#include "tools/search/program_search.hpp"
#include "tools/support/log.hpp"

namespace rulefuzz::locating {
namespace {

using mutants::Edit;
using mutants::Schema;

constexpr std::size_t kEditsToASchema = 400;  // Java limits the size of a method.
constexpr std::size_t kEditsAtOnce = 200;

constexpr std::size_t kMostSearches = 20;
constexpr std::size_t kLinesWanted = 3;
constexpr std::uint64_t kFreshCases = 1500;
constexpr Work kWorkForASearch = 4'000'000;
// Shares of the time. The rest is for runs that are under way.
constexpr double kUntilTheFirstMend = 0.9;
constexpr double kForFurtherMends = 0.15;

std::vector<std::vector<Edit>> in_batches(const std::vector<Edit>& edits, std::size_t most) {
  std::vector<std::vector<Edit>> batches((edits.size() + most - 1) / most);
  for (std::size_t i = 0; i < edits.size(); ++i) batches[i / most].push_back(edits[i]);
  return batches;
}

}  // namespace

Mender::Mender(const Failing& failing, const Schema::Parts& parts, Specimens& specimens, const Effort& effort,
               const Deadline& deadline)
    : failing_(failing), parts_(parts), specimens_(specimens), effort_(effort), deadline_(deadline) {}

// An edit waits for a later wave where passing runs go through its region as much as failing ones, and longer still
// where some failing run does not.
std::map<int, Mender::Wave> Mender::plan() const {
  const auto& counts = specimens_.all.front().counts;
  const std::size_t failing = specimens_.spectrum().failing;
  std::vector<int> delays;
  double highest = 0;
  for (std::size_t region = 0; region < parts_.outline.regions.size(); ++region)
    highest = std::max(highest, specimens_.suspicion(region));
  for (std::size_t region = 0; region < parts_.outline.regions.size(); ++region)
    delays.push_back(specimens_.spectrum(region).failing < failing  ? 2
                     : specimens_.suspicion(region) < 0.9 * highest ? 1
                                                                    : 0);

  const std::string right_output = failing_.failure.expected;
  std::multimap<int, Edit> shared;
  std::map<int, Wave> waves;
  const auto wave_of = [](int rank) { return std::max(1, rank / 2); };
  for (Edit& edit : mutants::repairs_of(parts_.code, parts_.outline, right_output)) {
    const std::optional<std::size_t> region = mutants::region_of(edit, parts_.code, parts_.outline);
    if (!counts || !region || parts_.misread.contains(*region)) {
      waves[wave_of(edit.rarity)].apart.push_back(std::move(edit));
    } else if (counts->contains(*region)) {
      shared.emplace(edit.rarity + delays[*region], std::move(edit));
    }
  }
  for (auto& [rank, edit] : shared) waves[wave_of(rank)].shared.push_back(std::move(edit));
  return waves;
}

bool Mender::is_over() const {
  const double share = mended_lines_.empty() ? kUntilTheFirstMend : kForFurtherMends;
  return interrupt_requested || mended_lines_.size() == kLinesWanted || seconds_spent() > share * effort_.seconds;
}

std::vector<Mend> Mender::search() {
  for (const auto& [rank, wave] : plan()) {
    log::debug("wave {} after {:.1f} s: {} edits in schemata, {} apart", rank, seconds_spent(), wave.shared.size(),
               wave.apart.size());
    for (const std::vector<Edit>& batch : in_batches(wave.shared, kEditsToASchema * effort_.jobs)) {
      if (!is_over()) try_shared(batch);
    }
    for (const std::vector<Edit>& batch : in_batches(wave.apart, std::size_t{4} * effort_.jobs)) {
      if (!is_over()) try_apart(batch);
    }
  }
  log::debug("{} edits were tried in {:.1f} s, and {} mend the counterexample", tried_.load(), seconds_spent(),
             mends_.size());
  return std::move(mends_);
}

void Mender::try_shared(const std::vector<Edit>& edits) {
  const std::vector<std::vector<Edit>> parts = in_batches(edits, kEditsToASchema);
  std::vector<std::vector<Schema>> built(parts.size());
  parallel_for(effort_.jobs, parts.size(),
               [&](std::size_t part) { built[part] = Schema::of(parts_, parts[part], [&] { return is_over(); }); });
  for (const std::vector<Schema>& part : built) {
    for (const Schema& schema : part) {
      std::size_t first = 0;
      for (const std::vector<Edit>& batch : in_batches(schema.edits, kEditsAtOnce)) {
        try_all(batch, true, [&](std::size_t i) {
          return [&schema, edit = first + i](const Specimen& specimen) {
            return schema.output(edit, specimen.input.text(), specimen.fuel);
          };
        });
        first += batch.size();
      }
    }
  }
}

void Mender::try_apart(const std::vector<Edit>& edits) {
  try_all(edits, false, [&](std::size_t i) -> Run {
    const std::shared_ptr<judge::Program> program =
        parts_.bench.build(edits[i].applied_to(parts_.bench.source), parts_.seconds);
    if (program->compile_error()) return nullptr;
    return [program](const Specimen& specimen) { return program->run_quickly({specimen.input.text()}).take_output(); };
  });
}

void Mender::try_all(const std::vector<Edit>& edits, bool is_schema, const std::function<Run(std::size_t)>& runner) {
  std::vector<std::optional<Mend>> found(edits.size());
  std::vector<Run> runs(edits.size());
  parallel_for(effort_.jobs, edits.size(), [&](std::size_t i) {
    if (is_over() || mended_lines_.contains(edits[i].line)) return;
    if (effort_.progress)
      effort_.progress(fmt::format("looking for the line: {} edits tried, {:.0f} s of {:g}", tried_.load(),
                                   seconds_spent(), effort_.seconds));
    ++tried_;
    runs[i] = runner(i);
    if (runs[i]) found[i] = weigh(edits[i], is_schema, runs[i]);
  });
  const std::size_t known = specimens_.all.size();
  for (std::size_t i = 0; i < edits.size(); ++i) {
    std::optional<Mend>& mend = found[i];
    if (!mend || mended_lines_.contains(mend->edit.line)) continue;
    // What brought down one edit is likely to bring down its kin.
    if (mend->is_whole() && specimens_.all.size() > known) mend = weigh(edits[i], is_schema, runs[i]);
    if (!mend) continue;
    if (mend->is_whole() && !is_over() && searches_++ < kMostSearches) put_to_a_search(*mend);
    mends_.push_back(std::move(*mend));
  }
}

std::optional<Mend> Mender::weigh(const Edit& edit, bool is_schema, const Run& run) const {
  Mend mend{edit};
  for (const Specimen& specimen : specimens_.all) {
    if ((is_schema && !specimen.counts) || (!specimen.fails && mend.broken > kMostBroken)) continue;
    const bool is_right = specimens_.is_right(specimen, run(specimen));
    mend.failing += specimen.fails ? 1 : 0;
    mend.mended += specimen.fails && is_right ? 1 : 0;
    mend.broken += !specimen.fails && !is_right ? 1 : 0;
    // A condition that decides the failing runs is worth knowing of, whatever its negation does to the rest.
    const bool may_break = edit.kind == mutants::Kind::negation && mend.mended == mend.failing;
    if (mend.mended == 0 || (mend.broken > kMostBroken && !may_break) || is_over()) return std::nullopt;
  }
  return mend;
}

void Mender::put_to_a_search(Mend& mend) {
  const std::string edited = mend.edit.applied_to(parts_.bench.source);
  const std::shared_ptr<judge::Program> program = parts_.bench.build(edited);
  if (program->compile_error()) return void(mend.mended = 0);
  std::vector<Input> failing;
  for (const Specimen& specimen : specimens_.all) {
    if (specimen.fails) failing.push_back(specimen.input);
  }
  jobs::SearchRequest request{.options = {.seed = mix(effort_.seed, searches_),
                                          .jobs = effort_.jobs,
                                          .cases = kFreshCases,
                                          .seconds = deadline_.seconds_left() / 2,
                                          .core_cases = failing.size(),
                                          .work = kWorkForASearch},
                              .source = jobs::SubjectSource{failing_.subject.file, failing_.subject.options()},
                              .first = failing};
  request.source->options.build.text = edited;
  // An edit that mends a wrong answer is not asked to be quick as well.
  if (failing_.failure.verdict != Verdict::TLE) request.options.without = {"growth", "collisions"};
  const Referee referee(failing_.referee.jury(), std::make_shared<BatchConductor>(program));
  const TextFinding finding = jobs::search_subject(referee, request).finding;
  throw_if_interrupted();
  if (!finding.failure) {
    mend.fresh_cases = finding.cases;
    mended_lines_.insert(mend.edit.line);
    return;
  }
  const TextFailure& failure = *finding.failure;
  const bool failed_before = Referee(failing_.referee).try_case(failure.input).fails();
  ++(failed_before ? mend.failing : mend.broken);
  specimens_.add(failure.input);
}

}  // namespace rulefuzz::locating
