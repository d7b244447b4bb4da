"""Entering and leaving a room, and what the page's connections bring."""

from typing import Any

from nertz.app import matches
from nertz.app.in_room import InRoom, Ticket
from nertz.app.state import Menu, State
from nertz.app.storage import rooms
from nertz.commands import check_command, command
from nertz.room.guest import Identity
from nertz.room.peer import Peer
from nertz.room.requests import LobbyRequests


def ask_host(state: State, name: str, arguments: dict[str, Any]) -> None:
    """Pass on a command of the group "lobby", which the host runs: see ``LobbyRequests``."""
    check_command(LobbyRequests, name, arguments)
    if state.peer:
        state.peer.request(name, **arguments)


@command
def enter(state: State, key: str, ticket: Ticket) -> None:
    """Open a room, join one, or take up one that is saved. ``key`` is where it is stored."""
    device = state.device
    identity = Identity(ticket["token"], ticket["name"], ticket["screen"])
    room = InRoom(Peer(identity, device.fresh_secret(), device.now), key, ticket)
    room.is_beginner = not state.settings.has_played
    if "text" in ticket:
        rooms.restore(device, room)
    elif ticket["hosts"]:
        room.peer.open(state.setup)
    room.peer.guest.set_hidden(state.is_hidden)
    matches.drop_link(state)
    matches.go_to(state, room)
    rooms.forget_old(device, but=key)
    state.shown = state.shown._replace(room=None)  # the page has cleared any earlier room


@command
def leave(state: State, for_good: bool) -> None:
    """A host's room stays saved. A guest keeps only its token, unless the room is a kept one."""
    if not isinstance(room := state.screen, InRoom):
        return
    is_kept = room.peer.roster and room.peer.roster.name and room.peer.guest.refusal != "removed"
    if for_good and not (room.peer.host or is_kept):
        rooms.write(state.device, room, None)
    state.device.send(room.peer.take_mail())
    matches.go_to(state, Menu())


@command
def carry_on(state: State) -> None:
    if state.peer:
        state.peer.carry_on()


@command
def practise(state: State) -> None:
    """Play the lesson without leaving the lobby. The room's next hand ends it."""
    from nertz.app.lesson import Lesson

    if isinstance(room := state.screen, InRoom) and not room.table:
        room.set_practice(Lesson(state.device))


@command
def stop_practising(state: State) -> None:
    if isinstance(state.screen, InRoom):
        state.screen.set_practice(None)


@command
def connected(state: State, link: str) -> None:
    if state.peer:
        state.peer.connect(link, state.device.now)


@command
def heard(state: State, link: str, text: str) -> None:
    if state.peer:
        state.peer.receive(link, text, state.device.now)


@command
def lost(state: State, link: str) -> None:
    if state.peer:
        state.peer.disconnect(link, state.device.now)


@command
def path(state: State, link: str, is_carried: bool) -> None:
    if state.peer:
        state.peer.set_path(link, is_carried, state.device.now)


@command
def step(state: State, step: str) -> None:
    if state.peer:
        state.peer.set_step(step)


@command
def rival(state: State, rank: str) -> None:
    if state.peer:
        state.peer.meet_rival(rank)
