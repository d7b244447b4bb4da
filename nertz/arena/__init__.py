"""Contests between players, under a virtual clock."""

from dataclasses import replace
from typing import Any

from nertz.arena.contest import Contest, play_here
from nertz.arena.entrants import Entrant
from nertz.arena.report import summary
from nertz.game.rules import STANDARD, Rules
from nertz.players import Player
from nertz.referee.setup import Length

__all__ = ["compare"]


def compare(
    a: str | type[Player],
    b: str | type[Player],
    *,
    deals: int = Contest.deals,
    seed: int = 0,
    equal_speed: bool = False,
    seats: int = 2,
    game: int | str = 50,
    rules: Rules = STANDARD,
) -> dict[str, Any]:
    """Play a contest in this process, and return the figures that ``nertz arena --json`` prints.

    A player is a class, or a name as the command takes it. A player's fault raises a ValueError.
    """
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {rules!r}")
    first, second = Entrant.of(a), Entrant.of(b)
    if first.name == second.name and first != second:  # as after a notebook's cell is run again
        second = replace(second, name=f"{second.name} 2")
    length = Length.parse(str(game).strip().lower())
    contest = Contest(first, second, deals, seed, equal_speed, seats, rules, length)
    return summary(contest, play_here(contest))
