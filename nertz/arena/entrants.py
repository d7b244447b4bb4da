"""From a name on the command line to a player in its seat."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from nertz.arena.faults import Cause, Fault, Foul, with_traceback
from nertz.arena.loading import find_class, is_file
from nertz.arena.processes import Stopwatch
from nertz.game.hand import Hand
from nertz.game.moves import CALL, TURN, Move
from nertz.game.piles import Piles
from nertz.game.stuck import hint_from
from nertz.game.view import View
from nertz.players import SPEEDS, Player, Speed, computer
from nertz.players.memory import Patience, unplayed

EQUAL_SPEED: Final = SPEEDS["greedy"]
"""The speed of a user's class, and of everyone at equal speed."""
FASTEST: Final = 0.1
SLOWEST: Final = 10
HELP_AFTER_PASSES: Final = 3


@dataclass(frozen=True)
class Entrant:
    name: str
    pace: float | None = None
    """The seconds that it takes for a card, in place of its own speed."""
    source: str | type[Player] | None = None
    """A user's class, or where to find it. Without one, ``name`` is a level."""

    def __post_init__(self) -> None:
        if self.pace is not None and not FASTEST <= self.pace <= SLOWEST:
            raise ValueError(f"pace must be from {FASTEST} to {SLOWEST} seconds, not {self.pace:g}")

    @staticmethod
    def of(player: "str | type[Player] | Entrant") -> "Entrant":
        """Take a class, or a name as the command line has it. None of a user's code runs yet."""
        if isinstance(player, Entrant):
            return player
        if isinstance(player, type) and hasattr(player, "choose"):
            return Entrant(player.__name__, source=player)
        if not isinstance(player, str):
            given = repr(player)[:60]
            raise ValueError(f"a player is a name, or a class with choose(view), not {given}")
        name = ":".join(part.strip() for part in player.rsplit(":", 1))
        if name.lower() in SPEEDS:
            return Entrant(name.lower())
        place, _, class_name = name.rpartition(":")
        if not is_file(name) and (not place or not class_name or re.match(r"\.+\w*$", place)):
            choices = f"{', '.join(SPEEDS)} or module:Class, or file.py, or path/file.py:Class"
            raise ValueError(f"a player is {choices}, not {name[:60]!r}")
        # A path is made absolute, because some player may change the current folder.
        by_path = is_file(name) or is_file(place)
        return Entrant(name, source=str(Path(name).absolute()) if by_path else name)

    @staticmethod
    def of_file(path: Path) -> "Entrant":
        """Enter a file under its own name, which keeps its ".py" only to tell it from a level."""
        name = path.name if path.stem.lower() in SPEEDS else path.stem
        printable = "".join(letter if letter.isprintable() else "?" for letter in name)
        return Entrant(printable, source=str(path.absolute()))

    @property
    def label(self) -> str:
        return self.name if self.pace is None else f"{self.name} at {self.pace:g} s"

    def load(self) -> type[Player] | None:
        """Return a user's class, or None for a level. A Foul says why it cannot be had."""
        if not isinstance(self.source, str):
            return self.source
        with _Blame(self.label, Cause.LOAD, f"cannot load {self.label}"):
            return find_class(self.source)

    def seated(self, seed: int, equal_speed: bool, checks: bool = False) -> tuple[Player, Speed]:
        """Return a new player and its speed. With ``checks``, an illegal choice raises at once."""
        own = self.load()
        speed = EQUAL_SPEED if own or equal_speed else SPEEDS[self.name]
        if self.pace is not None:
            speed = speed._replace(card_ms=round(1000 * self.pace))
        return UsersPlayer(self.label, own, checks) if own else computer(self.name, seed), speed


class _Blame:
    """Times a user's code, and turns whatever it raises into a Foul."""

    def __init__(self, player: str, cause: Cause, heading: str) -> None:
        self._player, self._cause, self._heading = player, cause, heading

    def __enter__(self) -> None:
        if Stopwatch.current:
            Stopwatch.current.start(self._player, self._cause == Cause.LOAD)

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if Stopwatch.current:
            Stopwatch.current.stop()
        elif isinstance(error, KeyboardInterrupt):  # A timed process never gets a real Ctrl+C.
            return
        if error is not None:
            text = with_traceback(self._heading, error)
            raise Foul(Fault(self._player, self._cause, text)) from error


def _checked(move: Move | str, view: View) -> Move:
    """Raise IllegalMove for a bad move. Only a stock's size matters, so its cards are zeros."""
    seats = [
        Piles(seat.showing("N"), seat.work, (0,) * seat.stock_size, seat.showing("W"))
        for seat in view.seats
    ]
    hand = Hand(seats, list(view.foundations), view.rules)
    hand.resolve(view.seat, move)
    return move if isinstance(move, Move) else Move.parse(move)


class UsersPlayer:
    """Runs a user's class, and forgives it two slips.

    One is turning a stock that has no cards. The other is missing a move between work piles.
    """

    def __init__(self, label: str, own: type[Player], checks: bool) -> None:
        self.overlooked: Fault | None = None
        self._label, self._checks = label, checks
        self._patience = Patience()
        self._blame = _Blame(label, Cause.EXCEPTION, f"{label} raised an exception")
        with self._blame:
            self._player = own()

    def choose(self, view: View) -> Move | None:
        with self._blame:
            move = self._player.choose(view)
        if not view.mine.stock_size and not view.mine.waste_size:
            move = None if str(move).strip().upper() == str(TURN) else move  # it looks on instead
        idle = self._patience.passes(view, sum(map(unplayed, view.seats)))
        self._patience.turn()
        if idle >= HELP_AFTER_PASSES and (shift := self._shift_for(view, move)):
            return shift
        return _checked(move, view) if self._checks and move is not None else move

    def _shift_for(self, view: View, choice: Move | None) -> Move | None:
        """Return the move between work piles that it needs, if it has chosen to do without."""
        hint = hint_from(view)
        if hint == TURN or hint.is_progress:
            return None
        move = None if choice is None else _checked(choice, view)
        if move and (move.is_progress or move in (hint, CALL)):
            return None
        text = f"{self._label} overlooked {hint}, so in the end the arena made that move\n{view}"
        self.overlooked = self.overlooked or Fault(self._label, Cause.OVERLOOKED, text)
        return hint
