"""The daily deal's par and medals, and the figures that the start screen is left."""

import json

import pytest

from benchmarks.medals import WANTED, reached
from nertz.learn.daily import dates_from
from nertz.learn.medals import ON_EVEN_CARDS, medal_for, targets
from nertz.learn.scale import RUNGS
from tests.driver import DATE, DAY, Browser, Driver
from tests.words import words

PARS = [-8, 11, 13, 6, 5, -4, 8, -4, 1, 6, -3, 9, -4, 0]
ROWS = {
    "easy": [-10, 16, 25],
    "medium": [-24, 0, 15],
    "hard": [-31, -10, 5],
    "expert": [-37, -20, -8],
    "expert-2": [-38, -21, -10],
}


def play_daily(browser, level="easy"):
    tab = Driver(browser=browser)
    tab.ask("play_daily", date=None, level=level)
    tab.play_out()
    return tab


def highlights(browser):
    return json.loads(browser.stored["highlights"])


def test_a_dates_par_never_changes():
    assert [targets(date, "medium")["silver"] for date in dates_from("2026-12-25", 14)] == PARS
    assert {rung: list(targets("2028-02-29", rung).values()) for rung in ROWS} == ROWS


def test_every_rung_has_targets_and_a_stronger_one_asks_less():
    assert list(ON_EVEN_CARDS) == list(RUNGS)
    for leads in zip(*ON_EVEN_CARDS.values(), strict=True):
        assert list(leads) == sorted(leads, reverse=True)


@pytest.mark.parametrize(
    ("lead", "medal"), [(-11, None), (-10, "bronze"), (-1, "bronze"), (0, "silver"), (9, "gold")]
)
def test_a_lead_earns_the_best_medal_that_it_reaches(lead, medal):
    assert medal_for(lead, {"bronze": -10, "silver": 0, "gold": 9}) == medal


@pytest.mark.parametrize(("player", "medal"), WANTED.items())
def test_a_levels_play_earns_its_medal_on_most_days(player, medal):
    assert sum(medal in reached(date, player, "medium") for date in dates_from(DATE, 21)) > 10


def test_the_box_the_shared_line_the_calendar_and_the_start_screen_agree():
    browser = Browser()
    tab = play_daily(browser)
    earned, day = tab.ask("of_hand")["earned"], tab.ask("day", date=None)
    own, rival = tab.race.hand.scores()
    over = own - rival - day["targets"]["easy"]["silver"]
    medal = medal_for(own - rival, day["targets"]["easy"])
    assert words(earned["text"]).startswith(f"{medal.title()}: {abs(over)} ")
    assert f" {medal.title()}. Streak: 1." in words(day["result"])
    assert (day["level"], day["played"]) == ("easy", [DATE])
    assert earned["medal"] == tab.ask("medal", date=DATE) == medal
    assert highlights(browser)["days"] == {
        DATE: {"streak": 1, "is_played": True, "medal": medal},
        "2027-01-03": {"streak": 1, "is_played": False, "medal": None},
    }


def test_practice_and_a_try_that_is_given_up_earn_nothing():
    tab = Driver()
    tab.ask("play_daily", date=None, level="hard")
    tab.count_down().wait(5000)
    tab.send("match.leave")
    assert tab.ask("day", date=None)["level"] == "hard"
    tab.ask("play_daily", date=None, level=None)
    tab.send("match.restart")
    tab.play_out()
    assert tab.ask("of_hand")["earned"] is None
    assert tab.ask("medal", date=DATE) is None
    assert tab.ask("day", date=None)["played"] == []


def test_the_start_screen_counts_down_to_a_rating_and_forgets_what_is_erased():
    browser, shown = Browser(), []
    for _ in range(5):
        tab = play_daily(browser)
        progress = tab.ask("of_hand")
        shown.append((highlights(browser)["hands_left"], highlights(browser)["rating"]))
        tab.close()
        browser.time += DAY
    assert shown == [(4, None), (3, None), (2, None), (1, None), (0, progress["rating"]["value"])]
    assert progress["change"] == 0, "there was no rating before it"
    tab = play_daily(browser)
    sixth = tab.ask("of_hand")
    assert sixth["change"] == sixth["rating"]["value"] - progress["rating"]["value"] != 0
    tab.send("statistics.erase")
    browser.statistics = ""
    tab.ask("overview")
    assert "highlights" not in browser.stored
