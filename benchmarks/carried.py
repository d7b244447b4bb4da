"""Play through the relays, under a virtual clock: `python -m benchmarks.carried [PART...]`.

The parts are matches, beside and hands. The real transport runs between the real host and guests,
and an event takes 170 ms through a relay. For real browsers, see `benchmarks.networks`.
"""

import statistics
import sys
from collections import Counter
from subprocess import Popen

from tools.simulated_relays.carried_party import bridge, check_rough_match
from tools.simulated_relays.measure import MINUTE, REFUSAL, far_guest_wins, play_match

FAILING = {7: "dead", 14: REFUSAL}
ONE_LEFT = {0: "dead", 1: "swallows", 2: "blocked: no games"}
RACES = 500
MATCHES, HANDS_A_MATCH = 500, 4


def spread(times: list[int]) -> str:
    slowest = statistics.quantiles(times, n=20)[-1]
    return f"half in {statistics.median(times):.0f} ms, 95% in {slowest:.0f} ms (of {len(times)})"


def matches(node: Popen[bytes]) -> bool:
    met = True
    for guests, failures in ((3, FAILING), (7, FAILING), (3, ONE_LEFT), (7, ONE_LEFT)):
        party, traffic, stopped_ms = play_match(node, guests, 20, failures)
        earned = [reason for reason in traffic["refusals"] if reason not in failures.values()]
        within = traffic["most_in_a_second"] <= 3 and traffic["most_in_a_minute"] <= 50
        met &= within and not earned and not stopped_ms
        print(
            f"{guests} carried guests, {party.now / MINUTE:.0f} minutes, failures {failures}\n"
            f"  a device's most events: {traffic['most_in_a_second']} in a second (limit 3), "
            f"{traffic['most_in_a_minute']} in a minute to one relay (limit 50)\n"
            f"  {len(earned)} refused for the rate, the table stopped for {stopped_ms} ms, "
            f"{party.counts['links lost']} links lost, {len(party.slowed)} told of slow play\n"
            f"  the room posted {traffic['events'] * 1000 / party.now:.1f} events and "
            f"{traffic['bytes'] / party.now:.1f} kB a second"
        )
        by_relays: dict[int, list[int]] = {}
        for at, _, ms in party.answers:
            failed = sum(at >= minute * MINUTE + 33_000 for minute in failures)
            by_relays.setdefault(4 - failed, []).append(ms)
        for relays, times in by_relays.items():
            if len(times) > 100:
                print(f"  claims answered with {relays} relays: {spread(times)}", flush=True)
        if failures is FAILING and guests == 3:
            times = [ms for *_, ms in party.answers]
            met &= statistics.quantiles(times, n=20)[-1] <= 1000
            print(f"  claims in the whole match: {spread(times)} (target: 95% in 1000)")
    return met


def beside(node: Popen[bytes]) -> bool:
    for direct, third in ((3, "direct"), (2, "carried")):
        party = play_match(node, 3, 5, {}, direct).party
        times = [ms for _, phone, ms in party.answers if phone in party.phones[1:3]]
        print(f"claims of two guests at 100 ms, beside a {third} one: {spread(times)}", flush=True)
    even, quicker = (
        sum(far_guest_wins(node, seed, by) for seed in range(RACES)) / RACES for by in (0, 60)
    )
    print(
        f"beside a carried guest, one at 200 ms wins {even:.1%} of {RACES} races against one at 20 "
        f"(target: 45% to 55%), and {quicker:.1%} if 60 ms quicker (target: 90%)"
    )
    return 0.45 <= even <= 0.55 and quicker >= 0.9


def hands(node: Popen[bytes]) -> bool:
    counts = Counter[str]()
    for seed in range(MATCHES):
        counts += check_rough_match(node, seed, HANDS_A_MATCH)
        if seed % 25 == 24:
            print(", ".join(f"{count:,} {what}" for what, count in counts.items()), flush=True)
    print("Every hand ended alike on every device, with every card there.")
    return True


if __name__ == "__main__":
    parts = {part.__name__: part for part in (matches, beside, hands)}
    with bridge() as node:
        results = [parts[name](node) for name in sys.argv[1:] or parts]
    sys.exit(not all(results))
