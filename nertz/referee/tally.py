"""The few figures of a finished hand that a match keeps for each seat, beside its score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nertz.commands import conforms
from nertz.referee.events import TableEvent
from nertz.referee.log import Entry


class Tally(NamedTuple):
    """It is stored and sent as a list, so the order of its fields is part of those formats."""

    middle: int = 0
    """Cards played to the middle. The next three count some of those."""
    aces: int = 0
    kings: int = 0
    hearts: int = 0
    streak: int = 0
    """The most cards that it played to the middle with no other seat's in between."""
    nertz: int = 0
    """Cards played from the nertz pile."""
    turns: int = 0
    calls: int = 0
    races_won: int = 0
    races_lost: int = 0
    steal_ms: int = 0
    """The narrowest lead with which it won a race, at least 1; 0 if it won none."""
    start_ms: int = 0
    """When its first card reached the middle, at least 1; 0 if none did."""


def read_tally(data: object) -> Tally:
    figures = [*data] if isinstance(data, list | tuple) else []
    if len(figures) == len(Tally._fields) and conforms(figures, list[int]) and min(figures) >= 0:
        return Tally(*figures)
    raise ValueError(f"{repr(data)[:40]} is not what a seat did in a hand")


def tally_hand(
    log: Sequence[Entry], events: Sequence[TableEvent], seats: int, caller: int | None
) -> list[Tally]:
    """``events`` are the log's, one for each entry."""
    counts = [Counter[str](calls=int(seat == caller)) for seat in range(seats)]
    last_played: dict[str, Entry] = {}
    last_seat, streak = None, 0
    for entry, event in zip(log, events, strict=True):
        own, kind = counts[entry.seat], event["kind"]
        card = event["cards"][0][:2] if event["cards"] else ""
        own["turns"] += kind == "turn"
        own["nertz"] += kind in ("up", "work") and event["source"].endswith("N")
        if kind == "up":
            streak = streak + 1 if entry.seat == last_seat else 1
            last_seat, last_played[card] = entry.seat, entry
            own.update(middle=1, aces=card[0] == "A", kings=card[0] == "K", hearts=card[1] == "H")
            own["streak"] = max(own["streak"], streak)
            own["start_ms"] = own["start_ms"] or max(entry.ms, 1)
        elif kind == "lost":
            own["races_lost"] += 1
            if first := last_played.get(card):
                winner, lead = counts[first.seat], max(entry.ms - first.ms, 1)
                winner["races_won"] += 1
                winner["steal_ms"] = min(winner["steal_ms"] or lead, lead)
    return [Tally(**count) for count in counts]
