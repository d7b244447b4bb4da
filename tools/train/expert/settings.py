"""Every setting that decides the trained weights."""

from typing import Final, NamedTuple

FIRST_UNITS: Final = 64
SECOND_UNITS: Final = 32

HANDS: Final = 50_000
HANDS_A_ROUND: Final = 200
"""A round's hands are played side by side with the same weights, and then learnt from."""
HANDS_A_STEP: Final = 10

STEP: Final = 0.002
"""The size of Adam's first steps. It falls evenly to nothing."""
DECAY: Final = 0.03
"""Weights shrink by this share of a step."""
DAMPING: Final = 0.04
"""Limits the whitening in optimiser.py, which speeds learning along inputs that vary together."""
CREDIT: Final = 0.8
"""TD's lambda: how much of an error passes back to each earlier choice."""
CONTRAST: Final = 18.0
"""The extra weight on the differences between one choice's plans."""
FIRST_TEMPERATURE: Final = 0.5
LAST_TEMPERATURE: Final = 0.15
"""A plan that is worse by so many points is tried about a third as often."""


class Table(NamedTuple):
    seats: int
    work_piles: int = 4
    turn: int = 3
    learners: int = 1
    """Greedy takes the other seats."""
    pace: float = 1.0
    """The first seat's time for a card, where the others take 1."""


TABLES: Final = {
    Table(2): 60,
    Table(2, learners=2): 6,
    Table(2, pace=0.6): 3,
    Table(2, turn=1): 3,
    Table(2, work_piles=5): 3,
    Table(2, work_piles=6): 6,
    Table(3): 4,
    Table(4): 8,
    Table(4, turn=1): 1,
    Table(5, pace=0.6): 1,
    Table(6, work_piles=5): 1,
    Table(7, work_piles=6, turn=1): 1,
    Table(8): 3,
}
"""How many hands in a hundred are played at each table."""
