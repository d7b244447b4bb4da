"""The figures that all the finished hands add up to."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final, TypedDict

from nertz.learn.daily import DAILY_LEVEL, streaks
from nertz.learn.ladder import RUNG_TODAY, RUNGS, level_of
from nertz.learn.progress import Bests, bests_of
from nertz.learn.rating import Rating, rating_of
from nertz.learn.results import FRIENDS, TWO, Played, Results
from nertz.learn.review import cards_a_minute
from nertz.messages import Message, say
from nertz.players import LEVELS
from nertz.record import minutes

CHART_POINTS: Final = 40


class LevelFigures(TypedDict):
    name: Message
    hands: int
    matches: int
    wins: int | None
    best_hand: int
    fastest_nertz_ms: int | None


class PacePoint(TypedDict):
    date: str
    hands: int
    cards_a_minute: float


class Recent(TypedDict):
    name: Message
    date: str
    score: int
    rival_score: int
    match: str | None
    replay: str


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


def daily_level(hand: Played) -> str:
    """A day's cards may have been met first with other people, who leave the usual level."""
    return level_of(hand.level) if hand.level in RUNGS else DAILY_LEVEL


def overview(results: Results, today: str) -> Overview:
    """Return all that the statistics screen shows."""
    hands = results.hands()
    groups = defaultdict(list)
    for hand in hands:
        groups[level_of(hand.level), hand.standard].append(hand)
    order = [(level, standard) for standard in (True, False) for level in (*LEVELS, TWO, FRIENDS)]
    return {
        "hands": len(hands),
        "levels": [_level(groups[group]) for group in order if group in groups],
        "pace": _pace([hand for hand in hands if hand.level != TWO]),
        "rating": rating_of(hands),
        "ladder": {level: RUNGS[rung] for level, rung in RUNG_TODAY.items()},
        "bests": bests_of(hands),
        "daily": streak(hands, today),
        "recent": [
            {
                "name": say("purpose.daily") if hand.daily else _name(hand),
                "date": hand.date,
                "score": hand.score,
                "rival_score": hand.rival_score,
                "match": hand.match,
                "replay": results.replays[hand.id],
            }
            for hand in reversed(hands)
            if hand.id in results.replays
        ],
    }


def streak(hands: Sequence[Played], date: str) -> Streak:
    first = {hand.daily: hand for hand in reversed(hands) if hand.daily}
    present, longest = streaks(first, date)
    result = None
    if hand := first.get(date):
        lead = hand.score - hand.rival_score
        result = say(
            "daily.result",
            date=date,
            result="won" if lead > 0 else "lost" if lead < 0 else "drew",
            score=hand.score,
            rival=hand.rival_score,
            level=say("level", level=daily_level(hand)),
            time=minutes(hand.ms),
            streak=present,
        )
    return {"streak": present, "longest": longest, "result": result}


def _name(hand: Played) -> Message:
    level = level_of(hand.level)
    name = say("level", level=level) if level in LEVELS else say(f"against.{level}")
    return name if hand.standard else say("against.custom", name=name)


def _level(hands: Sequence[Played]) -> LevelFigures:
    results = [hand.match for hand in hands if hand.match]
    return {
        "name": _name(hands[0]),
        "hands": len(hands),
        "matches": len(results),
        "wins": None if hands[0].level == TWO else results.count("won"),
        "best_hand": max(hand.score for hand in hands),
        "fastest_nertz_ms": min((hand.ms for hand in hands if hand.called), default=None),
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
