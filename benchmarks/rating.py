"""How soon a steady player's rating settles: `python -m benchmarks.rating [--careers 100]`.

Computers of several strengths stand in for people. Every hand is played out, on a deal of its own.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, pairwise
from statistics import fmean, median
from typing import Final

from nertz.arena.contest import play_hand
from nertz.arena.entrants import Entrant
from nertz.learn.rating import Rating, estimate, rate
from nertz.learn.scale import RUNG_TODAY, RUNGS
from nertz.players import LEVELS
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.setup import ONE_HAND, Setup

HANDS: Final = 20
HANDS_A_MATCH: Final = 5
FIRST_SEED: Final = 2_000_000
PLAYERS: Final = (
    Entrant("easy", 3.2),
    *map(Entrant, LEVELS),
    Entrant("medium", 1.0),
    Entrant("expert", 1.7),
)
SHARE_WANTED: Final = 0.8


def lead(player: Entrant, level: str, seed: int) -> int:
    seats = {"player": player, "rival": Entrant(level)}
    match = Match(Setup(seated(*seats), ONE_HAND, seed=seed))
    play_hand(match, lambda name, own_seed: seats[name].seated(own_seed, equal_speed=False))
    return match.totals[0] - match.totals[1]


def career(player: Entrant, seeds: Iterator[int]) -> Rating:
    """A newcomer begins against Medium, and takes the suggested level after each match."""
    leads: list[tuple[str, int]] = []
    level = "medium"
    while len(leads) < HANDS:
        leads += [
            (RUNG_TODAY[level], lead(player, level, next(seeds))) for _ in range(HANDS_A_MATCH)
        ]
        level = rate(leads)["level"] or level
    return rate(leads)


def long_run(player: Entrant, seeds: Iterator[int], hands: int) -> float:
    """Return the rating from so many hands against each level, none of them faded."""
    means = {
        level: fmean(lead(player, level, next(seeds)) for _ in range(hands)) for level in LEVELS
    }
    return estimate({RUNG_TODAY[level]: (hands, mean) for level, mean in means.items()})[0]


def in_levels(rating: float) -> float:
    """Return 0 for Easy's rating, 1 for Medium's and so on, and go straight on past either end."""
    steps = list(pairwise(RUNGS[rung] for rung in RUNG_TODAY.values()))
    place = sum(rating > high for _, high in steps[:-1])
    low, high = steps[place]
    return place + (rating - low) / (high - low)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--careers", type=int, default=100)
    careers, seeds = parser.parse_args().careers, count(FIRST_SEED)
    print("| Player | Rung | Long run | Median error | Within half a level | In its interval |")
    shares = []
    for player in PLAYERS:
        truth = long_run(player, seeds, 2 * careers)
        ratings = [career(player, seeds) for _ in range(careers)]
        errors = [abs(in_levels(rating["value"]) - in_levels(truth)) for rating in ratings]
        shares.append(fmean(error <= 0.5 for error in errors))
        covered = fmean(abs(rating["value"] - truth) <= rating["margin"] for rating in ratings)
        rung = "" if player.pace else RUNGS[RUNG_TODAY[player.name]]
        figures = f"{median(errors):.2f} | {shares[-1]:.0%} | {covered:.0%}"
        print(f"| {player.label} | {rung} | {truth:.0f} | {figures} |", flush=True)
    print(f"Within half a level after {HANDS} hands: {fmean(shares):.0%}")
    if fmean(shares) < SHARE_WANTED:
        sys.exit(f"That is under {SHARE_WANTED:.0%}.")


if __name__ == "__main__":
    main()
