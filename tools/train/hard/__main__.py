"""Tunes Hard's weights from a rough start, by natural policy gradient.

python -m tools.train.hard [--rounds N] [--hands N] [--jobs N]

After each round of hands, a least-squares fit says how many points each feature of the picked plans
brought, and the weights move that way.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import TypeAlias

from nertz.players.weights import HARD
from tools.train import FIRST_SEED
from tools.train.hard.practice import Experience, practise
from tools.train.hard.prospects import FACTS
from tools.train.hard.regression import Regression
from tools.train.hard.settings import BATCHES, DECAY, HANDS_A_ROUND, ROUGH, ROUNDS, STEP

Mapper: TypeAlias = Callable[[Callable[[range], Experience], list[range]], Iterable[Experience]]


def learn(rounds: int, hands: int, each: Mapper = map) -> Iterator[tuple[list[float], float]]:
    """After each round of so many hands, yield the weights and the margin against Greedy."""
    names = list(HARD)
    weights = [float(ROUGH.get(name, 0)) for name in names]
    forecasts = Regression(FACTS)
    for number in range(rounds + 1):
        named = dict(zip(names, weights, strict=True))
        seeds = range(FIRST_SEED + number * hands, FIRST_SEED + (number + 1) * hands)
        work = partial(practise, named, forecasts.solve())
        experience = Experience(len(names))
        for batch in each(work, [seeds[first::BATCHES] for first in range(BATCHES)]):
            experience.absorb(batch)
        experience.forecast.absorb(forecasts, share=0.9)
        forecasts = experience.forecast
        if number:  # the first round has no forecast to grade its picks by
            pace = 1 - 0.8 * number / rounds
            weights = [
                weight + pace * (STEP * gain - DECAY * weight)
                for weight, gain in zip(weights, experience.gains.solve(), strict=True)
            ]
            yield weights, fmean(experience.against_greedy)


def settled(names: Iterable[str], history: Sequence[Sequence[float]]) -> Mapping[str, float]:
    """Return the mean of the last 30% of the rounds, which has less noise than any one of them."""
    columns = zip(*history[len(history) * 7 // 10 :], strict=True)
    return {name: fmean(column) for name, column in zip(names, columns, strict=True)}


def tune(rounds: int, hands: int, jobs: int | None) -> str:
    """Return the weights as nertz/players/weights.py lists them."""
    history = []
    with ProcessPoolExecutor(jobs) as pool:
        for number, (weights, margin) in enumerate(learn(rounds, hands, pool.map), 1):
            history.append(weights)
            print(f"round {number}: {margin:+.1f} against Greedy", file=sys.stderr)
    lines = [f'    "{name}": {weight:z.1f},' for name, weight in settled(HARD, history).items()]
    return "\n".join(["HARD: Final = {", *lines, "}"])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--hands", type=int, default=HANDS_A_ROUND, help="in each round")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    if options.hands < 3 or options.rounds < 1:
        parser.error("--hands must be at least 3, and --rounds at least 1")
    print(tune(options.rounds, options.hands, options.jobs))


if __name__ == "__main__":
    main()
