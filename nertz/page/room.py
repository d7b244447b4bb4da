"""This tab in a room: the page's commands, and what the page is to send, draw and store."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final, NotRequired, TypedDict
from urllib.parse import urlencode

from nertz.commands import command, commands_of, conforms, obey
from nertz.formats import SAVED_ROOM
from nertz.json_text import compact, read_json
from nertz.page import address
from nertz.page.room_sitting import RoomSitting
from nertz.page.visit import Visit
from nertz.present.lobby import RoomScreen, notice_message, room_screen
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import Setup
from nertz.room.guest import Identity
from nertz.room.peer import Peer
from nertz.room.requests import LobbyRequests
from nertz.room.roster import Roster

if TYPE_CHECKING:
    from nertz.page.app import Reply

PREFIX: Final = "room:"
KEPT_MS: Final = 7 * 24 * 3600_000
_UNASKED: Final = ("wake", "room.heard")
_WHAT: Final = "the saved room"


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


class Letter(TypedDict):
    link: str
    text: str | None
    """With none, the link is to be dropped."""


class RoomNews(TypedDict, total=False):
    mail: list[Letter]
    screen: RoomScreen | None
    """None when this tab has left the room."""


class RoomVisit:
    def __init__(self, visit: Visit) -> None:
        self.peer: Peer | None = None
        self._visit, self._device = visit, visit.device
        self._news: RoomNews = {}
        self._sitting: RoomSitting | None = None
        self._screen: RoomScreen | None = None
        self._drawn: object = None
        self._saved_at: object = None
        self._followed: object = None

    def run(self, handler: str, name: str, arguments: dict[str, Any]) -> object:
        """Run a "room" command here, or pass a "lobby" command on to the host."""
        if handler == "room":
            return obey(self, name, arguments)
        if name not in commands_of(LobbyRequests):
            raise ValueError(f"there is no command {name[:40]!r}")
        if self.peer:
            self.peer.request(name, **arguments)
        return None

    @command
    def enter(self, key: str, ticket: Ticket) -> None:
        """Open a room, join one, or take up one that is saved. ``key`` is where it is stored."""
        device, visit = self._device, self._visit
        identity = Identity(ticket["token"], ticket["name"], ticket["screen"])
        peer = Peer(identity, device.fresh_secret(), device.now)
        if "text" in ticket:
            try:
                peer.restore(SAVED_ROOM.upgrade(ticket, _WHAT)["text"])
            except ValueError as error:
                device.stored.setdefault(key, "")
                device.set_aside(key, "match", error)
        elif ticket["hosts"]:
            peer.open(visit.start_screen.setup("computer"))
        visit.begin(None)
        self.peer, self._key, self._ticket = peer, key, ticket
        self._sitting = self._screen = self._saved_at = self._followed = None
        self._forget_old_rooms()

    @command
    def connected(self, link: str) -> None:
        if self.peer:
            self.peer.connect(link, self._device.now)

    @command
    def heard(self, link: str, text: str) -> None:
        if self.peer:
            self.peer.receive(link, text, self._device.now)

    @command
    def lost(self, link: str) -> None:
        if self.peer:
            self.peer.disconnect(link, self._device.now)

    @command
    def rival(self, rank: str) -> None:
        if self.peer:
            self.peer.meet_rival(rank)

    @command
    def path(self, link: str, is_carried: bool) -> None:
        if self.peer:
            self.peer.set_path(link, is_carried, self._device.now)

    @command
    def step(self, step: str) -> None:
        if self.peer:
            self.peer.set_step(step)

    @command
    def hide(self, hidden: bool) -> None:
        if self.peer:
            self.peer.guest.set_hidden(hidden)

    @command
    def carry_on(self) -> None:
        if self.peer:
            self.peer.carry_on()

    @command
    def leave(self, for_good: bool) -> None:
        """A host's room stays saved. A guest keeps only its token, to be known if it comes back."""
        if not (peer := self.peer):
            return
        if for_good and not peer.host:
            self._store(peer, None)
        self._take_mail(peer)
        self.peer, self._news["screen"] = None, None
        self._visit.start_screen.forget_link()
        if self._visit.tabletop.sitting is self._sitting:
            self._visit.tabletop.put(None)

    def advance(self) -> None:
        if self.peer:
            self.peer.advance(self._device.now)

    def report(self, reply: "Reply", kind: str, show: "Callable[[Reply], None]") -> None:
        """Fill in the reply to a command of this kind. ``show`` adds the table to it."""
        if self._visit.tabletop.sitting is not self._sitting:
            self.leave(for_good=False)  # something else has been put on the table
        if peer := self.peer:
            self._follow_settings(peer)
            self._take_mail(peer)
            self._lay_table(peer)
            for notice in peer.take_notices():
                self._device.tell(notice_message(notice))
            if (screen := room_screen(peer)) != self._screen:
                self._news["screen"] = self._screen = screen
        if not peer or self._table_has_changed(peer) or kind not in _UNASKED:
            show(reply)
        if peer:
            self._take_mail(peer)
            reply["wake"] = peer.wake_at()
        if self._news:
            reply["room"], self._news = self._news, {}

    def keep(self) -> None:
        peer = self.peer
        if peer and (version := peer.save_version()) and version != self._saved_at:
            self._saved_at = version
            self._store(peer, peer.save())

    def _store(self, peer: Peer, text: str | None) -> None:
        ticket = self._ticket.copy()
        ticket.pop("text", None)
        ticket["hosts"], ticket["screen"] = bool(peer.host), peer.guest.identity.screen
        ticket["time"], saved = self._device.time, {"text": text} if text else {}
        self._device.write(self._key, compact({**ticket, **SAVED_ROOM.stamp(), **saved}))

    def _take_mail(self, peer: Peer) -> None:
        if mail := peer.take_mail():
            self._news.setdefault("mail", []).extend({"link": to, "text": it} for to, it in mail)

    def _table_has_changed(self, peer: Peer) -> bool:
        """Most of what a room says is a heartbeat, which is not worth a frame."""
        guest = peer.guest
        shown = guest.hand_name and (guest.sight(), guest.seats, guest.status, len(guest.events()))
        before, self._drawn = self._drawn, (self._sitting, self._screen, shown)
        return before != self._drawn or bool(peer.inputs.notes)

    def _lay_table(self, peer: Peer) -> None:
        guest = peer.guest
        if guest.hand_name != (self._sitting and self._sitting.name):
            self._sitting = RoomSitting(peer, guest.hand_name) if guest.hand_name else None
            self._visit.tabletop.put(self._sitting)

    def _follow_settings(self, peer: Peer) -> None:
        """The host sets the game in the start screen's own forms, which show the room's."""
        screen = self._visit.start_screen
        if not (peer.host and not peer.host.room.hand_in_play):
            return
        lobby = peer.host.room.roster
        if screen.chosen and self._followed:
            game = screen.setup("computer")
            length = None if lobby.is_mid_match else str(game.length)
            peer.request("set_game", length=length, rules=game.rules.to_dict(), pace=game.pace)
        elif self._followed == _terms(lobby):
            return
        self._followed = _terms(lobby)
        seats = seated(PERSON, *[Setup().players[1]] * max(1, len(lobby.seats) - 1))
        screen.forget_link()
        screen.follow(urlencode(address.write(replace(lobby.setup.without_cards(), seats=seats))))

    def _forget_old_rooms(self) -> None:
        device = self._device
        for key in device.stored_names(PREFIX):
            try:
                ticket = read_json(device.stored[key], _WHAT)
            except ValueError:
                ticket = None
            if (
                key != self._key
                and conforms(ticket, Ticket)
                and ticket["time"] < device.time - KEPT_MS
            ):
                device.write(key, None)


def _terms(lobby: Roster) -> object:
    return lobby.setup, len(lobby.seats)
