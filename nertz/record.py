"""The record of a finished hand: a position and timed moves, which replay without any player."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import Any, Final
from urllib.parse import unquote

from nertz.commands import conforms
from nertz.formats import RECORD
from nertz.game.hand import Hand
from nertz.game.pairs import PARTS, Part
from nertz.game.rules import SEAT_NAMES
from nertz.json_text import MAX_TEXT, check_size, pack, read_json, unpack
from nertz.messages import Refusal
from nertz.players import SPEEDS
from nertz.referee.log import Entry, Kind
from nertz.referee.race import Race
from nertz.referee.seat import PERSON, Partner, PartnerJson, Seat, read_name

MAX_ENTRIES: Final = 10_000
_WHAT: Final = "the record"
# Any plain name will do, so that a record outlives the level that played in it.
_PLAYER: Final = re.compile(r"[^<>\x00-\x1f]{1,60}")
_AFTER_LINK: Final = re.compile(r"""[?&#%)\].,!;:*'">…’”»]""")
"""What a sentence or a chat app may put after a link."""


@dataclass(frozen=True, eq=False)
class Record:
    """``players`` says what sat in each seat, and ``start`` holds the rules and the deal."""

    players: tuple[str, ...]
    start: Hand
    entries: tuple[Entry, ...]
    names: tuple[str, ...] = ()
    """Each seat's name; empty if no seat had one."""
    seen_from: tuple[int, ...] | None = None
    """The seats of the record's maker, where those are not simply all the people, as in a room."""
    partners: tuple[Partner | None, ...] = ()
    """Each seat's second player, if any seat had one."""
    seen_as: Part | None = None
    """The part of a deck that the record's maker played, if the partner was on another device."""

    @staticmethod
    def of(seats: Sequence[Seat], race: Race) -> "Record":
        players, names, partners = zip(*seats, strict=True)
        return Record(players, race.start, tuple(race.log), names, partners=partners)

    @property
    def seats(self) -> tuple[Seat, ...]:
        names, partners = self.names or repeat(""), self.partners or repeat(None)
        return tuple(map(Seat, self.players, names, partners))

    def own_part(self, seat: int) -> Part | None:
        """Return the part that the record's maker had of a deck; None for all of it."""
        return self.seen_as or self.seats[seat].peoples_part

    def is_own(self, entry: Entry, seat: int) -> bool:
        """Whether the record's maker, who sat in ``seat``, made a move."""
        if entry.move is None or entry.seat != seat:
            return False
        partner, part = self.partners[seat] if self.partners else None, self.own_part(seat)
        return not (partner and part) or entry.by_partner == (part == partner.part)

    def own_cards_up(self, seat: int) -> int:
        moves = (e.move for e in self.entries if e.kind == Kind.MOVE and self.is_own(e, seat))
        return sum(move.goes_up for move in moves if move)

    @property
    def own_seats(self) -> tuple[int, ...]:
        people = tuple(seat for seat, player in enumerate(self.players) if player == PERSON)
        return people[:2] if self.seen_from is None else self.seen_from

    @property
    def duration(self) -> int:
        """Milliseconds from "go" to the end."""
        return self.entries[-1].ms if self.entries else 0

    def hands(self) -> list[Hand]:
        """Return the position after 0, 1, 2... entries."""
        hands = [self.start.copy()]
        for number, entry in enumerate(self.entries, 1):
            hands.append(hands[-1].copy())
            try:
                entry.apply(hands[-1])
            except ValueError as error:
                raise ValueError(f'move {number}, "{entry}", is illegal: {error}') from None
        return hands

    def summary(self) -> str:
        """Return the result, in a few lines."""
        end = self.hands()[-1]
        names = [seat.name or colour for seat, colour in zip(self.seats, SEAT_NAMES, strict=False)]
        ending = "Blocked" if end.caller is None else f"{names[end.caller]} called Nertz"
        lines = [f"{ending} after {minutes(self.duration)}."]
        if changes := end.rules.describe():
            lines.append(f"House rules: {', '.join(changes)}.")
        for seat, score in enumerate(end.scores()):
            lines.append(
                f"{names[seat]} ({self._who(seat)}): {end.up[seat]} in the middle, "
                f"{len(end.seats[seat].nertz)} left in the nertz pile, score {score}"
            )
        return "\n".join(lines)

    def _who(self, seat: int) -> str:
        player, _, partner = self.seats[seat]
        return f"{player} and {partner.player}" if partner else player

    def to_dict(self) -> dict[str, Any]:
        return {
            **RECORD.stamp(),
            "players": list(self.players),
            **({"names": list(self.names)} if any(self.names) else {}),
            **({} if self.seen_from is None else {"seen_from": list(self.seen_from)}),
            **(
                {"partners": [p and p.to_json() for p in self.partners]}
                if any(self.partners)
                else {}
            ),
            **({"seen_as": self.seen_as} if self.seen_as else {}),
            "position": self.start.to_dict(),
            "moves": list(map(str, self.entries)),
        }

    def to_text(self) -> str:
        """Return the record as the text of a file."""
        return json.dumps(self.to_dict(), indent=1) + "\n"

    def to_link(self) -> str:
        """Return the record packed, to follow ``#replay=`` in an address."""
        return pack(self.to_dict())

    @staticmethod
    def parse(text: str) -> "Record":
        """Read a file's text, a packed record or a link. A ValueError names what is wrong."""
        check_size(len(text), MAX_TEXT, _WHAT)
        text = text.lstrip("\ufeff").strip()
        if text.startswith(("{", "[")):
            return Record.from_dict(read_json(text, _WHAT))
        _, marked, packed = text.rpartition("#replay=")
        if marked:
            packed = _AFTER_LINK.split(unquote(packed))[0]
        elif not re.fullmatch(r"(e[\w\s=-]*)?", packed):  # packed text always begins with "e"
            refusal = Refusal(f'{_WHAT} must be JSON, or a link that holds "#replay="')
            raise refusal.saying("problem.kind")
        return Record.from_dict(unpack(packed, _WHAT))

    @staticmethod
    def from_dict(data: object) -> "Record":
        fields = RECORD.upgrade(data, _WHAT)
        try:
            start = Hand.from_dict(fields.get("position"))  # type: ignore[arg-type]
            players = _read_players(fields.get("players"), len(start.seats))
            record = Record(
                players,
                start,
                _read_entries(fields.get("moves")),
                _read_names(fields.get("names", []), len(players)),
                _read_seen_from(fields.get("seen_from"), len(players)),
                _read_partners(fields.get("partners", []), len(players)),
                _read_seen_as(fields.get("seen_as")),
            )
            if not record.hands()[-1].ending:
                raise ValueError("its moves stop before the hand is over")
        except ValueError as error:
            refusal = Refusal(f"{_WHAT} cannot be played: {error}")
            raise refusal.saying("problem.unplayable", detail=str(error)) from None
        return record


def read_file(path: str | PathLike[str]) -> Record:
    """Read and check a record's file. A ValueError names what is wrong, even a missing file."""
    try:
        with Path(path).open(encoding="utf-8") as file:
            return Record.parse(file.read(MAX_TEXT + 1))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError(f"cannot read {path}: it is not text in UTF-8") from None


def minutes(ms: int) -> str:
    """Return a time as a clock shows it, such as "1:52"."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


def _read_players(names: object, seats: int) -> tuple[str, ...]:
    if not isinstance(names, list) or len(names) != seats:
        raise ValueError(f'"players" must list a name for each of {seats} seats')
    for name in names:
        if not isinstance(name, str) or not _PLAYER.fullmatch(name.strip()):
            raise ValueError(f'{repr(name)[:40]} is not a player\'s name, such as "person"')
    tidy = map(read_name, names)
    return tuple(name.lower() if name.lower() in (PERSON, *SPEEDS) else name for name in tidy)


def _read_names(names: Any, seats: int) -> tuple[str, ...]:
    if not conforms(names, list[str]) or len(names) not in (0, seats):
        raise ValueError(f'"names" must list a text for each of {seats} seats')
    return tuple(map(read_name, names))


def _read_seen_from(listed: Any, seats: int) -> tuple[int, ...] | None:
    if listed is None:
        return None
    if not conforms(listed, list[int]) or len(listed) > 2 or not set(listed) <= set(range(seats)):
        raise ValueError('"seen_from" must list up to two seats')
    return tuple(dict.fromkeys(listed))


def _read_partners(listed: Any, seats: int) -> tuple[Partner | None, ...]:
    if not conforms(listed, list[PartnerJson | None]) or len(listed) not in (0, seats):
        raise ValueError(f'"partners" must list a partner, or null, for each of {seats} seats')
    return tuple(Partner.from_json(partner) if partner else None for partner in listed)


def _read_seen_as(part: Any) -> Part | None:
    if part not in (None, *PARTS):
        raise ValueError('"seen_as" must be "nertz" or "stock"')
    return part  # type: ignore[no-any-return]


def _read_entries(moves: object) -> tuple[Entry, ...]:
    if not isinstance(moves, list):
        raise ValueError('"moves" must be a list')
    if len(moves) > MAX_ENTRIES:
        raise ValueError(f"it has {len(moves):,} moves, and the limit is {MAX_ENTRIES:,}")
    entries: list[Entry] = []
    for number, text in enumerate(moves, 1):
        try:
            entry = Entry.parse(text)
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from None
        if entries and entry.ms < entries[-1].ms:
            raise ValueError(f'move {number}, "{entry}", is earlier than the one before it')
        entries.append(entry)
    return tuple(entries)
