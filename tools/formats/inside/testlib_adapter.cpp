// Lets the testlib {role} below be called by Kattis's conventions. It runs before all else.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void adapt_to_kattis(int /*count*/, char** arguments) {
  const char role[] = "{role}";
  const bool is_checker = role[0] != 'v';
  const bool is_interactor = role[0] == 'i';
  const pid_t child = fork();
  if (child == 0) {
    if (!is_checker) return;
    // Kattis: input, answer, feedback folder, and the output on standard input. testlib: input, output, answer.
    static char output[] = "/dev/stdin";
    static char nowhere[] = "/dev/null";
    const int message = openat(open(arguments[3], O_RDONLY), "judgemessage.txt", O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (message >= 0) dup2(message, STDERR_FILENO);
    arguments[3] = arguments[2];
    arguments[2] = is_interactor ? nowhere : output;
    return;
  }
  // With exit(), testlib would object that this process has not used it.
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) _exit(is_checker ? 1 : 43);
  const int code = WEXITSTATUS(status);
  if (code == 0 || code == 42) _exit(42);
  _exit(!is_checker ? code : code == 3 ? 1 : 43);
}
