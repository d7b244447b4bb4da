"""What the player has chosen: the options, and the set-up on the start screen."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from nertz.app import editor
from nertz.app.device import Device
from nertz.formats import SETTINGS
from nertz.json_text import changed_or_cut, compact, read_json
from nertz.present.screen import Options
from nertz.referee.seat import PERSON, tidy_name
from nertz.referee.setup import Setup

KEYS: Final = ("preferences", "settings")
"""Today's, and version 1's. A tab that still runs an old release must find nothing newer there."""
NAMES: Final = ("name", "secondName")
"""Those of the people at this device, by seat."""
OPTIONS: Final[Options] = dict.fromkeys(NAMES, "") | {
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
STANDARD: Final = OPTIONS | editor.STANDARD
_WHAT: Final = "the settings"


def split(changes: Mapping[str, object]) -> tuple[Options, editor.Fields]:
    """Part the options from the set-up's fields. A ValueError names one that is neither."""
    for name, value in changes.items():
        if name not in STANDARD or type(value) is not type(STANDARD[name]):
            raise ValueError(f"{name[:40]!r} cannot be set to {repr(value)[:40]}")
        if name in NAMES:
            tidy_name(str(value))
    options = {name: value for name, value in changes.items() if name in OPTIONS}
    return options, {name: value for name, value in changes.items() if name not in OPTIONS}


class Settings:
    def __init__(self, device: Device) -> None:
        self.setup = Setup()
        self.linked: Options = {}
        """What an address or an embedder has set for this visit, until the player changes it."""
        self._remembered = dict(OPTIONS)
        self._device = device

    @property
    def options(self) -> Options:
        return self._remembered | self.linked

    @property
    def has_played(self) -> bool:
        return bool(self._remembered["hasPlayed"])

    @property
    def name(self) -> str:
        return tidy_name(self.options["name"])

    def with_names(self, setup: Setup) -> Setup:
        """Give a set-up's people the names that they have on this device."""
        names = [tidy_name(self.options[name]) for name in NAMES]
        seats = [*setup.seats]
        for index, name in zip(setup.people, names, strict=False):
            seats[index] = seats[index]._replace(name=name)
        if len(setup.people) == 1 and (partner := seats[0].partner) and partner.player == PERSON:
            seats[0] = seats[0]._replace(partner=partner._replace(name=names[1]))
        return replace(setup, seats=tuple(seats))

    def change(self, options: Options, fields: editor.Fields) -> None:
        self.setup = editor.edit(self.setup, fields)
        self._remembered |= options
        self.linked = {name: value for name, value in self.linked.items() if name not in options}
        self._store()

    def load(self) -> None:
        """A stored value that no match can have is standard, and costs the others nothing."""
        stored = self._read(KEYS[1]) | self._read(KEYS[0])
        self.setup, self._remembered = Setup(), dict(OPTIONS)
        for name in STANDARD:
            with suppress(ValueError):
                options, fields = split({name: stored[name]} if name in stored else {})
                self._remembered |= options
                if not fields.items() <= editor.fields_of(self.setup).items():
                    self.setup = editor.edit(self.setup, fields)
        if KEYS[1] in self._device.stored and KEYS[0] not in self._device.stored:
            self._store()

    def _store(self) -> None:
        values = SETTINGS.stamp() | self._remembered | editor.fields_of(self.setup)
        self._device.write(KEYS[0], compact(values))

    def _read(self, key: str) -> dict[str, Any]:
        if (text := self._device.stored.get(key)) is None:
            return {}
        try:
            stored = SETTINGS.upgrade(read_json(text, _WHAT), _WHAT)
            if any(type(stored.get(name, it)) is not type(it) for name, it in STANDARD.items()):
                raise changed_or_cut(_WHAT)
        except ValueError as error:
            self._device.set_aside(key, "settings", error)
            return {}
        return stored
