#include "tools/judge/program.hpp"

#include <unistd.h>

#include "tools/judge/inherited_limits.hpp"
#include "tools/judge/quiet_machine.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr std::uint64_t kRunsBetweenColdChecks = 500;
constexpr std::size_t kMostWarmKib = std::size_t{256} * 1024;
constexpr std::size_t kMostWarnings = 8;

bool may_open_files(const fs::path& file, const Language& language) {
  const std::string source = lower_case(decode_text(read_start(file, kMaxSourceBytes)));
  const auto is_in_source = [&](std::string_view sign) { return contains(source, sign); };
  return language.adapter().has_source &&
         std::ranges::any_of(words_of("open file path stream read_ resource"), is_in_source);
}

// An error that does not stand in the user's own lines says nothing of them.
std::string trouble_of_a_driver(const Build& built) {
  if (!built.recipe.function || !built.compile_error) return "";
  const std::string first_line = built.compile_error->substr(0, built.compile_error->find('\n'));
  const std::string file = first_line.substr(0, first_line.find(':'));
  if (!file.starts_with("Rulefuzz") && !file.ends_with("function.h")) return "";
  return "rulefuzz cannot drive " + built.recipe.function->entry().name + " with these types" +
         first_line.substr(std::min(first_line.find(": "), first_line.size()));
}

// ASan takes ten times as long to name the lines of a finding as to find it. Returns whether the plan uses ASan.
bool stop_naming_lines(CellPlan& plan) {
  const auto settings = std::ranges::find(plan.environment, kSanitizerSettings);
  if (settings != plan.environment.end()) *settings += ":symbolize=0";
  return settings != plan.environment.end();
}

bool same_behaviour(const Outcome<std::string>& a, const Outcome<std::string>& b) {
  return a.status == b.status && (a.status != Verdict::AC || a.result == b.result);
}

}  // namespace

struct Program::Cells {
  Cell cold;
  Cell warm;
  std::uint64_t warm_runs = 0;
  bool was_slow = false;
};

class Program::Loan {
 public:
  Loan(Program& program, const Request& request)
      : program_(program), seed_(request.hash_seed.value_or(program.hash_seed_for(request.input))) {
    const std::lock_guard lock(program.mutex_);
    std::vector<std::unique_ptr<Cells>>& idle = program.idle_.at(seed_);
    if (idle.empty()) idle.emplace_back(new Cells{Cell(program.cold_plans_[seed_]), Cell(program.warm_plans_[seed_])});
    cells = std::move(idle.back());
    idle.pop_back();
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    if (!program_.warm_) cells->warm.reset();
    const std::lock_guard lock(program_.mutex_);
    program_.idle_[seed_].push_back(std::move(cells));
  }

  std::unique_ptr<Cells> cells;

 private:
  Program& program_;
  std::size_t seed_;
};

std::shared_ptr<Program> Program::from_file(const fs::path& file, const JudgeOptions& options, const Limits& limits) {
  if (!fs::is_regular_file(file)) throw InputError("cannot read " + file.string() + ": no such file");
  std::vector<Recipe> recipes =
      recipes_for(file, language_of(file, options.language, options.build.house), options.build);
  if (options.adapt) std::ranges::for_each(recipes, options.adapt);
  Build built = build(recipes, options.chosen_confinement());
  if (const std::string trouble = trouble_of_a_driver(built); !trouble.empty()) throw InputError(trouble);
  const Language& first = recipes.front().language;
  if (const auto excuse_refusal = first.adapter().excuse_refusal; built.compile_error && excuse_refusal != nullptr) {
    const std::string excuse = excuse_refusal(first, recipes.front().files.at(first.source), *built.compile_error);
    if (!excuse.empty()) throw InputError(excuse);
  }
  return std::make_shared<Program>(std::move(built), options, limits);
}

std::shared_ptr<Program> Program::from_solution(const fs::path& file, JudgeOptions options, const Limits& limits,
                                                std::string_view sample) {
  std::shared_ptr<Program> lenient = from_file(file, options, limits);
  if (lenient->compile_error() || lenient->built().recipe.function || options.partner || !options.build.forgives() ||
      !may_open_files(file, lenient->language()))
    return lenient;
  lenient->run_once({sample});
  const auto reads_a_file = [](const std::string& warning) { return warning.starts_with(kReadsLocalFile); };
  if (std::ranges::none_of(lenient->warnings(), reads_a_file)) return lenient;
  options.build.leniency = Leniency::as_probed;
  std::shared_ptr<Program> probing = from_file(file, options, limits);
  return !probing->compile_error() && probing->run_once({sample}).read_input ? probing : lenient;
}

Limits with_bonuses(Limits limits, const Language& language) {
  if (limits.takes_time_bonus) limits.seconds = limits.seconds * language.time_factor + language.time_bonus;
  if (limits.takes_memory_bonus)
    limits.memory_mib = static_cast<std::size_t>(static_cast<double>(limits.memory_mib) * language.memory_factor +
                                                 language.memory_bonus);
  return limits;
}

Program::Program(Build build, const JudgeOptions& options, const Limits& limits)
    : build_(std::move(build)),
      limits_(with_bonuses(limits, language())),
      leniency_(options.build.leniency),
      partner_(options.partner),
      idle_(build_.recipe.hash_seeds) {
  const Confinement confinement = options.chosen_confinement();
  const auto plans_for = [&](const Arguments& command) {
    std::vector<CellPlan> plans;
    for (std::size_t seed = 0; seed < build_.recipe.hash_seeds; ++seed) {
      CellPlan& plan = plans.emplace_back(build_.plan(command, confinement, limits_, seed));
      if (!options.build.forgives()) plan.environment.emplace_back("RULEFUZZ_STRICT=1");
      if (options.build.leniency == Leniency::as_probed) plan.environment.emplace_back("RULEFUZZ_NO_INPUT_FILES=1");
    }
    return plans;
  };
  warm_plans_ = cold_plans_ = plans_for(language().run);
  if (partner_) partner_->prepare();
  if (options.cold || partner_ || compile_error()) return;
  if (language().serve.empty()) {
    for (CellPlan& plan : warm_plans_) warm_ = stop_naming_lines(plan);
    return;
  }

  warm_plans_ = plans_for(language().serve);
  for (CellPlan& plan : warm_plans_) {
    plan.serves = true;
    for (std::string& word : plan.command) {
      if (word != "{java_server}") continue;
      const Build* server = java_server(confinement);
      if (server == nullptr) return;
      word = plan.readable.emplace_back(server->box.path);
    }
  }
  warm_ = true;
}

std::size_t Program::hash_seed_for(std::string_view input) const {
  const std::size_t seeds = build_.recipe.hash_seeds;
  return seeds == 1 ? 0 : std::hash<std::string_view>{}(input) % seeds;
}

std::string Program::excuse_for(const std::string& trace) const {
  const auto excuse_crash = language().adapter().excuse_crash;
  for (const std::string_view line : lines_of(trace)) {
    if (contains(line, "error while loading shared libraries")) return not_installed(line);
    if (std::string excuse = excuse_crash != nullptr ? excuse_crash(line) : ""; !excuse.empty()) return excuse;
  }
  return "";
}

Program::~Program() = default;

std::vector<std::string> Program::warnings() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> all = build_.recipe.warnings;
  all.insert(all.end(), run_warnings_.begin(), run_warnings_.end());
  return all;
}

void Program::go_cold(const std::string& why) {
  if (warm_.exchange(false)) log::debug("running {} cold from here on: {}", language().title, why);
}

RunRecord Program::cold_record(Cells& cells, const Request& request) {
  if (partner_ && request.streams == nullptr) return partner_->talk_with(*this, request);
  RunRecord record = cells.cold.run(request);
  if (record.stop == Stop::lost || record.stop == Stop::cannot_start) record = cells.cold.run(request);
  if (record.stop == Stop::lost) throw ToolError("the process that runs the program was ended: " + record.errors);
  if (record.stop == Stop::cannot_start) {
    errno = record.status;
    if (errno == ENOEXEC || errno == ENOENT)
      throw InputError(with_errno("this is no Linux program, or its interpreter is missing"));
    throw ToolError(with_errno("cannot start the program"));
  }
  require_unhindered(record, limits_);
  record.errors = replaced(std::move(record.errors), build_.box.path.string() + "/", "");
  for (const std::string& note : take_notes(record.errors)) {
    const std::lock_guard lock(mutex_);
    if (run_warnings_.size() < kMostWarnings)
      run_warnings_.insert(warning_for_note(replaced(note, build_.box.path.string() + "/", "")));
  }
  return record;
}

RunRecord Program::run_once(const Request& request) {
  const Loan loan(*this, request);
  return sharing_the_machine([&] { return cold_record(*loan.cells, request); });
}

RunRecord Program::run_connected(const Request& request) {
  const CellPlan& plan = cold_plans_.at(request.hash_seed.value_or(hash_seed_for(request.input)));
  Cells cells{Cell(plan), Cell(plan)};
  return cold_record(cells, request);
}

RunRecord Program::run_in(const fs::path& folder, const Request& request) {
  CellPlan plan = cold_plans_.front();
  plan.workshop = folder;
  Cells cells{Cell(plan), Cell(plan)};
  return sharing_the_machine([&] { return cold_record(cells, request); });
}

RunRecord Program::run_warm(const Request& request) {
  if (!warm_) return run_once(request);
  const Loan loan(*this, request);
  return sharing_the_machine([&] { return loan.cells->warm.run(request); });
}

RunRecord Program::run_quickly(const Request& request) {
  if (warm_) {
    RunRecord record = run_warm(request);
    if (record.stop != Stop::unsupported && record.stop != Stop::lost && record.stop != Stop::cannot_start)
      return record;
    go_cold("it cannot be kept warm: " + record.errors);
  }
  return run_once(request);
}

// A failure is the program's own only if its language works here. No run may be under way on this thread.
Outcome<std::string> Program::fair_outcome(RunRecord record) const {
  Outcome<std::string> outcome = outcome_of(std::move(record), limits_);
  if (outcome.status != Verdict::AC) require_working(language(), cold_plans_.front().confinement, false);
  return outcome;
}

Outcome<std::string> Program::run_cold(std::string_view input) { return fair_outcome(run_once({input})); }

Outcome<std::string> Program::run(std::string_view input) {
  if (!warm_) return run_cold(input);
  const Loan loan(*this, {input});
  Cells& cells = *loan.cells;
  const auto is_slow = [&](const Usage& usage) {
    return usage.wall_seconds > limits_.seconds / 4 || usage.peak_kib > limits_.memory_mib * 512;
  };
  const auto run_here_cold = [&] {
    Outcome<std::string> cold = fair_outcome(sharing_the_machine([&] { return cold_record(cells, {input}); }));
    cells.was_slow = cold.status == Verdict::AC && is_slow(cold.usage);
    return cold;
  };
  // A slow warm run is repeated cold, so a program that is always slow would run twice.
  if (cells.was_slow) return run_here_cold();

  RunRecord record = sharing_the_machine([&] { return cells.warm.run({input}); });
  if (record.left_traces || record.stop == Stop::unsupported || record.stop == Stop::lost ||
      record.stop == Stop::cannot_start) {
    go_cold(record.left_traces                 ? "it leaves files or processes behind"
            : record.stop == Stop::unsupported ? "it uses something that a warm run cannot renew"
                                               : "the warm process ended: " + record.errors);
    return run_here_cold();
  }
  Outcome<std::string> warm = outcome_of(std::move(record), limits_);
  warm.provisional = true;
  if (warm.status != Verdict::AC) return warm;

  // A warm runtime is quicker and smaller than a cold one, and must not hide that a limit is passed.
  const std::size_t size = input.size() + 1;  // So the first input is the largest yet, even if it is empty.
  const bool is_largest = size > largest_input_ + largest_input_ / 2;
  const bool is_due = ++cells.warm_runs % kRunsBetweenColdChecks == 0;
  if (!is_slow(warm.usage) && !is_largest && !is_due) return warm;
  if (is_largest) largest_input_ = size;
  if (is_due && cells.warm.resident_kib() > std::min(kMostWarmKib, limits_.memory_mib * 512)) cells.warm.reset();
  Outcome<std::string> cold = run_here_cold();
  if (!same_behaviour(warm, cold)) go_cold("a warm and a cold run disagree");
  return cold;
}

Outcome<std::string> Program::confirm(std::string_view input, const Outcome<std::string>& suspect) {
  Outcome<std::string> cold;
  if (suspect.status != Verdict::TLE) cold = run_cold(input);
  if (suspect.status == Verdict::TLE || cold.status == Verdict::TLE) {
    const Loan loan(*this, {input});
    cold = fair_outcome(with_other_workers_idle([&] { return cold_record(*loan.cells, {input}); }));
  }
  if (suspect.provisional && !same_behaviour(suspect, cold)) go_cold("a cold run does not repeat a warm failure");
  return cold;
}

}  // namespace rulefuzz::judge
