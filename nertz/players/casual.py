"""Easy and Medium: they play from a list, as people do, and overlook things for a while."""

import random
from collections.abc import Iterator
from typing import Final, NamedTuple

from nertz.game.cards import Card, CardSet, only
from nertz.game.gestures import first_end, first_space
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.piles import shift_move
from nertz.game.stuck import chain_to_progress
from nertz.game.view import SeatView, View
from nertz.players.calling import action
from nertz.players.memory import Patience, unplayed


class Habits(NamedTuple):
    overlooks: float
    """The share of plays that it overlooks at first."""
    longest_delay: int
    """The most actions for which it overlooks one."""
    makes_room: bool
    """Whether it moves work cards for its nertz card before it has run out of other plays."""


EASY: Final = Habits(overlooks=0.3, longest_delay=7, makes_room=False)
MEDIUM: Final = Habits(overlooks=0.1, longest_delay=4, makes_room=True)


def _direct_plays(mine: SeatView, wanted: CardSet) -> Iterator[tuple[Card, Move]]:
    """Yield the best play of each card that has one, in the order of preference."""
    nertz, waste, work = mine.nertz, mine.waste, mine.work
    if nertz is not None:
        if wanted >> nertz & 1:
            yield nertz, Move("N", "F")
        elif target := first_end(nertz, work) or first_space(work):
            yield nertz, Move("N", target)
    for name, pile in zip(WORK_NAMES, work, strict=False):
        if pile and wanted >> pile[-1] & 1:
            yield pile[-1], Move(name, "F")
    if waste is not None:
        if wanted >> waste & 1:
            yield waste, Move("W", "F")
        elif target := first_end(waste, work) or (first_space(work) if nertz is None else None):
            yield waste, Move("W", target)


class Casual:
    def __init__(self, habits: Habits, seed: int) -> None:
        self._habits = habits
        self._random = random.Random(seed)
        self._patience = Patience()
        self._actions = 0
        self._seen_at: dict[Card, int] = {}
        """For each card that has a play, the action at which the player notices it."""
        self._is_shifting = False

    def choose(self, view: View) -> Move | None:
        if view.over:
            return None
        mine = view.mine
        idle = self._patience.passes(view, unplayed(mine))
        play = self._play(mine, view.wanted, looks_hard=idle >= 1)
        self._is_shifting = play is not None and not play.is_progress
        return action(view, play, self._patience, idle)

    def _play(self, mine: SeatView, wanted: CardSet, looks_hard: bool) -> Move | None:
        """It overlooks nothing after a pass without a play, or once it has begun to shift cards."""
        plays = list(_direct_plays(mine, wanted))
        nertz, waste = only(mine.nertz), only(mine.waste)
        if looks_hard or self._is_shifting:
            if plays:
                return plays[0][1]
            chain = chain_to_progress(mine.work, nertz, wanted)
            chain = chain or chain_to_progress(mine.work, waste, wanted)
            return shift_move(chain[0]) if chain else None
        room = self._habits.makes_room and chain_to_progress(mine.work, nertz, wanted)
        if room and mine.nertz is not None:
            plays.append((mine.nertz, shift_move(room[0])))
        self._actions += 1
        self._seen_at = {card: self._seen_at.get(card) or self._notice() for card, _ in plays}
        return next((move for card, move in plays if self._seen_at[card] <= self._actions), None)

    def _notice(self) -> int:
        """Return the action at which it will see a play that has just become possible."""
        overlooks, longest, _ = self._habits
        if self._random.random() >= overlooks:
            return self._actions
        return self._actions + 1 + int(self._random.random() * longest)
