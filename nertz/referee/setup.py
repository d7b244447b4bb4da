"""A match's set-up: who sits where, by which rules, and for how long.

Links, saves, records, an embedding site's messages and lobbies are all read into a ``Setup``.
"""

import re
from dataclasses import dataclass, replace
from typing import Any, Final, NotRequired, TypedDict

from nertz.commands import conforms
from nertz.game.deal import SEEDS
from nertz.game.hand import Hand
from nertz.game.rules import SEAT_COUNTS, STANDARD, Rules, check_number, one_of
from nertz.messages import Refusal
from nertz.referee.seat import PERSON, Seat, SeatJson

USUAL_LEVEL: Final = "medium"
STEP: Final = "step"
NORMAL_PACE: Final = "1"
PACES: Final = ("2", "1.5", NORMAL_PACE, "0.75", "0.5", STEP)
"""How fast computers play: a multiple of their level's speed, or one action for each person's."""
TARGETS: Final = range(25, 501)
HAND_COUNTS: Final = range(1, 51)


@dataclass(frozen=True)
class Length:
    """When a match ends: at a total of ``target`` points, or after ``hands`` hands."""

    target: int | None = 50
    hands: int | None = None

    def __post_init__(self) -> None:
        if (self.target is None) == (self.hands is None):
            raise ValueError("give a target or a number of hands: Length(50) or Length(None, 5)")
        if self.hands is None:
            check_number("target", self.target, TARGETS)
        else:
            check_number("hands", self.hands, HAND_COUNTS)

    @staticmethod
    def parse(text: str) -> "Length":
        if text == "hand":
            return Length(None, 1)
        found = re.fullmatch(r"([0-9]{1,9}) ?(hands?)?", text)
        if not found:
            choices = "points (25 to 500), hand, or hands such as 5hands"
            refusal = Refusal(f"game must be {choices}, not {text[:40]!r}")
            raise refusal.saying("problem.length", value=text[:40])
        if found[2]:
            return Length(None, check_number("game", int(found[1]), HAND_COUNTS))
        return Length(check_number("game", int(found[1]), TARGETS))

    def __str__(self) -> str:
        if self.target:
            return str(self.target)
        return "hand" if self.hands == 1 else f"{self.hands}hands"

    def describe(self) -> str:
        """In English, for the command line."""
        if self.target:
            return f"{self.target} points"
        return "One hand" if self.hands == 1 else f"{self.hands} hands"


ONE_HAND: Final = Length(None, 1)


class SetupJson(TypedDict):
    seats: list[SeatJson]
    length: str
    rules: dict[str, Any]
    pace: str
    seed: str | None
    """As text, because JavaScript's numbers are too short."""
    position: dict[str, Any] | None
    close: NotRequired[bool]


@dataclass(frozen=True)
class Setup:
    """All that a player can choose about a match. It does not say on which device a person is."""

    seats: tuple[Seat, ...] = (Seat(), Seat(USUAL_LEVEL))
    length: Length = Length()
    rules: Rules = STANDARD
    seed: int | None = None
    """Fixes every deal. Without it, the match's own secret does."""
    position: dict[str, Any] | None = None
    """The first hand, in place of a deal."""
    pace: str = NORMAL_PACE
    close: bool = False
    """Keep it close: ``rules`` has the first hand's pile sizes, and the scores decide the rest."""

    def __post_init__(self) -> None:
        seats, most = len(self.seats), SEAT_COUNTS[-1]
        if seats > most:
            refusal = Refusal(f"rivals makes {seats} players, but a table has at most {most} seats")
            raise refusal.saying("problem.seats", seats=seats, most=most)
        if self.position and (held := len(self.position["seats"])) != seats:
            refusal = Refusal(f"position has {held} seats, but rivals makes {seats} players")
            raise refusal.saying("problem.position-seats", held=held, seats=seats)
        self.rules.nertz_sizes(seats)
        if self.seed is not None:
            check_number("seed", self.seed, SEEDS)
        one_of("pace", self.pace, PACES)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.player == PERSON)

    def without_cards(self) -> "Setup":
        """Return the set-up without its seed and position, which would give the cards away."""
        return replace(self, seed=None, position=None)

    def to_json(self) -> SetupJson:
        data: SetupJson = {
            "seats": [seat.to_json() for seat in self.seats],
            "length": str(self.length),
            "rules": self.rules.to_dict(),
            "pace": self.pace,
            "seed": None if self.seed is None else str(self.seed),
            "position": self.position,
        }
        if self.close:
            data["close"] = True
        return data

    @staticmethod
    def from_json(data: Any) -> "Setup":
        if not conforms(data, SetupJson):
            raise ValueError(f"a set-up must hold {', '.join(SetupJson.__annotations__)}")
        return Setup(
            seats=tuple(map(Seat.from_json, data["seats"])),
            length=Length.parse(data["length"]),
            rules=Rules.from_dict(data["rules"]),
            seed=None if data["seed"] is None else int(data["seed"]),
            position=data["position"] and Hand.from_dict(data["position"]).to_dict(),
            pace=data["pace"],
            close=data.get("close", False),
        )
