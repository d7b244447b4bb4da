"""Who plays a deck: one player, or a pair."""

from typing import Final, NamedTuple, NotRequired, TypedDict
from unicodedata import normalize

from nertz.game.pairs import Part, other_part, part_of
from nertz.game.rules import one_of
from nertz.messages import Refusal
from nertz.players import LEVELS
from nertz.referee.characters import characters, visible

PERSON: Final = "person"
PLAYERS: Final = (PERSON, *LEVELS)
NO_PARTNER: Final = "none"
NAME_LENGTH: Final = 16
"""In characters as a person counts them."""
MAX_NAME: Final = 200
"""In code points, of which one character can take a dozen."""


class PartnerJson(TypedDict):
    player: str
    name: str
    part: Part


class SeatJson(TypedDict):
    player: str
    name: str
    partner: NotRequired[PartnerJson]


class Partner(NamedTuple):
    """A seat's second player, who has ``part`` of its deck."""

    player: str = PERSON
    name: str = ""
    part: Part = "stock"

    def to_json(self) -> PartnerJson:
        return {"player": self.player, "name": self.name, "part": self.part}

    @staticmethod
    def from_json(data: PartnerJson) -> "Partner":
        player = one_of("partner", data["player"], PLAYERS)
        return Partner(player, read_name(data["name"]), data["part"])


class Seat(NamedTuple):
    """``player`` is ``PERSON`` or a level. A seat with no name goes by its colour.

    In a pair of a person and a computer, the person is ``player`` and the computer ``partner``.
    """

    player: str = PERSON
    name: str = ""
    partner: Partner | None = None

    @property
    def part(self) -> Part | None:
        """The first player's part; None for the whole deck."""
        return other_part(self.partner.part) if self.partner else None

    @property
    def peoples_part(self) -> Part | None:
        """The part that is left to people; None if they have the whole deck."""
        return self.part if self.partner and self.partner.player != PERSON else None

    def is_partners(self, source: str) -> bool:
        """Whether only the partner plays from this pile."""
        return self.partner is not None and part_of(source) == self.partner.part

    def to_json(self) -> SeatJson:
        data: SeatJson = {"player": self.player, "name": self.name}
        if self.partner:
            data["partner"] = self.partner.to_json()
        return data

    @staticmethod
    def from_json(data: SeatJson) -> "Seat":
        partner = Partner.from_json(data["partner"]) if "partner" in data else None
        if partner and partner.player == PERSON and data["player"] != PERSON:
            raise ValueError("of a person and a computer, the computer must be the partner")
        return Seat(one_of("player", data["player"], PLAYERS), read_name(data["name"]), partner)


def seated(*players: str) -> tuple[Seat, ...]:
    return tuple(map(Seat, players))


def tidy_name(text: str) -> str:
    """Make a name of what someone typed or linked. It is empty if nothing of that would show."""
    whole = characters(normalize("NFC", read_name(text)))
    return visible("".join(whole[:NAME_LENGTH]))


def read_name(text: str) -> str:
    """Check a name that was stored or sent, without shortening it.

    It may be longer than ``NAME_LENGTH``: a room adds a number to tell two equal names apart.
    """
    if len(text) > MAX_NAME:
        raise Refusal(f"a name is longer than {MAX_NAME} characters").saying("problem.name")
    return visible(text)
