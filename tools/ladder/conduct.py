"""Plays every pairing of computers, and checks each hand for stalling and dithering.

python -m tools.ladder.conduct [--hands 20000] [--jobs N]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement
from typing import Any, Final, NamedTuple

from nertz.arena.contest import play_hand
from nertz.cli.terminal import with_progress_bar
from nertz.game.hand import Hand
from nertz.game.moves import TURN
from nertz.game.view import View
from nertz.players import SPEEDS, Player, Speed
from nertz.players.memory import pass_length
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.race import Race
from nertz.referee.seat import seated
from nertz.referee.seating import Seating, seat_level
from nertz.referee.setup import ONE_HAND, Length, Setup

FIRST_SEED: Final = 2_000_000
PAIRINGS: Final = (
    *combinations_with_replacement(SPEEDS, 2),
    *((level, "statue") for level in SPEEDS),
)
"""A statue is stuck from the start, and never moves."""


class Statue:
    def choose(self, view: View) -> None:
        return None


class Conduct(NamedTuple):
    faults: list[str]
    longest_wait: float
    """In passes through the stock."""


def seating(name: str, seed: int) -> tuple[Player, Speed]:
    return (Statue(), Speed(60_000)) if name == "statue" else seat_level(name, seed)


def judge(race: Race, players: tuple[str, ...]) -> Conduct:
    """Go through a finished hand again, with the exact stuck test at every step."""
    hand, seats = race.start.copy(), range(len(players))
    faults, longest = [], 0.0
    layouts = [{piles.work} for piles in hand.seats]
    turns, waiting_since = [0] * len(seats), [0] * len(seats)
    stuck = [hand.is_stuck(seat) for seat in seats]
    for entry in race.log:
        seat, move = entry.seat, entry.move
        name, piles = players[seat], hand.seats[seat]
        keeps_waiting = stuck.count(False) == 1 and not stuck[seat]
        entry.apply(hand)
        if move is not None:
            waited = entry.ms - waiting_since[seat]
            out_of_stock = not piles.stock and not piles.waste
            if keeps_waiting and out_of_stock and waited > 10 * SPEEDS[name].card_ms:
                faults.append(f"{name} kept its rivals waiting for ten card times")

        if move is None or (move.is_progress and entry.kind == Kind.MOVE):
            # A rival's move that is under way was chosen before this one, and may now be worth
            # taking back. So a seat's list of layouts starts again only when its next move lands.
            layouts = [set() if move else {piles.work} for piles in hand.seats]
            turns, waiting_since = [0] * len(seats), [entry.ms] * len(seats)
            stuck = [hand.is_stuck(seat) for seat in seats]
        elif move == TURN:
            turns[seat] += keeps_waiting
            longest = max(longest, passes := turns[seat] / pass_length(hand.view(seat)))
            if passes > 3:
                faults.append(f"{name} kept its rivals waiting for three passes")
            # A turn can leave a seat stuck, but cannot free it.
            if not stuck[seat] and hand.is_stuck(seat):
                stuck[seat], waiting_since = True, [entry.ms] * len(seats)
        elif move.target and not move.goes_up and hand.seats[seat].work in layouts[seat]:
            faults.append(f"{name} shuffled cards back and forth with {move}")
        layouts[seat].add(hand.seats[seat].work)
    return Conduct(list(dict.fromkeys(faults)), longest)


def watch(setup: Setup, seat: Seating = seating) -> Conduct:
    """Play a hand and judge it. One that does not end within an hour raises Foul."""
    conduct = judge(play_hand(Match(setup), seat), setup.players)
    return conduct._replace(faults=[f"seed {setup.seed}: {fault}" for fault in conduct.faults])


def _with_statue(position: dict[str, Any]) -> dict[str, Any]:
    """Give the second seat only high black cards, and take the black tens from the first.

    No black foundation can then pass the nine, so the second seat is stuck for good.
    """

    def without_tens(pile: str) -> str:
        return pile.replace("TS", "").replace("TC", "")

    first, second = position["seats"]
    first |= {name: without_tens(first[name]) for name in ("nertz", "stock")}
    first["work"] = list(map(without_tens, first["work"]))
    second |= {"nertz": "JS", "work": ["KS", "KC", "QS", "QC"], "stock": "", "waste": ""}
    return position


def setup_of(number: int) -> Setup:
    """Take the pairings in turn. Half the hands decide a match, which tempts a loser to stall."""
    lap, index = divmod(number, len(PAIRINGS))
    players, seed = PAIRINGS[index], FIRST_SEED + number
    position = None
    if "statue" in players:
        position = _with_statue(Hand.deal(seed).to_dict())
    return Setup(seated(*players), ONE_HAND if lap % 2 else Length(), seed=seed, position=position)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()

    faults, longest = [], 0.0
    with ProcessPoolExecutor(options.jobs) as pool:
        hands = pool.map(watch, map(setup_of, range(options.hands)), chunksize=50)
        for conduct in with_progress_bar(hands, options.hands, "hands"):
            faults += conduct.faults
            longest = max(longest, conduct.longest_wait)
    print(*faults, f"{options.hands} hands ended, with {len(faults)} faults.", sep="\n")
    print(f"The longest that a stuck rival waited was {longest:.2f} passes.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
