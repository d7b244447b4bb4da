"""How often a computer partner gets in a person's way, and how long the person waits for it.

python -m benchmarks.partner [--hands 500]

The person is played by Medium, which holds each card for all the time that it takes to play it. The
seed picks the level and the part. Real time is that of a virtual clock.
"""

import argparse
import statistics
from typing import NamedTuple

from nertz.game.hand import Hand
from nertz.game.moves import WORK_NAMES
from nertz.game.pairs import PARTS, other_part
from nertz.players import LEVELS
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.courtesy import Courtesy
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, Partner, Seat
from nertz.referee.seating import seat_level
from nertz.referee.session import Session
from nertz.referee.setup import ONE_HAND, Setup

FIRST_SEED = 5_000_000


class Manners(NamedTuple):
    moves_beside_a_held_card: int
    spoilt: int
    """How many of those took a place from the held card."""
    longest_wait_ms: int
    longest_real_wait_ms: int


def _places(hand: Hand, source: str) -> set[tuple[int, str, tuple[int, ...]]]:
    """Return each run of a pile with each work pile that takes it, as that pile now is."""
    mine = hand.view(0).mine
    moves = (m for m in hand.legal_moves(0) if m.source == source and m.target in WORK_NAMES)
    return {(move.count, move.target, mine.showing(move.target)) for move in moves}


def play_beside_partner(seed: int) -> Manners:
    part, level = PARTS[seed % 2], LEVELS[seed // 2 % len(LEVELS)]
    seats = Seat(PERSON, partner=Partner(level, part=other_part(part))), Seat("medium")
    session = Session(Match(Setup(seats, ONE_HAND, seed=seed)), 0)
    session.skips_by_itself = True
    race, person = session.race, ComputerSeat(0, *seat_level("medium", seed), seed)
    person.share(Courtesy(race.hand, 0, other_part(part), may_shift=True), is_partner=False)
    beside = spoilt = longest = longest_real = 0
    wait_began, held = (0, 0), ""
    while not session.hand_is_scored:
        if session.is_idle:
            raise RuntimeError(f"with seed {seed}, each partner waits for the other")
        waits = session.takes_moves and not race.person_can_play(0)
        if waits or not session.takes_moves:
            person.action = None
        elif not person.action:
            person.commit(race.hand, None, session.now, 1)
        action = person.action
        held = action.move.source if action and action.move and action.move.target else ""
        session.hold_cards(0, [held] if held else [])
        if not waits:
            wait_began = race.now, session.now

        places, logged = _places(race.hand, held), len(race.log)
        session.advance(min(time for time in (session.wake_at(), action and action.due) if time))
        if held and any(entry.by_partner for entry in race.log[logged:]):
            beside += 1
            spoilt += not race.hand.ending and not places <= _places(race.hand, held)
        if waits:
            longest = max(longest, race.now - wait_began[0])
            longest_real = max(longest_real, session.now - wait_began[1])
        else:
            wait_began = race.now, session.now

        person.reconsider(race.hand)
        if (action := person.action) and action.due <= session.now:
            person.action = None
            if action.move and session.takes_moves:
                session.play(0, action.move)
    return Manners(beside, spoilt, longest, longest_real)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hands", type=int, default=500)
    hands = map(play_beside_partner, range(FIRST_SEED, FIRST_SEED + parser.parse_args().hands))
    beside, spoilt, *waits = zip(*hands, strict=True)
    print(f"The partner moved {sum(beside)} times beside a held card, and spoilt {sum(spoilt)}.")
    for clock, longest in zip(("the hand's clock", "real time"), waits, strict=True):
        cuts = statistics.quantiles(longest, n=100, method="inclusive")
        figures = (f"{ms / 1000:.1f} s" for ms in (cuts[49], cuts[98], max(longest)))
        print("A hand's longest wait by {}: median {}, 99% {}, worst {}".format(clock, *figures))


if __name__ == "__main__":
    main()
