#include "rulefuzz/judge/program.hpp"

#include <unistd.h>

#include "rulefuzz/judge/quiet_machine.hpp"
#include "rulefuzz/judge/verdict.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/log.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::judge {
namespace {

constexpr std::uint64_t kRunsBetweenColdChecks = 500;
constexpr std::size_t kMostWarmKib = std::size_t{256} * 1024;
constexpr std::size_t kMostWarnings = 8;

bool same_behaviour(const Outcome<std::string>& a, const Outcome<std::string>& b) {
  return a.status == b.status && (a.status != Verdict::AC || a.result == b.result);
}

}  // namespace

struct Program::Cells {
  Cell cold;
  Cell warm;
  std::uint64_t warm_runs = 0;
};

class Program::Loan {
 public:
  explicit Loan(Program& program) : program_(program) {
    const std::lock_guard lock(program.mutex_);
    if (program.idle_.empty())
      program.idle_.emplace_back(new Cells{Cell(program.cold_plan_), Cell(program.warm_plan_)});
    cells = std::move(program.idle_.back());
    program.idle_.pop_back();
  }
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() {
    if (!program_.warm_) cells->warm.reset();
    const std::lock_guard lock(program_.mutex_);
    program_.idle_.push_back(std::move(cells));
  }

  std::unique_ptr<Cells> cells;

 private:
  Program& program_;
};

std::shared_ptr<Program> Program::from_file(const fs::path& file, const JudgeOptions& options, const Limits& limits) {
  if (!fs::is_regular_file(file)) throw InputError("cannot read " + file.string() + ": no such file");
  const Language* language = options.language.empty() ? guess_language(file) : &language_named(options.language);
  if (language == nullptr && access(file.c_str(), X_OK) == 0 && read_start(file, 2) == "#!")
    language = &language_named("executable");
  if (language == nullptr)
    throw InputError("cannot tell the language of " + file.filename().string() + "; pass --lang");
  const std::vector<Recipe> recipes = recipes_for(file, *language, options.build);
  return std::make_shared<Program>(build(recipes, options.chosen_confinement()), options, limits);
}

Program::Program(Build build, const JudgeOptions& options, const Limits& limits)
    : build_(std::move(build)), limits_(limits) {
  const Confinement confinement = options.chosen_confinement();
  if (limits.takes_time_bonus) limits_.seconds = limits.seconds * language().time_factor + language().time_bonus;
  limits_.memory_mib = static_cast<std::size_t>(static_cast<double>(limits.memory_mib) * language().memory_factor +
                                                language().memory_bonus);
  if (options.build.strict) build_.recipe.language.environment.emplace_back("RULEFUZZ_STRICT=1");
  cold_plan_ = build_.plan(language().run, confinement, limits_);
  if (options.cold || language().serve.empty() || compile_error()) return;

  warm_plan_ = build_.plan(language().serve, confinement, limits_);
  warm_plan_.serves = true;
  for (std::string& word : warm_plan_.command) {
    if (word != "{java_server}") continue;
    const Build* server = java_server(confinement);
    if (server == nullptr) return;
    word = warm_plan_.readable.emplace_back(server->box.path);
  }
  warm_ = true;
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
  RunRecord record = cells.cold.run(request);
  if (record.stop == Stop::lost || record.stop == Stop::cannot_start) record = cells.cold.run(request);
  if (record.stop == Stop::lost) throw ToolError("the process that runs the program was ended: " + record.errors);
  if (record.stop == Stop::cannot_start) {
    errno = record.status;
    if (errno == ENOEXEC || errno == ENOENT)
      throw InputError(with_errno("this is no Linux program, or its interpreter is missing"));
    throw ToolError(with_errno("cannot start the program"));
  }
  record.errors = replaced(std::move(record.errors), build_.box.path.string() + "/", "");
  for (const std::string& note : take_notes(record.errors)) {
    const std::lock_guard lock(mutex_);
    if (run_warnings_.size() < kMostWarnings)
      run_warnings_.insert(warning_for_note(replaced(note, build_.box.path.string() + "/", "")));
  }
  return record;
}

RunRecord Program::run_once(const Request& request) {
  const Loan loan(*this);
  return sharing_the_machine([&] { return cold_record(*loan.cells, request); });
}

Outcome<std::string> Program::run_cold(std::string_view input) { return outcome_of(run_once({input}), limits_); }

Outcome<std::string> Program::run(std::string_view input) {
  if (!warm_) return run_cold(input);
  const Loan loan(*this);
  Cells& cells = *loan.cells;
  const auto run_here_cold = [&] {
    return outcome_of(sharing_the_machine([&] { return cold_record(cells, {input}); }), limits_);
  };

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

  // A warm runtime is quicker than a cold one, and must not hide a time-out.
  const bool is_slow = warm.usage.wall_seconds > limits_.seconds / 4;
  const bool is_largest = input.size() > largest_input_ + largest_input_ / 2;
  const bool is_due = cells.warm_runs++ % kRunsBetweenColdChecks == 0;
  if (!is_slow && !is_largest && !is_due) return warm;
  if (is_largest) largest_input_ = input.size();
  if (is_due && cells.warm.resident_kib() > std::min(kMostWarmKib, limits_.memory_mib * 512)) cells.warm.reset();
  Outcome<std::string> cold = run_here_cold();
  if (!same_behaviour(warm, cold)) go_cold("a warm and a cold run disagree");
  return cold;
}

Outcome<std::string> Program::confirm(std::string_view input, const Outcome<std::string>& suspect) {
  Outcome<std::string> cold;
  if (suspect.status != Verdict::TLE) cold = run_cold(input);
  if (suspect.status == Verdict::TLE || cold.status == Verdict::TLE) {
    const Loan loan(*this);
    cold = outcome_of(with_other_workers_idle([&] { return cold_record(*loan.cells, {input}); }), limits_);
  }
  if (suspect.provisional && !same_behaviour(suspect, cold)) go_cold("a cold run does not repeat a warm failure");
  return cold;
}

}  // namespace rulefuzz::judge
