"""Nertz, the card race with no turns: the rules and the computer players."""

from nertz.hand import Ending, Hand
from nertz.moves import IllegalMove, Move
from nertz.players import computer
from nertz.rules import Rules
from nertz.view import View

__all__ = ["Ending", "Hand", "IllegalMove", "Move", "Rules", "View", "computer"]
