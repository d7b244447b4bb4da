"""What host and guest agree on: the version, the shape of a room, and how a text is obeyed.

A text is a JSON object whose "type" names a command: see ``requests.py`` for a guest's, and
``guest.py`` for the host's. "hello", "ping", "pong", "refused" and "waiting" must keep their
fields in every version, so that two builds can tell each other to update.
"""

from typing import Any, Final, Literal, TypeAlias, TypedDict

from nertz.commands import obey
from nertz.json_text import check_size, compact, read_json
from nertz.messages import Message
from nertz.referee.match import secret_from

VERSION: Final = 2
"""Raise it with any change to a message, or to a rule that a guest applies to its own cards."""
MAX_DEVICES: Final = 20
MISSING_MS: Final = 3000
"""After so long a silence, the other end is missing."""
FAIR_UP_TO_MS: Final = 250

Mail: TypeAlias = tuple[str, str | None]
"""A link and a text to send on it; with no text, the link is to be dropped."""
Why: TypeAlias = Literal["full", "closed", "removed", "elsewhere", "update", "host-update"]


class MemberJson(TypedDict):
    id: str
    name: str
    screen: bool


class SitterJson(TypedDict):
    member: str | None
    player: str
    name: str


class PlaceJson(TypedDict):
    sitters: list[SitterJson]
    scores: list[int]


class Roster(TypedDict):
    """All of a room that outlasts its host. It holds no secret."""

    host: str
    term: int
    """How often the room has changed hosts."""
    closed: bool
    members: list[MemberJson]
    places: list[PlaceJson]
    standIns: list[str]
    length: str
    rules: dict[str, Any]
    pace: str


class ShownDevice(TypedDict):
    id: str
    name: str
    screen: bool
    seated: bool
    state: Literal["loading", "ready", "absent"]
    wire: Literal["good", "fair", "slow"] | None
    wantsNext: bool


class RoomState(TypedDict):
    """The room as one device is told it."""

    you: str
    roster: Roster
    devices: list[ShownDevice]
    names: list[list[Message]]
    """What each place's sitters are called at the table."""
    mayPair: list[bool]
    """Whether each place can join the one before it, in the lobby."""
    totals: list[int] | None
    """Each place's, while a match is under way."""
    rules: list[Message]
    obstacle: Message | None
    """Why the next hand cannot start."""
    hasSeat: bool
    """Whether one more could sit down."""
    inLobby: bool
    missing: list[str]
    pausedBy: str | None


def member_id(token: str) -> str:
    """Return the public name of a secret token, by which any later host knows its holder too."""
    return secret_from(token, "member")[:20]


def write(kind: str, /, **fields: object) -> str:
    return compact({"type": kind, **fields})


def deliver(handler: object, text: str, limit: int) -> None:
    """Have a handler obey a text. A ValueError says what is wrong, and nothing has changed."""
    check_size(len(text), limit, "the message")
    message = read_json(text, "the message")
    if not isinstance(message, dict) or not isinstance(kind := message.pop("type", None), str):
        raise ValueError('a message must be an object with a "type"')
    obey(handler, kind, message)
