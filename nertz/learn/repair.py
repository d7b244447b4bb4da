"""Works out which deal a hand from version 1 of the statistics was, where that can be told.

Some builds gave a hand the id of its match, and later ones that of its cards. So a match that was
left at its score box during an update had that hand stored twice. Once both rows name the same
deal, ``counting.once_each`` keeps one.
"""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from nertz.game.hand import Hand
from nertz.json_text import unpack
from nertz.learn.counting import deal_id
from nertz.learn.daily import daily_setup
from nertz.learn.played import Played
from nertz.learn.scale import level_of
from nertz.referee.log import Entry


def with_deals(hands: list[Played]) -> list[Played]:
    """``hands`` are of one device, oldest first."""
    hands = [hand if hand.setup else _with_own_deal(hand) for hand in hands]
    alike = Counter(hand.figures for hand in hands if not hand.setup)
    for place, (hand, following) in enumerate(pairwise(hands)):
        if alike[hand.figures] == 2 and _is_stored_again(hand, following):
            hands[place] = hand._replace(deal=following.id)
    return hands


def _with_own_deal(hand: Played) -> Played:
    if hand.daily:
        return hand._replace(seed=str(daily_setup(hand.daily).seed))
    if hand.replay:
        with suppress(ValueError, LookupError, TypeError):  # check_replays reports the damage
            record = unpack(hand.replay, "the replay")
            if Entry.parse(record["moves"][-1]).ms == hand.ms:  # or it is another hand's
                return hand._replace(deal=deal_id(Hand.from_dict(record["position"])))
    return hand


def _is_stored_again(hand: Played, following: Played) -> bool:
    """With no replay to go by: two hands in a row never agree to the millisecond by chance."""

    def outcome(each: Played) -> object:
        return each.figures, each.cards, each.called, level_of(each.level)

    return (
        not (hand.replay or hand.setup or following.setup)
        and not (hand.match or following.match)  # a match that is over leaves no save
        and following.deal == following.id
        and following.at > hand.at
        and outcome(hand) == outcome(following)
    )
