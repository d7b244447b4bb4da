"""Keep it close: after each hand, the leaders' nertz piles grow and the trailers' shrink."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from nertz.game.rules import RULE_VALUES, Rules
from nertz.referee.sight import Phase, Sight

POINTS_A_CARD: Final = 5
_SIZES: Final = RULE_VALUES["nertz_cards"]


def next_sizes(sizes: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
    """Return each seat's pile for the next hand, from its pile and its score in the last one."""
    mean = sum(scores) / len(scores)
    return tuple(
        min(max(size + round((score - mean) / POINTS_A_CARD), _SIZES[0]), _SIZES[-1])
        for size, score in zip(sizes, scores, strict=True)
    )


def rules_after(rules: Rules, scores: Sequence[int]) -> Rules:
    """Return the rules of the next hand, from the rules and the scores of the last one."""
    sizes = next_sizes(rules.nertz_sizes(len(scores)), scores)
    return replace(rules, nertz_cards=sizes if len(set(sizes)) > 1 else sizes[0])


def pile_changes(sight: Sight) -> tuple[int, ...]:
    """Return the cards that each pile gains or loses, between two hands that are kept close."""
    if not (sight.setup.close and sight.phase == Phase.HAND_OVER):
        return ()
    sizes = sight.view.rules.nertz_sizes(len(sight.setup.seats))
    after = next_sizes(sizes, sight.scores[-1])
    return tuple(new - old for old, new in zip(sizes, after, strict=True))
