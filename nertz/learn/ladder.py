"""The scale of ratings, and where each computer stands on it.

It is fixed to Medium, whose play never changes. A level that is made stronger gets a new rung under
a new name, so the hands that were played against its old self keep their meaning.
"""

import math
from typing import Final

MEDIUM: Final = 1000
PER_POINT: Final = 20
"""The rating that a point a hand is worth, between near equals."""
WIDEST_LEAD: Final = 36
"""Leads add up to less and less, because a hand ends however far ahead its winner is."""


def expected_lead(gap: float) -> float:
    """Return the points a hand by which a player leads one who is rated ``gap`` lower."""
    return WIDEST_LEAD * math.tanh(gap / PER_POINT / WIDEST_LEAD)


def _gap(lead: float) -> int:
    return 10 * round(PER_POINT * WIDEST_LEAD * math.atanh(lead / WIDEST_LEAD) / 10)


# The leads are those at own speed that `python -m tools.ladder` measures.
_HARD: Final = MEDIUM + _gap(9.8)
RUNGS: Final = {
    "easy": MEDIUM - _gap(15.8),
    "medium": MEDIUM,
    "hard": _HARD,
    "expert": _HARD + _gap(11.0),
    "expert-2": _HARD + _gap(12.8),
}


def level_of(rung: str) -> str:
    return rung.partition("-")[0]


RUNG_TODAY: Final = {level_of(rung): rung for rung in RUNGS}
"""By level, the last of its rungs."""
