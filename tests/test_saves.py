"""Saves, tabs and reloads, through the door that the page uses."""

import json
import random

import pytest

from nertz.json_text import pack, unpack
from tests.driver import Browser, Driver, link
from tests.helpers import seat

SHORT = {"seats": [seat("3H 2H AH", stock="4D"), seat("4D 9H", stock="AS")]}
TO_50 = link(mode="two", position=SHORT)
ONE_HAND = link(mode="two", game="hand", position=SHORT)


def play_on(tab, rng):
    """Lets some time pass, and has a person follow the hint or press any key."""
    tab.now += rng.randrange(900)
    tab.send("wake")
    if not tab.session.takes_moves:
        tab.send("table.next_hand")
        return
    mover = rng.choice(tab.race.people)
    hint = tab.race.hand.hint(mover)
    name = hint.source if hint and rng.random() < 0.8 else rng.choice("NWS1234")
    tab.key(f"{mover}{name.replace('C', 'N')}")


def state(tab):
    """All that a reload must keep, the face-down cards and the deals to come too."""
    session = tab.session
    earlier, later = session.match.scores[: session.hand_index], session.match.hand_seed(99)
    return session.setup, earlier, later, session.race.log, session.race.hand.to_dict()


def saves(tab):
    return [name for name in tab.browser.stored if "match:" in name]


def from_start_screen(browser=None):
    tab = Driver(browser=browser, tab={"match": None})
    tab.send("match.play", mode="two")
    return tab.count_down()


@pytest.mark.parametrize(
    "query",
    [
        "mode=computer&level=hard",
        "mode=two",
        "mode=computer&rivals=easy,medium,hard&work_piles=5&nertz_cards=5,7,9,11&bonus=10",
        "mode=two&rivals=easy&manual_call=yes&turn=1&penalty=1&nertz_cards=6&pace=step",
    ],
)
def test_a_match_comes_back_from_any_moment_and_plays_on(query):
    rng = random.Random(query)
    tab = Driver(f"{query}&game=50hands")
    boxes = 0
    for _ in range(100):
        for _ in range(rng.randrange(1, 30)):
            play_on(tab, rng)
            if tab.frame["notice"] or (tab.frame["box"] and rng.random() < 0.3):
                break
        before, tab = tab, tab.reloaded()
        assert tab.phase == "paused"
        assert state(tab) == state(before)
        assert tab.frame["piles"] == before.frame["piles"]
        tab.send("table.resume")
        if box := before.frame["box"]:
            boxes += 1
            assert tab.frame["box"] == box | {"ready": False}
    assert boxes
    assert tab.session.hand_index > 1


def test_a_reload_at_the_score_box_shows_the_totals_at_once():
    tab = Driver(TO_50)
    tab.play_out()
    assert [each["total"] for each in tab.reloaded().frame["seats"]] == [3, -3]


def test_a_change_of_pace_is_saved():
    tab = Driver("mode=computer")
    tab.choose(pace="0.5")
    assert tab.reloaded().settings["pace"] == "0.5"


def test_a_finished_match_and_the_lesson_leave_no_save():
    rng, tab = random.Random(1), Driver()
    tab.send("match.lesson")
    assert not saves(tab)
    tab.start(mode="computer", game="hand", nertz_cards=5)
    while tab.phase != "match-over":
        assert saves(tab)
        play_on(tab, rng)
    assert not saves(tab)


def test_a_save_holds_no_sentence_and_no_address_for_its_set_up():
    tab = Driver("mode=computer&level=hard")
    save = json.loads(tab.browser.stored[saves(tab)[0]])
    assert save["summary"] == {
        "players": ["person", "hard"],
        "length": "50",
        "hand": 1,
        "date": None,
    }
    assert unpack(save["text"], "")["setup"] == tab.setup.to_json()


@pytest.mark.parametrize("query", ["", TO_50], ids=["start screen", "link"])
def test_the_start_screen_keeps_a_match_and_offers_it(query):
    tab = Driver(query).count_down() if query else from_start_screen()
    tab.key("0S")
    before = state(tab)
    tab.send("match.leave")
    (offer,) = tab.offers
    tab.send("match.resume", name=offer["name"])
    assert (tab.phase, state(tab)) == ("countdown", before)
    assert state(tab.reloaded()) == before


def test_a_match_that_was_left_does_not_come_back_by_itself_but_by_its_link():
    tab = from_start_screen()
    tab.send("match.leave")
    assert Driver(browser=tab.browser).phase == tab.reloaded().phase == "menu"
    linked = Driver(TO_50, tab.browser)
    linked.send("match.leave")
    assert Driver(f"{TO_50}&utm_source=x", tab.browser).frame["match"] == linked.offers[0]["name"]


def test_a_match_that_an_embedder_replaced_stays_saved_but_does_not_come_back():
    frame = Driver().start()
    frame.start(position=SHORT, game="hand").play_out()
    frame.close()
    again = Driver(browser=frame.browser)  # a host's reload gives its frame no history
    assert (again.phase, len(again.offers)) == ("menu", 1)


def test_quit_and_discard_delete_one_match_each():
    browser = Browser()
    for _ in range(3):
        tab = from_start_screen(browser)
        tab.close()
    tab = Driver(browser=browser)
    assert tab.frame["stake"]
    tab.send("match.give_up")
    name = tab.offers[0]["name"]
    tab.send("match.discard", name=name)
    tab.send("match.discard", name=name)
    assert len(saves(tab)) == len(tab.offers) == 1


@pytest.mark.parametrize(("query", "same"), [("mode=two", False), ("mode=two&seed=7", True)])
def test_restart_deals_afresh_unless_the_link_has_a_seed(query, same):
    tab = Driver(query).reloaded()
    dealt = tab.frame["piles"]
    tab.send("match.restart")
    assert (tab.frame["piles"] == dealt, len(saves(tab))) == (same, 1)


def test_quit_in_a_second_tab_leaves_the_first_tabs_match():
    first = from_start_screen()
    first.send("table.pause")
    second = Driver(browser=first.browser)
    assert second.frame["match"] == first.frame["match"]
    second.send("match.give_up")
    assert "Another tab gave this match up" in first.told()
    assert state(first.reloaded()) == state(first)


def test_of_two_tabs_the_one_that_played_on_has_the_match_and_the_other_is_told():
    first = Driver(ONE_HAND).count_down()
    second = Driver(ONE_HAND, first.browser)
    second.wait(5000)
    second.send("table.resume")
    assert first.phase == "paused"
    second.count_down().key("0N")
    assert first.cards("F1") == ["AH0"]
    assert "gone on in another tab" in first.told()
    second.play_out()
    assert (first.phase, saves(first)) == ("menu", [])
    assert "ended in another tab" in first.told()


def test_an_option_that_another_tab_changes_leaves_a_match_running():
    first = Driver(TO_50).count_down()
    Driver(browser=first.browser).choose(sound=False)
    assert (first.phase, first.settings["sound"], first.told()) == ("playing", False, "")


def test_a_full_store_is_written_again_when_there_is_room():
    tab = Driver(TO_50).count_down()
    tab.browser.is_full = True
    tab.key("0N")
    tab.browser.is_full = False
    tab.key("0N")
    assert tab.reloaded().cards("F1") == ["AH0", "2H0"]


@pytest.mark.parametrize(
    ("outer", "inner", "cause"),
    [
        ({"text": ""}, {}, "it is empty"),
        ({"text": pack([1])[:-3]}, {}, "cut off"),
        ({"text": pack([])}, {}, "changed"),
        ({"version": 3}, {}, "newer"),
        ({"name": "another"}, {}, "changed"),
        ({"summary": None}, {}, "changed"),
        ({}, {"setup": None}, "a set-up must hold"),
        ({}, {"deals": None}, "changed"),
        ({}, {"scores": [[1]]}, "changed"),
        ({}, {"moves": ["5 0 N>N"]}, "changed"),
        ({}, {"moves": ["5 3 S"]}, "changed"),
        ({}, {"moves": ["5 stuck"]}, "changed"),
        ({}, {"moves": 7}, "changed"),
    ],
    ids=range(13),
)
def test_a_bad_save_is_set_aside_whole_with_its_cause(outer, inner, cause):
    tab = from_start_screen()
    (key,) = saves(tab)
    save = json.loads(tab.browser.stored[key])
    save["text"] = pack(unpack(save["text"], "") | inner)
    text = tab.browser.stored[key] = json.dumps(save | outer)
    tab = tab.reloaded()
    assert cause in tab.told()
    assert (tab.phase, tab.offers, tab.browser.aside) == ("menu", [], [text])
