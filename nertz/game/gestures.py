"""What a tap on a card, or a pile's key, means. It depends only on the seat's view."""

from nertz.game.cards import TAKES, Card
from nertz.game.moves import CALL, TURN, WORK_NAMES, Move
from nertz.game.piles import Work
from nertz.game.view import View


def first_end(card: Card, work: Work) -> str | None:
    """Name the lowest-numbered work pile whose end card takes this card."""
    for index, pile in enumerate(work):
        if pile and TAKES[pile[-1]] >> card & 1:
            return WORK_NAMES[index]
    return None


def first_space(work: Work) -> str | None:
    """Name the lowest-numbered empty work pile."""
    return WORK_NAMES[work.index(())] if () in work else None


def tap(view: View, pile: str, count: int = 1) -> Move | None:
    """Return the move that a tap on the ``count``-th card from a pile's end means."""
    mine = view.mine
    if view.over:
        return None
    if pile == "S":
        return TURN if mine.stock_size or mine.waste_size else None
    cards = mine.showing(pile)
    if not 1 <= count <= len(cards):
        return None
    card = cards[-count]
    if count == 1 and view.wanted >> card & 1:
        return Move(pile, "F")
    target = first_end(card, mine.work)
    # A tap never sends the waste card to an empty pile while the nertz card could use it.
    if target is None and not (pile == "W" and mine.nertz_size):
        target = first_space(mine.work)
    return Move(pile, target, count) if target else None


def key(view: View, pile: str) -> Move | None:
    """Return the move that a pile's key means."""
    mine = view.mine
    if view.over:
        return None
    if pile == "N" and not mine.nertz_size:
        return CALL
    cards = mine.showing(pile)
    if cards and not view.wanted >> cards[-1] & 1:
        for count in range(len(cards), 1, -1):
            if target := first_end(cards[-count], mine.work):
                return Move(pile, target, count)
    return tap(view, pile)
