"""Which of a room's devices answer, and for how long the others have not."""

from collections.abc import Iterable
from typing import Final

from nertz.room.link import Link
from nertz.room.protocol import MISSING_MS, DeviceStatus

SILENT_MS: Final = 2000
"""After this long, the table marks a player as silent. Over relays it takes twice as long."""
OVERDUE_MS: Final = 20_000
"""How long the table waits for someone who is missing."""


class Attendance:
    """A device that does not answer is first silent, then missing, and at last overdue."""

    def __init__(self, now: int) -> None:
        self.now = now
        self.links: dict[str, Link] = {}
        """The link of each device that is connected."""
        self.stand_ins: set[str] = set()
        """The devices for which a computer plays until they are back."""
        self.has_missed_anyone = False
        self._missing_from: dict[str, int] = {}

    def take(self, devices: Iterable[str]) -> None:
        """Note who has fallen silent or come back. A hidden page is missing at once."""
        before, self._missing_from = self._missing_from, {}
        for device in devices:
            link, start = self.links.get(device), self.now + MISSING_MS
            if link and link.is_hidden:
                start = self.now
            elif link and link.is_ready:
                if link.unanswered_since is None:
                    continue
                start = link.unanswered_since + MISSING_MS
            self._missing_from[device] = start = min(start, before.get(device, start))
            self.has_missed_anyone |= start <= self.now
        self.stand_ins &= self._missing_from.keys()

    def miss(self, devices: Iterable[str], for_ms: int = 0) -> None:
        """Count these as missing for ``for_ms`` already, as when the host itself has been away."""
        for device in devices:
            self._missing_from[device] = self.now - for_ms
            if link := self.links.get(device):
                link.unanswered_since = self.now

    def is_here(self, device: str) -> bool:
        return device in self.links and not self.links[device].is_silent(self.now)

    def is_ready(self, device: str) -> bool:
        return self.is_here(device) and self.links[device].is_ready

    def is_silent(self, device: str) -> bool:
        is_carried = device in self.links and self.links[device].is_carried
        return self._has_been_missing(device, SILENT_MS * (1 + is_carried) - MISSING_MS)

    def is_missing(self, device: str) -> bool:
        return self._has_been_missing(device, 0)

    def is_overdue(self, device: str) -> bool:
        return self._has_been_missing(device, OVERDUE_MS)

    def status(self, device: str) -> DeviceStatus:
        if not self.is_here(device):
            return {"state": "absent", "connection": None}
        link = self.links[device]
        connection = link.connection(self.now)
        return {"state": "ready" if link.is_ready else "loading", "connection": connection}

    def _has_been_missing(self, device: str, ms: int) -> bool:
        return device in self._missing_from and self.now >= self._missing_from[device] + ms
