"""Two builds that say the same version must mean the same by every message."""

import hashlib
import json
from enum import Enum
from typing import get_args, get_origin

import pytest

from nertz.commands import commands_of
from nertz.game.piles import Foundation, Piles
from nertz.game.rules import RULE_VALUES
from nertz.game.view import SeatView
from nertz.referee.events import TableEvent
from nertz.referee.sight import Sight
from nertz.room import protocol
from nertz.room.guest import Guest
from nertz.room.host import Greeting
from nertz.room.peer import Rank
from nertz.room.requests import Requests
from nertz.room.roster import RosterJson

DIGESTS = {3: "aaffaa59d45a"}
"""Add a line for a new version, and never change one that was released."""
CONTENTS = (RosterJson, protocol.Status, Rank, Sight, TableEvent, Piles)
"""What the commands' arguments hold, where their own types say only dict or list."""


def outline(shape):
    """Returns a type's whole structure, without the names that only Python sees."""
    if isinstance(shape, type) and issubclass(shape, Enum):
        return [member.value for member in shape]
    if parts := get_args(shape):
        kind = get_origin(shape).__name__.replace("UnionType", "Union")
        return [kind, *map(outline, parts)]
    if isinstance(shape, dict):
        return {name: outline(part) for name, part in shape.items()}
    if isinstance(shape, type) and shape.__module__.startswith("nertz"):
        return outline(shape.__annotations__)
    return getattr(shape, "__name__", repr(shape))


def digest():
    # Past its cache, so that a test can change a command.
    commands = [
        outline(commands_of.__wrapped__(handler)) for handler in (Greeting, Requests, Guest)
    ]
    rules = {name: list(values) for name, values in RULE_VALUES.items()}
    text = json.dumps([commands, [*map(outline, CONTENTS)], rules])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def test_the_version_changes_with_the_messages():
    """If this fails, raise protocol.VERSION and add the new digest."""
    assert (max(DIGESTS), DIGESTS[protocol.VERSION]) == (protocol.VERSION, digest())
    assert len(set(DIGESTS.values())) == len(DIGESTS)


@pytest.mark.parametrize(
    "part", [Greeting.hello, Requests.move, Guest.changes, TableEvent, SeatView, Foundation]
)
def test_the_digest_notices_a_new_field(part, monkeypatch):
    before = digest()
    monkeypatch.setitem(part.__annotations__, "more", int)
    assert digest() != before


def test_what_two_versions_say_to_each_other_never_changes():
    texts = {"version": int, "token": str, "name": str, "screen": bool, "ready": bool}
    assert commands_of(Greeting)["hello"] == {**texts, "return": None}
    fields = {name: [*commands_of(Guest)[name]][:-1] for name in ("ping", "refused", "waiting")}
    assert fields == {"ping": ["word"], "refused": ["why"], "waiting": ["names"]}
