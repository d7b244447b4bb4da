"""The page's clocks, randomness and storage as the engine has them, and what it is to do next."""

import time
from collections.abc import Iterable
from typing import TypedDict

from nertz.messages import Message, reason, say
from nertz.referee.match import secret_from


class Tab(TypedDict):
    """What a tab remembers over a reload: its match, or None if it was at the start screen."""

    match: str | None


class Letter(TypedDict):
    link: str
    text: str | None
    """With none, the link is to be dropped."""


class Effects(TypedDict, total=False):
    """What the page is to do, besides drawing."""

    notices: list[Message]
    aside: list[str]
    """Stored values to move to where nothing reads or overwrites them."""
    writes: dict[str, str | None]
    """Values to store, in order. None removes one."""
    tab: Tab
    dropsLink: bool
    """The address is to lose its parameters."""
    posts: list[dict[str, object]]
    """For the site that embeds the game."""
    challengeReply: Message
    """Both scores, when the address is a friend's reply to a challenge."""
    fault: str
    """What the player of ``nertz serve --player`` did wrong; empty if it gave no answer."""
    mail: list[Letter]
    """For the other devices in a room."""
    hasResults: bool
    """The statistics have something to take in."""


class Device:
    def __init__(self) -> None:
        self.now = 0
        """The page's steady clock, in milliseconds."""
        self.stored: dict[str, str] = {}
        """A copy of the game's part of localStorage, with what could not be written there too."""
        self.effects: Effects = {}
        self._secret = ""
        self._secrets_made = 0
        self._epoch = self._utc_offset = 0

    def set_calendar(self, epoch: int, utc_offset: int) -> None:
        """Say when ``now`` was 0, since 1970, and how far local time is ahead, in milliseconds."""
        if not 0 <= epoch + utc_offset < 10**14:
            raise ValueError("the device's date is out of range")
        self._epoch, self._utc_offset = epoch, utc_offset

    @property
    def time(self) -> int:
        """Milliseconds since 1970."""
        return self._epoch + self.now

    @property
    def today(self) -> str:
        local = time.gmtime((self.time + self._utc_offset) // 1000)
        return f"{local.tm_year:04}-{local.tm_mon:02}-{local.tm_mday:02}"

    def set_secret(self, secret: str) -> None:
        self._secret = secret

    def fresh_secret(self) -> str:
        """The engine has no randomness of its own: all of it follows from the page's secret."""
        self._secrets_made += 1
        return secret_from(self._secret, self._secrets_made)

    def stored_names(self, prefix: str) -> list[str]:
        return [name for name in self.stored if name.startswith(prefix)]

    def note_stored(self, changes: dict[str, str | None]) -> None:
        for name, text in changes.items():
            if text is None:
                self.stored.pop(name, None)
            else:
                self.stored[name] = text

    def write(self, name: str, text: str | None) -> None:
        if self.stored.get(name) != text:
            self.note_stored({name: text})
            self.effects.setdefault("writes", {})[name] = text

    def set_aside(self, name: str, what: str, error: ValueError) -> None:
        """``what`` names the kind of value, for the message."""
        self.stored.pop(name, None)
        self.effects.setdefault("aside", []).append(name)
        self.tell(say("stored.aside", what=what, reason=reason(error)))

    def tell(self, notice: Message) -> None:
        self.effects.setdefault("notices", []).append(notice)

    def send(self, mail: Iterable[tuple[str, str | None]]) -> None:
        for link, text in mail:
            self.effects.setdefault("mail", []).append({"link": link, "text": text})

    def take_effects(self) -> Effects:
        effects, self.effects = self.effects, {}
        return effects
