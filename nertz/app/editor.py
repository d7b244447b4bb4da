"""The one editor of a set-up, behind the start screen, its dialogs and a room's lobby.

The page shows a set-up as fields that hold one plain value each, and sends back those that change.
"""

from dataclasses import replace
from typing import Any, Final, TypeAlias

from nertz.game.hand import Hand
from nertz.game.pairs import PARTS, other_part
from nertz.game.rules import RULE_NAMES, RULE_VALUES, SEAT_COUNTS, Rules, check_number, one_of
from nertz.players import LEVELS
from nertz.referee.seat import NO_PARTNER, PERSON, PLAYERS, Partner, Seat
from nertz.referee.setup import HAND_COUNTS, TARGETS, USUAL_LEVEL, Length, Setup

Fields: TypeAlias = dict[str, Any]

_SEATS: Final = range(SEAT_COUNTS[-1])
_PLAIN_RULES: Final = [name for name in RULE_NAMES if name != "nertz_cards"]
_USUAL_HANDS: Final = 5
LEVEL_FIELDS: Final = [f"level{seat}" for seat in _SEATS[1:]]
SIZE_FIELDS: Final = [f"size{seat}" for seat in _SEATS]
LENGTH_FIELDS: Final = ["unit", "points", "hands"]
RULE_FIELDS: Final = ["close", "handicap", *SIZE_FIELDS, *_PLAIN_RULES]
RANGES: Final = {"points": TARGETS, "hands": HAND_COUNTS, "size": RULE_VALUES["nertz_cards"]} | {
    name: values for name in _PLAIN_RULES if isinstance(values := RULE_VALUES[name], range)
}


def fields_of(setup: Setup) -> Fields:
    """The fields of an empty seat hold what it would get: the last rival's level, and a pile that
    is everybody's size or, under a handicap, the standard one.
    """
    first, rules = setup.seats[0], setup.rules
    levels = [player if player in LEVELS else USUAL_LEVEL for player in setup.players[1:]]
    return {
        "rivals": len(setup.seats) - 1,
        **dict(zip(LEVEL_FIELDS, levels + levels[-1:] * len(_SEATS), strict=False)),
        "partner": first.partner.player if first.partner else NO_PARTNER,
        "part": first.part or PARTS[0],
        "unit": "points" if setup.length.target else "hands",
        "points": setup.length.target or Length.target,
        "hands": setup.length.hands or _USUAL_HANDS,
        "pace": setup.pace,
        "close": setup.close,
        "handicap": isinstance(rules.nertz_cards, tuple),
        **dict(zip(SIZE_FIELDS, _sizes(rules), strict=True)),
        **{name: getattr(rules, name) for name in _PLAIN_RULES},
    }


def edit(setup: Setup, changes: Fields) -> Setup:
    """Return one person's set-up with these fields changed. A ValueError names a bad value."""
    fields = fields_of(setup) | changes
    seats = _seats(fields)
    sizes = tuple(fields[name] for name in SIZE_FIELDS[: len(seats)])
    rules = Rules(
        nertz_cards=sizes if fields["handicap"] else sizes[0],
        **{name: fields[name] for name in _PLAIN_RULES},
    )
    position = setup.position
    if position:
        position = Hand.from_dict(position | {"rules": rules.to_dict()}).to_dict()
    length = _length(fields)
    return Setup(seats, length, rules, setup.seed, position, fields["pace"], fields["close"])


def for_two(setup: Setup, *, keeps_rivals: bool = False) -> Setup:
    """Seat a second person, like the first, in the place of the first rival unless that is kept."""
    person, *rivals = setup.seats
    seats = (person, person, *rivals[0 if keeps_rivals else 1 :])
    rules = setup.rules
    if isinstance(rules.nertz_cards, tuple):
        rules = replace(rules, nertz_cards=_sizes(rules)[: len(seats)])
    return replace(setup, seats=seats, rules=rules)


def _sizes(rules: Rules) -> tuple[int, ...]:
    """Return a pile's size for every seat that a table can have."""
    sizes = rules.nertz_cards
    if isinstance(sizes, int):
        return (sizes,) * len(_SEATS)
    return sizes + Rules().nertz_sizes(len(_SEATS))[len(sizes) :]


def _seats(fields: Fields) -> tuple[Seat, ...]:
    rivals = LEVEL_FIELDS[: check_number("rivals", fields["rivals"], _SEATS[1:])]
    player = one_of("partner", fields["partner"], (NO_PARTNER, *PLAYERS))
    one_of("part", fields["part"], PARTS)
    partner = None if player == NO_PARTNER else Partner(player, "", other_part(fields["part"]))
    return Seat(PERSON, "", partner), *(Seat(one_of("level", fields[n], LEVELS)) for n in rivals)


def _length(fields: Fields) -> Length:
    unit = one_of("unit", fields["unit"], ("points", "hands"))
    count = check_number(unit, fields[unit], RANGES[unit])
    return Length(count) if unit == "points" else Length(None, count)


def _preset(setup: Setup) -> Fields:
    """It leaves "Keep it close" alone, which goes with any rules."""
    fields = fields_of(setup)
    return {name: fields[name] for name in RULE_FIELDS + LENGTH_FIELDS if name != "close"}


STANDARD: Final = fields_of(Setup())
PRESETS: Final = {
    "standard": _preset(Setup()) | {"close": False},
    "tournament": _preset(Setup(length=Length(150), rules=Rules(bonus=10))),
    "demon": _preset(Setup(rules=Rules(bonus=10, king_bonus=5, penalty=1))),
    "children": _preset(Setup(rules=Rules(nertz_cards=7, turn=1, penalty=0))),
}
"""Well-known ways to play, as the fields that each fills in House rules."""
