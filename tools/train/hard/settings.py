"""Every setting that decides the tuned weights."""

from typing import Final

ROUNDS: Final = 60
HANDS_A_ROUND: Final = 1000
CREDIT: Final = 0.985
"""TD's lambda: how much of a gain or loss passes back to each earlier pick."""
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
