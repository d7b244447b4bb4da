"""Two players reach for one place in the middle, which opens for both at once."""

import random
from typing import Literal, NamedTuple

from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players import Player, Speed
from nertz.referee.inputs import Touch
from nertz.referee.seat import PERSON, seated
from nertz.referee.session import BEATS, OPENING_BEAT_MS
from nertz.referee.setup import ONE_HAND, Setup
from nertz.room.protocol import FAIR_UP_TO_MS
from tools.simulated_room.network import Network, Phone

COUNTDOWN_MS = BEATS * OPENING_BEAT_MS
REACTION_MS = 400
SPREAD_MS = 40
"""A reaction takes up to so much more or less."""


class Racer(NamedTuple):
    link: int | Literal["host", "computer"]
    """A guest's round trip."""
    quicker_by: int = 0
    lies_by: int = 0
    frozen_for: int = 0
    """How long the first racer's page freezes, until the countdown ends."""


class _Opener:
    """A computer that plays its ace and then its other nertz card, if that fits."""

    def choose(self, view: View) -> Move | None:
        return Move("N", "F") if Move("N", "F") in view.legal_moves() else None


def _seating(level: str, seed: int) -> tuple[Player, Speed]:
    return _Opener(), Speed(REACTION_MS, SPREAD_MS / REACTION_MS)


def race_position(*nertz_piles: str) -> dict[str, object]:
    """Nobody is stuck, for all have an empty work pile."""
    rest = {"work": ["KS", "KH", "KC", ""], "stock": "", "waste": ""}
    return {"seats": [{"nertz": nertz, **rest} for nertz in nertz_piles], "foundations": []}


def first_wins(first: Racer, second: Racer, seed: int, is_fair: bool = True) -> bool:
    """A computer plays an ace, and both racers hold the two. ``is_fair`` evens out their delays."""
    people = [racer for racer in (first, second) if racer.link != "computer"]
    opener = "QD AH" if len(people) == 2 else "QD 2H AH"
    position = race_position(*["QD 2H"] * len(people), opener)
    game = Setup(seated(*[PERSON] * (len(people) + 1)), ONE_HAND, position=position)
    network = Network(seed, jitter=0.1, seating=_seating)
    host = network.add("Host", screen=all(racer.link != "host" for racer in people), game=game)
    network.host.fair_up_to = FAIR_UP_TO_MS if is_fair else 0
    phones = [
        network.add(f"Guest {number}", racer.link) if isinstance(racer.link, int) else host
        for number, racer in enumerate(people)
    ]
    for phone, racer in zip(phones, people, strict=True):
        phone.lateness = racer.lies_by
    network.run(1500)
    host.ask("add_computer", level="medium")
    if frozen_for := first.frozen_for:
        network.run(2000 + seed * 37 % 500)  # so that it begins anywhere between two pings
        network.later(max(0, COUNTDOWN_MS - frozen_for), network.freeze, phones[0], frozen_for)
        network.run(max(0, frozen_for - COUNTDOWN_MS))
    host.ask("start")
    luck, waiting = random.Random(seed), dict(zip(phones, people, strict=True))

    def react() -> bool:
        for phone in [p for p in waiting if p.guest.hand_name and p.guest.sight().view.foundations]:
            ms = REACTION_MS - waiting.pop(phone).quicker_by + luck.randint(-SPREAD_MS, SPREAD_MS)
            network.later(ms, _press, phone)
        return bool(network.room.hand and sum(network.room.hand.race.hand.up) == 2)

    assert network.run(10_000, react)
    hand = network.room.hand
    assert hand
    winner = hand.players[hand.race.hand.foundations[0].owners[1]][0].device
    return winner == (None if first.link == "computer" else phones[0].peer.id)


def _press(phone: Phone) -> None:
    seat = phone.guest.seats[0]
    phone.peer.advance(phone.now)
    phone.peer.inputs.key(Touch(seat, "N", f"2H{seat}", ready=True))
    phone.network.attend(phone)


def share_won(first: Racer, second: Racer, races: int, is_fair: bool = True) -> float:
    return sum(first_wins(first, second, seed, is_fair) for seed in range(races)) / races
