"""All that one device does in a room. It is always a guest, and perhaps the host as well."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final, TypedDict

from nertz.commands import conforms
from nertz.json_text import changed_or_cut, compact, pack, read_json, unpack
from nertz.referee.seating import Seating, seat_level
from nertz.referee.setup import Setup, SetupJson
from nertz.room.attendance import OVERDUE_MS
from nertz.room.guest import Guest, Identity
from nertz.room.hand import RoomHand, SavedHand
from nertz.room.host import HOME, Host
from nertz.room.presses import GuestInputs
from nertz.room.protocol import MISSING_MS, Mail, Notice
from nertz.room.room import NOBODY, Room
from nertz.room.roster import Roster, RosterJson

INVITING_MS: Final = 180_000
"""How long guests wait for a host before the first hand, who may be sending the link in a chat."""
SHORT_ID: Final = 8
MOST_REMOVED_ANNOUNCED: Final = 20
_WHAT: Final = "the saved room"


class _Hosting(TypedDict):
    setup: SetupJson
    """With its seed or position, which the roster leaves out."""
    standIns: list[str]
    hand: SavedHand | None


class _Saved(TypedDict):
    roster: RosterJson
    hosting: _Hosting | None


class Rank(TypedDict):
    """What a host announces, in case the room has two. The one with the higher rank stays host."""

    order: list[int]
    """Whether it has guests, how many hands it knows of, and how often the host has changed."""
    host: str
    removed: list[str]
    """The start of each removed device's id."""


class Peer:
    def __init__(
        self, identity: Identity, secret: str, now: int, seating: Seating = seat_level
    ) -> None:
        """It starts as a guest with no room. ``secret`` must be random, and new for each visit."""
        self.guest = Guest(identity, now)
        self.id = self.guest.id
        self.inputs = GuestInputs(self.guest)
        self.host: Host | None = None
        self._secret, self._seating = secret, seating
        self._step = ""
        self._is_reopening = False
        self._carried: set[str] = set()
        self._mail: list[Mail] = []

    @property
    def roster(self) -> Roster | None:
        """The room as this device last knew it."""
        return self.host.room.roster if self.host else self.guest.roster

    @property
    def may_carry_on(self) -> bool:
        """Whether this device may take over as host: it reaches the relays, and no host answers."""
        guest = self.guest
        is_alone = not (self.host or guest.link or guest.refusal) and self._step == "nobody"
        return is_alone and guest.roster is not None and guest.now >= self._offer_at()

    def open(self, setup: Setup) -> None:
        self._become_host(Roster(self.id, setup))

    def carry_on(self) -> None:
        """Become the host. The other devices bring the hands that this one has missed."""
        if self.may_carry_on and self.guest.roster:
            roster = Roster.from_json(self.guest.roster.to_json())
            old_host = roster.host
            roster.take_over(self.id)
            is_under_way = roster.has_begun and not (roster.scores.winners or self.is_reopening)
            self._become_host(roster, stand_ins=[old_host] if is_under_way else [])

    def reopen(self) -> None:
        """Open a kept room on a later day. Whoever arrives first hosts its lobby."""
        if self.host:
            self._step_down()
            self.guest.status = self.guest.hand_name = self.guest.result = None
        self._is_reopening = True

    @property
    def is_reopening(self) -> bool:
        return self._is_reopening and not self.guest.status

    def request(self, name: str, /, **fields: object) -> None:
        """Send one of ``LobbyRequests``. On the host's own device, a bad one is a ValueError."""
        self.guest.send(name, **fields)
        self.flush()

    def rank(self) -> str:
        """Return a ``Rank`` as text, or nothing if this device does not host."""
        return compact(self._rank(self.host.room)) if self.host else ""

    def meet_rival(self, text: str) -> None:
        """Step down for a higher host. This host's guests follow, and bring what they know.

        Anyone who has the code can announce, so the rival must be one that can have taken over.
        """
        try:
            theirs = read_json(text, "the announcement")
        except ValueError:
            return
        if not (self.host and conforms(theirs, Rank)):
            return
        room, rival = self.host.room, theirs["host"]
        if not room.may_have_rival(rival):
            return
        ours = self._rank(room)
        their_rank = self.id[:SHORT_ID] in theirs["removed"], theirs["order"], rival
        if their_rank > (rival[:SHORT_ID] in ours["removed"], ours["order"], self.id):
            self._step_down()

    def set_step(self, step: str) -> None:
        """Say how far the page's search for the room has got: see web/net/channel.js."""
        self._step = step
        if self.host:
            self.host.room.is_cut_off = step in ("no-relay", "blocked")
        elif self.is_reopening:
            self.carry_on()

    def set_path(self, link: str, is_carried: bool, now: int) -> None:
        """Say whether a link is carried over relays. It may come before ``connect``."""
        self._carried = self._carried | {link} if is_carried else self._carried - {link}
        if self.host:
            self.host.set_path(link, is_carried, now)
        elif link == self.guest.link:
            self.guest.set_path(is_carried)
        self.flush()

    def connect(self, link: str, now: int) -> None:
        if self.host:
            self.host.connect(link, now, link in self._carried)
        else:
            self.guest.connect(link, now)
            self.guest.set_path(link in self._carried)
        self.advance(now)

    def disconnect(self, link: str, now: int) -> None:
        self._carried.discard(link)
        if self.host:
            self.host.disconnect(link, now)
        self.guest.disconnect(link)
        self.flush()

    def receive(self, link: str, text: str, now: int) -> None:
        (self.host or self.guest).receive(link, text, now)
        self.flush()
        if self.host and self.host.room.host_was_removed:
            self._step_down()
            self.guest.refusal = "removed"

    def advance(self, now: int) -> None:
        if self.host and now >= self.host.wake_at():
            self.host.advance(now)
        self.flush()
        self.guest.advance(now)
        self.flush()

    def wake_at(self) -> int | None:
        if self.host:
            return self.host.wake_at()
        times = (self.guest.wake_at(), self._offer_at())
        return min((time for time in times if time and time > self.guest.now), default=None)

    def flush(self) -> None:
        """Carry texts between the host and its own player, until neither has more to say."""
        host, guest = self.host, self.guest
        self.inputs.catch_up()
        while guest.mail or (host and host.mail):
            if host and host.mail:
                link, text = host.mail.pop(0)
                if link == HOME and text:
                    guest.receive(HOME, text, host.room.now)
                    self.inputs.catch_up()
                    continue
            else:
                link, text = guest.mail.pop(0)
                if host and link == HOME and text:
                    host.receive(HOME, text, guest.now)
                    continue
            self._mail.append((link, text))

    def take_mail(self) -> list[Mail]:
        self.flush()
        mail, self._mail = self._mail, []
        return mail

    def take_notices(self) -> list[Notice]:
        notices, self.guest.notices = self.guest.notices, []
        return notices

    def save_version(self) -> object:
        """Return a value that changes whenever ``save`` would, and costs far less."""
        roster, room = self.roster, self.host and self.host.room
        hand = room and room.hand and (room.hand.name, len(room.hand.race.log))
        hosting = room and (hand, sorted(room.attendance.stand_ins))
        return roster and (roster.host, roster.revision, hosting)

    def save(self) -> str:
        """Return the room as text to store. Call it only once there is a ``roster``."""
        assert self.roster
        saved: _Saved = {"roster": self.roster.to_json(), "hosting": None}
        if self.host:
            room = self.host.room
            saved["hosting"] = {
                "setup": room.roster.setup.to_json(),
                "standIns": sorted(room.attendance.stand_ins),
                "hand": room.hand.to_json() if room.hand else None,
            }
        return pack(saved)

    def restore(self, text: str) -> None:
        """Load what ``save`` gave. If that fails, a ValueError says why, and nothing changes."""
        saved = unpack(text, _WHAT)
        if not conforms(saved, _Saved):
            raise changed_or_cut(_WHAT)
        roster, hosting = Roster.from_json(saved["roster"]), saved["hosting"]
        if self.id not in roster.devices:
            raise changed_or_cut(_WHAT)
        if hosting and roster.host == self.id:
            cards = Setup.from_json(hosting["setup"])
            roster.setup = replace(cards, rules=roster.setup.rules)
            now, kept = self.guest.now, hosting["hand"]
            hand = RoomHand.from_json(kept, now, self._seating) if kept else None
            self._become_host(roster, hand, hosting["standIns"])
        else:
            self.guest.roster = roster

    def _offer_at(self) -> int:
        guest = self.guest
        is_inviting = guest.roster and not (guest.roster.has_begun or guest.host_has_left)
        if self.is_reopening:
            return 0
        return guest.told_at + (INVITING_MS if is_inviting else MISSING_MS)

    def _rank(self, room: Room) -> Rank:
        roster = room.roster
        has_guests = any(room.attendance.is_ready(d) for d in roster.devices if d != self.id)
        removed = [m.id[:SHORT_ID] for m in roster.members.values() if m.gone == "removed"]
        order = [int(has_guests), roster.scores.length[0], roster.term]
        return {"order": order, "host": self.id, "removed": removed[-MOST_REMOVED_ANNOUNCED:]}

    def _become_host(
        self, roster: Roster, hand: RoomHand | None = None, stand_ins: Collection[str] = ()
    ) -> None:
        now = self.guest.now
        room = Room(roster, f"{self._secret}/{roster.revision}/{now}", now, self._seating)
        room.put_on_table(hand)
        if self.is_reopening:
            room.attendance.miss(roster.devices, for_ms=OVERDUE_MS)
        room.paused_by = NOBODY
        room.attendance.stand_ins.update(stand_ins)
        self.host = Host(room)
        self.host.connect(HOME, now)
        self.guest.connect(HOME, now)
        self.guest.set_path(False)
        self.flush()

    def _step_down(self) -> None:
        assert self.host
        self.host.drop_links()
        self.flush()
        self.guest.roster, self.host, self._step = self.host.room.roster, None, ""
        self.guest.disconnect(HOME)
        self.guest.lose_touch()
