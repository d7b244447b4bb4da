"""A person's rating: the one that best explains their leads over the computers, hand by hand."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, TypedDict

from nertz.learn.played import Played
from nertz.learn.scale import MEDIUM, RUNG_TODAY, RUNGS, expected_lead

HAND_SPREAD: Final = 17
"""The standard deviation of one hand's lead, in points."""
FIRST_SPREAD: Final = 350
"""The standard deviation of newcomers' ratings, around Medium's."""
FADE: Final = 0.98
"""A hand's weight relative to the one after it, since people get better."""
REMEMBERED: Final = 300
HANDS_NEEDED: Final = 5
"""From fewer hands than this, a rating is too vague to be shown."""
_CANDIDATES: Final = range(0, 2401, 10)


class Rating(TypedDict):
    value: int
    margin: int
    """Half of the 95% interval."""
    hands: int
    hands_left: int
    """How many more hands are needed before it is shown."""
    level: str | None
    """The nearest level, once it is shown."""


def rating_of(hands: Iterable[Played]) -> Rating | None:
    """A hand that was quit counts as it stood, but never better than the finished hands predict.

    Every hand begins level, so quitting at once would otherwise be a draw with Expert.
    """
    if not (rated := [hand for hand in hands if not hand.unrated]):
        return None
    latest = rated[-REMEMBERED:]
    leads: list[tuple[str, float]] = [(h.level, h.score - h.rival_score) for h in latest]
    if quit_at := [place for place, hand in enumerate(latest) if hand.quit]:
        finished = rate([lead for lead, hand in zip(leads, latest, strict=True) if not hand.quit])
        for place in quit_at:
            rung, lead = leads[place]
            leads[place] = rung, min(lead, expected_lead(finished["value"] - RUNGS[rung]))
    return {**rate(leads), "hands": len(rated)}


def rate(leads: Sequence[tuple[str, float]]) -> Rating:
    """Rate some hands, oldest first. Each is the rival's rung, and the lead over that rival."""
    counts: defaultdict[str, float] = defaultdict(float)
    sums: defaultdict[str, float] = defaultdict(float)
    for age, (rung, lead) in enumerate(reversed(leads[-REMEMBERED:])):
        counts[rung] += FADE**age
        sums[rung] += FADE**age * lead
    value, spread = estimate({rung: (n, sums[rung] / n) for rung, n in counts.items()})
    nearest = min(RUNG_TODAY, key=lambda level: abs(RUNGS[RUNG_TODAY[level]] - value))
    return {
        "value": round(value),
        "margin": 10 * round(1.96 * spread / 10),
        "hands": len(leads),
        "hands_left": max(0, HANDS_NEEDED - len(leads)),
        "level": nearest if len(leads) >= HANDS_NEEDED else None,
    }


def estimate(met: dict[str, tuple[float, float]]) -> tuple[float, float]:
    """Return a rating and its standard deviation, given the hands and mean lead by rival."""

    def misfit(rating: int) -> float:
        return ((rating - MEDIUM) / FIRST_SPREAD) ** 2 + sum(
            hands * ((lead - expected_lead(rating - RUNGS[rung])) / HAND_SPREAD) ** 2
            for rung, (hands, lead) in met.items()
        )

    misfits = {rating: misfit(rating) for rating in _CANDIDATES}
    least = min(misfits.values())
    odds = {rating: math.exp((least - each) / 2) for rating, each in misfits.items()}
    total = sum(odds.values())
    mean = sum(rating * each for rating, each in odds.items()) / total
    variance = sum((rating - mean) ** 2 * each for rating, each in odds.items()) / total
    return mean, math.sqrt(variance)
