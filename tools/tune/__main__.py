"""Tunes a level's weights from the start, and prints them as nertz/players lists them.

python -m tools.tune hard
python -m tools.tune expert
"""

import argparse
from collections.abc import Sequence

from tools.tune import expert, hard
from tools.tune.settings import HANDS_A_ROUND, ROUNDS
from tools.tune.simulator import Simulator


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("level", choices=ROUNDS)
    parser.add_argument("--rounds", type=int, help="default: as many as made the present weights")
    parser.add_argument("--hands", type=int, default=HANDS_A_ROUND, help="in each round")
    parser.add_argument("--jobs", type=int, help="processes for Hard (default: one for each core)")
    options = parser.parse_args(arguments)
    rounds = ROUNDS[options.level] if options.rounds is None else options.rounds
    if options.hands < 3 or rounds < 1:
        parser.error("--hands must be at least 3, and --rounds at least 1")
    if options.level == "hard":
        print(hard.tune(rounds, options.hands, options.jobs))
    else:
        print(expert.listing(expert.train(Simulator(), rounds, options.hands)))


if __name__ == "__main__":
    main()
