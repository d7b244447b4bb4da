"""What someone at the table can see. It has no field that could hold a hidden card."""

from typing import NamedTuple

from nertz.game.cards import KING, NAME, Card, CardSet, Pile, pile_text
from nertz.game.moves import CALL, TURN, WORK_NAMES, Move
from nertz.game.piles import Foundation, Piles, Work, card_moves, make, wanted_by
from nertz.game.rules import SEAT_NAMES, Rules
from nertz.game.scoring import score


class SeatView(NamedTuple):
    """One seat's face-up cards and pile sizes. ``up`` counts its cards in the middle."""

    nertz: Card | None
    nertz_size: int
    work: Work
    waste: Card | None
    waste_size: int
    stock_size: int
    up: int

    @staticmethod
    def of(piles: Piles, up: int) -> "SeatView":
        nertz, work, stock, waste = piles
        nertz_top, waste_top = nertz[-1] if nertz else None, waste[-1] if waste else None
        return make(SeatView, (nertz_top, len(nertz), work, waste_top, len(waste), len(stock), up))

    def showing(self, name: str) -> Pile:
        """Return the face-up cards of the pile with this name; none if there is no such pile."""
        if name in WORK_NAMES[: len(self.work)]:
            return self.work[int(name) - 1]
        card = self.nertz if name == "N" else self.waste if name == "W" else None
        return () if card is None else (card,)


class Standing(NamedTuple):
    """The match before this hand: each seat's total, and the points or hands to play to."""

    totals: tuple[int, ...]
    target: int | None = None
    hands_left: int | None = None
    """Counting the hand in play."""


class View(NamedTuple):
    """The table as ``seat`` sees it."""

    seat: int
    seats: tuple[SeatView, ...]
    foundations: tuple[Foundation, ...]
    rules: Rules
    standing: Standing | None = None
    over: bool = False

    def __str__(self) -> str:
        return picture(self, self.seat)

    @property
    def mine(self) -> SeatView:
        return self.seats[self.seat]

    @property
    def wanted(self) -> CardSet:
        """The cards that can go to the middle."""
        return wanted_by(self.foundations)

    def kings(self, seat: int) -> int:
        """Return how many kings a seat has played to the middle."""
        return sum(pile.owners[KING - 1 :] == (seat,) for pile in self.foundations)

    def scores(self, caller: int | None = None) -> list[int]:
        """Return each seat's score for the hand as it stands, with a call by ``caller``."""
        return [
            score(self.rules, cards.up, cards.nertz_size, seat == caller, self.kings(seat))
            for seat, cards in enumerate(self.seats)
        ]

    def legal_moves(self) -> list[Move]:
        if self.over:
            return []
        mine = self.mine
        moves = card_moves(mine.nertz, mine.waste, mine.work, self.wanted)
        if mine.stock_size or mine.waste_size:
            moves.append(TURN)
        if not mine.nertz_size:
            moves.append(CALL)
        return moves


def _top(card: Card | None, size: int) -> str:
    return "-" if card is None else f"{NAME[card]} (of {size})"


def picture(view: View, own_seat: int | None) -> str:
    """Return the table as plain text, with the piles named as moves name them."""
    tops = [f"F{number} {NAME[pile.top]}" for number, pile in enumerate(view.foundations, 1)]
    rows = ["  ".join(tops[start : start + 8]) for start in range(0, len(tops), 8)]
    lines = ["Middle: " + ("\n        ".join(rows) or "-")]
    for index, seat in enumerate(view.seats):
        who = f"{SEAT_NAMES[index]}, you" if index == own_seat else SEAT_NAMES[index]
        nertz, waste = _top(seat.nertz, seat.nertz_size), _top(seat.waste, seat.waste_size)
        lines += [
            f"Seat {index} ({who}): {seat.up} in the middle",
            f"  N {nertz}   W {waste}   S {seat.stock_size} face down",
            *(f"  {number} {pile_text(pile) or '-'}" for number, pile in enumerate(seat.work, 1)),
        ]
    return "\n".join(lines + ["The hand is over."] * view.over)
