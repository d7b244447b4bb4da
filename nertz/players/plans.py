"""The search: every short run of a seat's own moves that ends in progress.

A *play* is a move that makes progress, and a *shift* is a move between work piles. A shift is worth
making only for what it uncovers, so a plan goes on from one only with a move that uses that pile.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

from nertz.game.cards import ACES, ALL, Card, CardSet, card_set, only
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.piles import Shift, Work, card_moves, fits, shift_move, shifted, shifts
from nertz.game.stuck import chain_to_progress
from nertz.game.view import View

_UP: Final = {name: Move(name, "F") for name in ("N", "W", *WORK_NAMES)}
_DOWN: Final = {source: [Move(source, name) for name in WORK_NAMES] for source in "NW"}


class Plan(NamedTuple):
    """Some moves, and the position that they leave."""

    moves: tuple[Move, ...]
    cards: tuple[Card, ...]
    """The card that each move takes; of a run, the deepest."""
    work: Work
    nertz: CardSet
    """The card on show. Once it is played there is none: a plan cannot know the one beneath."""
    waste: CardSet
    places: tuple[Card, ...]
    """The card that each foundation takes next."""
    wanted: CardSet
    looks_on: bool = False
    """For a plan with no moves: whether it waits with its waste card on show, or turns the stock.
    """

    @staticmethod
    def empty(view: View) -> "Plan":
        mine = view.mine
        places = tuple([foundation.top + 1 for foundation in view.foundations])
        return Plan((), (), mine.work, only(mine.nertz), only(mine.waste), places, view.wanted)

    @property
    def opening(self) -> tuple[Move, ...]:
        """The moves up to the first that makes progress."""
        ends = (count for count, move in enumerate(self.moves, 1) if move.is_progress)
        return self.moves[: next(ends, 0)]

    @property
    def cards_up(self) -> list[Card]:
        """The cards that it plays to the middle."""
        return [card for move, card in zip(self.moves, self.cards, strict=True) if move.goes_up]

    def then(self, move: Move, card: Card, work: Work) -> "Plan":
        """Return this plan with one more move, which takes ``card`` and leaves ``work``."""
        places, wanted = self.places, self.wanted
        if move.goes_up:
            index = places.index(card) if card in places else len(places)  # an ace opens a pile
            places = (*places[:index], card + 1, *places[index + 1 :])
            wanted = (ACES | card_set(places)) & ALL
        nertz, waste = self.nertz & ~only(card), self.waste & ~only(card)
        return Plan((*self.moves, move), (*self.cards, card), work, nertz, waste, places, wanted)

    def then_shift(self, shift: Shift) -> "Plan":
        source, count, _ = shift
        return self.then(shift_move(shift), self.work[source][-count], shifted(self.work, shift))


def _is_spare_space(work: Work, index: int) -> bool:
    """Whether this is an empty pile after the first. One space is as good as another."""
    return not work[index] and work.index(()) != index


def _plays(plan: Plan, after: Shift | None) -> Iterator[Plan]:
    """Yield the plan with each play added. After a shift, only those on the pile it uncovered."""
    work = plan.work
    piles = [after[0]] if after else [i for i in range(len(work)) if not _is_spare_space(work, i)]
    for source, showing in (("N", plan.nertz), ("W", plan.waste)):
        if not showing:
            continue
        card = showing.bit_length() - 1
        if showing & plan.wanted and not after:
            yield plan.then(_UP[source], card, work)
        for index in piles:
            if fits(card, work[index]):
                laid = (*work[:index], (*work[index], card), *work[index + 1 :])
                yield plan.then(_DOWN[source][index], card, laid)
    for index in piles:
        pile = work[index]
        if pile and plan.wanted >> pile[-1] & 1:
            taken = (*work[:index], pile[:-1], *work[index + 1 :])
            yield plan.then(_UP[WORK_NAMES[index]], pile[-1], taken)


def _is_worth_trying(shift: Shift, work: Work, after: Shift | None) -> bool:
    source, count, target = shift
    only_changes_place = not work[target] and count == len(work[source])
    if only_changes_place or _is_spare_space(work, target):
        return False
    if after is None:
        return True
    uncovered, _, covered = after
    takes_it_back = (source, target) == (covered, uncovered)
    return uncovered in (source, target) and not takes_it_back


def _longer(plan: Plan, moves_left: int, last_card: bool, after: Shift | None) -> Iterator[Plan]:
    """Yield every way to go on that ends in a play. ``after`` is the shift that ends ``plan``."""
    for played in _plays(plan, after):
        yield played
        is_out = last_card and not played.nertz
        if moves_left > 1 and not is_out:
            yield from _longer(played, moves_left - 1, last_card, None)
    if moves_left > 1:
        for shift in shifts(plan.work):
            if _is_worth_trying(shift, plan.work, after):
                yield from _longer(plan.then_shift(shift), moves_left - 1, last_card, shift)


def _after_chain(plan: Plan, chain: tuple[Shift, ...]) -> Iterator[Plan]:
    """Yield the plans that make a chain of shifts, and then a play that it opens."""
    for shift in chain:
        plan = plan.then_shift(shift)
    return _plays(plan, chain[-1])


def plans(start: Plan, depth: int, last_card: bool) -> list[Plan]:
    """Return the plans of up to ``depth`` moves, and the shortest longer way to a play.

    The list is empty only if the cards on show can make no progress. ``last_card`` says that
    playing the nertz card ends the hand.
    """
    chains = [
        chain_to_progress(start.work, card, start.wanted) for card in (start.nertz, start.waste)
    ]
    if chains == [None, None]:
        return []
    found = list(_longer(start, depth, last_card, None))
    for chain in dict.fromkeys(chains):
        if chain and (len(chain) >= depth or not found):
            found += _after_chain(start, chain)
    return found


def can_finish(view: View, moves: tuple[Move, ...]) -> bool:
    """Whether some shifts, and the play that they lead to, can still be made."""
    mine = view.mine
    work = mine.work
    for move in moves[:-1]:
        shift = next((shift for shift in shifts(work) if shift_move(shift) == move), None)
        if shift is None:
            return False
        work = shifted(work, shift)
    return moves[-1] in card_moves(mine.nertz, mine.waste, work, view.wanted)
