#include <malloc.h>

#include <map>

#include "generators/language/lexer.hpp"
#include "rulefuzz/engine/workers.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/support/errors.hpp"
#include "tools/support/log.hpp"
#include "tools/support/settings.hpp"

namespace rulefuzz::cli {
namespace {

constexpr int kOutputClosedExit = 141;

int dispatch(int argc, const char* const* argv) {
  const std::optional<Arguments> arguments = Arguments::parse(argc, argv);
  if (!arguments) return 0;
  if (arguments->has("--verbose")) log::set_level(log::Level::debug);
  if (arguments->has("--quiet")) log::set_level(log::Level::error);
  if (arguments->command != "solve") leave_pauses_out_of_time();
  const std::map<std::string, int (*)(const Arguments&)> runners{
      {"check", run_check},   {"shrink", run_check},      {"fuzz", run_fuzz},    {"combine", run_combine},
      {"solve", run_solve},   {"validate", run_validate}, {"gen", run_gen},      {"score", run_score},
      {"faults", run_faults}, {"init", run_init},         {"doctor", run_doctor}};
  return runners.at(arguments->command)(*arguments);
}

int stop(int code, const std::string& why) {
  clear_progress_line();
  log::write(log::Level::error, why);
  return code;
}

}  // namespace
}  // namespace rulefuzz::cli

int main(int argc, char** argv) {
  using namespace rulefuzz;
  // Batches of cases come and go; without this, their pages are given back and faulted in again each time.
  mallopt(M_TOP_PAD, 4 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  cli::catch_interrupts();
  try {
    return cli::dispatch(argc, argv);
  } catch (const InputError& error) {
    return cli::stop(2, error.what());
  } catch (const language::DescriptionError& error) {
    return cli::stop(2, located(error.file, error.position, error.what()));
  } catch (const std::exception& error) {
    return cli::stop(3, error.what());
  } catch (const Interrupted&) {
    return cli::stop(cli::kInterruptedExit, "interrupted");
  } catch (const cli::OutputClosed&) {
    return cli::kOutputClosedExit;
  }
}
