"""Rooms under a virtual clock: `python -m benchmarks.rooms [PART...]`.

The parts are fairness, freezes, feel, stalls, hands and evenings.

No figure here depends on the machine. For those that do, see `benchmarks.rooms_live`.
"""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from nertz.game.moves import Move
from nertz.referee.log import Kind
from nertz.referee.setup import Length, Setup
from nertz.referee.sight import Phase
from tools.simulated_room.checks import check_match
from tools.simulated_room.evening import check_evening
from tools.simulated_room.network import Phone
from tools.simulated_room.party import Party
from tools.simulated_room.races import Racer, share_won

RACES = 1000
EVEN, QUICKER = (0.45, 0.55), (0.9, 1.0)
ROWS = {
    "200 ms against 20 ms": (Racer(200), Racer(20), EVEN),
    "200 ms against the host": (Racer(200), Racer("host"), EVEN),
    "200 ms against the host's computer": (Racer(200), Racer("computer"), EVEN),
    "200 ms and 60 ms quicker, against 20 ms": (Racer(200, 60), Racer(20), QUICKER),
    "20 ms and 60 ms quicker, against 200 ms": (Racer(20, 60), Racer(200), QUICKER),
    "200 ms and 60 ms quicker, against the host": (Racer(200, 60), Racer("host"), QUICKER),
    "400 ms and 150 ms quicker, against 20 ms": (Racer(400, 150), Racer(20), EVEN),
    "20 ms that poses as 120, 100 ms slower, against 20 ms": (
        Racer(20, -100, 100),
        Racer(20),
        (0, 0.55),
    ),
}
MATCHES, HANDS_A_MATCH = 500, 4
FEEL_HANDS = 20
STALL_MS, STALL_EVERY_MS = 4000, 60_000
EVENINGS = 2000


def fairness() -> bool:
    print(f"Share of {RACES} races won by the first-named. A time is a round trip.")
    print(f"{'':54}{'here':>7}{'first to arrive':>17}  target")
    met = True
    for name, (first, second, (low, high)) in ROWS.items():
        here, plain = (share_won(first, second, RACES, is_fair) for is_fair in (True, False))
        met &= low <= here <= high
        print(f"{name:54}{here:7.1%}{plain:17.1%}  {low:.0%} to {high:.0%}")
    return met


def freezes() -> bool:
    print(f"Share of {RACES} races won by a guest whose page has just frozen. Both are at 100 ms.")
    print(f"{'frozen for':12}{'equally quick':>15}{'60 ms quicker':>15}{'60 ms slower':>15}")
    met = True
    for ms in (1000, 2500, 4000, 7000):
        even, quicker, slower = (
            share_won(Racer(100, by, frozen_for=ms), Racer(100), RACES) for by in (0, 60, -60)
        )
        met &= EVEN[0] <= even <= EVEN[1] and min(quicker, 1 - slower) >= QUICKER[0]
        print(f"{ms:7} ms  {even:15.1%}{quicker:15.1%}{slower:15.1%}", flush=True)
    return met


def feel() -> bool:
    met = True
    for guests, press_ms in ((1, 700), (3, 700), (7, 400)):
        taken_back, mean, peak = _feel(guests, press_ms)
        met &= taken_back < 0.01 and mean <= 10_000
        print(
            f"{guests + 1} devices at 200 ms, a press every {press_ms} ms: {taken_back:.2%} of own "
            f"moves taken back (target: under 1%); {mean / 1000:.1f} kB/s to a guest (target: 10), "
            f"and {peak / 1000:.1f} kB in the busiest second"
        )
    return met


def _feel(guests: int, press_ms: int) -> tuple[float, float, int]:
    party = Party(jitter=0.1)
    party.press_ms = press_ms
    party.gather([200] * guests, Setup(length=Length(None, FEEL_HANDS)))
    party.run(3000)
    party.phones[1].received.clear()
    moves, started = Counter[str](), party.now
    for _ in range(FEEL_HANDS):
        assert party.play_hand()
        moves += _own_moves(party)
    seconds: Counter[int] = Counter()
    for at, text in party.phones[1].received:
        seconds[at // 1000] += len(text.encode())
    return (
        1 - moves["counted"] / moves["shown"],
        seconds.total() * 1000 / (party.now - started),
        max(seconds.values()),
    )


def _own_moves(party: Party) -> Counter[str]:
    """Count the moves among their own piles that guests saw in the last hand, and that stood."""
    assert party.room.hand
    log, moves = party.room.hand.race.log, Counter[str]()
    for guest in (phone.guest for phone in party.phones[1:]):
        own = [event for event in guest.events() if event["seat"] in guest.seats]
        moves["shown"] += sum(event["kind"] in ("work", "turn", "flip") for event in own)
        made = [e.move for e in log if e.kind == Kind.MOVE and e.seat in guest.seats and e.move]
        moves["counted"] += sum(not move.goes_up and move != Move("C") for move in made)
    return moves


def stalls() -> bool:
    print("Eight phones at 100 ms, the host's too, each of which stalls for 4 s a minute.")
    met = True
    for press_ms in (1500, 1000, 700):
        stopped, taken_back, hand_ms = stalled_play(press_ms, hands=50)
        met &= stopped < 0.01 and taken_back < 0.01
        print(
            f"a press every {press_ms} ms, {hand_ms / 1000:.0f} s a hand: the table stops "
            f"{stopped:.2%} of the time, and {taken_back:.2%} of own moves are taken back "
            "(targets: under 1%)",
            flush=True,
        )
    return met


def stalled_play(press_ms: int, hands: int) -> tuple[float, float, float]:
    """Return the share of time stopped, that of own moves taken back, and a hand's length."""
    party, luck = Party(jitter=0.1), random.Random(0)
    party.press_ms = press_ms
    party.gather([100] * 7, Setup(length=Length(None, hands)))
    phases, moves, started = Counter[Phase](), Counter[str](), party.now

    def stall_this_minute(phone: Phone) -> None:
        party.later(luck.randrange(STALL_EVERY_MS - STALL_MS), party.stall, phone, STALL_MS)
        party.later(STALL_EVERY_MS, stall_this_minute, phone)

    def look() -> None:
        phases.update(phone.guest.sight().phase for phone in party.phones if phone.guest.hand_name)
        party.later(500, look)

    for phone in party.phones:
        stall_this_minute(phone)
    look()
    for _ in range(hands):
        assert party.play_hand()
        moves += _own_moves(party)
    stopped = phases[Phase.PAUSED] / (phases[Phase.PAUSED] + phases[Phase.PLAYING])
    return stopped, 1 - moves["counted"] / moves["shown"], (party.now - started) / hands


def evenings() -> bool:
    with ProcessPoolExecutor() as pool:
        counts = list(pool.map(check_evening, range(EVENINGS), chunksize=20))
    finished, takeovers = map(sum, zip(*counts, strict=True))
    print(
        f"{EVENINGS:,} evenings, with {finished:,} finished hands and {takeovers:,} takeovers, "
        "each ended with one host, and with every hand, total, name and handicap."
    )
    return True


def hands() -> bool:
    compared = []
    with ProcessPoolExecutor() as pool:
        for texts in pool.map(check_match, range(MATCHES), repeat(HANDS_A_MATCH)):
            compared.append(texts)
            if len(compared) % 25 == 0:
                print(f"{len(compared) * HANDS_A_MATCH} hands", flush=True)
    print(
        f"{MATCHES * HANDS_A_MATCH} hands ended alike on every device, with every card there. "
        f"{sum(compared):,} tables stayed the same when a rival's hidden cards were shuffled."
    )
    return sum(compared) > 0


if __name__ == "__main__":
    parts = {part.__name__: part for part in (fairness, freezes, feel, stalls, hands, evenings)}
    results = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(results))
