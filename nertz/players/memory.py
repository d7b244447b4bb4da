"""What a player may remember between its choices."""

from nertz.game.cards import CardSet
from nertz.game.moves import TURN, Move
from nertz.game.rules import SEAT_COUNTS
from nertz.game.view import SeatView, View


def pass_length(view: View) -> int:
    """Return the turns in one pass through the stock, counting the flip."""
    mine = view.mine
    return -(-(mine.stock_size + mine.waste_size) // view.rules.turn) + 1


def unplayed(seat: SeatView) -> int:
    """Return a count that falls whenever the seat makes progress, and at no other time."""
    return seat.nertz_size + seat.stock_size + seat.waste_size - seat.up


class Patience:
    """Counts a player's turns of the stock since some number, the ``mark``, last changed."""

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
    """What Expert has noticed. Cards are kept in sets, which hold no order."""

    def __init__(self) -> None:
        self.shown: list[CardSet] = [0] * SEAT_COUNTS[-1]
        """The cards that each seat has shown on its waste."""
        self.cards_at_flip = 0
        """Its stock's size as this pass began. Once a waste card is played, a pass shows others."""
        self.fresh: CardSet = 0
        """The cards that have become playable in the middle since its last choice."""
        self.opened: CardSet = 0
        """If its last move put a card in the middle, the card that can follow that one."""
        self.looks = 0
        """How many times in a row it has looked on, to keep its waste card on show."""
        self.rivals_idle = self.waste_idle = 0.0
        """Passes since a rival made progress, and since it played from its waste."""
        self._wanted: CardSet = 0
        self._up = 0
        self._rivals, self._waste = Patience(), Patience()

    def observe(self, view: View) -> None:
        mine, wanted, rivals = view.mine, view.wanted, 0
        for index, seat in enumerate(view.seats):
            if seat.waste is not None:
                self.shown[index] |= 1 << seat.waste
            if index != view.seat:
                rivals += unplayed(seat)
        if not mine.waste_size and mine.stock_size:
            self.cards_at_flip = mine.stock_size
        self.fresh, self._wanted = wanted & ~self._wanted, wanted
        if mine.up == self._up:  # it lost the race
            self.opened = 0
        self._up = mine.up
        self.rivals_idle = self._rivals.passes(view, rivals)
        self.waste_idle = self._waste.passes(view, mine.stock_size + mine.waste_size)

    def note(self, view: View, move: Move | None) -> None:
        """Remember the move that it has just chosen."""
        self.opened = 0
        self.looks = self.looks + 1 if move is None and view.mine.waste_size else 0
        if self.looks:
            return
        if move is None or move is TURN:
            self._rivals.turn()
            self._waste.turn()
        elif move.goes_up:
            self.opened = 2 << view.mine.showing(move.source)[-1]
