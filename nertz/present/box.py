"""The box after a hand: the scores, the race for the match, and at its end the awards."""

from collections.abc import Callable
from typing import TypedDict

from nertz.messages import Message, say
from nertz.present.names import progress_name, seat_name
from nertz.referee.close import pile_changes
from nertz.referee.match import add_up
from nertz.referee.sight import Sight


class NextPile(TypedDict):
    size: int
    change: int


class BoxRow(TypedDict):
    place: int
    """By total, from 1. Equal totals share a place."""
    up: int
    left: int
    bonus: int
    """For the call and for kings."""
    score: int
    total: int
    shares: list[float]
    """How much of the way to the finish the total had come before this hand, and has now."""
    nextPile: NextPile | None
    """Set if Keep it close changes the size of the seat's nertz pile."""


class Award(TypedDict):
    title: Message
    fact: Message


class Finale(TypedDict):
    awards: list[Award]
    """By seat."""
    note: Message | None


class Box(TypedDict):
    title: Message
    detail: Message
    hand: int
    """Counted from 1."""
    caller: int | None
    winners: list[int]
    penalty: int
    rows: list[BoxRow]
    """By seat."""
    sheet: list[list[int]]
    """Each hand's scores, by seat, once there is more than one hand."""
    finale: Finale | None
    ready: bool
    """Whether its buttons take a press yet."""


def score_box(sight: Sight, is_you: Callable[[int], bool], is_match: bool = True) -> Box:
    """A hand that is no match, such as the daily deal or the lesson, has no finale."""

    def about(message_id: str, seat: int) -> Message:
        return say(message_id, you=is_you(seat), name=seat_name(sight.setup.seats, seat))

    caller, winners = sight.caller, sight.winners
    ending = say("box.blocked") if caller is None else about("box.called", caller)
    if winners:
        title = about("box.wins", winners[0]) if len(winners) == 1 else say("box.draw")
    rows = _rows(sight)
    return {
        "title": title if winners else ending,
        "detail": ending if winners else _outlook(sight, max(row["total"] for row in rows)),
        "hand": sight.hand_index + 1,
        "caller": caller,
        "winners": list(winners),
        "penalty": sight.view.rules.penalty,
        "rows": rows,
        "sheet": [list(hand) for hand in sight.scores] if len(sight.scores) > 1 else [],
        "finale": _finale(sight) if is_match and sight.tallies else None,
        "ready": sight.box_is_ready,
    }


def _rows(sight: Sight) -> list[BoxRow]:
    rules, seats = sight.view.rules, sight.view.seats
    before, totals = add_up(sight.scores[:-1], len(seats)), add_up(sight.scores, len(seats))
    start, finish = min(0, *before, *totals), _finish(sight, max(*before, *totals))
    sizes, changes = rules.nertz_sizes(len(seats)), pile_changes(sight) or [0] * len(seats)
    return [
        {
            "place": 1 + sum(total > totals[seat] for total in totals),
            "up": cards.up,
            "left": cards.nertz_size,
            "bonus": score - cards.up + rules.penalty * cards.nertz_size,
            "score": score,
            "total": totals[seat],
            "shares": [round((t[seat] - start) / (finish - start), 3) for t in (before, totals)],
            "nextPile": {"size": sizes[seat] + change, "change": change} if change else None,
        }
        for seat, (cards, score, change) in enumerate(
            zip(seats, sight.scores[-1], changes, strict=True)
        )
    ]


def _finish(sight: Sight, best_total: int) -> float:
    """Return the target, or in a match of hands, the total that the leader is heading for."""
    length = sight.setup.length
    heading_for = max(best_total, 1) * (length.hands or 0) / len(sight.scores)
    return max(length.target or heading_for, best_total, 1)


def _finale(sight: Sight) -> Finale:
    from nertz.present.awards import FinishedMatch, awards  # late, to keep start-up short

    match = FinishedMatch(sight.setup.seats, sight.scores, sight.tallies)
    first = match.first_counted
    return {
        "awards": [{"title": title, "fact": fact} for title, fact in awards(match)],
        "note": say("box.awards-from", hand=first) if first > 1 else None,
    }


def _outlook(sight: Sight, best_total: int) -> Message:
    length = sight.setup.length
    is_tied = length.target and best_total >= length.target
    return say("box.tied") if is_tied else progress_name(length, sight.hand_index)
