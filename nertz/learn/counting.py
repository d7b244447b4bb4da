"""Which deal a finished hand was, and what it counts as."""

import hashlib

from nertz.game.hand import Hand
from nertz.game.rules import STANDARD
from nertz.learn.daily import daily_setup
from nertz.learn.ladder import RUNG_TODAY
from nertz.learn.results import FRIENDS, TWO, Played
from nertz.players import LEVELS
from nertz.record import Record
from nertz.referee.match import Match
from nertz.referee.seat import PERSON
from nertz.referee.setup import NORMAL_PACE
from nertz.referee.sight import Sight


def deal_id(start: Hand) -> str:
    """Return 16 hex digits that are the same whenever these cards are dealt."""
    return hashlib.sha256(repr(list(map(tuple, start.seats))).encode()).hexdigest()[:16]


def daily_id(date: str) -> str:
    return deal_id(Match(daily_setup(date)).deal())


def is_whole_deal(start: Hand) -> bool:
    """Whether a position is a hand's beginning, with every card in play."""
    sizes = start.rules.nertz_sizes(len(start.seats))
    return all(
        len(piles.nertz) == size
        and all(len(pile) == 1 for pile in piles.work)
        and len(piles.stock) == 52 - size - len(piles.work)
        for piles, size in zip(start.seats, sizes, strict=True)
    )


def played(
    record: Record, end: Sight, *, date: str, at: int, daily: str | None, repaced: bool = False
) -> Played:
    """Return the row for a hand that ended on the local ``date``, from the record's own seats."""
    own, scores, winners = record.own_seats, list(end.scores[-1]), end.winners
    seat = max(own, key=scores.__getitem__)
    level = _opponent(record, seat)
    usual_table = (len(record.players) == 2 or level == FRIENDS) and not any(record.partners)
    usual_pace = end.setup.pace == NORMAL_PACE and not repaced
    result = "lost" if seat not in winners else "won" if len(winners) == 1 else "drew"
    return Played(
        id=deal_id(record.start),
        at=at,
        date=date,
        level=level,
        standard=record.start.rules == STANDARD and usual_pace and usual_table,
        score=scores.pop(seat),
        rival_score=max(scores),
        cards=record.own_cards_up(seat),
        ms=record.duration,
        called=end.caller in own,
        match=result if winners else None,
        daily=daily,
    )


def _opponent(record: Record, seat: int) -> str:
    own, partner = record.own_seats, record.seats[seat].partner
    if record.players.count(PERSON) > len(own) or record.seen_as:
        return FRIENDS
    if len(own) > 1 or (partner and partner.player == PERSON):
        return TWO
    return [RUNG_TODAY[level] for level in LEVELS if level in record.players][-1]
