"""The game and Expert in C, where they are fast enough to learn from. It needs GCC or Clang."""

import ctypes
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Final, NamedTuple

from nertz.game.moves import TURN, WORK_NAMES, Move
from nertz.players.expert import Expert
from nertz.players.network.layers import AMOUNTS, MARKS, MOST_LOOKS, SCALE
from nertz.players.planner import LAST_CARD_PATIENCE
from tools.debian import program
from tools.tune.settings import FIRST_UNITS, SECOND_UNITS, Method, Table

_GROUPS: Final = MARKS | AMOUNTS
_SHAPES: Final = {name: (rows, FIRST_UNITS) for name, rows in _GROUPS.items()} | {
    "second": (FIRST_UNITS, SECOND_UNITS),
    "bias": (1, SECOND_UNITS),
    "output": (1, SECOND_UNITS),
}
_PILES: Final = (*WORK_NAMES, "N", "W", TURN.source, "F")
FAST: Final = ("-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math")


def _structure(kind: type[Table] | type[Method]) -> type[ctypes.Structure]:
    types = {int: ctypes.c_int, float: ctypes.c_float}
    fields = [(name, types[of]) for name, of in kind.__annotations__.items()]
    return type(kind.__name__, (ctypes.Structure,), {"_fields_": fields})


_Table, _Method = _structure(Table), _structure(Method)


class _Event(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("seat", "has_landed", "source", "target", "count")),
        ("worth", ctypes.c_float),
    )


class Event(NamedTuple):
    """A seat chooses a move, or that move lands."""

    seat: int
    has_landed: bool
    move: Move | None
    worth: float
    """The points that Expert expects of its choice; 0 if it weighed nothing."""


class Simulator:
    def __init__(self, flags: Sequence[str] = FAST) -> None:
        names = [*map(str.upper, _GROUPS), "ROWS"]
        numbers = dict(zip(names, accumulate(_GROUPS.values(), initial=0), strict=True)) | {
            "FIRST_UNITS": FIRST_UNITS,
            "SECOND_UNITS": SECOND_UNITS,
            "DEPTH": Expert.depth,
            "MOST_LOOKS": MOST_LOOKS,
            "PATIENCE": int(4 * Expert.patience),
            "LAST_CARD_PATIENCE": int(4 * LAST_CARD_PATIENCE),
        }
        with tempfile.TemporaryDirectory() as folder:
            library = f"{folder}/simulator.so"
            # A fused multiply-add rounds differently, and only some processors have one.
            command = [program("build-essential", "cc"), *flags, "-ffp-contract=off"]
            command += ["-fno-strict-aliasing", "-shared", "-fPIC"]
            command += [f"-D{name}={number}" for name, number in numbers.items()]
            source = Path(__file__).with_name("race.c")
            subprocess.run([*command, source, "-o", library, "-lm"], check=True)
            self._c = ctypes.CDLL(library)
        self._c.play_hand.restype = ctypes.c_float
        weights = ctypes.c_float * sum(rows * units for rows, units in _SHAPES.values())
        self._network = weights.in_dll(self._c, "network")
        self._average = weights.in_dll(self._c, "average")

    def start(self, seed: int) -> None:
        """Begin with random weights."""
        self._c.start_network(ctypes.c_uint64(seed))

    def load(self, weights: Mapping[str, Sequence[Sequence[int]]]) -> None:
        self._network[:] = [w / SCALE for name in _SHAPES for row in weights[name] for w in row]

    def weights(self) -> dict[str, list[list[int]]]:
        """Return the mean of the last steps' weights, rounded as Expert keeps them."""
        each = iter(self._average[:])
        return {
            name: [[round(SCALE * next(each)) for _ in range(units)] for _ in range(rows)]
            for name, (rows, units) in _SHAPES.items()
        }

    def practise(self, tables: Sequence[Table], seed: int, method: Method) -> list[float]:
        """Learn from a hand at each table, and return the first seat's margins."""
        listed = (_Table * len(tables))(*[_Table(*table) for table in tables])
        margins = (ctypes.c_float * len(tables))()
        self._c.practise(listed, len(tables), ctypes.c_uint64(seed), _Method(*method), margins)
        return list(margins)

    def play(self, table: Table, seed: int, tries: int = 0) -> float:
        """Return the first seat's margin. Given ``tries``, it sees every card and plays ahead."""
        return float(self._c.play_hand(_Table(*table), ctypes.c_uint64(seed), tries))

    def record(self, table: Table, seed: int) -> list[Event]:
        events = (_Event * 100_000)()
        count = self._c.record_hand(_Table(*table), ctypes.c_uint64(seed), events, len(events))
        return [Event(e.seat, bool(e.has_landed), _move(e), e.worth) for e in events[:count]]


def _move(event: _Event) -> Move | None:
    source = _PILES[event.source]
    if source == "F":  # it looks on
        return None
    return TURN if source == TURN.source else Move(source, _PILES[event.target], event.count)
