"""Tunes a level's weights by self-play, and prints them as players/weights.py lists them.

    python -m tools.tune expert --rounds 40 --hands 3000

The method is natural policy gradient. A learner picks among its plans at random, favouring those of
higher worth. After each round, a least-squares fit says how many points a hand each feature of the
picked plans brought, and the weights move that way.
"""

import argparse
import math
import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import fmean
from typing import Final, TypeAlias

from nertz.arena.contest import play_hand
from nertz.arena.entrants import EQUAL_SPEED
from nertz.match import Match
from nertz.players import Player, Speed, computer
from nertz.players.features import Features, features
from nertz.players.outlook import Outlook
from nertz.players.planner import EXPERT, HARD, Mind, Planner
from nertz.players.plans import Plan
from nertz.rules import STANDARD, Rules
from nertz.terms import Game, Terms

MINDS: Final = {
    "hard": HARD,
    "expert": EXPERT,
    "expert_open": EXPERT._replace(weights=EXPERT.open_weights),
}
OPEN_TABLES: Final = [
    (seats, Rules(work_piles=piles, turn=turn))
    for seats, piles, turn in product((2, 3, 4), (4, 4, 5, 6), (3, 3, 1))
    if seats > 2 or piles > 4
]
FIRST_SEED: Final = 2**40
"""Far above the seeds on which the levels are measured."""
ROUGH: Final = {"nertz_up": 4, "nertz_down": 3, "waste_up": 2, "work_up": 2, "space": 2}
DECAY: Final = 0.005
"""Weights shrink by this share a round, so that the learner keeps trying its second choices."""

Sample: TypeAlias = tuple[Features, Features, float]
"""One choice: how the pick differed from the average option, the situation, the final margin."""


class Learner(Planner):
    def __init__(self, mind: Mind, seed: int) -> None:
        super().__init__(mind._replace(open_weights=mind.weights))
        self._random = random.Random(seed)
        self._names = set(mind.weights)
        self.choices: list[tuple[Features, Features]] = []

    def pick(self, outlook: Outlook, options: list[Plan]) -> Plan:
        # Only a plan's opening is played, so each opening enters once, with its best plan.
        weighed = [(self.worth(found := features(outlook, plan)), found, plan) for plan in options]
        weighed.sort(key=lambda entry: entry[0])
        best = list({entry[2].opening: entry for entry in weighed}.values())
        odds = [math.exp(worth - weighed[-1][0]) for worth, _, _ in best]
        ((_, picked, plan),) = self._random.choices(best, odds)
        surprise = defaultdict(float, picked)
        for (_, found, _), chance in zip(best, odds, strict=True):
            share = chance / sum(odds)
            for name, value in found.items():
                surprise[name] -= share * value
        kept = {n: value for n, value in surprise.items() if abs(value) > 1e-3 and n in self._names}
        if kept:
            self.choices.append((kept, _situation(outlook)))
        return plan


def _situation(outlook: Outlook) -> Features:
    """Return what foretells the margin whatever the pick, so that its share can be taken off."""
    ahead = outlook.rival_nertz_size - outlook.nertz_size
    facts: Features = {"one": 1, "lead": outlook.lead, "ahead": ahead}
    return facts | {f"{name}_late": value * outlook.late for name, value in facts.items()}


def play(mind: Mind, seed: int, open_table: bool = False) -> tuple[list[Sample], float | None]:
    """Play one hand. Every third is against Greedy, and its margin is returned too."""
    learners: list[Learner] = []

    def seating(name: str, player_seed: int) -> tuple[Player, Speed]:
        if name == "greedy":
            return computer(name), EQUAL_SPEED
        learners.append(Learner(mind, player_seed))
        return learners[-1], EQUAL_SPEED

    rival = "learner" if seed % 3 else "greedy"
    seats, rules = random.Random(seed).choice(OPEN_TABLES) if open_table else (2, STANDARD)
    # No hand ends a match to 500, so the learners play for points alone.
    terms = Terms(("learner", *[rival] * (seats - 1)), Game(500), rules, seed)
    scores = play_hand(Match(terms), seating).hand.scores()
    margins = [score - (sum(scores) - score) / (seats - 1) for score in scores]
    samples = [
        (surprise, situation, margin)
        for learner, margin in zip(learners, margins, strict=False)
        for surprise, situation in learner.choices
    ]
    return samples, margins[0] if rival == "greedy" else None


def fit(rows: Sequence[Features], targets: Sequence[float]) -> Features:
    """Return the least-squares weights, damped a little, as some features nearly repeat others."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    column = {name: index for index, name in enumerate(names)}
    system = [[0.0] * (len(names) + 1) for _ in names]
    for row, target in zip(rows, targets, strict=True):
        cells = [(column[name], value) for name, value in row.items()]
        for index, value in cells:
            equation = system[index]
            equation[-1] += value * target
            for other, factor in cells:
                equation[other] += value * factor
    for index, equation in enumerate(system):
        equation[index] = equation[index] * 1.003 + 1e-4 * len(rows)
    # Gauss-Jordan. The system is positive definite, so it needs no pivoting.
    for index, equation in enumerate(system):
        equation[:] = [cell / equation[index] for cell in equation]
        for rest in system:
            if rest is not equation:
                rest[:] = [a - rest[index] * b for a, b in zip(rest, equation, strict=True)]
    return {name: equation[-1] for name, equation in zip(names, system, strict=True)}


def improved(mind: Mind, samples: Sequence[Sample], step: float) -> Mind:
    surprises, situations, margins = zip(*samples, strict=True)
    usual = fit(situations, margins)
    gains = [
        margin - sum(usual[name] * value for name, value in situation.items())
        for situation, margin in zip(situations, margins, strict=True)
    ]
    slope = fit(surprises, gains)
    weights = {n: w * (1 - DECAY) + step * slope.get(n, 0) for n, w in mind.weights.items()}
    return mind._replace(weights=weights)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("level", choices=MINDS)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--hands", type=int, default=3000, help="in each round")
    parser.add_argument("--step", type=float, default=0.5)
    parser.add_argument("--afresh", action="store_true", help="start from five rough weights")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    if options.hands < 3:
        parser.error("--hands must be at least 3")

    mind = MINDS[options.level]
    if options.afresh:
        mind = mind._replace(weights={name: ROUGH.get(name, 0) for name in mind.weights})
    with ProcessPoolExecutor(options.jobs) as pool:
        for number in range(options.rounds):
            first = FIRST_SEED + number * options.hands
            seeds = range(first, first + options.hands)
            one_hand = partial(play, mind, open_table=options.level == "expert_open")
            hands = list(pool.map(one_hand, seeds, chunksize=25))
            mind = improved(mind, [one for samples, _ in hands for one in samples], options.step)
            margin = fmean(margin for _, margin in hands if margin is not None)
            print(f"round {number + 1}: {margin:+.1f} against Greedy", file=sys.stderr)
    print(f"{options.level.upper()}: Final = {{")
    for name, weight in mind.weights.items():
        print(f'    "{name}": {weight:.1f},')
    print("}")


if __name__ == "__main__":
    main()
