#!/usr/bin/env python3
"""Lets adapted.py, a {role} by testlib's conventions, be called by Kattis's, or by a tool on one's own machine."""
from __future__ import annotations

import glob
import json
import os
import runpy
import sys
import tempfile
import traceback
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:  # It tells tools that the two files are one program.
    import adapted  # type: ignore  # noqa: F401

ROLE: str = "{role}"
ACCEPTED, REJECTED, OWN_FAULT = 42, 43, 1
FOLDER = os.path.dirname(os.path.abspath(__file__))


def exit_code_of_the_program() -> int:
    """In testlib's terms. A failed assert, or bytes that are no text, reject. Other exceptions are its own fault."""
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except (AssertionError, UnicodeDecodeError) as error:
        print(error, file=sys.stderr)
        return 1
    except Exception:
        traceback.print_exc()
        return 3
    return 0


def verdict_on(arguments: list[str], said: TextIO) -> int:
    """In Kattis's terms. What the program says goes to `said`."""
    sys.argv[1:4] = arguments
    sys.stderr = said
    if ROLE != "interactor":
        sys.stdout = said
    code = exit_code_of_the_program()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # Some checkers print their verdict, and always exit with 0.
    said.seek(0)
    words = said.read().strip().lower()
    first = "".join(letter if letter.isalpha() else " " for letter in words).split(" ")[0]
    says_wrong = first in "wrong wa incorrect rejected".split() or words in "no false fail failed invalid".split()
    return OWN_FAULT if code == 3 else REJECTED if code != 0 or says_wrong else ACCEPTED


def editors_answer_to(test: str) -> str:
    """The editor gives a checker no answer, but keeps one with each test."""
    with open(test, encoding="utf-8") as file:
        words = file.read().split()
    for name in glob.glob(os.path.join(glob.escape(FOLDER), "..", ".*.prob")):
        with open(name, encoding="utf-8") as file:
            problem = json.load(file)
        if os.path.basename(FOLDER) not in problem.get("customCheckerPath", ""):
            continue
        for kept in problem["tests"]:
            if kept["input"].split() == words:
                return str(kept["output"])
    return ""


def check_locally(test: str, output: str, answer: str = "") -> int:
    with tempfile.TemporaryDirectory() as scratch, open(os.path.join(scratch, "said"), "w+", encoding="utf-8") as said:
        if not answer:
            answer = os.path.join(scratch, "answer")
            with open(answer, "w", encoding="utf-8") as file:
                file.write(editors_answer_to(test))
        verdict = verdict_on([test, output, answer], said)
        said.seek(0)
        print(said.read(), end="", file=sys.stderr)
    return {ACCEPTED: 0, REJECTED: 1, OWN_FAULT: 3}[verdict]


def main() -> int:
    sys.argv[0] = os.path.join(FOLDER, "adapted.py")
    if ROLE == "validator":
        return ACCEPTED if exit_code_of_the_program() in (0, ACCEPTED) else REJECTED
    if ROLE == "local checker":
        return check_locally(*sys.argv[1:4])
    test, answer, feedback = sys.argv[1:4]
    with open(os.path.join(feedback, "judgemessage.txt"), "w+", encoding="utf-8") as said:
        return verdict_on([test, "/dev/stdin", answer] if ROLE == "checker" else [test, os.devnull], said)


sys.exit(main())
