"""Every hand that was played, as the browser stores it and as a file for export."""

import heapq
import json
import re
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Final, TypeAlias, get_args

from nertz.commands import conforms
from nertz.formats import STATISTICS, Stored
from nertz.game.deal import SEEDS
from nertz.game.rules import SEAT_COUNTS
from nertz.game.scoring import SCORES
from nertz.json_text import changed_or_cut, check_size, compact, read_json
from nertz.learn.counting import as_repeat, is_same_hand, once_each
from nertz.learn.daily import day_number
from nertz.learn.played import FRIENDS, TWO, Played, Unrated, deal_names_of
from nertz.learn.repair import with_deals
from nertz.learn.scale import RUNGS
from nertz.messages import Refusal
from nertz.record import Record
from nertz.referee.setup import Setup

MAX_FILE: Final = 30_000_000
REPLAYS: Final = 20
OPENED_KEPT: Final = 200
_OPPONENTS: Final = (*RUNGS, TWO, FRIENDS)
_TEXTS: Final = ("id", "date", "level", "match", "daily", "deal", "unrated", "seed", "replay")
_FILE: Final = "the statistics file"
_STORE: Final = "the store of statistics"


@dataclass
class Results:
    hands: list[Played] = field(default_factory=list)
    """Oldest first."""
    opened: dict[str, str] = field(default_factory=dict)
    """Deals that were seen but have no row: from a ``deal_names`` entry to the id of the hand."""

    @staticmethod
    def parse(text: str) -> "Results":
        """Read the stored text. "" is a fresh start."""
        if not text:
            return Results()
        head, _, body = text.partition("\n")
        header = read_json(head, _STORE)
        STATISTICS.version_of(header, _STORE)
        if header.get("check") != _checksum(body):
            raise changed_or_cut(_STORE)
        if header["version"] < STATISTICS.version:
            data = STATISTICS.upgrade(header | {"body": body}, _STORE)
            hands = [Played(**fields) for fields in data["hands"]]
            return Results(once_each(with_deals(hands)), data["opened"])
        opened, setups, stored = json.loads(body)
        *columns, numbers = (
            [text or None for text in column.split(" ")] if isinstance(column, str) else column
            for column in stored
        )
        return Results(list(map(Played, *columns, map(setups.__getitem__, numbers))), opened)

    def __str__(self) -> str:
        """Return the text to store. It has a column for each field, as that is quickest to read."""
        *columns, used = list(zip(*self.hands, strict=True)) or [()] * len(Played._fields)
        setups = _numbered(used)
        stored = [
            " ".join([text or "" for text in column]) if column and name in _TEXTS else column
            for name, column in zip(Played._fields, columns, strict=False)
        ]
        body = compact([self.opened, list(setups), [*stored, [setups[each] for each in used]]])
        return f"{json.dumps(STATISTICS.stamp() | {'check': _checksum(body)})}\n{body}"

    @staticmethod
    def from_file(text: str) -> "Results":
        """Read a file, or a result that waits to be stored. A ValueError names what is wrong."""
        check_size(len(text), MAX_FILE, _FILE)
        data = STATISTICS.upgrade(read_json(text.lstrip("\ufeff"), _FILE), _FILE)
        for name in ("hands", "setups"):
            if not isinstance(data.get(name), list):
                raise _damaged(f'"{name}" must be a list')
        if not conforms(data.get("opened"), dict[str, str]):
            raise _damaged('"opened" must be an object of texts')
        setups = [_read_setup(each, number) for number, each in enumerate(data["setups"])]
        hands = [_read_hand(each, number, setups) for number, each in enumerate(data["hands"], 1)]
        hands = _with_latest_replays(sorted(hands, key=lambda hand: hand.at))
        return Results(once_each(with_deals(hands)), data["opened"])

    def to_file(self) -> str:
        setups = _numbered(hand.setup for hand in self.hands if hand.setup)
        hands = (hand._asdict() | {"setup": setups.get(hand.setup)} for hand in self.hands)
        head = STATISTICS.stamp() | {
            "opened": self.opened,
            "setups": [json.loads(setup) for setup in setups if setup],
        }
        lines = ",\n".join(map(json.dumps, hands))
        return f'{json.dumps(head)[:-1]}, "hands": [\n{lines}\n]}}\n'

    def add(self, latest: "Results") -> None:
        """Add what has just been played here. It goes last, whatever the clock said."""
        for hand in latest.hands:
            if not hand.setup or self.place_of(hand) is not None:
                self.hands = once_each([*self.hands, hand])
            elif self.seen(hand.id).isdisjoint(hand.deal_names):
                self.hands.append(hand)
            else:
                self.hands.append(as_repeat(hand))
        self._tidy(latest.opened)

    def merge(self, other: "Results") -> None:
        """Add the hands of a file that are not here yet, each in its place in time."""
        here = {(hand.id, hand.figures) for hand in self.hands}
        new = [hand for hand in other.hands if (hand.id, hand.figures) not in here]
        # Sorting would reorder those that are here, if the clock was ever put back.
        self.hands = once_each(heapq.merge(self.hands, new, key=lambda hand: hand.at))
        self._tidy(other.opened)

    def seen(self, by_hand: str | None = None) -> set[str]:
        """Return the ``deal_names`` of every deal that has been seen.

        ``by_hand`` is a hand's id. A deal that this very hand opened is no repeat for it.
        """
        opened = {name for name, first in self.opened.items() if first != by_hand}
        return deal_names_of(self.hands) | opened

    def place_of(self, hand: Played) -> int | None:
        alike = (place for place, each in enumerate(self.hands) if each.ms == hand.ms)
        return next((place for place in alike if is_same_hand(self.hands[place], hand)), None)

    def check_replays(self) -> None:
        """Play every replay through. That is slow, so it is done only for an imported file."""
        for hand in self.hands:
            try:
                if hand.replay:
                    Record.parse(hand.replay)
            except ValueError as error:
                raise _damaged(f"a bad replay in hand {hand.id}: {error}") from None

    def _tidy(self, opened: dict[str, str]) -> None:
        new = [(name, first) for name, first in opened.items() if name not in self.opened]
        self.opened = dict([*self.opened.items(), *new][-OPENED_KEPT:])
        self.hands = _with_latest_replays(self.hands)


def _with_latest_replays(hands: list[Played]) -> list[Played]:
    trimmed = hands.copy()
    for place in [place for place, hand in enumerate(hands) if hand.replay][:-REPLAYS]:
        trimmed[place] = hands[place]._replace(replay=None)
    return trimmed


def _numbered(setups: Iterable[str | None]) -> dict[str | None, int]:
    """Many hands have one set-up, so it is written once and they give its number."""
    return {setup: number for number, setup in enumerate(dict.fromkeys(setups))}


def _damaged(detail: str) -> ValueError:
    return Refusal(f"{_FILE} is damaged: {detail}").saying("problem.damaged", detail=detail)


def _checksum(body: str) -> int:
    return zlib.crc32(body.encode(errors="replace"))


def _is_date(value: object) -> bool:
    try:
        return bool(day_number(value))
    except ValueError:
        return False


_Check: TypeAlias = tuple[str, Callable[[Any], object]]


def _between(low: int, high: int) -> _Check:
    return f"a whole number from {low} to {high}", lambda v: type(v) is int and low <= v <= high


def _among(*choices: str) -> _Check:
    return ", ".join(choices), lambda v: v in choices


def _matches(pattern: str, value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(pattern, value))


def _is_seed(value: Any) -> bool:
    return _matches("[0-9]{1,20}", value) and int(value) in SEEDS


def _or_null(check: _Check) -> _Check:
    return f"{check[0]}, or null", lambda v: v is None or check[1](v)


_FLAG: Final[_Check] = "true or false", lambda v: isinstance(v, bool)
_DATE: Final[_Check] = "a date like 2026-12-25", _is_date
_DIGEST: Final[_Check] = "16 hex digits", lambda v: _matches("[0-9a-f]{16}", v)
_FIELDS: Final[dict[str, _Check]] = {
    "id": _DIGEST,
    "at": _between(0, 10**14),
    "date": _DATE,
    "level": _among(*_OPPONENTS),
    "standard": _FLAG,
    "score": _between(SCORES[0], SCORES[-1]),
    "rival_score": _between(SCORES[0], SCORES[-1]),
    "cards": _between(0, 52),
    "ms": _between(0, 10**9),
    "called": _FLAG,
    "match": _or_null(_among("won", "lost", "drew")),
    "daily": _or_null(_DATE),
    "deal": _DIGEST,
    "unrated": _or_null(_among(*get_args(Unrated))),
    "quit": _FLAG,
    "seat": _or_null(_between(0, SEAT_COUNTS[-1] - 1)),
    "seed": _or_null(("a seed as a text", _is_seed)),
    "replay": _or_null(("a packed record", lambda v: _matches(r"[\w=-]+", v))),
}


def _read_setup(data: object, number: int) -> str:
    try:
        return compact(Setup.from_json(data).without_cards().to_json())
    except ValueError as error:
        raise _damaged(f"set-up {number}: {error}") from None


def _read_hand(fields: object, number: int, setups: list[str]) -> Played:
    if not isinstance(fields, dict):
        raise _damaged(f"hand {number} must be an object")
    values: Stored = {}
    checks = _FIELDS | {"setup": _or_null(_between(0, len(setups) - 1))}
    for name, (expected, is_valid) in checks.items():
        value = fields.get(name)
        if isinstance(value, str):
            value = "".join(value.split()) if name == "replay" else value.strip().lower()
        if not is_valid(value):
            raise _damaged(f'hand {number}: "{name}" must be {expected}, not {repr(value)[:40]}')
        values[name] = value
    if values["unrated"] is None and not (values["standard"] and values["level"] in RUNGS):
        raise _damaged(f'hand {number} cannot be rated, so "unrated" must say why')
    if values["setup"] is not None:
        values["setup"] = setups[values["setup"]]
    return Played(**values)
