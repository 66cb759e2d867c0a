// Each confinement, against files, a process and a loopback server that the test sets up.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/common/harness.hpp"
#include "tools/judge/program.hpp"

namespace rulefuzz::test {
namespace {

class Confinement : public Workspace, public ::testing::WithParamInterface<judge::Confinement> {
 protected:
  void SetUp() override {
    if (const auto why = judge::why_unusable(GetParam())) GTEST_SKIP() << *why;
  }

  [[nodiscard]] std::shared_ptr<judge::Program> program(const std::string& file, const std::string& source,
                                                        judge::Confinement confinement) const {
    return judge::Program::from_file(path(write(file, source)),
                                     {.build = {.leniency = judge::Leniency::strict}, .confinement = confinement}, {5});
  }

  // The action must work unconfined, or its failing would show nothing.
  void expect_refused(const std::string& action) const {
    const std::string source =
        "import os, socket\ntry:\n  " + action + "\n  print('done')\nexcept (OSError, KeyError):\n  print('refused')\n";
    const auto confined = program("a.py", source, GetParam());
    EXPECT_EQ(confined->run("").result, "refused\n") << action;
    EXPECT_EQ(confined->run_cold("").result, "refused\n") << action;
    EXPECT_EQ(program("a.py", source, judge::Confinement::none)->run_cold("").result, "done\n") << action;
  }
};

TEST_P(Confinement, KeepsFilesOutOfReach) {
  const std::string secret = "'" + path(write("secret", "private")).string() + "'";
  expect_refused("open(" + secret + ").read()");
  expect_refused("os.listdir(os.path.dirname(" + secret + "))");
  expect_refused("open(" + secret + " + '.new', 'w')");
  expect_refused("os.truncate(" + secret + ", 3)");
  expect_refused("os.remove(" + secret + ")");
}

TEST_P(Confinement, ConfinesTheCompilerToo) {
  const std::string source = "#include \"" + path(write("other/secret.h", "int main() {}")).string() + "\"\n";
  EXPECT_TRUE(program("a.c", source, GetParam())->compile_error());
  EXPECT_FALSE(program("a.c", source, judge::Confinement::none)->compile_error());
  EXPECT_FALSE(program("b.c", "int main() {}", GetParam())->compile_error());
}

TEST_P(Confinement, HasNoNetworkAndSignalsNobody) {
  const Descriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  auto* const name = reinterpret_cast<sockaddr*>(&address);
  ASSERT_TRUE(bind(server.get(), name, length) == 0 && listen(server.get(), 8) == 0 &&
              getsockname(server.get(), name, &length) == 0);
  expect_refused("socket.create_connection(('127.0.0.1', " + std::to_string(ntohs(address.sin_port)) + "), 1)");
  expect_refused("os.kill(" + std::to_string(getpid()) + ", 0)");
}

TEST_P(Confinement, HasACleanEnvironmentAndACappedScratchFolder) {
  setenv("RULEFUZZ_TEST_SECRET", "1", 1);
  EXPECT_EQ(program("a.py", "import os\nprint('RULEFUZZ_TEST_SECRET' in os.environ)", GetParam())->run_cold("").result,
            "False\n");
  const auto hoarder =
      program("b.py", "for i in range(20):\n  with open(str(i), 'wb') as f: f.write(bytes(10**7))", GetParam());
  EXPECT_EQ(hoarder->run_cold("").status, Verdict::RE);
}

TEST_P(Confinement, LeavesNothingRunning) {
  const std::string source =
      "import os, time\nif os.fork() == 0:\n  try: os.setsid()\n  except OSError: pass\n  time.sleep(600)";
  const auto forker = program("a.py", source, GetParam());
  EXPECT_EQ(forker->run("").status, Verdict::AC);
  // This process adopts its orphans, so it has a child for as long as any descendant lives.
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

TEST_P(Confinement, RunsEveryRuntime) {
  for (const std::string name : {"14499/Main.java", "14499/right.js", "14499/right.cpp"}) {
    const auto built = judge::Program::from_file(example(name), {.confinement = GetParam()}, {10});
    EXPECT_EQ(trimmed(built->run("1 2 0 0 1\n0 0\n1\n").result), "0") << name;
    EXPECT_TRUE(built->runs_warm()) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Judge, Confinement,
                         ::testing::Values(judge::Confinement::bubblewrap, judge::Confinement::landlock),
                         [](const auto& info) { return judge::name_of(info.param); });

}  // namespace
}  // namespace rulefuzz::test
