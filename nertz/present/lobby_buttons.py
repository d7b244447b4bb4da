"""A room's buttons: what each is called, when it is offered, and what it asks first.

To add one, write its command in ``LobbyRequests``, offer it here, and give it words.
"""

from collections.abc import Callable, Iterator
from typing import Final, Literal, NotRequired, TypedDict

from nertz.game.rules import RULE_VALUES
from nertz.messages import Message, ask, say
from nertz.present.names import player_name
from nertz.room.member import Member, main_player, seat_of
from nertz.room.peer import Peer
from nertz.room.protocol import Status
from nertz.room.requests import LobbyRequests as Lobby
from nertz.room.roster import Roster

LOPSIDED_POINTS: Final = 20


class Button(TypedDict):
    command: str
    member: NotRequired[str]
    """The command's argument, if it takes one."""
    label: Message
    icon: NotRequired[str]
    """With one, the label is for screen readers, and a single word shows under it."""
    question: NotRequired[Message | None]
    look: NotRequired[Literal["primary", "link"]]
    isDisabled: NotRequired[bool]


class Stepper(TypedDict):
    size: int
    fewer: Button
    more: Button


def _button(command: Callable[..., None], label: Message, member: Member | None = None) -> Button:
    button: Button = {"command": f"lobby.{command.__name__}", "label": label}
    return button | {"member": member.id} if member else button


def name_of(roster: Roster, member: Member) -> Message:
    """A computer goes by its level and its seat's colour."""
    index = roster.seat_index(member.id)
    if member.device or index is None:
        return say("text", text=member.name)
    seats = roster.players
    is_partner = seats[index].index(member) != main_player(seats[index])
    return player_name([*map(seat_of, seats)], index, is_partner)


def row_buttons(roster: Roster, viewer: str, hosts: bool, member: Member) -> Iterator[Button]:
    """Yield what the viewer can do to one member of the lobby."""
    index, name = roster.seat_index(member.id), name_of(roster, member)

    def tool(
        command: Callable[..., None], icon: str, label: Message, question: Message | None = None
    ) -> Button:
        return _button(command, label, member) | {"icon": icon, "question": question}

    if hosts and index is not None:
        first, above = roster.players[index][0], name_of(roster, roster.players[index - 1][0])
        if member == first and index:
            yield tool(Lobby.move_up, "up", say("room.move-up", name=name))
        if roster.may_pair(index):
            pairing = ask("pair", name=name, other=above) if roster.is_mid_match else None
            yield tool(Lobby.pair, "pair", say("room.pair", name=name, other=above), pairing)
        if member != first:
            label = say("room.swap", name=name, other=name_of(roster, first))
            yield tool(Lobby.swap_parts, "swap", label)
        if member != first and roster.has_seat:
            yield tool(Lobby.split, "split", say("room.split", name=name))
    if hosts and roster.may_seat(member.id):
        yield tool(Lobby.seat, "seat", say("room.seat", name=name))
    is_at_stake = member.device or roster.is_mid_match
    unseating = ask("unseat", name=name, person=bool(member.device)) if is_at_stake else None
    if not member.owns_device and (hosts or member.device == viewer):
        yield tool(Lobby.unseat, "close", say("room.remove", name=name), unseating)
    elif hosts and index is not None:
        yield tool(Lobby.unseat, "eye", say("room.unseat", name=name), unseating)
    if hosts and member.owns_device and member.id not in (viewer, roster.host):
        yield tool(Lobby.remove, "close", say("room.remove", name=name), ask("remove", name=name))


def pile_stepper(roster: Roster, member: Member) -> Stepper:
    size, name = roster.nertz_cards(member.id), name_of(roster, member)
    fewer = _button(Lobby.fewer_cards, say("room.fewer-cards", name=name), member)
    more = _button(Lobby.more_cards, say("room.more-cards", name=name), member)
    fewer["isDisabled"] = size - 1 not in RULE_VALUES["nertz_cards"]
    more["isDisabled"] = size + 1 not in RULE_VALUES["nertz_cards"]
    return {"size": size, "fewer": fewer, "more": more}


def room_buttons(peer: Peer) -> Iterator[Button]:
    """Yield the buttons under the lobby, and those in the pause and the box."""
    guest = peer.guest
    if guest.is_practising:
        label = say("lobby.stop-practising")
        yield {"command": "room.stop_practising", "label": label, "look": "primary"}
    elif peer.may_carry_on:
        yield {"command": "room.carry_on", "label": say("lobby.carry-on"), "look": "primary"}
    elif (roster := guest.roster) and (status := guest.status) and guest.is_in_touch:
        if guest.has_controls and status["inLobby"]:
            start = _button(Lobby.start, say("lobby.start"))
            yield start | {"look": "primary", "isDisabled": status["obstacle"] is not None}
        if guest.may_stop_table and status["missing"] and not status["pausedBy"]:
            yield _button(Lobby.wait, say("lobby.wait"))
        if guest.may_stop_table and (status["missing"] or _waits_for_absent(roster, status)):
            yield _button(Lobby.stand_in, say("lobby.stand-in"))
        if guest.has_controls:
            yield from _for_host(roster, status, is_scored=bool(guest.result))
        elif status["inLobby"] and not guest.identity.screen:
            yield {"command": "room.practise", "label": say("lobby.practise")}


def _for_host(roster: Roster, status: Status, is_scored: bool) -> Iterator[Button]:
    if status["inLobby"]:
        if roster.is_mid_match:
            clear = _button(Lobby.clear_totals, say("lobby.clear"))
            yield clear | {"look": "link", "question": ask("clear")}
        return
    if is_scored:
        for watcher in (roster.members[d] for d in status["devices"] if roster.may_seat(d)):
            yield _button(Lobby.seat, say("room.seat", name=watcher.name), watcher)
        if is_lopsided_start(roster):
            yield _button(Lobby.keep_close, say("lobby.keep-close"))
        if status["wantsNext"] and not status["obstacle"]:
            yield _button(Lobby.start, say("lobby.deal"))
    back = _button(Lobby.leave_table, say("lobby.back"))
    yield back | {"look": "link", "question": None if is_scored else ask("give-up")}


def is_lopsided_start(roster: Roster) -> bool:
    """Whether the room has played just one hand, and "Keep it close" would help the next."""
    if roster.scores.length != (1, 0) or roster.setup.close or not roster.is_mid_match:
        return False
    scores = roster.scores.hands[0]["scores"].values()
    return max(scores, default=0) - min(scores, default=0) >= LOPSIDED_POINTS


def _waits_for_absent(roster: Roster, status: Status) -> bool:
    absent = {device for device, shown in status["devices"].items() if shown["state"] == "absent"}
    awaited = absent & {*roster.seated_devices} - {*status["standIns"], *status["leftOut"]}
    return bool(status["obstacle"] and awaited)
