"""From a seed to shuffled decks, the same on every Python and in every release.

The generator is SplitMix64, because ``random.shuffle`` does not promise to stay the same.
"""

from collections.abc import Iterator
from typing import Final

from nertz.game.cards import DECK, Pile
from nertz.game.piles import Piles
from nertz.game.rules import Rules, check_number

SEEDS: Final = range(2**64)
_MASK: Final = 2**64 - 1
_GAMMA: Final = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


def _numbers(state: int) -> Iterator[int]:
    while True:
        state = (state + _GAMMA) & _MASK
        yield _mix(state)


def derive(seed: int, *path: int) -> int:
    """Return a new seed for each ``path``, such as a seat's number, with no pattern among them."""
    for step in path:
        seed = _mix((_mix(seed) + (step + 1) * _GAMMA) & _MASK)
    return seed


def _shuffled(numbers: Iterator[int]) -> Pile:
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = next(numbers) % (last + 1)  # the bias is below one part in 10**17
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def deal(seed: int, seats: int, rules: Rules) -> list[Piles]:
    numbers = _numbers(check_number("seed", seed, SEEDS))
    dealt = []
    for size in rules.nertz_sizes(seats):
        deck = _shuffled(numbers)
        stock_start = size + rules.work_piles
        work = tuple((card,) for card in deck[size:stock_start])
        dealt.append(Piles(nertz=deck[:size], work=work, stock=deck[stock_start:], waste=()))
    return dealt
