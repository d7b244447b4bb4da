"""Any computer player as one half of a pair."""

from collections.abc import Callable

from nertz.game.moves import TURN, Move
from nertz.game.pairs import Part, may_use
from nertz.game.view import View
from nertz.players.base import Player


class HalfPlayer:
    """It chooses as if it had the whole deck, and finds another move if that one is its partner's.

    ``is_free`` says whether a move keeps out of the partner's way.
    """

    def __init__(self, player: Player, part: Part, is_free: Callable[[Move], bool]) -> None:
        self._player, self._part, self._is_free = player, part, is_free

    def choose(self, view: View) -> Move | None:
        choice = self._player.choose(view)
        if choice is None or (self._may(choice) and not self._disturbs(view, choice)):
            return choice
        if choice == TURN:
            return None  # it has seen no play, or is holding one back
        moves = [move for move in view.legal_moves() if self._may(move)]
        plays = [
            move for move in moves if move.is_progress and not _is_in_the_way(view, move, choice)
        ]
        best = max(plays, key=lambda move: move.goes_up, default=None)
        return best or (TURN if TURN in moves else None)

    def _disturbs(self, view: View, move: Move) -> bool:
        """Whether it would move work cards about while the partner's card has a play among them."""
        is_shift = bool(move.target) and not move.is_progress
        return is_shift and any(
            play.is_progress and not may_use(self._part, play.source) for play in view.legal_moves()
        )

    def _may(self, move: Move) -> bool:
        return may_use(self._part, move.source) and self._is_free(move)


def _is_in_the_way(view: View, move: Move, choice: Move) -> bool:
    """Whether a waste card would take the nertz card's place, or a space that is kept for it."""
    if move.source != "W" or move.goes_up or view.mine.nertz is None:
        return False
    return move.target == choice.target or not view.mine.showing(move.target)
