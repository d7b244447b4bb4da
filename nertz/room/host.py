"""The host's side of every link: greetings, pings, and the delays that keep races fair.

The quicker player should win a race, not the better connection. So each link is delayed, half on
the way out and half on the way in, to match the slowest player's round trip. Computers are too.
"""

from contextlib import suppress
from typing import Final

from nertz.commands import command
from nertz.json_text import compact, unpack
from nertz.room.changes import Snapshot
from nertz.room.link import Link
from nertz.room.protocol import (
    FAIR_UP_TO_MS,
    MAX_DEVICES,
    MISSING_MS,
    VERSION,
    Mail,
    Why,
    deliver,
    device_id,
    heartbeat_ms,
    write,
)
from nertz.room.requests import Requests
from nertz.room.room import Room
from nertz.room.roster import Roster

TICK_MS: Final = heartbeat_ms(is_carried=False, is_playing=True)
HELLO_WITHIN_MS: Final = 15_000
MAX_REQUEST: Final = 3000
MAX_GREETING: Final = 30_000
"""A greeting holds a whole roster, packed."""
MAX_ROSTER: Final = 200_000
MAX_LINKS: Final = 3 * MAX_DEVICES
HOME: Final = "home"
"""The name of the link between the host and the player on its own device."""


class Host:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.mail: list[Mail] = []
        """To be sent, and then cleared, by the caller."""
        self.is_behind = False
        """Whether a device with a newer version has tried to join."""
        self.fair_up_to = FAIR_UP_TO_MS
        self._links: dict[str, Link] = {}
        """By name, including those that have not said hello yet."""
        self._greeted = room.attendance.links
        self._longest = 0
        self._tick_at = room.now
        self._snapshot: Snapshot | None = None

    def connect(self, name: str, now: int, is_carried: bool = False) -> None:
        if len(self._links) < MAX_LINKS:
            self._links.setdefault(name, Link(name, now, is_carried))
        else:
            self.mail.append((name, None))

    def set_path(self, name: str, is_carried: bool, now: int) -> None:
        if link := self._links.get(name):
            link.set_path(is_carried, now)
            self.advance(now)

    def disconnect(self, name: str, now: int) -> None:
        if link := self._links.pop(name, None):
            self._greeted.pop(link.device, None)
            self.advance(now)

    def drop_links(self) -> None:
        self.mail += [(name, None) for name in self._links if name != HOME]

    def receive(self, name: str, text: str, now: int) -> None:
        """Act on a text. A guest's bad one is ignored; the host's own raises a ValueError."""
        if now >= self.wake_at():
            self.advance(now)
        if (link := self._links.get(name)) is None:
            return
        self._catch_up(now)
        if not link.count_message(now) and name != HOME:
            link.has_lost_some = True
            return
        try:
            if link.is_ready:
                requests = Requests(self.room, link, link.padding(self._longest))
                kind = deliver(requests, text, MAX_REQUEST)
            else:
                kind = deliver(Greeting(self, link), text, MAX_GREETING)
        except ValueError:
            if name == HOME:
                raise
            kind = None
        # Most texts are heartbeats, which can wait for the next tick.
        if kind != "pong" or self.room.attendance.is_silent(link.device):
            self.advance(now)

    def advance(self, now: int) -> None:
        self._catch_up(now)
        room = self.room
        for device in self._greeted.keys() - room.roster.devices:
            member = room.roster.members.get(device)
            self.refuse(self._greeted[device], (member and member.gone) or "full")
        room.settle()
        playing = room.hand.devices if room.hand else []
        trips = (self._greeted[d].trip or 0 for d in playing if d in self._greeted)
        self._longest = min(self.fair_up_to, max(trips, default=0))
        if room.hand:
            room.hand.delay_computers(self._longest)
        self._snapshot = snapshot = Snapshot(room, self._snapshot)
        room.notices.clear()
        for link in self._greeted.values():
            self._tell(link, snapshot)
        if room.now >= self._tick_at:
            self._tick()

    def wake_at(self) -> int:
        links, hand = self._greeted.values(), self.room.hand
        times = [held[0][0] for link in links for held in (link.moves, link.outbox) if held]
        if hand and (time := hand.wake_at()) is not None:
            times.append(time)
        return min([self._tick_at, *times])

    def greet(self, link: Link, token: str, name: str, screen: bool, is_ready: bool) -> None:
        room, device = self.room, device_id(token)
        old = self._greeted.get(device, link)
        is_own = link.device in ("", device) and (device == room.roster.host) == (link.name == HOME)
        if not is_own or link.opened_at < old.opened_at:
            self.refuse(link, "elsewhere")
            return
        if is_ready:
            room.meet(device, _read_roster(link.roster_text))
        if why := room.admit(device, name, screen):
            self.refuse(link, why)
            return
        if old is not link:
            self.refuse(old, "elsewhere")
        link.device, link.is_ready, link.roster_text = device, is_ready, None
        self._greeted[device] = link
        room.practising.discard(device)
        if room.hand:
            room.hand.hold_for(device, ())

    def refuse(self, link: Link, why: Why) -> None:
        self.mail += [(link.name, write("refused", why=why)), (link.name, None)]
        del self._links[link.name]
        self._greeted.pop(link.device, None)

    def _catch_up(self, now: int) -> None:
        """Make the moves that were held back until now, in their order among the computers'."""
        room, links = self.room, self._greeted.values()
        now, slept = max(room.now, now), now - room.now
        while due := [link for link in links if link.moves and link.moves[0][0] <= now]:
            link = min(due, key=lambda link: link.moves[0][0])
            time, sent = link.moves.popleft()
            room.advance(time)
            # A last card that arrives after a silence waits a moment. If it was the host that
            # stalled, the others' earlier moves are just arriving too.
            earliest = time if link.stall_ended_at is None else link.stall_ended_at + FAIR_UP_TO_MS
            if room.hand and time < earliest and room.hand.is_last_card(sent):
                link.moves.appendleft((earliest, sent))
            elif room.hand:
                room.hand.judge(link.device, sent)
        room.advance(now)
        if slept > MISSING_MS + TICK_MS:
            room.attendance.miss(set(room.roster.devices) - {room.roster.host})

    def _tell(self, link: Link, snapshot: Snapshot) -> None:
        """A page whose engine is still loading is told only who is there."""
        room, now = self.room, self.room.now
        if not link.is_ready:
            here = [d for d in room.roster.devices if room.attendance.is_here(d)]
            names = [room.roster.members[device].name for device in here]
            if names != link.told.get("names"):
                link.told["names"] = names
                link.outbox.append((now, write("waiting", names=names)))
        elif fields := snapshot.changes_for(link):
            link.changes_sent += 1
            text = write("changes", number=link.changes_sent, wait=self._longest, **fields)
            link.outbox.append((now + link.padding(self._longest), text))
        while link.outbox and link.outbox[0][0] <= now:
            self.mail.append((link.name, link.outbox.popleft()[1]))
            link.note_sent(now)

    def _tick(self) -> None:
        room, now = self.room, self.room.now
        self._tick_at = now + TICK_MS
        is_playing = bool(room.hand and room.hand.takes_moves)
        due = [link for link in self._greeted.values() if link.needs_ping(now, is_playing)]
        # One event on a relay serves all carried links, so they are pinged together.
        any_is_carried = any(link.is_carried and not link.is_silent(now) for link in due)
        for link in list(self._links.values()):
            if link in due or (any_is_carried and link.is_carried and link.device):
                link.ping(word := room.new_secret()[:12], now)
                self.mail.append((link.name, write("ping", word=word)))
            if link.has_lost_some:
                link.has_lost_some = False
                self.mail.append((link.name, write("repeat")))
            if not link.device and now - link.opened_at > HELLO_WITHIN_MS:
                self.mail.append((link.name, None))
                del self._links[link.name]


class Greeting:
    """What a device may send while its engine loads. The engine then says hello again."""

    def __init__(self, host: Host, link: Link) -> None:
        self._host, self._link = host, link

    @command
    def introduce(self, roster: str | None, hidden: bool) -> None:
        """It precedes an engine's hello, and holds what hello cannot: that never gains a field."""
        self._link.roster_text, self._link.is_hidden = roster, hidden

    @command
    def hello(self, version: int, token: str, name: str, screen: bool, ready: bool) -> None:
        if version != VERSION:
            self._host.is_behind |= version > VERSION
            self._host.refuse(self._link, "update" if version < VERSION else "host-update")
        elif ready or not self._link.device:
            self._host.greet(self._link, token, name, screen, ready)

    @command
    def goodbye(self, token: str) -> None:
        """A guest who left while the host was away connects once more, to say so."""
        self._host.room.remove(device_id(token), "left")
        self._host.refuse(self._link, "left")

    @command
    def pong(self, word: str) -> None:
        self._link.pong(word, self._host.room.now)


def _read_roster(text: str | None) -> Roster | None:
    with suppress(ValueError):
        roster = Roster.from_json(data := unpack(text or "", "the roster"))
        # The merged roster is sent to everyone, so it must stay well within what they can read.
        if len(compact(data)) <= MAX_ROSTER and max(roster.revision, *roster.scores.length) < 2**50:
            return roster
    return None
