"""Personal bests, and what one hand did to them and to the rating."""

from collections.abc import Sequence
from typing import TypedDict

from nertz.learn.played import Played
from nertz.learn.rating import Rating, rating_of
from nertz.learn.review import cards_a_minute
from nertz.messages import Message, say
from nertz.record import minutes


class Bests(TypedDict):
    score: int
    call_ms: int | None
    """In whole seconds, as it is shown, so that a new best never looks like the old one."""
    cards_a_minute: float


class Progress(TypedDict):
    rating: Rating
    change: int
    bests: list[Message]
    """The personal bests that the hand beat."""


def bests_of(hands: Sequence[Played]) -> Bests | None:
    """Only rated hands that were finished are alike enough to be compared."""
    if not (rated := [hand for hand in hands if not (hand.unrated or hand.quit)]):
        return None
    call_ms = min([hand.ms for hand in rated if hand.called], default=None)
    paces = [hand.cards / hand.ms if hand.ms else 0 for hand in rated]
    quickest = rated[paces.index(max(paces))]
    return {
        "score": max([hand.score for hand in rated]),
        "call_ms": call_ms and call_ms // 1000 * 1000,
        "cards_a_minute": cards_a_minute(quickest.cards, quickest.ms),
    }


def progress(earlier: Sequence[Played], hand: Played) -> Progress | None:
    """Say what a hand has changed, if it is rated."""
    before, after = rating_of(earlier), rating_of([*earlier, hand])
    if not (after and (new := bests_of([hand]))):
        return None
    old = bests_of(earlier)
    return {
        "rating": after,
        "change": after["value"] - before["value"] if before and not before["hands_left"] else 0,
        "bests": _beaten(old, new) if old else [],
    }


def _beaten(old: Bests, new: Bests) -> list[Message]:
    beaten = []
    if new["score"] > old["score"]:
        beaten.append(say("best.score", score=new["score"]))
    if new["call_ms"] and old["call_ms"] and new["call_ms"] < old["call_ms"]:
        beaten.append(say("best.call", time=minutes(new["call_ms"])))
    if new["cards_a_minute"] > old["cards_a_minute"]:
        beaten.append(say("best.pace", pace=new["cards_a_minute"]))
    return beaten
