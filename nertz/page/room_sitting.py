"""A room's hand at this device's table."""

from contextlib import suppress
from dataclasses import replace

from nertz.messages import say
from nertz.page.settings import Settings
from nertz.page.sitting import Frame, Sitting
from nertz.present.lobby import connection_warning
from nertz.record import Record
from nertz.room.peer import Peer


class RoomSitting(Sitting):
    def __init__(self, peer: Peer, name: str) -> None:
        super().__init__(peer.guest, peer.guest.seats, name)
        self.inputs = peer.inputs
        self._peer, self._guest = peer, peer.guest
        self._has_warned = False

    @property
    def counts(self) -> bool:
        return bool(self._guest.result and self._guest.result["counts"])

    def record(self) -> Record | None:
        if result := self._guest.result:
            with suppress(ValueError):
                record = Record.parse(result["record"])
                if record.players == self._guest.sight().setup.players:
                    return replace(record, seen_from=self._guest.seats, seen_as=self._guest.part)
        return None

    def next_frame(self, options: Settings) -> Frame:
        frame, guest = super().next_frame(options), self._guest
        roster, status = guest.roster, guest.status
        assert roster
        assert status
        has_screen = any(roster.members[device].screen for device in status["devices"])
        frame["mayHideRivals"] = bool(frame["own"]) and has_screen
        frame["handOnly"] = frame["mayHideRivals"] and not options["showRivals"]
        frame["silent"] = status["silentSeats"]
        frame["about"].insert(0, say("room.about"))
        if not (guest.id in roster.seated_devices or guest.identity.screen):
            frame["rules"].append(say("room.watching"))
        warning = connection_warning(self._peer)
        if frame["open"] and frame["own"] and warning and not self._has_warned:
            self._has_warned = True
            frame["tips"].append({"seat": frame["own"][0], "text": warning})
            frame["said"].append(warning)
        return frame
