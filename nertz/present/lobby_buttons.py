"""A room's buttons: what each is called, when it is offered, and what it asks first.

To add one, write its command in ``LobbyRequests``, list and offer it here, and give it words.
"""

from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from nertz.game.rules import RULE_VALUES
from nertz.messages import Message, say
from nertz.present.names import player_name
from nertz.room.member import Member, lead_of, seat_of
from nertz.room.peer import Peer
from nertz.room.protocol import Status
from nertz.room.roster import Roster

LOPSIDED_POINTS: Final = 20

ButtonCommand: TypeAlias = Literal[
    "lobby.start",
    "lobby.leave_table",
    "lobby.clear_totals",
    "lobby.seat",
    "lobby.unseat",
    "lobby.move_up",
    "lobby.pair",
    "lobby.swap_parts",
    "lobby.split",
    "lobby.more_cards",
    "lobby.fewer_cards",
    "lobby.remove",
    "lobby.wait",
    "lobby.stand_in",
    "lobby.keep_close",
    "room.carry_on",
    "room.practise",
    "room.stop_practising",
]


class Question(TypedDict):
    title: Message
    detail: Message
    keep: Message
    go: Message


class Button(TypedDict):
    command: ButtonCommand
    member: NotRequired[str]
    """The command's argument, if it takes one."""
    label: Message
    icon: NotRequired[str]
    caption: NotRequired[Message]
    """The word under the icon. The label is then the button's full name, for screen readers."""
    question: NotRequired[Question]
    look: NotRequired[Literal["primary", "link"]]
    isDisabled: NotRequired[bool]


class Stepper(TypedDict):
    size: int
    fewer: Button
    more: Button


def name_of(roster: Roster, member: Member) -> Message:
    """A computer goes by its level and its seat's colour."""
    index = roster.seat_index(member.id)
    if member.device or index is None:
        return say("text", text=member.name)
    seats = roster.players
    is_partner = seats[index].index(member) != lead_of(seats[index])
    return player_name([*map(seat_of, seats)], index, is_partner)


def row_buttons(roster: Roster, viewer: str, hosts: bool, member: Member) -> list[Button]:
    """Return what the viewer can do to one member of the lobby."""
    index, name = roster.seat_index(member.id), name_of(roster, member)
    buttons = []

    def add(command: ButtonCommand, icon: str, label: Message, ask: Question | None = None) -> None:
        button: Button = {"command": command, "member": member.id, "label": label, "icon": icon}
        button["caption"] = say("lobby.caption", icon=icon)
        buttons.append(button | {"question": ask} if ask else button)

    if hosts and index is not None:
        first, above = roster.players[index][0], name_of(roster, roster.players[index - 1][0])
        if member == first and index:
            add("lobby.move_up", "up", say("room.move-up", name=name))
        if roster.may_pair(index):
            label = say("room.pair", name=name, other=above)
            pairing = _question(label, say("room.pair.detail"), say("lobby.caption", icon="pair"))
            add("lobby.pair", "pair", label, pairing if roster.is_mid_match else None)
        if member != first:
            label = say("room.swap", name=name, other=name_of(roster, first))
            add("lobby.swap_parts", "swap", label)
        if member != first and roster.has_seat:
            add("lobby.split", "split", say("room.split", name=name))
    if hosts and roster.may_seat(member.id):
        add("lobby.seat", "seat", say("room.seat", name=name))
    title = say("room.unseat.title", name=name)
    detail = say("room.unseat.detail", person=bool(member.device))
    is_at_stake = member.device or roster.is_mid_match
    unseating = _question(title, detail, say("room.unseat.go")) if is_at_stake else None
    if not member.owns_device and (hosts or member.device == viewer):
        add("lobby.unseat", "close", say("room.remove", name=name), unseating)
    elif hosts and index is not None:
        add("lobby.unseat", "eye", say("room.unseat", name=name), unseating)
    if hosts and member.owns_device and member.id not in (viewer, roster.host):
        title, go = say("room.remove.title", name=name), say("room.remove.go")
        removal = _question(title, say("room.remove.detail"), go)
        add("lobby.remove", "close", say("room.remove", name=name), removal)
    return buttons


def pile_stepper(roster: Roster, member: Member) -> Stepper:
    size, name = roster.nertz_cards(member.id), name_of(roster, member)

    def step(command: ButtonCommand, label: Message, by: int) -> Button:
        is_at_end = size + by not in RULE_VALUES["nertz_cards"]
        return {"command": command, "member": member.id, "label": label, "isDisabled": is_at_end}

    return {
        "size": size,
        "fewer": step("lobby.fewer_cards", say("room.fewer-cards", name=name), -1),
        "more": step("lobby.more_cards", say("room.more-cards", name=name), 1),
    }


def room_buttons(peer: Peer) -> list[Button]:
    """Return the buttons under the lobby, and those in the pause and the box."""
    guest = peer.guest
    roster, status = guest.roster, guest.status
    if guest.is_practising:
        label = say("lobby.stop-practising")
        return [{"command": "room.stop_practising", "label": label, "look": "primary"}]
    if peer.may_carry_on:
        return [{"command": "room.carry_on", "label": say("lobby.carry-on"), "look": "primary"}]
    if not (roster and status and guest.is_in_touch):
        return []
    buttons: list[Button] = []
    if status["missing"] and guest.may_stop_table and not status["pausedBy"]:
        buttons.append({"command": "lobby.wait", "label": say("lobby.wait")})
    if guest.may_stop_table and (status["missing"] or _waits_for_absent(roster, status)):
        buttons.append({"command": "lobby.stand_in", "label": say("lobby.stand-in")})
    if guest.leads and status["inLobby"]:
        return [_start(status), *buttons, *([_clear_totals()] if roster.is_mid_match else [])]
    if status["inLobby"] and not guest.identity.screen:
        buttons.append({"command": "room.practise", "label": say("lobby.practise")})
    if guest.leads:
        buttons += _at_box(roster, status) if guest.result else []
        buttons.append(_leave_table(is_scored=bool(guest.result)))
    return buttons


def is_lopsided_start(roster: Roster) -> bool:
    """Whether the room has played just one hand, and "Keep it close" would help the next."""
    if roster.scores.length != (1, 0) or roster.setup.close or not roster.is_mid_match:
        return False
    scores = roster.scores.hands[0]["scores"].values()
    return max(scores, default=0) - min(scores, default=0) >= LOPSIDED_POINTS


def leaving_question(peer: Peer) -> Question:
    plays = say("room.leave.detail", hosts=bool(peer.host))
    detail = plays if peer.guest.may_stop_table else say("room.others-play-on")
    return _question(say("room.leave.title"), detail, say("room.leave")) | {
        "keep": say("room.stay")
    }


def screen_question(roster: Roster, viewer: str) -> Question | None:
    title = say("room.unseat.title", name=roster.members[viewer].name)
    question = _question(title, say("room.screen.detail"), say("room.unseat.go"))
    return question if viewer in roster.seated_devices else None


def _waits_for_absent(roster: Roster, status: Status) -> bool:
    absent = {device for device, shown in status["devices"].items() if shown["state"] == "absent"}
    awaited = absent & {*roster.seated_devices} - {*status["standIns"], *status["leftOut"]}
    return bool(status["obstacle"] and awaited)


def _start(status: Status) -> Button:
    label, must_wait = say("lobby.start"), status["obstacle"] is not None
    return {"command": "lobby.start", "label": label, "look": "primary", "isDisabled": must_wait}


def _clear_totals() -> Button:
    ask = _question(say("room.clear.title"), say("room.clear.detail"), say("room.clear"))
    label = say("lobby.clear")
    return {"command": "lobby.clear_totals", "label": label, "look": "link", "question": ask}


def _at_box(roster: Roster, status: Status) -> list[Button]:
    watchers = (roster.members[d] for d in status["devices"] if roster.may_seat(d))
    buttons: list[Button] = [
        {"command": "lobby.seat", "member": each.id, "label": say("room.seat", name=each.name)}
        for each in watchers
    ]
    if is_lopsided_start(roster):
        buttons.append({"command": "lobby.keep_close", "label": say("lobby.keep-close")})
    if status["wantsNext"] and not status["obstacle"]:
        buttons.append({"command": "lobby.start", "label": say("lobby.deal")})
    return buttons


def _leave_table(is_scored: bool) -> Button:
    button: Button = {"command": "lobby.leave_table", "label": say("lobby.back"), "look": "link"}
    ask = _question(say("room.give-up.title"), say("room.give-up.detail"), say("room.give-up"))
    return button if is_scored else button | {"question": ask}


def _question(title: Message, detail: Message, go: Message) -> Question:
    return {"title": title, "detail": detail, "keep": say("room.not-now"), "go": go}
