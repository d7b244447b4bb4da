"""Who is in a room, who sits where, and what they will play next."""

from dataclasses import replace
from typing import Any, Final, NamedTuple
from unicodedata import category, normalize

from nertz.commands import conforms
from nertz.game.rules import SEAT_COUNTS, STANDARD, Rules, one_of
from nertz.referee.seat import PERSON, tidy_name
from nertz.referee.setup import PACES, Length, Setup
from nertz.room.places import MOST_SEATS, Place, Places, Sitter
from nertz.room.protocol import MAX_DEVICES, Roster

NAME_LENGTH: Final = 16


class Member(NamedTuple):
    """A device. A ``screen`` shows the table to the others, and takes no seat."""

    name: str
    screen: bool = False


class Lobby:
    def __init__(self, host: str, game: Setup) -> None:
        """Of ``game``, all but the seats counts."""
        self.host = host
        self.term = 0
        self.is_closed = False
        self.members: dict[str, Member] = {}
        self.places = Places()
        self.stand_ins: set[str] = set()
        """The members for whom a computer plays until they are back."""
        self.length, self.rules, self.pace = game.length, game.rules, game.pace
        self.seed, self.position = game.seed, game.position

    @property
    def seated(self) -> list[str]:
        return list(dict.fromkeys(each.member for each in self.places.sitters() if each.member))

    def admit(self, member: str, name: str, screen: bool) -> None:
        self.members[member] = Member(self._told_apart(name), screen)

    def seat(self, member: str) -> None:
        if not (self.members[member].screen or self.places.people_at(member)):
            self.places.add(Sitter(member, PERSON, self.members[member].name))

    def seat_second(self, member: str, name: str) -> None:
        if self.places.may_share(member):
            self.places.add(Sitter(member, PERSON, self._told_apart(name)))

    def unseat(self, member: str) -> None:
        self.places.unseat(lambda sitter: sitter.member == member)

    def remove(self, member: str) -> None:
        self.unseat(member)
        self.stand_ins.discard(member)
        del self.members[member]

    def end_match(self) -> None:
        """The next hand begins a new match, with new cards."""
        self.seed = self.position = None
        for place in self.places:
            place.scores.clear()

    def fitted_rules(self) -> Rules:
        """A handicap was set for the seats of its time: later ones get the standard pile."""
        sizes, seats = self.rules.nertz_cards, max(len(self.places), SEAT_COUNTS[0])
        if isinstance(sizes, int):
            return self.rules
        sizes = (sizes + STANDARD.nertz_sizes(MOST_SEATS))[:seats]
        return replace(self.rules, nertz_cards=sizes)

    def setup(self) -> Setup:
        """Return the next hand's set-up, or raise the ValueError that says why there is none."""
        seats = tuple(place.seat() for place in self.places)
        position = None if self.places.hands_played else self.position
        return Setup(seats, self.length, self.fitted_rules(), self.seed, position, self.pace)

    def roster(self) -> Roster:
        return {
            "host": self.host,
            "term": self.term,
            "closed": self.is_closed,
            "members": [
                {"id": member, "name": name, "screen": screen}
                for member, (name, screen) in self.members.items()
            ],
            "places": [place.to_json() for place in self.places],
            "standIns": sorted(self.stand_ins),
            "length": str(self.length),
            "rules": self.rules.to_dict(),
            "pace": self.pace,
        }

    @staticmethod
    def from_roster(data: Any) -> "Lobby":
        """Read a roster that was stored or sent. A ValueError says that it cannot be a room."""
        if not conforms(data, Roster):
            raise ValueError("the list of who is in the room is damaged")
        lobby = Lobby(data["host"], Setup(pace=one_of("pace", data["pace"], PACES)))
        lobby.length, lobby.rules = Length.parse(data["length"]), Rules.from_dict(data["rules"])
        lobby.term, lobby.is_closed = data["term"], data["closed"]
        lobby.members = {
            m["id"]: Member(tidy_name(m["name"]), m["screen"]) for m in data["members"]
        }
        lobby.stand_ins = set(data["standIns"]) & set(lobby.members)
        lobby.places = places = Places(map(Place.from_json, data["places"]))
        if (
            len(lobby.members) > MAX_DEVICES
            or len(places) > MOST_SEATS
            or not {lobby.host, *lobby.seated} <= set(lobby.members)
            or any(len(place.scores) != places.hands_played for place in places)
        ):
            raise ValueError("the list of who is in the room does not add up")
        return lobby

    def _told_apart(self, typed: str) -> str:
        name = _cut(normalize("NFC", tidy_name(typed)))
        names = [member.name for member in self.members.values()]
        taken = {each.casefold() for each in names + [s.name for s in self.places.sitters()]}
        numbered = (f"{name} {number}".strip() for number in range(2, len(taken) + 3))
        return next(each for each in (name, *numbered) if each.casefold() not in taken)


def _cut(name: str) -> str:
    """Cut a name that no page of ours would send. What may join a neighbour is not counted."""
    count = 0
    for index, letter in enumerate(name):
        before = name[index - 1] if index else " "
        joins = (
            category(letter) in ("Mn", "Mc", "Me", "Cf", "Sk")
            or letter in "\u0e33\u0eb3\uff9e\uff9f"
        )
        is_jamo, is_flag = "\u1160" <= letter <= "\u11ff", "\U0001f1e6" <= letter <= "\U0001f1ff"
        if not (joins or is_jamo or category(before) in ("Mn", "Cf")):
            count += 1 if is_flag else 2
        if count > 2 * NAME_LENGTH:
            return name[:index].strip()
    return name
