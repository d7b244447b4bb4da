"""This tab in a room. The room's own code loads only when one is opened or joined."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NotRequired, TypedDict

from nertz.app.device import Device
from nertz.app.playing import Playing
from nertz.app.table import Table
from nertz.game.moves import Move
from nertz.messages import say
from nertz.present.screen import Coaching, Options
from nertz.record import Record
from nertz.referee.setup import Setup

if TYPE_CHECKING:
    from nertz.room.peer import Peer


class Ticket(TypedDict):
    """A device's key to a room. The page stores it first, to join before the engine is there."""

    code: str
    token: str
    name: str
    screen: bool
    hosts: bool
    time: int
    text: NotRequired[str]
    """The room as this device last knew it, packed."""
    kept: NotRequired[str]
    """The room's name, if it has one. Then the ticket does not expire."""


class RoomTable(Table):
    def __init__(self, peer: "Peer", name: str, is_coached: bool) -> None:
        super().__init__(peer.guest, peer.inputs, name)
        self._peer, self._is_coached = peer, is_coached
        self._has_warned = False

    def record(self) -> Record | None:
        guest = self._peer.guest
        if guest.result:
            with suppress(ValueError):
                record = Record.parse(guest.result["record"])
                if record.players == self.sight.setup.players:
                    return replace(record, seen_from=guest.seats, seen_as=guest.part)
        return None

    def catch_up(self, options: Options) -> None:
        from nertz.present.lobby import connection_warning

        super().catch_up(options)
        guest = self._peer.guest
        roster, status = guest.roster, guest.status
        assert roster
        assert status
        self.silent_seats = status["silentSeats"]
        self.has_table_screen = any(roster.members[device].screen for device in status["devices"])
        self.is_watching = not (guest.id in roster.seated_devices or guest.identity.screen)
        may_warn = self.sight.takes_moves and guest.seats and not self._has_warned
        self.warning = connection_warning(self._peer) if may_warn else None
        self._has_warned |= self.warning is not None
        self.was_helped = bool(guest.result and not guest.result["counts"])

    def coaching(self, hints: Mapping[int, Move]) -> Coaching | None:
        from nertz.app.lesson import coaching

        guest = self._peer.guest
        if not self._is_coached or len(guest.seats) != 1 or guest.part:
            return None
        done = [event["kind"] for event in guest.events() if event["seat"] in guest.seats]
        return coaching(self, hints, done, say("lesson.everyone-at-once"))


@dataclass
class InRoom:
    peer: "Peer"
    key: str
    """Where the ticket is stored."""
    ticket: Ticket
    is_beginner: bool = False
    """Whether the next hand is to keep the lesson's labels and help line."""
    hand: RoomTable | None = None
    """None in the lobby."""
    practice: Playing | None = None
    """The lesson, while it is played in place of waiting in the lobby."""
    saved_version: object = None

    @property
    def table(self) -> Table | None:
        return self.hand or self.practice

    def advance(self, now: int) -> None:
        self.peer.advance(now)
        if self.practice:
            self.practice.session.advance(now)

    def wake_at(self) -> int | None:
        times = self.peer.wake_at(), self.practice.session.wake_at() if self.practice else None
        return min((time for time in times if time is not None), default=None)

    def set_practice(self, practice: Playing | None) -> None:
        self.is_beginner |= practice is not None
        self.practice = practice
        self.peer.guest.set_practising(practice is not None)

    @property
    def setup(self) -> Setup:
        """What the set-up's editor shows. The lobby has the seats and their piles' sizes."""
        game = self.peer.roster.setup if self.peer.roster else Setup()
        return Setup(length=game.length, rules=game.rules, pace=game.pace, close=game.close)

    def catch_up(self, device: Device, options: Options) -> None:
        from nertz.present.lobby import notice_message

        peer = self.peer
        peer.flush()
        if (name := peer.guest.hand_name) != (self.hand and self.hand.name):
            self.hand = RoomTable(peer, name, self.is_beginner) if name else None
            self.is_beginner &= not peer.guest.seats
        if self.hand and self.practice:
            self.set_practice(None)
        if self.table:
            self.table.catch_up(options)
        for notice in peer.take_notices():
            device.tell(notice_message(notice))
        device.send(peer.take_mail())
