"""What can be sent of a finished hand: its deal as a challenge, and its replay."""

from dataclasses import replace
from typing import Final, TypedDict

from nertz.app.links.challenge import Challenge, link_to
from nertz.app.replay import Replay
from nertz.game.hand import Hand
from nertz.messages import Message, say
from nertz.referee.setup import Setup

LONGEST_LINK: Final = 1999
"""Chat apps cut off or refuse longer messages."""


class Shares(TypedDict):
    deal: str
    text: Message
    """What goes with that link."""
    isReply: bool
    """Whether it answers a challenge, so that its text is to be copied with it."""
    carriesName: bool
    """Whether that link has the player's score, and so their name if they give one."""
    replay: str | None
    """None if it is too long for a link."""
    file: str


def shares(replay: Replay, name: str, home: str) -> Shares:
    """``home`` is the site's address."""
    record, answered = replay.record, replay.answered
    challenge, text = None, say("challenge.plain-text")
    if replay.is_you and len(record.own_seats) == 1:
        score = replay.final_scores()[record.own_seats[0]]
        challenge = Challenge(name, score, answered.score if answered else None)
        text = say("challenge.text", score=score)
        if answered:
            text = say("challenge.reply-text", score=score, claimed=answered.score)
    link = f"{home}#replay={record.to_link()}"
    return {
        "deal": f"{home}?{link_to(_same_deal(replay), challenge)}",
        "text": text,
        "isReply": bool(challenge and answered),
        "carriesName": challenge is not None,
        "replay": link if len(link) <= LONGEST_LINK else None,
        "file": record.to_text(),
    }


def _same_deal(replay: Replay) -> Setup:
    """Return one hand with the same cards, rules and pace, for a table on one device."""
    deal, setup = replay.setup_from(0), replay.setup
    if deal.people != tuple(range(len(deal.people))):
        deal = _people_first(deal)
    elif setup and setup.seed is not None:
        deal = replace(deal, seed=setup.seed, position=None)
    return replace(deal, pace=setup.pace) if setup else deal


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
