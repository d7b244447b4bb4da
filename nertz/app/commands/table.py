"""What the people at this device do at the table. With no table, it is ignored."""

import re
from typing import Final

from nertz.app.state import State
from nertz.commands import command
from nertz.referee.inputs import Touch

_PILE: Final = re.compile(r"F[0-9]{0,2}|[0-9][NWS0-9]")
"""The middle, a foundation, or a seat and one of its piles."""


@command
def tap(state: State, pile: str, card: str | None, ready: bool | None, seat: int | None) -> None:
    """``card`` is the one that the person saw there. In the middle, ``seat`` says who taps."""
    if state.table and _checked(pile)[0] == "F":
        state.table.inputs.place_in_middle(pile, seat)
    elif state.table:
        state.table.inputs.tap(_touch(pile, card, ready), state.device.now)


@command
def key(state: State, pile: str, card: str | None, ready: bool | None, seat: int | None) -> None:
    if state.table and _checked(pile)[0] == "F":
        state.table.inputs.place_in_middle(pile, seat)
    elif state.table:
        state.table.inputs.key(_touch(pile, card, ready))


@command
def drop(state: State, pile: str, card: str | None, ready: bool | None, over: list[str]) -> None:
    if state.table and _checked(pile)[0] != "F":
        own = [p.removeprefix(pile[0]) for p in map(_checked, over) if p[0] in ("F", pile[0])]
        state.table.inputs.drop(_touch(pile, card, ready), own)


@command
def hold(state: State, piles: list[str]) -> None:
    """These are all the piles from which a finger or the mouse has a card."""
    held = list(map(_checked, piles))
    if table := state.table:
        for seat in table.inputs.seats:
            table.inputs.hold(seat, [pile[1:] for pile in held if pile[0] == str(seat)])


@command
def pause(state: State) -> None:
    if state.table:
        state.table.referee.pause()


@command
def resume(state: State) -> None:
    if state.table:
        state.table.referee.resume()


@command
def skip(state: State) -> None:
    if state.table:
        state.table.referee.skip_ahead()


@command
def next_hand(state: State) -> None:
    if state.table:
        state.table.referee.next_hand()


def _checked(pile: str) -> str:
    if not _PILE.fullmatch(pile):
        raise ValueError(f"{pile[:40]!r} is not a pile")
    return pile


def _touch(pile: str, card: str | None, ready: bool | None) -> Touch:
    return Touch(int(pile[0]), pile[1:], card, bool(ready))
