"""The engine as the page sees it: a command goes in as JSON, and a reply comes out as JSON."""

from typing import Any, Final, TypedDict

from nertz.app.device import Effects
from nertz.app.screen import present
from nertz.app.state import State
from nertz.app.update import store, update
from nertz.json_text import check_size, compact, read_json
from nertz.messages import Message, reason
from nertz.present.batches import Batches
from nertz.present.screen import Frame, Offer, Screen, ShownSettings

MAX_COMMAND: Final = 100_000_000
"""Room for the largest statistics file, and the stored statistics beside it."""
_ROUTINE: Final = ("wake", "room.heard")
"""Nobody waits for the answer to these, so it has a frame only when one is due."""


class Refused(TypedDict):
    text: str
    """In English, for programmers."""
    message: Message


class Reply(Effects, total=False):
    id: int
    error: Refused
    """The command was refused, and nothing has changed."""
    answer: object
    wake: int | None
    """When to send "wake", on the page's clock."""
    frame: Frame | None
    settings: ShownSettings
    offers: list[Offer]
    room: object


class App:
    """A command is ``{"id": N, "type": "group.name", ...arguments}``, with N ever higher."""

    def __init__(self) -> None:
        self.state = State()
        self._last_id = 0
        self._batches = Batches()

    def handle(self, text: str, now: int) -> str:
        """Update the state, work out the screen, and reply with what the page is to do."""
        state, batches = self.state, self._batches
        reply: Reply = {}
        try:
            reply["id"], kind, arguments = self._read(text)
        except ValueError as error:
            return compact({"error": _refused(error)})
        try:
            reply["answer"] = update(state, kind, arguments, now)
        except ValueError as error:
            reply["error"] = _refused(error)
        screen = present(state)
        reply.update(_changes(state.shown, screen, kind))
        state.shown = screen
        batches.add(screen.frame)
        if kind not in _ROUTINE or batches.is_due(state.device.now):
            reply["frame"] = batches.take(state.device.now)
        wakes = [time for time in (state.wake_at(), batches.due) if time is not None]
        reply["wake"] = min(wakes, default=None)
        return compact({**reply, **state.device.take_effects()})

    def afterwards(self) -> str:
        """Return what the page should store, if anything. It comes second, to delay no frame."""
        # A match's save waits with its frame.
        if self._batches.due is None or not self.state.playing:
            store(self.state)
        effects = self.state.device.take_effects()
        return compact(effects) if effects else ""

    def _read(self, text: str) -> tuple[int, str, dict[str, Any]]:
        check_size(len(text), MAX_COMMAND, "the command")
        data = read_json(text, "the command")
        if not isinstance(data, dict) or type(data.get("id")) is not int:
            raise ValueError('a command must be an object with a number as its "id"')
        if data["id"] <= self._last_id:
            raise ValueError(f"command {data['id']} is repeated or out of order")
        self._last_id = data.pop("id")
        return self._last_id, str(data.pop("type", "")), data


def _refused(error: ValueError) -> Refused:
    return {"text": str(error), "message": reason(error)}


def _changes(shown: Screen, screen: Screen, kind: str) -> Reply:
    """Return the parts of the screen, other than the table, that the page has to draw."""
    changes: Reply = {}
    # The page shows a change at once, so it must hear of one that is refused.
    if screen.settings and (screen.settings != shown.settings or kind == "settings.change"):
        changes["settings"] = screen.settings
    if screen.offers is not None and screen.offers != shown.offers:
        changes["offers"] = screen.offers
    if screen.room != shown.room:
        changes["room"] = screen.room
    return changes
