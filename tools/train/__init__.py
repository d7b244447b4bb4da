"""Makes the weights of Hard and Expert, by playing hands on the real engine."""

from typing import Final

from nertz.game.hand import Hand

FIRST_SEED: Final = 2**40
"""The first deal that is trained on: far above those on which the levels are measured."""


def margin(hand: Hand, seat: int) -> float:
    """Return the seat's score, less the mean of its rivals'."""
    scores = hand.scores()
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
