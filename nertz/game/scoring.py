"""The one place where a score is worked out."""

from typing import Final

from nertz.game.rules import Rules

SCORES: Final = range(-40, 78)
"""From twenty nertz cards left, to a whole deck in the middle and the largest bonus."""


def score(rules: Rules, up: int, left: int, called: bool = False) -> int:
    """Return a seat's points for ``up`` cards in the middle and ``left`` in its nertz pile."""
    return up - rules.penalty * left + rules.bonus * called
