"""The box after a hand: the sums worked out, and the result."""

from collections.abc import Callable
from typing import TypedDict

from nertz.messages import Message, say
from nertz.present.names import progress_name, seat_name
from nertz.referee.match import add_up
from nertz.referee.sight import Sight


class BoxRow(TypedDict):
    place: int
    """By total, from 1. Equal totals share a place."""
    up: int
    left: int
    sum: str
    score: int
    total: int
    share: float | None
    """How much of the way to the target the total has come, if the match has one."""


class Box(TypedDict):
    title: Message
    detail: Message
    hand: int
    """Counted from 1."""
    caller: int | None
    winners: list[int]
    rows: list[BoxRow]
    """By seat."""
    sheet: list[list[int]]
    """Each hand's scores, by seat, once there is more than one hand."""
    ready: bool
    """Whether its buttons take a press yet."""


def score_box(sight: Sight, is_you: Callable[[int], bool]) -> Box:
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
        "rows": rows,
        "sheet": [list(hand) for hand in sight.scores] if len(sight.scores) > 1 else [],
        "ready": sight.box_is_ready,
    }


def _rows(sight: Sight) -> list[BoxRow]:
    rules, seats = sight.view.rules, sight.view.seats
    totals, target = add_up(sight.scores, len(seats)), sight.setup.length.target
    rows: list[BoxRow] = []
    for seat, cards in enumerate(seats):
        penalty = f" − {rules.penalty} × {cards.nertz_size}" if rules.penalty else ""
        bonus = f" + {rules.bonus}" if rules.bonus and seat == sight.caller else ""
        rows.append(
            {
                "place": 1 + sum(total > totals[seat] for total in totals),
                "up": cards.up,
                "left": cards.nertz_size,
                "sum": f"{cards.up}{penalty}{bonus}",
                "score": sight.scores[-1][seat],
                "total": totals[seat],
                "share": min(max(totals[seat] / target, 0), 1) if target else None,
            }
        )
    return rows


def _outlook(sight: Sight, best_total: int) -> Message:
    length = sight.setup.length
    is_tied = length.target and best_total >= length.target
    return say("box.tied") if is_tied else progress_name(length, sight.hand_index)
