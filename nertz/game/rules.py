"""House rules, as one value."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Final

from nertz.messages import Refusal

SEAT_COUNTS: Final = range(2, 9)
SEAT_RANGE: Final = f"{SEAT_COUNTS[0]} to {SEAT_COUNTS[-1]}"
SEAT_NAMES: Final = ("Orange", "Purple", "Teal", "Pink", "Lime", "Blue", "Red", "Silver")


def check_number(name: str, value: object, allowed: Collection[int]) -> int:
    """Return ``value`` if it is an allowed whole number; else raise an error that has ``name``."""
    if isinstance(value, int) and not isinstance(value, bool) and value in allowed:
        return value
    given = repr(value)[:40]
    typed = value[:40] if isinstance(value, str) else given
    if isinstance(allowed, range):
        low, high = allowed.start, allowed.stop - 1
        refusal = Refusal(f"{name} must be a whole number from {low} to {high}, not {given}")
        raise refusal.saying("problem.range", name=name, low=low, high=high, value=typed)
    raise _not_among(name, list(map(str, allowed)), given, typed)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise _not_among(name, list(choices), repr(value[:40]), value[:40])
    return value


def _not_among(name: str, choices: list[str], given: str, typed: str) -> ValueError:
    """The English text quotes the value as ``given``, and the page's message as ``typed``."""
    *others, last = choices
    refusal = Refusal(f"{name} must be {', '.join(others)} or {last}, not {given}")
    return refusal.saying("problem.choice", name=name, choices=choices, value=typed)


def _rule(standard: Any, values: Sequence[Any], about: str) -> Any:
    return field(default=standard, metadata={"values": values, "about": about})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a hand. ``Rules()`` is the standard game.

    ``nertz_cards`` is one size for everyone or, as a handicap, a size for each seat.
    """

    nertz_cards: int | tuple[int, ...] = _rule(13, range(5, 21), "nertz cards, or a list by seat")
    work_piles: int = _rule(4, (4, 5, 6), "work piles for each seat")
    penalty: int = _rule(2, (2, 1, 0), "points off for each nertz card left")
    turn: int = _rule(3, (3, 1), "cards in a turn")
    bonus: int = _rule(0, range(51), "points for the caller")
    king_bonus: int = _rule(0, range(26), "points for each king played to the middle")
    manual_call: bool = _rule(False, (False, True), "players call Nertz themselves")
    rotate: str = _rule("together", ("together", "alone"), "how stuck seats rotate their stocks")

    def __post_init__(self) -> None:
        for name, allowed in RULE_VALUES.items():
            value = getattr(self, name)
            if name == "nertz_cards" and isinstance(value, list | tuple):
                sizes = tuple(check_number(name, size, allowed) for size in value)
                if len(sizes) not in SEAT_COUNTS:
                    raise ValueError(f"{name} must list a size for each of {SEAT_RANGE} seats")
                object.__setattr__(self, name, sizes)
            elif isinstance(allowed[0], str):
                object.__setattr__(self, name, one_of(name, str(value).strip().lower(), allowed))
            elif not isinstance(allowed[0], bool):
                check_number(name, value, allowed)
            elif not isinstance(value, bool):
                raise ValueError(f"{name} must be true or false, not {value!r}")

    def nertz_sizes(self, seats: int) -> tuple[int, ...]:
        """Return the size of each seat's nertz pile at a table of so many seats."""
        check_number("seats", seats, SEAT_COUNTS)
        if isinstance(self.nertz_cards, int):
            return (self.nertz_cards,) * seats
        if len(self.nertz_cards) != seats:
            raise ValueError(f"nertz_cards lists {len(self.nertz_cards)} sizes for {seats} seats")
        return self.nertz_cards

    def to_dict(self) -> dict[str, Any]:
        """Return the rules that are not standard, as JSON values."""
        return {
            rule.name: list(value) if isinstance(value, tuple) else value
            for rule in fields(self)
            if (value := getattr(self, rule.name)) != rule.default
        }

    @classmethod
    def from_dict(cls, changes: object) -> "Rules":
        if not isinstance(changes, dict):
            raise ValueError('rules must be an object, such as {"turn": 1}')
        for name in changes:
            if name not in RULE_NAMES:
                raise ValueError(f"{name!r} is not a rule: there are {', '.join(RULE_NAMES)}")
        return cls(**changes)

    def describe(self) -> list[str]:
        """Name each rule that is not standard, in a few words."""
        sizes = self.nertz_cards
        words = {
            "nertz_cards": f"{sizes}-card nertz pile"
            if isinstance(sizes, int)
            else f"Nertz piles {' / '.join(map(str, sizes))}",
            "work_piles": f"{self.work_piles} work piles",
            "penalty": f"Penalty {self.penalty}" if self.penalty else "No penalty",
            "turn": "Turn one",
            "manual_call": "Call it yourself",
        }
        return [
            words.get(name, f"{name.replace('_', ' ').capitalize()} {value}")
            for name, value in self.to_dict().items()
        ]


RULE_VALUES: Final[dict[str, Sequence[Any]]] = {
    rule.name: rule.metadata["values"] for rule in fields(Rules)
}
"""What each house rule may be."""
RULE_NAMES: Final = tuple(RULE_VALUES)
STANDARD: Final = Rules()
