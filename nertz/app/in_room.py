"""This tab in a room. The room's own code loads only when one is opened or joined."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NotRequired, TypedDict

from nertz.app.device import Device
from nertz.app.table import Company, Table
from nertz.present.screen import Options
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


class RoomTable(Table):
    def __init__(self, peer: "Peer", name: str) -> None:
        super().__init__(peer.guest, peer.inputs, name)
        self._peer = peer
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
        may_warn = self.sight.takes_moves and guest.seats and not self._has_warned
        self.company = Company(
            silent_seats=status["silentSeats"],
            has_table_screen=any(roster.members[device].screen for device in status["devices"]),
            is_watching=not (guest.id in roster.seated_devices or guest.identity.screen),
            warning=connection_warning(self._peer) if may_warn else None,
        )
        self._has_warned |= self.company.warning is not None
        self.was_helped = bool(guest.result and not guest.result["counts"])


@dataclass
class InRoom:
    peer: "Peer"
    key: str
    """Where the ticket is stored."""
    ticket: Ticket
    table: RoomTable | None = None
    """None in the lobby."""
    saved_version: object = None

    @property
    def setup(self) -> Setup:
        """What the set-up's editor shows. The lobby has the seats and their piles' sizes."""
        game = self.peer.roster.setup if self.peer.roster else Setup()
        return Setup(length=game.length, rules=game.rules, pace=game.pace)

    def catch_up(self, device: Device, options: Options) -> None:
        from nertz.present.lobby import notice_message

        peer = self.peer
        peer.flush()
        if (name := peer.guest.hand_name) != (self.table and self.table.name):
            self.table = RoomTable(peer, name) if name else None
        if self.table:
            self.table.catch_up(options)
        for notice in peer.take_notices():
            device.tell(notice_message(notice))
        device.send(peer.take_mail())
