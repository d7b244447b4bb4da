"""What predicts a hand's result, so that luck can be told from good choices.

These facts look at face-down cards. They only grade choices afterwards: no player is shown them.
"""

from typing import Final

from nertz.game.cards import ALL, card_set, rank
from nertz.game.hand import Hand
from nertz.game.stuck import reachable_waste
from nertz.players.sets import work_sets
from tools.train import margin

FACTS: Final = 56


def prospects(hand: Hand, seat: int) -> list[float]:
    """Return each fact twice: as it is, and scaled by how much of the hand is left."""
    rivals = [_of_seat(hand, other) for other in range(len(hand.seats)) if other != seat]
    theirs = [sum(column) / len(rivals) for column in zip(*rivals, strict=True)]
    facts = [1.0, margin(hand, seat) / 10, *_of_seat(hand, seat), *theirs]
    left = min(len(piles.nertz) for piles in hand.seats) / 13
    return facts + [fact * left for fact in facts]


def _of_seat(hand: Hand, seat: int) -> list[float]:
    piles, ready = hand.seats[seat], hand.wanted
    work, nertz = work_sets(piles.work), card_set(piles.nertz[-1:])
    next_ = ready << 1 & ALL
    near = next_ | next_ << 1 & ALL
    playable = ready | work.takes
    turned_up = reachable_waste(piles, hand.rules.turn)
    counted = (
        nertz & ready,
        nertz & playable,
        nertz & near,
        card_set(piles.nertz[-4:-1]) & (playable | next_),
        turned_up & ready,
        turned_up & playable,
        turned_up & near,
        work.cards & (ready | next_),
        work.bases & (playable | near),
    )
    return [
        *[float(cards.bit_count()) for cards in counted],
        float(work.spaces),
        work.cards.bit_count() / 4,
        len(piles.nertz) / 4,
        sum([rank(card) - 7 for card in piles.nertz]) / 10,
    ]
