"""The public facts of one moment in a match, and the interface of whatever runs the match."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple, Protocol, TypeAlias

from nertz.game.hand import Hand
from nertz.game.moves import Move
from nertz.game.view import View
from nertz.referee.events import TableEvent, event_of
from nertz.referee.log import Entry
from nertz.referee.setup import Setup
from nertz.referee.tally import Tally

Skip: TypeAlias = Literal["offered", "running", "ending"]
"""The state of "Skip ahead". At "ending", time is normal again because a play is about to open."""
Advice: TypeAlias = Literal["rotating", "rotated", "partner"]
"""A seat's stock is about to rotate, or just has; or only its computer partner has a play."""


class Phase(StrEnum):
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    PAUSED = "paused"
    HAND_OVER = "hand-over"
    MATCH_OVER = "match-over"


class InFlight(NamedTuple):
    """Cards that have set off for a pile and do not count yet. They land in ``ms``."""

    cards: list[str]
    to: str
    ms: int


class Sight(NamedTuple):
    """It lists what is public, so it holds no face-down card and no seed."""

    setup: Setup
    view: View
    """Every seat's view is the same, but for ``view.seat``."""
    stuck: tuple[bool, ...]
    caller: int | None = None
    hand_index: int = 0
    scores: tuple[tuple[int, ...], ...] = ()
    """Each finished hand's scores."""
    winners: tuple[int, ...] = ()
    phase: Phase = Phase.PLAYING
    beat: int | None = None
    """Which word of the countdown shows, from 0."""
    notice: Literal["rotate", "blocked"] | None = None
    takes_moves: bool = False
    hint_is_due: tuple[int, ...] = ()
    may_call: tuple[int, ...] = ()
    flights: tuple[InFlight, ...] = ()
    skip: Skip | None = None
    box_is_ready: bool = False
    advice: tuple[tuple[int, Advice], ...] = ()
    """Seats whose people see no play, each with the reason. Being just stuck is not listed."""
    tallies: tuple[tuple[Tally | None, ...], ...] = ()
    """Once the match is over, each hand's figures by seat; None for somebody who sat it out."""

    def view_of(self, seat: int) -> View:
        return self.view._replace(seat=seat)


def stuck_seats(hand: Hand) -> tuple[bool, ...]:
    return tuple(not hand.ending and hand.is_stuck(seat) for seat in range(len(hand.seats)))


class LogReader:
    """Replays a growing log on its own copy of the hand, to give the public view and the events."""

    def __init__(self, start: Hand, log: Sequence[Entry]) -> None:
        self._hand, self._log = start.copy(), log
        self.view = start.view(0)
        self.stuck = stuck_seats(start)
        self.events: list[TableEvent] = []

    def caught_up(self) -> "LogReader":
        if len(self.events) < len(self._log):
            for entry in self._log[len(self.events) :]:
                entry.apply(self._hand)
                before, self.view = self.view, self._hand.view(0)
                self.events.append(event_of(entry, before, self.view))
            self.stuck = stuck_seats(self._hand)
        return self


class Referee(Protocol):
    """What runs the match for a device: a ``Session``, or in a room a ``Guest``."""

    def sight(self) -> Sight: ...

    def events(self) -> Sequence[TableEvent]:
        """Return all that has happened in this hand. It only ever grows."""

    def advance(self, now: int) -> None: ...

    def wake_at(self) -> int | None: ...

    def play(self, seat: int, move: Move) -> bool:
        """Make a person's move, which their view allowed. False if the card has to go back."""

    def hold_cards(self, seat: int, piles: Collection[str]) -> None:
        """Say from which piles a person has a card in hand, so that a partner leaves them alone."""

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def skip_ahead(self) -> None: ...

    def next_hand(self) -> None: ...
