"""What the start screen says of a person's play. It is stored, to show while loading."""

from collections.abc import Sequence
from typing import TypedDict

from nertz.learn.climb import animals_beaten
from nertz.learn.daily import dates_from
from nertz.learn.medals import Medal, medal_of
from nertz.learn.played import Played
from nertz.learn.rating import rating_of
from nertz.learn.statistics import daily_hand, days_in_a_row
from nertz.referee.animals import MATCHES


class DayHighlights(TypedDict):
    streak: int
    is_played: bool
    medal: Medal | None


class Highlights(TypedDict):
    days: dict[str, DayHighlights]
    """What to say on each coming date. Any other has no streak, and has not been played."""
    rating: int | None
    hands_left: int | None
    """How many more rated hands a rating needs; None before the first."""
    beaten: int
    animals: int


def highlights(hands: Sequence[Played], today: str) -> Highlights:
    dailies, rating = [hand for hand in hands if hand.daily], rating_of(hands)
    days: dict[str, DayHighlights] = {}
    # A deal can be played two days early, and its streak lives through the day after that.
    for date in dates_from(today, 4):
        hand, (streak, _) = daily_hand(dailies, date), days_in_a_row(dailies, date)
        if hand or streak:
            medal = medal_of(hand) if hand else None
            days[date] = {"streak": streak, "is_played": bool(hand), "medal": medal}
    return {
        "days": days,
        "rating": rating["value"] if rating and not rating["hands_left"] else None,
        "hands_left": rating["hands_left"] if rating else None,
        "beaten": animals_beaten(hands),
        "animals": len(MATCHES),
    }
