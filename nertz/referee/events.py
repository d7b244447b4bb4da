"""What happened at the table, as anyone there saw it."""

from typing import Final, Literal, NotRequired, TypedDict

from nertz.game.view import View
from nertz.messages import Message
from nertz.referee.ids import card_id, moved_cards, target_of
from nertz.referee.log import Entry, Kind

EventKind = Literal[
    "up",
    "work",
    "turn",
    "flip",
    "call",
    "lost",
    "stuck",
    "rotate",
    "picked",
    "unpicked",
    "refused",
    "empty",
]
"""The last four move no card, and only the device on which they happen is told of them."""
MOVES: Final = ("up", "work", "turn", "flip", "call", "lost")
"""The kinds of event that a player's move can cause."""


class TableEvent(TypedDict):
    kind: EventKind
    seat: int
    cards: list[str]
    source: NotRequired[str]
    to: NotRequired[str]
    uncovered: NotRequired[str]
    """The card that then lay on top of the source, or that a turn showed."""
    byPartner: NotRequired[bool]
    why: NotRequired[Message]


def event_of(entry: Entry, before: View, after: View) -> TableEvent:
    move, seat = entry.move, entry.seat
    event: TableEvent = {"kind": "stuck", "seat": seat, "cards": []}
    if move is None:
        return event | {"kind": "rotate"} if entry.kind == Kind.ROTATE else event
    if entry.by_partner:
        event["byPartner"] = True
    if move.target:
        event["kind"] = "lost" if entry.kind == Kind.LOST else "up" if move.goes_up else "work"
        event["cards"] = moved_cards(before, seat, move)
        event["source"], event["to"] = f"{seat}{move.source}", target_of(before, seat, move)
    elif move.source == "S":
        event["kind"] = "turn" if before.seats[seat].stock_size else "flip"
    else:
        event["kind"] = "call"
    if cards := after.seats[seat].showing("W" if move.source == "S" else move.source):
        event["uncovered"] = card_id(cards[-1], seat)
    return event
