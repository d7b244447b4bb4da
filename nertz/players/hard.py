"""Hard: a plan's worth is the sum of its named features, each times its weight.

A *gap* is a card that would have to be laid on a work pile before another fits.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from nertz.game.cards import ACES, ALL, KINGS, CardSet, only, rank
from nertz.game.view import View
from nertz.players.planner import Planner
from nertz.players.plans import Plan
from nertz.players.sets import cards_up, distances, laid_on, laid_under, work_sets
from nertz.players.weights import HARD

Features: TypeAlias = dict[str, float]


class Outlook(NamedTuple):
    """The part of a position that no plan can change."""

    hidden: CardSet
    """Its own cards that lie face down or covered."""
    nertz_size: int
    idle_passes: float

    @staticmethod
    def of(view: View, idle_passes: float) -> "Outlook":
        mine = view.mine
        showing = only(mine.nertz) | only(mine.waste) | work_sets(mine.work).cards
        hidden = ALL & ~showing & ~cards_up(view)[view.seat]
        return Outlook(hidden, mine.nertz_size, min(idle_passes, 2.0))


class Hard(Planner):
    depth = 1
    patience = 1

    def __init__(self, weights: Mapping[str, float] = HARD) -> None:
        super().__init__()
        self._weights = weights

    def worth(self, found: Features) -> float:
        # Not sum(), whose rounding changed in Python 3.12: every device must choose alike.
        total = 0.0
        for name, value in found.items():
            total += value * self._weights[name]
        return total

    def pick(self, view: View, options: list[Plan], idle: float) -> Plan:
        outlook = Outlook.of(view, idle)
        return max(options, key=lambda plan: self.worth(features(outlook, plan)))


def features(outlook: Outlook, plan: Plan) -> Features:
    """Return the plan's features. One that is left out is zero."""
    found = _moves(outlook, plan)
    if outlook.nertz_size == 1 and not plan.nertz:
        return found
    found |= _work_piles(outlook, plan)
    found |= _nertz_pile(outlook, plan)
    found["waste_ready"] = bool(plan.waste & plan.wanted)
    return found


def _moves(outlook: Outlook, plan: Plan) -> Features:
    """Count each kind of move. Its weight stands for what it gains, less the time it takes."""
    if not plan.moves:
        return {"turn": 1}
    found: Features = {"work_up": 0, "shift": 0}
    for move in plan.moves:
        if move.source == "N":
            found["nertz_up" if move.goes_up else "nertz_down"] = 1
        elif move.source == "W":
            found["waste_up" if move.goes_up else "waste_down"] = 1
            found["waste_when_idle"] = outlook.idle_passes
        else:
            found["work_up" if move.goes_up else "shift"] += 1
    return found


def _easiest_pile(plan: Plan, later: CardSet) -> float:
    """Return a rough chance of clearing the pile whose cards are nearest to going up."""
    ready, next_, soon = distances(plan.wanted)
    best = 0.0
    for pile in plan.work:
        chance = 1.0
        for card in pile:
            bit = 1 << card
            if bit & (ready | next_):
                chance *= 0.9 if bit & ready else 0.6
            else:
                chance *= 0.4 if bit & soon else 0.25 if bit & later else 0.12
        best = max(best, chance)
    return best


def _work_piles(outlook: Outlook, plan: Plan) -> Features:
    """How near the work piles are to giving up a card, or better, a space."""
    ready, next_, soon = distances(plan.wanted)
    later = soon << 1 & ALL & ~ready
    cards, ends, bases, takes, spaces = work_sets(plan.work)
    singles = ends & bases
    return {
        "space": spaces,
        "twin_ends": (ends & ~ACES).bit_count() - takes.bit_count() // 2,
        "king_base": (bases & KINGS).bit_count(),
        "high_base": sum([rank(pile[0]) - 7 for pile in plan.work if pile]) / 6,
        "base_fits": (bases & takes).bit_count(),
        "base_one_gap": (bases & laid_on(takes & (outlook.hidden | plan.waste))).bit_count(),
        "end_ready": (ends & ready).bit_count(),
        "end_next": (ends & next_).bit_count(),
        "single_ready": (singles & ready).bit_count(),
        "single_next": (singles & next_).bit_count(),
        "single_soon": (singles & soon).bit_count(),
        "buried_soon": (cards & ~ends & (soon | later)).bit_count(),
        "easiest_pile": _easiest_pile(plan, later),
    }


def _nertz_pile(outlook: Outlook, plan: Plan) -> Features:
    """How near the nertz card is to a play, or the odds for the card beneath it."""
    ready, next_, soon = distances(plan.wanted)
    cards, ends, _, takes, spaces = work_sets(plan.work)
    nertz, hidden = plan.nertz, outlook.hidden
    if not nertz:
        odds = 5 / max(1, hidden.bit_count()) if outlook.nertz_size > 1 else 0.0
        return {
            "new_nertz_fits": 0 if spaces else (hidden & takes & ~ready).bit_count() * odds,
            "new_nertz_ready": (hidden & ready).bit_count() * odds,
        }
    if spaces or nertz & (ready | takes):
        return {"nertz_ready": bool(nertz & ready), "nertz_fits": bool(nertz & takes)}
    return {
        "nertz_next": bool(nertz & next_),
        "nertz_soon": bool(nertz & soon),
        "nertz_one_gap": bool(nertz & laid_on(takes & (hidden | plan.waste))),
        "nertz_place_buried": bool(laid_under(nertz) & cards & ~ends),
    }
