"""What happened in a hand, an entry at a time: enough to play it again without any player."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Final, NamedTuple

from nertz.game.hand import Hand
from nertz.game.moves import IllegalMove, Move
from nertz.game.rules import SEAT_COUNTS

_TEXT: Final = re.compile(
    r"([0-9]{1,9}) (?:(stuck)|([0-9]) (?:(rotate)|(?:(partner) )?(?:(lost) )?(.+)))"
)


class Kind(StrEnum):
    MOVE = "move"
    LOST = "lost"
    """A card set out for the middle and found its place taken."""
    STUCK = "stuck"
    """Every seat was stuck, so the game rotated the stocks or ended the hand."""
    ROTATE = "rotate"
    """One seat was stuck, and rotated its stock alone."""


class Entry(NamedTuple):
    ms: int
    kind: Kind
    seat: int = 0
    move: Move | None = None
    by_partner: bool = False
    """Whether the second player of a pair made it."""

    def __str__(self) -> str:
        if self.kind == Kind.STUCK:
            return f"{self.ms} stuck"
        if self.kind == Kind.ROTATE:
            return f"{self.ms} {self.seat} rotate"
        notes = "partner " * self.by_partner + "lost " * (self.kind == Kind.LOST)
        return f"{self.ms} {self.seat} {notes}{self.move}"

    @staticmethod
    def parse(text: object) -> "Entry":
        found = isinstance(text, str) and _TEXT.fullmatch(" ".join(text.lower().split()))
        if not found or int(found[3] or 0) >= SEAT_COUNTS[-1]:
            raise ValueError(f'{repr(text)[:40]} is not a time, a seat and a move, as in "900 0 S"')
        if found[2]:
            return Entry(int(found[1]), Kind.STUCK)
        if found[4]:
            return Entry(int(found[1]), Kind.ROTATE, int(found[3]))
        kind = Kind.LOST if found[6] else Kind.MOVE
        return Entry(int(found[1]), kind, int(found[3]), Move.parse(found[7]), bool(found[5]))

    def apply(self, hand: Hand) -> None:
        """Make the entry happen; an IllegalMove says why it cannot have."""
        if self.kind == Kind.ROTATE:
            hand.rotate(self.seat)
        elif self.move is None:
            hand.unstick()
            while not hand.ending and all_stuck(hand):
                hand.unstick()
        elif self.kind == Kind.MOVE:
            hand.play(self.seat, self.move)
        elif (
            hand.ending
            or self.seat >= len(hand.seats)
            or self.move != Move(self.move.source, "F")  # any other foundation would have done
            or hand.card_of(self.seat, self.move) is None
            or hand.allows(self.seat, self.move)
        ):
            raise IllegalMove(f"{self.move}: no race can have been lost here")


_text_of: Final = lru_cache(maxsize=2048)(Entry.__str__)


def written(log: Iterable[Entry]) -> list[str]:
    """Return each entry's text. Those are cached, since a hand is saved again after every move."""
    return list(map(_text_of, log))


def all_stuck(hand: Hand) -> bool:
    return all(map(hand.is_stuck, range(len(hand.seats))))
