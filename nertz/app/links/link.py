"""The address that the page was opened at, read once."""

import re
from typing import Final, NamedTuple

from nertz.app import editor
from nertz.app.links import address
from nertz.app.links.challenge import Challenge
from nertz.game.rules import one_of
from nertz.messages import Refusal
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Setup

OPTIONAL_PARTS: Final = ("lesson", "daily", "statistics")
"""What a framed game leaves out, unless its address keeps it."""


class Link(NamedTuple):
    parameters: dict[str, str]
    setup: Setup
    """For one person, as the start screen shows it."""
    challenge: Challenge | None

    @staticmethod
    def read(query: str) -> "Link | None":
        """Return None if the address says nothing of a match. A ValueError names a bad value."""
        if not (given := address.parameters(query)):
            return None
        return Link(given, editor.edit(address.read(given), {}), Challenge.read(given))

    @property
    def mode(self) -> str | None:
        """With one, the match begins by itself."""
        return self.parameters.get("mode")

    @property
    def lists_rivals(self) -> bool:
        """If so they all play, however many people join them."""
        return "rivals" in self.parameters and self.mode != "two"


def options(query: str) -> dict[str, object]:
    """Return the options that an address sets for one visit. A bad value is refused by name."""
    given, found = address.named(query, address.OF_THE_VISIT), dict[str, object]()
    if "sound" in given:
        found["sound"] = address.switch("sound", given["sound"])
    if name := tidy_name(given.get("name", "")):
        found["name"] = name
    return found


def check_rooms(query: str) -> None:
    """Refuse a bad value among an embedder's words on rooms. The page itself acts on them."""
    given = address.named(query, ("rooms", "invite"))
    if "rooms" in given:
        address.switch("rooms", given["rooms"])
    if (page := given.get("invite")) and not re.fullmatch(r"https?://[^\s/?#]+[^\s#]*", page):
        refusal = Refusal(f"invite must be a whole web address with no #, not {page[:40]!r}")
        raise refusal.saying(
            "problem.choice", name="invite", choices=["https://…"], value=page[:40]
        )


def kept_parts(query: str) -> set[str]:
    listed = address.named(query, address.OF_THE_VISIT).get("keep", "").split(",")
    return {one_of("keep", part.strip(), OPTIONAL_PARTS) for part in listed if part}
