"""For ``nertz serve --player``: the page posts a view, and a user's class answers with a move."""

import sys
from functools import lru_cache
from typing import Any

from nertz.arena.entrants import Entrant
from nertz.arena.faults import Foul
from nertz.game.moves import IllegalMove
from nertz.game.piles import Foundation
from nertz.game.rules import Rules
from nertz.game.view import SeatView, Standing, View


def _read_view(question: dict[str, Any]) -> View:
    seats = (SeatView(*seat) for seat in question["seats"])
    totals, target, hands_left = question["standing"]
    return View(
        question["seat"],
        tuple(seat._replace(work=tuple(map(tuple, seat.work))) for seat in seats),
        tuple(Foundation(top, tuple(owners)) for top, owners in question["foundations"]),
        Rules.from_dict(question["rules"]),
        Standing(tuple(totals), target, hands_left),
    )


class ServedPlayer:
    """As in the arena, each hand gets a player of its own."""

    def __init__(self, name: str) -> None:
        entrant = Entrant.of(name)
        entrant.load()
        self.name = entrant.name
        self._player = lru_cache(maxsize=16)(lambda hand: entrant.seated(0, True, checks=True)[0])

    def answer(self, question: dict[str, Any]) -> dict[str, str | None]:
        """A question that is not a view raises a ValueError, TypeError or LookupError."""
        view = _read_view(question)
        try:
            move = self._player(str(question["hand"])).choose(view)
            return {"move": None if move is None else str(move)}
        except Foul as foul:
            fault = str(foul)
        except IllegalMove as error:
            fault = f"{self.name} made an illegal move: {error}"
        fault += f"\n\n{view}"
        print(fault, file=sys.stderr)
        return {"fault": fault}
