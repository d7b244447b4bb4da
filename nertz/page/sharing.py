"""What can be sent of a finished hand: its deal as a challenge, and its replay."""

from dataclasses import replace
from typing import Final, TypedDict

from nertz.game.hand import Hand
from nertz.messages import Message, say
from nertz.page.challenge import Claim, link_to
from nertz.page.replay import Replay
from nertz.page.sitting import Sitting
from nertz.referee.setup import Setup

LONGEST_LINK: Final = 1999
"""Chat apps cut off or refuse longer messages."""


class Shares(TypedDict):
    deal: str
    text: Message
    """What goes with that link."""
    carriesName: bool
    """Whether that link has the player's score, and so their name if they give one."""
    replay: str | None
    """None if it is too long for a link."""
    file: str


def shares(replay: Replay, sitting: Sitting | None, name: str, home: str) -> Shares:
    """``sitting`` is where the hand was just played, if it was. ``home`` is the site's address."""
    record, deal = replay.record, replay.setup_from(0)
    seed = sitting.deal_seed() if sitting else None
    if deal.people != tuple(range(len(deal.people))):
        deal = _people_first(deal)
    elif seed is not None:
        deal = replace(deal, seed=seed, position=None)
    if sitting:
        deal = replace(deal, pace=sitting.referee.sight().setup.pace)
    claim, text = None, say("challenge.plain-text")
    if replay.is_you and len(record.own_seats) == 1:
        claim = Claim(name, replay.final_scores()[record.own_seats[0]])
        text = say("challenge.text", score=claim.score)
        if sitting and (answered := sitting.open_claim()):
            text = say("challenge.reply-text", score=claim.score, claimed=answered.score)
    link = f"{home}#replay={record.to_link()}"
    return {
        "deal": f"{home}?{link_to(deal, claim)}",
        "text": text,
        "carriesName": claim is not None,
        "replay": link if len(link) <= LONGEST_LINK else None,
        "file": record.to_text(),
    }


def _people_first(setup: Setup) -> Setup:
    """An address seats its people first, so their cards change places with them."""
    order = sorted(range(len(setup.seats)), key=lambda seat: seat not in setup.people)
    hand = Hand.from_dict(setup.position or {})
    rules = hand.rules
    if isinstance(sizes := rules.nertz_cards, tuple):
        rules = replace(rules, nertz_cards=tuple(sizes[seat] for seat in order))
    foundations = [
        pile._replace(owners=tuple(map(order.index, pile.owners))) for pile in hand.foundations
    ]
    moved = Hand([hand.seats[seat] for seat in order], foundations, rules)
    seats = tuple(setup.seats[seat] for seat in order)
    return Setup(seats, setup.length, rules, position=moved.to_dict())
