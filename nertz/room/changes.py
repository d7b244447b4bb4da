"""What is new to each device. All that a guest ever learns of the cards is listed here."""

from collections.abc import Mapping
from typing import Any, TypedDict

from nertz.game.pairs import Part
from nertz.referee.sight import Sight
from nertz.room.link import Link
from nertz.room.room import Room
from nertz.room.sight_text import changes


class OwnCards(TypedDict):
    """What only this device is told of a hand. ``RoomHand`` explains ``period`` and ``settled``."""

    period: int
    settled: int
    part: Part | None
    piles: list[list[Any]]
    """Each seat that it plays, and that seat's own deck."""


class Result(TypedDict):
    record: str
    counts: bool
    """Whether this device's people played all of the hand themselves."""


class Snapshot:
    """One moment of a room, of which each link is sent what it has not been told yet."""

    def __init__(self, room: Room, last: "Snapshot | None") -> None:
        roster = room.roster
        self._hand = hand = room.hand
        self._revision = roster.revision
        is_same = last and last._revision == roster.revision
        self._roster: Mapping[str, object] = last._roster if last and is_same else roster.to_json()
        self._status: Mapping[str, object] = room.status()
        self._notices = [*room.notices]
        self._sight = hand.sight_in(roster.scores) if hand else None
        self._tables: dict[int, tuple[Sight | None, dict[str, Any]]] = {}

    def changes_for(self, link: Link) -> dict[str, Any]:
        found: dict[str, Any] = {"notices": self._notices} if self._notices else {}
        told, hand, sight = link.told, self._hand, self._sight
        for name, fields in (("roster", self._roster), ("status", self._status)):
            if (before := told.get(name, {})) != fields:
                found[name] = {k: v for k, v in fields.items() if k not in before or v != before[k]}
            told[name] = fields
        if scores := found.get("roster", {}).get("scores"):
            # A long match's list is large, and most often has only grown.
            known, told["hands"] = told.get("hands", []), scores["hands"]
            if known and scores["hands"][: len(known)] == known:
                found["roster"]["scores"] = scores | {"hands": scores["hands"][len(known) :]}
                found["adds_hands"] = True
        if hand is None or sight is None:
            return found
        events = hand.events()
        if told.get("hand") != hand.name:
            told.update(hand=hand.name, sight=None, events=len(events), own=None, result=False)
            found["hand"] = hand.name
        if table := self._table_since(told["sight"], sight):
            found["table"] = table
        if len(events) > told["events"]:
            found["events"] = events[told["events"] :]
        device = link.device
        own: OwnCards = {
            "period": hand.period,
            "settled": hand.settled[device],
            "part": hand.part_of(device),
            "piles": [[seat, hand.deck_for(device, seat)] for seat in hand.seats_of(device)],
        }
        if own != told["own"]:
            found["own"] = own
        if not told["result"] and (record := hand.record()):
            told["result"] = True
            found["result"] = Result(record=record, counts=device not in hand.helped)
        told.update(sight=sight, events=len(events), own=own)
        return found

    def _table_since(self, before: Sight | None, sight: Sight) -> dict[str, Any]:
        """Return the table's changes. Most links were last sent the same sight, so it is cached."""
        if id(before) not in self._tables:
            self._tables[id(before)] = before, changes(before, sight)
        return self._tables[id(before)][1]
