"""Hard and Expert: they weigh the position that each plan would leave."""

from nertz.cards import TAKES
from nertz.moves import CALL, TURN, Move
from nertz.players.calling import should_call
from nertz.players.memory import Patience, unplayed
from nertz.players.plans import Plan, plans
from nertz.view import View


class Planner:
    def __init__(self, depth: int) -> None:
        self._depth = depth
        self._patience = Patience()

    def choose(self, view: View) -> Move | None:
        if view.over:
            return None
        mine = view.mine
        idle = self._patience.passes(view, unplayed(view, view.seat))
        start = Plan.empty(view)
        last_card = mine.nertz_size == 1 and not view.rules.manual_call
        found = plans(start, self._depth, last_card)
        play = max(found, key=_worth).moves[0] if found else None
        if mine.nertz is None and should_call(view, play, idle):
            return CALL
        if play is None:
            self._patience.turn()
            return TURN if mine.stock_size or mine.waste_size else None
        return play


def _worth(plan: Plan) -> int:
    takes = 0
    for pile in plan.work:
        takes |= TAKES[pile[-1]] if pile else 0
    gains = [30 * (m.source == "N") + 15 * m.goes_up + 5 * m.is_progress - 4 for m in plan.moves]
    return sum(gains) + takes.bit_count() + 20 * plan.work.count(())
