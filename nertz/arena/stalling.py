"""Finds who is to blame when nobody makes progress, though not every seat is stuck."""

from collections import Counter
from typing import Final

from nertz.game.moves import Move
from nertz.game.view import View
from nertz.referee.log import Kind
from nertz.referee.race import Race

_EVIDENCE: Final = 200
"""How many of a stalled hand's last moves are looked at: a whole pass of every seat's stock."""


def last_progress(race: Race) -> int:
    """Return the time at which a seat last made progress."""
    moves = (entry for entry in reversed(race.log) if entry.kind == Kind.MOVE)
    return next((entry.ms for entry in moves if entry.move and entry.move.is_progress), 0)


def missed_moves(race: Race) -> dict[int, tuple[Move, View]]:
    """Return the seats that hold the hand up, each with a move that it missed and what it saw."""
    hand, since = race.start.copy(), last_progress(race)
    hands = []
    for number, entry in enumerate(race.log, 1 - len(race.log)):
        entry.apply(hand)
        if entry.ms > since and number > -_EVIDENCE:
            hands.append(hand.copy())
    missed: dict[int, tuple[Move, View]] = {}
    chances: Counter[int] = Counter()
    for each in [*hands, hand]:
        for seat in range(len(each.seats)):
            if hint := each.hint(seat):
                chances[seat] += 1
                if seat not in missed or hint.is_progress:
                    missed[seat] = hint, each.view(seat)
    # A seat that a rotation has only just freed is not to blame.
    return {seat: missed[seat] for seat in missed if 4 * chances[seat] > max(chances.values())}
