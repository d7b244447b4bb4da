"""Whether each animal is harder than the last: `python -m benchmarks.animals [--matches 100]`.

Two fixed players, a slow one and a quick one, play every animal's match on the same seeds.
"""

import argparse
import sys
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, stdev
from typing import Final

from nertz.arena.contest import play_hand
from nertz.players import Player, Speed, computer
from nertz.referee.animals import MATCHES
from nertz.referee.match import Match
from nertz.referee.seat import Seat
from nertz.referee.seating import seat_level
from nertz.referee.setup import Setup

YARDSTICKS: Final = {"Medium at 2 s": ("medium", 2000), "Greedy at 0.7 s": ("greedy", 700)}
FIRST_SEED: Final = 5_000_000


def lead(setup: Setup, level: str, card_ms: int, seed: int) -> int:
    """Return a yardstick's total for a match, less the best of the others'."""

    def seating(player: str, own_seed: int) -> tuple[Player, Speed]:
        if player != "yardstick":
            return seat_level(player, own_seed)
        # The pace speeds up every computer. This one stands for a person, so undo that.
        return computer(level, own_seed), Speed(round(card_ms * float(setup.pace)))

    match = Match(replace(setup, seats=(Seat("yardstick"), *setup.seats[1:]), seed=seed))
    while not match.winners:
        play_hand(match, seating, slowness=4)
    return match.totals[0] - max(match.totals[1:])


def interval(samples: list[float]) -> tuple[float, float]:
    """Return the mean, and half of its 95% interval."""
    return fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=100)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().matches)
    print("| Animal |", *(f"{name} wins | Its lead |" for name in YARDSTICKS), "Harder by |")
    both: dict[str, list[float]] = {}
    for name, setup in MATCHES.items():
        leads = [[lead(setup, *each, seed) for seed in seeds] for each in YARDSTICKS.values()]
        both[name] = list(map(fmean, zip(*leads, strict=True)))
        cells = [
            "{:.0%} | {:+.0f} ± {:.0f} |".format(fmean(x > 0 for x in each), *interval([*each]))
            for each in leads
        ]
        step = "{:.1f} ± {:.1f}".format(*_steps(both)[name]) if len(both) > 1 else ""
        print(f"| {name.title()} |", *cells, f"{step} |", flush=True)
    if doubtful := [name for name, (mean, margin) in _steps(both).items() if mean <= margin]:
        sys.exit(f"Not shown to be harder than the animal before: {', '.join(doubtful)}")


def _steps(leads: dict[str, list[float]]) -> dict[str, tuple[float, float]]:
    return {
        name: interval([a - b for a, b in zip(leads[last], leads[name], strict=True)])
        for last, name in pairwise(leads)
    }


if __name__ == "__main__":
    main()
