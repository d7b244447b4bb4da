import pytest

from nertz import Hand
from tests.helpers import random_play, seat, table


@pytest.mark.parametrize(
    ("mine", "pile", "count", "move"),
    [
        pytest.param(seat("2H", "3S|||"), "N", 1, "N>F", id="the middle comes first"),
        pytest.param(seat(work="3S|||", waste="2H"), "W", 1, "W>F", id="from the waste too"),
        pytest.param(seat(work="3S 2H|3C||"), "1", 1, "1>F", id="from a work pile too"),
        pytest.param(seat("8H", "|KS|9C|9S"), "N", 1, "N>3", id="lowest end before a space"),
        pytest.param(seat("8H", "KS||KC|"), "N", 1, "N>2", id="lowest space"),
        pytest.param(seat(work="|KS|9C|9S", waste="8H"), "W", 1, "W>3", id="waste to an end"),
        pytest.param(seat(work="KS|||", waste="8H"), "W", 1, None, id="waste never to a space"),
        pytest.param(seat(work="9S 8H|||"), "1", 1, "1>2", id="work card to a space"),
        pytest.param(seat(work="9S 8H 7C||9C|"), "1", 2, "1x2>3", id="a run to an end"),
        pytest.param(seat(work="9S 8H 7C||9C|"), "1", 3, "1x3>2", id="a run to a space"),
        pytest.param(seat(work="2H AS|3C||"), "1", 2, "1x2>2", id="a run never goes up"),
        pytest.param(seat("5H"), "N", 1, None, id="no place"),
        pytest.param(seat(work="9S 8H|||"), "1", 3, None, id="beyond the pile"),
        pytest.param(seat(work="9S 8H|||"), "1", 0, None, id="no card"),
        pytest.param(seat("9S 8H", "|||"), "N", 2, None, id="a face-down card"),
        pytest.param(seat(work="|||"), "1", 1, None, id="an empty work pile"),
        pytest.param(seat(), "W", 1, None, id="an empty waste"),
        pytest.param(seat(stock="2C"), "S", 1, "S", id="the stock"),
        pytest.param(seat(waste="2C"), " s", 1, "S", id="the stock's empty place"),
        pytest.param(seat(), "S", 1, None, id="nothing to turn"),
    ],
)
def test_a_tap(mine, pile, count, move):
    found = table(mine, middle="AH1").tap(0, pile, count)
    assert (found and str(found)) == move


@pytest.mark.parametrize(
    ("work", "move"),
    [
        pytest.param("3S 2H|4D||", "1>F", id="the end card goes up before any run moves"),
        pytest.param("9S 8H 7C|8D|9C|TH", "1x3>4", id="the longest run"),
        pytest.param("9S 8H 7C|8D|9C|", "1x2>3", id="a shorter run to an end before a space"),
        pytest.param("9S 8H||TD|TH", "1x2>3", id="of equals, the lowest"),
        pytest.param("9S 8H||9C|", "1>3", id="the end card to an end"),
        pytest.param("9S 8H 7C|KS||", "1>3", id="only the end card to the lowest space"),
        pytest.param("9S 8H|KS|KH|KC", None, id="no place"),
        pytest.param("|KS||", None, id="an empty pile"),
    ],
)
def test_a_work_piles_key(work, move):
    found = table(seat(work=work), middle="AH1").key(0, "1")
    assert (found and str(found)) == move


def test_the_other_keys_act_as_taps_and_every_answer_is_legal():
    for hand in random_play(Hand.deal(5), 5):
        before, legal = hand.to_dict(), [None, *hand.legal_moves(1)]
        assert all(hand.key(1, pile) == hand.tap(1, pile) for pile in "NWS")
        assert all(hand.key(1, pile) in legal for pile in "NWS1234")
        assert all(hand.tap(1, pile, count) in legal for pile in "1234" for count in (1, 2, 3))
        assert hand.to_dict() == before


def test_the_sixth_work_pile_has_a_key():
    mine = seat(work="KS|KH|KC|2C|9S|8H")
    assert str(table(mine, mine, work_piles=6).key(0, "6")) == "6>5"


def test_once_out_the_nertz_key_calls_and_no_space_is_kept_from_the_waste():
    hand = table(seat("", "KS|||", waste="8H"), manual_call=True)
    assert str(hand.key(0, "N")) == "C"
    assert hand.tap(0, "N") is None
    assert str(hand.tap(0, "W")) == str(hand.hint(0)) == "W>2"


@pytest.mark.parametrize("pile", ["5", "F", "", "NW", None])
def test_an_unknown_pile_is_refused(pile):
    for ask in (Hand.deal(1).tap, Hand.deal(1).key):
        with pytest.raises(ValueError, match="is not a seat's pile"):
            ask(0, pile)


def test_a_count_that_is_no_number_is_refused():
    with pytest.raises(ValueError, match="count must be a whole number"):
        Hand.deal(1).tap(0, "1", "2")
