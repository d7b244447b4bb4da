"""What Hard and Expert share: they list their plans and pick one, and never stall for long."""

from abc import ABC, abstractmethod
from typing import Final

from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players.calling import action, match_result
from nertz.players.kings import best_for_kings
from nertz.players.memory import Patience, unplayed
from nertz.players.plans import Plan, can_finish, plans

LAST_CARD_PATIENCE: Final = 2.25
"""The passes for which the last nertz card may be held back while nothing else happens."""


class Planner(ABC):
    depth: int
    """The moves in a plan."""
    patience: float
    """The passes for which it may hold a play back while nobody makes progress. Finding the play
    can take one more, and a stuck rival must never wait for more than three."""
    minds_the_match = False
    """Whether it looks at the match's totals before it plays its last nertz card."""

    def __init__(self) -> None:
        self._patience = Patience()
        self._rest: tuple[Move, ...] = ()
        """The rest of a plan that began with a shift. Finishing it avoids moves back and forth."""

    @abstractmethod
    def pick(self, view: View, options: list[Plan], idle: float) -> Plan:
        """Return the best plan. ``idle`` counts passes through the stock since any progress."""

    def pauses(self, view: View, turn: Plan) -> list[Plan]:
        """Return the plans that move no card: a turn and, for Expert, looking on."""
        return [turn]

    def choose(self, view: View) -> Move | None:
        if view.over:
            return None
        # Anyone's progress restarts the count, since a rival that plays is not being kept waiting.
        idle = self._patience.passes(view, sum(map(unplayed, view.seats)))
        moves = self._rest
        if not (moves and can_finish(view, moves)):
            options = self._options(view, idle)
            if view.rules.king_bonus:
                options = best_for_kings(view, options)
            plan = options[0] if len(options) == 1 else self.pick(view, options, idle)
            moves = plan.opening
            if plan.looks_on:
                self._rest = ()
                return None
        play, self._rest = moves[0] if moves else None, moves[1:]
        return action(view, play, self._patience, idle)

    def _options(self, view: View, idle: float) -> list[Plan]:
        start = Plan.empty(view)
        last_card = view.mine.nertz_size == 1
        options, pauses = plans(start, self.depth, last_card), self.pauses(view, start)
        if not options:
            return pauses
        if last_card:
            return self._last_card_options(view, options, pauses, idle)
        return options + pauses if start.nertz and idle < self.patience else options

    def _last_card_options(
        self, view: View, found: list[Plan], pauses: list[Plan], idle: float
    ) -> list[Plan]:
        """With one nertz card left, drop the plans that lose the match or wait for too long."""
        rules = view.rules
        others = [plan for plan in found if plan.nertz]
        may_wait = idle < (self.patience if others else LAST_CARD_PATIENCE)
        waits = pauses if may_wait else []

        def result(plan: Plan) -> int:
            if not self.minds_the_match:
                return 0
            return match_result(view, plan.cards_up)

        outs = [plan for plan in found if not plan.nertz]
        if wins := [plan for plan in outs if result(plan) > 0]:
            shortest = min(len(plan.moves) for plan in wins)
            return [plan for plan in wins if len(plan.moves) == shortest]
        safe = [plan for plan in outs if rules.manual_call or result(plan) == 0]
        if safe and (rules.manual_call or rules.bonus or not self.minds_the_match):
            return safe
        return safe + others + waits or outs
