"""A set-up to and from address parameters, as we write them and as chat apps pass them on."""

import re
import zlib
from collections.abc import Collection, Mapping
from typing import Any, Final
from urllib.parse import parse_qsl, unquote, urlencode

from nertz.game.deal import SEEDS
from nertz.game.hand import Hand
from nertz.game.pairs import PARTS
from nertz.game.rules import RULE_NAMES, Rules, check_number, one_of
from nertz.json_text import pack, read_json, unpack
from nertz.messages import Refusal
from nertz.players import LEVELS
from nertz.referee.seat import NO_PARTNER, PERSON, PLAYERS, Partner, Seat
from nertz.referee.setup import NORMAL_PACE, USUAL_LEVEL, Length, Setup

MAX_QUERY: Final = 8000
PARAMETERS: Final = (
    "mode",
    "level",
    "rivals",
    "game",
    "seed",
    "position",
    "pace",
    *RULE_NAMES,
    "close",
    "partner",
    "part",
)
CHALLENGE: Final = ("challenger", "beat", "answers")
OF_THE_VISIT: Final = ("sound", "name", "keep", "rooms", "invite")
"""These are about the visit, and not its match."""
CHECK: Final = "check"
"""A sum of the other parameters. It comes first, so that a link that is cut short still has it."""
PEOPLE: Final = {"computer": 1, "two": 2}
"""How many people each ``mode`` seats."""
_SEPARATOR: Final = re.compile(r"(?:&(?:amp(?:;|%3B)|#0*38;)*|\?)", re.IGNORECASE)
_ENCODED: Final = re.compile(r"[^=]*%(?:25)?3D", re.IGNORECASE)
"""Parameters whose own "=" and "&" were percent-encoded on their way, once or twice."""
_AFTER_LINK: Final = " \t\r\n\ufeff.,;:!)]*_/'\"…’”»"
_YES: Final = ("yes", "true", "1", "on")
_NO: Final = ("no", "false", "0", "off")


def named(query: str, names: Collection[str]) -> dict[str, str]:
    """Return these parameters of an address, tidied. Others, such as trackers, are ignored."""
    given = {}
    for name, value in parse_qsl(_decoded(query), keep_blank_values=True):
        if (known := name.strip().lower()) in names:
            tidy = value.lstrip("\ufeff \t\r\n").rstrip(_AFTER_LINK)
            as_typed = {"position": tidy, "challenger": value, "name": value}
            given[known] = as_typed.get(known, tidy.lower())
    return given


def _decoded(query: str) -> str:
    for _ in range(2):
        pieces = _SEPARATOR.split(query)
        query = "&".join(unquote(p.rstrip("=")) if _ENCODED.match(p) else p for p in pieces)
    return _SEPARATOR.sub("&", query)


def parameters(query: str) -> dict[str, str]:
    """Return the parameters of an address that say what is played."""
    given = named(query, (*PARAMETERS, *CHALLENGE, CHECK))
    if len(urlencode(given)) > MAX_QUERY:
        refusal = Refusal(f"the address is longer than {MAX_QUERY} characters")
        raise refusal.saying("problem.large", limit=MAX_QUERY)
    if given.pop(CHECK, None) not in (None, _sum(given)):
        raise Refusal("the link was changed or cut off").saying("problem.changed")
    return given


def read(given: Mapping[str, str]) -> Setup:
    """What the parameters leave out is standard. A bad value is refused by name."""
    changes = _rule_changes(given)
    rules, position, seats = Rules(**changes), None, 2
    if "position" in given:
        hand = _read_position(given["position"], changes)
        rules, position, seats = hand.rules, hand.to_dict(), len(hand.seats)
    partner = _read_partner(given)
    return Setup(
        seats=tuple(
            Seat(player, partner=partner if player == PERSON else None)
            for player in _read_players(given, seats)
        ),
        length=Length.parse(given.get("game", str(Length()))),
        rules=rules,
        seed=check_number("seed", number(given["seed"]), SEEDS) if "seed" in given else None,
        position=position,
        pace=given.get("pace", NORMAL_PACE),
        close=switch("close", given.get("close", "no")),
    )


def write(setup: Setup) -> dict[str, str]:
    """Return the parameters that ``read`` reads back. An address seats its people first."""
    rivals = [player for player in setup.players if player != PERSON]
    alone = len(setup.people) == 1
    given = {"mode": "computer" if alone else "two"}
    if rivals:
        given["level" if alone and len(rivals) == 1 else "rivals"] = ",".join(rivals)
    first = setup.seats[0]
    if first.partner and first.part:
        given |= {"partner": first.partner.player, "part": first.part}
    given["game"] = str(setup.length)
    given |= {name: rule_text(setup.rules, name) for name in setup.rules.to_dict()}
    if setup.close:
        given["close"] = "yes"
    if setup.pace != NORMAL_PACE:
        given["pace"] = setup.pace
    if setup.seed is not None:
        given["seed"] = str(setup.seed)
    if setup.position:
        given["position"] = f"{pack(setup.position)}="  # a last "_" would be read as punctuation
    return given


def shareable(given: dict[str, str]) -> str:
    """Return a query that gives these parameters or a message, whatever is done to it."""
    return urlencode({CHECK: _sum(given)} | given, safe=",")


def rule_text(rules: Rules, name: str) -> str:
    value = getattr(rules, name)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def switch(name: str, text: str) -> bool:
    return one_of(name, text, _YES + _NO) in _YES


def _sum(given: Mapping[str, str]) -> str:
    return f"{zlib.crc32(urlencode(sorted(given.items())).encode()):08x}"


def number(text: str) -> int | str:
    """Return the number that a text spells, or the text, for its check to refuse."""
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,30}\s*", text) else text


def _rule_value(name: str, text: str) -> object:
    if isinstance(getattr(Rules, name), bool):
        return switch(name, text)
    return [number(part) for part in text.split(",")] if "," in text else number(text)


def _rule_changes(given: Mapping[str, str]) -> dict[str, Any]:
    return {name: _rule_value(name, given[name]) for name in RULE_NAMES if name in given}


def _read_position(text: str, changes: Mapping[str, Any]) -> Hand:
    position = (unpack if text.startswith("eJ") else read_json)(text, "position")
    try:
        if isinstance(position, dict):
            position["rules"] = Rules.from_dict(position.get("rules", {})).to_dict() | dict(changes)
        return Hand.from_dict(position)
    except ValueError as error:
        raise Refusal(f"position: {error}").saying("problem.position", detail=str(error)) from None


def _read_partner(given: Mapping[str, str]) -> Partner | None:
    """``part`` is the person's own, and each person has such a partner."""
    player = one_of("partner", given.get("partner", NO_PARTNER), (NO_PARTNER, *PLAYERS))
    has_stock = one_of("part", given.get("part", PARTS[0]), PARTS) == "stock"
    return None if player == NO_PARTNER else Partner(player, "", "nertz" if has_stock else "stock")


def _read_players(given: Mapping[str, str], seats: int) -> list[str]:
    people = PEOPLE[one_of("mode", given.get("mode", "computer"), PEOPLE)]
    rivals = [one_of("level", given.get("level", USUAL_LEVEL), LEVELS)] * (seats - people)
    if "rivals" in given:
        rivals = [one_of("rivals", name.strip(), LEVELS) for name in given["rivals"].split(",")]
    return [PERSON] * people + rivals
