"""All of a room that outlasts its host: who is in it, who sits where, the game and the scores.

The host changes it, and every device keeps a copy. Each part notes the revision at which it last
changed, so after a change of host the copies can be merged, and the later of two parts stands.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Final, NotRequired, TypedDict

from nertz.commands import conforms
from nertz.game.rules import SEAT_COUNTS, STANDARD, Rules
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Length, Setup, SetupJson
from nertz.room.member import Gone, Member, MemberJson, seat_of
from nertz.room.scoresheet import Scoresheet, ScoresheetJson

MOST_SEATS: Final = SEAT_COUNTS[-1]
MOST_MEMBERS: Final = 100
"""This counts those who have gone. Past it, the earliest of those are forgotten."""
REVISIONS_A_HOST: Final = 10**6
"""A new host jumps to the next multiple of this, past any revision that it may have missed."""


class RosterJson(TypedDict):
    """It holds no secret."""

    host: str
    revision: int
    members: list[MemberJson]
    seats: list[list[str]]
    seatsRevision: int
    setup: SetupJson
    openingSizes: list[int]
    closed: bool
    name: NotRequired[str]
    setupRevision: int
    hasBegun: bool
    scores: ScoresheetJson


class Roster:
    def __init__(self, host: str, setup: Setup) -> None:
        """The seats of ``setup`` are ignored. A handicap goes to whoever first takes its seat."""
        self.host = host
        self.revision = 0
        self.members: dict[str, Member] = {}
        self.seats: list[list[str]] = []
        """Each seat's player, or its pair with the nertz pile's player first."""
        self.setup = replace(setup, rules=_without_handicaps(setup.rules, STANDARD))
        self.is_closed = False
        self.name = ""
        """A room with a name is kept on its devices for another day."""
        self.has_begun = False
        """Whether a hand has ever been dealt."""
        self.scores = Scoresheet()
        sizes = setup.rules.nertz_cards
        self._opening_sizes = [] if isinstance(sizes, int) else [*sizes]
        self._seats_revision = self._setup_revision = 0

    @property
    def term(self) -> int:
        """How often the room has changed hosts."""
        return self.revision // REVISIONS_A_HOST

    @property
    def devices(self) -> list[str]:
        return [each.id for each in self.members.values() if each.owns_device and not each.gone]

    @property
    def players(self) -> list[list[Member]]:
        """Each seat's members."""
        return [[self.members[member] for member in seat] for seat in self.seats]

    @property
    def seated_devices(self) -> list[str]:
        return list(dict.fromkeys(p.device for seat in self.players for p in seat if p.device))

    @property
    def has_seat(self) -> bool:
        return len(self.seats) < MOST_SEATS

    @property
    def is_mid_match(self) -> bool:
        return bool(self.scores.current().hands)

    def seat_index(self, member: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if member in seat), None)

    def seated_at(self, device: str) -> list[str]:
        return [each.id for seat in self.players for each in seat if each.device == device]

    def nertz_cards(self, member: str) -> int:
        return self.members[member].nertz_cards or self.setup.rules.nertz_sizes(MOST_SEATS)[0]

    def may_play(self, member: str) -> bool:
        """Whether someone is still in the room, and not at a table screen."""
        known = self.members.get(member)
        if known is None or known.gone or known.device is None:
            return known is not None and not known.gone
        owner = self.members.get(known.device)
        return bool(owner and owner.owns_device and not (owner.gone or owner.screen))

    def may_seat(self, member: str) -> bool:
        """Up to two people share a device, but not while one of them has a partner elsewhere."""
        device = self.members[member].device
        beside = self.seated_at(device) if device else []
        has_space = not beside or (len(beside) == 1 and beside in self.seats)
        is_standing = self.seat_index(member) is None
        return self.has_seat and has_space and is_standing and self.may_play(member)

    def may_share(self, device: str) -> bool:
        """Whether a second person can sit down at a device."""
        return self.has_seat and [device] in self.seats and self.seated_at(device) == [device]

    def may_pair(self, index: int) -> bool:
        """Whether a seat can join the one before. Two at one device pair only with each other."""
        two = [each for seat in self.players[max(0, index - 1) : index + 1] for each in seat]
        devices = {each.device for each in two}
        is_shared = any(device and len(self.seated_at(device)) > 1 for device in devices)
        return index > 0 and len(two) == 2 and (len(devices) == 1 or not is_shared)

    def next_setup(self, players: Sequence[Sequence[Member]]) -> Setup:
        """Return the next hand's set-up, or raise the ValueError that says why there is none."""
        sizes = tuple(self.nertz_cards(seat[0].id) for seat in players)
        return replace(
            self.setup,
            seats=tuple(map(seat_of, players)),
            rules=replace(self.setup.rules, nertz_cards=sizes if len(set(sizes)) > 1 else sizes[0]),
            position=None if self.is_mid_match else self.setup.position,
        )

    def admit(self, member: Member) -> None:
        """List someone under a name that nobody else has. One who had left keeps their handicap."""
        if known := self.members.get(member.id):
            member = member.with_handicap(known.nertz_cards, known.handicap_revision)
        self.put(self._with_unique_name(member._replace(name=tidy_name(member.name))))
        self._forget_earliest()

    def put(self, member: Member) -> None:
        self.members[member.id] = member._replace(revision=self._revise())

    def remove(self, member: str, why: Gone) -> None:
        """Removing a device's owner also removes the second person at that device."""
        for each in list(self.members.values()):
            if member in (each.id, each.device) and (not each.gone or each.id == member):
                self.unseat(each.id)
                self.put(each._replace(gone=why if each.owns_device else "left"))

    def seat(self, member: str) -> None:
        index = len(self.seats)
        if self.may_seat(member):
            self._arrange([*self.seats, [member]])
            if index < len(self._opening_sizes) and self.members[member].nertz_cards is None:
                self.set_nertz_cards(member, self._opening_sizes[index])

    def unseat(self, member: str) -> None:
        self._arrange([[each for each in seat if each != member] for seat in self.seats])

    def move_up(self, index: int) -> None:
        seats = [*self.seats]
        seats.insert(max(0, index - 1), seats.pop(index))
        self._arrange(seats)

    def pair(self, index: int) -> None:
        if self.may_pair(index):
            self._replace_seats(index - 1, 2, self.seats[index - 1] + self.seats[index])

    def swap_parts(self, index: int) -> None:
        self._replace_seats(index, 1, self.seats[index][::-1])

    def split(self, index: int) -> None:
        if self.has_seat:
            self._replace_seats(index, 1, *([member] for member in self.seats[index]))

    def set_nertz_cards(self, member: str, size: int) -> None:
        handicap = None if size == self.setup.rules.nertz_cards else size
        self.members[member] = self.members[member].with_handicap(handicap, self._revise())

    def set_game(self, length: Length, rules: Rules, pace: str, close: bool) -> None:
        """A list of pile sizes goes to the players in seat order."""
        for_all = _without_handicaps(rules, self.setup.rules)
        self.setup = replace(self.setup, length=length, rules=for_all, pace=pace, close=close)
        self._setup_revision = self._revise()
        if not isinstance(rules.nertz_cards, int):
            for seat, size in zip(self.seats, rules.nertz_cards, strict=False):
                self.set_nertz_cards(seat[0], size)

    def close(self, is_closed: bool) -> None:
        self.is_closed, self._setup_revision = is_closed, self._revise()

    def keep_as(self, name: str) -> None:
        self.name, self._setup_revision = tidy_name(name), self._revise()

    def begin(self) -> None:
        self.has_begun, self._opening_sizes = True, []
        self._revise()

    def set_scores(self, scores: Scoresheet) -> None:
        """Replace the scoresheet. Once a match is over, its seed or position is dropped."""
        self.scores = scores
        self._revise()
        if not self.is_mid_match:
            self.setup = self.setup.without_cards()

    def take_over(self, host: str) -> None:
        self.host, self.revision = host, (self.term + 1) * REVISIONS_A_HOST

    def merge(self, other: "Roster", present: Collection[str]) -> None:
        """Take what is later in another copy. Those ``present`` stay, even if it says they left."""
        self.revision = max(self.revision, other.revision) + 1
        seats, others, known = self.seats, other.seats, set(self.members)
        if other._seats_revision > self._seats_revision:
            seats, others, known = others, seats, set(other.members)
            self._seats_revision = other._seats_revision
        for theirs in other.members.values():
            member = self.members.get(theirs.id, theirs).merged(theirs)
            stays = member.gone == "left" and member.id in present
            wanted = self._with_unique_name(member._replace(gone=None) if stays else member)
            self.members[member.id] = member
            if wanted != member:
                self.put(wanted)
        self._seat_anew(seats, [each for seat in others for each in seat if each not in known])
        if other._setup_revision > self._setup_revision:
            self.setup, self.is_closed, self.name = other.setup, other.is_closed, other.name
            self._setup_revision = other._setup_revision
        if other.has_begun:
            self.begin()
        if other.scores.length > self.scores.length:
            self.set_scores(other.scores)
        self._forget_earliest()

    def to_json(self) -> RosterJson:
        return {
            "host": self.host,
            "revision": self.revision,
            "members": [member.to_json() for member in self.members.values()],
            "seats": self.seats,
            "seatsRevision": self._seats_revision,
            "setup": self.setup.without_cards().to_json(),
            "openingSizes": self._opening_sizes,
            "closed": self.is_closed,
            "name": self.name,
            "setupRevision": self._setup_revision,
            "hasBegun": self.has_begun,
            "scores": self.scores.to_json(),
        }

    @staticmethod
    def from_json(data: Any) -> "Roster":
        """Read a roster that was stored or sent. A ValueError says that it cannot be a room."""
        if not conforms(data, RosterJson):
            raise ValueError("the list of who is in the room is damaged")
        roster = Roster(data["host"], Setup.from_json(data["setup"]).without_cards())
        roster.members = {each["id"]: Member.from_json(each) for each in data["members"]}
        roster.revision, roster.seats = data["revision"], data["seats"]
        roster.is_closed, roster.has_begun = data["closed"], data["hasBegun"]
        roster.name = tidy_name(data.get("name", ""))
        roster.scores = Scoresheet.from_json(data["scores"])
        roster._seats_revision = data["seatsRevision"]
        roster._setup_revision = data["setupRevision"]
        if sizes := data["openingSizes"]:
            roster._opening_sizes = [*Rules(nertz_cards=sizes).nertz_sizes(len(sizes))]
        if not roster._is_consistent():
            raise ValueError("the list of who is in the room does not add up")
        return roster

    def _is_consistent(self) -> bool:
        seated = [member for seat in self.seats for member in seat]
        revisions = [self._seats_revision, self._setup_revision]
        revisions += [max(m.revision, m.handicap_revision) for m in self.members.values()]
        return (
            len(self.members) <= MOST_MEMBERS
            and self.host in self.devices
            and len(self.seats) <= MOST_SEATS
            and all(len(seat) in (1, 2) for seat in self.seats)
            and len(set(seated)) == len(seated)
            and all(map(self.may_play, seated))
            and 0 <= max(revisions) <= self.revision
            and self.scores.earlier >= 0
        )

    def _revise(self) -> int:
        self.revision += 1
        return self.revision

    def _arrange(self, seats: list[list[str]]) -> None:
        if (taken := [seat for seat in seats if seat]) != self.seats:
            self.seats, self._seats_revision = taken, self._revise()

    def _replace_seats(self, index: int, count: int, *seats: list[str]) -> None:
        self._arrange([*self.seats[:index], *seats, *self.seats[index + count :]])

    def _seat_anew(self, seats: list[list[str]], newcomers: list[str]) -> None:
        self.seats = [left for seat in seats if (left := [*filter(self.may_play, seat)])]
        for member in newcomers:
            self.seat(member)

    def _with_unique_name(self, member: Member) -> Member:
        """Add a number to a person's name if it is taken, or empty."""
        if member.gone or not member.device:
            return member
        others = (each for each in self.members.values() if each.id != member.id and not each.gone)
        taken = {"", *(each.name.casefold() for each in others)}
        numbered = (f"{member.name} {number}".strip() for number in range(2, len(taken) + 2))
        name = next(each for each in (member.name, *numbered) if each.casefold() not in taken)
        return member._replace(name=name)

    def _forget_earliest(self) -> None:
        """Past the limit, forget first those who left, then the removed, then watchers."""
        spare = (m for m in self.members.values() if self.seat_index(m.id) is None)
        kept = {self.host, *self.seated_devices}
        in_turn = sorted(spare, key=lambda m: (not m.gone, m.gone == "removed", m.revision))
        for member in [each for each in in_turn if each.id not in kept]:
            if len(self.members) > MOST_MEMBERS:
                del self.members[member.id]


def _without_handicaps(rules: Rules, usual: Rules) -> Rules:
    """Return the rules without any handicap, since members hold those."""
    is_one_size = isinstance(rules.nertz_cards, int)
    return rules if is_one_size else replace(rules, nertz_cards=usual.nertz_cards)
