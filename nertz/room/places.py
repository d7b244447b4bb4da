"""The seats of a room between hands: who sits at each deck, alone or as a pair."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from nertz.game.pairs import PARTS
from nertz.game.rules import SEAT_COUNTS, one_of
from nertz.referee.seat import PERSON, PLAYERS, Partner, Seat, tidy_name
from nertz.room.protocol import PlaceJson

MOST_SEATS: Final = SEAT_COUNTS[-1]


class Sitter(NamedTuple):
    """A person at a member's device or, with no member, a computer."""

    member: str | None
    player: str = PERSON
    name: str = ""


@dataclass
class Place:
    """A seat and its scores in this match. Of a pair, the first has the nertz pile."""

    sitters: list[Sitter]
    scores: list[int] = field(default_factory=list)

    @property
    def lead(self) -> int:
        """Which sitter is the seat's ``player``: a person, before a computer."""
        return int(not self.sitters[0].member and bool(self.sitters[-1].member))

    def seat(self) -> Seat:
        _, player, name = self.sitters[self.lead]
        other = 1 - self.lead
        partner = Partner(*self.sitters[other][1:], PARTS[other]) if self.sitters[1:] else None
        return Seat(player, name, partner)

    def to_json(self) -> PlaceJson:
        return {
            "sitters": [{"member": m, "player": p, "name": n} for m, p, n in self.sitters],
            "scores": [*self.scores],
        }

    @staticmethod
    def from_json(data: PlaceJson) -> "Place":
        sitters = [
            Sitter(
                each["member"], one_of("player", each["player"], PLAYERS), tidy_name(each["name"])
            )
            for each in data["sitters"]
        ]
        if len(sitters) not in (1, 2) or any((p == PERSON) == (m is None) for m, p, _ in sitters):
            raise ValueError("a seat holds one or two, and each person has a device")
        return Place(sitters, [*data["scores"]])


class Places(list[Place]):
    @property
    def hands_played(self) -> int:
        return len(self[0].scores) if self else 0

    @property
    def has_seat(self) -> bool:
        return len(self) < MOST_SEATS

    def sitters(self) -> list[Sitter]:
        return [sitter for place in self for sitter in place.sitters]

    def people_at(self, member: str) -> int:
        return sum(sitter.member == member for sitter in self.sitters())

    def may_share(self, member: str) -> bool:
        """Whether a second person can sit down at a device."""
        own = [place for place in self for sitter in place.sitters if sitter.member == member]
        return self.has_seat and [len(place.sitters) for place in own] == [1]

    def may_pair(self, index: int) -> bool:
        """Whether a seat can join the one before. Two at one device pair only with each other."""
        sitters = [*self[index - 1].sitters, *self[index].sitters]
        members = {sitter.member for sitter in sitters}
        is_shared = any(member and self.people_at(member) > 1 for member in members)
        return index > 0 and len(sitters) == 2 and (len(members) == 1 or not is_shared)

    def add(self, sitter: Sitter) -> None:
        if self.has_seat:
            self.append(Place([sitter], [0] * self.hands_played))

    def pair(self, index: int) -> None:
        if self.may_pair(index):
            self[index - 1].sitters += self.pop(index).sitters

    def split(self, index: int) -> None:
        """Each keeps the pair's scores."""
        place = self[index]
        if self.has_seat and place.sitters[1:]:
            self.insert(index + 1, Place([place.sitters.pop()], [*place.scores]))

    def unseat(self, leaves: Callable[[Sitter], bool]) -> None:
        for place in self:
            place.sitters = [sitter for sitter in place.sitters if not leaves(sitter)]
        self[:] = [place for place in self if place.sitters]

    def hand_over(self, member: str, level: str) -> None:
        """Give a member's cards and scores to a computer."""
        for place in self:
            place.sitters = [
                Sitter(None, level) if s.member == member else s for s in place.sitters
            ]
