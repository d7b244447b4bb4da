"""The scale of ratings, and where each computer stands on it.

The scale is fixed to Medium, whose play never changes. A *rung* is one version of a level, such as
"expert-2". A level that gets stronger gets a new rung, so older hands keep their meaning.
"""

import math
from typing import Final

MEDIUM: Final = 1000
PER_POINT: Final = 20
"""The gap in rating that a lead of one point a hand stands for, between near equals."""
WIDEST_LEAD: Final = 36
"""The lead in points that no gap in rating exceeds, since a hand ends when one pile is empty."""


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
"""Each level's latest rung."""
