"""The one search that answers "is this seat stuck?" and "which card should it play?".

A *shift* is a move between work piles. Turns change only the waste and shifts change only the work
piles, so the two are searched apart: the cards that turning can show form one set, which is tried
against every arrangement of the work piles.
"""

from collections.abc import Iterator
from functools import lru_cache

from nertz.game.cards import ALL, TAKES, CardSet, Pile, card_set, only
from nertz.game.moves import TURN, WORK_NAMES, Move
from nertz.game.piles import Piles, Shift, Work, card_moves, shift_move, shifted, shifts
from nertz.game.view import SeatView, View


def _ends_and_takes(work: Work) -> tuple[CardSet, CardSet]:
    """Return the cards at the piles' ends, and the cards that the piles take."""
    ends = takes = 0
    for pile in work:
        if pile:
            ends |= 1 << pile[-1]
            takes |= TAKES[pile[-1]]
        else:
            takes = ALL
    return ends, takes


def _arrangements(work: Work) -> Iterator[tuple[Work, tuple[Shift, ...]]]:
    """Yield every arrangement that shifts reach, with a shortest chain to it, nearest first."""
    seen = {work}
    queue: list[tuple[Work, tuple[Shift, ...]]] = [(work, ())]
    yield queue[0]
    for before, chain in queue:
        for shift in shifts(before):
            after = shifted(before, shift)
            if after not in seen:
                seen.add(after)
                queue.append((after, (*chain, shift)))
                yield queue[-1]


@lru_cache(maxsize=256)
def _within_reach(work: Work) -> tuple[CardSet, CardSet]:
    """Return ``_ends_and_takes`` over all arrangements. Cached, as ``work`` seldom changes."""
    all_ends = all_takes = 0
    for arranged, _ in _arrangements(work):
        ends, takes = _ends_and_takes(arranged)
        if takes == ALL:  # a space takes any run, so it uncovers any card, and the search can end
            return card_set(card for pile in work for card in pile), ALL
        all_ends, all_takes = all_ends | ends, all_takes | takes
    return all_ends, all_takes


def can_progress(work: Work, loose: CardSet, wanted: CardSet) -> bool:
    """Whether some shifts, or none, let a work card or a loose card make progress.

    ``loose`` holds the nertz and waste cards to try, and ``wanted`` what the middle takes.
    """
    ends, takes = _within_reach(work)
    return bool((ends | loose) & wanted or takes & loose)


def chain_to_progress(work: Work, loose: CardSet, wanted: CardSet) -> tuple[Shift, ...] | None:
    """Return a shortest chain of shifts to progress: empty if it is open now, None if never."""
    if can_progress(work, loose, wanted):
        for arranged, chain in _arrangements(work):
            ends, takes = _ends_and_takes(arranged)
            if (ends | loose) & wanted or takes & loose:
                return chain
    return None


def _in_every_pass(piles: Piles, turn: int) -> Pile:
    """Return the cards that a whole pass through the stock shows on the waste."""
    order = piles.waste + piles.stock[::-1]
    return order[turn - 1 :: turn] + order[-1:]


def reachable_waste(piles: Piles, turn: int) -> CardSet:
    """Return the cards that lie on the waste now, later in this pass, or in any later pass."""
    this_pass = piles.waste[-1:] + piles.stock[-turn::-turn]
    return card_set(this_pass + _in_every_pass(piles, turn))


def has_lasting_play(piles: Piles, wanted: CardSet, turn: int) -> bool:
    """Whether the seat can make progress however often it turns first."""
    ends, takes = _within_reach(piles.work)
    if ends & wanted:
        return True
    playable = wanted | takes
    for card in piles.nertz[-1:] + _in_every_pass(piles, turn):  # noqa: SIM110 - any() is slower
        if playable >> card & 1:
            return True
    return False


def is_stuck(piles: Piles, wanted: CardSet, turn: int) -> bool:
    loose = card_set(piles.nertz[-1:]) | reachable_waste(piles, turn)
    return not can_progress(piles.work, loose, wanted)


def rotation_could_help(piles: Piles, wanted: CardSet) -> bool:
    return can_progress(piles.work, card_set(piles.stock + piles.waste), wanted)


def _best_play(mine: SeatView, wanted: CardSet) -> Move:
    """Choose among the moves that make progress: the nertz card first, then one to the middle."""

    def order(move: Move) -> tuple[bool, bool, bool]:
        into_space = move.target in WORK_NAMES and not mine.showing(move.target)
        return move.source != "N", not move.goes_up, into_space

    moves = card_moves(mine.nertz, mine.waste, mine.work, wanted)
    return min((move for move in moves if move.is_progress), key=order)


def hint_from(view: View) -> Move:
    """Return the move towards progress that the cards on show give, or else a turn.

    A view cannot tell whether turning will help: that is ``is_stuck``, which the caller asks.
    """
    mine, wanted = view.mine, view.wanted
    chain = chain_to_progress(mine.work, only(mine.nertz) | only(mine.waste), wanted)
    if chain is None:
        return TURN
    return shift_move(chain[0]) if chain else _best_play(mine, wanted)
