import json

import pytest

from nertz.game.rules import Rules
from nertz.present.lobby import room_screen
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import ONE_HAND, Setup
from nertz.room.protocol import VERSION, device_id, write
from tests.room.scenes import buttons, key, lines, lobby, phases, places, playing, seat, totals
from tests.words import parts_of, words

PRACTISE = "New to Nertz? Try it while you wait"


def test_seats_go_in_order_of_arrival_until_the_host_changes_that():
    network, ann, bo, cy = lobby(2)
    ann.ask("add_computer", level="hard")
    ann.ask("move_up", member=cy.peer.id)
    ann.ask("set_game", length="3hands", rules={"turn": 1, "nertz_cards": [5, 6]})
    ann.ask("start")
    network.run(300)
    assert places(bo) == ["Ann", "Cy", "Bo", "hard"]
    assert [phone.guest.seats for phone in (ann, bo, cy)] == [(0,), (2,), (1,)]
    sight = bo.guest.sight()
    assert (sight.setup.length.hands, sight.view.rules.turn) == (3, 1)
    assert [cards.nertz_size for cards in sight.view.seats] == [5, 6, 13, 13]


@pytest.mark.parametrize(
    ("typed", "known_as"),
    [
        ("  aNN ", "aNN 2"),
        ("<b>O'Neil</b>", "<b>O'Neil</b>"),
        ("a\u202eb\nc", "ab c"),
        ("Ann\u200b", "Ann 2"),
        ("\u200b", "2"),
        ("x" * 40, "x" * 16),
        ("👨‍👩‍👧‍👦" * 16, "👨‍👩‍👧‍👦" * 16),
        ("🇳🇴" * 16, "🇳🇴" * 16),
        ("क्षि" * 16, "क्षि" * 16),
    ],
)
def test_names_stay_text_and_are_told_apart(typed, known_as):
    network, ann = lobby(0)
    network.add(typed)
    network.run(500)
    assert places(ann) == ["Ann", known_as]


def test_the_host_starts_once_every_engine_is_ready():
    network, ann = lobby(0)
    assert ann.guest.status["obstacle"] == {"id": "room.needs-players"}
    hello = {"version": VERSION, "token": "t", "name": "Bo", "screen": False}
    ann.peer.connect("early", ann.now)
    ann.peer.receive("early", write("hello", **hello, ready=False), ann.now)
    ann.ask("start")
    assert ann.guest.status["obstacle"] == {"id": "room.waiting-for", "args": {"names": ["Bo"]}}
    assert ann.guest.status["devices"][device_id("t")]["state"] == "loading"
    assert network.room.hand is None
    ann.peer.receive("early", write("hello", **hello, ready=True), ann.now)
    ann.ask("start")
    assert network.room.hand


@pytest.mark.parametrize(
    ("version", "why"), [(VERSION - 1, "update"), (VERSION + 1, "host-update")]
)
def test_another_version_is_told_who_must_update(version, why):
    _, ann = lobby(0)
    ann.peer.connect("x", ann.now)
    hello = write("hello", version=version, token="t", name="Bo", screen=False, ready=False)
    ann.peer.receive("x", hello, ann.now)
    assert ann.peer.take_mail() == [("x", write("refused", why=why)), ("x", None)]


def test_a_room_holds_eight_seats_and_twenty_devices():
    network, ann = lobby(0)
    guests = [network.add(f"Guest {number}") for number in range(20)]
    network.run(500)
    assert [guest.guest.refusal for guest in guests] == [None] * 19 + ["full"]
    assert (len(places(ann)), len(ann.guest.status["devices"])) == (8, 20)
    network.switch_off(guests[18])
    late = network.add("Late")
    network.run(500)
    assert late.guest.roster


def test_a_closed_room_takes_back_its_own_but_not_the_removed():
    network, ann, bo, cy = lobby(2)
    ann.ask("remove", member=cy.peer.id)
    ann.ask("close", closed=True)
    late = network.add("Late")
    network.reload(bo)
    network.run(5000)
    assert [phone.guest.refusal for phone in (bo, cy, late)] == [None, "removed", "closed"]
    assert places(bo) == ["Ann", "Bo"]


def test_a_latecomer_watches_and_is_seated_before_the_next_hand():
    network, ann, bo = playing(seat(nertz="AH"), seat())
    cy = network.add("Cy")
    network.run(500)
    assert (cy.guest.seats, cy.guest.sight().phase) == ((), "playing")
    with pytest.raises(ValueError, match="only between hands"):
        ann.ask("seat", member=cy.peer.id)
    key(ann, "0N")
    network.run(2500)
    ann.ask("seat", member=cy.peer.id)
    for phone in (ann, bo, cy):
        assert phases(network) == {"hand-over"}
        phone.guest.next_hand()
        network.attend(phone)
        network.run(500)
    assert (cy.guest.seats, cy.guest.sight().scores) == ((2,), ((1, -4, 0),))


def test_a_rematch_is_one_press_and_deals_new_cards():
    network, ann, bo = playing(seat(nertz="AH"), seat(), game=Setup(length=ONE_HAND, seed=7))
    key(ann, "0N")
    network.run(2500)
    assert bo.guest.sight().winners == (0,)
    ann.guest.next_hand()
    network.attend(ann)
    network.run(500)
    assert (bo.guest.sight().phase, bo.guest.sight().scores) == ("countdown", ())
    assert network.room.hand.setup.seed is None


def test_a_table_screen_hosts_and_two_people_share_a_device():
    network, ann, bo = lobby()
    ann.ask("be_screen", screen=True)
    for name in ("bo", "Third"):
        bo.ask("share", name=name)
    network.run(500)
    ann.ask("start")
    network.run(500)
    assert (places(ann), ann.guest.seats, bo.guest.seats) == (["Bo", "bo 2"], (), (0, 1))


def test_no_guest_is_sent_a_seed_or_a_secret():
    network, ann, _ = lobby(game=Setup(seed=123456789))
    ann.ask("start")
    network.run(3000)
    saved = network.room.hand.to_json()
    assert saved["setup"]["seed"] == "123456789"
    told = json.dumps([text for _, _, text in network.sent])
    assert "123456789" not in told
    assert saved["secret"][:12] not in told
    assert "token of" not in told


def rows(phone):
    return {words(row["name"]): row for row in room_screen(phone.peer)["lobby"]["rows"]}


def offered(phone, name):
    return {words(button["label"]): button for button in rows(phone)[name]["buttons"]}


def dealt_sizes(network, host):
    host.ask("start")
    network.run(500)
    return [cards.nertz_size for cards in host.guest.sight().view.seats]


def test_a_handicap_moves_with_its_person():
    network, ann, bo, cy = lobby(2)
    for phone, presses in ((bo, 5), (cy, 7)):
        for _ in range(presses):
            ann.ask("fewer_cards", member=phone.peer.id)
    ann.ask("move_up", member=cy.peer.id)
    network.run(500)
    assert [(name, row["stepper"]["size"]) for name, row in rows(ann).items()] == [
        ("Ann", 13),
        ("Cy", 6),
        ("Bo", 8),
    ]
    assert (rows(bo)["Cy"]["stepper"], words(rows(bo)["Cy"]["tags"])) == (
        None,
        ["6-card nertz pile"],
    )
    assert dealt_sizes(network, ann) == [13, 6, 8]


def test_a_stepper_stops_at_the_rules_limits():
    _, ann, bo = lobby()
    for _ in range(10):
        ann.ask("more_cards", member=bo.peer.id)
    stepper = rows(ann)["Bo"]["stepper"]
    assert (stepper["size"], stepper["more"]["isDisabled"]) == (20, True)


def test_an_addresses_sizes_go_to_people_in_the_order_of_their_seats():
    game = Setup(seated(*[PERSON] * 3), rules=Rules(nertz_cards=(15, 8, 6)))
    network, ann, _, cy, _ = lobby(3, game=game)
    ann.ask("move_up", member=cy.peer.id)
    assert dealt_sizes(network, ann) == [15, 6, 8, 13]


def test_pairing_and_splitting_leaves_each_their_own_total():
    network, ann, bo, cy = playing(seat(nertz="AH"), seat(nertz="5D"), seat())
    key(ann, "0N")
    network.run(2500)
    ann.ask("leave_table")
    question = offered(ann, "Bo")["Pair Bo with Ann"]["question"]
    assert "higher of their totals" in words(parts_of(question)["detail"])
    ann.ask("pair", member=bo.peer.id)
    ann.ask("swap_parts", member=bo.peer.id)
    ann.ask("start")
    network.run(500)
    assert cy.guest.sight().scores == ((1, -4),)
    for request in ("leave_table", "split", "unseat", "seat"):
        ann.ask(request, **{} if request == "leave_table" else {"member": bo.peer.id})
    network.run(500)
    assert totals(cy) == {"Ann": 1, "Bo": -2, "Cy": -4}


def test_a_known_name_that_comes_back_as_a_table_screen_is_one():
    network, ann, bo, _ = lobby(2)
    network.switch_off(bo)
    bo.identity = bo.identity._replace(screen=True)
    network.switch_on(bo)
    network.run(2000)
    assert (places(ann), room_screen(bo.peer)["isScreen"]) == (["Ann", "Cy"], True)


def test_only_the_host_is_offered_what_only_the_host_may_do():
    network, ann, bo = lobby()
    bo.ask("share", name="Cy")
    network.run(500)
    assert [*offered(ann, "Bo")] == ["Move Bo up", "Let Bo watch", "Remove Bo"]
    assert [[*offered(bo, name)] for name in rows(bo)] == [[], [], ["Remove Cy"]]
    assert (buttons(ann), buttons(bo), lines(bo)) == (["Start"], [PRACTISE], "Ann starts the game.")
    bo.ask("unseat", member=ann.peer.id)
    bo.ask("unseat", member=offered(bo, "Cy")["Remove Cy"]["member"])
    network.run(500)
    assert places(ann) == ["Ann", "Bo"]


def test_a_new_match_starts_without_someone_who_is_long_gone():
    network, ann, bo, _ = lobby(2)
    network.switch_off(bo)
    network.run(27_000)
    assert lines(ann) == "Waiting for Bo."
    network.run(2000)
    assert lines(ann) == "The match would start without Bo."
    assert dealt_sizes(network, ann) == [13, 13]
