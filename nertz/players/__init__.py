"""The computer players."""

from typing import Final

from nertz.players.base import Player, Speed
from nertz.players.greedy import Greedy

__all__ = ["LEVELS", "SPEEDS", "Player", "Speed", "computer"]

LEVELS: Final = ("easy", "medium", "hard", "expert")
SPEEDS: Final = {
    "easy": Speed(2300),
    "medium": Speed(1600),
    "hard": Speed(1200),
    "expert": Speed(900, 0.1),
    "greedy": Speed(1600),
}


def computer(level: str, seed: int = 0) -> Player:
    """Return one seat's player for one hand."""
    return Greedy()
