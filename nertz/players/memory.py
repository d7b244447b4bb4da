"""What a player may carry from one look at the table to the next."""

from nertz.cards import CardSet, card_set
from nertz.view import View


def pass_length(view: View) -> int:
    """Return the turns in one pass through the stock, counting the flip."""
    mine = view.mine
    return -(-(mine.stock_size + mine.waste_size) // view.rules.turn) + 1


def unplayed(view: View, seat: int) -> int:
    """Return a count that falls whenever the seat makes progress, and at no other time."""
    cards = view.seats[seat]
    return cards.nertz_size + cards.stock_size + cards.waste_size - cards.up


class Patience:
    """Counts the turns that a player has made since a count last changed."""

    def __init__(self) -> None:
        self._mark = 0
        self._turns = 0

    def passes(self, view: View, mark: int) -> float:
        """Return the passes through the stock for which ``mark`` has stood still."""
        if mark != self._mark:
            self._mark, self._turns = mark, 0
        return self._turns / pass_length(view)

    def turn(self) -> None:
        self._turns += 1


class Memory:
    """Which cards each seat has shown on its waste. They are sets, so they hold no order."""

    def __init__(self) -> None:
        self.shown: list[CardSet] = [0] * 4

    def look(self, view: View) -> None:
        for seat, cards in enumerate(view.seats):
            if cards.waste is not None:
                self.shown[seat] |= 1 << cards.waste


def face_up(view: View) -> list[CardSet]:
    """Return each seat's cards that lie in its work piles, in the middle or on its nertz pile."""
    cards = [
        card_set(sum(seat.work, ())) | (0 if seat.nertz is None else 1 << seat.nertz)
        for seat in view.seats
    ]
    for top, owners in view.foundations:
        for card, owner in enumerate(owners, top - len(owners) + 1):
            cards[owner] |= 1 << card
    return cards
