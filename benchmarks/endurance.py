"""Simulated hands at every kind of table: each must end, with all its cards.

python -m benchmarks.endurance [--hands 5000] [--jobs N]
"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor

from nertz.arena.contest import play_hand
from nertz.arena.faults import Foul
from nertz.cli.terminal import with_progress_bar
from nertz.game.cards import DECK
from nertz.game.hand import Hand
from nertz.game.pairs import PARTS
from nertz.game.position import foundation_cards
from nertz.game.rules import RULE_VALUES, SEAT_COUNTS, Rules
from nertz.players import SPEEDS
from nertz.referee.match import Match
from nertz.referee.seat import Partner, Seat
from nertz.referee.seating import seat_level
from nertz.referee.setup import ONE_HAND, Length, Setup

FIRST_SEED = 3_000_000


def setup_of(seed: int) -> Setup:
    """Take the seat counts in turn. Half the tables have pairs, and half have house rules."""
    rng, count = random.Random(seed), SEAT_COUNTS[seed % len(SEAT_COUNTS)]
    levels, pair_share = list(SPEEDS), rng.choice((0, 0, 0.5, 1))

    def seat() -> Seat:
        partner = Partner(rng.choice(levels), part=rng.choice(PARTS))
        return Seat(rng.choice(levels), partner=partner if rng.random() < pair_share else None)

    changes: dict[str, object] = {name: rng.choice(each) for name, each in RULE_VALUES.items()}
    if rng.random() < 0.3:
        changes["nertz_cards"] = rng.choices(RULE_VALUES["nertz_cards"], k=count)
    rules = Rules.from_dict(rng.choice((changes, {})))
    return Setup(tuple(seat() for _ in range(count)), rng.choice((ONE_HAND, Length())), rules, seed)


def has_every_card(hand: Hand) -> bool:
    middle = [pair for pile in hand.foundations for pair in foundation_cards(pile)]
    for seat, piles in enumerate(hand.seats):
        cards = [card for card, owner in middle if owner == seat]
        cards += [
            card for pile in (piles.nertz, *piles.work, piles.stock, piles.waste) for card in pile
        ]
        if sorted(cards) != sorted(DECK):
            return False
    return True


def endure(seed: int) -> tuple[int, str]:
    """Return the hand's length in milliseconds, and its fault if it had one."""
    try:
        race = play_hand(Match(setup_of(seed)), seat_level)
    except Foul as foul:
        return 0, str(foul)
    return race.now, "" if has_every_card(race.hand) else f"seed {seed}: a card was lost or doubled"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()

    faults = longest = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        hands = pool.map(endure, range(FIRST_SEED, FIRST_SEED + options.hands), chunksize=20)
        for ms, fault in with_progress_bar(hands, options.hands, "hands"):
            longest, faults = max(longest, ms), faults + bool(fault)
            if fault:
                print(fault, flush=True)
    print(f"{options.hands} hands, {faults} faults; the longest took {longest / 60_000:.1f} min.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
