"""Counts the steps from line to line of a Python submission. protocol.hpp describes what it writes."""
from __future__ import annotations

import os
import sys
import threading
from array import array
from types import FrameType
from typing import Any

TRACE_FD = 7
TOO_MUCH_WORK = 97
MOST_WORK = 200000

steps: dict[int, int] = {}
work = 0


def write() -> None:
    entries = array("I", (0, work))
    for entry in steps.items():
        entries.extend(entry)
    os.pwrite(TRACE_FD, entries.tobytes(), 0)


def start(source: str) -> None:
    last = 0

    def on_line(frame: FrameType, event: str, _: Any) -> Any:
        global work
        nonlocal last
        if event == "line":
            last = (last << 12 | frame.f_lineno & 4095) & 0xFFFFFF
            steps[last] = steps.get(last, 0) + 1
            work += 1
            if work >= MOST_WORK:
                write()
                os._exit(TOO_MUCH_WORK)
        return on_line

    def on_call(frame: FrameType, _event: str, _: Any) -> Any:
        return on_line if frame.f_code.co_filename == source else None

    threading.settrace(on_call)
    sys.settrace(on_call)
