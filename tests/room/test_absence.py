"""Players who fall silent, go away or leave, under one host."""

import pytest

from nertz.referee.session import IDLE_MS
from nertz.room.protocol import write
from tests.room.scenes import (
    buttons,
    frame,
    key,
    lines,
    moves,
    notices,
    phases,
    places,
    playing,
    press,
    seat,
    shown,
    totals,
)
from tests.words import words

STOCK = "2S 3S 4S 5S 6S 7S 8S 9S TS JS"


@pytest.mark.parametrize("mishap", ["stall", "cut"])
def test_a_hiccup_stops_nobody_and_the_moves_made_in_it_count(mishap):
    network, ann, bo, cy = playing(seat(stock=STOCK), seat(stock=STOCK), seat())
    getattr(network, mishap)(bo, 7000)
    for _ in range(3):
        key(bo, "1S")
        assert not network.run(2000, lambda: phases(network) != {"playing"})
    key(ann, "0S")
    assert (cy.guest.status["silentSeats"], shown(bo, "1W"), shown(cy, "1W")) == ([1], "3S", "")
    assert not network.run(4000, lambda: (phases(network), shown(bo, "1W")) != ({"playing"}, "3S"))
    assert (moves(network), cy.guest.status["silentSeats"]) == (["0 S", *["1 S"] * 3], [])


@pytest.mark.parametrize("mishap", ["stall", "freeze"])
def test_a_hiccup_of_the_hosts_stops_nobody(mishap):
    network, ann, bo = playing(seat(), seat(stock=STOCK))
    getattr(network, mishap)(ann, 7000)
    for _ in range(45):
        key(bo, "1S")
        assert not network.run(150, lambda: phases(network) != {"playing"})
    network.run(2000)
    assert (moves(network), phases(network)) == (["1 S"] * 45, {"playing"})


def test_after_the_hosts_stall_the_last_card_waits_for_the_moves_that_others_made_in_it():
    network, ann, bo, cy = playing(seat(), seat(nertz="AH"), seat(), trip=20)
    network.stall(ann, 4000)
    network.run(1000)
    key(bo, "1N")
    network.run(2950)
    key(cy, "2N")
    cy.trip = 200
    key(cy, "21")
    network.run(1000)
    assert moves(network)[-1] == "1 N>F"
    assert len(moves(network)) == 3


def test_moves_that_came_too_fast_are_asked_for_again():
    network, _, bo = playing(seat(), seat(stock=STOCK))
    key(bo, *["1S"] * 120)
    network.run(15_000)
    assert (moves(network), bo.guest.pending) == (["1 S"] * 120, [])


def test_after_eight_seconds_the_table_waits_and_then_goes_on_by_itself():
    network, ann, bo, cy = playing(seat(), seat(stock="2S 3S 4S"), seat())
    key(bo, "1S")
    network.run(500)
    network.reload(bo, 10_000)
    network.run(7400)
    assert phases(network) == {"playing"}
    network.run(1400)
    assert (phases(network), lines(cy)[:28]) == ({"paused"}, "Waiting for Bo to come back.")
    network.run(5000)
    assert (phases(network), places(ann)) == ({"playing"}, ["Ann", "Bo", "Cy"])
    assert (bo.guest.seats, shown(bo, "1W")) == ((1,), "2S")


def test_a_hidden_page_stops_the_table_at_once_and_after_twenty_seconds_a_computer_stands_in():
    network, _, bo, cy = playing(seat(), seat(), seat())
    bo.guest.set_hidden(True)
    network.attend(bo)
    network.run(500)
    assert not network.run(19_000, lambda: phases(network) != {"paused"})
    network.run(3000)
    assert (phases(network), cy.guest.status["silentSeats"]) == ({"playing"}, [1])
    assert notices(cy) == "A computer plays for Bo until they are back."
    bo.guest.set_hidden(False)
    network.run(1500)
    assert (bo.guest.seats, network.room.hand.race.computers) == ((1,), ())


@pytest.mark.parametrize("how", ["wait", "pause"])
def test_no_computer_stands_in_while_someone_has_paused_or_pressed_to_wait(how):
    network, _, bo, cy = playing(seat(), seat(), seat())
    network.switch_off(bo)
    if how == "pause":
        press(cy, "pause")
    network.run(9000)
    if how == "wait":
        assert buttons(cy) == ["Keep waiting", "Let a computer stand in"]
        cy.ask("wait")
    network.run(60_000)
    assert lines(cy) == "Waiting for Bo to come back. Cy paused."
    network.switch_on(bo)
    network.run(3000)
    press(cy, "resume")
    network.run(2000)
    assert (phases(network), notices(cy)) == ({"playing"}, "")


def test_when_everyone_has_looked_away_somebody_must_resume():
    network, *phones = playing(seat(), seat())
    for is_hidden in (True, False):
        for phone in phones:
            phone.guest.set_hidden(is_hidden)
        network.run(30_000)
    assert (phases(network), lines(phones[1])[:17]) == ({"paused"}, "Everyone is here.")


def test_a_host_that_reaches_nobody_does_not_play_on_with_computers():
    network, ann, _ = playing(seat(), seat())
    ann.is_online = False
    network.run(60_000)
    assert (ann.guest.sight().phase, notices(ann)) == ("paused", "")


def test_a_table_that_nobody_touches_pauses_until_a_press():
    network, _, bo = playing(seat(), seat())
    network.run(IDLE_MS + 10_000)
    assert phases(network) == {"paused"}
    press(bo, "resume")
    network.run(2000)
    assert phases(network) == {"playing"}


def test_whoever_pauses_is_named_and_any_player_resumes():
    network, ann, bo = playing(seat(), seat())
    press(bo, "pause")
    assert (phases(network), lines(ann)) == ({"paused"}, "Bo paused.")
    press(ann, "resume")
    network.run(2000)
    assert phases(network) == {"playing"}


def test_a_watcher_pauses_leaves_or_vanishes_and_nothing_stops():
    network, ann, _ = playing(seat(), seat())
    cy, di = network.add("Cy"), network.add("Di")
    network.run(500)
    press(cy, "pause")
    assert (cy.guest.sight().phase, lines(cy)) == ("paused", "The others are playing on.")
    ann.peer.receive(cy.link, write("pause", period=network.room.hand.period), ann.now)
    network.leave(cy)
    network.switch_off(di)
    assert not network.run(30_000, lambda: phases(network) != {"playing"})


def test_a_computer_stands_in_until_the_player_is_back():
    network, ann, bo = playing(seat(nertz="AS"), seat(nertz="9D 9C 8C AH", work="KS|KH|KC|5D"))
    network.switch_off(bo)
    network.run(8500)
    ann.ask("stand_in")
    assert network.run(20_000, lambda: "1 N>F1" in moves(network))
    network.switch_on(bo)
    network.run(2000)
    assert (bo.guest.seats, network.room.hand.race.computers) == ((1,), ())
    key(ann, "0N")
    network.run(500)
    assert (ann.guest.result["counts"], bo.guest.result["counts"]) == (True, False)


def test_a_leaver_in_mid_hand_is_announced_and_a_computer_finishes_under_its_own_name():
    network, ann, bo, cy = playing(seat(nertz="AS"), seat(nertz="2D 3D 4D"), seat())
    press(bo, "pause")
    network.leave(bo)
    network.run(2500)
    assert (phases(network), places(ann)) == ({"playing"}, ["Ann", "Cy"])
    assert notices(cy) == "Bo has left the room. A computer finishes their hand."
    assert words(frame(cy)["seats"][1]["name"]).startswith("Medium")
    key(ann, "0N")
    network.run(2500)
    press(ann, "next_hand")
    press(cy, "next_hand")
    assert cy.guest.sight().scores == ((1, -4),)


def test_when_one_of_two_leaves_at_the_box_next_hand_leads_to_the_lobby_and_their_total_waits():
    network, ann, bo = playing(seat(nertz="AS"), seat())
    key(ann, "0N")
    network.run(2500)
    network.leave(bo)
    network.run(500)
    assert notices(ann) == "Bo has left the room."
    press(ann, "next_hand")
    assert (ann.guest.status["inLobby"], lines(ann)) == (
        True,
        "Invite a friend, or add a computer.",
    )
    network.switch_on(bo)
    network.run(2000)
    assert totals(bo) == {"Ann": 1, "Bo": -4}


def test_a_carried_link_is_spared_and_slows_nobody_else():
    network, ann, bo, cy = playing(seat(), seat(stock=STOCK), seat(), trip=20)
    bo.trip = 900
    network.carry(bo, True)
    network.run(5000)
    assert "races to the middle will be harder" in lines(bo)

    def texts_in_a_minute():
        bo.received.clear()
        network.run(60_000)
        return len(bo.received)

    assert (texts_in_a_minute() <= 16, phases(network)) == (True, {"playing"})
    key(cy, "2N")
    assert network.run(30, lambda: moves(network) == ["2 N>1"])
    press(ann, "pause")
    assert (texts_in_a_minute() <= 5, bo.guest.is_in_touch) == (True, True)
    bo.trip = 20
    network.carry(bo, False)
    press(ann, "resume")
    assert not network.run(5000, lambda: not bo.guest.is_in_touch)
    assert (lines(bo), phases(network)) == ("", {"playing"})


def test_a_seat_taken_at_the_very_end_of_a_hand_has_no_score_in_it():
    network, ann, bo = playing(seat(nertz="AH"), seat())
    key(ann, "0N")
    assert moves(network) == []
    ann.peer.receive(bo.link, write("share", name="Di"), ann.now + 500)
    assert network.room.roster.scores.by_seat(network.room.roster.seats) == [[1, -4, 0]]
