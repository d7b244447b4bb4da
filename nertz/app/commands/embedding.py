"""The messages of a site that embeds the game. They are public, and their errors are English."""

from typing import Any, Final
from urllib.parse import urlencode

from nertz.app import matches
from nertz.app.links import address, link
from nertz.app.links.challenge import Challenge
from nertz.app.state import State
from nertz.app.table import Table
from nertz.commands import command
from nertz.json_text import compact
from nertz.messages import MAX_EXACT
from nertz.referee.match import add_up

VERSION: Final = 1
_PARAMS: Final = (*address.PARAMETERS, *address.CHALLENGE, "sound", "name")


@command
def hear(state: State, message: Any) -> None:
    """Do what the site asks, or raise the ValueError that it is to be sent."""
    if not isinstance(message, dict) or compact(message.get("nertz")) != compact(VERSION):
        raise ValueError(f"a message must be an object with nertz: {VERSION}")
    kind = message.get("type")
    if kind not in ("start", "pause", "resume"):
        raise ValueError("type must be start, pause or resume")
    if kind == "start":
        _start(state, _query(message.get("params", {})))
    elif state.table is None:
        raise ValueError(f"there is no game to {kind}")
    elif kind == "pause":
        state.table.referee.pause()
    else:
        state.table.referee.resume()


def _start(state: State, query: str) -> None:
    given = address.parameters(query)
    setup, challenge = address.read(given), Challenge.read(given)
    state.settings.linked |= link.options(query)
    playing = matches.deal(state, state.settings.with_names(setup))
    playing.challenge = challenge
    matches.begin(state, playing, keeps_address=True)


def reports(table: Table) -> list[dict[str, object]]:
    """Return what the site is told of a hand that has just been scored."""
    sight = table.sight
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
