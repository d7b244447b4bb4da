"""Every finished hand, in the two forms that outlive a visit: the stored text and the file."""

import json
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from nertz.formats import STATISTICS
from nertz.game.scoring import SCORES
from nertz.json_text import changed_or_cut, check_size, compact, read_json
from nertz.learn.daily import day_number
from nertz.learn.ladder import RUNGS
from nertz.messages import Refusal
from nertz.record import Record

MAX_FILE: Final = 30_000_000
REPLAYS: Final = 20
TWO: Final = "two"
"""In place of a level, when two people played on one device."""
FRIENDS: Final = "friends"
"""In place of a level, when people played on several."""
_OPPONENTS: Final = (*RUNGS, TWO, FRIENDS)
_ATTEMPTS_KEPT: Final = 7
_FILE: Final = "the statistics file"


class Played(NamedTuple):
    """One finished hand. Of two people, it tells of the one who scored more."""

    id: str
    """From the cards that were dealt, so that a deal counts once."""
    at: int
    """When it ended, in milliseconds since 1970."""
    date: str
    level: str
    """A rung of the ladder, ``TWO`` or ``FRIENDS``."""
    standard: bool
    score: int
    rival_score: int
    cards: int
    ms: int
    called: bool
    match: str | None
    """"won", "lost" or "drew", if this hand ended its match."""
    daily: str | None
    """The date of the daily deal, if this was the first attempt at it."""


@dataclass
class Results:
    """The hands stay as text until they are asked for, so that adding one is quick."""

    rows: str = ""
    replays: dict[str, str] = field(default_factory=dict)
    """The latest hands' packed records, by id, oldest first."""
    attempts: dict[str, str] = field(default_factory=dict)
    """The match that first tried each daily deal, by date."""

    @staticmethod
    def parse(text: str) -> "Results":
        """Read the stored text. "" is a fresh start."""
        if not text:
            return Results()
        what = "the store of statistics"
        head, _, body = text.partition("\n")
        if STATISTICS.upgrade(read_json(head, what), what).get("check") != _checksum(body):
            raise changed_or_cut(what)
        extras, _, rows = body.partition("\n")
        return Results(rows, *json.loads(extras))

    def __str__(self) -> str:
        body = f"{json.dumps([self.replays, self.attempts])}\n{self.rows}"
        return f"{json.dumps(STATISTICS.stamp() | {'check': _checksum(body)})}\n{body}"

    def hands(self) -> list[Played]:
        """Return every hand, oldest first."""
        return list(map(Played._make, json.loads(f"[{self.rows}]")))

    def attempt(self, date: str, match: str) -> bool:
        """Note a try at a daily deal, and return whether that match was the first to try it."""
        first = self.attempts.setdefault(date, match)
        self.attempts = dict(list(self.attempts.items())[-_ATTEMPTS_KEPT:])
        return first == match

    def has_daily(self, date: str) -> bool:
        return f'"{date}"]' in self.rows

    def add(self, hand: Played, replay: str | None) -> None:
        """Add the latest hand. ``replay`` is its packed record."""
        if f'["{hand.id}",' in self.rows or (hand.daily and self.has_daily(hand.daily)):
            self.rows = _rows(_once_each([*self.hands(), hand]))
            return
        self.rows += ("," if self.rows else "") + _rows([hand])
        if replay:
            self.replays = dict([*self.replays.items(), (hand.id, replay)][-REPLAYS:])

    def to_file(self) -> str:
        hands = [hand._asdict() for hand in self.hands()]
        for hand in hands:
            if hand["id"] in self.replays:
                hand["replay"] = self.replays[hand["id"]]
        lines = ",\n".join(map(json.dumps, hands))
        return f'{json.dumps(STATISTICS.stamp())[:-1]}, "hands": [\n{lines}\n]}}\n'

    def merge_file(self, text: str) -> None:
        """Add the hands of a file that are not here yet. A bad file adds none."""
        check_size(len(text), MAX_FILE, _FILE)
        data = STATISTICS.upgrade(read_json(text.lstrip("\ufeff"), _FILE), _FILE)
        if not isinstance(data.get("hands"), list):
            raise _damaged('"hands" must be a list')
        brought = [read_hand(fields, number) for number, fields in enumerate(data["hands"], 1)]
        replays: dict[Played, object] = {
            hand: fields["replay"]
            for hand, fields in zip(brought, data["hands"], strict=True)
            if "replay" in fields
        }
        here = self.hands()
        replays |= {hand: self.replays[hand.id] for hand in here if hand.id in self.replays}
        hands = _once_each(sorted(here + brought, key=lambda hand: (hand.at, hand.id)))
        latest = [hand for hand in hands if hand in replays][-REPLAYS:]
        self.replays = {hand.id: _read_replay(replays[hand], hand) for hand in latest}
        self.rows = _rows(hands)


def _once_each(hands: list[Played]) -> list[Played]:
    """Keep the first hand of each deal. A day's deal stands for its day, however it was met."""
    first: dict[str, Played] = {}
    days: set[str] = set()
    for hand in hands:
        if hand.daily is None:
            first.setdefault(hand.id, hand)
        elif hand.daily not in days:
            days.add(hand.daily)
            first[hand.id] = first.get(hand.id, hand)._replace(daily=hand.daily)
    return list(first.values())


def _damaged(detail: str) -> ValueError:
    return Refusal(f"{_FILE} is damaged: {detail}").saying("problem.damaged", detail=detail)


def _checksum(body: str) -> int:
    return zlib.crc32(body.encode(errors="replace"))


def _rows(hands: list[Played]) -> str:
    return compact(hands)[1:-1]


def _is_date(value: object) -> bool:
    try:
        return bool(day_number(value))
    except ValueError:
        return False


def _between(low: int, high: int) -> tuple[str, Callable[[Any], object]]:
    return f"a whole number from {low} to {high}", lambda v: type(v) is int and low <= v <= high


_FLAG: Final = "true or false", lambda v: isinstance(v, bool)
_FIELDS: Final[dict[str, tuple[str, Callable[[Any], object]]]] = {
    "id": ("16 hex digits", lambda v: isinstance(v, str) and re.fullmatch("[0-9a-f]{16}", v)),
    "at": _between(0, 10**14),
    "date": ("a date like 2026-12-25", _is_date),
    "level": (", ".join(_OPPONENTS), lambda v: v in _OPPONENTS),
    "standard": _FLAG,
    "score": _between(SCORES[0], SCORES[-1]),
    "rival_score": _between(SCORES[0], SCORES[-1]),
    "cards": _between(0, 52),
    "ms": _between(0, 10**9),
    "called": _FLAG,
    "match": ("won, lost, drew or null", lambda v: v in ("won", "lost", "drew", None)),
    "daily": ("a date like 2026-12-25, or null", lambda v: v is None or _is_date(v)),
}


def read_hand(fields: object, number: int) -> Played:
    if not isinstance(fields, dict):
        raise _damaged(f"hand {number} must be an object")
    fields = {name: v.strip().lower() if isinstance(v, str) else v for name, v in fields.items()}
    for name, (expected, is_valid) in _FIELDS.items():
        if not is_valid(value := fields.get(name)):
            raise _damaged(f'hand {number}: "{name}" must be {expected}, not {repr(value)[:40]}')
    values: list[Any] = [fields.get(name) for name in Played._fields]
    return Played(*values)


def _read_replay(text: object, hand: Played) -> str:
    try:
        return Record.parse(str(text)).to_link()
    except ValueError as error:
        raise _damaged(f"a bad replay in hand {hand.id}: {error}") from None
