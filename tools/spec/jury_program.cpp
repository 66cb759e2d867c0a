#include "tools/spec/jury_program.hpp"

#include <csignal>

#include "rulefuzz/engine/workers.hpp"
#include "tools/judge/verdict.hpp"
#include "tools/support/log.hpp"
#include "tools/support/text.hpp"

namespace rulefuzz {
namespace {

// A validator may look for its own files in its working folder.
void start_by_its_scripts(const FileSet& files, judge::Recipe& recipe) {
  recipe.files = files;
  recipe.files["rulefuzz-build.sh"] = "set -e\nchmod -R u+x .\nif [ -f build ]; then ./build; fi\nls run\n";
  recipe.files[recipe.language.source] = "#!/bin/sh\ncp -Rs \"${0%/*}\"/* .\nexec \"${0%/*}/run\" \"$@\"\n";
  recipe.language.compile = {"sh", "rulefuzz-build.sh"};
}

}  // namespace

std::unique_ptr<JuryProgram> JuryProgram::solution(const ProgramFile& program, const std::string& role,
                                                   const judge::JudgeOptions& options, const judge::Limits& limits) {
  if (program.empty()) return nullptr;
  auto own = std::make_unique<JuryProgram>();
  own->file = program.file;
  own->role = role;
  own->options = {.language = program.language,
                  .build = {.home = program.home, .house = options.build.house},
                  .confinement = options.confinement,
                  .cold = options.cold,
                  .partner = options.partner};
  own->limits = limits;
  return own;
}

std::unique_ptr<JuryProgram> JuryProgram::helper(const ProgramFile& program, const std::string& role,
                                                 const judge::JudgeOptions& options) {
  std::unique_ptr<JuryProgram> own = solution(program, role, options, kHelperLimits);
  if (!own) return nullptr;
  own->options.partner = nullptr;
  own->options.build.leniency = judge::Leniency::helper;
  own->options.build.house.runs_python_with_pypy = false;  // It is slower on small cases.
  own->limits.takes_time_bonus = false;
  own->options.adapt = [program, house = options.build.house](judge::Recipe& recipe) {
    if (program.has_scripts) start_by_its_scripts(program.scripted_files(house), recipe);
    const judge::Arguments& arguments = program.arguments;
    judge::Language& own = recipe.language;
    if (!arguments.empty() && !own.adapter().server_takes_arguments) own.serve.clear();
    for (judge::Arguments* command : {&own.run, &own.serve}) {
      if (!command->empty()) command->insert(command->end(), arguments.begin(), arguments.end());
    }
  };
  return own;
}

void JuryProgram::build_ahead() const { rulefuzz::build_ahead(file, options, limits); }

void build_ahead(const fs::path& file, const judge::JudgeOptions& options, const judge::Limits& limits) {
  try {
    judge::Program::from_file(file, options, limits);
  } catch (const std::runtime_error& error) {
    log::debug("{}: {}", file.string(), error.what());
  }
}

void side_by_side(const std::vector<std::function<void()>>& tasks) {
  std::vector<std::exception_ptr> errors(tasks.size());
  parallel_for(usable_cores(), tasks.size(), [&](std::size_t i) {
    try {
      tasks[i]();
    } catch (...) {
      errors[i] = std::current_exception();
    }
  });
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

void JuryProgram::fail(const std::string& how) const {
  throw ProblemError("the " + role + " " + file.string() + " " + how);
}

judge::Program& JuryProgram::built(std::string_view sample) {
  const std::lock_guard lock(mutex_);
  try {
    if (!program_) program_ = judge::Program::from_solution(file, options, limits, sample);
  } catch (const InputError& error) {
    fail(std::string("cannot be used: ") + error.what());
  }
  if (const auto& error = program_->compile_error())
    fail("does not compile:\n" + replaced(*error, program_->language().source + ":", file.filename().string() + ":"));
  return *program_;
}

judge::RunRecord JuryProgram::run(const judge::Request& request) {
  judge::RunRecord record = request.arguments.empty() ? built().run_quickly(request) : built().run_once(request);
  require_ended(record);
  return record;
}

void JuryProgram::require_ended(const judge::RunRecord& record) {
  if (const std::optional<std::string> how = how_it_broke(record)) fail("fails: " + *how);
}

std::optional<std::string> JuryProgram::how_it_broke(const judge::RunRecord& record) {
  const int signal = record.status & 0x7F;
  const Outcome<std::string> outcome = judge::outcome_of(record, built().limits());
  const bool has_ended = record.stop == judge::Stop::exited &&
                         (signal == 0 || (signal == SIGABRT && contains(record.errors, "Assertion")));
  return has_ended && outcome.status != Verdict::OLE ? std::nullopt : std::optional(outcome.detail);
}

}  // namespace rulefuzz
