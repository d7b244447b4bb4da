"""Hosts that reload, go and come back. No finished hand is lost."""

import json
import random

import pytest

from nertz.json_text import pack
from nertz.present.lobby import room_screen
from nertz.room.peer import INVITING_MS
from nertz.room.protocol import VERSION, write
from nertz.room.room import Room
from nertz.room.roster import Roster
from tests.helpers import damage
from tests.room.scenes import (
    buttons,
    frame,
    key,
    lines,
    lobby,
    notices,
    phases,
    places,
    playing,
    seat,
    totals,
)
from tests.words import parts_of, words
from tools.simulated_room.evening import check_evening

AFTER_ONE = {"Ann": 1, "Bo": -2, "Cy": -4}


def three():
    """Ann hosts, and can end the hand with one key."""
    return playing(seat(nertz="AH"), seat(nertz="5D"), seat())


def end_hand(host):
    key(host, "0N")
    host.network.run(2500)


def take_over(phone):
    assert phone.network.run(20_000, lambda: buttons(phone) == ["Carry on as host"])
    phone.peer.carry_on()
    phone.network.attend(phone)


def hosts(network):
    return [phone.name for phone in network.phones if phone.is_on and phone.peer.host]


def computers_play_a_hand(host):
    host.ask("stand_in")
    host.ask("start")
    host.guest.set_hidden(True)
    host.network.run(1000)
    host.ask("stand_in")
    assert host.network.run(900_000, lambda: host.guest.result)
    host.guest.set_hidden(False)
    host.network.run(2000)


@pytest.mark.parametrize("seed", range(20))
def test_an_evening_of_mishaps_ends_with_one_host_and_every_hand(seed):
    check_evening(seed)


def test_the_evenings_notice_a_host_that_believes_nobody(monkeypatch):
    monkeypatch.setattr(Room, "believes", lambda *_: False)
    with pytest.raises(AssertionError, match="lost"):
        [check_evening(seed) for seed in range(20)]


def test_a_host_that_reloads_brings_the_room_back_paused_at_its_last_move():
    network, ann, bo = playing(seat(), seat(nertz="9D AH"))
    key(bo, "1N")
    network.run(500)
    before = frame(bo)["piles"]
    network.reload(ann, 10_000)
    network.run(9000)
    assert (bo.guest.is_in_touch, phases(network)) == (False, {"paused"})
    network.run(4000)
    assert (bo.guest.is_in_touch, phases(network)) == (True, {"paused"})
    assert frame(ann)["piles"] == frame(bo)["piles"] == before


def test_a_host_that_reloads_as_a_hand_ends_blocked_counts_it_once():
    dead = seat(nertz="5D", work="KS|KH|KC|KD")
    network, ann, bo = playing(seat(nertz="9D AH", work="KS|KH|KC|KD"), dead)
    key(ann, "0N")
    assert network.run(1000, lambda: bo.guest.sight().notice == "blocked")
    for _ in range(2):
        network.reload(ann)
        network.run(5000)
        assert (phases(network), totals(bo)) == ({"hand-over"}, {"Ann": -1, "Bo": -2})


def test_a_host_whose_save_is_behind_learns_the_hand_from_its_guests():
    network, ann, bo, _ = three()
    stale = ann.peer.save()
    end_hand(ann)
    network.reload(ann)
    ann.stored = stale
    network.run(5000)
    assert (totals(ann), totals(bo), network.room.hand) == (AFTER_ONE, AFTER_ONE, None)


def test_a_host_that_goes_as_the_hand_ends_leaves_no_button_locked():
    network, ann, bo = playing(seat(), seat(nertz="AS"))
    key(bo, "1N")
    network.run(700)
    assert not frame(bo)["box"]["ready"]
    network.switch_off(ann)
    network.run(9000)
    assert frame(bo)["box"]["ready"]
    assert bo.peer.may_carry_on


@pytest.mark.parametrize("starts_at_once", [False, True])
def test_a_stale_guest_takes_over_and_the_hand_that_it_missed_is_kept(starts_at_once):
    network, ann, bo, cy = three()
    network.switch_off(bo)
    end_hand(ann)
    network.switch_off(ann)
    cy.is_online = False
    network.switch_on(bo)
    take_over(bo)
    if starts_at_once:
        bo.ask("stand_in")
        bo.ask("start")
    cy.is_online = True
    network.run(5000)
    assert totals(bo) == totals(cy) == AFTER_ONE
    assert "hands that the host had missed, from Cy’s device" in notices(bo)
    bo.ask("start")
    network.run(4000)
    assert (cy.guest.seats, cy.guest.sight().scores) == ((2,), ((1, -2, -4),))
    assert (phases(network), lines(cy)) == ({"playing"}, "A computer stands in for Ann.")


def test_an_old_host_returns_as_a_guest_with_the_hand_that_only_it_saw():
    network, ann, bo, cy = three()
    ann.is_online = False
    end_hand(ann)
    take_over(bo)
    network.run(3000)
    ann.is_online = True
    network.run(10_000)
    assert (hosts(network), places(ann)) == (["Bo"], ["Ann", "Bo", "Cy"])
    assert totals(ann) == totals(bo) == totals(cy) == AFTER_ONE


def test_halves_that_both_played_on_merge_on_the_longer_list_and_all_are_told():
    network, ann, bo, cy = three()
    di = network.add("Di")
    network.run(500)
    network.walls = {frozenset((one, other)) for one in (ann, di) for other in (bo, cy)}
    end_hand(ann)
    take_over(bo)
    network.run(3000)
    for _ in range(2):
        cy.guest.set_hidden(True)
        computers_play_a_hand(bo)
    longer = totals(bo)
    network.walls.clear()
    network.run(30_000)
    assert len(hosts(network)) == 1
    for phone in network.phones:
        assert (totals(phone), "both halves played on" in notices(phone)) == (longer, True)


def test_a_device_that_reaches_nobody_is_not_offered_the_room():
    network, _, bo, _ = three()
    bo.is_online = False
    network.reload(bo)
    network.run(60_000)
    assert (buttons(bo), room_screen(bo.peer)["mayReconnect"]) == ([], True)
    assert words(parts_of(room_screen(bo.peer)["leaving"])["title"]) == "Leave the room?"


def test_nobody_is_offered_the_room_while_its_host_sends_the_link():
    network, ann, bo = lobby()
    network.freeze(ann, INVITING_MS - 10_000)
    assert not network.run(INVITING_MS - 10_000, lambda: bo.peer.may_carry_on)
    assert lines(bo).startswith("Ann has stepped away, perhaps to send the link.")
    network.run(3000)
    assert (lines(ann), lines(bo)) == ("", "Ann starts the game.")
    network.leave(ann)
    take_over(bo)


def test_a_guest_who_leaves_while_the_host_is_away_frees_their_seat():
    network, ann, bo, _ = lobby(2)
    network.reload(ann, 5000)
    network.leave(bo)
    network.run(8000)
    assert (places(ann), ann.guest.status["obstacle"]) == (["Ann", "Cy"], None)


@pytest.mark.parametrize("successor", ["knows", "is stale", "is the one removed"])
def test_whoever_was_removed_stays_so_under_the_next_host(successor):
    network, ann, bo, cy, di = playing(seat(nertz="AH"), *[seat()] * 3)
    end_hand(ann)
    network.switch_off(di)
    if successor == "is stale":
        network.switch_off(bo)
    ann.ask("remove", member=di.peer.id)
    network.run(500)
    network.switch_off(ann)
    first = di if successor == "is the one removed" else bo
    network.switch_on(first)
    take_over(first)
    network.run(3000)
    if first is di:
        take_over(bo)
    network.switch_on(di)
    network.run(3000)
    assert (di.guest.refusal, hosts(network), places(cy)) == (
        "removed",
        ["Bo"],
        ["Ann", "Bo", "Cy"],
    )


def test_with_no_change_of_host_nobody_is_believed_about_past_hands_or_other_hosts():
    network, ann, bo, cy = three()
    end_hand(ann)
    forged = Roster.from_json(bo.guest.roster.to_json())
    forged.take_over(bo.peer.id)
    hand = {"name": "never played", "scores": {bo.peer.id: 40}, "winners": []}
    forged.set_scores(forged.scores.with_hand(hand))
    for rival in (bo.peer.id, "a stranger"):
        ann.peer.meet_rival(json.dumps({"order": [9, 9, 9], "host": rival, "removed": []}))
    ann.peer.connect("again", ann.now)
    for text in (
        write("introduce", roster=pack(forged.to_json()), hidden=False),
        write("hello", version=VERSION, **bo.identity._asdict(), ready=True),
    ):
        ann.peer.receive("again", text, ann.now)
    network.run(500)
    assert (hosts(network), totals(cy)) == (["Ann"], AFTER_ONE)
    assert network.room.attendance.links[bo.peer.id].name == "again"


def test_whatever_a_guest_claims_to_remember_leaves_a_room_that_everyone_can_read(monkeypatch):
    network, ann, bo, cy = three()
    end_hand(ann)
    monkeypatch.setattr(Room, "believes", lambda *_: True)
    luck, merged = random.Random(0), 0
    hello = write("hello", version=VERSION, **bo.identity._asdict(), ready=True)
    network.switch_off(bo)
    for number in range(300):
        later = Roster.from_json(ann.peer.roster.to_json())
        later.take_over(bo.peer.id)
        for member in list(later.members.values()):
            later.put(member)
        memory = write("introduce", roster=pack(damage(later.to_json(), luck)), hidden=False)
        ann.peer.connect(link := f"again {number}", ann.now)
        for text in (memory, hello):
            ann.peer.receive(link, text, ann.now)
        merged += ann.peer.roster.term >= later.term
        network.attend(ann)
        network.run(250)
        for phone in (ann, cy):
            assert phone.guest.link
            assert phone.guest.roster.to_json() == ann.peer.roster.to_json()
            room_screen(phone.peer)
    assert 10 < merged < 290
