"""A rival that plays in the process of ``nertz serve --player``, and is asked for each move."""

import json
from collections.abc import Callable
from typing import Final

from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players import computer

ADDRESS: Final = "/own-player"
PATIENCE_MS: Final = 2000


def post(text: str) -> str:
    """Ask the server, and wait. Only a Worker may, and the page's own thread goes on."""
    from js import XMLHttpRequest

    request = XMLHttpRequest.new()
    request.open("POST", ADDRESS, False)
    request.timeout = PATIENCE_MS
    request.send(text)
    return str(request.responseText)


class OwnPlayer:
    """After a fault Greedy takes the seat, because a seat that stands idle can hold a hand up."""

    def __init__(self, hand_name: str, report: Callable[[str], None]) -> None:
        """``report`` gets the fault, in the arena's words, or "" if no answer came."""
        self._hand_name, self._report = hand_name, report
        self._has_failed = False

    def choose(self, view: View) -> Move | None:
        if not self._has_failed:
            question = view._asdict() | {"rules": view.rules.to_dict(), "hand": self._hand_name}
            try:
                answer = json.loads(post(json.dumps(question)))
            except Exception:  # noqa: BLE001 - the browser's errors have no class of their own
                answer = {"fault": ""}
            if "move" in answer:
                return None if answer["move"] is None else Move.parse(answer["move"])
            self._has_failed = True
            self._report(answer["fault"])
        return computer("greedy").choose(view)
