#!/usr/bin/env python3
"""Cases a second on 14499 for each example, against the usual shell loop in the same run. Prints Markdown."""
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples/14499"
SECONDS = 10  # As a default check: a JVM takes a few to reach its speed.
# The loop's text is fixed; the submission's command comes as its arguments.
LOOP = 'n=$1; shift; for i in $(seq "$n"); do ./generate "$i" >in; ./right <in >a; "$@" <in >b; diff -B a b; done'
GENERATOR = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  srand(atoi(argv[argc - 1]));
  int n = 1 + rand() % 20, m = 1 + rand() % 20, start = rand() % (n * m), k = 1 + rand() % 1000;
  printf("%d %d %d %d %d\n", n, m, start / m, start % m, k);
  for (int i = 1; i <= n * m; i++) printf("%d%c", i - 1 == start ? 0 : rand() % 10, i % m ? ' ' : '\n');
  while (k--) printf("%d%c", 1 + rand() % 4, k ? ' ' : '\n');
}
"""


def shell_rate(command: list[str], count: int, folder: str) -> float:
    start = time.perf_counter()
    subprocess.run(["bash", "-c", LOOP, "loop", str(count), *command], cwd=folder, check=True)
    return count / (time.perf_counter() - start)


def our_rate(arguments: list[str], folder: str) -> float:
    check = [str(ROOT / "build/bin/rulefuzz"), "check", "14499", *arguments, "--json"]
    subprocess.run([*check, "--cases", "1"], cwd=folder, check=True, capture_output=True)  # Fills the build cache.
    start = time.perf_counter()
    report = subprocess.run([*check, "--seconds", str(SECONDS)], cwd=folder, check=True, capture_output=True).stdout
    return int(json.loads(report)["results"][0]["cases"]) / (time.perf_counter() - start)


def main() -> None:
    os.environ["PATH"] = "/usr/bin:" + os.environ["PATH"]  # Both sides get the distribution's runtimes.
    python = str(EXAMPLES / "right.py")
    rows = [("C++", [str(EXAMPLES / "right.cpp")], ["./right"], 400),
            ("Python", [python], ["python3", python], 100),
            ("PyPy", [python, "--lang", "pypy"], ["pypy3", python], 30),
            ("JavaScript", [str(EXAMPLES / "right.js")], ["node", str(EXAMPLES / "right.js")], 30),
            ("Java", [str(EXAMPLES / "Main.java")], ["java", "Main"], 20)]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["gcc", "-O2", "-static", "-xc", "-", "-o", "generate"],
                       input=GENERATOR.encode(), cwd=folder, check=True)
        subprocess.run(["g++", "-O2", "-static", EXAMPLES / "right.cpp", "-o", "right"], cwd=folder, check=True)
        subprocess.run(["javac", "-d", folder, EXAMPLES / "Main.java"], check=True)
        print("| language | shell loop | cold | warm | warm / loop | two workers / one | confinement, ms a case |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        for name, arguments, command, count in rows:
            loop = shell_rate(command, count, folder)
            cold, warm, two, bare = (our_rate([*arguments, *more], folder)
                                     for more in (["-j1", "--cold"], ["-j1"], ["-j2"], ["-j1", "--no-sandbox"]))
            print(f"| {name} | {loop:.0f} | {cold:.0f} | {warm:.0f} | {warm / loop:.0f}× | {two / warm:.2f} "
                  f"| {1000 / warm - 1000 / bare:.2f} |")


if __name__ == "__main__":
    main()
