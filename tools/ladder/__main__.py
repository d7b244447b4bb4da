"""Plays the ladder, prints its table and draws its chart.

python -m tools.ladder [--deals 2000] [--jobs N]
"""

import argparse
from pathlib import Path
from typing import Final

from nertz.arena.contest import Contest, play
from nertz.arena.report import summary
from nertz.cli.terminal import with_progress_bar
from nertz.players.expert import Expert
from tools.environment import ROOT
from tools.ladder.chart import FIRST_SEED, Result, chart, table


class NoSearch(Expert):
    """Expert with plans of one move."""

    depth = 1


# A title, the two players, and whether they meet at their own speeds too.
PAIRS: Final = (
    ("Medium against Easy", "medium", "easy", True),
    ("Hard against Medium", "hard", "medium", True),
    ("Expert against Hard", "expert", "hard", True),
    ("Expert against Greedy", "expert", "greedy", False),
    ("Expert, no search, against Greedy", "tools.ladder.__main__:NoSearch", "greedy", False),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--chart", type=Path, default=ROOT / "docs/ladder.svg")
    options = parser.parse_args()

    results = []
    for title, a, b, own_speeds in PAIRS:
        for equal_speed in (False, True) if own_speeds else (True,):
            contest = Contest(a, b, options.deals, FIRST_SEED, equal_speed)
            deals = with_progress_bar(
                play(contest, options.jobs), options.deals, f"deals of {title}"
            )
            results.append(Result(title, summary(contest, deals)))
    print(table(results))
    options.chart.write_text(chart(results), encoding="utf-8")


if __name__ == "__main__":
    main()
