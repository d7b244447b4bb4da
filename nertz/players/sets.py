"""Operations on sets of cards, for the players that weigh a position."""

from functools import lru_cache
from typing import Final, NamedTuple

from nertz.game.cards import ALL, CardSet, card_set
from nertz.game.piles import Work
from nertz.game.view import View

_SUIT: Final = 0xFFFF


def _other_colour(cards: CardSet) -> CardSet:
    black = (cards | cards >> 48) & _SUIT
    red = (cards >> 16 | cards >> 32) & _SUIT
    return red | black << 16 | black << 32 | red << 48


def laid_on(cards: CardSet) -> CardSet:
    """Return the cards that can lie on any of these in a work pile."""
    return _other_colour(cards) >> 1 & ALL


def laid_under(cards: CardSet) -> CardSet:
    """Return the cards on which any of these can lie."""
    return _other_colour(cards) << 1 & ALL


def distances(wanted: CardSet) -> tuple[CardSet, CardSet, CardSet]:
    """Return the cards that are *ready* to go up, *next* after one other, and *soon* after two."""
    next_ = wanted << 1 & ALL & ~wanted
    return wanted, next_, next_ << 1 & ALL & ~wanted


def cards_up(view: View) -> list[CardSet]:
    """Return each seat's cards in the middle."""
    up = [0] * len(view.seats)
    for top, owners in view.foundations:
        for card, owner in enumerate(owners, top - len(owners) + 1):
            up[owner] |= 1 << card
    return up


class WorkSets(NamedTuple):
    """A seat's work piles as sets. A pile's base is its deepest card."""

    cards: CardSet
    ends: CardSet
    bases: CardSet
    takes: CardSet
    spaces: int


@lru_cache(maxsize=512)
def work_sets(work: Work) -> WorkSets:
    cards = ends = bases = 0
    for pile in work:
        if pile:
            cards |= card_set(pile)
            ends |= 1 << pile[-1]
            bases |= 1 << pile[0]
    return WorkSets(cards, ends, bases, laid_on(ends), work.count(()))
