"""The computer players."""

from typing import Final

from nertz.players.base import Player, Speed
from nertz.players.casual import EASY, MEDIUM, Casual
from nertz.players.expert import Expert
from nertz.players.greedy import Greedy
from nertz.players.hard import Hard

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
    """Return one seat's player for one hand. The seed decides which plays it overlooks."""
    match str(level).strip().lower():
        case "easy":
            return Casual(EASY, seed)
        case "medium":
            return Casual(MEDIUM, seed)
        case "hard":
            return Hard()
        case "expert":
            return Expert()
        case "greedy":
            return Greedy()
    raise ValueError(f"level must be {', '.join(LEVELS)} or greedy, not {repr(level)[:40]}")
