"""When each stuck seat is to rotate its own stock, under ``rotate=alone``."""

from typing import Final

from nertz.game.hand import Hand

STUCK_FOR_MS: Final = 5000
SHORTEST_WAIT_MS: Final = 1000
"""A seat that was stuck already waits this long after the card that makes rotating useful."""


class Rotations:
    def __init__(self, hand: Hand) -> None:
        self.due: dict[int, int] = {}
        """By seat, for those that rotating would free."""
        self._stuck_since: dict[int, int] = {}
        self.note(hand, 0)

    def note(self, hand: Hand, now: int) -> None:
        """Call it whenever the hand has changed."""
        stuck = filter(hand.is_stuck, range(len(hand.seats)))
        self._stuck_since = {seat: self._stuck_since.get(seat, now) for seat in stuck}
        self.due = {
            seat: self.due.get(seat, max(since + STUCK_FOR_MS, now + SHORTEST_WAIT_MS))
            for seat, since in self._stuck_since.items()
            if hand.may_rotate(seat)
        }
