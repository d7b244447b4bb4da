"""Pairs: two partners share one deck, and each has a part of it. Both use the work piles."""

from typing import Final, Literal, TypeAlias

Part: TypeAlias = Literal["nertz", "stock"]

PARTS: Final[tuple[Part, ...]] = ("nertz", "stock")
_OWNERS: Final[dict[str, Part]] = {"N": "nertz", "C": "nertz", "S": "stock", "W": "stock"}


def other_part(part: Part) -> Part:
    return "stock" if part == "nertz" else "nertz"


def may_use(part: Part | None, source: str) -> bool:
    """Whether a part plays from a pile, or makes the call. None stands for the whole deck."""
    return part is None or _OWNERS.get(source, part) == part


def part_of(source: str) -> Part | None:
    """Return the part that alone plays from a pile; None for a work pile."""
    return _OWNERS.get(source)
