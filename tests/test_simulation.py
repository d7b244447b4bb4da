"""Whole hands under the session's clock, over combinations of rules, seats and levels."""

import itertools
import random
import re

import pytest

from nertz import Rules
from nertz.players import LEVELS
from nertz.record import Record
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.seat import seated
from nertz.referee.session import Session
from nertz.referee.setup import Setup
from tests import reference
from tests.helpers import FULL_DECK, cards_of

HOUR_MS = 3_600_000
# The rules that change what can be played, in full. The rest are drawn for each table.
TABLES = list(itertools.product((2, 3, 4), (4, 5, 6), (3, 1), (False, True)))
TABLES += [(5, 4, 3, True), (6, 6, 1, False), (7, 5, 3, False), (8, 4, 3, False), (8, 4, 1, True)]


def draw_setup(seats, work_piles, turn, manual_call):
    seed = TABLES.index((seats, work_piles, turn, manual_call))
    rng = random.Random(seed)
    handicap = tuple(rng.randint(5, 20) for _ in range(seats))
    rules = Rules(
        nertz_cards=rng.choice([5, 11, 13, 20, handicap]),
        work_piles=work_piles,
        penalty=rng.choice([2, 1, 0]),
        turn=turn,
        bonus=rng.choice([0, 10, 25]),
        king_bonus=seed % 3 * 5,
        manual_call=manual_call,
    )
    return Setup(
        seated(*rng.sample([*LEVELS, "greedy"] * (1 + seats // 6), seats)), rules=rules, seed=seed
    )


@pytest.mark.parametrize(("seats", "work_piles", "turn", "manual_call"), TABLES)
def test_a_hand_ends_by_the_rules(seats, work_piles, turn, manual_call):
    setup = draw_setup(seats, work_piles, turn, manual_call)
    session = Session(Match(setup), 0)
    while not session.hand_is_scored:
        assert session.now < HOUR_MS
        session.advance(session.wake_at())

    record = Record(setup.players, session.race.start, tuple(session.race.log))
    hands = Record.parse(record.to_link()).hands()
    for step, (entry, hand) in enumerate(zip(record.entries, hands, strict=False)):
        if entry.kind == Kind.STUCK:
            everyone = [reference.read(hand, seat) for seat in range(seats)]
            assert all(map(reference.is_stuck, everyone))
            if all(seat.nertz for seat in everyone):
                could_help = any(map(reference.rotation_could_help, everyone))
                assert hands[step + 1].ending == (None if could_help else "blocked")
            continue
        assert not all(map(hand.is_stuck, range(seats)))
        mover = reference.read(hand, entry.seat)
        assert hand.is_stuck(entry.seat) == reference.is_stuck(mover)
        plain = f"{entry.move.source}>F" if entry.move.goes_up else str(entry.move)
        assert (plain in reference.legal_moves(mover)) == (entry.kind == Kind.MOVE)

    end = hands[-1]
    assert end.to_dict() == session.race.hand.to_dict()
    position, rules = end.to_dict(), setup.rules
    for seat, piles in enumerate(position["seats"]):
        assert cards_of(end, seat) == FULL_DECK
        up = sum(card[2] == str(seat) for card in " ".join(position["foundations"]).split())
        score = up - rules.penalty * len(piles["nertz"].split())
        kings = len(re.findall(f"K.{seat}", " ".join(position["foundations"])))
        score += rules.king_bonus * kings
        assert session.match.scores[0][seat] == score + rules.bonus * (seat == end.caller)


def test_every_level_takes_part_under_both_ways_of_calling():
    seen = {(name, table[3]) for table in TABLES for name in draw_setup(*table).players}
    assert len(seen) == 2 * (len(LEVELS) + 1)
