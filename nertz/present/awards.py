"""After a match, a different award for each seat. Every one states something that happened."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from nertz.messages import Message, say
from nertz.present.names import seat_name
from nertz.referee.match import add_up
from nertz.referee.seat import Seat
from nertz.referee.tally import Tally

KINDS: Final = (
    *("comeback", "steal", "aces", "calls", "hand", "kings", "streak", "start", "climb"),
    *("hearts", "races-won", "middle", "nertz", "races-lost", "turns", "neighbour"),
)
"""The finest first."""
_LEADERS_ONLY: Final = ("comeback", "steal", "calls", "start", "climb")
_CONSOLATIONS: Final = ("turns", "races-lost", "neighbour")
"""Nobody sets out to lead in these."""
_EVEN_FOR_NONE: Final = ("aces", "kings", "races-won", "middle", "turns", "races-lost")
"""With "hand" and "neighbour", they make eight that any seat can have, so none goes without."""


class FinishedMatch(NamedTuple):
    """A match that is over. Only its last hands may have tallies, and awards count just those."""

    seats: tuple[Seat, ...]
    scores: tuple[tuple[int, ...], ...]
    tallies: tuple[tuple[Tally | None, ...], ...]

    @property
    def first_counted(self) -> int:
        return len(self.scores) - len(self.tallies) + 1


class _Feat(NamedTuple):
    kind: str
    seat: int
    worth: float
    """More is better."""
    figures: dict[str, object]


_Rank = Literal["most", "some", "none"]


@lru_cache(maxsize=1)  # every frame of the box asks again
def awards(match: FinishedMatch) -> list[tuple[Message, Message]]:
    """Return each seat's title, and the fact that earned it.

    Sole leads are given out first. After those, the seat in last place has the first pick.
    """
    seats = range(len(match.seats))
    totals = add_up(match.scores, len(seats))
    feats = [feat for seat in seats for feat in _feats(match, seat)]

    def preference(feat: _Feat) -> tuple[object, ...]:
        rank, best = _rank(feat, feats), max(f.worth for f in feats if f.kind == feat.kind)
        nearness = feat.worth / best if rank == "some" and feat.kind not in _CONSOLATIONS else 0
        is_poor = feat.kind == "hand" and feat.worth <= 0
        order = ("most", "some", "none").index(rank)
        return is_poor, order, totals[feat.seat], -nearness, KINDS.index(feat.kind)

    given: dict[int, _Feat] = {}
    for feat in sorted(feats, key=preference):
        is_free = feat.seat not in given and all(f.kind != feat.kind for f in given.values())
        if is_free and (feat.kind not in _LEADERS_ONLY or _rank(feat, feats) == "most"):
            given[feat.seat] = feat
    return [
        (
            say(f"award.{feat.kind}", rank=_rank(feat, feats)),
            say(f"award.{feat.kind}.fact", **feat.figures),
        )
        for feat in (given[seat] for seat in seats)
    ]


def _rank(feat: _Feat, feats: Sequence[_Feat]) -> _Rank:
    if feat.worth <= 0:
        return "none"
    rivals = (f.worth for f in feats if f.kind == feat.kind and f.seat != feat.seat)
    leads = feat.kind not in _CONSOLATIONS and feat.worth > max(rivals, default=0)
    return "most" if leads else "some"


def _feats(match: FinishedMatch, seat: int) -> Iterator[_Feat]:
    hands = enumerate(match.tallies, match.first_counted)
    played = {number: tally for number, hand in hands if (tally := hand[seat])}
    yield from _with_cards(seat, [*played.values()])
    scores = {number: match.scores[number - 1][seat] for number in played}
    best = max(scores, key=scores.__getitem__)
    yield _Feat("hand", seat, scores[best], {"count": scores[best], "hand": best})
    rises = (scores[number] - scores[number - 1] for number in scores if number - 1 in scores)
    if (rise := max(rises, default=0)) > 0:
        yield _Feat("climb", seat, rise, {"count": rise})

    seats = len(match.seats)
    standings = [add_up(match.scores[:number], seats) for number in played]
    behind = [max(totals) - totals[seat] for totals in standings]
    if made_up := max(behind) - behind[-1]:
        yield _Feat("comeback", seat, made_up, {"count": made_up})
    totals = standings[-1]
    gap, other = min((abs(t - totals[seat]), i) for i, t in enumerate(totals) if i != seat)
    name = seat_name(match.seats, other)
    yield _Feat("neighbour", seat, 1, {"count": gap, "name": name})


def _with_cards(seat: int, tallies: Sequence[Tally]) -> Iterator[_Feat]:
    for kind in (*_EVEN_FOR_NONE, "hearts", "nertz", "calls"):
        count = sum(getattr(tally, kind.replace("-", "_")) for tally in tallies)
        if count or kind in _EVEN_FOR_NONE:
            yield _Feat(kind, seat, count, {"count": count})
    if (streak := max(tally.streak for tally in tallies)) > 1:
        yield _Feat("streak", seat, streak, {"count": streak})
    for kind in ("steal", "start"):
        if ms := min(filter(None, (getattr(tally, f"{kind}_ms") for tally in tallies)), default=0):
            yield _Feat(kind, seat, 1 / ms, {"seconds": max(round(ms / 10), 1) / 100})
