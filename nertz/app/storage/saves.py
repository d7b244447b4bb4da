"""Unfinished matches in storage. Each has a key of its own, so that no tab overwrites another's."""

from typing import Any, Final, Literal, NotRequired, TypedDict

from nertz.app.device import Device
from nertz.app.links.challenge import Challenge
from nertz.app.playing import Playing, Save
from nertz.commands import conforms
from nertz.formats import SAVED_MATCH
from nertz.json_text import changed_or_cut, compact, pack, read_json, unpack
from nertz.present.screen import Offer
from nertz.referee.log import written
from nertz.referee.match import Match
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from nertz.referee.tally import read_tally

PREFIX: Final = "saved-match:"
_FIRST_PREFIX: Final = "match:"
"""Version 1's. A tab that still runs that release sets aside whatever newer it finds there."""
OFFERED: Final = 2
_WHAT: Final = "the saved match"


class _Challenge(TypedDict):
    name: str
    score: int


class _Packed(TypedDict):
    setup: Any
    deals: str | int
    purpose: Literal["match", "daily", "practice"]
    scores: list[list[int]]
    tallies: NotRequired[list[list[list[int]]]]
    moves: list[str]
    claim: NotRequired[_Challenge]
    repaced: NotRequired[bool]


class SavedMatches:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._read: dict[str, tuple[str, Save]] = {}
        """By key, the last text that was read there, and its meaning."""

    def latest_first(self) -> list[Save]:
        keys = [*self._device.stored_names(PREFIX), *self._device.stored_names(_FIRST_PREFIX)]
        saves = sorted(filter(None, map(self._at, keys)), key=lambda save: save["time"])
        return list({save["name"]: save for save in saves}.values())[::-1]

    def offers(self) -> list[Offer]:
        saves = self.latest_first()[:OFFERED]
        return [{"name": save["name"], "summary": save["summary"]} for save in saves]

    def find(self, name: str | None) -> Save | None:
        saves = filter(None, (self._at(f"{prefix}{name}") for prefix in (PREFIX, _FIRST_PREFIX)))
        return max(saves, key=lambda save: save["time"], default=None)

    def keep(self, playing: Playing) -> Save:
        session, setup, to_beat = playing.session, playing.session.setup, playing.challenge
        packed = {
            "setup": setup.to_json(),
            "deals": session.match.deals,
            "purpose": playing.purpose,
            "scores": session.match.scores[: session.hand_index],
            "tallies": session.match.tallies[: -1 if session.hand_is_scored else None],
            "moves": written(session.race.log),
            **({"claim": {"name": to_beat.name, "score": to_beat.score}} if to_beat else {}),
            **({"repaced": True} if playing.repaced_hand == session.hand_index else {}),
        }
        save: Save = {
            "name": playing.name,
            "address": playing.address,
            "time": self._device.time,
            "left": False,
            "summary": {
                "players": list(setup.players),
                "length": str(setup.length),
                "hand": session.hand_index + 1,
                "date": playing.date,
            },
            "text": pack(packed),
        }
        self.put(save)
        return save

    def put(self, save: Save) -> None:
        self._device.write(PREFIX + save["name"], compact(SAVED_MATCH.stamp() | dict(save)))
        self._device.write(_FIRST_PREFIX + save["name"], None)

    def mark_left(self, name: str) -> None:
        if save := self.find(name):
            self.put(save | {"left": True})

    def discard(self, name: str) -> None:
        for prefix in (PREFIX, _FIRST_PREFIX):
            self._device.write(prefix + name, None)

    def restore(self, save: Save) -> Playing | None:
        """Bring a match back, paused at its last move. A damaged one is set aside."""
        try:
            return _replayed(save, self._device.now)
        except ValueError as error:
            key = next(key for key, (_, known) in self._read.items() if known is save)
            self._device.set_aside(key, "match", error)
            return None

    def _at(self, key: str) -> Save | None:
        text = self._device.stored.get(key)
        if text is None:
            return None
        if key not in self._read or self._read[key][0] != text:
            try:
                self._read[key] = text, _read(key, text)
            except ValueError as error:
                self._device.set_aside(key, "match", error)
                return None
        return self._read[key][1]


def _read(key: str, text: str) -> Save:
    save: Any = SAVED_MATCH.upgrade(read_json(text, _WHAT), _WHAT)
    if not conforms(save, Save) or save["name"] != key.partition(":")[2]:
        raise changed_or_cut(_WHAT)
    checked: Save = save
    return checked


def _replayed(save: Save, now: int) -> Playing:
    """The moves are played again, so an illegal one is caught."""
    packed = unpack(save["text"], _WHAT)
    if not conforms(packed, _Packed):
        raise changed_or_cut(_WHAT)
    match = Match(Setup.from_json(packed["setup"]), packed["deals"])
    match.scores = packed["scores"]
    tallies = packed.get("tallies", [])
    seats = {len(match.setup.seats), *map(len, match.scores), *map(len, tallies)}
    if len(seats) > 1 or len(tallies) > len(match.scores):
        raise changed_or_cut(_WHAT)
    session = Session(match, now)
    try:
        match.tallies = [list(map(read_tally, hand)) for hand in tallies]
        session.restore(packed["moves"])
    except ValueError:
        raise changed_or_cut(_WHAT) from None
    playing = Playing(session, save["name"], packed["purpose"], save["summary"]["date"])
    if to_beat := packed.get("claim"):
        playing.challenge = Challenge(to_beat["name"], to_beat["score"])
    if packed.get("repaced"):
        playing.repaced_hand = session.hand_index
    playing.address, playing.stored, playing.saved = save["address"], save, playing.save_point
    return playing
