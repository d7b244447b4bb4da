"""Every setting that decides the tuned weights."""

from typing import Final, NamedTuple

FIRST_SEED: Final = 2**40
"""Far above the seeds on which the levels are measured."""
HANDS_A_ROUND: Final = 1000
ROUNDS: Final = {"hard": 60, "expert": 4000}

# Hard

CREDIT: Final = 0.985
"""How much of the credit for a good turn of events passes back to each earlier pick."""
BATCHES: Final = 10
"""A round is split the same way on any number of cores, so that the result is the same too."""
STEP: Final = 0.5
DECAY: Final = 0.004
"""Weights shrink by this share a round, so that the learner keeps trying its second choices."""
ROUGH: Final = {
    "nertz_up": 10,
    "nertz_down": 6,
    "waste_up": 3,
    "work_up": 2,
    "shift": -1,
    "turn": -2,
    "space": 6,
    "base_fits": 3,
    "base_one_gap": 1,
    "end_ready": 3,
    "end_next": 2,
    "buried_soon": -1,
    "nertz_ready": 9,
    "nertz_next": 3,
    "nertz_one_gap": 2,
}

# Expert

FIRST_UNITS: Final = 64
SECOND_UNITS: Final = 32
"""The sizes of the network's layers, in multiples of 16."""


class Table(NamedTuple):
    seats: int
    work_piles: int = 4
    turn: int = 3
    experts: int = 1
    """Greedy takes the other seats."""
    pace: float = 1.0
    """The first seat's time for a card, where the others take 1."""


TABLES: Final = {
    Table(2): 46,
    Table(2, experts=2): 5,
    Table(2, pace=0.6): 3,
    Table(2, turn=1): 3,
    Table(2, work_piles=5): 4,
    Table(2, work_piles=6): 72,
    Table(2, work_piles=6, turn=1, pace=0.6): 1,
    Table(3): 6,
    Table(3, work_piles=5, experts=3): 1,
    Table(4): 70,
    Table(4, experts=4): 1,
    Table(4, turn=1): 2,
    Table(4, work_piles=6): 2,
    Table(5, pace=0.6): 2,
    Table(6, work_piles=5): 2,
    Table(7, work_piles=6, turn=1): 2,
    Table(8): 8,
}
"""How often each table is played."""


class Method(NamedTuple):
    step: float
    """The size of Adam's steps."""
    decay: float = 0.03
    """Weights shrink by this share of a step."""
    damping: float = 0.04
    """Limits how much faster it learns along inputs that seldom vary apart."""
    credit: float = 0.8
    """TD's lambda: how much of a surprise passes back to each earlier choice."""
    contrast: float = 18.0
    """The extra weight on the differences between one choice's plans."""
    temperature: float = 0.1
    """A plan that is worse by so many points is tried about a third as often."""
    batch: int = 50
    """Hands a step."""


FIRST_METHOD: Final = Method(step=0.0025, temperature=0.35)
LAST_METHOD: Final = Method(step=0.00002)
"""The method changes evenly from the first round to the last."""
