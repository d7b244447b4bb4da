"""The figures that all the finished hands add up to."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Final, TypedDict

from nertz.learn.daily import DAILY_LEVEL, is_on_time, streaks
from nertz.learn.medals import medal_of
from nertz.learn.played import FRIENDS, TWO, Played
from nertz.learn.progress import Bests, bests_of
from nertz.learn.rating import Rating, rating_of
from nertz.learn.review import cards_a_minute
from nertz.learn.scale import RUNG_TODAY, RUNGS, level_of
from nertz.messages import Message, say
from nertz.players import LEVELS
from nertz.record import minutes
from nertz.referee.animals import animal_of
from nertz.referee.seat import PERSON
from nertz.referee.setup import Setup, SetupJson

CHART_POINTS: Final = 40
PEOPLE_NAMED: Final = 12
_KINDS: Final = ("standard", "custom", "practice")


class LevelFigures(TypedDict):
    name: Message
    people: list[str]
    hands: int
    matches: int
    wins: int | None
    best_hand: int | None
    fastest_nertz_ms: int | None


class PacePoint(TypedDict):
    date: str
    hands: int
    cards_a_minute: float


class Recent(TypedDict):
    name: Message
    people: list[str]
    date: str
    score: int
    rival_score: int
    match: str | None
    replay: str
    setup: SetupJson | None
    """With the seed that dealt it, if that is known."""


class Streak(TypedDict):
    streak: int
    longest: int
    result: Message | None


class Overview(TypedDict):
    hands: int
    levels: list[LevelFigures]
    pace: list[PacePoint]
    rating: Rating | None
    ladder: dict[str, int]
    """Each level's own rating."""
    bests: Bests | None
    daily: Streak
    recent: list[Recent]


def daily_hand(hands: Sequence[Played], date: str) -> Played | None:
    """Return the first attempt at a date's daily deal, if it was finished."""
    return next((hand for hand in hands if hand.daily == date and not hand.quit), None)


def daily_level(hand: Played) -> str:
    """Return a daily deal's level. Version 1 of the statistics has some that people played."""
    return level_of(hand.level) if hand.level in RUNGS else DAILY_LEVEL


def overview(hands: Sequence[Played], today: str) -> Overview:
    """Return all that the statistics screen shows."""
    alike = defaultdict(list)
    for hand in hands:  # there may be very many, so each group is named only once
        alike[hand.level, hand.standard, hand.unrated].append(hand)
    groups: defaultdict[tuple[str, str], list[Played]] = defaultdict(list)
    for same in alike.values():
        groups[level_of(same[0].level), _kind(same[0])] += same
    order = [(level, kind) for kind in _KINDS for level in (*LEVELS, TWO, FRIENDS)]
    return {
        "hands": len(hands),
        "levels": [_level(groups[group]) for group in order if group in groups],
        "pace": _pace(
            [h for h in hands if not (h.level == TWO or h.quit or h.unrated == "helped")]
        ),
        "rating": rating_of(hands),
        "ladder": {level: RUNGS[rung] for level, rung in RUNG_TODAY.items()},
        "bests": bests_of(hands),
        "daily": streak(hands, today),
        "recent": [
            {
                "name": _recent_name(hand),
                "people": _people([hand]),
                "date": hand.date,
                "score": hand.score,
                "rival_score": hand.rival_score,
                "match": hand.match,
                "replay": hand.replay,
                "setup": json.loads(hand.setup) | {"seed": hand.seed} if hand.setup else None,
            }
            for hand in reversed(hands)
            if hand.replay
        ],
    }


def days_in_a_row(hands: Sequence[Played], date: str) -> tuple[int, int]:
    """Return the daily streak as it is on a date, and the longest."""
    days = {h.daily for h in hands if h.daily and not h.quit and is_on_time(h.daily, h.date)}
    return streaks(days, date)


def streak(hands: Sequence[Played], date: str) -> Streak:
    present, longest = days_in_a_row(hands, date)
    result = None
    if hand := daily_hand(hands, date):
        lead = hand.score - hand.rival_score
        result = say(
            "daily.result",
            date=date,
            result="won" if lead > 0 else "lost" if lead < 0 else "drew",
            score=hand.score,
            rival=hand.rival_score,
            level=say("level", level=daily_level(hand)),
            time=minutes(hand.ms),
            medal=medal_of(hand) or "none",
            streak=present,
        )
    return {"streak": present, "longest": longest, "result": result}


def _kind(hand: Played) -> str:
    """Hands with known cards or a computer's help are listed apart, as "practice"."""
    if hand.unrated in ("seen", "position", "helped"):
        return "practice"
    return "standard" if hand.standard else "custom"


def _name(hand: Played) -> Message:
    level = level_of(hand.level)
    name = say("level", level=level) if level in LEVELS else say(f"against.{level}")
    return name if _kind(hand) == "standard" else say(f"against.{_kind(hand)}", name=name)


def _recent_name(hand: Played) -> Message:
    if hand.daily:
        return say("purpose.daily")
    animal = hand.setup and animal_of(Setup.from_json(json.loads(hand.setup)))
    return say("animal", name=animal) if animal else _name(hand)


def _people(hands: Sequence[Played]) -> list[str]:
    """Name the people in some hands, the latest first. Hands against computers name nobody."""
    if hands[0].level not in (TWO, FRIENDS):
        return []
    latest_first = sorted(hands, key=lambda hand: -hand.at)
    names = [
        player["name"]
        for setup in dict.fromkeys(hand.setup for hand in latest_first if hand.setup)
        for seat in json.loads(setup)["seats"]
        for player in (seat, seat.get("partner"))
        if player and player["player"] == PERSON and player["name"]
    ]
    return list(dict.fromkeys(names))[:PEOPLE_NAMED]


def _level(hands: Sequence[Played]) -> LevelFigures:
    results = [hand.match for hand in hands if hand.match]
    return {
        "name": _name(hands[0]),
        "people": _people(hands),
        "hands": len(hands),
        "matches": len(results),
        "wins": None if hands[0].level == TWO else results.count("won"),
        "best_hand": max([hand.score for hand in hands if not hand.quit], default=None),
        "fastest_nertz_ms": min([hand.ms for hand in hands if hand.called], default=None),
    }


def _pace(hands: Sequence[Played]) -> list[PacePoint]:
    """Return the pace of each of some equal runs of hands, dated by its last."""
    points = min(len(hands), CHART_POINTS)
    runs = (hands[len(hands) * n // points : len(hands) * (n + 1) // points] for n in range(points))
    return [
        {
            "date": run[-1].date,
            "hands": len(run),
            "cards_a_minute": cards_a_minute(sum(h.cards for h in run), sum(h.ms for h in run)),
        }
        for run in runs
    ]
