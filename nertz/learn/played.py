"""One hand, as the statistics keep it."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import Final, Literal, NamedTuple, TypeAlias

TWO: Final = "two"
"""In place of a level, when two people played on one device."""
FRIENDS: Final = "friends"
"""In place of a level, when the hand was played in a room."""

Unrated: TypeAlias = Literal["seen", "helped", "room", "people", "custom", "position"]
"""Why a hand is not rated. With "helped", a computer played part of it for the person."""

_DEAL_NAMES: Final = attrgetter("deal", "seed", "daily")


class Played(NamedTuple):
    """When two people played at one device, the row is that of the one who scored more."""

    id: str
    at: int
    """When it ended, in milliseconds since 1970."""
    date: str
    level: str
    """The strongest rival's key in ``scale.RUNGS``, or else ``TWO`` or ``FRIENDS``."""
    standard: bool
    score: int
    rival_score: int
    cards: int
    ms: int
    called: bool
    match: str | None
    """"won", "lost" or "drew", if this hand ended its match."""
    daily: str | None
    """The date of the daily deal, if this was the first attempt at it."""
    deal: str
    """A hash of the cards that were dealt."""
    unrated: Unrated | None = None
    quit: bool = False
    """Whether it was given up, with the scores as they stood."""
    seat: int | None = None
    seed: str | None = None
    """The seed that deals these cards, if one is known."""
    replay: str | None = None
    """The packed record, which only the latest hands keep."""
    setup: str | None = None
    """The set-up without its cards, as JSON. Version 1 of the statistics did not keep it."""

    @property
    def figures(self) -> tuple[int, int, int]:
        """What tells two endings of one hand apart, as when an older save of it is played on."""
        return self.ms, self.score, self.rival_score

    @property
    def deal_names(self) -> tuple[str, ...]:
        """Each way to recognise its deal: the cards' hash, the seed, and the daily deal's date.

        The hash is not enough, because a seed shuffles the same decks under any rules.
        """
        return tuple(filter(None, _DEAL_NAMES(self)))


def deal_names_of(hands: Iterable[Played]) -> set[str]:
    """Return the ``deal_names`` of all these hands, faster than asking each for its own."""
    return set(filter(None, chain.from_iterable(map(_DEAL_NAMES, hands))))
