"""The start screen shows one set-up, whatever it came from, and its buttons play exactly that."""

import json
import random
import re

import pytest

from nertz import Rules
from nertz.app import editor
from nertz.app.links import address
from nertz.app.storage import settings
from nertz.game.rules import RULE_VALUES
from nertz.players import LEVELS
from nertz.referee.seat import PERSON, seated
from nertz.referee.setup import ONE_HAND, PACES, Length, Setup
from tests.driver import Browser, Driver, link
from tests.helpers import seat
from tests.room.test_page import Tab, pair, pass_time
from tests.words import words
from tools.environment import ROOT

HOUSE = {"work_piles": 6, "turn": 1, "rivals": 2, "points": 100}


def all_at(level):
    return dict.fromkeys(editor.LEVEL_FIELDS, level)


HOUSE |= all_at("easy")


def remembering(**chosen):
    return Browser(preferences=json.dumps({"version": 2} | chosen))


def played(tab, mode="computer"):
    tab.send("match.play", mode=mode)
    return tab.setup


def test_a_first_visit_plays_the_standard_match():
    assert played(Driver()) == Setup(seated(PERSON, "medium"), Length(50), Rules())


def test_remembered_choices_are_played_and_a_second_person_takes_the_second_seat():
    setup = played(Driver(browser=remembering(**HOUSE)), "two")
    assert setup == Setup(seated(PERSON, PERSON, "easy"), Length(100), Rules(work_piles=6, turn=1))


def test_an_option_leaves_a_links_choices_alone():
    tab = Driver("level=expert&game=hand")
    tab.choose(sound=False)
    assert played(tab) == Setup(seated(PERSON, "expert"), ONE_HAND)


def test_a_link_shows_its_own_rules_in_place_of_the_remembered_ones_for_one_match():
    tab = Driver("level=hard", remembering(**HOUSE))
    assert tab.settings == settings.STANDARD | all_at("hard")
    assert played(tab) == Setup(seated(PERSON, "hard"))
    tab.send("match.give_up")
    assert tab.settings == settings.STANDARD | HOUSE | {"hasPlayed": True}
    assert played(tab).rules.work_piles == 6
    assert tab.query == ""


def test_a_change_to_a_links_rules_keeps_its_other_rules_and_its_seed():
    tab = Driver("nertz_cards=7&turn=1&seed=7")
    assert (tab.settings["size0"], tab.settings["turn"]) == (7, 1)
    tab.choose(bonus=10)
    assert played(tab) == Setup(rules=Rules(nertz_cards=7, turn=1, bonus=10), seed=7)


def test_the_level_that_is_chosen_takes_the_place_of_a_links_first_rival():
    tab = Driver("rivals=expert,hard")
    assert (tab.settings["level1"], tab.settings["level2"]) == ("expert", "hard")
    tab.choose(level1="easy")
    assert played(tab).players == (PERSON, "easy", "hard")


def test_too_many_seats_are_refused_and_the_link_is_kept():
    tab = Driver(f"rivals={','.join(['easy'] * 7)}&turn=1")
    assert "9 seats, which is too many" in tab.refusal("match.play", mode="two")
    assert (len(played(tab).seats), tab.setup.rules.turn) == (8, 1)


def test_seats_that_are_added_to_a_handicap_get_the_standard_pile_alone_and_in_a_room():
    browser = Browser(settings=json.dumps({"version": 1, "nertz_cards": "13,7"}))
    alone = Driver(browser=browser)
    alone.choose(rivals=3)
    assert played(alone).rules.nertz_cards == (13, 7, 13, 13)
    alone.send("match.give_up")
    host = Tab(browser=browser).enter("Ann", hosts=True)
    for _ in range(3):
        host.request("add_computer", level="easy")
    host.request("start")
    assert [host.frame["piles"][f"{seat}N"]["size"] for seat in range(4)] == [13, 7, 13, 13]


def test_a_new_rival_is_as_good_as_the_last_and_has_everybodys_pile():
    tab = Driver("rivals=expert,hard&nertz_cards=7")
    tab.choose(rivals=3)
    assert played(tab) == Setup(
        seated(PERSON, "expert", "hard", "hard"), rules=Rules(nertz_cards=7)
    )


def test_a_rooms_rules_are_its_own_and_leave_the_remembered_ones_alone():
    host = Tab(browser=remembering(turn=1)).enter("Ann", hosts=True)
    host.choose(bonus=10, turn=3, unit="hands", hands=3)
    assert words(host.room["lobby"]["rules"]) == ["Bonus 10"]
    assert (host.settings["hands"], host.settings["bonus"]) == (3, 10)
    host.send("room.leave", for_good=True)
    assert played(host) == played(host.reloaded()) == Setup(rules=Rules(turn=1))


def test_a_rooms_length_is_locked_in_mid_match_and_all_its_fields_for_a_guest():
    ann, bo = pair(position={"seats": [seat("AH"), seat()], "foundations": []})
    assert (ann.locked, bo.locked) == (["handicap"], [*editor.STANDARD])
    ann.request("start")
    pass_time(3000, ann, bo)
    ann.key("0N")
    pass_time(2500, ann, bo)
    ann.request("leave_table")
    assert ann.locked == ["handicap", "unit", "points", "hands"]
    assert ann.attempt("settings.change", changes={"points": 100})["error"]
    assert ann.settings["points"] == 50


def test_a_button_that_is_pressed_while_a_link_loads_plays_the_links_match():
    tab = Driver("mode=computer&level=expert&seed=7", waits=True)
    assert played(tab) == Setup(seated(PERSON, "expert"), seed=7)
    name = tab.frame["match"]
    tab.send("page.ready", is_reading=False)
    assert tab.frame["match"] == name


def test_a_links_match_waits_for_a_player_who_is_reading():
    tab = Driver("mode=two", waits=True)
    tab.send("page.ready", is_reading=True)
    assert tab.phase == "menu"
    tab.send("page.ready", is_reading=False)
    assert tab.phase == "countdown"
    tab.send("match.give_up")
    tab.send("page.ready", is_reading=False)
    assert tab.phase == "menu"


def test_a_bad_link_is_named_and_no_other_match_begins_in_its_place():
    tab = Driver("mode=computer&level=wizard", waits=True)
    tab.send("match.play", mode="computer")
    tab.send("page.ready", is_reading=False)
    assert tab.phase == "menu"
    assert "level must be easy, medium, hard, or expert, not “wizard”" in tab.told()
    assert (played(tab), tab.query) == (Setup(), "")


def test_a_pace_that_is_chosen_on_the_start_screen_holds_for_a_resumed_match_or_a_links():
    tab = Driver("mode=computer")
    tab.send("match.leave")
    tab.choose(pace="0.5")
    tab.send("match.resume", name=tab.offers[0]["name"])
    assert tab.setup.pace == "0.5"
    early = Driver("mode=computer&seed=1", tab.browser, waits=True)
    early.choose(pace="2")
    early.send("page.ready", is_reading=False)
    assert early.setup.pace == "2"
    assert Driver("mode=computer&seed=2", tab.browser).setup.pace == "1"


def test_two_tabs_keep_each_others_changes():
    first = Driver()
    second = Driver(browser=first.browser)
    first.choose(turn=1)
    second.choose(bonus=10)
    assert played(first).rules == played(second).rules == Rules(turn=1, bonus=10)


@pytest.mark.parametrize("bad", [{"unit": ""}, {"points": 7}, {"size0": 21}, {"pace": "9"}])
def test_a_stored_value_that_no_match_can_have_costs_only_itself(bad):
    tab = Driver(browser=remembering(level1="hard", sound=False, **bad))
    assert tab.settings == settings.STANDARD | all_at("hard") | {"sound": False}
    assert "error" in tab.attempt("settings.change", changes=bad)
    assert tab.browser.aside == []


@pytest.mark.parametrize("seed", range(3))
def test_any_link_plays_the_same_from_the_start_screen_as_by_itself(seed):
    rng = random.Random(seed)
    for _ in range(60):
        mode = rng.choice(["computer", "two"])
        seats = rng.randint(2, 8)
        levels = rng.choices(["easy", "hard"], k=seats - address.PEOPLE[mode])
        offered = {
            "level": "expert",
            "rivals": ",".join(levels),
            "game": rng.choice(["hand", "7hands", "75"]),
            "seed": rng.randrange(2**64),
            "pace": rng.choice(PACES),
            "position": {"seats": [seat()] * seats, "rules": {"penalty": 1}},
            "manual_call": "yes",
            "nertz_cards": rng.choice([7, ",".join(["9"] * seats)]),
        }
        given = {name: value for name, value in offered.items() if value and rng.random() < 0.6}
        try:
            expected = address.read(address.parameters(link(mode=mode, **given)))
            address.read(address.parameters(link(**given)))  # with no mode, one person must fit
        except ValueError:
            continue
        assert Driver(link(mode=mode, **given), remembering(**HOUSE)).setup == expected
        if given:
            assert played(Driver(link(**given), remembering(**HOUSE)), mode) == expected, given


def test_the_forms_offer_the_values_that_the_engine_takes():
    markup = "".join(file.read_text() for file in (ROOT / "web/screens").rglob("*.html"))

    def offered(marker):
        options = re.search(f"<select[^>]*{marker}.*?</select>", markup, re.DOTALL)[0]
        return re.findall(r'value="([^"]+)"', options)

    assert offered('id="pace"') == list(PACES)
    assert offered('id="level"') == list(LEVELS)
    for name, values in RULE_VALUES.items():
        if not isinstance(values, range):
            texts = [address.rule_text(Rules(**{name: value}), name) for value in values]
            assert offered(f'name="{name}"') == texts
    switches = set(re.findall(r'type="checkbox" name="(\w+)"', markup))
    assert switches >= {name for name, value in settings.OPTIONS.items() if type(value) is bool} - {
        "hasPlayed"
    }
