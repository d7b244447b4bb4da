"""What the player has chosen: the set-up on the start screen, and the options.

Each setting is a text or a switch, as its field in the page holds it.
"""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from nertz.formats import SETTINGS
from nertz.game.pairs import PARTS
from nertz.game.rules import RULE_NAMES, RULE_VALUES, SEAT_COUNTS, one_of
from nertz.json_text import changed_or_cut, read_json
from nertz.page import address
from nertz.players import LEVELS
from nertz.referee.seat import PERSON, tidy_name
from nertz.referee.setup import HAND_COUNTS, TARGETS, Setup

Settings: TypeAlias = dict[str, Any]

STORED_AS: Final = "settings"
OPTIONS: Final = {
    "sound": True,
    "vibration": True,
    "fourColours": False,
    "largeCards": False,
    "showRivals": True,
    "leftHanded": False,
    "yellow": True,
    "blue": True,
    "stuck": True,
    "fastWaits": True,
    "pick": False,
    "keys": True,
    "tellRivals": True,
    "hasPlayed": False,
    "language": "",  # the browser's, as is any that the site does not have
}
NAMES: Final = ("roomName", "secondName")
"""Those of the people at this device, by seat. The first is also the one that rooms remember."""
KEPT: Final = ("lesson", "daily", "statistics")
"""What a framed game leaves out, unless its address keeps it."""
RANGES: Final = {"points": TARGETS, "hands": HAND_COUNTS} | {
    name: values for name, values in RULE_VALUES.items() if isinstance(values, range)
}
"""What each field for a number takes."""


def choices_of(setup: Setup) -> Settings:
    """Return the start screen's fields for a set-up.

    ``level`` is the first rival's, and ``extraSeats`` lists the levels from the third seat on.
    """
    first = setup.seats[0]
    second, *others = setup.players[1:]
    return {
        "level": Setup().players[1] if second == PERSON else second,
        "extraSeats": ",".join(others),
        "partner": first.partner.player if first.partner else address.NO_PARTNER,
        "part": first.part or PARTS[0],
        "game": str(setup.length),
        "pace": setup.pace,
    } | {name: address.rule_text(setup.rules, name) for name in RULE_NAMES}


SET_UP: Final = tuple(choices_of(Setup()))
STANDARD: Final[Settings] = choices_of(Setup()) | dict.fromkeys(NAMES, "") | OPTIONS


def parameters_of(choices: Settings, mode: str, seats_level: bool = False) -> dict[str, str]:
    """Return the address for the start screen's fields.

    A second person takes the first computer's seat, unless ``seats_level`` keeps that computer.
    """
    first = [choices["level"]] if mode == "computer" or seats_level else []
    rivals = first + [level for level in choices["extraSeats"].split(",") if level]
    given = {
        name: choices[name] for name in ("level", "game", "pace", "partner", "part", *RULE_NAMES)
    }
    if len(sizes := given["nertz_cards"].split(",")) > 1:
        seats = min(address.PEOPLE[mode] + len(rivals), SEAT_COUNTS[-1])
        given["nertz_cards"] = ",".join((sizes + sizes[-1:] * seats)[:seats])
    return {"mode": mode, **given, **({"rivals": ",".join(rivals)} if rivals else {})}


def presets(query: str) -> Settings:
    """Return the settings that an address gives a visit. A bad value is refused by name."""
    given, found = address.named(query, address.PRESETS), dict[str, Any]()
    for kept in filter(None, given.get("keep", "").split(",")):
        one_of("keep", kept.strip(), KEPT)
    if "sound" in given:
        found["sound"] = address.switch("sound", given["sound"])
    if name := tidy_name(given.get("name", "")):
        found[NAMES[0]] = name
    return found


def check(changes: Mapping[str, object]) -> None:
    """Raise a ValueError unless these are settings, with values that a match can have."""
    for name, value in changes.items():
        if name not in STANDARD or type(value) is not type(STANDARD[name]):
            raise ValueError(f"{name[:40]!r} cannot be set to {repr(value)[:40]}")
        if name in NAMES:
            tidy_name(str(value))
    address.read(parameters_of(STANDARD | dict(changes), "computer"))


def read(text: str | None) -> Settings:
    """Read the stored settings. One that is missing, or that no match can have, is standard."""
    if text is None:
        return dict(STANDARD)
    stored = SETTINGS.upgrade(read_json(text, "the settings"), "the settings")
    settings = dict(STANDARD)
    for name, standard in STANDARD.items():
        value = stored.get(name, standard)
        if type(value) is not type(standard):
            raise changed_or_cut("the settings")
        if name in OPTIONS or value == standard or _is_possible(name, value):
            settings[name] = value
    return settings


def _is_possible(name: str, value: object) -> bool:
    try:
        check({name: value})
    except ValueError:
        return False
    return True


def for_the_page() -> dict[str, object]:
    """What the start screen needs before the engine is there. The build writes it into the page."""
    return {
        "version": SETTINGS.version,
        "standard": STANDARD,
        "setUp": SET_UP,
        "houseRules": RULE_NAMES,
        "levels": LEVELS,
        "seats": SEAT_COUNTS[-1],
        "ranges": {name: [values[0], values[-1]] for name, values in RANGES.items()},
        "parameters": address.PARAMETERS,
        "presets": address.PRESETS,
    }
