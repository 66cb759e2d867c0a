#include "tests/common/harness.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <thread>

#include "tools/report/json.hpp"

namespace rulefuzz::test {

std::string example(const std::string& name) { return RULEFUZZ_SOURCE "/examples/" + name; }
std::string example_text(const std::string& name) { return read_file(example(name)); }

std::string Workspace::write(const std::string& name, std::string_view text) const {
  write_file(path(name), text);
  return name;
}

pid_t Workspace::start(const Words& command, std::string_view input) const {
  const fs::path& folder = folder_.path();
  write_files(folder, {{"in", std::string(input)}, {"out", ""}, {"err", ""}});
  fs::create_directories(path());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, (folder / "in").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, (folder / "out").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 2, (folder / "err").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, path().c_str());
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  pid_t process = 0;
  const int error = posix_spawnp(&process, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
  return process;
}

Finished Workspace::finish(pid_t process) const {
  int status = 0;
  waitpid(process, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), read_file(folder_.path() / "out"),
          read_file(folder_.path() / "err")};
}

Finished Workspace::rulefuzz(Words arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), RULEFUZZ_PROGRAM);
  return run(arguments, input);
}

report::Report Workspace::report(Words arguments) const {
  arguments.emplace_back("--json");
  const Finished finished = rulefuzz(arguments);
  return report::report_from_json(finished.out, "the output (" + finished.err + ")");
}

bool Workspace::await_output(const std::string& text) const {
  for (int look = 0; look < 3000; ++look) {
    if (contains(read_file(folder_.path() / "out") + read_file(folder_.path() / "err"), text)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace rulefuzz::test

int main(int argc, char** argv) {
  // The user's own cache, languages and locale have no say in the tests.
  setenv("XDG_CACHE_HOME", RULEFUZZ_TEST_CACHE, 1);
  setenv("XDG_CONFIG_HOME", RULEFUZZ_TEST_CACHE, 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);
  unsetenv("RULEFUZZ_LANGUAGES");
  unsetenv("RULEFUZZ_SEED");
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
