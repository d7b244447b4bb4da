"""A seat's piles and the foundations, as values that never change."""

from collections.abc import Iterable
from typing import Final, NamedTuple, TypeAlias

from nertz.game.cards import ACES, ALL, DECK, TAKES, Card, CardSet, Pile
from nertz.game.moves import WORK_INDEX, WORK_NAMES, Move, known_move

Work: TypeAlias = tuple[Pile, ...]
Shift: TypeAlias = tuple[int, int, int]
"""A move between work piles: source index, number of cards, target index."""

_FOLLOWER: Final = {card: 2 << card & ALL for card in DECK}
"""For a foundation's top card, the set of the card that goes on it: empty for a king."""

make: Final = tuple.__new__
"""``make(Piles, fields)`` is ``Piles(*fields)`` in half the time, for code that every move runs."""


class Foundation(NamedTuple):
    """A pile in the middle: its top card, and who played each card from the ace up."""

    top: Card
    owners: tuple[int, ...]


class Piles(NamedTuple):
    """One seat's cards."""

    nertz: Pile
    work: Work
    stock: Pile
    waste: Pile

    def named(self, name: str) -> Pile | None:
        """Return the pile that cards can be taken from under this name, if there is one."""
        if name == "N":
            return self.nertz
        if name == "W":
            return self.waste
        index = WORK_INDEX.get(name, len(self.work))
        return self.work[index] if index < len(self.work) else None

    def replaced(self, name: str, pile: Pile) -> "Piles":
        nertz, work, stock, waste = self
        if name == "N":
            return make(Piles, (pile, work, stock, waste))
        if name == "W":
            return make(Piles, (nertz, work, stock, pile))
        index = WORK_INDEX[name]
        return make(Piles, (nertz, (*work[:index], pile, *work[index + 1 :]), stock, waste))

    def turned(self, cards: int) -> "Piles":
        """Turn so many cards onto the waste or, with an empty stock, flip the waste back."""
        nertz, work, stock, waste = self
        if not stock:
            return make(Piles, (nertz, work, waste[::-1], ()))
        return make(Piles, (nertz, work, stock[:-cards], waste + stock[: -cards - 1 : -1]))

    def rotated(self) -> "Piles":
        """Flip the waste back onto the stock, and move the stock's top card to the bottom."""
        stock = self.stock + self.waste[::-1]
        return Piles(self.nertz, self.work, stock[-1:] + stock[:-1], ())


def wanted_by(foundations: Iterable[Foundation]) -> CardSet:
    """Return the cards that can go to the middle."""
    wanted = ACES
    for foundation in foundations:
        wanted |= _FOLLOWER[foundation.top]
    return wanted


def fits(card: Card, pile: Pile) -> bool:
    """Whether a work pile takes the card."""
    return not pile or bool(TAKES[pile[-1]] >> card & 1)


def shifts(work: Work) -> tuple[Shift, ...]:
    """Return the legal moves between work piles: lowest source, fewest cards, lowest target."""
    takes = [TAKES[pile[-1]] if pile else ALL for pile in work]
    taken_somewhere = 0
    for cards in takes:
        taken_somewhere |= cards
    found = []
    for source, pile in enumerate(work):
        for count, card in enumerate(reversed(pile), 1):
            if taken_somewhere >> card & 1:
                for target, cards in enumerate(takes):
                    if cards >> card & 1:  # never its own pile, whose end is lower
                        found.append((source, count, target))
    return tuple(found)


def shifted(work: Work, shift: Shift) -> Work:
    source, count, target = shift
    piles = list(work)
    piles[target] += work[source][-count:]
    piles[source] = work[source][:-count]
    return tuple(piles)


def shift_move(shift: Shift) -> Move:
    source, count, target = shift
    return known_move(WORK_NAMES[source], WORK_NAMES[target], count)


def card_moves(nertz: Card | None, waste: Card | None, work: Work, wanted: CardSet) -> list[Move]:
    """Return every legal move of the cards that a seat shows."""
    moves, named = [], list(zip(WORK_NAMES, work, strict=False))
    for source, card in (("N", nertz), ("W", waste)):
        if card is not None:
            if wanted >> card & 1:
                moves.append(known_move(source, "F"))
            moves += [known_move(source, name) for name, pile in named if fits(card, pile)]
    moves += [known_move(name, "F") for name, pile in named if pile and wanted >> pile[-1] & 1]
    moves += map(shift_move, shifts(work))
    return moves
