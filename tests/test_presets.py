"""The presets of House rules, and the king's bonus that Racing Demon needs."""

import pytest

from nertz import Rules
from nertz.app.editor import PRESETS
from nertz.referee.setup import Length, Setup
from tests.driver import Driver
from tests.helpers import seat, table
from tests.room import scenes
from tests.words import words


def up_to_queen(suit):
    return " ".join(f"{rank}{suit}1" for rank in "A23456789TJQ")


@pytest.mark.parametrize(
    ("preset", "rules", "target"),
    [
        ("standard", Rules(), 50),
        ("tournament", Rules(bonus=10), 150),
        ("demon", Rules(bonus=10, king_bonus=5, penalty=1), 50),
        ("children", Rules(nertz_cards=7, turn=1, penalty=0), 50),
    ],
)
def test_a_preset_replaces_the_rules_that_were_there(preset, rules, target):
    tab = Driver()
    tab.choose(handicap=True, size1=20, work_piles=6, king_bonus=25, unit="hands", close=True)
    tab.choose(**PRESETS[preset])
    expected = Setup(length=Length(target), rules=rules, close=preset != "standard")
    assert tab.reloaded().app.state.setup == expected


def test_a_king_pays_the_seat_that_played_it_and_only_in_the_middle():
    middle = f"{up_to_queen('H')}|{up_to_queen('C')}"
    hand = table(seat("2D"), seat("2D", "KS|KD|2S|9S"), middle=middle, king_bonus=5)
    assert hand.scores() == [-2, 22]
    hand.play(0, "2>F")
    hand.play(0, "3>F")
    assert hand.scores() == [10, 22]
    assert [hand.view(1).kings(each) for each in (0, 1)] == [2, 0]


def test_the_table_the_box_and_a_challenge_agree_on_a_king():
    tab, seats = Driver(), (seat("KH", "2S|2H|2C|9S"), seat("2D", "KS|KD|2S|9S"))
    tab.start(*seats, foundations=[up_to_queen("H")], king_bonus=25, bonus=50, mode="computer")
    assert "25 for a king" in words(tab.frame["rules"])
    tab.tap("0N")
    assert tab.frame["seats"][0]["score"] == tab.frame["box"]["rows"][0]["score"] == 76
    assert "beat=76" in tab.shares(just_scored=True)["deal"]


def test_a_guest_counts_a_king_as_its_host_does():
    seats, game = (
        (scenes.seat(), scenes.seat("2D KH", "KS|KD|KC|")),
        Setup(rules=Rules(king_bonus=5)),
    )
    network, host, guest = scenes.lobby(game=game)
    scenes.deal(network, *seats, middle=[up_to_queen("H")])
    scenes.key(guest, "1N")
    network.run(1000)
    assert [scenes.frame(phone)["seats"][1]["score"] for phone in (host, guest)] == [16, 16]
