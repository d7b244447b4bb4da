"""The shapes of what the page is given to draw."""

from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from nertz.messages import Message
from nertz.present.frames import TableFrame

Options: TypeAlias = dict[str, Any]
Purpose: TypeAlias = Literal["match", "daily", "practice", "lesson"]
"""Practice is kept in the statistics only if it is a whole daily deal, and is never rated."""
PauseButton: TypeAlias = Literal["back", "leave", "restart", "quit"]
BoxButton: TypeAlias = Literal[
    "next", "again", "lesson-done", "review", "share", "reply", "daily", "back", "leave"
]


class Tip(TypedDict):
    """A line that shows for a moment beside a seat."""

    seat: int
    text: Message


class Label(TypedDict):
    piles: list[str]
    """The middle as a whole is F."""
    text: Message


class Coaching(TypedDict):
    aim: Message
    text: Message
    helps: bool
    """Whether the text is about the card that is outlined in blue."""
    labels: list[Label]
    nextLevel: str
    """The rival in the match that it offers at its end."""


class Frame(TableFrame):
    """The table in a match that is being played."""

    match: str
    """The match's name, which says nothing of its cards."""
    deal: str
    """Changes when the cards are dealt anew."""
    purpose: Purpose
    date: str | None
    """Whose daily deal it is."""
    about: list[Message]
    stake: Message | None
    """What restarting or quitting would throw away, if anything."""
    pauseButtons: list[PauseButton]
    boxButtons: list[BoxButton]
    said: list[Message]
    tips: list[Tip]
    lesson: Coaching | None
    challenge: Message | None
    """How a scored hand compares with the score in its link."""
    longestFan: int | None
    """Set where fans are known to stay short, so that the cards can be larger."""
    mayHideRivals: bool
    """Whether a table screen in the room shows them."""
    handOnly: bool
    """Whether the player here has chosen to leave the rivals to that screen."""


class Summary(TypedDict):
    """Enough for the start screen to describe a saved match before the engine is there."""

    players: list[str]
    length: str
    hand: int
    date: str | None


class Offer(TypedDict):
    name: str
    summary: Summary


class ShownSettings(TypedDict):
    values: dict[str, Any]
    """The options, and the fields of the set-up."""
    locked: list[str]


class Heard(NamedTuple):
    """What a screen reader has been told of a deal, so that it is not told again."""

    deal: str
    states: frozenset[object] = frozenset()
    waiting: frozenset[int] = frozenset()


class Screen(NamedTuple):
    frame: Frame | None = None
    settings: ShownSettings | None = None
    offers: list[Offer] | None = None
    """The saved matches, on the start screen."""
    room: object = None
    """A ``RoomScreen``, whose module loads only with a room."""
    heard: Heard | None = None
