"""A computer's timing: it chooses a move at once, and the move counts when its time is up."""

import random
from collections.abc import Collection
from functools import partial
from typing import Final, NamedTuple

from nertz.game.cards import Card
from nertz.game.hand import Hand
from nertz.game.moves import Move
from nertz.game.pairs import other_part
from nertz.game.piles import make
from nertz.game.view import Standing
from nertz.players import Player, Speed
from nertz.players.partner import HalfPlayer
from nertz.referee.courtesy import Courtesy

FLIGHT_SHARE: Final = 0.45
LONGEST_FLIGHT_MS: Final = 600


class Action(NamedTuple):
    """A move, or None for a wait. Any card of it is in the air from ``launch`` to ``due``."""

    move: Move | None
    card: Card | None
    launch: int
    due: int


class ComputerSeat:
    def __init__(self, seat: int, player: Player, speed: Speed, seed: int) -> None:
        self.seat = seat
        self.action: Action | None = None
        self.actions_owed = 0
        """People's actions not yet answered, for the pace "one for each of yours"."""
        self.claim_ms = 0
        """Extra time for a card to reach the middle. In a room, it matches the people's delay."""
        self.is_partner = False
        """Whether it is a pair's second player."""
        self.courtesy: Courtesy | None = None
        """Set if it shares its deck."""
        self._player = player
        self._speed = speed
        self._random = random.Random(seed)

    def share(self, courtesy: Courtesy, *, is_partner: bool) -> None:
        """Make it one half of a pair."""
        self.courtesy, self.is_partner = courtesy, is_partner

    def reconsider(self, hand: Hand, held: Collection[str] = ()) -> None:
        """Give up an action that is no longer legal, or would now get in its partner's way."""
        if self.courtesy and self.action and (move := self.action.move):
            is_open = move.goes_up or hand.allows(self.seat, move)
            is_same = hand.card_of(self.seat, move) == self.action.card
            if not (is_open and is_same and self.courtesy.allows(move, held)):
                self.action = None

    def commit(
        self,
        hand: Hand,
        standing: Standing | None,
        now: int,
        pace: float,
        held: Collection[str] = (),
    ) -> None:
        """Choose the next action. Its time is drawn here, so the device's speed plays no part.

        ``held`` names the piles from which its partner has a card in hand.
        """
        player = self._player
        if self.courtesy:
            part = other_part(self.courtesy.partners_part)
            player = HalfPlayer(player, part, partial(self.courtesy.allows, held=held))
        choice = player.choose(hand.view(self.seat, standing))
        move = None if choice is None else hand.resolve(self.seat, choice)
        card = hand.card_of(self.seat, move) if move and move.target else None
        card_ms, spread = self._speed
        ms = card_ms / pace * (1 + spread * (2 * self._random.random() - 1))
        due = now + (int(ms / 2 if card is None else ms) or 1)
        flight = 0 if card is None else int(min(ms * FLIGHT_SHARE, LONGEST_FLIGHT_MS))
        wait = self.claim_ms if self.claim_ms and move and move.goes_up else 0
        self.action = make(Action, (move, card, due - flight, due + wait))
