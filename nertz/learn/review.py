"""What each person did in a hand, and the few moments that cost them most."""

from collections.abc import Iterator, Sequence
from typing import Final, TypedDict

from nertz.game.cards import NAME, Card
from nertz.learn.lapses import Lapse, Step, lapses, steps_of
from nertz.learn.open_plays import showing
from nertz.messages import Message, say
from nertz.present.names import player_name, seat_name
from nertz.record import Record
from nertz.referee.ids import card_message

MOMENTS: Final = 3


class Moment(TypedDict):
    text: Message
    step: int
    ms: int
    move: str


class Review(TypedDict):
    seat: int
    cards_a_minute: float
    shares: Message | None
    """Of a pair, how many cards each sent to the middle."""
    races_won: int
    races_lost: int
    stuck_ms: int
    moments: list[Moment]


def review(record: Record, is_you: bool = True) -> list[Review]:
    """Review the record's own seats. ``is_you`` is False for a hand that somebody else played."""
    hands = record.hands()
    steps = steps_of(record.entries, hands)
    races = list(_races(steps))
    you = is_you and len(record.own_seats) == 1
    return [
        {
            "seat": seat,
            "cards_a_minute": cards_a_minute(record.own_cards_up(seat), record.duration),
            "shares": _shares(record, seat, hands[-1].up[seat] - hands[0].up[seat]),
            "races_won": sum(seat == winner for winner, _ in races),
            "races_lost": sum(seat in losers for _, losers in races),
            "stuck_ms": sum(step.waited_ms for step in steps if step.before.is_stuck(seat)),
            "moments": [
                _moment(record, seat, lapse, you)
                for lapse in _costliest(lapses(record, steps, seat))
            ],
        }
        for seat in record.own_seats
    ]


def cards_a_minute(cards: int, ms: int) -> float:
    return round(cards * 60_000 / ms, 1) if ms else 0.0


def _shares(record: Record, seat: int, total: int) -> Message | None:
    if not record.own_part(seat):
        return None
    own = record.own_cards_up(seat)
    return say("review.shares", name=_own_name(record, seat), own=own, partner=total - own)


def _own_name(record: Record, seat: int) -> Message:
    partner = record.seats[seat].partner
    return player_name(record.seats, seat, bool(partner and partner.part == record.own_part(seat)))


def _races(steps: Sequence[Step]) -> Iterator[tuple[int, list[int]]]:
    """Yield the winner and losers of each place that several seats showed a card for."""
    for step in steps:
        if card := step.card_shut_out():
            winner = step.entry.seat
            seats = enumerate(step.before.view(winner).seats)
            if losers := [n for n, seat in seats if n != winner and showing(seat) >> card & 1]:
                yield winner, losers


def _costliest(found: Iterator[Lapse]) -> list[Lapse]:
    """Return the few worst, at most one for a card."""
    by_card: dict[Card, Lapse] = {}
    for lapse in sorted(found, key=lambda lapse: (-lapse.cost, lapse.step)):
        by_card.setdefault(lapse.play.card, lapse)
    return list(by_card.values())[:MOMENTS]


def _moment(record: Record, seat: int, lapse: Lapse, you: bool) -> Moment:
    card = card_message(NAME[lapse.play.card])
    who = {"you": you, "name": _own_name(record, seat), "card": card}
    if lapse.turned_past:
        text = say("moment.turned-past", **who)
    else:
        text = say(f"moment.{lapse.play.play.value}", **who, seconds=lapse.ms // 1000)
    if lapse.beaten_by is not None:
        text = say("moment.beaten", moment=text, name=seat_name(record.seats, lapse.beaten_by))
    return {"text": text, "step": lapse.step, "ms": lapse.ms, "move": str(lapse.move)}
