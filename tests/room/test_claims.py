import pytest

from nertz.referee.inputs import Touch
from nertz.referee.setup import Setup
from tests.room.scenes import frame, key, lobby, moves, playing, seat, shown
from tools.simulated_room.races import Racer, share_won


def test_own_moves_show_at_once_and_are_told_once():
    network, ann, bo = playing(seat(), seat(nertz="2C QD", stock="5S 6S 7S 8S"))
    key(bo, "1N", "1S")
    assert (shown(bo, "11"), shown(bo, "1N"), shown(bo, "1W")) == ("KS QD", "2C", "6S")
    assert moves(network) == []
    network.run(500)
    assert moves(network) == ["1 N>1", "1 S"]
    assert frame(ann)["piles"] == frame(bo)["piles"]
    assert ann.guest.events() == bo.guest.events()
    assert [event["kind"] for event in bo.guest.events()] == ["work", "turn"]


def test_a_lost_race_never_shows_the_card_beneath():
    network, ann, bo = playing(seat(nertz="9D 2H"), seat(nertz="7C 2H"), middle=["AH0"])
    key(ann, "0N")
    network.run(30)
    key(bo, "1N", "1N")
    assert frame(bo)["flights"] == [{"cards": ["2H1"], "to": "F1", "ms": 200}]
    assert not network.run(1000, lambda: shown(bo, "1N") != "2H")
    assert moves(network) == ["0 N>F", "1 lost N>F"]
    assert frame(bo)["flights"] == []
    assert [event["kind"] for event in bo.guest.events()] == ["up", "lost"]


@pytest.mark.parametrize(
    ("cards", "keys", "at_once", "made"),
    [
        (seat(nertz="9D 3H 2H AH"), "N N N", 1, "N>F N>F N>F"),
        (seat(nertz="9D AH", work="2H|3H|KC|KS"), "N 1 2", 3, "N>F 1>F 2>F"),
        (seat(nertz="9D 7C", work="AH|KH|KC|KS"), "1 N", 1, "1>F N>1"),
        (seat(nertz="9D AH", work="QD|KH|KC|"), "N 1", 2, "N>F 1>3"),
        (seat(stock="5S 6S 7S", waste="AH"), "W S", 2, "W>F S"),
        (seat(waste="5S 6S AH"), "W S S", 1, "W>F S S"),
        (seat(stock="5S 6S 7S", waste="2H AH"), "W W S", 1, "W>F W>F S"),
    ],
)
def test_quick_presses_mean_what_they_would_on_one_device(cards, keys, at_once, made):
    network, _, bo = playing(seat(), cards)
    key(bo, *(f"1{pile}" for pile in keys.split()))
    assert len(bo.guest.pending) == at_once
    network.run(1500)
    assert moves(network) == [f"1 {move}" for move in made.split()]


def test_a_quick_press_counts_though_the_page_has_yet_to_draw_that_the_claim_landed():
    network, _, bo = playing(seat(), seat(nertz="9D 2H AH"))
    key(bo, "1N")
    assert network.run(1000, lambda: shown(bo, "1N") == "2H")
    bo.peer.inputs.key(Touch(1, "N", "AH1", ready=True))
    network.attend(bo)
    network.run(1000)
    assert moves(network) == ["1 N>F", "1 N>F"]


def test_moves_made_over_a_broken_link_arrive_once_it_is_mended():
    network, _, bo = playing(seat(), seat(stock="2S 3S 4S 5S 6S 7S 8S"))
    key(bo, "1S")
    network.run(150)  # the host has it, and its answer is lost
    network.cut(bo)
    key(bo, "1S")
    assert not network.run(2500, lambda: shown(bo, "1W") != "3S")
    assert moves(network) == ["1 S", "1 S"]


def test_a_move_that_arrives_after_the_table_stopped_is_taken_back():
    network, ann, bo = playing(seat(), seat(stock="2S 3S 4S"))
    key(bo, "1S")
    ann.guest.pause()
    network.attend(ann)
    network.run(500)
    assert (moves(network), shown(bo, "1W")) == ([], "")


def test_the_countdown_ends_everywhere_at_once():
    network, ann, _ = lobby(1, 20, Setup())
    network.add("Cy", 240)
    network.run(2000)
    ann.ask("start")
    opened = {}

    def note():
        for phone in network.phones:
            if phone.guest.hand_name and phone.guest.sight().takes_moves:
                opened.setdefault(phone.name, network.now)

    network.run(3000, note)
    assert len(opened) == 3
    assert len(set(opened.values())) == 1


@pytest.mark.parametrize("rival", [20, "host", "computer"])
def test_the_quicker_hand_wins_and_not_the_shorter_link(rival):
    assert share_won(Racer(200, quicker_by=110), Racer(rival), 5) == 1
    assert share_won(Racer(200, quicker_by=-110), Racer(rival), 5) == 0
    assert share_won(Racer(200, quicker_by=100), Racer(rival), 5, is_fair=False) < 0.5


@pytest.mark.parametrize("ms", [1000, 2500, 7000])
def test_a_page_that_froze_gains_nothing_in_the_next_race(ms):
    assert 0.3 <= share_won(Racer(20, frozen_for=ms), Racer(20), 20) <= 0.7
    assert share_won(Racer(20, frozen_for=ms), Racer(20, quicker_by=100), 5) == 0
    assert share_won(Racer(20, quicker_by=100, frozen_for=ms), Racer(20), 5) == 1


def test_a_liar_gains_no_more_than_its_measured_delay():
    assert share_won(Racer(20, quicker_by=-200, lies_by=100), Racer(20), 5) == 0


def test_a_link_too_long_to_make_up_for_is_shown_as_slow():
    _, ann, _ = lobby(trip=300)
    assert [each["connection"] for each in ann.guest.status["devices"].values()] == ["good", "slow"]
