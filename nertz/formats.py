"""Every stored format's name and version, and the steps that bring an old one up to date.

A step is named for the version that it makes. It imports none of the game's code, so it never has
to change when that does.
"""

import hashlib
import json
from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeAlias
from urllib.parse import parse_qsl

from nertz.json_text import pack, unpack
from nertz.messages import Refusal

Stored: TypeAlias = dict[str, Any]


class Format(NamedTuple):
    """``steps[0]`` turns version 1 into version 2, and so on."""

    name: str
    steps: tuple[Callable[[Stored], Stored], ...] = ()
    is_named: bool = True
    """Whether a value has a "format" field. One in localStorage is known by its key instead."""

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def stamp(self) -> Stored:
        """Return the fields that a new value begins with."""
        named = {"format": self.name} if self.is_named else {}
        return named | {"version": self.version}

    def version_of(self, data: object, what: str) -> int:
        """Return a value's version, if it is one that can be read."""
        found = data.get("format") if isinstance(data, dict) else None
        if not isinstance(data, dict) or (self.is_named and found != self.name):
            instead = f", not {repr(found)[:40]}" if found else ""
            text = f'{what} is of another kind: its "format" must be "{self.name}"{instead}'
            raise Refusal(text).saying("problem.kind")
        version = data.get("version")
        if type(version) is not int or version < 1:
            text = f'{what} is damaged: its "version" is {repr(version)[:40]}'
            raise Refusal(text).saying("problem.changed")
        if version > self.version:
            text = f"{what} needs a newer Nertz: this one reads up to version {self.version}"
            raise Refusal(text).saying("problem.newer")
        return version

    def upgrade(self, data: Any, what: str) -> Stored:
        """Return a value of any version as today's. A ValueError names ``what``, and the cause."""
        version = self.version_of(data, what)
        try:
            for step in self.steps[version - 1 :]:
                data = step(data)
        except (LookupError, TypeError, AttributeError) as error:
            raise Refusal(f"{what} is damaged: {error!r}").saying("problem.changed") from None
        return {**data, **self.stamp()}


def _setup_from_address_1(terms: dict[str, str]) -> Stored:
    people = ["person"] * (2 if terms["mode"] == "two" else 1)
    levels = terms.get("rivals", terms.get("level"))
    rules: Stored = {
        name: int(terms[name])
        for name in ("work_piles", "penalty", "turn", "bonus")
        if name in terms
    }
    if sizes := [int(size) for size in terms.get("nertz_cards", "").split(",") if size]:
        rules["nertz_cards"] = sizes if len(sizes) > 1 else sizes[0]
    if "manual_call" in terms:
        rules["manual_call"] = True
    players = people + (levels.split(",") if levels else [])
    return {
        "seats": [{"player": player, "name": ""} for player in players],
        "length": terms["game"],
        "rules": rules,
        "pace": terms.get("pace", "1"),
        "seed": terms["seed"],
        "position": json.loads(terms["position"]) if "position" in terms else None,
    }


def _saved_match_2(old: Stored) -> Stored:
    """Version 1 kept its set-up as an address, and its label in English."""
    inner = unpack(old["text"], "the saved match")
    setup = _setup_from_address_1(dict(parse_qsl(inner["terms"])))
    deals = int(setup["seed"])
    if not any(name.strip().lower() == "seed" for name, _ in parse_qsl(inner["query"])):
        setup["seed"] = None
    purpose, _, date = inner["kind"].partition(":")
    summary = {
        "players": [seat["player"] for seat in setup["seats"]],
        "length": setup["length"],
        "hand": len(inner["scores"]) + 1,
        "date": date or None,
    }
    kept = {"scores": inner["scores"], "moves": inner["moves"]}
    return {
        "name": old["game"],
        "address": old["address"],
        "time": old["time"],
        "left": False,
        "summary": summary,
        "text": pack({"setup": setup, "deals": deals, "purpose": purpose, **kept}),
    }


def _hand_2(old: object) -> object:
    if not isinstance(old, dict):
        return old  # Results.from_file refuses it, and says which hand it is
    unrated = {"two": "people", "friends": "room"}.get(str(old.get("level")).strip().lower())
    unrated = unrated or (None if old.get("standard") else "custom")
    return old | {"deal": old.get("id"), "unrated": unrated, "quit": False}


def _statistics_2(old: Stored) -> Stored:
    """Version 1 had no set-ups and no repeats of a deal. In storage, its hands were in ``body``."""
    hands, attempts = old.get("hands"), old.get("attempts", {})
    if "body" in old:
        extras, _, rows = old["body"].partition("\n")
        replays, attempts = json.loads(extras)
        names = "id at date level standard score rival_score cards ms called match daily"
        hands = [
            dict(zip(names.split(), row, strict=True), replay=replays.get(row[0]))
            for row in json.loads(f"[{rows}]")
        ]
    opened = {
        date: hashlib.sha256(f"{match}/0".encode()).hexdigest()[:16]
        for date, match in attempts.items()
    }
    hands = list(map(_hand_2, hands)) if isinstance(hands, list) else hands
    return {"hands": hands, "setups": [], "opened": opened}


def _member_2(member_id: str, device: str | None, name: str, player: str, **more: object) -> Stored:
    fields = {"id": member_id, "device": device, "name": name, "player": player}
    unchanged = {"nertz_cards": None, "revision": 0, "handicap_revision": 0}
    return fields | {"screen": False, "gone": None} | unchanged | more


def _room_hand_2(deal: Stored, seats: list[list[Stored]]) -> Stored:
    """Version 1 named a hand's players by device, and listed one who had left as a computer."""
    players: list[list[Stored]] = []
    for index, owners in enumerate(deal["owners"]):
        players.append([])
        for half, owner in enumerate(owners):
            known = [*seats[index : index + 1], []][0][half : half + 1]
            if known and known[0]["device"] == owner:
                players[-1] += known
            else:
                player = "person" if owner else "medium"
                players[-1].append(_member_2(owner or f"{index}.{half}", owner, "", player))
    return {name: deal[name] for name in deal if name != "owners"} | {"players": players}


def _saved_room_2(old: Stored) -> Stored:
    """Version 1 kept scores and pile sizes by seat, and only its host knew who was removed."""
    if "text" not in old:
        return old
    saved = unpack(old["text"], "the saved room")
    roster, hosting = saved["roster"], saved["hosting"]
    members = {
        each["id"]: _member_2(each["id"], each["id"], each["name"], "person", screen=each["screen"])
        for each in roster["members"]
    }
    rules, seats = dict(roster["rules"]), list[list[Stored]]()
    sizes = rules.pop("nertz_cards") if isinstance(rules.get("nertz_cards"), list) else []
    for index, place in enumerate(roster["places"]):
        seats.append([])
        for half, sitter in enumerate(place["sitters"]):
            device, name = sitter["member"], sitter["name"]
            key = f"{device}/{name.casefold()}" if device else f"computer {index}.{half}"
            key = device if device and members[device]["name"] == name else key
            members.setdefault(key, _member_2(key, device, name, sitter["player"]))
            seats[-1].append(members[key])
        seats[-1][0]["nertz_cards"] = sizes[index] if index < len(sizes) else None
    by_hand = zip(*(place["scores"] for place in roster["places"]), strict=True)
    hands = [
        {
            "name": f"hand {number}",
            "scores": {p["id"]: n for seat, n in zip(seats, scores, strict=True) for p in seat},
            "winners": [],
        }
        for number, scores in enumerate(by_hand)
    ]
    setup: Stored = {
        "seats": [{"player": "person", "name": ""}] * 2,
        "seed": None,
        "position": None,
    }
    setup |= {"length": roster["length"], "rules": rules, "pace": roster["pace"]}
    if hosting:
        for device in hosting["removed"]:
            members[device] = _member_2(device, device, "", "person", gone="removed")
        hand = hosting["deal"] and _room_hand_2(hosting["deal"], seats)
        if hand and len(hands) > len(hand["scores"]):  # the hand is over, and already scored
            hands[-1]["name"] = hashlib.sha256(f"{hand['secret']}/name".encode()).hexdigest()[:16]
        elif hand and not hands:  # the seats' scores were cleared at the end of a match
            by_seat = (zip(hand["players"], scores, strict=True) for scores in hand["scores"])
            scored = ({p["id"]: n for seat, n in each for p in seat} for each in by_seat)
            hands = [
                {"name": f"hand {i}", "scores": s, "winners": []} for i, s in enumerate(scored)
            ]
        cards: Stored = {"seed": None if hosting["seed"] is None else str(hosting["seed"])}
        if position := hosting["position"]:
            cards |= {"position": position, "seats": setup["seats"][:1] * len(position["seats"])}
        hosting = {"setup": setup | cards, "standIns": roster["standIns"], "hand": hand}
    roster = {
        "host": roster["host"],
        "revision": roster["term"] * 10**6,
        "members": list(members.values()),
        "seats": [[each["id"] for each in seat] for seat in seats],
        "seatsRevision": 0,
        "setup": setup,
        "openingSizes": sizes if len(sizes) > len(seats) else [],
        "closed": roster["closed"],
        "setupRevision": 0,
        "hasBegun": bool(hands or (hosting and hosting["hand"])),
        "scores": {"earlier": 0, "previous": "", "hands": hands},
    }
    return old | {"text": pack({"roster": roster, "hosting": hosting})}


def _settings_2(old: Stored) -> Stored:
    """Version 1 spelt the set-up as an address does, so a text could hold a list or a length."""

    def number(text: str) -> int:
        return int(text) if text.isdecimal() else -1  # out of range, so it is refused later

    levels = [old.get("level", "medium"), *filter(None, old.get("extraSeats", "").split(","))]
    sizes = [number(size) for size in old.get("nertz_cards", "13").split(",")]
    count, in_hands, _ = old.get("game", "50").partition("hand")
    unit = "hands" if in_hands else "points"
    replaced = ("roomName", "level", "extraSeats", "nertz_cards", "game")
    new = {name: value for name, value in old.items() if name not in replaced}
    new |= {
        name: number(old[name])
        for name in ("work_piles", "penalty", "turn", "bonus")
        if name in old
    }
    new |= {f"level{seat}": level for seat, level in enumerate(levels, 1)}
    new |= {f"size{seat}": sizes[min(seat, len(sizes) - 1)] for seat in range(len(levels) + 1)}
    return new | {
        "name": old.get("roomName", ""),
        "rivals": len(levels),
        "handicap": len(sizes) > 1,
        "unit": unit,
        unit: number(count or "1"),
        "manual_call": old.get("manual_call") == "yes",
    }


SETTINGS: Final = Format("nertz-settings", (_settings_2,), is_named=False)
SAVED_MATCH: Final = Format("nertz-save", (_saved_match_2,), is_named=False)
RECORD: Final = Format("nertz-record")
STATISTICS: Final = Format("nertz-statistics", (_statistics_2,))
SAVED_ROOM: Final = Format("nertz-room", (_saved_room_2,), is_named=False)
