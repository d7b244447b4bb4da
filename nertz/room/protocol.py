"""What host and guest agree on: the version, the time limits, and how a text is read.

A text is a JSON object whose "type" names a command: see ``requests.py`` for a guest's, and
``guest.py`` for the host's. "hello", "ping", "pong", "refused" and "waiting" must keep their
fields in every version, so that two builds can tell each other to update.
"""

from typing import Final, Literal, TypeAlias, TypedDict

from nertz.commands import run_command
from nertz.json_text import check_size, compact, read_json
from nertz.messages import Message
from nertz.referee.match import secret_from

VERSION: Final = 3
"""Raise it with any change to a message, or to a rule that a guest applies to its own cards."""
MAX_DEVICES: Final = 20
MISSING_MS: Final = 8000
"""After this much silence the other end is missing, and the table waits for it."""
FAIR_UP_TO_MS: Final = 250
"""The longest round trip that the other players are delayed to match."""

Mail: TypeAlias = tuple[str, str | None]
"""A link and a text to send on it; with no text, the link is to be dropped."""
Why: TypeAlias = Literal["full", "closed", "removed", "left", "elsewhere", "update", "host-update"]
Connection: TypeAlias = Literal["good", "fair", "slow", "carried"]
"""A carried link goes over public relays, because its two devices have no direct path."""
Cheer: TypeAlias = Literal["bravo", "wow", "close", "ouch"]
NoticeKind: TypeAlias = Literal["left", "left-hand", "stand-in", "recovered", "split"]


class DeviceStatus(TypedDict):
    state: Literal["loading", "ready", "absent"]
    connection: Connection | None


class Status(TypedDict):
    """What only the present host knows of a room. People are named by their devices' ids."""

    inLobby: bool
    obstacle: Message | None
    """Why the next hand cannot start."""
    devices: dict[str, DeviceStatus]
    wantsNext: list[str]
    missing: list[str]
    """Those for whom the table waits."""
    standIns: list[str]
    """Those for whom a computer plays until they are back."""
    leftOut: list[str]
    """Those who have been away so long that a new match would start without them."""
    leavers: list[str]
    """The names of those who have given their cards in this hand to a computer."""
    silentSeats: list[int]
    pausedBy: str | None
    leader: str
    """Who has the host's controls: the host or, if that is a table screen, the first phone too."""
    practising: list[str]
    cheers: dict[str, Cheer]
    """What each has just called out."""


class Notice(TypedDict):
    """Something that everyone is told once."""

    kind: NoticeKind
    name: str


def heartbeat_ms(is_carried: bool, is_playing: bool) -> int:
    """Return the time between pings. It is longer over relays, which volunteers pay for."""
    if is_carried:
        return 4000 if is_playing else 15_000
    return 500


def device_id(token: str) -> str:
    """Return a device's public id. It is a hash of its secret token, so any host can check it."""
    return secret_from(token, "member")[:20]


def write(kind: str, /, **fields: object) -> str:
    return compact({"type": kind, **fields})


def deliver(handler: object, text: str, limit: int) -> str:
    """Run a text as a handler's command, and return its name, or raise a ValueError."""
    check_size(len(text), limit, "the message")
    message = read_json(text, "the message")
    if not isinstance(message, dict) or not isinstance(kind := message.pop("type", None), str):
        raise ValueError('a message must be an object with a "type"')
    run_command(handler, kind, message)
    return kind
