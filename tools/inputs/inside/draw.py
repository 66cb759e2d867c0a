"""Runs a Python generator with each random number a choice. exchange.hpp describes the script and the tape.

It may run many times in one process, so it finds the module `random` as the last run left it.
"""
from __future__ import annotations

import _random
import atexit
import os
import random
import sys

TYPE_CHECKING = False  # Importing typing would slow every run.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

TAPE_FD, SCRIPT_FD, TOO_LARGE = 7, 8, 93
NUMBER, SIZE, KIND = 0, 1, 2
MOST_CHOICES, LIMB, STEPS = 2_000_000, 1 << 62, 1 << 40

numbers = iter(map(int, os.pread(SCRIPT_FD, os.fstat(SCRIPT_FD).st_size, 0).split()))
_, _, _, seed, scale, _, _, flavour, _ = (next(numbers) for _ in range(9))
largest = {next(numbers) for _ in range(next(numbers))}
size_count = next(numbers)
sizes = {next(numbers) for _ in range(size_count)}
letters = [next(numbers) for _ in range(next(numbers))]
given: dict[int, list[int]] = {}
for _ in range(next(numbers)):
    given.setdefault(next(numbers), []).append(next(numbers))
counts: dict[int, int] = {}
tape: list[str] = []
streams: dict[str, dict[int, tuple[int, ...]]] = {}
random_bits = _random.Random(seed).getrandbits
own_frame = sys._getframe()


def label_of_caller() -> int:
    frame: FrameType | None = sys._getframe(3)
    label = 0
    for _ in range(6):
        if frame is not None and frame is not own_frame:
            label = (label * 1000003 + frame.f_code.co_firstlineno * 8191 + frame.f_lasti) % 2147483629
            frame = frame.f_back
    return label + 1


def choose(low: int, high: int, role: int = NUMBER, label: int | None = None) -> int:
    if low < -LIMB or high > LIMB:
        value = 0
        for _ in range((high - low).bit_length() // 62 + 1):
            value = value * LIMB + choose(0, LIMB - 1, KIND)
        return low + value % (high - low + 1)
    label = label_of_caller() if label is None else label
    count = counts[label] = counts.get(label, -1) + 1
    role = SIZE if role == NUMBER and (size_count < 0 or label in sizes) else role
    reach = high - low
    if count < len(given.get(label, ())):
        value = min(max(given[label][count], low), high)
    elif count == 0 and label in largest:
        value = high
    else:
        # A generator may draw until a value is new, so the longer it asks, the further the values reach.
        if role == SIZE and reach > 5:
            reach = min(reach, scale + count // 8)
        elif role == NUMBER and 0 <= flavour <= 1:
            reach = min(reach, 9 + count)
        value = low + random_bits(96) % (reach + 1)
    tape.append(f"{label} {role} {low} {high} {value}\n")
    if len(tape) > MOST_CHOICES:
        os.write(2, b"it asks for more than 2,000,000 random numbers\n")
        os._exit(TOO_LARGE)
    return value


def draw(source: Any, low: int, high: int, role: int = NUMBER) -> int:
    """The next number of a random.Random, which repeats itself when it is seeded alike."""
    stream, place = getstate(source)
    source.rulefuzz_state = stream, place + 1
    if stream.get(place, ())[:2] != (low, high):
        stream[place] = low, high, choose(low, high, role)
    return stream[place][2]


def getstate(source: Any) -> tuple[dict[int, tuple[int, ...]], int]:
    if not hasattr(source, "rulefuzz_state"):
        reseed(source)
    stream, place = source.rulefuzz_state
    return stream, place


def reseed(source: Any, a: Any = None, version: int = 2) -> None:
    source.gauss_next = None
    source.rulefuzz_state = {} if a is None else streams.setdefault(repr(a), {}), 0


def randrange(source: Any, start: int, stop: int | None = None, step: int = 1) -> int:
    values = range(int(start)) if stop is None else range(int(start), int(stop), step)
    if not values:
        raise ValueError(f"empty range for randrange({start}, {stop})")
    return draw(source, values[0], values[-1]) if step == 1 else values[draw(source, 0, len(values) - 1)]


# With the lowest choices, these two move nothing.
def shuffle(source: Any, items: list[Any]) -> None:
    for place in range(len(items) - 1):
        other = place + draw(source, 0, len(items) - 1 - place, KIND)
        items[place], items[other] = items[other], items[place]


def sample(source: Any, population: Any, k: int, *, counts: list[int] | None = None) -> list[Any]:
    items = population if hasattr(population, "__getitem__") else list(population)
    items = items if counts is None else [item for item, count in zip(items, counts) for _ in range(count)]
    if not 0 <= k <= len(items):
        raise ValueError("Sample larger than population or is negative")
    moved: dict[int, int] = {}
    picked = []
    for place in range(k):
        other = place + draw(source, 0, len(items) - 1 - place)
        picked.append(items[moved.get(other, other)])
        moved[other] = moved.get(place, place)
    return picked


def choices(source: Any, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
    if weights is None and cum_weights is None:
        return [population[draw(source, 0, len(population) - 1)] for _ in range(k)]
    return weighted_choices(source, population, weights, cum_weights=cum_weights, k=k)


weighted_choices = vars(random).setdefault("rulefuzz_choices", random.Random.choices)
STAND_INS = {"randrange": randrange, "shuffle": shuffle, "sample": sample, "choices": choices,
             # It is as good as never 0, so it lies in the middle of its step.
             "random": lambda source: (draw(source, 0, STEPS - 1, KIND) + 0.5) / STEPS,
             "_randbelow": lambda source, n: draw(source, 0, n - 1),
             "getrandbits": lambda source, k: draw(source, 0, (1 << k) - 1),
             "seed": reseed, "getstate": getstate,
             "setstate": lambda source, state: setattr(source, "rulefuzz_state", state)}
for name, stand_in in STAND_INS.items():
    for kind in (random.Random, random.SystemRandom):
        setattr(kind, name, stand_in)
    setattr(random, name, getattr(getattr(random, "_inst"), name))
random.seed()

atexit.register(lambda: os.write(TAPE_FD, "".join(tape).encode()))
# A generator may use its seed in any way. So that is its first choice.
own_seed = str(choose(1, 2_000_000_000, KIND, 0))
sys.argv[1:] = [argument.replace("{seed}", own_seed) for argument in sys.argv[1:]]
sys.argv[0] = os.path.join(os.path.dirname(sys.argv[0]), "generator.py")
with open(sys.argv[0], encoding="utf-8") as file:
    code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
generator = type(sys)("__main__")
generator.__file__ = sys.argv[0]
sys.modules["rulefuzz_draw"], sys.modules["__main__"] = sys.modules["__main__"], generator
exec(code, vars(generator))
