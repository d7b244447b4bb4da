"""What carried play is like, under the virtual clock."""

import random
import subprocess
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from nertz.referee.inputs import Touch
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import ONE_HAND, Length, Setup
from nertz.referee.sight import Phase
from tools.simulated_relays.carried_party import CarriedParty
from tools.simulated_room.checks import check_agreement
from tools.simulated_room.network import Phone
from tools.simulated_room.races import REACTION_MS, SPREAD_MS, race_position

MINUTE = 60_000
REFUSAL = "rate-limited: for the rest of the day"


class TimedParty(CarriedParty):
    """Times each claim of a guest's, from the press until the host's answer."""

    press_ms = 700

    def __init__(self, node: subprocess.Popen[bytes], seed: int = 0, step_ms: int = 1) -> None:
        super().__init__(node, seed, step_ms=step_ms)
        self.answers: list[tuple[int, Phone, int]] = []
        """When each claim was answered, whose it was, and how long that took."""
        self._claims: defaultdict[Phone, set[tuple[int, int]]] = defaultdict(set)

    def attend(self, phone: Phone) -> None:
        super().attend(phone)
        if not phone.peer.host:
            claims = {(move.number, move.at) for move in phone.guest.pending if move.is_claim}
            answered = self._claims[phone] - claims
            self.answers += [(self.now, phone, phone.now - at) for _, at in answered]
            self._claims[phone] = claims


class MatchReport(NamedTuple):
    party: TimedParty
    traffic: dict[str, Any]
    stopped_ms: int
    """The time for which the table was paused on any device."""


def play_match(
    node: subprocess.Popen[bytes],
    guests: int,
    minutes: int,
    failures: Mapping[int, str],
    direct: int = 0,
) -> MatchReport:
    """At each minute in `failures`, one more working relay begins to behave so.

    The first `direct` guests have a direct path, with a round trip of 100 ms.
    """
    party, phases = TimedParty(node, step_ms=1 if direct else 5), Counter[bool]()
    party.gather([100] * guests, Setup(length=Length(None, 50)))
    for phone in party.phones[1 : 1 + direct]:
        party.command("allow_direct", phone.name)
    party.run(30_000)
    assert [not phone.is_carried for phone in party.phones[1:]] == [
        n < direct for n in range(guests)
    ]
    for relay, (minute, kind) in enumerate(failures.items(), 2):
        party.later(minute * MINUTE, party.command, "behave", relay, kind)

    def look() -> None:
        sights = (phone.guest.sight() for phone in party.phones if phone.guest.hand_name)
        phases[any(sight.phase == Phase.PAUSED for sight in sights)] += 100
        party.later(100, look)

    look()
    party.counts.clear()
    while party.now < minutes * MINUTE + 30_000:
        assert party.play_hand()
        check_agreement(party)
        party.counts["hands"] += 1
    return MatchReport(party, party.query("traffic"), phases[True])


def far_guest_wins(node: subprocess.Popen[bytes], seed: int, quicker_by: int) -> bool:
    """Direct guests at 200 and 20 ms race for the host's ace, while a carried guest plays too."""
    position = race_position("QD AH", "QD 2H", "QD 2H", "QD 9H")
    game = Setup(seated(*[PERSON] * 4), ONE_HAND, position=position)
    party, luck = CarriedParty(node, seed), random.Random(seed)
    host = party.add("Host", game=game)
    far, near = party.add("Far", 200), party.add("Near", 20)
    for phone in (far, near):
        party.command("allow_direct", phone.name)
    party.run(4000)
    carried = party.add("Carried")
    party.run(4000)
    assert [phone.is_carried for phone in (far, near, carried)] == [False, False, True]
    host.ask("start")
    party.run(10_000, lambda: host.guest.hand_name and host.guest.sight().takes_moves)
    party.run(luck.randrange(500, 1500))

    def press(phone: Phone, card: str) -> None:
        seat = phone.guest.seats[0]
        phone.peer.advance(phone.now)
        phone.peer.inputs.key(Touch(seat, "N", f"{card}{seat}", ready=True))
        party.attend(phone)

    press(host, "AH")
    reactions = {far: REACTION_MS - quicker_by, near: REACTION_MS}
    hand = party.room.hand
    assert hand

    def react() -> bool:
        for phone in [phone for phone in reactions if phone.guest.sight().view.foundations]:
            ms = reactions.pop(phone) + luck.randint(-SPREAD_MS, SPREAD_MS)
            party.later(ms, press, phone, "2H")
        return sum(hand.race.hand.up) == 2

    assert party.run(5000, react)
    return hand.race.hand.foundations[0].owners[1] in far.guest.seats
