"""Plays each level against the one below it at bigger tables, and prints the leads.

python -m tools.ladder.tables [--jobs N]
"""

import argparse
from itertools import pairwise
from typing import Final

from nertz.arena.contest import Contest, play
from nertz.arena.report import summary
from nertz.players import LEVELS
from tools.ladder.chart import FIRST_SEED, with_interval

TABLES: Final = {"Four seats": (4, False), "Eight seats": (8, False), "Two pairs": (2, True)}
HANDS: Final = {"own": 160, "equal": 800}
"""By speed. A lead in skill alone is smaller, and takes more hands to show."""


def lead(upper: str, lower: str, speed: str, seats: int, pairs: bool, jobs: int | None) -> str:
    deals = HANDS[speed] // seats
    contest = Contest(upper, lower, deals, FIRST_SEED, speed == "equal", seats, pairs=pairs)
    figures = summary(contest, play(contest, jobs))
    return with_interval(figures["margin"], figures["interval"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    jobs = parser.parse_args().jobs
    print(f"| Pair | Speed | {' | '.join(TABLES)} |\n|---|---|{'--:|' * len(TABLES)}")
    for lower, upper in pairwise(LEVELS):
        for speed in HANDS:
            leads = [lead(upper, lower, speed, *table, jobs) for table in TABLES.values()]
            title = f"{upper.title()} against {lower.title()}"
            print(f"| {title} | {speed} | {' | '.join(leads)} |", flush=True)


if __name__ == "__main__":
    main()
