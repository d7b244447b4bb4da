"""The animal ladder. It depends on the statistics, so ``statistics.read`` comes first."""

from typing import Literal, TypedDict

from nertz.app import matches
from nertz.app.state import State
from nertz.commands import command
from nertz.game.rules import one_of
from nertz.learn.climb import animals_beaten
from nertz.messages import Message, say
from nertz.present.names import rule_names, seat_name
from nertz.referee.animals import MATCHES
from nertz.referee.setup import NORMAL_PACE, Setup


class Animal(TypedDict):
    animal: str
    name: Message
    about: list[Message]
    state: Literal["beaten", "next", "closed"]


@command
def ladder(state: State) -> list[Animal]:
    beaten = animals_beaten(state.statistics.results.hands)
    return [
        {
            "animal": animal,
            "name": seat_name(setup.seats, 1),
            "about": _about(setup),
            "state": "beaten" if place < beaten else "next" if place == beaten else "closed",
        }
        for place, (animal, setup) in enumerate(MATCHES.items())
    ]


@command
def play(state: State, animal: str) -> None:
    one_of("animal", animal, [row["animal"] for row in ladder(state) if row["state"] != "closed"])
    matches.begin(state, matches.deal(state, state.settings.with_names(MATCHES[animal])))


def _about(setup: Setup) -> list[Message]:
    friends = [seat_name(setup.seats, seat) for seat in range(2, len(setup.seats))]
    return [
        say("level", level=setup.players[1]),
        *([say("animals.pace", pace=float(setup.pace))] if setup.pace != NORMAL_PACE else []),
        *([say("animals.friends", friends=friends)] if friends else []),
        *rule_names(setup.rules),
    ]
