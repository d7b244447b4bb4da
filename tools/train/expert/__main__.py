"""Trains Expert's network from random weights. Ctrl+C stops it, and the same command resumes.

python -m tools.train.expert FOLDER [--hands N] [--jobs N]
"""

import argparse
import signal
import sys
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tools.train.expert.settings import HANDS, HANDS_A_STEP
from tools.train.expert.training import Training


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="for the weights and the state of the run")
    parser.add_argument("--hands", type=int, default=HANDS, help="in all (default %(default)s)")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    if options.hands < 1 or (options.jobs is not None and options.jobs < 1):
        parser.error("--hands and --jobs must be at least 1")

    training = Training.resume(options.folder)
    training.save(options.folder)
    # Ctrl+C is left to this process, or every worker would print a traceback.
    with Pool(options.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        while training.hands < options.hands:
            lead = training.play_round(options.hands, partial(pool.map, chunksize=HANDS_A_STEP))
            training.save(options.folder)
            print(f"{training.hands:,} hands: {lead:+.1f} points while exploring", flush=True)
    player = options.folder / "player.py"
    print(f"To measure it: python -m nertz arena {player}:Trained greedy --equal-speed")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command resumes.")
