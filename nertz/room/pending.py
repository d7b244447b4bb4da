"""A guest's moves that the host has not judged yet, applied to the table that the host last sent.

A move among one's own piles shows at once. A card for the middle is a *claim*: it flies, but stays
on its pile until the host accepts it, so a lost race never shows the card beneath. Partners share
their work piles, so for them every move but a turn is a claim.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nertz.game.cards import Card, Pile
from nertz.game.hand import Hand
from nertz.game.moves import Move
from nertz.game.piles import Piles
from nertz.game.view import SeatView, View


class PendingMove(NamedTuple):
    number: int
    seat: int
    move: Move
    cards: Pile
    at: int
    to: str | None
    """Where a claim is bound for; empty for a call, and None for a move that is no claim."""

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    @property
    def is_claim(self) -> bool:
        return self.to is not None

    def is_in_air(self, view: View) -> bool:
        """Whether it is a claim whose cards still show on their pile."""
        return self.is_claim and self.card in view.seats[self.seat].showing(self.move.source)


def laid_over(
    view: View, own: Mapping[int, Piles], moves: Sequence[PendingMove]
) -> tuple[View, Hand]:
    """Return the table after the moves that are still legal, and the ``own`` decks as a hand."""
    unknown = Piles((), (), (), ())
    decks = [own.get(seat, unknown) for seat in range(len(view.seats))]
    hand = Hand(decks, list(view.foundations), view.rules)
    for pending in moves:
        seat, move, card = pending.seat, pending.move, pending.card
        anywhere = Move(move.source, "F") if move.goes_up else move
        if hand.card_of(seat, move) == card and hand.allows(seat, anywhere):
            hand.play(seat, move if hand.allows(seat, move) else anywhere)
    seats = tuple(
        SeatView.of(hand.seats[seat], hand.up[seat]) if seat in own else told
        for seat, told in enumerate(view.seats)
    )
    return view._replace(seats=seats, foundations=hand.foundations), hand
