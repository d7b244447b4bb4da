"""Devices joined by links that have delay and jitter, and that can stall, break or repeat a text.

It does for each device what its page would: it dials, announces, sets timers and says goodbye.
"""

import heapq
import random
from collections import deque
from collections.abc import Callable
from typing import Any

from nertz.referee.seating import Seating, seat_level
from nertz.referee.setup import Setup
from nertz.room.guest import Guest, Identity
from nertz.room.host import Host
from nertz.room.peer import Peer
from nertz.room.protocol import Notice, write
from nertz.room.room import Room

DIAL_MS = 800
RETRY_MS = 100
LINK_TIMEOUT_MS = 20_000
ANNOUNCE_MS = 5000


class Phone:
    """A device, with a clock of its own, a link to a host, and what it has stored."""

    def __init__(self, network: "Network", name: str, trip: int, screen: bool) -> None:
        self.network, self.name, self.trip = network, name, trip
        self.random = random.Random(f"{network.seed} {name}")
        self.identity = Identity(f"token of {name}", name, screen)
        self.lateness = 0
        """How long it delays its answer to a ping, to seem farther away."""
        self.is_on = self.is_online = True
        self.is_carried = False
        self.stalled_until = self.frozen_until = 0
        """A stall holds up its texts. A freeze stops its page as well."""
        self.link: str | None = None
        self.received: list[tuple[int, str]] = []
        self.notices: list[Notice] = []
        self.wakes_at: int | None = None
        self.rank = ""
        self.stored: str | None = None
        self.load()

    def load(self, stored: str | None = None) -> None:
        self.clock_ahead = self.random.randrange(10**6)
        secret = f"secret {self.random.getrandbits(128):x}"
        self.peer = Peer(self.identity, secret, self.now, self.network.seating)
        if stored:
            self.peer.restore(stored)

    @property
    def now(self) -> int:
        return self.network.now + self.clock_ahead

    @property
    def guest(self) -> Guest:
        return self.peer.guest

    @property
    def is_awake(self) -> bool:
        return self.is_on and self.network.now >= self.frozen_until

    def ask(self, request: str, /, **fields: object) -> None:
        self.peer.advance(self.now)
        self.peer.request(request, **fields)
        self.network.attend(self)


class Network:
    def __init__(
        self, seed: int = 0, jitter: float = 0, doubling: float = 0, seating: Seating = seat_level
    ) -> None:
        """A text takes half a round trip, give or take ``jitter`` of that."""
        self.seed, self.jitter, self.doubling, self.seating = seed, jitter, doubling, seating
        self.now = 0
        self.phones: list[Phone] = []
        self.walls: set[frozenset[Phone]] = set()
        """The pairs of phones that cannot reach each other."""
        self.sent: list[tuple[int, Phone, str]] = []
        """All that a host has sent, when, and to whom."""
        self._due: list[tuple[int, int, Callable[..., None], tuple[Any, ...]]] = []
        self._count = 0
        self._ends: dict[str, tuple[Phone, Phone]] = {}
        self._lanes: dict[tuple[str, Phone], deque[tuple[int, str | None]]] = {}
        """What is on its way to each end of each link, and when it is due."""

    @property
    def host(self) -> Host:
        return next(phone.peer.host for phone in self.phones if phone.is_on and phone.peer.host)

    @property
    def room(self) -> Room:
        return self.host.room

    def add(
        self, name: str, trip: int = 40, screen: bool = False, game: Setup | None = None
    ) -> Phone:
        """With a ``game`` the phone opens the room, and else it joins."""
        phone = Phone(self, name, trip, screen)
        self.phones.append(phone)
        if game:
            phone.peer.open(game)
            phone.rank = phone.peer.rank()
        self._dial(phone)
        self.attend(phone)
        self.later(ANNOUNCE_MS, self._keep_announcing, phone)
        return phone

    def later(self, ms: int, action: Callable[..., None], *arguments: object) -> None:
        self._count += 1
        heapq.heappush(self._due, (self.now + ms, self._count, action, arguments))

    def run(self, ms: int, until: Callable[[], object] = lambda: False) -> bool:
        """Let time pass, and return whether ``until`` came true in it."""
        end = self.now + ms
        while not until():
            if not self._due or self._due[0][0] > end:
                self.now = end
                return False
            self.now, _, action, arguments = heapq.heappop(self._due)
            action(*arguments)
        return True

    def reaches(self, one: Phone, other: Phone) -> bool:
        are_up = all(p.is_on and p.is_online and self.now >= p.stalled_until for p in (one, other))
        return are_up and not (self.walls and frozenset((one, other)) in self.walls)

    def cut(self, phone: Phone, for_ms: int = DIAL_MS) -> None:
        """Break the phone's links, with all that is on its way in them."""
        for link in self._links_of(phone):
            self._hang_up(link, for_ms)

    def stall(self, phone: Phone, ms: int) -> None:
        phone.stalled_until = self.now + ms

    def freeze(self, phone: Phone, ms: int) -> None:
        phone.frozen_until = self.now + ms

    def carry(self, phone: Phone, is_carried: bool) -> None:
        """Say that a guest's link has changed its path. Set its ``trip`` to match."""
        phone.is_carried = is_carried
        for end in self._ends.get(phone.link or "", ()):
            end.peer.set_path(phone.link or "", is_carried, end.now)
            self.attend(end)

    def switch_off(self, phone: Phone) -> None:
        if phone.is_on:
            phone.stored = phone.peer.save() if phone.peer.roster else None
            phone.is_on, phone.identity = False, phone.guest.identity
            self.cut(phone)

    def switch_on(self, phone: Phone) -> None:
        """Load the page again, with nothing but what it had stored."""
        if not phone.is_on:
            phone.load(phone.stored)
            phone.is_on, phone.frozen_until, phone.rank = True, 0, phone.peer.rank()
            self.later(200, self._announce, phone)
            self.attend(phone)

    def reload(self, phone: Phone, ms: int = 2000) -> None:
        self.switch_off(phone)
        self.later(ms, self.switch_on, phone)

    def leave(self, phone: Phone) -> None:
        """Press "Leave the room". A guest's page calls until it has told a host."""
        hosts = bool(phone.peer.host)
        for link in self._links_of(phone) if hosts else ():
            if self.reaches(*self._ends[link]):
                self._arrive(link, self._ends[link][1], write("goodbye"))
        self.switch_off(phone)
        if not hosts:
            phone.stored = None
            self.later(phone.trip // 2, self._say_goodbye, phone, phone.peer)

    def attend(self, phone: Phone) -> None:
        """Do what a page does after each call into its engine: post its texts and set its timer."""
        peer = phone.peer
        for link, text in peer.take_mail():
            if link in self._ends:
                self._post(phone, link, text)
        phone.notices += peer.take_notices()
        if (rank := peer.rank()) != phone.rank:
            if not (rank and phone.rank):
                self.later(0, self.cut, phone)  # in its new role the page connects afresh
            phone.rank = rank
            self.later(200, self._announce, phone)
        wake = peer.wake_at()
        if wake is not None and wake != phone.wakes_at:
            self.later(max(0, wake - phone.now), self._wake, phone, wake)
        phone.wakes_at = wake

    def _links_of(self, phone: Phone) -> list[str]:
        return [link for link, ends in self._ends.items() if phone in ends]

    def _hosts_for(self, phone: Phone) -> list[Phone]:
        hosts = (other for other in self.phones if other.peer.host and other.is_awake)
        return [other for other in hosts if other is not phone and self.reaches(phone, other)]

    def _wake(self, phone: Phone, wake: int) -> None:
        if phone.is_on and wake == phone.wakes_at:
            if not phone.is_awake:
                self.later(phone.frozen_until - self.now, self._wake, phone, wake)
                return
            phone.wakes_at = None
            phone.peer.advance(phone.now)
            self.attend(phone)

    def _announce(self, phone: Phone) -> None:
        for other in self._hosts_for(phone) if phone.rank and phone.is_awake else ():
            other.peer.advance(other.now)
            other.peer.meet_rival(phone.rank)
            self.attend(other)

    def _keep_announcing(self, phone: Phone) -> None:
        self.later(ANNOUNCE_MS, self._keep_announcing, phone)
        self._announce(phone)

    def _say_goodbye(self, phone: Phone, peer: Peer) -> None:
        if phone.peer is not peer:
            return  # it has joined again
        phone.is_on = True
        hosts, phone.is_on = self._hosts_for(phone), False
        for host in hosts[:1]:
            host.peer.connect(link := f"goodbye of {phone.name}", host.now)
            host.peer.receive(link, write("goodbye", token=phone.identity.token), host.now)
            self.attend(host)
        if not hosts:
            self.later(DIAL_MS, self._say_goodbye, phone, peer)

    def _dial(self, phone: Phone) -> None:
        if phone.link:
            return
        is_calling = phone.is_awake and not (phone.peer.host or phone.guest.refusal)
        hosts = self._hosts_for(phone) if is_calling else []
        if phone.is_awake:
            found = "connected" if hosts else "open" if phone.peer.host else "nobody"
            phone.peer.set_step(found if phone.is_online else "no-relay")
        if not hosts:
            self.later(DIAL_MS, self._dial, phone)
            return
        self._count += 1
        phone.link = link = f"link {self._count}"
        self._ends[link] = hosts[self._count % len(hosts)], phone
        self._lanes |= {(link, end): deque() for end in self._ends[link]}
        for end in self._ends[link]:
            end.peer.set_path(link, phone.is_carried, end.now)
            end.peer.connect(link, end.now)
            self.attend(end)

    def _hang_up(self, link: str, for_ms: int = DIAL_MS) -> None:
        host, guest = self._ends.pop(link)
        guest.link = None
        self.later(for_ms, self._dial, guest)
        for end in (host, guest):
            del self._lanes[link, end]
            if end.is_on:
                end.peer.disconnect(link, end.now)
                self.attend(end)

    def _post(self, sender: Phone, link: str, text: str | None) -> None:
        host, guest = self._ends[link]
        if text and sender is host:
            self.sent.append((self.now, guest, text))
        delay = round(guest.trip / 2 * (1 + self.jitter * guest.random.uniform(-1, 1)))
        if text and sender.lateness and '"pong"' in text:
            self.later(delay + sender.lateness, self._arrive, link, host, text)
        elif text is None and sender is guest:
            self.later(0, self._arrive, link, host, None)
        else:
            receiver = guest if sender is host else host
            lane = self._lanes[link, receiver]
            if not lane:
                self.later(delay, self._deliver, link, receiver)
            lane += [(self.now + delay, text)] * (1 + (guest.random.random() < self.doubling))

    def _deliver(self, link: str, receiver: Phone) -> None:
        """A link keeps its texts in order, and holds them while it is down."""
        if not (lane := self._lanes.get((link, receiver))):
            return
        if receiver.is_awake and self.reaches(*self._ends[link]):
            text = lane.popleft()[1]
            if lane:
                self.later(max(0, lane[0][0] - self.now), self._deliver, link, receiver)
            self._arrive(link, receiver, text)
        elif self.now - lane[0][0] > LINK_TIMEOUT_MS:
            self._hang_up(link)
        else:
            self.later(RETRY_MS, self._deliver, link, receiver)

    def _arrive(self, link: str, phone: Phone, text: str | None) -> None:
        if link not in self._ends:
            return
        if text is None:
            self._hang_up(link)
            return
        phone.received.append((self.now, text))
        phone.peer.advance(phone.now)
        phone.peer.receive(link, text, phone.now)
        self.attend(phone)
