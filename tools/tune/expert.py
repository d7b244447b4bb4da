"""Trains Expert's network from random weights, in the simulator."""

import random
import sys
from collections.abc import Mapping, Sequence
from statistics import fmean

from tools.tune.settings import FIRST_METHOD, FIRST_SEED, LAST_METHOD, TABLES, Method
from tools.tune.simulator import Simulator


def _method(share_done: float) -> Method:
    ends = zip(FIRST_METHOD, LAST_METHOD, strict=True)
    return Method._make(type(first)(first + (last - first) * share_done) for first, last in ends)


def train(simulator: Simulator, rounds: int, hands: int) -> dict[str, list[list[int]]]:
    dice, margins = random.Random(FIRST_SEED), []
    simulator.start(FIRST_SEED)
    for number in range(rounds):
        tables = dice.choices(list(TABLES), list(TABLES.values()), k=hands)
        margins += simulator.practise(tables, FIRST_SEED + number * hands, _method(number / rounds))
        if (number + 1) % 100 == 0:
            print(f"round {number + 1}: {fmean(margins):+.2f} while exploring", file=sys.stderr)
            margins.clear()
    return simulator.weights()


def listing(weights: Mapping[str, Sequence[Sequence[int]]]) -> str:
    """Return the text of nertz/players/network/weights.py."""
    lines = [
        '"""Expert\'s weights, a row to a line, as ``python -m tools.tune expert`` prints them."""',
        "",
        "# ruff: noqa: E501",
        "WEIGHTS = {",
    ]
    for name, rows in weights.items():
        lines += [f'    "{name}": """', *(" ".join(map(str, row)) for row in rows), '""",']
    return "\n".join([*lines, "}"])
