"""How events and frames refer to cards and piles, such as "7H0" and "F2"."""

from nertz.game.cards import ACE, NAME, Card, rank, suit
from nertz.game.moves import Move
from nertz.game.view import View
from nertz.messages import Message, say


def card_id(card: Card, seat: int) -> str:
    return f"{NAME[card]}{seat}"


def moved_cards(view: View, seat: int, move: Move) -> list[str]:
    return [card_id(card, seat) for card in view.seats[seat].showing(move.source)[-move.count :]]


def mark_of(view: View, seat: int, move: Move) -> str:
    """Return the id to outline for a move: its card's or, for a turn or a call, its pile's."""
    cards = moved_cards(view, seat, move)
    return cards[0] if cards else f"{seat}{'S' if move.source == 'S' else 'N'}"


def places_for(view: View, card: Card) -> list[str]:
    """Name the foundations that take a card, oldest first."""
    if rank(card) == ACE:
        return [f"F{len(view.foundations) + 1}"]
    return [f"F{n}" for n, pile in enumerate(view.foundations, 1) if pile.top + 1 == card]


def target_of(view: View, seat: int, move: Move) -> str:
    """Name the pile that a card goes to or, if it comes too late, was going to."""
    if not move.goes_up:
        return f"{seat}{move.target}"
    card = view.seats[seat].showing(move.source)[-1]
    if places := places_for(view, card):
        return move.target if move.target in places else places[0]
    passed = [
        (pile.top, number)
        for number, pile in enumerate(view.foundations, 1)
        if suit(pile.top) == suit(card) and pile.top >= card
    ]
    return f"F{min(passed)[1]}" if passed else "F1"


def card_message(card: str) -> Message:
    """``card`` begins with its notation, as "7H" and "7H0" do."""
    return say("card", rank=card[0], suit=card[1])
