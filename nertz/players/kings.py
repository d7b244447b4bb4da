"""What a bonus for kings changes. Hard's weights and Expert's network were learnt without one."""

from nertz.game.cards import KINGS, only
from nertz.game.view import View
from nertz.players.plans import Plan
from nertz.players.sets import work_sets


def _plays_king(plan: Plan) -> bool:
    """Whether a plan's first play is a king. A rival may take the place before a later one."""
    first = len(plan.opening) - 1
    return first >= 0 and plan.moves[first].goes_up and bool(only(plan.cards[first]) & KINGS)


def best_for_kings(view: View, options: list[Plan]) -> list[Plan]:
    """Keep the plans that play a king at once, and leave the fewest places for rivals' kings."""
    waiting = 0
    for rival in view.seats[: view.seat] + view.seats[view.seat + 1 :]:
        waiting |= (only(rival.nertz) | only(rival.waste) | work_sets(rival.work).ends) & KINGS
    gains = [_plays_king(plan) - (waiting & plan.wanted).bit_count() for plan in options]
    best = max(gains)
    return [plan for plan, gain in zip(options, gains, strict=True) if gain == best]
