"""Cards as small integers, and sets of cards as bit masks.

A card is ``16 * suit + rank``, so the next card of a suit is ``card + 1`` and nothing follows a
king. A card does not know its owner: the pile that holds it does.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

Card: TypeAlias = int
CardSet: TypeAlias = int
Pile: TypeAlias = tuple[Card, ...]
"""Cards from bottom to top: the last one is in play."""

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
ACE: Final = 1
KING: Final = 13

DECK: Final[Pile] = tuple(16 * suit + rank for suit in range(4) for rank in range(ACE, KING + 1))


def rank(card: Card) -> int:
    """Return 1 for an ace, up to 13 for a king."""
    return card & 15


def suit(card: Card) -> int:
    """Return the card's index in ``SUITS``."""
    return card >> 4


def is_red(card: Card) -> bool:
    return suit(card) in (1, 2)


_BIT: Final = tuple(1 << card for card in range(64))


def card_set(cards: Iterable[Card]) -> CardSet:
    mask = 0
    for card in cards:
        mask |= _BIT[card]
    return mask


def only(card: Card | None) -> CardSet:
    """Return the set of this one card, or the empty set."""
    return 0 if card is None else 1 << card


NAME: Final = {card: RANKS[rank(card) - 1] + SUITS[suit(card)] for card in DECK}
_BY_NAME: Final = {name: card for card, name in NAME.items()}

ALL: Final = card_set(DECK)
ACES: Final = card_set(card for card in DECK if rank(card) == ACE)
KINGS: Final = ACES << KING - 1

TAKES: Final = {
    end: card_set(c for c in DECK if rank(c) == rank(end) - 1 and is_red(c) != is_red(end))
    for end in DECK
}
"""The cards that may be laid on each card in a work pile."""


def parse_card(text: str) -> Card:
    """Return the card with this name, such as "7H". Letter case and spaces do not matter."""
    text = str(text)
    card = _BY_NAME.get("".join(text.split()).upper().replace("10", "T"))
    if card is None:
        raise ValueError(f"{text[:20]!r} is not a card: write a rank (A 2-9 T J Q K), then S H D C")
    return card


def pile_text(pile: Iterable[Card]) -> str:
    return " ".join([NAME[card] for card in pile])


def _checked(card: Card) -> Card:
    if card not in DECK:
        raise ValueError(f"{repr(card)[:20]} is not a card, which is a number: 16 * suit + rank")
    return int(card)


def card_name(card: Card) -> str:
    """Return the card's notation, such as "7H"."""
    return NAME[_checked(card)]


def card_rank(card: Card) -> int:
    """Return 1 for an ace, up to 13 for a king."""
    return rank(_checked(card))


def card_suit(card: Card) -> str:
    """Return "spades", "hearts", "diamonds" or "clubs"."""
    return ("spades", "hearts", "diamonds", "clubs")[suit(_checked(card))]


def card_colour(card: Card) -> str:
    """Return "red" or "black"."""
    return "red" if is_red(_checked(card)) else "black"
