// gen and score.
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/options.hpp"
#include "tools/referee/vetting.hpp"
#include "tools/report/json.hpp"
#include "tools/report/terminal.hpp"
#include "tools/suites/suites.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

constexpr std::uint64_t kMostRandomCases = 100000;

jobs::SuiteOptions suite_options(const Arguments& arguments) {
  const jobs::SearchOptions search = search_options(arguments);
  if (search.progress) search.progress("screening cases");
  return {search.seed, search.jobs,
          arguments.whole("--count", 1, kMostRandomCases).value_or(jobs::SuiteOptions{}.count)};
}

// A suite would pass on the fault to its judge.
void require_no_bar(const Jury& jury) {
  for (const ProblemFault& fault : jury.faults.all()) {
    if (fault.forbids_a_pass) throw ProblemError(fault.text());
  }
}

RandomShape random_shape(const Arguments& arguments, const Jury& jury) {
  const std::vector<std::string> mixes{"swarm", "uniform", "sparse", "few"};
  RandomShape shape{
      1, static_cast<int>(arguments.whole("--max-size", 1, jury.game.largest_size).value_or(0)),
      static_cast<RandomShape::Values>(std::ranges::find(mixes, arguments.choice("--mix", mixes)) - mixes.begin())};
  if (const auto size = arguments.whole("--size", 1, jury.game.largest_size))
    shape.min_size = shape.max_size = static_cast<int>(*size);
  return shape;
}

}  // namespace

int run_gen(const Arguments& arguments) {
  const Jury jury = jury_for(arguments);
  const formats::ExportOptions destination = export_options(arguments, arguments.word("--output"));
  const bool is_random = arguments.has("--random");
  if (destination.folder.empty() && destination.format != formats::Format::cph)
    throw InputError("gen needs a folder to write to: -o DIR");
  if (!is_random && (arguments.has("--size") || arguments.has("--mix")))
    throw InputError("--size and --mix go with --random");
  if (is_random && arguments.has("--against"))
    throw InputError("--against chooses cases, and --random does not; give one");
  if (is_random && jury.spec.scoring && destination.format != formats::Format::plain)
    throw InputError("--random knows no groups, and this format would need cases for each");
  formats::check_destination(jury.spec, destination);

  jobs::SuiteOptions options = suite_options(arguments);
  if (arguments.has("--max-size")) options.max_size = random_shape(arguments, jury).max_size;
  jury.build_ahead();
  vet_checker(jury);
  if (jury.comparator.answers_are_hints || !jury.judges_fresh_cases())
    throw InputError("the stored answers of " + jury.spec.name +
                     " are hints to its checker, which rulefuzz cannot write");
  vet_reference(jury, options.seed);
  jobs::ChosenSuite chosen;
  bool lets_a_listed_one_through = false;
  if (is_random) {
    chosen.suite = jobs::random_suite(jury, random_shape(arguments, jury), options);
  } else {
    const jobs::Targets all(jury, arguments.words("--against"), options.jobs);
    chosen = (jury.spec.scoring ? jobs::choose_suite_by_groups : jobs::choose_suite)(jury, all, options);
    lets_a_listed_one_through =
        std::ranges::any_of(chosen.survivors, [&](const std::string& name) { return all.listed.contains(name); });
  }
  std::vector<fs::path> handmade = jury.spec.handmade;
  std::ranges::copy(arguments.words("--handmade"), std::back_inserter(handmade));
  chosen.suite = jobs::with_handmade_cases(std::move(chosen.suite), jury, handmade);
  const std::size_t targets = chosen.targets;
  jobs::verify_accepted(jury, chosen.suite);
  require_no_bar(jury);
  chosen.suite.samples = jobs::samples_with_answers(jury);
  const fs::path written = formats::write_suite(jury.spec, chosen.suite, destination);

  for (const std::string& remark : jury.remarks()) log::warning("{}", remark);
  if (!chosen.survivors.empty()) log::warning("no case rejects: {}", joined(chosen.survivors, ", "));
  const std::size_t rejected = targets - chosen.survivors.size();
  if (arguments.has("--json")) {
    print(report::to_json("", {{{"problem", jury.spec.name},
                                {"seed", options.seed},
                                {"format", name_of(destination.format)},
                                {"path", written.string()},
                                {"cases", chosen.suite.size},
                                {"targets", targets},
                                {"rejected", rejected}}}));
  } else {
    print(printable(fmt::format("Wrote {} case{} to {}", chosen.suite.size, chosen.suite.size == 1 ? "" : "s",
                                written.string()),
                    true) +
          (targets > 0 ? fmt::format("; they reject {} of {} faults and submissions.\n", rejected, targets) : ".\n"));
  }
  return lets_a_listed_one_through ? 1 : 0;
}

int run_score(const Arguments& arguments) {
  const Jury jury = jury_for(arguments);
  const report::Style style = style_for(arguments);
  vet_checker(jury);
  vet_reference(jury, search_options(arguments).seed);
  require_no_bar(jury);
  const jobs::Targets targets(jury, arguments.words("--against"), search_options(arguments).jobs);
  const report::Score score = jobs::score_suite(jury, targets, arguments.word("DIR"), suite_options(arguments));
  print(arguments.has("--json") ? report::to_json(score) : report::to_text(score, style));
  return score.survived.empty() && score.illegal.empty() && score.wrong_answers.empty() ? 0 : 1;
}

}  // namespace rulefuzz::cli
