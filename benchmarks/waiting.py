"""Dead time: how long a person is stuck, and how long the waits take in real time.

python -m benchmarks.waiting [--hands 400]

The person is played by Medium, at its speed. Real time is that of a virtual clock, with every timer
on time.
"""

import argparse
import statistics
from itertools import product
from typing import NamedTuple

from nertz.game.rules import RULE_VALUES, Rules
from nertz.players import LEVELS
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, seated
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import ONE_HAND, Setup

FIRST_SEED = 4_000_000
LONGEST_WAIT_MS = 5000


class Waits(NamedTuple):
    hand_ms: int
    stuck_ms: int
    """By the hand's clock, as is ``hand_ms``."""
    longest_real_ms: int


def waits_in(setup: Setup) -> Waits:
    session = Session(Match(setup), 0)
    session.skips_by_itself = True
    race, seed = session.race, setup.seed or 0
    person = ComputerSeat(0, *seat_level("medium", seed), seed)
    stuck_ms = longest = waited = 0
    while not session.hand_is_scored:
        is_stuck = race.hand.is_stuck(0)
        has_no_play = is_stuck or race.notice_until is not None
        if is_stuck or not session.takes_moves:
            person.action = None
        elif not person.action:
            person.commit(race.hand, None, session.now, 1)
        times = (session.wake_at(), person.action and person.action.due)
        real, own = session.now, race.now
        session.advance(min(time for time in times if time is not None))
        waited = waited + session.now - real if has_no_play and race.now else 0
        stuck_ms, longest = stuck_ms + (race.now - own) * is_stuck, max(longest, waited)
        if (action := person.action) and action.due <= session.now:
            person.action = None
            if action.move and session.takes_moves:
                session.play(0, action.move)
    return Waits(race.now, stuck_ms, longest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=400, help="a row, a quarter at each level")
    hands = parser.parse_args().hands
    print("Seats  Rotate    Stuck  Longest wait, real: median   99%  worst  Hands within 5 s")
    for seats, rotate in product((2, 4, 8), RULE_VALUES["rotate"]):
        tables = (seated(PERSON, *[LEVELS[n % len(LEVELS)]] * (seats - 1)) for n in range(hands))
        rules = Rules(rotate=rotate)
        all_waits = [
            waits_in(Setup(table, ONE_HAND, rules, seed))
            for seed, table in enumerate(tables, FIRST_SEED)
        ]
        hand_ms, stuck_ms, longest = zip(*all_waits, strict=True)
        cuts = statistics.quantiles(longest, n=100, method="inclusive")
        within = sum(ms <= LONGEST_WAIT_MS for ms in longest) / hands
        print(
            f"{seats:5}  {rotate:8} {sum(stuck_ms) / sum(hand_ms):6.1%} {cuts[49] / 1000:25.1f} s"
            f" {cuts[98] / 1000:3.1f} s {max(longest) / 1000:4.1f} s {within:17.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
