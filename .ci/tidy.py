#!/usr/bin/env python3
"""Runs clang-tidy on the files given, on all cores. A file that passed is skipped until it or a header changes."""
import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rulefuzz-tidy"
SETTINGS = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
INCLUDES = [f"-I{folder}" for folder in (".", *(path.relative_to(ROOT) for path in (
    *ROOT.glob("*/include"), *ROOT.glob("tools/*/include")) if not path.parent.name.startswith("build")))]
DEFINES = [f'-DRULEFUZZ_{name}=""' for name in ("VERSION", "PROGRAM", "SOURCE", "TEST_CACHE")]


def passes(file: str) -> bool:
    flags = ["-std=c17"] if file.endswith(".c") else ["-std=c++20", *INCLUDES, *DEFINES]
    # Comments are kept, as NOLINT is one.
    text = subprocess.check_output(["clang", "-E", "-P", "-C", *flags, file], cwd=ROOT)
    stamp = CACHE / hashlib.sha256(SETTINGS + text).hexdigest()
    if stamp.exists():
        return True
    done = subprocess.run(["clang-tidy", "--quiet", file, "--", *flags], cwd=ROOT, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


if __name__ == "__main__":
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(passes, sys.argv[1:])).count(False)
    print(f"clang-tidy: {failures} of {len(sys.argv) - 1} files have findings")
    sys.exit(failures > 0)
