"""A challenge: a link to a deal, with a name and a score to beat.

Anybody can write such a link, so its score is only shown, and counts for nothing.
"""

from collections.abc import Mapping
from itertools import accumulate
from typing import Final, NamedTuple

from nertz.app.links import address
from nertz.game.rules import check_number
from nertz.game.scoring import SCORES
from nertz.messages import Message, say
from nertz.referee.characters import characters
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Setup

LONGEST_NAME: Final = 40
"""In code points, each of which can take twelve characters of a link."""


class Challenge(NamedTuple):
    name: str
    score: int
    answers: int | None = None
    """If it is a reply, the score that it was sent to beat."""

    @staticmethod
    def read(given: Mapping[str, str]) -> "Challenge | None":
        """Return the challenge among an address's parameters. A ValueError names a bad one."""
        if "beat" not in given:
            return None

        def score(parameter: str) -> int:
            return check_number(parameter, address.number(given[parameter]), SCORES)

        name = tidy_name(given.get("challenger", ""))
        return Challenge(name, score("beat"), score("answers") if "answers" in given else None)

    def aim(self) -> Message:
        if not self.name:
            return say("challenge.beat-unnamed", score=self.score)
        return say("challenge.beat", name=self._named(), score=self.score)

    def against(self, score: int) -> Message:
        return say("challenge.result", **self._compared(score))

    def as_reply(self) -> Message | None:
        """Return both scores, for the player whose own challenge this answers."""
        if self.answers is None:
            return None
        return say("challenge.answered", **self._compared(self.answers))

    def _compared(self, score: int) -> dict[str, object]:
        outcome = "won" if score > self.score else "lost" if score < self.score else "drew"
        return {"outcome": outcome, "name": self._named(), "claimed": self.score, "score": score}

    def _named(self) -> Message:
        return say("text", text=self.name) if self.name else say("challenge.friend")


def link_to(setup: Setup, challenge: Challenge | None) -> str:
    """Return the query of a link to a set-up. Every link to a deal is made here."""
    given = address.write(setup)
    if challenge:
        starts = accumulate(characters(challenge.name))
        if name := max((start for start in starts if len(start) <= LONGEST_NAME), default=""):
            given["challenger"] = name
        given["beat"] = str(challenge.score)
        if challenge.answers is not None:
            given["answers"] = str(challenge.answers)
            del given["mode"]  # its reader has played these cards, so no countdown begins
    return address.shareable(given)
