"""A room's hand at this device's table."""

from contextlib import suppress
from dataclasses import replace

from nertz.messages import say
from nertz.page.room_status import is_slow, own_device
from nertz.page.settings import Settings
from nertz.page.sitting import Frame, Sitting
from nertz.record import Record
from nertz.room.peer import Peer


class RoomSitting(Sitting):
    def __init__(self, peer: Peer, name: str) -> None:
        super().__init__(peer.guest, peer.guest.seats, name)
        self.inputs = peer.inputs
        self._peer, self._guest = peer, peer.guest
        self._knows_it_is_slow = False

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
        frame, room = super().next_frame(options), self._guest.room
        screens = (each for each in room["devices"] if each["screen"]) if room else ()
        frame["mayHideRivals"] = bool(frame["own"]) and any(screens)
        frame["handOnly"] = frame["mayHideRivals"] and not options["showRivals"]
        frame["about"].insert(0, say("room.about"))
        if (own := own_device(self._peer)) and not (own["seated"] or own["screen"]):
            frame["rules"].append(say("room.watching"))
        if frame["open"] and frame["own"] and is_slow(self._peer) and not self._knows_it_is_slow:
            self._knows_it_is_slow = True
            frame["tips"].append({"seat": frame["own"][0], "text": say("room.slow")})
            frame["said"].append(say("room.slow"))
        return frame
