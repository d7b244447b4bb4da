"""Rooms in storage: a ticket for each name that has been in one from this browser."""

from contextlib import suppress
from typing import Final

from nertz.app.device import Device
from nertz.app.in_room import InRoom, Ticket
from nertz.commands import conforms
from nertz.formats import SAVED_ROOM
from nertz.json_text import compact, read_json

PREFIX: Final = "room:"
EXPIRES_MS: Final = 7 * 24 * 3600_000
ANOTHER_DAY_MS: Final = 3 * 3600_000
"""A kept room that was last used so long ago is opened anew, and not taken up where it stopped."""
_WHAT: Final = "the saved room"


def restore(device: Device, room: InRoom) -> None:
    """Take up the room as the ticket has it. A damaged one is set aside."""
    try:
        room.peer.restore(SAVED_ROOM.upgrade(room.ticket, _WHAT)["text"])
    except ValueError as error:
        device.set_aside(room.key, "match", error)
        return
    peer, is_old = room.peer, room.ticket["time"] < device.time - ANOTHER_DAY_MS
    is_between_matches = peer.roster and (peer.roster.scores.winners or not peer.roster.has_begun)
    if "kept" in room.ticket and (is_old or (is_between_matches and not peer.host)):
        peer.reopen()


def keep(device: Device, room: InRoom) -> None:
    version = not room.peer.is_reopening and room.peer.save_version()
    if version and version != room.saved_version:
        room.saved_version = version
        write(device, room, room.peer.save())


def write(device: Device, room: InRoom, text: str | None) -> None:
    """With no text the ticket still has its token, by which the room knows someone who returns."""
    ticket, peer = room.ticket.copy(), room.peer
    ticket.pop("text", None)
    ticket.pop("kept", None)
    if text and peer.roster and peer.roster.name:
        ticket["kept"] = peer.roster.name
    ticket["hosts"], ticket["screen"] = bool(peer.host), peer.guest.identity.screen
    ticket["time"], saved = device.time, {"text": text} if text else {}
    device.write(room.key, compact({**ticket, **SAVED_ROOM.stamp(), **saved}))


def forget_old(device: Device, but: str) -> None:
    for key in device.stored_names(PREFIX):
        with suppress(ValueError):
            ticket = read_json(device.stored[key], _WHAT)
            may_expire = key != but and conforms(ticket, Ticket) and "kept" not in ticket
            if may_expire and ticket["time"] < device.time - EXPIRES_MS:
                device.write(key, None)
