"""The network's arithmetic, in whole numbers, so that every device gets the same result.

A row of weights is packed into one long integer, 32 bits a unit, so one addition serves every unit.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import mul
from struct import Struct
from typing import Final, TypeAlias

Row: TypeAlias = int

WHOLE: Final = 16
"""Inputs are in sixteenths, so one that is simply on (see ``MARKS``) has this value."""
SCALE: Final = 128
"""A weight is stored times this, rounded."""
POINT: Final = WHOLE * SCALE**3
"""One point of score, in the units of the network's output."""
MOST_LOOKS: Final = 4
"""How many times in a row Expert may wait without turning. Each count has inputs of its own."""

MARKS: Final = {
    "rivals": 7, "work_piles": 3, "turn_one": 2, "least_nertz": 14, "rivals_idle": 9,
    "turn_when_idle": 9, "moves": 5, "first_move": 6, "race": 24, "nertz_size": 14, "spaces": 4,
    "end_up": 48, "base_down": 24, "base_rank": 26, "end_rank": 13, "to_clear": 24,
    "nertz_up": 12, "nertz_down": 6, "nertz_rank": 13, "waste_up": 12, "waste_down": 6,
    "pack_size": 12, "stock_size": 12, "waste_size": 8, "waste_idle": 9,
    "looking_on": 6 * MOST_LOOKS,
}  # fmt: skip
"""The groups of inputs that are either on or off, and how many each has. An input has one row."""
AMOUNTS: Final = {
    "rivals_piles": 10, "rivals_chances": 31, "later_up": 2, "seen": 9, "unseen": 9,
    "later_nertz": 4, "new_nertz": 4, "own_piles": 14,
}  # fmt: skip
"""The groups of inputs that are numbers."""


class _Layer:
    def __init__(self, units: int) -> None:
        self._format = Struct(f"<{units}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * units, "little")

    def pack(self, weights: Iterable[int]) -> Row:
        bits = int.from_bytes(self._format.pack(*weights), "little")
        return (bits ^ self._signs) - self._signs

    def unpack(self, row: Row) -> tuple[int, ...]:
        bits = (row + self._signs) ^ self._signs  # undoes the borrows of negative units
        return self._format.unpack(bits.to_bytes(self._format.size, "little"))


class Network:
    """Two layers of units, each of which passes on its sum if that is positive."""

    def __init__(self, weights: Mapping[str, Sequence[Sequence[int]]]) -> None:
        (bias,), (self._output,) = weights["bias"], weights["output"]
        self._first, self._second = _Layer(len(weights["second"])), _Layer(len(bias))
        self.marks = {n: [WHOLE * self._first.pack(row) for row in weights[n]] for n in MARKS}
        self._amounts = {name: list(map(self._first.pack, weights[name])) for name in AMOUNTS}
        self._between = list(map(self._second.pack, weights["second"]))
        self._bias = WHOLE * SCALE * self._second.pack(bias)

    def weigh(self, group: str, amounts: Iterable[int]) -> Row:
        rows = zip(amounts, self._amounts[group], strict=True)
        return sum([amount * row for amount, row in rows if amount])

    def forecast(self, total: Row) -> int:
        """Return the points still to come, given the sum of the inputs' rows."""
        rows = zip(self._first.unpack(total), self._between, strict=True)
        second = sum([unit * row for unit, row in rows if unit > 0], self._bias)
        units = [max(0, unit) for unit in self._second.unpack(second)]
        return sum(map(mul, units, self._output))


def read_weights(texts: Mapping[str, str]) -> dict[str, list[list[int]]]:
    return {
        name: [list(map(int, line.split())) for line in text.strip().splitlines()]
        for name, text in texts.items()
    }


@cache
def trained() -> Network:
    """Return the shipped network. Its weights are slow to read, so they load on first use."""
    from nertz.players.network.weights import WEIGHTS

    return Network(read_weights(WEIGHTS))
