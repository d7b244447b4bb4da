"""A match: its deals, its totals and its end."""

import hashlib
from collections.abc import Sequence
from functools import reduce

from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.rules import Rules
from nertz.game.view import Standing
from nertz.referee.close import rules_after
from nertz.referee.setup import Setup
from nertz.referee.tally import Tally


def secret_from(secret: str, purpose: object) -> str:
    """Return 64 hex digits that give away neither ``secret`` nor those for other purposes."""
    return hashlib.sha256(f"{secret}/{purpose}".encode(errors="replace")).hexdigest()


def add_up(scores: Sequence[Sequence[int]], seats: int) -> tuple[int, ...]:
    return tuple(sum(hand[seat] for hand in scores) for seat in range(seats))


class Match:
    """The deals follow from the set-up's seed if it has one, and else from ``secret``.

    A text is hashed for each hand, so one deal gives away no other. A number acts as a seed.
    """

    def __init__(self, setup: Setup, secret: str | int = 0) -> None:
        self.setup = setup
        self.deals = secret if setup.seed is None else setup.seed
        self.scores: list[list[int]] = []
        """Each finished hand's scores."""
        self.tallies: list[list[Tally]] = []
        """Each seat's figures for each finished hand. An older save has none for its first hands.
        """

    def hand_seed(self, index: int) -> int:
        if isinstance(self.deals, str):
            return int(secret_from(self.deals, index)[:16], 16)
        return derive(self.deals, index) if index else self.deals

    def deal(self) -> Hand:
        """Return the hand that comes next."""
        setup = self.setup
        if setup.position and not self.scores:
            return Hand.from_dict(setup.position)
        return Hand.deal(self.hand_seed(len(self.scores)), len(setup.seats), self.rules)

    @property
    def rules(self) -> Rules:
        """The rules of the next hand. Only "Keep it close" makes them differ from the set-up's."""
        setup = self.setup
        return reduce(rules_after, self.scores, setup.rules) if setup.close else setup.rules

    @property
    def totals(self) -> tuple[int, ...]:
        return add_up(self.scores, len(self.setup.seats))

    @property
    def standing(self) -> Standing:
        target, hands = self.setup.length.target, self.setup.length.hands
        return Standing(self.totals, target, hands and hands - len(self.scores))

    @property
    def winners(self) -> list[int]:
        """The seat that won, the seats that drew, or none while the match goes on."""
        length, totals = self.setup.length, self.totals
        leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
        if length.target is None:
            # A room can get back hands that its host had missed, and so have more than it needs.
            return leaders if len(self.scores) >= (length.hands or 0) else []
        return leaders if max(totals) >= length.target and len(leaders) == 1 else []
