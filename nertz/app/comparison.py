"""Expert's runs on the cards of a finished hand, made a slice at a time so that no input waits."""

from itertools import islice
from typing import Final, TypedDict

from nertz.learn import expert_runs
from nertz.record import Record

STEPS_A_SLICE: Final = 30
RUNS: Final = (8, 5, 3)
"""With no other Expert at the table, with one, and with more, since they take longest to play.

It does not go by the clock, so that a hand has the same range on every device.
"""


class Range(TypedDict):
    """What Expert has scored so far, at the person's ``card_ms``."""

    card_ms: int
    runs: int
    low: int | None
    high: int | None
    done: bool


class Comparison:
    def __init__(self, record: Record, pace: str) -> None:
        self._card_ms = expert_runs.card_time(record)
        self._steps = expert_runs.runs(record, pace, self._card_ms)
        self._runs: list[tuple[int, Record]] = []
        players = [*record.players, *(partner.player for partner in record.partners if partner)]
        self._wanted = RUNS[min(players.count("expert"), len(RUNS) - 1)]

    def go_on(self) -> Range:
        if len(self._runs) < self._wanted:
            self._runs += islice(filter(None, islice(self._steps, STEPS_A_SLICE)), 1)
        scores = [score for score, _ in self._runs]
        return {
            "card_ms": self._card_ms,
            "runs": len(scores),
            "low": min(scores, default=None),
            "high": max(scores, default=None),
            "done": len(scores) == self._wanted,
        }

    def best(self) -> Record:
        if not self._runs:
            raise ValueError("Expert has not finished a run")
        return max(self._runs, key=lambda run: run[0])[1]
