"""How a command changes the state, and what is then stored."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from nertz.app import matches
from nertz.app.commands import embedding
from nertz.app.in_room import InRoom
from nertz.app.playing import Playing
from nertz.app.state import Menu, State
from nertz.app.storage import results, rooms
from nertz.commands import check_command


def update(state: State, kind: str, arguments: dict[str, Any], now: int) -> object:
    """Let time pass, run a command and return its answer. A ValueError says why it is refused."""
    state.device.now = max(state.device.now, now)
    if isinstance(state.screen, InRoom):
        state.screen.advance(state.device.now)
    if state.playing:
        state.playing.session.advance(state.device.now)
    try:
        return None if kind == "wake" else _run(state, kind, arguments)
    finally:
        _catch_up(state)


def store(state: State) -> None:
    """A hand's result goes first, because it must be stored before its match's save is deleted."""
    if (table := state.table) and table.take_result():
        results.keep_finished(state.device, table)
        state.device.effects["posts"] = embedding.reports(table)
    match state.screen:
        case Playing() as playing:
            matches.save(state, playing)
        case InRoom() as room:
            rooms.keep(state.device, room)


@cache
def commands_in(group: str) -> ModuleType:
    """Each module in commands/ is a group. It loads on first use, to keep start-up short."""
    return import_module(f"nertz.app.commands.{group}")


@lru_cache
def _is_group(name: str) -> bool:
    return name.isalpha() and find_spec(f"nertz.app.commands.{name}") is not None


def _run(state: State, kind: str, arguments: dict[str, Any]) -> object:
    group, _, name = kind.partition(".")
    if group == "lobby":
        return commands_in("room").ask_host(state, name, arguments)
    if not _is_group(group):
        raise ValueError(f"there is no command {kind[:40]!r}")
    checked = check_command(commands_in(group), name, arguments)
    return getattr(commands_in(group), name)(state, **checked)


def _catch_up(state: State) -> None:
    """Draw the consequences of a command, so that ``present`` has only to look."""
    match state.screen:
        case Menu() as menu:
            menu.offers = state.saves.offers()
        case Playing() as playing:
            if state.is_hidden:
                playing.session.pause()
            playing.catch_up(state.settings.options)
        case InRoom() as room:
            room.catch_up(state.device, state.settings.options)
    # A lesson that a reload cuts short is given again.
    is_learning = (
        state.playing and state.playing.purpose == "lesson" and not state.playing.is_scored
    )
    if (state.table or state.shown.frame) and not (is_learning or state.settings.has_played):
        state.settings.change({"hasPlayed": True}, {})
