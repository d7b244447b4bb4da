"""Which hands count: the statistics keep each once, and rate only the first try at a deal."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from nertz.game.hand import Hand
from nertz.game.rules import STANDARD
from nertz.json_text import compact
from nertz.learn.daily import daily_setup, dates_from
from nertz.learn.played import FRIENDS, TWO, Played, Unrated
from nertz.learn.scale import RUNG_TODAY
from nertz.players import LEVELS
from nertz.record import Record
from nertz.referee.match import Match
from nertz.referee.seat import PERSON
from nertz.referee.setup import NORMAL_PACE, ONE_HAND, Setup
from nertz.referee.sight import Sight


def deal_id(start: Hand) -> str:
    """Return 16 hex digits that are the same whenever these cards are dealt."""
    return _digest(repr(list(map(tuple, start.seats))))


def hand_id(match: str, hand_index: int) -> str:
    return _digest(f"{match}/{hand_index}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def daily_names(date: str) -> tuple[str, str, str]:
    """Return the ``deal_names`` of a date's daily deal."""
    setup = daily_setup(date)
    return deal_id(Match(setup).deal()), str(setup.seed), date


def has_known_cards(setup: Setup) -> bool:
    """Whether a seed or a position fixes a match's cards, so that they can be dealt again."""
    return setup.seed is not None or setup.position is not None


def daily_date(setup: Setup, today: str) -> str | None:
    """Return the date whose daily deal a set-up is, whatever link it came by."""
    if has_known_cards(setup) and setup.length == ONE_HAND and not why_unrated(setup):
        return _date_of(deal_id(Match(setup).deal()), today)
    return None


def _date_of(deal: str, today: str) -> str | None:
    # A friend's date can be two days ahead, since time zones span 26 hours.
    return next((date for date in dates_from(today, 3) if deal in daily_names(date)), None)


def is_whole_deal(start: Hand) -> bool:
    """Whether a position is a hand's beginning, with every card in play."""
    sizes = start.rules.nertz_sizes(len(start.seats))
    return all(
        len(piles.nertz) == size
        and all(len(pile) == 1 for pile in piles.work)
        and len(piles.stock) == 52 - size - len(piles.work)
        for piles, size in zip(start.seats, sizes, strict=True)
    )


def why_unrated(setup: Setup, repaced: bool = False) -> Unrated | None:
    """Only a hand against one computer, by the standard rules and at normal pace, is rated.

    ``repaced`` says that the pace was changed during the hand.
    """
    partners = [seat.partner.player for seat in setup.seats if seat.partner]
    if [*setup.players, *partners].count(PERSON) > 1:
        return "people"
    return None if len(setup.seats) == 2 and _is_standard(setup, repaced) else "custom"


def _is_standard(setup: Setup, repaced: bool) -> bool:
    has_pairs = any(seat.partner for seat in setup.seats)
    is_resized = setup.close and setup.length != ONE_HAND
    is_changed = repaced or has_pairs or is_resized
    return setup.rules == STANDARD and setup.pace == NORMAL_PACE and not is_changed


def played(
    record: Record,
    setup: Setup,
    end: Sight,
    *,
    match: str,
    at: int,
    date: str,
    daily: str | None = None,
    repaced: bool = False,
    helped: bool = False,
) -> Played:
    """Return the statistics' row for a hand as it stands at ``end``, on the local ``date``.

    ``setup`` has this hand's own seed or position, if either is known. The row assumes a first try
    at the deal, and ``once_each`` marks it later if it was not.
    """
    setup = replace(setup, rules=record.start.rules)  # "Keep it close" may have resized the piles
    own, scores, deal = record.own_seats, scores_at(end), deal_id(record.start)
    in_room = record.seen_from is not None
    seat = max(own, key=scores.__getitem__)
    unrated = "helped" if helped else "room" if in_room else why_unrated(setup, repaced)
    level = FRIENDS if in_room else TWO if unrated == "people" else _strongest_rung(setup)
    daily = None if unrated else daily or _date_of(deal, date)
    if setup.position and not (unrated or daily):
        unrated = "position"  # anybody can stack a deck
    has_won = any(each in end.winners for each in own)
    result = "lost" if not has_won else "won" if set(end.winners) <= set(own) else "drew"
    seed = daily_setup(daily).seed if daily else setup.seed
    return Played(
        # A room's hand may be known by another name after a change of host.
        id=deal if in_room else hand_id(match, end.hand_index),
        at=at,
        date=date,
        level=level,
        standard=_is_standard(setup, repaced) and (in_room or len(setup.seats) == 2),
        score=scores.pop(seat),
        rival_score=max(scores),
        cards=record.own_cards_up(seat),
        ms=record.duration,
        called=end.caller in own,
        match=result if end.winners else None,
        daily=daily,
        deal=deal,
        unrated=unrated,
        seat=seat,
        seed=None if seed is None else str(seed),
        setup=compact(setup.without_cards().to_json()),
    )


def scores_at(sight: Sight) -> list[int]:
    """Return each seat's score for the hand as it stands."""
    return sight.view.scores(sight.caller)


def _strongest_rung(setup: Setup) -> str:
    return [RUNG_TODAY[level] for level in LEVELS if level in setup.players][-1]


def is_same_hand(one: Played, other: Played) -> bool:
    """Whether two rows are one hand. Version 1 of the statistics used some deals as ids."""
    is_named_alike = one.id in (other.id, other.deal) or other.id == one.deal
    return is_named_alike and one.figures == other.figures


def as_repeat(hand: Played) -> Played:
    return hand._replace(unrated="seen", daily=None)


def once_each(hands: Iterable[Played]) -> list[Played]:
    """Keep each hand once, and mark all but the first of a deal as "seen". Oldest come first."""
    kept: list[Played] = []
    seen: set[str] = set()
    for hand in _without_duplicates(hands):
        names = hand.deal_names
        is_repeat = not seen.isdisjoint(names)
        kept.append(as_repeat(hand) if is_repeat else hand)
        # A clock that was put back can sort a repeat before its first try.
        if hand.unrated != "seen":
            seen.update(names)
    return kept


def _without_duplicates(hands: Iterable[Played]) -> Iterable[Played]:
    kept: dict[int, Played] = {}
    places: dict[tuple[str, tuple[int, int, int]], list[int]] = {}
    for place, hand in enumerate(hands):
        alike = [places.setdefault((name, hand.figures), []) for name in {hand.id, hand.deal}]
        duplicates = {
            n for each in alike for n in each if n in kept and is_same_hand(kept[n], hand)
        }
        first, *later = sorted({*duplicates, place})
        kept[place] = hand
        for duplicate in later:
            kept[first] = _completed(kept[first], kept.pop(duplicate))
        for each in alike:
            each.append(first)
    return kept.values()


def _completed(hand: Played, duplicate: Played) -> Played:
    """Fill a row's gaps from another row of the same hand."""
    return hand._replace(
        deal=duplicate.deal if hand.deal == hand.id else hand.deal,
        seat=duplicate.seat if hand.seat is None else hand.seat,
        seed=hand.seed or duplicate.seed,
        replay=hand.replay or duplicate.replay,
        setup=hand.setup or duplicate.setup,
    )
