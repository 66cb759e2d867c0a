// Runs a testlib validator or checker by Kattis's conventions. That program's source lies beside
// this one, with its main() renamed.
#include <sys/wait.h>
#include <unistd.h>

#include <string>

int testlib_main(int argc, char** argv);

int main(int argc, char** argv) {
  const bool is_checker = argc >= 4;
  const pid_t child = fork();
  if (child == 0) {
    // Kattis: input, answer, feedback folder, and the output on standard input. testlib: input, output, answer.
    std::string output = "/dev/stdin";
    std::string report = is_checker ? std::string(argv[3]) + "/judgemessage.txt" : "";
    char* arguments[] = {
        argv[0], is_checker ? argv[1] : nullptr, output.data(), is_checker ? argv[2] : nullptr, report.data(), nullptr};
    exit(testlib_main(is_checker ? 5 : 1, arguments));
  }
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) return is_checker ? 1 : 43;
  const int code = WEXITSTATUS(status);
  return code == 0 || code == 42 ? 42 : is_checker && code == 3 ? 1 : 43;
}
