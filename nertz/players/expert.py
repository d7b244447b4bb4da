"""Expert: a small network forecasts the points that each plan will bring by the hand's end."""

from nertz.game.cards import only
from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players.memory import Memory
from nertz.players.network.layers import MOST_LOOKS, Network, trained
from nertz.players.network.outlook import Outlook
from nertz.players.network.prospects import Prospects
from nertz.players.planner import Planner
from nertz.players.plans import Plan
from nertz.players.sets import work_sets


class Expert(Planner):
    depth = 3
    patience = 1.75
    minds_the_match = True

    def __init__(self, network: Network | None = None) -> None:
        super().__init__()
        self._network = network or trained()
        self._memory = Memory()

    def choose(self, view: View) -> Move | None:
        self._memory.observe(view)
        move = super().choose(view)
        self._memory.note(view, move)
        return move

    def pauses(self, view: View, turn: Plan) -> list[Plan]:
        """It may keep its waste card on show, if a rival can play the card that it would follow."""
        awaited = (turn.waste & ~turn.wanted) >> 1 & turn.wanted
        if awaited and turn.nertz and self._memory.looks < MOST_LOOKS:
            for rival in view.seats[: view.seat] + view.seats[view.seat + 1 :]:
                if awaited & (only(rival.nertz) | only(rival.waste) | work_sets(rival.work).ends):
                    return [turn, turn._replace(looks_on=True)]
        return [turn]

    def pick(self, view: View, options: list[Plan], idle: float) -> Plan:
        if view.mine.nertz is None:  # it is about to call, so only cards that go up count
            return max(options, key=lambda plan: [move.goes_up for move in plan.moves])
        return max(options, key=self.prospects(view, idle).worth)

    def prospects(self, view: View, idle: float) -> Prospects:
        return Prospects(self._network, Outlook(view, self._memory, idle))
