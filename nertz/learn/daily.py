"""The daily deal: one hand for each date, the same for everybody."""

import datetime
import re
from collections.abc import Collection
from typing import Final

from nertz.game.deal import derive
from nertz.game.rules import one_of
from nertz.players import LEVELS
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import ONE_HAND, Setup

DAILY_LEVEL: Final = "medium"


def day_number(date: object) -> int:
    """Count the days up to a date that is written as 2026-12-25."""
    try:
        if isinstance(date, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", date):
            return datetime.date.fromisoformat(date).toordinal()
    except ValueError:
        pass
    raise ValueError(f"{repr(date)[:40]} is not a date: write one like 2026-12-25")


def dates_from(first: str, count: int) -> list[str]:
    return [datetime.date.fromordinal(day_number(first) + n).isoformat() for n in range(count)]


def is_on_time(daily: str, finished: str) -> bool:
    """Whether a daily deal adds to the streak. One that is begun late may run past midnight."""
    return finished == daily or day_number(finished) <= day_number(daily) + 1


def daily_seed(date: str) -> int:
    return derive(0, day_number(date))


def daily_setup(date: str, level: str = DAILY_LEVEL) -> Setup:
    """Return the set-up for a local date. Its cards are the same in every release, at any level."""
    return Setup(seated(PERSON, one_of("level", level, LEVELS)), ONE_HAND, seed=daily_seed(date))


def streaks(dates: Collection[str], today: str) -> tuple[int, int]:
    """Return the present streak and the longest. A streak lasts until a whole day is missed."""
    run_to: dict[int, int] = {}
    for day in sorted(map(day_number, dates)):
        run_to[day] = run_to.get(day - 1, 0) + 1
    now = day_number(today)
    return run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0)
