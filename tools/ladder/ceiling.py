"""Measures, in the simulator, what a player that sees every card gains over Greedy.

python -m tools.ladder.ceiling [--hands 300] [--tries 4]

It plays each of its choices out to the hand's end with the true cards, and takes the best. A deeper
search would gain more, so the true ceiling is higher still.
"""

import argparse
from typing import Final

from nertz.arena.report import estimate
from nertz.players.network.layers import read_weights
from tools.ladder.chart import FIRST_SEED, with_interval
from tools.tune.settings import Table
from tools.tune.simulator import Simulator

TABLES: Final = {
    "Two seats": Table(2),
    "Four seats": Table(4),
    "Six work piles": Table(2, work_piles=6),
    "Eight seats": Table(8),
}
MORE_FOR_EXPERT: Final = 100
"""Expert's hands are cheap, so it plays this many times as many."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--tries", type=int, default=4, help="of each choice, with other timings")
    options = parser.parse_args()
    if options.hands < 2 or options.tries < 1:
        parser.error("--hands must be at least 2, and --tries at least 1")

    simulator = Simulator()
    simulator.load(read_weights())
    print("| Table | Expert | Seeing every card |\n|---|--:|--:|")
    for title, table in TABLES.items():
        cells = [title]
        for hands, tries in ((MORE_FOR_EXPERT * options.hands, 0), (options.hands, options.tries)):
            margins = [simulator.play(table, FIRST_SEED + hand, tries) for hand in range(hands)]
            cells.append(with_interval(*estimate(margins)))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
