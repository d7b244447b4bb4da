from nertz.present.box import score_box
from nertz.referee.seat import seated
from nertz.referee.setup import Length, Setup
from nertz.referee.sight import Sight
from tests.helpers import seat, table


def box_after(*hands, length="50"):
    setup = Setup(seated("person", "easy", "easy", "easy"), Length.parse(length))
    view = table(*[seat()] * 4).view(0)
    return score_box(Sight(setup, view, (), scores=hands), lambda seat: seat == 0)


def column(box, name):
    return [row[name] for row in box["rows"]]


def test_rows_are_ranked_by_total_and_equal_totals_share_a_place():
    box = box_after((-9, 20, 30, 5), (4, 5, 30, 20))
    assert column(box, "place") == [4, 2, 1, 2]
    assert column(box, "total") == [-5, 25, 60, 25]
    assert column(box, "score") == [4, 5, 30, 20]
    assert column(box, "share") == [0, 0.5, 1, 0.5]
    assert box["sheet"] == [[-9, 20, 30, 5], [4, 5, 30, 20]]


def test_one_hand_needs_no_sheet_and_a_match_of_hands_has_no_target():
    box = box_after((1, 2, 3, 4), length="5hands")
    assert (box["sheet"], column(box, "share")) == ([], [None] * 4)
