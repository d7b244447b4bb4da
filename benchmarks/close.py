"""Keep it close: who wins the hands at mixed speeds, and whether holding back pays.

python -m benchmarks.close [--matches 600] [--holding-back 150]

Everybody is Medium, at so many seconds a card, in matches of ten hands. Hands count from the third
on, and a tie is shared. A seat that holds back is compared with itself on the same deals.
"""

import argparse
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Final, TypeAlias

from nertz.arena.contest import play_hand
from nertz.arena.report import estimate
from nertz.game.moves import Move
from nertz.game.view import View
from nertz.players import Player, Speed, computer
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.setup import Length, Setup

FIRST_SEED: Final = 7_000_000
HANDS: Final = 10
TWO: Final[Sequence[float]] = (1, 3)
SIX: Final[Sequence[float]] = (1, 1.6, 2.2, 2.8, 3.4, 4)
TABLES: Final = (SIX, TWO)
HOLDERS: Final = ((TWO, 0), (TWO, 1), ((1.6, 1.6), 0), (SIX, 0), (SIX, 2), (SIX, 5))

When: TypeAlias = Callable[[View, int], bool]
"""From the table and the hand's number, from 1, to whether a seat holds back just now."""


def lead(points: Sequence[int], seat: int) -> float:
    return points[seat] - fmean([*points[:seat], *points[seat + 1 :]])


def _is_first(view: View) -> bool:
    scores = view.scores()
    return scores[view.seat] == max(scores)


STRATEGIES: Final[dict[str, When]] = {
    "in the first hand": lambda _, hand: hand == 1,
    "in the first three": lambda _, hand: hand <= 3,
    "in every other hand": lambda _, hand: hand % 2 == 1,
    "in the last but one": lambda _, hand: hand == HANDS - 1,
    "while first in a hand": lambda view, hand: hand < HANDS and _is_first(view),
    "while above the mean": lambda view, hand: hand < HANDS and lead(view.scores(), view.seat) > 0,
    "on the last nertz card": lambda view, hand: hand < HANDS and view.mine.nertz_size == 1,
    "when the hand is lost": lambda view, hand: (
        hand < HANDS and lead(view.scores(), view.seat) < -5
    ),
}


class HoldingBack:
    """While it holds back, it looks on four times before each move."""

    def __init__(self, player: Player, when: When) -> None:
        self._player, self._when, self._looks = player, when, 0

    def choose(self, view: View) -> Move | None:
        hand = HANDS + 1 - ((view.standing and view.standing.hands_left) or 0)
        if self._looks < 4 and self._when(view, hand):
            self._looks += 1
            return None
        self._looks = 0
        return self._player.choose(view)


def play(
    paces: Sequence[float], seed: int, close: bool = True, holder: tuple[int, When] | None = None
) -> Match:
    def seating(name: str, seed: int) -> tuple[Player, Speed]:
        seat, player = int(name), computer("medium", seed)
        if holder and seat == holder[0]:
            player = HoldingBack(player, holder[1])
        return player, Speed(round(1000 * paces[seat]))

    seats = seated(*map(str, range(len(paces))))
    match = Match(Setup(seats, Length(None, HANDS), seed=FIRST_SEED + seed, close=close))
    while not match.winners:
        play_hand(match, seating)
    return match


def share(points: Sequence[int], seat: int) -> float:
    """Return a seat's share of the win."""
    return (points[seat] == max(points)) / points.count(max(points))


def hands_won(matches: Sequence[Match], seat: int) -> list[float]:
    """Return a seat's share of the hands in each match, in per cent."""
    return [100 * fmean(share(hand, seat) for hand in match.scores[2:]) for match in matches]


def gains(honest: Sequence[Match], paces: Sequence[float], seat: int, when: When) -> list[float]:
    """Return what holding back adds to a seat's final lead over the others, in each match."""
    held = (play(paces, seed, holder=(seat, when)) for seed in range(len(honest)))
    return [lead(a.totals, seat) - lead(b.totals, seat) for a, b in zip(held, honest, strict=True)]


def _with_interval(samples: Sequence[float]) -> str:
    mean, (_, high) = estimate(samples)
    return f"{mean:.1f} ± {high - mean:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=600)
    parser.add_argument("--holding-back", type=int, default=150, help="matches, with two seats")
    options = parser.parse_args()
    for paces in TABLES if options.matches else ():
        for close, count in ((False, options.matches // 5), (True, options.matches)):
            matches = [play(paces, seed, close) for seed in range(count)]
            shares = (_with_interval(hands_won(matches, seat)) for seat in range(len(paces)))
            first = fmean(share(match.totals, 0) for match in matches)
            print(f"{paces} s a card, {'close' if close else 'plain'}, {count} matches")
            print(f"  % of hands: {', '.join(shares)}; the fastest wins {first:.0%} of matches")
    for paces, seat in HOLDERS if options.holding_back else ():
        honest = [play(paces, seed) for seed in range(options.holding_back * 2 // len(paces))]
        print(f"Points a match that seat {seat} of {paces} gains by holding back")
        for name, when in STRATEGIES.items():
            print(f"  {name}: {_with_interval(gains(honest, paces, seat, when))}", flush=True)


if __name__ == "__main__":
    main()
