#include "tools/locate/locate.hpp"

#include "tools/locate/crash.hpp"
#include "tools/locate/mender.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::locating {
namespace {

constexpr std::size_t kMostSuspects = 3;
constexpr std::size_t kLinesAround = 4;
constexpr std::size_t kLongestShownLine = 300;
constexpr std::size_t kLongestSource = 64 << 10;
constexpr std::size_t kFewestPassing = 5;
constexpr double kShareForSpecimens = 0.1;

std::vector<Lead> surviving_edits(const std::vector<Mend>& mends, const std::string& source) {
  std::vector<Lead> leads;
  for (const Mend& mend : mends) {
    if (!mend.fresh_cases) continue;
    const Note reason =
        counted(*mend.fresh_cases, "with this edit it passes the input above, and a fresh search of {0} case",
                "with this edit it passes the input above, and a fresh search of {0} cases");
    leads.push_back({mend.edit.line, reason, mend.edit.new_line(source)});
  }
  return leads;
}

// Those that mend at least half, and break next to nothing.
std::vector<Lead> partial_edits(std::vector<Mend> mends, const Specimens& specimens) {
  const auto passing = static_cast<std::size_t>(std::ranges::count(specimens.all, false, &Specimen::fails));
  std::erase_if(mends, [&](const Mend& mend) {
    return 2 * mend.mended < mend.failing || mend.broken > std::min(kMostBroken, passing / 20);
  });
  std::ranges::stable_sort(mends, std::greater{}, [](const Mend& mend) {
    return static_cast<double>(mend.mended) / static_cast<double>(mend.failing + 4 * mend.broken);
  });
  std::vector<Lead> leads;
  leads.reserve(mends.size());
  for (const Mend& mend : mends) {
    leads.push_back({mend.edit.line,
                     {"an edit here mends {0} of {1} failing inputs, and breaks {2} of those that pass",
                      {std::to_string(mend.mended), std::to_string(mend.failing), std::to_string(mend.broken)}}});
  }
  return leads;
}

// A clause may be missing from these.
std::vector<Lead> deciding_conditions(const std::vector<Mend>& mends) {
  std::vector<Lead> leads;
  for (const Mend& mend : mends) {
    if (mend.edit.kind == mutants::Kind::negation && mend.mended == mend.failing)
      leads.push_back({mend.edit.line, {"every failing input passes if this condition goes the other way"}});
  }
  return leads;
}

// Those that every failing run goes through, and few of the passing ones.
std::vector<Lead> telling_lines(const mutants::Schema::Parts& parts, const Specimens& specimens) {
  const Spectrum all = specimens.spectrum();
  std::multimap<std::size_t, Lead> by_passing;
  for (std::size_t index = 0; index < parts.outline.regions.size() && all.failing > 0 && all.passing >= kFewestPassing;
       ++index) {
    const mutants::Region& region = parts.outline.regions[index];
    const Spectrum own = specimens.spectrum(index);
    if (region.form == mutants::Region::Form::gap || own.failing < all.failing || 2 * own.passing > all.passing)
      continue;
    by_passing.emplace(own.passing, Lead{parts.code.line(region.first),
                                         {"every failing run goes through it, and only {0} of {1} passing ones",
                                          {std::to_string(own.passing), std::to_string(all.passing)}}});
  }
  std::vector<Lead> leads;
  leads.reserve(by_passing.size());
  for (const auto& entry : by_passing) leads.push_back(entry.second);
  return leads;
}

std::vector<Lead> busiest_line(const mutants::Schema::Parts& parts, const Specimen& slow) {
  if (!slow.counts || slow.counts->empty()) return {};
  const auto weight = [&](const auto& entry) {
    return std::pair(entry.second, parts.outline.regions.at(entry.first).form == mutants::Region::Form::condition);
  };
  const std::size_t region = std::ranges::max_element(*slow.counts, {}, weight)->first;
  return {{parts.code.line(parts.outline.regions[region].first), {"it runs most often on the slow input"}}};
}

std::vector<Lead> leads_of(const Failing& failing, const Effort& effort) {
  const Deadline deadline(effort.seconds);
  const mutants::Workbench bench(failing.subject.file, failing.subject.options(), failing.referee.jury().spec.limits,
                                 *failing.subject.program());
  const mutants::Code code(bench.source, bench.adapter.syntax);
  const mutants::Outline outline = mutants::outline_of(code);
  mutants::Schema::Parts parts{bench, code, outline};
  std::optional<Lead> crash;
  std::optional<mutants::Schema> tracer;
  side_by_side({[&] { crash = crash_of(failing); }, [&] { tracer = mutants::Schema::plain(parts); }});
  Specimens specimens(failing, tracer ? &*tracer : nullptr, effort, kShareForSpecimens * effort.seconds);
  log::debug("{} regions, {} misread; {} specimens, of which {} failing and {} passing are traced",
             outline.regions.size(), parts.misread.size(), specimens.all.size(), specimens.spectrum().failing,
             specimens.spectrum().passing);
  parts.stays_warm = tracer && tracer->runs_warm();
  const double start_up = bench.adapter.schemata->start_up_seconds;
  parts.seconds = std::min(failing.subject.program()->limits().seconds,
                           start_up + 3 * std::ranges::max(specimens.all, {}, &Specimen::seconds).seconds);
  const std::vector<Mend> mends = Mender(failing, parts, specimens, effort, deadline).search();

  std::vector<Lead> leads = surviving_edits(mends, bench.source);
  const bool is_mended = !leads.empty();
  if (crash) leads.insert(leads.begin() + std::min<std::ptrdiff_t>(std::ssize(leads), kMostSuspects - 1), *crash);
  if (is_mended || specimens.are_too_few) return leads;
  const auto add = [&](const std::vector<Lead>& more) { leads.insert(leads.end(), more.begin(), more.end()); };
  if (failing.failure.verdict == Verdict::TLE) add(busiest_line(parts, specimens.all.front()));
  add(partial_edits(mends, specimens));
  add(deciding_conditions(mends));
  add(telling_lines(parts, specimens));
  return leads;
}

std::vector<report::SuspectLine> suspects_of(const std::vector<Lead>& leads, const fs::path& file) {
  const std::string source = decode_text(read_file(file, judge::kMaxSourceBytes));
  const std::vector<std::string_view> lines = lines_of(source);
  const auto shown = [&](std::size_t first, std::size_t end) {
    std::vector<std::string> part;
    for (std::size_t i = first; i < std::min(end, lines.size()); ++i)
      part.push_back(valid_utf8(lines[i].substr(0, kLongestShownLine)));
    return part;
  };
  std::vector<report::SuspectLine> suspects;
  for (const Lead& lead : leads) {
    if (lead.line == 0 || lead.line > lines.size() || suspects.size() == kMostSuspects) continue;
    if (std::ranges::count(suspects, lead.line, &report::SuspectLine::line) > 0) continue;
    const std::string_view own = lines[lead.line - 1];
    const std::string indent(own.substr(0, own.find_first_not_of(" \t")));
    suspects.push_back({.line = lead.line,
                        .source = std::string(own),
                        .reason = lead.reason,
                        .fix = lead.fix ? std::optional(indent + *lead.fix) : std::nullopt,
                        .before = shown(lead.line - 1 - std::min(lead.line - 1, kLinesAround), lead.line - 1),
                        .after = shown(lead.line, lead.line + kLinesAround)});
  }
  return suspects;
}

}  // namespace

void locate_crash(const Failing& failing, report::Result& result) {
  if (const std::optional<Lead> crash = crash_of(failing))
    result.suspects = suspects_of({*crash}, failing.subject.file);
}

void locate(const Failing& failing, const Effort& effort, report::Result& result) {
  result.suspects.emplace();
  if (!failing.subject.program()->language().adapter().schemata ||
      fs::file_size(failing.subject.file) > kLongestSource) {
    result.warnings.emplace_back(
        "--locate tries edits only of C, C++, Python, JavaScript and Java sources of up to 64 KiB");
    return locate_crash(failing, result);
  }
  if (failing.failure.other_result) return locate_crash(failing, result);  // Chance would seem to mend it.
  result.suspects = suspects_of(leads_of(failing, effort), failing.subject.file);
}

}  // namespace rulefuzz::locating
