"""The one door between the page and the game: a JSON text in, a JSON text out."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, TypedDict

from nertz.commands import obey
from nertz.json_text import check_size, compact, read_json
from nertz.messages import Message, reason
from nertz.page import embedding, waiting
from nertz.page.controls import Controls
from nertz.page.device import Device, News
from nertz.page.saves import Offer
from nertz.page.settings import Settings
from nertz.page.sitting import Frame
from nertz.page.visit import Visit
from nertz.referee.sight import Phase

if TYPE_CHECKING:
    from nertz.page.ledger import Ledger
    from nertz.page.room import RoomVisit
    from nertz.page.study import Study

MAX_COMMAND: Final = 100_000_000
"""Room for the largest statistics file, and the stored statistics beside it."""


class Refused(TypedDict):
    text: str
    """In English, for programmers."""
    message: Message


class Reply(News, total=False):
    id: int
    error: Refused
    """The command was refused, and nothing has changed."""
    answer: object
    frame: Frame | None
    wake: int | None
    """When to send "wake", on the page's clock."""
    settings: Settings
    """What the start screen and the options show, when that has changed."""
    offers: list[Offer]
    room: object
    """A ``RoomNews``, whose module loads only with a room."""


class App:
    """A command is ``{"id": N, "type": "handler.name", ...arguments}``, with N ever higher."""

    def __init__(self) -> None:
        self.device = Device()
        self.visit = Visit(self.device)
        self.room: RoomVisit | None = None
        self._last_id = 0
        self._shown_settings: Settings = {}
        self._scored: object = None

    @cached_property
    def ledger(self) -> "Ledger":
        from nertz.page.ledger import Ledger

        return Ledger(self.visit)

    @cached_property
    def study(self) -> "Study":
        from nertz.page.study import Study

        return Study(self.visit)

    def handle(self, text: str, now: int) -> str:
        """``now`` is this device's time, which a command has no say in."""
        self.device.now = max(self.device.now, now)
        if self.room:
            self.room.advance()
        if sitting := self.visit.tabletop.sitting:
            sitting.referee.advance(self.device.now)
        reply: Reply = {}
        kind = ""
        try:
            reply["id"], kind, arguments = _envelope(text)
            if reply["id"] <= self._last_id:
                raise ValueError(f"command {reply['id']} is repeated or out of order")
            self._last_id = reply["id"]
            reply["answer"] = self._obey(kind, arguments)
        except ValueError as error:
            reply["error"] = {"text": str(error), "message": reason(error)}
        if self.room:
            self.room.report(reply, kind, self._show)
        else:
            self._show(reply)
        return compact({**reply, **self.device.take_news()})

    def afterwards(self) -> str:
        """Return what the page should store, if anything. It must not delay a frame."""
        sitting = self.visit.tabletop.sitting
        if sitting and sitting.is_kept:
            sight = sitting.referee.sight()
            hand = sitting.name, sight.hand_index
            is_scored = sight.phase in (Phase.HAND_OVER, Phase.MATCH_OVER)
            if is_scored and hand != self._scored and sitting.record():
                self._scored = hand
                waiting.keep_finished(self.device, sitting)
                self.device.news["posts"] = embedding.reports(sitting)
        # After the result, which must be stored before the match's save goes.
        self.visit.tabletop.keep()
        if self.room:
            self.room.keep()
        news = self.device.take_news()
        return compact(news) if news else ""

    def _obey(self, kind: str, arguments: dict[str, Any]) -> object:
        handler, _, name = kind.partition(".")
        match handler:
            case "wake":
                return None
            case "table":
                sitting = self.visit.tabletop.sitting
                return sitting and obey(Controls(sitting, self.device.now), name, arguments)
            case "room" | "lobby":
                from nertz.page.room import RoomVisit

                self.room = self.room or RoomVisit(self.visit)
                return self.room.run(handler, name, arguments)
            case "embedding":
                return obey(embedding.Embedding(self.visit), name, arguments)
            case "visit" | "ledger" | "study":
                return obey(getattr(self, handler), name, arguments)
        raise ValueError(f"there is no command {kind[:40]!r}")

    def _show(self, reply: Reply) -> None:
        sitting, settings = self.visit.tabletop.sitting, self.visit.start_screen.shown
        if settings != self._shown_settings:
            reply["settings"] = self._shown_settings = settings
        reply["frame"] = sitting.next_frame(settings) if sitting else None
        reply["wake"] = sitting.referee.wake_at() if sitting else None
        if not sitting:
            reply["offers"] = self.visit.tabletop.saves.offers()


def _envelope(text: str) -> tuple[int, str, dict[str, Any]]:
    check_size(len(text), MAX_COMMAND, "the command")
    data = read_json(text, "the command")
    if not isinstance(data, dict) or type(data.get("id")) is not int:
        raise ValueError('a command must be an object with a number as its "id"')
    return data.pop("id"), str(data.pop("type", "")), data
