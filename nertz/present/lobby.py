"""All that a room shows: its lobby, and its lines and buttons in the pause and the box."""

from typing import Literal, NotRequired, TypedDict, get_args

from nertz.messages import Message, ask, say
from nertz.present import lobby_buttons as buttons
from nertz.present.lobby_buttons import Button, Stepper, name_of
from nertz.present.names import length_name, setup_names
from nertz.referee.sight import Phase
from nertz.room.member import Member
from nertz.room.peer import Peer
from nertz.room.protocol import Cheer, Connection, Notice, Status, Why
from nertz.room.roster import Roster


class Row(TypedDict):
    name: Message
    emblem: str
    seat: int | None
    isPartner: NotRequired[bool]
    state: Literal["loading", "ready", "absent"] | None
    """Set in the one row that stands for a device."""
    connection: NotRequired[Connection | None]
    tags: list[Message]
    total: NotRequired[int | None]
    stepper: NotRequired[Stepper | None]
    buttons: NotRequired[list[Button]]


class Lobby(TypedDict):
    host: str | None
    """Whose room it is; None for a table screen's."""
    name: str
    """That of a kept room."""
    leads: bool
    """Whether this device has the host's controls."""
    rows: list[Row]
    rules: list[Message]
    mayAddComputer: bool
    mayShare: bool
    """Whether a second person can sit down at this device."""
    screenQuestion: Message | None
    """What to ask before this device becomes a table screen."""
    isClosed: bool


class RoomScreen(TypedDict):
    lobby: Lobby | None
    arrivals: list[str]
    """Who is there, while the host's engine is still loading."""
    seats: list[int]
    """Those of this device, in the next hand."""
    isScreen: bool
    isWatching: bool
    """Whether it has no say in when the next hand starts."""
    lines: list[Message]
    buttons: list[Button]
    mayCheer: list[Cheer]
    cheers: list[Message]
    leaving: Message | None
    mayResume: bool
    mayUpdate: bool
    mayReconnect: bool
    """False for a host whose guests that would cut off."""
    refusal: Why | None
    rank: str
    """What to announce to other hosts; empty unless this device hosts."""


def room_screen(peer: Peer) -> RoomScreen:
    guest = peer.guest
    roster, status = guest.roster, guest.status
    seats = enumerate(roster.players if roster else [])
    here = [d for d, it in status["devices"].items() if it["state"] != "absent"] if status else []
    may_cheer = guest.result and guest.is_in_touch and not guest.identity.screen
    is_stopped = not status or status["missing"] or not guest.is_in_touch
    plays_on = {} if guest.may_stop_table else {"detail": say("room.others-play-on")}
    leaving = ask("leave", hosts=bool(peer.host), **plays_on)
    return {
        "lobby": _lobby(roster, status, peer) if roster and status and status["inLobby"] else None,
        "arrivals": [] if status else guest.arrivals,
        "seats": [index for index, seat in seats if any(p.device == peer.id for p in seat)],
        "isScreen": guest.identity.screen,
        "isWatching": not (guest.may_stop_table and guest.is_in_touch),
        "lines": _lines(peer),
        "buttons": [*buttons.room_buttons(peer)],
        "mayCheer": [*get_args(Cheer)] if may_cheer else [],
        "cheers": _cheers(roster, status) if roster and status and guest.is_in_touch else [],
        "leaving": leaving if roster else None,
        "mayResume": guest.is_practising
        or (not is_stopped and (guest.may_stop_table or guest.is_in_menu)),
        "mayUpdate": bool(peer.host and peer.host.is_behind),
        "mayReconnect": not (peer.host and len(here) > 1) and not peer.may_carry_on,
        "refusal": guest.refusal,
        "rank": peer.rank(),
    }


def notice_message(notice: Notice) -> Message:
    return say(f"room.notice.{notice['kind']}", name=notice["name"])


def connection_warning(peer: Peer) -> Message | None:
    """Return what a player is told whose connection is too long for races to be fair."""
    roster, status = peer.guest.roster, peer.guest.status
    if not (roster and status and peer.id in roster.seated_devices):
        return None
    connection = status["devices"].get(peer.id, {"connection": None})["connection"]
    return {"slow": say("room.slow"), "carried": say("room.carried")}.get(connection or "")


def _cheers(roster: Roster, status: Status) -> list[Message]:
    return [
        say("room.cheered", name=roster.members[device].name, words=say("room.cheer", cheer=cheer))
        for device, cheer in status["cheers"].items()
    ]


def _lobby(roster: Roster, status: Status, peer: Peer) -> Lobby:
    hosts, host, setup = peer.guest.has_controls, roster.members[roster.host], roster.setup
    watchers = [roster.members[d] for d in status["devices"] if roster.seat_index(d) is None]
    members = [*(member for seat in roster.players for member in seat), *watchers]
    is_position = peer.roster and peer.roster.setup.position and not roster.is_mid_match
    has_sizes = hosts and not is_position
    unseating = ask("unseat", name=roster.members[peer.id].name, detail=say("room.screen.detail"))
    return {
        "host": None if host.screen else host.name,
        "name": roster.name,
        "leads": hosts,
        "rows": [_row(roster, status, peer.id, member, has_sizes) for member in members],
        "rules": [*([] if hosts else [length_name(setup.length)]), *setup_names(setup)],
        "mayAddComputer": hosts and roster.has_seat,
        "mayShare": roster.may_share(peer.id),
        "screenQuestion": unseating if peer.id in roster.seated_devices else None,
        "isClosed": roster.is_closed,
    }


def _row(roster: Roster, status: Status, viewer: str, member: Member, sets_sizes: bool) -> Row:
    index, device = roster.seat_index(member.id), status["devices"].get(member.id)
    seat = [] if index is None else roster.seats[index]
    has_pile, hosts = seat[:1] == [member.id], viewer in (roster.host, status["leader"])
    tags = _tags(roster, status, viewer, member)
    if wins := roster.scores.wins(member.id):
        tags.append(say("room.tag.wins", count=wins))
    if len(seat) > 1:
        tags.append(say("room.tag.part", half=seat.index(member.id)))
    if has_pile and member.nertz_cards and not sets_sizes:
        tags.append(say("rule.nertz_cards", value=member.nertz_cards))
    emblem = f"mark-{index}" if seat else "screen" if member.screen else "eye"
    has_played = any(member.id in hand["scores"] for hand in roster.scores.hands)
    return {
        "name": name_of(roster, member),
        "emblem": emblem if member.device else f"level-{member.player}",
        "seat": index,
        "isPartner": seat[1:] == [member.id],
        "state": device["state"] if device else None,
        "connection": device["connection"] if device else None,
        "tags": tags,
        "total": roster.scores.total(member.id)
        if roster.is_mid_match and (seat or has_played)
        else None,
        "stepper": buttons.pile_stepper(roster, member) if has_pile and sets_sizes else None,
        "buttons": [*buttons.row_buttons(roster, viewer, hosts, member)],
    }


def _tags(roster: Roster, status: Status, viewer: str, member: Member) -> list[Message]:
    if member.device is None:
        return [say("room.tag.computer")]
    if not (device := status["devices"].get(member.id)):
        return [say("room.tag.shares", name=roster.members[member.device].name)]
    how = device["connection"] if device["state"] == "ready" else device["state"]
    offered = [
        (member.id == viewer, say("room.tag.you")),
        (member.id == status["leader"], say("room.tag.host")),
        (member.id in status["practising"], say("room.tag.practising")),
        (member.screen, say("room.tag.screen")),
        (member.id in status["standIns"], say("room.tag.state", how="helped")),
        (how not in (None, "good", "fair"), say("room.tag.state", how=how)),
    ]
    return [tag for applies, tag in offered if applies]


def _lines(peer: Peer) -> list[Message]:
    """Say what the room is waiting for, and then what else a player should know."""
    guest = peer.guest
    roster, status = guest.roster, guest.status
    if not roster:
        return []
    if peer.is_reopening:
        return [say("room.reopening", name=roster.name)]
    if not (status and guest.is_in_touch):
        why = "left" if guest.host_has_left else "away" if roster.has_begun else "inviting"
        gone = say("room.host-away", name=roster.members[roster.host].name, why=why)
        return [gone, say("room.may-carry-on")] if peer.may_carry_on else [gone]

    def names(devices: list[str]) -> list[str]:
        return [roster.members[device].name for device in devices]

    lines = _awaited(roster, status, peer)
    is_seated = peer.id in roster.seated_devices
    wants_seat = not (is_seated or guest.has_controls or guest.identity.screen)
    is_lopsided = guest.result and buttons.is_lopsided_start(roster)
    winners = [roster.members[each] for each in roster.scores.winners if each in roster.members]
    notes = [
        (status["standIns"], say("room.standing-in", names=names(status["standIns"]))),
        (status["leavers"], say("room.leavers", names=status["leavers"])),
        (status["leftOut"], say("room.left-out", names=names(status["leftOut"]))),
        (
            status["inLobby"] and winners,
            say("room.last-winners", names=[name_of(roster, each) for each in winners]),
        ),
        (guest.result and is_seated and not guest.seats, say("room.seated")),
        (status["inLobby"] and wants_seat, say("room.no-seat", full=not roster.has_seat)),
        (status["inLobby"] and roster.is_closed, say("room.closed")),
        (guest.has_controls and is_lopsided, say("room.lopsided")),
        (peer.host and peer.host.is_behind, say("room.behind")),
    ]
    warning = connection_warning(peer)
    return [*lines, *(note for applies, note in notes if applies), *([warning] if warning else [])]


def _awaited(roster: Roster, status: Status, peer: Peer) -> list[Message]:
    guest, members, paused_by = peer.guest, roster.members, status["pausedBy"]
    lines = []
    if status["missing"]:
        lines.append(say("room.missing", names=[members[d].name for d in status["missing"]]))
    if paused_by:
        lines.append(say("room.paused-by", name=members[paused_by].name))
    elif status["missing"]:
        lines.append(say("room.stand-in-soon"))
    elif guest.is_in_menu and not guest.result:
        lines.append(say("room.others-play-on"))
    elif guest.hand_name and guest.sight().phase == Phase.PAUSED:
        lines.append(say("room.all-here"))
    excused = {*status["standIns"], *status["leftOut"], *status["wantsNext"]}
    undecided = [device for device in roster.seated_devices if device not in excused]
    if status["obstacle"]:
        lines.append(status["obstacle"])
    elif status["inLobby"] and status["leader"] != peer.id:
        lines.append(say("room.host-starts", name=members[status["leader"]].name))
    elif status["wantsNext"] and undecided == [peer.id]:
        lines.append(say("room.waiting-for-you"))
    elif status["wantsNext"] and undecided and peer.id not in undecided:
        lines.append(say("room.waiting-for", names=[members[d].name for d in undecided]))
    return lines
