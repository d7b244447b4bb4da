"""Greedy, against which the levels are measured. It makes the first play on a fixed list."""

from nertz.game.cards import Card, CardSet, only
from nertz.game.gestures import first_end, first_space
from nertz.game.moves import CALL, TURN, WORK_NAMES, Move, known_move
from nertz.game.piles import Work, shift_move
from nertz.game.stuck import can_progress, chain_to_progress
from nertz.game.view import View


class Greedy:
    def choose(self, view: View) -> Move | None:
        if view.over:
            return None
        nertz, _, work, waste, waste_size, stock_size, _ = view.seats[view.seat]
        if nertz is None:
            return CALL
        wanted = view.wanted
        if can_progress(work, 1 << nertz | only(waste), wanted):
            return _first_play(nertz, waste, work, wanted)
        return TURN if stock_size or waste_size else None


def _first_play(nertz: Card, waste: Card | None, work: Work, wanted: CardSet) -> Move | None:
    if wanted >> nertz & 1:
        return known_move("N", "F")
    if wanted & only(waste):
        return known_move("W", "F")
    for index, pile in enumerate(work):
        if pile and wanted >> pile[-1] & 1:
            return known_move(WORK_NAMES[index], "F")
    if target := first_end(nertz, work) or first_space(work):
        return known_move("N", target)
    if chain := chain_to_progress(work, 1 << nertz, wanted):
        return shift_move(chain[0])
    if waste is not None and (target := first_end(waste, work)):
        return known_move("W", target)
    chain = chain_to_progress(work, only(waste), wanted)
    return shift_move(chain[0]) if chain else None
