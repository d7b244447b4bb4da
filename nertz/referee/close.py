"""Keep it close: after each hand, the leaders' nertz piles grow and the trailers' shrink."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor
from typing import Final

from nertz.game.rules import RULE_VALUES, Rules
from nertz.referee.sight import Phase, Sight

POINTS_A_CARD: Final = 4
_SMALLEST: Final = RULE_VALUES["nertz_cards"][0]
_LARGEST: Final = RULE_VALUES["nertz_cards"][-1]


def next_sizes(sizes: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
    """Return each seat's pile for the next hand, from its pile and its score in the last one."""
    wanted = [size + _change(score, scores) for size, score in zip(sizes, scores, strict=True)]
    if min(wanted) < _SMALLEST:  # a pile that can shrink no more is helped by growing the others
        wanted = [size + 1 for size in wanted]
    return tuple(min(max(size, _SMALLEST), _LARGEST) for size in wanted)


def _change(score: int, scores: Sequence[int]) -> int:
    """A hand's winners gain cards, and those below its mean lose some.

    A runner-up gains none. If it did, a large table would drift up until the fastest player's pile
    could grow no more, and the slowest would get cards back without ever having won.
    """
    lead = score - sum(scores) / len(scores)
    if score == max(scores):
        return ceil(lead / POINTS_A_CARD)
    return min(floor(lead / POINTS_A_CARD), 0)


def rules_after(rules: Rules, scores: Sequence[int]) -> Rules:
    """Return the rules of the next hand, from the rules and the scores of the last one."""
    sizes = next_sizes(rules.nertz_sizes(len(scores)), scores)
    return replace(rules, nertz_cards=sizes if len(set(sizes)) > 1 else sizes[0])


def pile_changes(sight: Sight) -> tuple[int, ...]:
    """Return the cards that each nertz pile gains or loses, while a hand's scores are shown."""
    if not (sight.setup.close and sight.phase == Phase.HAND_OVER):
        return ()
    sizes = sight.view.rules.nertz_sizes(len(sight.setup.seats))
    after = next_sizes(sizes, sight.scores[-1])
    return tuple(new - old for old, new in zip(sizes, after, strict=True))
