"""Which moves a computer avoids, so as not to get in its partner's way."""

from collections.abc import Collection

from nertz.game import stuck
from nertz.game.cards import Card, card_set
from nertz.game.hand import Hand
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.pairs import Part
from nertz.game.piles import fits


def has_play(hand: Hand, seat: int, part: Part) -> bool:
    """Whether the player of one part of a deck can make progress with no help from the other."""
    piles = hand.seats[seat]
    if part == "nertz":
        loose = card_set(piles.nertz[-1:])
    else:
        loose = stuck.reachable_waste(piles, hand.rules.turn)
    return stuck.can_progress(piles.work, loose, hand.wanted)


class Courtesy:
    """``may_shift`` lets it move cards between work piles.

    Only one of a pair of computers may, or each would undo the other's moves.
    """

    def __init__(self, hand: Hand, seat: int, partners_part: Part, may_shift: bool) -> None:
        self.partners_part = partners_part
        self._hand, self._seat, self._may_shift = hand, seat, may_shift
        self._shifted: Card | None = None

    def note(self, move: Move) -> None:
        """Call it just before the partner's move."""
        if move.target:
            self._shifted = None if move.is_progress else self._hand.card_of(self._seat, move)

    def allows(self, move: Move, held: Collection[str]) -> bool:
        """``held`` names the piles from which the partner has a card in hand."""
        if held and not self._needed(held).isdisjoint((move.source, move.target)):
            return False
        if move.is_progress or not move.target:
            return True
        return self._may_shift and not self._undoes(move)

    def _needed(self, held: Collection[str]) -> set[str]:
        """Return the piles that a card is held from, and those on which it could land.

        The middle needs no care: a deck has only one card for each place there.
        """
        mine = self._hand.view(self._seat).mine
        # Any card of a work pile may be the one in hand, with its run.
        cards = [card for pile in held for card in mine.showing(pile)]
        work = zip(WORK_NAMES, mine.work, strict=False)
        return {*held, *(name for name, pile in work if any(fits(c, pile) for c in cards))}

    def _undoes(self, move: Move) -> bool:
        """Whether it would move the card that the partner last moved between work piles.

        That is allowed if the partner has no play, since the card may be in the way.
        """
        is_same_card = self._hand.card_of(self._seat, move) == self._shifted
        return is_same_card and has_play(self._hand, self._seat, self.partners_part)
