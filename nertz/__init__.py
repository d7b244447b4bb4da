"""Nertz, the card race with no turns: the rules and the computer players."""

from nertz.game.cards import card_colour, card_name, card_rank, card_suit, parse_card
from nertz.game.hand import Ending, Hand
from nertz.game.moves import IllegalMove, Move
from nertz.game.rules import Rules
from nertz.game.view import View
from nertz.players import computer

__all__ = [
    "Ending",
    "Hand",
    "IllegalMove",
    "Move",
    "Rules",
    "View",
    "card_colour",
    "card_name",
    "card_rank",
    "card_suit",
    "computer",
    "parse_card",
]
