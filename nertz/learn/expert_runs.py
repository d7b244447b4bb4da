"""Expert on a person's cards: the same deal, seat and rivals, at the person's own pace."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Final

from nertz.game.deal import derive
from nertz.learn.counting import deal_id
from nertz.players import LEVELS, Player, Speed, computer
from nertz.record import Record
from nertz.referee.log import Kind
from nertz.referee.race import NOTICE_MS, Race
from nertz.referee.seat import PERSON, Seat
from nertz.referee.seating import computers_at, seat_level
from nertz.referee.setup import STEP

FASTEST_MS: Final = 200
SLOWEST_MS: Final = 10_000
"""Beyond this the rivals would turn their stocks for so long that a run took many seconds."""
_STAND_IN: Final = "stand-in"


def can_compare(record: Record, pace: str) -> bool:
    """Whether Expert can replay it: one person played, and the rest were levels at a set speed."""
    players = [*record.players, *(partner.player for partner in record.partners if partner)]
    return (
        pace != STEP
        and [player for player in players if player not in LEVELS] == [PERSON]
        and any(record.is_own(entry, seat) for seat in record.own_seats for entry in record.entries)
    )


def card_time(record: Record) -> int:
    """Return the person's milliseconds for a card. A turn is half of one, as it is for a computer.

    Waiting is no part of a pace, so time stuck is left out, and so are the turns that filled it.
    """
    (seat,), hand = record.own_seats, record.start.copy()
    ms, since, cards = 0, 0, 0.0
    for entry in record.entries:
        if not hand.is_stuck(seat):
            ms += max(0, entry.ms - since)
            if entry.move and record.is_own(entry, seat):
                cards += 1 if entry.move.target else 0.5
        entry.apply(hand)
        since = entry.ms + NOTICE_MS * (entry.kind == Kind.STUCK)
    return min(max(round(ms / (cards or 1)), FASTEST_MS), SLOWEST_MS)


def runs(record: Record, pace: str, card_ms: int) -> Iterator[tuple[int, Record] | None]:
    """Play the hand over and over. Yield None after each step, and a score and record per run.

    The runs differ in everybody's timing, and in what Easy and Medium overlook.
    """

    def seating(player: str, seed: int) -> tuple[Player, Speed]:
        if player != _STAND_IN:
            return seat_level(player, seed)
        # The pace speeds up every computer. It did not speed up the person, so undo it here.
        return computer("expert", seed), Speed(round(card_ms * float(pace)))

    def seats(player: str) -> list[Seat]:
        return [Seat(player, "", s.partner) if s.player == PERSON else s for s in record.seats]

    (own,), deal = record.own_seats, int(deal_id(record.start), 16)
    for number in count():
        hand = record.start.copy()
        computers = [
            each
            for index, seat in enumerate(seats(_STAND_IN))
            for each in computers_at(hand, index, seat, derive(deal, number, index), seating)
        ]
        race = Race(hand, computers, pace=pace)
        while not race.is_over:
            race.step()
            yield None
        yield hand.scores()[own], replace(Record.of(seats("expert"), race), seen_from=(own,))
