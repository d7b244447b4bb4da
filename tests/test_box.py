from nertz.present.box import score_box
from nertz.referee.seat import seated
from nertz.referee.setup import Length, Setup
from nertz.referee.sight import Sight
from tests.driver import Driver
from tests.helpers import seat, table
from tests.words import words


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
    assert box["sheet"] == [[-9, 20, 30, 5], [4, 5, 30, 20]]


def test_the_race_runs_from_the_lowest_total_to_the_target():
    box = box_after((-50, 0, 10, 20), (25, -10, 30, 0))
    assert column(box, "shares") == [[0, 0.25], [0.5, 0.4], [0.6, 0.9], [0.7, 0.7]]


def test_one_hand_needs_no_sheet_and_takes_the_leader_a_fifth_of_five_hands():
    box = box_after((1, 2, 3, 4), length="5hands")
    assert box["sheet"] == []
    assert column(box, "shares") == [[0, 0.05], [0, 0.1], [0, 0.15], [0, 0.2]]


def test_the_bonus_is_for_the_call_and_for_kings():
    spades = " ".join(f"{rank}S1" for rank in "A23456789TJQ")
    seats = seat("KS", "KD|KH|KC|9S"), seat("KD", "KS|KH|KC|9D")
    tab = Driver().start(*seats, foundations=[spades], bonus=10, king_bonus=5)
    tab.key("0N")
    assert column(tab.frame["box"], "bonus") == [15, 0]
    assert [each["score"] for each in tab.frame["seats"]] == column(tab.frame["box"], "score")


def test_the_box_says_how_each_pile_changes_and_the_table_does_not_list_the_sizes():
    tab = Driver().start(close="yes", seed=4, nertz_cards="6,13")
    tab.play_out()
    piles, heard = column(tab.frame["box"], "nextPile"), tab.heard()
    tab.send("table.next_hand")
    sizes = [tab.frame["piles"][pile]["size"] for pile in ("0N", "1N")]
    assert piles == [{"size": s, "change": s - was} for s, was in zip(sizes, (6, 13), strict=True)]
    assert f"Next nertz pile {sizes[0]}, up {sizes[0] - 6}." in heard
    assert words(tab.frame["rules"]) == ["Hand 2, playing to 50"]
    assert f"Nertz piles {sizes[0]} / {sizes[1]}" in words(tab.frame["about"])
