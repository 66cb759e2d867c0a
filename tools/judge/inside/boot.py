"""Starts a Python submission. Usage: boot.py check|run|serve SOURCE [ARGUMENT...]

`serve` compiles once and answers requests from forked copies; protocol.hpp describes the exchange.
"""
from __future__ import annotations

import atexit
import builtins
import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would add half to the start-up time.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable, NoReturn

REQUEST_FD, REPLY_FD = 3, 4
USUAL_MODULES = ("collections copy itertools heapq math bisect functools re string operator array typing queue "
                 "random fractions decimal").split()
SYSTEM_PATHS = ("/proc/", "/sys/", "/etc/", "/usr/", "/dev/", "/lib", sys.base_prefix + "/lib")
BOOT_FRAMES = 4
UNSUPPORTED = 2
SECONDS_TO_A_FORK = 0.05  # Of reruns. It bounds the memory that they can pile up, and what a JIT can learn.
HAS_INPUT_FILES = "RULEFUZZ_NO_INPUT_FILES" not in os.environ
IS_TRACED = "RULEFUZZ_TRACE" in os.environ
if IS_TRACED:
    import rulefuzz_tracing
IS_A_FUNCTION = "RULEFUZZ_FUNCTION" in os.environ and sys.argv[1] != "check"
if IS_A_FUNCTION:
    import rulefuzz_function
GIVEN_NAMES: dict[str, Any] = {}
if sys.argv[1] == "serve":
    import resource
    import rulefuzz_reruns


def note(habit: str, name: str) -> None:
    if "dev/std" not in name:
        os.write(2, f"\x01rulefuzz:{habit} {name}\n".encode(errors="replace"))


def allow_local_files() -> None:
    """A test file that was left in, of whatever name, becomes the judge's input or output."""
    real_open, real_descriptor = io.open, os.open

    def open_or_stand_in(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if isinstance(file, int) or (name := os.fsdecode(file)).startswith(SYSTEM_PATHS):
            return real_open(file, mode, *arguments, **options)
        if "r" not in mode:
            last = name.replace("\\", "/").rsplit("/", 1)[-1].lower()
            if any(word in last for word in ("out", "ans", "result")):
                note("writes", name)
                return real_open("/dev/stdout", mode.replace("x", "w"), *arguments, **options)
            return real_open(file, mode, *arguments, **options)
        try:
            return real_open(file, mode, *arguments, **options)
        except OSError:
            if not HAS_INPUT_FILES:
                raise
            note("reads", name)
            return real_open("/dev/stdin", mode, *arguments, **options)

    def descriptor_or_stand_in(path: Any, flags: int, *arguments: Any, **options: Any) -> int:
        try:
            return real_descriptor(path, flags, *arguments, **options)
        except FileNotFoundError:
            is_read = flags & ~os.O_CLOEXEC == os.O_RDONLY
            if not HAS_INPUT_FILES or not is_read or os.fsdecode(path).startswith(SYSTEM_PATHS):
                raise
            note("reads", os.fsdecode(path))
            return real_descriptor("/dev/stdin", flags)

    setattr(os, "open", descriptor_or_stand_in)
    setattr(builtins, "open", open_or_stand_in)
    setattr(io, "open", open_or_stand_in)


def allow_a_last_pause(source: str) -> None:
    """The last input() may only keep a window open, if its result is thrown away."""
    lines = enumerate(source.split("\n"), 1)
    calls = [(number, line.split("#")[0].strip()) for number, line in lines if "input(" in line]
    if not calls or not (calls[-1][1].startswith("input(") and calls[-1][1].endswith(")")):
        return
    real_input = builtins.input

    def input_or_pause(prompt: object = "") -> str:
        if sys._getframe(1).f_lineno != calls[-1][0]:
            return real_input(prompt)
        sys.stdout.flush()  # As input() does.
        line = sys.stdin.readline()
        if line:
            print(prompt, end="")
        else:
            note("waits", str(calls[-1][0]))
        return line.rstrip("\n")

    setattr(builtins, "input", input_or_pause)


def show_error(error: BaseException) -> None:
    """Prints the trace without our own frames."""
    trace = error.__traceback__.tb_next if error.__traceback__ else None
    while trace and trace.tb_next and trace.tb_frame.f_code.co_filename.endswith("rulefuzz_function.py"):
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)


def run(code: CodeType) -> int:
    main = type(sys)("__main__")
    main.__file__ = sys.argv[0]
    sys.modules["rulefuzz_boot"], sys.modules["__main__"] = sys.modules["__main__"], main
    sys.setrecursionlimit(sys.getrecursionlimit() + BOOT_FRAMES)
    if IS_TRACED:
        atexit.register(rulefuzz_tracing.write)
        rulefuzz_tracing.start(code.co_filename)
    try:
        vars(main).update(GIVEN_NAMES)
        if IS_A_FUNCTION:
            rulefuzz_function.drive(code, vars(main))
        else:
            exec(code, vars(main))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        show_error(error)
        return 1
    return 0


def flush_streams() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except ValueError:  # It was closed or detached.
            pass


def run_to_the_end(code: CodeType) -> int:
    """Ends as the interpreter would, without the milliseconds that it spends taking itself apart."""
    result = run(code)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_streams()
    vars(sys.modules["__main__"]).clear()  # Closes, and so flushes, the files that it opened.
    flush_streams()
    return result & 255


def reply(status: int, seconds: float, peak_kib: int, ending: int = 0) -> None:
    os.write(REPLY_FD, b"%d %d %d %d\n" % (status, seconds * 1e6, peak_kib, ending))


def run_once(code: CodeType) -> int:
    os.close(REQUEST_FD)
    os.close(REPLY_FD)
    return run_to_the_end(code)


def run_while_asked(code: CodeType) -> int:
    """Replies for itself. If it ends with 0, it owes no reply."""
    renewal, spent = rulefuzz_reruns.Renewal(), 0.0
    while True:
        result = run_to_the_end(code)
        usage = resource.getrusage(resource.RUSAGE_SELF)
        before, spent = spent, usage.ru_utime + usage.ru_stime
        reply(result << 8, spent - before, usage.ru_maxrss)
        if spent > SECONDS_TO_A_FORK or not os.read(REQUEST_FD, 1):
            return 0
        renewal.renew()


def end_forked(work: Callable[[CodeType], int], code: CodeType) -> NoReturn:
    leave, status = os._exit, 1
    try:
        status = work(code)
    finally:
        leave(status)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve(code: CodeType, source: str) -> None:
    import gc
    generator = rulefuzz_reruns.steered_generator()
    source += "\n" + generator
    # What these do as the interpreter ends, a forked run would skip.
    if "__del__" in source or "weakref" in source or ("yield" in source and "finally" in source):
        os.read(REQUEST_FD, 1)
        reply(0, 0, 0, UNSUPPORTED)
        return
    # Only what it always imports: a module loads others, which could hide a missing import.
    imports = [line.replace(",", " ").split() for line in source.splitlines() if line.startswith(("import ", "from "))]
    for name in USUAL_MODULES:
        if any(name in (words if words[0] == "import" else words[1:2]) for words in imports):
            __import__(name)
    reruns = rulefuzz_reruns.may_be_rerun(code, generator)
    getattr(gc, "freeze", gc.collect)()
    while os.read(REQUEST_FD, 1):
        child = os.fork()
        if child == 0:
            end_forked(run_while_asked if reruns else run_once, code)
        _, status, usage = os.wait4(child, 0)
        if status != 0 or not reruns:
            reply(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, has_children())


def boot() -> int:
    mode = sys.argv[1]
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], encoding="utf-8") as file:
        source = file.read()
    try:
        tree: Any = rulefuzz_tracing.watching_comparisons(source) if IS_TRACED else source
        code = compile(tree, sys.argv[0], "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        show_error(error)
        return 1
    if IS_A_FUNCTION:
        GIVEN_NAMES.update(rulefuzz_function.given_names(code))
    if "RULEFUZZ_STRICT" not in os.environ:
        allow_local_files()
        allow_a_last_pause(source)
    if mode == "serve":
        serve(code, source)
    return run(code) if mode == "run" else 0


sys.exit(boot())
