"""A simulated party whose texts pass through web/net/, which runs in Node on the same clock."""

import json
import math
import random
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from nertz.game.rules import Rules
from nertz.referee.setup import Length, Setup
from tools.public_relays import SIX
from tools.simulated_room.checks import check_agreement
from tools.simulated_room.network import Phone
from tools.simulated_room.party import Party


class Faults(NamedTuple):
    """The chances that a relay drops an event, repeats it, or lets later ones overtake it."""

    drop: float = 0
    repeat: float = 0
    delay: float = 0


@contextmanager
def bridge() -> Iterator[subprocess.Popen[bytes]]:
    """The Node process, which serves one party after another."""
    command = ["node", str(Path(__file__).with_name("bridge.mjs"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        yield node


class CarriedParty(Party):
    """The host's network allows a direct path. A guest's does not, until it is moved to one."""

    def __init__(
        self,
        node: subprocess.Popen[bytes],
        seed: int = 0,
        faults: Faults = Faults(),  # noqa: B008
        step_ms: int = 1,
    ) -> None:
        """What the transport has to tell is heard every `step_ms`. Long steps save much time."""
        super().__init__(seed)
        self.seen = set()
        self.counts = Counter[str]()
        self.slowed: set[str] = set()
        """The devices whose step now says that play is slowed."""
        self._node, self._step_ms = node, step_ms
        self._commands: list[list[object]] = []
        self._exchange_at = math.inf
        self._paths: defaultdict[str, bool | None] = defaultdict(lambda: None)
        self.command("start", SIX, seed, faults._asdict())

    def command(self, name: str, *values: object) -> None:
        """See bridge.mjs."""
        self._commands.append([self.now, name, *values])
        self._exchange_by(self.now + 1)

    def query(self, name: str) -> Any:
        self._commands.append([self.now, name])
        return self._exchange()

    def move(self, phone: Phone, allows_direct: bool) -> None:
        """Change network, which silently kills every socket and connection."""
        self.command("move", phone.name, allows_direct)

    def cut(self, phone: Phone, for_ms: int = 0) -> None:
        self.command("crash", phone.name)

    def switch_on(self, phone: Phone) -> None:
        super().switch_on(phone)
        self._connect(phone)

    def attend(self, phone: Phone) -> None:
        for link, text in phone.peer.take_mail():
            self.command(
                *(("send", phone.name, link, text) if text else ("drop", phone.name, link))
            )
        super().attend(phone)

    def _dial(self, phone: Phone) -> None:
        if phone.peer.host:
            self.command("allow_direct", phone.name)
        self._connect(phone)

    def _connect(self, phone: Phone) -> None:
        self.command("connect", phone.name, "host" if phone.peer.host else "guest", phone.trip)

    def _announce(self, phone: Phone) -> None:
        if phone.rank:
            self.command("announce", phone.name, phone.rank)

    def _exchange_by(self, time: float) -> None:
        time = math.ceil(time / self._step_ms) * self._step_ms
        if time < self._exchange_at:
            self._exchange_at = time
            self.later(time - self.now, self._exchange_if_due)

    def _exchange_if_due(self) -> None:
        if self.now == self._exchange_at:
            self._commands.append([self.now, "wait"])
            self._exchange()

    def _exchange(self) -> Any:
        assert self._node.stdin
        assert self._node.stdout
        self._node.stdin.write(json.dumps(self._commands).encode() + b"\n")
        self._node.stdin.flush()
        reply = json.loads(self._node.stdout.readline())
        self._commands, self._exchange_at = [], math.inf
        if "next" in reply:
            self._exchange_by(reply["next"])
        for name, *told in reply["told"]:
            phone = next(phone for phone in self.phones if phone.name == name)
            if phone.is_on:
                self._tell(phone, told)
        return reply.get("result")

    def _tell(self, phone: Phone, told: Sequence[Any]) -> None:
        peer, now = phone.peer, phone.now
        peer.advance(now)
        match told:
            case ["peer", link]:
                peer.connect(link, now)
            case ["path", link, is_carried]:
                self.counts["changes of path"] += bool(peer.host) and self._paths[link] is not None
                self._paths[link] = phone.is_carried = is_carried
                peer.set_path(link, is_carried, now)
            case ["text", link, text]:
                phone.received.append((self.now, text))
                peer.receive(link, text, now)
            case ["gone", link]:
                self.counts["links lost"] += not peer.host
                peer.disconnect(link, now)
            case ["step", step, is_slowed]:
                (self.slowed.add if is_slowed else self.slowed.discard)(phone.name)
                peer.set_step(step)
        self.attend(phone)


def check_rough_match(node: subprocess.Popen[bytes], seed: int, hands: int) -> Counter[str]:
    """Play with unreliable relays, changing networks and reloads, and check that all end alike."""
    luck = random.Random(seed)
    party = CarriedParty(node, seed, Faults(drop=0.05, repeat=0.1, delay=0.1), step_ms=100)
    rules = Rules(nertz_cards=luck.choice([5, 5, 9]), turn=luck.choice([3, 1]))
    trips = [luck.choice([10, 60, 200]) for _ in range(luck.randint(1, 3))]
    party.gather(trips, Setup(length=Length(None, hands), rules=rules))
    assert party.run(60_000, lambda: len(party.room.roster.seats) == len(party.phones))

    def mishap() -> None:
        phone, chance = luck.choice(party.phones), luck.random()
        if chance < 0.7:
            party.move(phone, bool(phone.peer.host) or phone.is_carried)
        elif chance < 0.8 and phone.is_on:
            party.reload(phone)
        else:
            relay = luck.randrange(3, len(SIX))
            party.command("behave", relay, luck.choice(["dead", "hangs", "swallows", "works"]))
        party.later(luck.randrange(4000, 20_000), mishap)

    mishap()
    for _ in range(hands):
        assert party.play_hand(), f"match {seed} hangs"
        check_agreement(party)
    traffic = party.query("traffic")
    assert not traffic["refusals"], f"match {seed} floods a relay"
    return party.counts + Counter(hands=hands, events=traffic["events"])
