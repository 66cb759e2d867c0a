"""The driver of a Python function. tools/judge/functions/drivers.hpp describes the plan that it is given."""

from __future__ import annotations

import builtins
import importlib
import importlib.util
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, TextIO

# The later hide the earlier, as on LeetCode.
USUAL_IMPORTS = ("string re datetime collections heapq bisect copy math random statistics itertools functools "
                 "operator io sys json builtins").split()
MOST_NODES = 1 << 22
SITES_RECURSION_LIMIT = 200000

OWNER, IS_A_STREAM, HAS_USUAL_IMPORTS, METHODS = json.loads(os.environ["RULEFUZZ_FUNCTION"])


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Quiet:
    """Takes what the function prints."""

    def write(self, text: str) -> int:
        return len(text)

    def flush(self) -> None:
        pass


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(part) for part in code.co_consts if isinstance(part, type(code))))


def given_names(code: CodeType) -> dict[str, Any]:
    """What the site puts before the source. It is not the main module there, so its own tests do not run."""
    given: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode}
    if HAS_USUAL_IMPORTS:
        used = names_in(code)
        wants_sorted = "Sorted" in "".join(used) and importlib.util.find_spec("sortedcontainers")
        extras = ["sortedcontainers"] if wants_sorted else []
        modules = {name: importlib.import_module(name) for name in [*USUAL_IMPORTS, "typing", *extras]}
        for module in modules.values():
            offered = used.intersection(getattr(module, "__all__", vars(module)))
            given.update({name: getattr(module, name) for name in offered if not name.startswith("_")})
        # Counter and OrderedDict are the real ones, and not their names for hints.
        given.update({name: getattr(modules["collections"], name) for name in ("Counter", "OrderedDict")})
        given.update({name: module for name, module in modules.items() if module is not builtins})
    return {**given, "__name__": "solution"}


def argument_of(value: Any, kind: Any, names: dict[str, Any]) -> Any:
    if isinstance(kind, list):
        is_plain = kind[0] in ("integer", "text", "unknown")
        return value if is_plain else [argument_of(item, kind[0], names) for item in value]
    if kind not in ("linked_list", "tree"):
        return float(value) if kind == "real" else value
    make, sides = (names["TreeNode"], ("left", "right")) if kind == "tree" else (names["ListNode"], ("next",))
    nodes = [None if item is None else make(item) for item in value]
    children = iter(nodes[1:])
    for node in nodes:
        for side in sides if node is not None else ():
            setattr(node, side, next(children, None))
    return nodes[0] if nodes else None


def items_of(value: Any) -> list[Any]:
    """For what JSON has no form of."""
    if not hasattr(value, "val"):
        return list(value)
    nodes = [value]
    for node in nodes:
        if len(nodes) > MOST_NODES:
            raise ValueError("the result has a cycle")
        if node is not None:
            nodes += (node.left, node.right) if hasattr(node, "left") else (node.next,)
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def result_of(value: Any, kind: Any) -> Any:
    if isinstance(kind, list) and isinstance(value, list) and kind[0] in ("linked_list", "tree", "boolean"):
        return [result_of(item, kind[0]) for item in value]
    if value is None and kind in ("linked_list", "tree"):
        return []
    return None if kind == "none" else bool(value) if kind == "boolean" and value is not None else value


def text_of(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=items_of)


def call(function: Any, method: list[Any], values: list[Any], names: dict[str, Any]) -> str:
    _, result, kinds = method
    arguments = [argument_of(value, kind, names) for value, kind in zip(values, kinds)]
    value = function(*arguments)
    if result == "none" and not IS_A_STREAM:
        return text_of(result_of(arguments[0], kinds[0]))
    return text_of(result_of(value, result))


def stream(steps: list[str], values: list[list[Any]], names: dict[str, Any]) -> str:
    methods = {method[0]: method for method in METHODS}
    subject = names[OWNER](*(argument_of(value, kind, names) for value, kind in zip(values[0], METHODS[0][2])))
    results = [call(getattr(subject, step), methods[step], given, names) for step, given in zip(steps[1:], values[1:])]
    return "[" + ",".join(["null", *results]) + "]"


def drive(code: CodeType, names: dict[str, Any]) -> None:
    lines = [json.loads(line) for line in sys.stdin.buffer if line.strip()]
    output: TextIO = sys.stdout
    setattr(sys, "stdout", Quiet())
    if HAS_USUAL_IMPORTS:
        sys.setrecursionlimit(SITES_RECURSION_LIMIT)
    exec(code, names)
    if IS_A_STREAM:
        text = stream(lines[0], lines[1], names)
    else:
        name = METHODS[0][0]
        text = call(getattr(names[OWNER](), name) if OWNER else names[name], METHODS[0], lines, names)
    output.buffer.write(text.encode(errors="replace") + b"\n")
    output.flush()
