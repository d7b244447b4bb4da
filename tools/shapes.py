"""What the page must know of the engine, written from the Python that defines it.

Run as a module, it writes the types of every command and reply for `tsc` to check the page against.
"""

import json
from enum import Enum
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from nertz.app import editor
from nertz.app.commands import embedding
from nertz.app.links import address
from nertz.app.main import Reply
from nertz.app.storage import rooms, saves, settings, statistics
from nertz.app.update import commands_in
from nertz.commands import commands_of
from nertz.formats import SAVED_ROOM, SETTINGS
from nertz.game.rules import SEAT_COUNTS
from nertz.learn.highlights import Highlights
from nertz.players import LEVELS
from nertz.present.frames import TableFrame
from nertz.present.lobby import RoomScreen
from nertz.referee.seat import NAME_LENGTH
from nertz.room.protocol import VERSION
from nertz.room.requests import LobbyRequests
from tools.environment import ROOT

GROUPS = sorted(ROOT.glob("nertz/app/commands/[a-z]*.py"))
HANDLERS: dict[str, ModuleType | type] = {"lobby": LobbyRequests}
HANDLERS |= {file.stem: commands_in(file.stem) for file in GROUPS}
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", object: "unknown"}


def constants() -> dict[str, Any]:
    """What the page needs before the engine is there. The build writes it into the scripts."""
    return {
        "ENGINE": {
            "version": SETTINGS.version,
            "standard": settings.STANDARD,
            "setupFields": [*editor.STANDARD],
            "ruleFields": editor.RULE_FIELDS,
            "rulePresets": editor.PRESETS,
            "ranges": {name: [values[0], values[-1]] for name, values in editor.RANGES.items()},
            "levels": LEVELS,
            "seats": SEAT_COUNTS[-1],
            "parameters": address.PARAMETERS,
            "visitParameters": address.OF_THE_VISIT,
            "keys": {
                "settings": settings.KEYS,
                "saves": saves.PREFIX,
                "rooms": rooms.PREFIX,
                "highlights": statistics.HIGHLIGHTS,
            },
            "offered": saves.OFFERED,
            "embedding": embedding.VERSION,
            "room": {"version": VERSION, "saved": SAVED_ROOM.version, "name": NAME_LENGTH},
        }
    }


class Declarations:
    def __init__(self) -> None:
        self._interfaces: dict[type, str] = {}

    def __str__(self) -> str:
        return "".join(self._interfaces.values())

    def type_of(self, shape: Any) -> str:
        origin, parts = get_origin(shape), get_args(shape)
        if is_typeddict(shape):
            return self._interface(shape)
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if origin is Literal or (isinstance(shape, type) and issubclass(shape, Enum)):
            return " | ".join(map(json.dumps, parts or shape))
        if origin is NotRequired:
            return self.type_of(parts[0])
        if origin is list:
            return f"({self.type_of(parts[0])})[]"
        if origin is dict:
            return f"Record<string, {self.type_of(parts[1])}>"
        return "null" if shape in (None, NoneType) else "any" if shape is Any else PLAIN[shape]

    def fields(self, shapes: dict[str, Any], optional: set[str]) -> str:
        lines = (f"{n}{'?' * (n in optional)}: {self.type_of(s)};" for n, s in shapes.items())
        return f"{{ {' '.join(lines)} }}"

    def _interface(self, shape: Any) -> str:
        if shape not in self._interfaces:
            self._interfaces[shape] = ""
            fields = self.fields(shape.__annotations__, shape.__optional_keys__)
            self._interfaces[shape] = f"export type {shape.__name__} = {fields};\n"
        return str(shape.__name__)


def _type_of_value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {' '.join(f'{k}: {_type_of_value(v)};' for k, v in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"{_type_of_value(value[0])}[]"
    return PLAIN[type(value)]


def typescript() -> str:
    declared = Declarations()
    declared.type_of(Reply | TableFrame | RoomScreen | Highlights)
    commands = ["  wake: { takes: {}; gives: null };"]
    for prefix, handler in HANDLERS.items():
        for name, shape in commands_of(handler).items():
            takes = {field: kind for field, kind in shape.items() if field != "return"}
            optional = {field for field, kind in takes.items() if NoneType in get_args(kind)}
            sides = declared.fields(takes, optional), declared.type_of(shape["return"])
            commands.append(f'  "{prefix}.{name}": {{ takes: {sides[0]}; gives: {sides[1]} }};')
    return "\n".join(
        [
            "// Written by `python -m tools.shapes`. Change the Python, not this.",
            f"{declared}export interface Commands {{",
            *commands,
            "}",
            f"declare global {{ const ENGINE: {_type_of_value(constants()['ENGINE'])}; }}\n",
        ]
    )


if __name__ == "__main__":
    (ROOT / "web/engine/shapes.d.ts").write_text(typescript(), encoding="utf-8")
