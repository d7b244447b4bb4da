"""When to end the hand."""

from collections.abc import Sequence

from nertz.game.cards import KING, Card, rank
from nertz.game.moves import CALL, TURN, Move
from nertz.game.scoring import score
from nertz.game.view import View
from nertz.players.memory import Patience


def _scores_at_call(view: View, more_up: Sequence[Card] = ()) -> list[int]:
    scores, kings = view.scores(), view.kings(view.seat) + sum(rank(c) == KING for c in more_up)
    scores[view.seat] = score(view.rules, view.mine.up + len(more_up), 0, called=True, kings=kings)
    return scores


def _lead(points: list[int], seat: int) -> int:
    return points[seat] - max(points[:seat] + points[seat + 1 :])


def match_result(view: View, more_up: Sequence[Card] = ()) -> int:
    """Return 1 if going out with these cards up wins the match, -1 if it loses it, or 0."""
    standing = view.standing
    if standing is None:
        return 0
    scores = _scores_at_call(view, more_up)
    totals = [total + points for total, points in zip(standing.totals, scores, strict=True)]
    if standing.hands_left == 1 or (standing.target and max(totals) >= standing.target):
        lead = _lead(totals, view.seat)
        return (lead > 0) - (lead < 0)
    return 0


def _should_call(view: View, play: Move | None, idle_passes: float) -> bool:
    """Whether a seat with an empty nertz pile calls, rather than make ``play`` or turn."""
    result = match_result(view)
    if result:
        return result > 0
    if play is None and idle_passes >= 1:
        return True
    rivals = [seat for index, seat in enumerate(view.seats) if index != view.seat]
    if view.rules.bonus and any(rival.nertz_size <= 1 for rival in rivals):
        return True
    # A card that can go up is a sure point. Turning for more lets the rivals shed nertz cards, so
    # it pays only if those cards carry no penalty and a call would lose the hand.
    if play is not None and play.goes_up:
        return False
    return view.rules.penalty > 0 or _lead(_scores_at_call(view), view.seat) > 0


def action(view: View, play: Move | None, patience: Patience, idle_passes: float) -> Move | None:
    """Return what a seat does: it calls, or else makes ``play``, or else turns its stock."""
    mine = view.mine
    if mine.nertz is None and _should_call(view, play, idle_passes):
        return CALL
    if play is None:
        patience.turn()
        return TURN if mine.stock_size or mine.waste_size else None
    return play
