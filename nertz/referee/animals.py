"""The animal ladder: short matches against named computers, each harder than the last."""

from typing import Final

from nertz.game.rules import Rules
from nertz.referee.seat import PERSON, Seat
from nertz.referee.setup import NORMAL_PACE, Length, Setup


def _match(
    level: str, *names: str, pace: str = NORMAL_PACE, piles: int | tuple[int, ...] = 13
) -> Setup:
    seats = (Seat(), *(Seat(level, name) for name in names))
    return Setup(seats, Length(None, 3), Rules(nertz_cards=piles), pace=pace)


# After a change here or to a level, `python -m benchmarks.animals` checks the order.
_MATCHES: Final = (
    _match("easy", "snail", pace="0.5", piles=(7, 13)),
    _match("easy", "sloth", pace="0.5"),
    _match("easy", "hedgehog"),
    _match("easy", "magpie", "jay", pace="1.5"),
    _match("medium", "tortoise"),
    _match("medium", "badger", piles=(15, 13)),
    _match("hard", "hare"),
    _match("hard", "otter", "beaver", "heron", piles=(15, 13, 13, 13)),
    _match("expert", "fox"),
    _match("expert", "wolf", pace="1.5"),
    _match("expert", "falcon", pace="2", piles=(14, 13)),
    _match("expert", "cheetah", pace="2", piles=(15, 11)),
)
MATCHES: Final = {setup.seats[1].name: setup for setup in _MATCHES}
"""By animal, the easiest first. The statistics store these names, so none may change."""
_NAMES: Final = {seat.name for setup in _MATCHES for seat in setup.seats[1:]}


def is_animal(seat: Seat) -> bool:
    """Whether a seat's name is an animal's, to be translated. No other computer has a name."""
    return seat.player != PERSON and seat.name in _NAMES


def animal_of(setup: Setup) -> str | None:
    """Return the animal whose match this is."""
    rival = setup.seats[1]
    return rival.name if is_animal(rival) and rival.name in MATCHES else None
