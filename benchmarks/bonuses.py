"""Whether the levels play sensibly for the caller's bonus and the king's.

python -m benchmarks.bonuses [--deals 200]

Each level plays against the one below it at equal speed. Then Hard and Expert play against
themselves with rivals who are told the standard bonuses, which shows what knowing them is worth.
"""

import argparse
from dataclasses import replace
from itertools import pairwise
from typing import Final

from nertz import Move, Rules, View
from nertz.arena.contest import Contest, play_here
from nertz.arena.entrants import Entrant
from nertz.arena.report import summary
from nertz.players import LEVELS, Player, computer
from nertz.referee.setup import ONE_HAND

FIRST_SEED: Final = 8_000_000
RULES: Final = {
    "Racing Demon": Rules(bonus=10, king_bonus=5, penalty=1),
    "Largest bonuses": Rules(bonus=50, king_bonus=25),
}


def unaware(level: str) -> Entrant:
    class Unaware:
        def __init__(self) -> None:
            self._player: Player = computer(level)

        def choose(self, view: View) -> Move | None:
            rules = replace(view.rules, bonus=0, king_bonus=0)
            return self._player.choose(view._replace(rules=rules))

    return Entrant(f"unaware {level}", source=Unaware)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=200)
    deals = parser.parse_args().deals
    meetings: list[tuple[str, str | Entrant]] = [(high, low) for low, high in pairwise(LEVELS)]
    meetings += [(level, unaware(level)) for level in LEVELS[2:]]
    for name, rules in RULES.items():
        for a, b in meetings:
            contest = Contest(a, b, deals, FIRST_SEED, True, rules=rules, game=ONE_HAND)
            figures = summary(contest, play_here(contest))
            low, high = figures["interval"]
            print(
                f"{name}, {a} against {figures['b']}: {figures['margin']:+.1f} points a hand "
                f"({low:+.1f} to {high:+.1f}), {figures['seconds_a_hand']:.0f} s a hand",
                flush=True,
            )


if __name__ == "__main__":
    main()
