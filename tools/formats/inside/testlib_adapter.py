#!/usr/bin/env python3
"""Lets adapted.py, a {role} by testlib's conventions, be called by Kattis's."""
import os
import runpy
import sys
import traceback
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # It tells tools that the two files are one program.
    import adapted  # type: ignore  # noqa: F401

ROLE: str = "{role}"
ACCEPTED, REJECTED, OWN_FAULT = 42, 43, 1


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


def main() -> int:
    sys.argv[0] = os.path.join(os.path.dirname(os.path.abspath(__file__)), "adapted.py")
    if ROLE == "validator":
        return ACCEPTED if exit_code_of_the_program() in (0, ACCEPTED) else REJECTED
    test, answer, feedback = sys.argv[1:4]
    message = os.path.join(feedback, "judgemessage.txt")
    sys.stderr = open(message, "w", encoding="utf-8")
    if ROLE == "checker":
        sys.stdout = sys.stderr
    sys.argv[1:4] = [test, "/dev/stdin", answer] if ROLE == "checker" else [test, os.devnull]
    code = exit_code_of_the_program()
    sys.stderr.flush()
    # Some checkers print their verdict, and always exit with 0.
    with open(message, encoding="utf-8") as said:
        words = said.read().strip().lower()
    first = "".join(letter if letter.isalpha() else " " for letter in words).split(" ")[0]
    says_wrong = first in "wrong wa incorrect rejected".split() or words in "no false fail failed invalid".split()
    return OWN_FAULT if code == 3 else REJECTED if code != 0 or says_wrong else ACCEPTED


sys.exit(main())
