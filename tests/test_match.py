import pytest

from nertz import Hand, Rules
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import Length, Setup
from tests.helpers import seat, table


@pytest.mark.parametrize(
    ("game", "scores", "winners"),
    [
        ("50", [], []),
        ("50", [[30, 10], [19, -20]], []),
        ("50", [[30, 10], [20, -20]], [0]),
        ("50", [[30, 30], [21, 25]], [1]),
        ("50", [[30, 30], [22, 22]], []),
        ("50", [[30, 30], [22, 22], [-1, 0]], [1]),
        ("50", [[30, 30], [22, 22], [-9, -5]], []),
        ("50", [[30, 30, 30], [20, 20, 21]], [2]),
        ("50", [[30, 30, 30], [22, 20, 22]], []),
        ("100", [[30, 10], [30, 10]], []),
        ("100", [[50, 10], [50, 10]], [0]),
        ("hand", [], []),
        ("hand", [[-4, -2]], [1]),
        ("hand", [[7, 7]], [0, 1]),
        ("hand", [[7, 3, 7]], [0, 2]),
        ("3hands", [[40, 0], [40, 0]], []),
        ("3hands", [[9, 0], [0, 5], [0, 5]], [1]),
    ],
)
def test_the_end_of_a_match(game, scores, winners):
    players = (PERSON,) + ("easy",) * (len(scores[0]) - 1 if scores else 1)
    match = Match(Setup(seated(*players), Length.parse(game)))
    match.scores = scores
    assert match.winners == winners


@pytest.mark.parametrize(
    ("target", "hands", "error"),
    [
        (None, 99, "hands must be a whole number from 1 to 50, not 99"),
        (None, 0, "hands must be a whole number from 1 to 50, not 0"),
        (10, None, "target must be a whole number from 25 to 500, not 10"),
        (None, None, "give a target or a number of hands"),
        (50, 5, "give a target or a number of hands"),
    ],
)
def test_a_length_that_no_match_can_have_is_refused(target, hands, error):
    with pytest.raises(ValueError, match=error):
        Length(target, hands)


def test_a_match_with_more_hands_than_its_length_is_over():
    match = Match(Setup(length=Length(None, 50)))
    match.scores = [[2, 1]] * 51
    assert match.winners == [0]


def test_totals_can_be_negative_and_reach_the_players():
    match = Match(Setup(length=Length.parse("3hands")))
    match.scores = [[3, -15], [-8, 4]]
    assert match.standing == ((-5, -11), None, 1)


def test_the_first_hand_is_the_seeds_and_later_hands_differ():
    rules = Rules(nertz_cards=11)
    match = Match(Setup(seated(PERSON, "easy", "hard"), rules=rules, seed=7))
    deals = []
    for _ in range(10):
        deals.append(str(match.deal().to_dict()))
        match.scores.append([0, 0, 0])
    assert deals[0] == str(Hand.deal(7, 3, rules).to_dict())
    assert len({*deals, str(Hand.deal(8, 3, rules).to_dict())}) == 11


def test_a_position_takes_the_place_of_the_first_deal_only():
    position = table(seat("AH")).to_dict()
    match = Match(Setup(position=position))
    assert match.deal().to_dict() == position
    match.scores.append([1, -2])
    assert match.deal().scores() == [-26, -26]
