"""Someone in a room. A name, a handicap and a total belong to a member, never to a seat."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from nertz.game.pairs import PARTS
from nertz.game.rules import RULE_VALUES, check_number, one_of
from nertz.referee.seat import PERSON, PLAYERS, Partner, Seat, read_name

Gone: TypeAlias = Literal["left", "removed"]


class MemberJson(TypedDict):
    id: str
    device: str | None
    name: str
    player: str
    screen: bool
    nertz_cards: int | None
    gone: Gone | None
    revision: int
    handicap_revision: int


class Member(NamedTuple):
    """A person, a computer or a table screen. A device's owner has that device's id."""

    id: str
    device: str | None
    """None for a computer."""
    name: str = ""
    player: str = PERSON
    screen: bool = False
    """Whether it shows the table to the others, and takes no seat."""
    nertz_cards: int | None = None
    """A handicap; None to follow the rules."""
    gone: Gone | None = None
    """Those who have gone stay listed, or a device that missed it would bring them back."""
    revision: int = 0
    """The roster's revision when this member last changed."""
    handicap_revision: int = 0

    @property
    def owns_device(self) -> bool:
        return self.id == self.device

    def merged(self, other: "Member") -> "Member":
        """Return the later of two copies, with the later of their handicaps."""
        later = max(self, other, key=lambda each: each.revision)
        sized = max(self, other, key=lambda each: each.handicap_revision)
        later = later._replace(device=self.device, player=self.player)
        return later.with_handicap(sized.nertz_cards, sized.handicap_revision)

    def with_handicap(self, nertz_cards: int | None, revision: int) -> "Member":
        return self._replace(nertz_cards=nertz_cards, handicap_revision=revision)

    def to_json(self) -> MemberJson:
        return MemberJson(**self._asdict())  # type: ignore[typeddict-item, no-any-return]

    @staticmethod
    def from_json(data: MemberJson) -> "Member":
        member = Member(*(data[field] for field in Member._fields))  # type: ignore[literal-required]
        if (one_of("player", member.player, PLAYERS) == PERSON) == (member.device is None):
            raise ValueError("each person has a device, and no computer has one")
        if member.nertz_cards is not None:
            check_number("nertz_cards", member.nertz_cards, RULE_VALUES["nertz_cards"])
        return member._replace(name=read_name(member.name))


def main_player(players: Sequence[Member]) -> int:
    """Return the index of a seat's main player: the first, but a person before a computer."""
    return int(not players[0].device and bool(players[-1].device))


def seat_of(players: Sequence[Member]) -> Seat:
    """Return the seat of one member or a pair. Of a pair, the first has the nertz pile."""
    main = main_player(players)
    partner = None
    if len(players) > 1:
        other = players[1 - main]
        partner = Partner(other.player, other.name, PARTS[1 - main])
    return Seat(players[main].player, players[main].name, partner)
