"""The interface of a computer player, and its speed."""

from typing import NamedTuple, Protocol

from nertz.game.moves import Move
from nertz.game.view import View


class Player(Protocol):
    """One seat's player for one hand."""

    def choose(self, view: View) -> Move | None:
        """Return the next move, or None to wait for as long as a turn takes ("to look on")."""


class Speed(NamedTuple):
    """The mean time that a card takes, and the share by which it varies either way."""

    card_ms: int
    spread: float = 0.25
