// check, shrink, fuzz and combine: the commands that end in a report.
#include <bit>
#include <thread>

#include "rulefuzz/reference/cases.hpp"
#include "tools/check/audit.hpp"
#include "tools/check/check.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/delivery.hpp"
#include "tools/cli/options.hpp"
#include "tools/fuzz/fuzz.hpp"
#include "tools/games/catalog.hpp"
#include "tools/locate/locate.hpp"
#include "tools/report/json.hpp"
#include "tools/report/students.hpp"
#include "tools/report/terminal.hpp"
#include "tools/spec/packages/packages.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::cli {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{150};

// An input that another group's rules made a failure may be illegal in the group that it would join.
void add_to_package(const Jury& jury, const report::Report& report, const fs::path& folder) {
  std::vector<packages::NewTest> tests;
  for (const formats::TestCase& test : jobs::counterexamples_of(report)) {
    if (!jury.inputs.objection_to(test.input)) tests.push_back({test.input, test.answer});
  }
  const bool has_sure_ones = !tests.empty();
  for (const report::Result& result : report.results) {
    if (result.is_unsure())
      tests.push_back({result.counterexample->input.value_or(""), result.counterexample->expected, false});
  }
  if (tests.empty()) return;
  const std::vector<fs::path> added = packages::add_tests(jury.spec, tests, folder);
  for (const fs::path& file : added) log::info("added the {} test {}", jury.spec.origin.format, file.string());
  if (added.empty() && has_sure_ones) log::info("{} has these tests already", folder.string());
}

void add_to_groups(const Jury& jury, const report::Report& report, const fs::path& folder) {
  const std::vector<const Group*> groups = jury.spec.groups();
  for (std::size_t place = 0; place < groups.size(); ++place) {
    report::Report own;
    for (const report::Result& result : report.results) {
      if (place < result.groups.size())
        own.results.push_back({.subject = result.subject, .counterexample = result.groups[place].counterexample});
    }
    add_to_package(jury.of_group(*groups[place]), own, folder);
  }
}

void export_counterexamples(const Arguments& arguments, const Jury& jury, const jobs::CheckOptions& options,
                            const report::Report& report) {
  if (report.interrupted) return;
  if (jury.comparator.answers_are_hints) {
    if (arguments.has("--export"))
      log::warning("nothing is exported, as rulefuzz cannot write the checker's answer files");
    return;
  }
  for (const report::Result& result : report.results) {
    if (arguments.has("--export") && result.is_unsure())
      log::warning("the counterexample of {} is unsure, so it is not exported", result.subject);
  }
  const bool goes_to_the_package =
      arguments.has("--export") && !jury.spec.origin.format.empty() && !arguments.has("--format");
  if (goes_to_the_package)
    (jury.spec.scoring ? add_to_groups : add_to_package)(jury, report, arguments.word("--export"));
  const std::vector<formats::TestCase> cases = jobs::counterexamples_of(report);
  if (cases.empty()) return;
  if (!goes_to_the_package && (arguments.has("--export") || arguments.word("--format") == "cph")) {
    log::info("exported to {}", formats::append_to_suite(jury.spec, cases, report.seed,
                                                         export_options(arguments, arguments.word("--export")))
                                    .string());
  }
  if (report.shard.splits_cases || !options.tests.empty() || paths_under_test(arguments).empty()) return;
  const std::string part =
      report.shard.count > 1 ? fmt::format("-{}-of-{}", report.shard.number, report.shard.count) : "";
  const fs::path folder = options.search.folder / (short_name(jury.spec.name) + "-class-suite" + part);
  try {
    formats::write_suite(jury.spec, {report.seed, cases.size(), [&](std::size_t i) { return cases[i]; }},
                         {.folder = folder, .force = true, .is_for_a_judge = false});
    log::info("the class's counterexamples are a suite for a second pass: --tests {}", folder.string());
  } catch (const InputError& error) {
    log::warning("the class's suite was not written: {}", error.what());
  }
}

std::optional<std::vector<report::Enrolled>> roster_for(const Arguments& arguments) {
  const std::string file = arguments.word("--roster");
  return arguments.has("--roster") ? std::optional(report::roster_in(decode_text(read_file(file, 4 * kMiB)), file))
                                   : std::nullopt;
}

int check_once(const Arguments& arguments) {
  const std::vector<std::string> paths = paths_under_test(arguments);
  std::optional<jobs::Submissions> handed_in;
  if (!paths.empty()) handed_in.emplace(paths);
  if (handed_in && arguments.has("--main")) handed_in->keep_only(arguments.word("--main"));
  const std::optional<std::vector<report::Enrolled>> roster = roster_for(arguments);
  const Jury jury = jury_for(arguments, handed_in ? handed_in->programs() : std::vector<ProgramFile>{});
  jobs::CheckOptions options{search_options(arguments), arguments.has("--resume"), arguments.word("--tests")};
  if (!arguments.has("--quiet") && !arguments.has("--json") && !arguments.has("INPUT")) {
    options.search.on_failure = [locale = style_for(arguments).locale](const report::Result& first) {
      remark(report::first_news(first, locale));
    };
  }
  if (arguments.has("--locate") || arguments.has("--locate-seconds"))
    options.locate_seconds = arguments.seconds("--locate-seconds", 1).value_or(locating::Effort{}.seconds);
  const jobs::Submissions submissions = handed_in ? std::move(*handed_in) : jobs::Submissions::own_of(jury.spec);
  if (arguments.choice("--format", formats::kFormats) != "cph" && arguments.has("--format") &&
      !arguments.has("--export")) {
    throw InputError("--format says how to export; give the folder with --export");
  }
  if (arguments.has("INPUT")) {
    if (submissions.found.size() > 1) throw InputError("shrink takes one submission");
    const std::string file = arguments.word("INPUT");
    options.given = jury.inputs.parse(read_file(file), input_name(file));
  }
  std::optional<jobs::Journal> journal;
  report::Report report = jobs::check_all(jury, submissions, options, journal);
  report.roster = roster;
  if (paths.empty()) jobs::finish_audit(jury, options, report);
  if (options.given && report::exit_code(report) == 0)
    report.remarks.emplace_back("the submission passes this input, so there is nothing to shrink");
  const int code = deliver(arguments, report);
  export_counterexamples(arguments, jury, options, report);
  // Kept until now, and for as long as the machine has kept someone from being judged.
  if (journal && !report.interrupted && std::ranges::none_of(report.results, &report::Result::is_our_failure))
    journal->finish();
  return code;
}

// Editors often save by replacing the file, which polling follows with no more ado, on WSL's shared drives too.
std::string stamp_of(const std::vector<std::string>& paths) {
  std::string stamp;
  std::error_code error;
  const auto add = [&](const fs::path& file) {
    stamp += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, error),
                         fs::last_write_time(file, error).time_since_epoch().count());
  };
  for (const fs::path path : paths) {
    if (!fs::is_directory(path, error)) {
      add(path);
      continue;
    }
    for (const fs::path& file : jobs::files_handed_in(path)) {
      if (!is_clutter(file) && judge::guess_language(file) != nullptr) add(file);
    }
  }
  return stamp;
}

[[noreturn]] void watch(const Arguments& arguments) {
  const std::vector<std::string> paths = paths_under_test(arguments);
  std::string checked = stamp_of(paths);
  check_once(arguments);
  while (true) {
    throw_if_interrupted();
    log::info("watching for changes; Ctrl-C ends this");
    // A save is over once the files have stood still for a moment.
    for (std::string seen = checked, before; seen == checked || seen != before;
         before = std::exchange(seen, stamp_of(paths))) {
      std::this_thread::sleep_for(kWatchInterval);
      throw_if_interrupted();
    }
    checked = stamp_of(paths);
    try {
      check_once(arguments);
    } catch (const InputError& error) {
      log::warning("{}", error.what());
    }
  }
}

}  // namespace

int run_check(const Arguments& arguments) {
  check_report_files(arguments);
  if (arguments.has("--watch") && paths_under_test(arguments).empty())
    throw InputError("--watch needs a PATH to watch");
  if (arguments.has("--watch")) watch(arguments);
  return check_once(arguments);
}

int run_fuzz(const Arguments& arguments) {
  check_report_files(arguments);
  force_vector_target(arguments);
  const std::vector<fuzzing::Rule> rules = catalog::rules();
  std::vector<std::string> names;
  std::ranges::transform(rules, std::back_inserter(names), &fuzzing::Rule::name);
  static_cast<void>(arguments.choice("RULE", names));
  if (arguments.has("--impl") && arguments.has("--inject"))
    throw InputError("--impl and --inject each name what to test; give one");
  if (!arguments.has("--impl") && (arguments.has("--sanitize") || arguments.has("--cflags")))
    throw InputError("--sanitize and --cflags are for building --impl");
  fuzzing::FuzzOptions options{.plan = {.search = search_options(arguments),
                                        .inject = arguments.word("--inject"),
                                        .has_one_target = arguments.has("--target")},
                               .rules = arguments.words("RULE"),

                               .judge = judge_options(arguments)};
  for (const std::string& file : arguments.words("--impl")) options.impls.emplace_back(file);
  const std::string flags = joined(arguments.words("--cflags"), " ");
  for (const std::string_view flag : words_of(flags)) options.flags.emplace_back(flag);
  fuzzing::Plan& plan = options.plan;
  plan.max_size = static_cast<int>(arguments.whole("--max-size", 1, kMaxSide).value_or(kMaxSide));
  if (const auto size = arguments.whole("--size", 1, plan.max_size))
    plan.min_size = plan.max_size = static_cast<int>(*size);
  if (const auto tile = arguments.whole("--max-tile", 4, 1 << 30))
    plan.max_value = static_cast<std::int64_t>(std::bit_floor(*tile));
  return deliver(arguments, fuzzing::fuzz(rules, options));
}

int run_combine(const Arguments& arguments) {
  check_report_files(arguments);
  std::vector<report::Report> shards;
  for (const std::string& file : arguments.words("REPORT"))
    shards.push_back(report::report_from_json(to_utf8(read_file(file, 4 * kMaxInputBytes)), file));
  report::Report whole = report::combine(shards, arguments.words("REPORT"));
  if (arguments.has("--roster")) whole.roster = roster_for(arguments);
  return deliver(arguments, whole);
}

}  // namespace rulefuzz::cli
