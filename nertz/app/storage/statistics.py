"""The statistics, which the page keeps as one text in IndexedDB and shows the engine on demand."""

from typing import Final, TypedDict

from nertz.app.device import Device
from nertz.app.storage.results import PREFIX
from nertz.json_text import compact
from nertz.learn.highlights import highlights
from nertz.learn.results import Results
from nertz.messages import Message, reason, say

HIGHLIGHTS: Final = "highlights"
"""In localStorage, for the page alone. It is written anew whenever the statistics are read."""


class Update(TypedDict):
    """What to do with the stored text, before ``stored`` is sent with the receipt."""

    text: str | None
    """Its new value, if it has changed."""
    unreadable: Message | None
    """The old value is to be set aside, with this message."""
    earlierUnreadable: Message | None
    """The same for the earlier text, which is otherwise to be emptied."""
    receipt: int


class StoredStatistics:
    def __init__(self, device: Device) -> None:
        self.results = Results()
        """The statistics as they were last seen, with all that waits to be stored."""
        self._device = device
        self._text: str | None = None
        """Those results as text, so that the same text need not be parsed again."""
        self._imported: list[Results] = []
        self._receipt = 0
        self._offered: tuple[list[str], int] = [], 0
        """The waiting results, and the number of imports, that the latest receipt is for."""

    def read(self, text: str, earlier: str | None) -> Update:
        """Take in the stored text, and add what waits to be stored.

        ``earlier`` is what version 1 stored, under a key of its own.
        """
        unreadable = earlier_unreadable = None
        if text != self._text:
            self.results, unreadable = _parsed(text)
        if earlier:
            results, earlier_unreadable = _parsed(earlier)
            self.results.merge(results)
        for file in self._imported:
            self.results.merge(file)
        waiting = self._device.stored_names(PREFIX)
        self._take_in(waiting)
        hands, today = self.results.hands, self._device.today
        self._device.write(HIGHLIGHTS, compact(highlights(hands, today)) if hands else None)
        changed = waiting or self._imported or earlier or unreadable
        self._text = str(self.results) if changed else text
        self._receipt, self._offered = self._receipt + 1, (waiting, len(self._imported))
        return {
            "text": self._text if changed else None,
            "unreadable": unreadable,
            "earlierUnreadable": earlier_unreadable,
            "receipt": self._receipt,
        }

    def stored(self, receipt: int) -> None:
        if receipt == self._receipt:
            self._receipt += 1
            waiting, imported = self._offered
            del self._imported[:imported]
            for name in waiting:
                self._device.write(name, None)

    def bring_in(self, file: str) -> int:
        """Import a file, and return how many hands were new. The next ``read`` stores them."""
        brought, before = Results.from_file(file), len(self.results.hands)
        brought.check_replays()
        self.results.merge(brought)
        self._imported.append(brought)
        return max(0, len(self.results.hands) - before)

    def erase(self) -> None:
        """Forget what waits to be stored. The page erases the rest."""
        self.results, self._text, self._imported = Results(), None, []
        for name in self._device.stored_names(PREFIX):
            self._device.write(name, None)

    def _take_in(self, names: list[str]) -> None:
        waiting = []
        for name in names:
            try:
                waiting.append(Results.from_file(self._device.stored[name]))
            except ValueError as error:
                self._device.set_aside(name, "result", error)
        for results in sorted(waiting, key=lambda each: [hand.at for hand in each.hands]):
            self.results.add(results)


def _parsed(text: str) -> tuple[Results, Message | None]:
    try:
        return Results.parse(text), None
    except ValueError as error:
        return Results(), say("stored.aside", what="statistics", reason=reason(error))
