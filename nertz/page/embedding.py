"""The messages of a site that embeds the game. They are public, and their errors are English."""

from typing import Any, Final
from urllib.parse import urlencode

from nertz.commands import command
from nertz.json_text import compact
from nertz.messages import MAX_EXACT
from nertz.page import address, settings
from nertz.page.challenge import Challenge
from nertz.page.sitting import Sitting
from nertz.page.visit import Visit
from nertz.referee.match import add_up

VERSION: Final = 1
_PARAMS: Final = (*address.PARAMETERS, *address.CHALLENGE, "sound", "name")


class Embedding:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    @command
    def hear(self, message: Any) -> None:
        """Obey the host, or raise the ValueError that it is to be sent."""
        if not isinstance(message, dict) or compact(message.get("nertz")) != compact(VERSION):
            raise ValueError(f"a message must be an object with nertz: {VERSION}")
        kind, tabletop = message.get("type"), self._visit.tabletop
        if kind not in ("start", "pause", "resume"):
            raise ValueError("type must be start, pause or resume")
        if kind == "start":
            self._start(_query(message.get("params", {})))
        elif tabletop.sitting is None:
            raise ValueError(f"there is no game to {kind}")
        elif kind == "pause":
            tabletop.sitting.referee.pause()
        else:
            tabletop.sitting.referee.resume()

    def _start(self, query: str) -> None:
        given, start_screen = address.parameters(query), self._visit.start_screen
        setup, challenge = address.read(given), Challenge.read(given)
        start_screen.presets |= settings.presets(query)
        sitting = self._visit.tabletop.deal(start_screen.with_names(setup))
        sitting.challenge = challenge
        self._visit.begin(sitting, keeps_address=True)


def reports(sitting: Sitting) -> list[dict[str, object]]:
    """Return what the host is told of a hand that has just been scored."""
    sight = sitting.referee.sight()
    totals = add_up(sight.scores, len(sight.setup.seats))
    hand = {"hand": sight.hand_index + 1, "scores": sight.scores[-1], "caller": sight.caller}
    posts: list[dict[str, object]] = [{"type": "hand-over", "totals": totals, **hand}]
    if sight.winners:
        posts.append({"type": "match-over", "totals": totals, "winners": sight.winners})
    return posts


def _query(params: object) -> str:
    if not isinstance(params, dict):
        raise ValueError("params must be an object of address parameters")
    for name in params:
        if name.strip().lower() not in _PARAMS:
            known = ", ".join(_PARAMS)
            raise ValueError(f'params has "{name[:40]}", but takes only {known}')
        if isinstance(params[name], int | float) and abs(params[name]) > MAX_EXACT:
            limit = f"JavaScript rounds a number above {MAX_EXACT}"
            raise ValueError(f"{name} must be a text or a BigInt, because {limit}")
    return urlencode({name: _spelt(value) for name, value in params.items() if value is not None})


def _spelt(value: object) -> str:
    """Spell a value as a link does."""
    if isinstance(value, list):
        return ",".join(map(_spelt, value))
    return value if isinstance(value, str) else compact(value)
