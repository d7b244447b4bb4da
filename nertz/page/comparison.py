"""Expert's runs on the cards of a finished hand, made a slice at a time so that no input waits."""

from itertools import islice
from typing import Final, TypedDict

from nertz.learn import stand_in
from nertz.record import Record

STEPS_A_SLICE: Final = 30
FEWEST_RUNS: Final = 3
MOST_RUNS: Final = 8
ALLOWED_MS: Final = 2400
"""Past the fewest, no run begins that is likely to end later than this."""


class Range(TypedDict):
    """What Expert has scored so far, at the person's ``card_ms``."""

    card_ms: int
    runs: int
    low: int | None
    high: int | None
    done: bool


class Comparison:
    def __init__(self, record: Record, pace: str, now: int) -> None:
        self._card_ms = stand_in.card_time(record)
        self._steps = stand_in.runs(record, pace, self._card_ms)
        self._runs: list[tuple[int, Record]] = []
        self._began, self._is_done = now, False

    def go_on(self, now: int) -> Range:
        if not self._is_done and (
            run := next(filter(None, islice(self._steps, STEPS_A_SLICE)), None)
        ):
            self._runs.append(run)
            made = len(self._runs)
            has_time = (now - self._began) * (made + 1) / made <= ALLOWED_MS
            self._is_done = made >= (MOST_RUNS if has_time else FEWEST_RUNS)
        scores = [score for score, _ in self._runs]
        return {
            "card_ms": self._card_ms,
            "runs": len(scores),
            "low": min(scores, default=None),
            "high": max(scores, default=None),
            "done": self._is_done,
        }

    def best(self) -> Record:
        if not self._runs:
            raise ValueError("Expert has not finished a run")
        return max(self._runs, key=lambda run: run[0])[1]
