"""A challenge: a link to a deal, with a name and a score to beat.

Anybody can write such a link, so its score is shown as a claim and counts for nothing.
"""

from collections.abc import Mapping
from typing import Final, NamedTuple

from nertz.game.rules import check_number
from nertz.game.scoring import SCORES
from nertz.messages import Message, say
from nertz.page import address
from nertz.referee.seat import tidy_name
from nertz.referee.setup import Setup

LONGEST_NAME: Final = 40
"""In code points, each of which can take twelve characters of a link."""


class Claim(NamedTuple):
    name: str
    score: int

    @staticmethod
    def read(given: Mapping[str, str]) -> "Claim | None":
        """Return the claim among an address's parameters. A ValueError names a bad one."""
        if "beat" not in given:
            return None
        score = check_number("beat", address.number(given["beat"]), SCORES)
        return Claim(tidy_name(given.get("challenger", ""))[:LONGEST_NAME], score)

    def aim(self) -> Message:
        return say("challenge.beat", name=self._named(), score=self.score)

    def against(self, score: int) -> Message:
        outcome = "won" if score > self.score else "lost" if score < self.score else "drew"
        name = self._named()
        return say("challenge.result", outcome=outcome, name=name, claimed=self.score, score=score)

    def _named(self) -> Message:
        return say("text", text=self.name) if self.name else say("challenge.friend")


def link_to(setup: Setup, claim: Claim | None) -> str:
    """Return the query of a link to a set-up."""
    given = address.write(setup)
    if claim:
        given |= {"challenger": claim.name[:LONGEST_NAME]} if claim.name else {}
        given["beat"] = str(claim.score)
    return address.shareable(given)
