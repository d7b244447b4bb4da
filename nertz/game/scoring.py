"""The one place where a score is worked out."""

from typing import Final

from nertz.game.cards import DECK, SUITS
from nertz.game.rules import RULE_VALUES, Rules


def score(rules: Rules, up: int, left: int, called: bool = False, kings: int = 0) -> int:
    """Return a seat's points for ``up`` cards in the middle and ``left`` in its nertz pile."""
    return up - rules.penalty * left + rules.bonus * called + rules.king_bonus * kings


_MOST: Final = Rules(**{name: max(values) for name, values in RULE_VALUES.items()})
SCORES: Final = range(
    score(_MOST, 0, _MOST.nertz_sizes(2)[0]), score(_MOST, len(DECK), 0, True, len(SUITS)) + 1
)
"""From the largest nertz pile untouched, to a whole deck in the middle with every bonus."""
