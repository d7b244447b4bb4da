"""People's own names on one device."""

import json

from tests.driver import Browser, Driver


def names(tab):
    return [seat.name for seat in tab.setup.seats]


def test_people_get_their_names_tidied_and_computers_none():
    tab = Driver()
    tab.choose(name="  Zoë\u202e  B ", secondName="李", rivals=2, level2="easy")
    tab.send("match.play", mode="two")
    assert names(tab) == ["Zoë B", "李", ""]
    assert names(tab.reloaded()) == ["Zoë B", "李", ""]


def test_the_name_goes_to_a_links_match_and_to_the_daily_deal():
    browser = Browser(settings=json.dumps({"version": 1, "roomName": "A", "secondName": "B"}))
    tab = Driver("mode=computer&seed=1", browser)
    assert names(tab) == ["A", ""]
    tab.ask("play_daily", date=None)
    assert (tab.frame["purpose"], names(tab)) == ("daily", ["A", ""])


def test_a_name_that_is_too_long_is_refused_and_if_stored_is_left_out():
    stored = {"version": 1, "roomName": "x" * 201, "secondName": "B"}
    tab = Driver("mode=two", Browser(settings=json.dumps(stored)))
    assert names(tab) == ["", "B"]
    assert tab.refusal("settings.change", changes={"secondName": "x" * 201}) == "a name is too long"


def test_the_second_person_may_be_the_firsts_partner():
    tab = Driver()
    tab.choose(name="A", secondName="B", partner="person")
    tab.send("match.play", mode="computer")
    assert (names(tab), tab.setup.seats[0].partner.name) == (["A", ""], "B")
