"""Moves and their notation."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

WORK_NAMES: Final = ("1", "2", "3", "4", "5", "6")
WORK_INDEX: Final = {name: index for index, name in enumerate(WORK_NAMES)}
_NOTATION: Final = re.compile(r"([NW1-9])(?:X([1-9][0-9]?))?>([1-9]|F(?:[1-9][0-9]?)?)")


class IllegalMove(ValueError):
    """A move that is badly written, or that the rules forbid here."""


@dataclass(frozen=True, slots=True)
class Move:
    """One action of a seat. ``str(move)`` is its notation, such as ``N>F``, ``2x3>4`` or ``S``."""

    source: str
    target: str = ""
    count: int = 1

    def __str__(self) -> str:
        if not self.target:
            return self.source
        run = f"x{self.count}" if self.count != 1 else ""
        return f"{self.source}{run}>{self.target}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @property
    def goes_up(self) -> bool:
        """Whether the move puts a card on a foundation."""
        return self.target.startswith("F")

    @property
    def is_progress(self) -> bool:
        """Whether a card goes up, or leaves the nertz pile or the waste."""
        return self.goes_up or self.source in ("N", "W")

    def check_fields(self) -> None:
        """Raise an IllegalMove that names any field of the wrong type."""
        value: object
        if not isinstance(value := self.source, str):
            rule = 'source must be a string, such as "1"'
        elif not isinstance(value := self.target, str):
            rule = 'target must be a string, such as "1"'
        elif not isinstance(value := self.count, int) or isinstance(value, bool):
            rule = "count must be a whole number"
        else:
            return
        raise IllegalMove(f"a move's {rule}, not {repr(value)[:40]}")

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move's notation. Letter case and spaces do not matter."""
        if not isinstance(text, str):
            raise IllegalMove(f"{repr(text)[:40]} is not a move: give a Move or its notation")
        return _parse(text)


TURN: Final = Move("S")
CALL: Final = Move("C")
known_move: Final = cache(Move)
"""``Move`` with a cache, since a frozen dataclass is slow to make. It is not for users' input."""


@lru_cache(maxsize=1024)
def _parse(text: str) -> Move:
    plain = "".join(text.split()).upper()
    if plain in ("S", "C"):
        return TURN if plain == "S" else CALL
    found = _NOTATION.fullmatch(plain)
    if not found:
        raise IllegalMove(f"{text[:30]!r} is not a move: write one like N>F, W>3, 2x3>4 or S")
    return Move(found[1], found[3], int(found[2] or 1))
