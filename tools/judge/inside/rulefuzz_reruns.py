"""Lets one process run a plain program many times, as a fork costs more than most cases do."""
from __future__ import annotations

import dis
import io
import os
import sys
from types import CodeType

# No usual call into these leaves anything for the next run, but for what Renewal puts back.
STATELESS_MODULES = set("__future__ sys collections copy itertools heapq math bisect functools re string operator "
                        "array typing fractions".split())
NAMES_THAT_REACH_FURTHER = set("open eval exec setattr __import__ __builtins__ modules settrace setprofile "
                               "set_int_max_str_digits".split())


def steps_of(code: CodeType) -> list[dis.Instruction]:
    inner = [step for part in code.co_consts if isinstance(part, CodeType) for step in steps_of(part)]
    return [*dis.get_instructions(code), *inner]


def keeps_to_itself(code: CodeType, stateless: set[str]) -> bool:
    steps = steps_of(code)
    imports = {step.argval for step in steps if step.opname == "IMPORT_NAME"}
    names = {step.argval for step in steps if step.opcode in dis.hasname}
    # Any object but `self` may be a module.
    patches = any(after.opname == "STORE_ATTR" and step.argval != "self" for step, after in zip(steps, steps[1:]))
    has_own_modules = any(os.path.exists(os.path.join(sys.path[0], name + ".py")) for name in imports)
    return imports <= stateless and not (has_own_modules or patches or names & NAMES_THAT_REACH_FURTHER)


def steered_generator() -> str:
    """The user's source, where the program only starts a generator. Otherwise empty."""
    if "RULEFUZZ_STEERED" not in os.environ:
        return ""
    with open(os.path.join(sys.path[0], os.environ["RULEFUZZ_STEERED"]), encoding="utf-8") as file:
        return file.read()


def may_be_rerun(code: CodeType, generator: str) -> bool:
    if not generator:
        return keeps_to_itself(code, STATELESS_MODULES)
    # What starts it makes its random numbers anew for each run.
    return keeps_to_itself(compile(generator, "generator", "exec", dont_inherit=True), STATELESS_MODULES | {"random"})


class Renewal:
    """Remembers the interpreter as it is before the first run."""

    def __init__(self) -> None:
        self.streams = {"stdin": sys.stdin, "stdout": sys.stdout, "stderr": sys.stderr}
        self.main = sys.modules["__main__"]
        self.arguments = sys.argv.copy()
        self.recursion_limit = sys.getrecursionlimit()

    def renew(self) -> None:
        sys.modules["__main__"] = self.main
        sys.argv = self.arguments.copy()
        sys.setrecursionlimit(self.recursion_limit)
        for descriptor, (name, first) in enumerate(self.streams.items()):
            raw = io.FileIO(descriptor, "w" if descriptor else "r", closefd=False)
            buffer = io.BufferedWriter(raw) if descriptor else io.BufferedReader(raw)
            stream = io.TextIOWrapper(buffer, "utf-8", first.errors, "\n", line_buffering=name == "stderr")
            vars(sys).update({name: stream, f"__{name}__": stream})
