"""The one door out: all that a viewer is shown, made from a ``Sight`` and nothing else."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypedDict

from nertz.game.cards import SUITS
from nertz.game.moves import WORK_NAMES, Move
from nertz.game.pairs import Part, may_use
from nertz.game.piles import Foundation
from nertz.game.view import SeatView, View
from nertz.messages import Message, say
from nertz.present import names
from nertz.present.box import Box, score_box
from nertz.referee import ids
from nertz.referee.events import TableEvent
from nertz.referee.ids import card_id
from nertz.referee.match import add_up
from nertz.referee.sight import Phase, Sight, Skip

CLOSING_CARDS: Final = 3
"""From so many nertz cards down, a seat is about to go out."""


class Viewer(NamedTuple):
    """Someone at the table: the seats that they play (none, to watch) and what they have marked."""

    seats: tuple[int, ...] = ()
    hints: Mapping[int, Move] = {}
    picks: Mapping[int, Move] = {}
    is_you: bool = True
    """False for a replay that is seen from somebody else's seat."""
    part: Part | None = None
    """Their part of a deck, if a partner has the other."""
    heading: Message | None = None
    """What they call this hand, if not by its number."""

    def you(self, seat: int) -> bool:
        return self.is_you and self.seats == (seat,)


class ShownSeat(TypedDict):
    name: Message
    player: str
    partner: str | None
    """The second player, if a pair plays the seat."""
    you: bool
    score: int
    total: int | None
    stuck: bool
    advice: Message | None
    """Why the viewer sees no play at this seat of theirs. It shows for as long as it is true."""
    closing: bool


class ShownPile(TypedDict):
    size: int
    cards: list[str]
    """The cards that show, from bottom to top, such as "7H0"."""


class Flight(TypedDict):
    cards: list[str]
    to: str
    ms: int


class TableFrame(TypedDict):
    seats: list[ShownSeat]
    own: list[int]
    partnerPiles: list[str]
    """The piles of those seats that are a partner's to play."""
    workPiles: int
    piles: dict[str, ShownPile]
    phase: Phase
    rules: list[Message]
    """Which hand of what match this is, and then each house rule but the piles' sizes."""
    open: bool
    """Whether a move can be made now."""
    beat: int | None
    notice: Message | None
    targets: dict[str, list[str]]
    ready: list[str]
    hints: list[str]
    picked: list[list[str]]
    callers: list[int]
    silent: list[int]
    """In a room, the seats whose players have not been heard from for a moment."""
    flights: list[Flight]
    skip: Skip | None
    events: list[TableEvent]
    box: Box | None


def frame_for(viewer: Viewer, sight: Sight, events: Sequence[TableEvent] = ()) -> TableFrame:
    """``events`` are those that this viewer has not been told yet."""
    view = sight.view
    playing = viewer.seats if sight.takes_moves else ()
    targets = {
        c: piles
        for seat in playing
        for c, piles in _targets(sight.view_of(seat), viewer.part).items()
    }
    is_scored = sight.phase in (Phase.HAND_OVER, Phase.MATCH_OVER)
    return {
        "seats": _seats(viewer, sight),
        "own": list(viewer.seats),
        "partnerPiles": [
            f"{s}{p}" for s in viewer.seats for p in "NWS" if not may_use(viewer.part, p)
        ],
        "workPiles": view.rules.work_piles,
        "piles": _piles(view),
        "phase": sight.phase,
        "rules": [
            viewer.heading or names.progress_name(sight.setup.length, sight.hand_index),
            *(name for name in names.rule_names(view.rules) if name["id"] != "rule.handicap"),
        ],
        "open": sight.takes_moves,
        "beat": sight.beat,
        "notice": say(f"notice.{sight.notice}") if sight.notice else None,
        "targets": targets,
        "ready": [card for card, piles in targets.items() if piles[0][0] == "F"],
        "hints": [ids.mark_of(view, seat, move) for seat, move in viewer.hints.items()],
        "picked": [ids.moved_cards(view, seat, move) for seat, move in viewer.picks.items()],
        "callers": [
            seat for seat in playing if seat in sight.may_call and may_use(viewer.part, "C")
        ],
        "silent": [],
        "flights": [{"cards": cards, "to": to, "ms": ms} for cards, to, ms in sight.flights],
        "skip": sight.skip,
        "events": list(events),
        "box": score_box(sight, viewer.you, is_match=not viewer.heading) if is_scored else None,
    }


def _seats(viewer: Viewer, sight: Sight) -> list[ShownSeat]:
    seats, scores = sight.setup.seats, sight.view.scores(sight.caller)
    totals = add_up(sight.scores, len(seats))
    return [
        {
            "name": names.seat_name(seats, seat),
            "player": seats[seat].player,
            "partner": partner.player if (partner := seats[seat].partner) else None,
            "you": viewer.you(seat),
            "score": scores[seat],
            "total": None if sight.setup.length.hands == 1 else totals[seat],
            "stuck": sight.stuck[seat],
            "advice": _advice(viewer, sight, seat),
            "closing": cards.nertz_size <= CLOSING_CARDS and not sight.view.over,
        }
        for seat, cards in enumerate(sight.view.seats)
    ]


def _advice(viewer: Viewer, sight: Sight, seat: int) -> Message | None:
    if seat not in viewer.seats or not sight.takes_moves:
        return None
    advice = dict(sight.advice).get(seat, "stuck" if sight.stuck[seat] else None)
    if advice is None or (advice == "rotated" and not may_use(viewer.part, "S")):
        return None
    return say(f"tip.{advice}")


def _piles(view: View) -> dict[str, ShownPile]:
    piles: dict[str, ShownPile] = {}
    for seat, cards in enumerate(view.seats):
        piles |= _seat_piles(seat, cards)
    return piles | _middle_piles(view.foundations, len(view.seats))


# A move changes one seat, and seldom the middle. Frames share the rest, so nobody may change them.
@lru_cache(maxsize=16)
def _seat_piles(seat: int, cards: SeatView) -> dict[str, ShownPile]:
    sizes = {"N": cards.nertz_size, "W": cards.waste_size, "S": cards.stock_size}
    return {
        f"{seat}{name}": {"size": size, "cards": [card_id(c, seat) for c in cards.showing(name)]}
        for name, size in (*sizes.items(), *zip(WORK_NAMES, map(len, cards.work), strict=False))
    }


@lru_cache(maxsize=2)
def _middle_piles(foundations: tuple[Foundation, ...], seats: int) -> dict[str, ShownPile]:
    piles: dict[str, ShownPile] = {}
    for index in range(len(SUITS) * seats):
        top, owners = foundations[index] if index < len(foundations) else (0, ())
        # The second card shows while the first is still on its way.
        shown = [card_id(top - depth, owners[-1 - depth]) for depth in range(len(owners[-2:]))]
        piles[f"F{index + 1}"] = {"size": len(owners), "cards": shown[::-1]}
    return piles


def _targets(view: View, part: Part | None) -> dict[str, list[str]]:
    """Return the piles that take each of a seat's cards, foundations first."""
    found: dict[str, list[str]] = {}
    for move in view.legal_moves():
        if move.target and may_use(part, move.source):
            card = view.mine.showing(move.source)[-move.count]
            piles = ids.places_for(view, card) if move.goes_up else [f"{view.seat}{move.target}"]
            found.setdefault(card_id(card, view.seat), []).extend(piles)
    return found
