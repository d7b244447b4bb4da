"""What a player can do wrong."""

import importlib
import os
import traceback
from enum import StrEnum
from pathlib import Path
from typing import Final, NamedTuple

MOST_FRAMES: Final = 6
MOST_CHARACTERS: Final = 500
_CALLER: Final = str(Path(__file__).with_name("entrants.py"))
_OURS: Final = (f"{Path(__file__).parents[1]}{os.sep}", importlib.__file__, "<frozen importlib")


class Cause(StrEnum):
    LOAD = "load"
    EXCEPTION = "exception"
    ILLEGAL = "illegal"
    STALL = "stall"
    SLOW = "slow"
    FROZEN = "frozen"
    EXIT = "exit"
    WITHDRAWN = "withdrawn"
    OVERLOOKED = "overlooked"
    """It missed a move between work piles, so the arena made it. Only this forfeits nothing."""


class Fault(NamedTuple):
    player: str
    cause: Cause
    text: str
    where: str = ""
    """The deal's seed and the seating."""

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


class Foul(ValueError):
    """Raised with the ``Fault``s that keep a hand from being played to its end."""

    args: tuple[Fault, ...]

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))

    def at(self, where: str) -> "Foul":
        return Foul(*(fault._replace(where=where) for fault in self.args))


class NoPlayer(LookupError):
    """A file does not hold the player that is asked for. No traceback would help."""


def own_frames(frames: list[traceback.FrameSummary]) -> str:
    """Return the end of a stack, from where the arena called a player's code."""
    calls = [n for n, frame in enumerate(frames) if frame.filename == _CALLER]
    own = [f for f in frames[max(calls, default=0) :] if not f.filename.startswith(_OURS)]
    return "".join(traceback.format_list(own[-MOST_FRAMES:]))


def with_traceback(heading: str, error: BaseException) -> str:
    if isinstance(error, NoPlayer):
        return f"{heading}: {error}"
    frames = own_frames(traceback.extract_tb(error.__traceback__, limit=-4 * MOST_FRAMES))
    parts = traceback.format_exception_only(error)
    message = "\n".join(part.rstrip()[:MOST_CHARACTERS] for part in parts)
    return f"{heading}\n{frames}{message}" if frames or "\n" in message else f"{heading}: {message}"
