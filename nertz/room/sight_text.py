"""A ``Sight`` on the wire: only what changed is sent, and the guest checks all that it reads."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Final, Literal, get_args

from nertz.commands import conforms
from nertz.game.cards import DECK, NAME, SUITS, Card, Pile, rank
from nertz.game.moves import WORK_NAMES
from nertz.game.piles import Foundation, Piles, Work, fits
from nertz.game.rules import SEAT_COUNTS
from nertz.game.view import SeatView, View
from nertz.referee.events import EventKind, TableEvent
from nertz.referee.setup import Setup
from nertz.referee.sight import Advice, InFlight, Phase, Sight, Skip
from nertz.referee.tally import read_tally

_SEATS: Final = range(SEAT_COUNTS[-1])
_CARD_IDS: Final = {f"{name}{seat}" for name in NAME.values() for seat in _SEATS}
_PILE_IDS: Final = {f"{seat}{name}" for seat in _SEATS for name in ("N", "W", "S", *WORK_NAMES)} | {
    f"F{index + 1}" for index in range(len(SUITS) * len(_SEATS))
}


def changes(before: Sight | None, after: Sight) -> dict[str, Any]:
    """Return the fields that differ, or with no ``before`` all of them, ready for ``json``."""
    found: dict[str, Any] = {
        name: getattr(after, name)
        for name in _READERS
        if before is None or getattr(before, name) != getattr(after, name)
    }
    if "setup" in found:
        found["setup"] = after.setup.to_json()
    if before and [f[:2] for f in before.flights] == [f[:2] for f in after.flights]:
        found.pop("flights", None)  # the same cards are in the air, only further along
    for name in ("seats", "foundations"):
        old = getattr(before.view, name) if before else ()
        new = getattr(after.view, name)
        if items := [[i, item] for i, item in enumerate(new) if i >= len(old) or item != old[i]]:
            found[name] = items
    if before is None or before.view.over != after.view.over:
        found["over"] = after.view.over
    return found


def changed(before: Sight | None, found: dict[str, Any]) -> Sight:
    """Apply ``changes``. An impossible table raises a ValueError, TypeError or LookupError."""
    fields = before._asdict() if before else {}
    fields |= {name: read(found[name]) for name, read in _READERS.items() if name in found}
    old = before.view if before else View(0, (), (), fields["setup"].rules)
    fields["view"] = View(
        0,
        _replaced(old.seats, found.get("seats", ()), _seat_view),
        _replaced(old.foundations, found.get("foundations", ()), _foundation),
        fields["setup"].rules,
        over=_typed(bool)(found.get("over", old.over)),
    )
    sight = Sight(**fields)
    _check_whole(sight)
    return sight


def read_piles(data: Any, sight: Sight) -> Piles:
    nertz, work, stock, waste = data
    _require(len(work) == sight.setup.rules.work_piles)
    return Piles(_pile(nertz), _work(work), _pile(stock), _pile(waste))


def read_event(data: Any, sight: Sight) -> TableEvent:
    _require(data["kind"] in get_args(EventKind) and _typed(int)(data["seat"]) >= 0)
    _require(data["seat"] < len(sight.stuck))
    event: TableEvent = {"kind": data["kind"], "seat": data["seat"], "cards": _ids(data["cards"])}
    if "source" in data:
        event["source"], event["to"] = _pile_id(data["source"]), _pile_id(data["to"])
    if "byPartner" in data:
        event["byPartner"] = True
    if "uncovered" in data:
        event["uncovered"] = _ids([data["uncovered"]])[0]
    return event


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("the host has described a table that cannot be")


def _check_whole(sight: Sight) -> None:
    view, seats = sight.view, len(sight.setup.seats)
    _require(all(len(each) == seats for each in (view.seats, sight.stuck, *sight.scores)))
    _require(all(len(each) == seats for each in sight.tallies))
    _require(len(sight.tallies) <= len(sight.scores) and all(map(all, sight.tallies[-1:])))
    _require(all(len(seat.work) == view.rules.work_piles for seat in view.seats))
    _require(len(view.foundations) <= len(SUITS) * seats)
    owners = (owner for pile in view.foundations for owner in pile.owners)
    named = (sight.caller or 0, *sight.winners, *sight.hint_is_due, *sight.may_call, *owners)
    named += tuple(seat for seat, _ in sight.advice)
    _require(min(named) >= 0 and max(named) < seats)
    _require(sight.scores or sight.phase not in (Phase.HAND_OVER, Phase.MATCH_OVER))


def _replaced(old: Sequence[Any], items: Any, read: Callable[[Any], Any]) -> tuple[Any, ...]:
    new = list(old)
    for index, item in items:
        _require(0 <= _typed(int)(index) <= len(new))
        new[index : index + 1] = [read(item)]
    return tuple(new)


def _typed(shape: Any) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        _require(conforms(value, shape))
        return value

    return read


def _each(read: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    return lambda values: tuple(map(read, values))


def _pile(cards: Any) -> Pile:
    _require(len(cards) <= len(DECK) and all(type(c) is int and c in NAME for c in cards))
    return tuple(cards)


def _work(piles: Any) -> Work:
    work = tuple(map(_pile, piles))
    _require(all(fits(over, (under,)) for pile in work for under, over in pairwise(pile)))
    return work


def _top(card: Any) -> Card | None:
    return None if card is None else _pile([card])[0]


def _seat_view(data: Any) -> SeatView:
    seat = SeatView(*data)
    counts = seat.nertz_size, seat.waste_size, seat.stock_size, seat.up
    _require(all(type(count) is int and 0 <= count <= len(DECK) for count in counts))
    return seat._replace(nertz=_top(seat.nertz), work=_work(seat.work), waste=_top(seat.waste))


def _foundation(data: Any) -> Foundation:
    top, owners = data
    _require(len(owners) == rank(_pile([top])[0]))
    return Foundation(top, _each(_typed(int))(owners))


def _ids(cards: Any) -> list[str]:
    _require(_CARD_IDS.issuperset(cards))
    return list(cards)


def _pile_id(pile: Any) -> str:
    _require(pile in _PILE_IDS)
    return str(pile)


def _flight(data: Any) -> InFlight:
    cards, to, ms = data
    return InFlight(_ids(cards), _pile_id(to), max(0, _typed(int)(ms)))


_READERS: Final[dict[str, Callable[[Any], Any]]] = {
    "setup": Setup.from_json,
    "stuck": _each(_typed(bool)),
    "caller": _typed(int | None),
    "hand_index": _typed(int),
    "scores": _each(_each(_typed(int))),
    "winners": _each(_typed(int)),
    "phase": Phase,
    "beat": _typed(Literal[0, 1, 2] | None),
    "notice": _typed(Literal["rotate", "blocked"] | None),
    "takes_moves": _typed(bool),
    "hint_is_due": _each(_typed(int)),
    "may_call": _each(_typed(int)),
    "flights": _each(_flight),
    "skip": _typed(Skip | None),
    "box_is_ready": _typed(bool),
    "advice": _each(lambda pair: (_typed(int)(pair[0]), _typed(Advice)(pair[1]))),
    "tallies": _each(_each(lambda data: None if data is None else read_tally(data))),
}
"""Every field of a sight but its view."""
